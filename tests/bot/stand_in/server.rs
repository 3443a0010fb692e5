//! The stand-in's state, and what a test can ask of it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State as Shared;
use axum::extract::ws::{self, CloseFrame, WebSocketUpgrade};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use suanpai::app::Clock;
use suanpai::ids::RequestId;
use tokio::net::TcpListener;
use tokio::sync::{Notify, mpsc, oneshot};

use super::tls::tls_before;
use super::waiting::PATIENCE;

pub const TOKEN: &str = "MTIzNDU2Nzg5.stand-in.not-a-real-token";

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: i64,
    pub channel: i64,
    pub private: bool,
    /// It is shared, so that handing a large reply over costs a benchmark no more than a small one.
    pub body: Arc<Value>,
    pub file: Option<Vec<u8>>,
}

/// What the next `times` requests whose `METHOD /path` starts with `prefix` get instead. Status 0 hangs.
pub struct Fault {
    pub prefix: String,
    pub status: u16,
    pub times: usize,
    /// Whether the request takes effect, and only its answer is lost.
    pub applied: bool,
}

pub struct Pending {
    pub channel: i64,
    pub source: Option<i64>,
    pub original: Option<i64>,
    pub is_acknowledged: bool,
    pub answered: Option<oneshot::Sender<Message>>,
}

pub struct Session {
    pub shard: [i64; 2],
    pub sender: mpsc::UnboundedSender<ws::Message>,
}

#[derive(Default)]
pub struct State {
    /// Fields that replace those of the application.
    pub application: Value,
    /// Where the gateway is said to be, if not here.
    pub gateway_url: Option<String>,
    /// The field that a registration is refused for.
    pub refuses_commands: Option<&'static str>,
    /// What a 429 asks for, if not the usual moment.
    pub retry_after: Option<Duration>,
    /// The code and the reason that every connection is closed with, before its hello.
    pub refuses_connections: Option<(u16, &'static str)>,
    /// How many requests came back before a 429's time was up.
    pub hasty_retries: usize,
    pub refuses_resumes: bool,
    pub ignores_resumes: bool,
    /// The close code that every identify gets.
    pub refuses_identifies: Option<u16>,
    pub commands: Value,
    pub identifies: Vec<Value>,
    pub resumes: usize,
    pub sessions: Vec<Session>,
    pub messages: BTreeMap<i64, Message>,
    pub reactions: Vec<String>,
    /// Those that differ from a plain role at position 1, by id.
    pub roles: BTreeMap<i64, Value>,
    /// Each player and role that the bot has given.
    pub roles_given: BTreeSet<(i64, i64)>,
    /// The attachments that can be fetched, by their place here.
    pub files: Vec<Vec<u8>>,
    pub calls: Vec<String>,
    pub faults: Vec<Fault>,
    pub interactions: HashMap<String, Pending>,
    pub(super) limited_until: HashMap<String, Instant>,
    pub(super) nonces: HashMap<String, i64>,
    has_tls_client: bool,
    pub(super) serial: i64,
}

#[derive(Clone)]
pub struct Discord {
    state: Arc<Mutex<State>>,
    pub(super) changed: Arc<Notify>,
    pub clock: Clock,
    pub(super) address: SocketAddr,
    tls: (SocketAddr, Vec<u8>),
}

impl Discord {
    pub async fn on_the_real_clock() -> Self {
        Self::open(Arc::new(|| jiff::Timestamp::now().as_millisecond())).await
    }

    pub async fn open(clock: Clock) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let discord = Self {
            state: Arc::default(),
            changed: Arc::default(),
            clock,
            address,
            tls: tls_before(address).await,
        };
        let upgrade = async |Shared(discord): Shared<Self>, upgrade: WebSocketUpgrade| {
            upgrade.on_upgrade(|socket| discord.gateway(socket))
        };
        let router = Router::new()
            .route("/", axum::routing::get(upgrade))
            .fallback(Self::rest)
            .with_state(discord.clone());
        tokio::spawn(
            axum::serve(
                listener.tap_io(|stream| stream.set_nodelay(true).unwrap()),
                router,
            )
            .into_future(),
        );
        discord
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// A client for which Discord's own hosts are this stand-in.
    pub fn client(&self) -> reqwest::ClientBuilder {
        self.state().has_tls_client = true;
        reqwest::Client::builder()
            .no_proxy()
            .resolve("discord.com", self.tls.0)
            .resolve("cdn.discordapp.com", self.tls.0)
            .add_root_certificate(reqwest::Certificate::from_der(&self.tls.1).unwrap())
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Keeps a file, and returns it as an attachment.
    pub fn upload(&self, name: &str, contents: Vec<u8>) -> Value {
        self.keep_file(&mut self.state(), name, contents)
    }

    pub(super) fn keep_file(&self, state: &mut State, name: &str, contents: Vec<u8>) -> Value {
        let host = if state.has_tls_client {
            "https://cdn.discordapp.com"
        } else {
            &self.url()
        };
        let url = format!("{host}/attachments/{}/{name}", state.files.len());
        let file = json!({ "id": "1", "filename": name, "size": contents.len(), "url": url, "proxy_url": url });
        state.files.push(contents);
        file
    }

    pub fn new_id(&self, state: &mut State) -> i64 {
        state.serial += 1;
        RequestId::at((self.clock)(), state.serial).0
    }

    pub async fn until<T>(&self, what: &str, probe: impl Fn(&State) -> Option<T>) -> T {
        let wait = async {
            loop {
                let changed = self.changed.notified();
                if let Some(found) = probe(&self.state()) {
                    return found;
                }
                changed.await;
            }
        };
        let texts = || {
            self.state()
                .messages
                .values()
                .rev()
                .take(8)
                .map(|message| message.text().to_owned())
                .collect::<Vec<_>>()
        };
        tokio::time::timeout(PATIENCE, wait)
            .await
            .unwrap_or_else(|_| {
                panic!(
                    "waited in vain until {what}; the latest messages: {:#?}",
                    texts()
                )
            })
    }

    pub async fn identified_after(&self, identifies: usize) {
        let has_come = |state: &State| (state.identifies.len() > identifies).then_some(());
        self.until("the bot identifies", has_come).await;
    }

    /// Waits until every fault has been met as often as it was to be.
    pub async fn faults_met(&self) {
        let are_met = |state: &State| {
            state
                .faults
                .iter()
                .all(|fault| fault.times == 0)
                .then_some(())
        };
        self.until("the faults are met", are_met).await;
    }

    /// How many requests have begun with `METHOD /path`.
    pub fn calls(&self, prefix: &str) -> usize {
        let state = self.state();
        state
            .calls
            .iter()
            .filter(|call| call.starts_with(prefix))
            .count()
    }

    /// Tells the bot that it has been added to a server.
    pub fn add_bot_to(&self, server: i64) {
        self.dispatch(server, "GUILD_CREATE", &json!({ "id": server.to_string() }));
    }

    /// Sends an event to every session that has the server's shard.
    pub fn dispatch(&self, server: i64, name: &str, data: &Value) {
        let mut state = self.state();
        state.serial += 1;
        let packet = json!({ "op": 0, "t": name, "s": state.serial, "d": data }).to_string();
        state.sessions.retain(|session| {
            (server >> 22) % session.shard[1] != session.shard[0]
                || session.sender.send(packet.as_str().into()).is_ok()
        });
    }

    pub fn close_gateway(&self, code: u16) {
        for session in self.state().sessions.drain(..) {
            let _ = session.sender.send(ws::Message::Close(Some(CloseFrame {
                code,
                reason: "".into(),
            })));
        }
    }

    pub fn fail(&self, prefix: impl Into<String>, status: u16, times: usize) {
        self.state().faults.push(Fault {
            prefix: prefix.into(),
            status,
            times,
            applied: false,
        });
    }
}
