//! The gateway and the REST API, as far as the bot uses them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::extract::ws::{self, CloseFrame, WebSocket, WebSocketUpgrade};
use axum::extract::{FromRequest, Multipart, Request, State as Shared};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::{Value, json};
use suanpai::app::Clock;
use suanpai::ids::RequestId;
use tokio::net::TcpListener;
use tokio::sync::{Notify, mpsc, oneshot};

use super::payloads;
use super::tls::tls_before;
use super::waiting::PATIENCE;

pub const TOKEN: &str = "MTIzNDU2Nzg5.stand-in.not-a-real-token";
/// What a 429 asks for. It is longer than the bot's own first pauses.
const RETRY_AFTER: Duration = Duration::from_millis(700);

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
    pub calls: Vec<String>,
    pub faults: Vec<Fault>,
    pub interactions: HashMap<String, Pending>,
    limited_until: HashMap<String, Instant>,
    nonces: HashMap<String, i64>,
    serial: i64,
}

#[derive(Clone)]
pub struct Discord {
    state: Arc<Mutex<State>>,
    changed: Arc<Notify>,
    pub clock: Clock,
    address: SocketAddr,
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

    /// A client for which `https://discord.com` is this stand-in.
    pub fn client(&self) -> reqwest::ClientBuilder {
        reqwest::Client::builder()
            .no_proxy()
            .resolve("discord.com", self.tls.0)
            .add_root_certificate(reqwest::Certificate::from_der(&self.tls.1).unwrap())
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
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

    async fn gateway(self, mut socket: WebSocket) {
        let (sender, mut outgoing) = mpsc::unbounded_channel();
        let send = |packet: Value| _ = sender.send(ws::Message::from(packet.to_string()));
        // A refused shard spins until its next heartbeat, so that is made to come soon.
        let heartbeat = if self.state().refuses_identifies.is_some() {
            500
        } else {
            41_250
        };
        send(json!({ "op": 10, "d": { "heartbeat_interval": heartbeat } }));
        loop {
            let packet: Value = tokio::select! {
                Some(frame) = outgoing.recv() => if socket.send(frame).await.is_err() { return } else { continue },
                frame = socket.recv() => match frame {
                    Some(Ok(ws::Message::Text(text))) => serde_json::from_str(&text).unwrap(),
                    _ => return,
                },
            };
            let mut state = self.state();
            match packet["op"].as_u64() {
                Some(1) => send(json!({ "op": 11 })),
                Some(2) if let Some(code) = state.refuses_identifies => {
                    let _ = sender.send(ws::Message::Close(Some(CloseFrame {
                        code,
                        reason: "".into(),
                    })));
                    state.identifies.push(packet["d"].clone());
                }
                Some(2) => {
                    let shard = serde_json::from_value(packet["d"]["shard"].clone()).unwrap();
                    send(
                        json!({ "op": 0, "t": "READY", "s": 1, "d": payloads::ready(self.address, shard) }),
                    );
                    state.sessions.push(Session {
                        shard,
                        sender: sender.clone(),
                    });
                    state.identifies.push(packet["d"].clone());
                }
                Some(6) if state.ignores_resumes => state.resumes += 1,
                Some(6) if state.refuses_resumes => send(json!({ "op": 9, "d": false })),
                Some(6) => {
                    send(json!({ "op": 0, "t": "RESUMED", "s": state.serial, "d": {} }));
                    state.sessions.push(Session {
                        shard: [0, 1],
                        sender: sender.clone(),
                    });
                    state.resumes += 1;
                }
                _ => {}
            }
            self.changed.notify_waiters();
        }
    }

    async fn rest(Shared(discord): Shared<Self>, request: Request) -> Response {
        let call = format!(
            "{} {}",
            request.method(),
            request.uri().path().trim_start_matches("/api/v10")
        );
        if request.headers()["authorization"] != format!("Bot {TOKEN}") {
            return refusal(401, 0);
        }
        let is_silent = call.ends_with("/callback")
            && !request
                .uri()
                .query()
                .unwrap_or("")
                .contains("with_response=true");
        let Some((body, file)) = read(request).await else {
            return refusal(400, 50035);
        };
        let (status, served) = {
            let mut state = discord.state();
            state.calls.push(call.clone());
            if state
                .limited_until
                .remove(&call)
                .is_some_and(|until| Instant::now() < until)
            {
                state.hasty_retries += 1;
            }
            let fault = state
                .faults
                .iter_mut()
                .find(|fault| fault.times > 0 && call.starts_with(&fault.prefix))
                .map(|fault| {
                    fault.times -= 1;
                    (fault.status, fault.applied)
                });
            if let Some((429, _)) = fault {
                state
                    .limited_until
                    .insert(call.clone(), Instant::now() + RETRY_AFTER);
            }
            (
                fault.map(|fault| fault.0),
                fault
                    .is_none_or(|fault| fault.1)
                    .then(|| discord.serve(&mut state, &call, body, file)),
            )
        };
        discord.changed.notify_waiters();
        match (status, served) {
            (None, Some(served)) if is_silent && served.status().is_success() => {
                StatusCode::NO_CONTENT.into_response()
            }
            (None, Some(served)) => served,
            (Some(0), _) => std::future::pending().await,
            (Some(429), _) => {
                let seconds = RETRY_AFTER.as_secs_f64().to_string();
                ([("retry-after", seconds)], refusal(429, 0)).into_response()
            }
            (status, _) => refusal(status.unwrap(), 0),
        }
    }

    fn serve(&self, state: &mut State, call: &str, body: Value, file: Option<Vec<u8>>) -> Response {
        let (method, path) = call.split_once(" /").unwrap();
        match (method, &path.split('/').collect::<Vec<_>>()[..]) {
            ("GET", ["gateway", ..]) => {
                let url = state
                    .gateway_url
                    .clone()
                    .unwrap_or(format!("ws://{}", self.address));
                let shards = 1 + u32::from(state.refuses_identifies.is_some());
                Json(payloads::gateway(&url, shards)).into_response()
            }
            ("GET", ["oauth2", "applications", "@me"]) => {
                Json(payloads::application(&state.application)).into_response()
            }
            ("GET", ["applications", _, "commands"]) => {
                Json(payloads::registered(&state.commands)).into_response()
            }
            ("PUT", ["applications", _, "commands"]) => register(state, body),
            ("GET", ["channels", id]) => Json(json!({ "id": id, "type": 0 })).into_response(),
            ("POST", ["interactions", _, token, "callback"]) => {
                self.callback(state, token, body, file)
            }
            (_, ["webhooks", _, token, rest @ ..]) => {
                let Pending {
                    channel, original, ..
                } = state.interactions[*token];
                let id = match method {
                    "POST" => self.write(state, None, channel, body, file),
                    "PATCH" => self.write(state, original, channel, body, file),
                    _ => {
                        return state.messages.remove(&original.unwrap()).map_or_else(
                            || refusal(404, 10008),
                            |_| StatusCode::NO_CONTENT.into_response(),
                        );
                    }
                };
                if rest.is_empty() || state.messages[&id].text() != "…" {
                    answer(state, token, state.messages[&id].clone());
                }
                Json(json!({ "id": id.to_string() })).into_response()
            }
            ("POST", ["channels", channel, "messages"]) => {
                let nonce = body["nonce"]
                    .as_str()
                    .filter(|_| body["enforce_nonce"] == true)
                    .map(str::to_owned);
                let earlier = nonce
                    .as_ref()
                    .and_then(|nonce| state.nonces.get(nonce).copied());
                let id = earlier.unwrap_or_else(|| {
                    self.write(state, None, channel.parse().unwrap(), body, file)
                });
                state.nonces.extend(nonce.map(|nonce| (nonce, id)));
                Json(json!({ "id": id.to_string() })).into_response()
            }
            ("DELETE", ["channels", _, "messages", id]) => {
                match state.messages.remove(&id.parse().unwrap()) {
                    Some(_) => StatusCode::NO_CONTENT.into_response(),
                    None => refusal(404, 10008),
                }
            }
            ("PUT", ["channels", _, "messages", _, "reactions", emoji, "@me"]) => {
                state.reactions.push((*emoji).to_owned());
                StatusCode::NO_CONTENT.into_response()
            }
            _ => refusal(404, 10008),
        }
    }

    fn callback(
        &self,
        state: &mut State,
        token: &str,
        mut body: Value,
        file: Option<Vec<u8>>,
    ) -> Response {
        let Some(pending) = state.interactions.get_mut(token) else {
            return refusal(404, 10062);
        };
        if std::mem::replace(&mut pending.is_acknowledged, true) {
            return refusal(400, 40060);
        }
        let Pending {
            channel, source, ..
        } = *pending;
        let kind = body["type"].as_u64().unwrap();
        let data = body["data"].take();
        if kind >= 8 {
            answer(
                state,
                token,
                Message {
                    body: Arc::new(data),
                    channel,
                    ..Message::default()
                },
            );
            return StatusCode::NO_CONTENT.into_response();
        }
        let id = self.write(state, source.filter(|_| kind >= 6), channel, data, file);
        state.interactions.get_mut(token).unwrap().original = Some(id);
        if matches!(kind, 4 | 7) {
            answer(state, token, state.messages[&id].clone());
        }
        Json(json!({ "resource": { "message": { "id": id.to_string() } } })).into_response()
    }

    /// Creates a message or edits one. What `body` leaves out stays.
    fn write(
        &self,
        state: &mut State,
        edited: Option<i64>,
        channel: i64,
        mut body: Value,
        file: Option<Vec<u8>>,
    ) -> i64 {
        if let Some(text) = body["content"].as_str() {
            assert!(
                text.chars().count() <= 2000 && body["allowed_mentions"]["parse"] == json!([]),
                "Discord would refuse or ping: {body}"
            );
        }
        let rows = body["components"].as_array().map_or(&[][..], Vec::as_slice);
        let mut ids = HashSet::new();
        for row in rows {
            let buttons = row["components"].as_array().unwrap();
            let are_unique = buttons
                .iter()
                .all(|button| ids.insert(button["custom_id"].as_str()));
            assert!(
                rows.len() <= 5 && buttons.len() <= 5 && are_unique,
                "Discord would refuse: {body}"
            );
        }
        let id = edited.unwrap_or_else(|| self.new_id(state));
        let message = state.messages.entry(id).or_insert(Message {
            id,
            channel,
            private: body["flags"] == 64,
            body: Arc::new(json!({})),
            file: None,
        });
        message.file = if body["attachments"].is_null() {
            message.file.take()
        } else {
            file
        };
        Arc::make_mut(&mut message.body)
            .as_object_mut()
            .unwrap()
            .append(body.as_object_mut().unwrap());
        id
    }
}

fn register(state: &mut State, commands: Value) -> Response {
    let listed = |commands: &Value| commands.as_array().cloned().unwrap_or_default();
    let has_entry_point = |commands| listed(commands).iter().any(|command| command["type"] == 4);
    if has_entry_point(&state.commands) && !has_entry_point(&commands) {
        return refusal(400, 50240);
    }
    let installs = &payloads::application(&state.application)["integration_types_config"];
    let is_unsupported = |command: &Value| {
        let wanted = listed(&command["integration_types"]);
        wanted
            .iter()
            .any(|kind| installs[kind.to_string()].is_null())
    };
    let has_unsupported = listed(&commands).iter().any(is_unsupported);
    if let Some(field) = state
        .refuses_commands
        .or(has_unsupported.then_some("integration_types"))
    {
        let errors = json!({ "0": { field: { "_errors": [{ "code": "INVALID", "message": "It is not allowed." }] } } });
        let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
        return (StatusCode::BAD_REQUEST, Json(body)).into_response();
    }
    state.commands = commands;
    Json(payloads::registered(&state.commands)).into_response()
}

fn answer(state: &mut State, token: &str, message: Message) {
    if let Some(waiting) = state.interactions.get_mut(token).unwrap().answered.take() {
        let _ = waiting.send(message);
    }
}

fn refusal(status: u16, code: u32) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({ "code": code, "message": "refused" })),
    )
        .into_response()
}

/// `None` if the bot died in the middle of sending.
async fn read(request: Request) -> Option<(Value, Option<Vec<u8>>)> {
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        return Some((
            serde_json::from_slice(
                &axum::body::to_bytes(request.into_body(), usize::MAX)
                    .await
                    .ok()?,
            )
            .unwrap_or_default(),
            None,
        ));
    }
    let (mut parts, mut read) = (
        Multipart::from_request(request, &()).await.ok()?,
        (Value::Null, None),
    );
    while let Some(part) = parts.next_field().await.ok()? {
        match part.name() {
            Some("payload_json") => {
                read.0 = serde_json::from_slice(&part.bytes().await.ok()?).unwrap()
            }
            _ => read.1 = Some(part.bytes().await.ok()?.to_vec()),
        }
    }
    Some(read)
}
