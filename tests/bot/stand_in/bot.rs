//! The bot inside this process, on a clock that moves only when it is told to.
//!
//! Its requests go through serenity's rate limiter, as in production: `discord.com` resolves to the stand-in's TLS port.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;
use suanpai::app::App;
use suanpai::config::{Config, Token};
use suanpai::discord::{self, Api, BotError};
use suanpai::ids::MessageId;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use super::{Discord, Home, Message, Person, TOKEN, eventually, patiently};

/// Monday 2027-01-04, 12:00 UTC.
pub const MONDAY_NOON: i64 = 1_799_064_000_000;

pub struct Bot {
    pub discord: Discord,
    pub home: Home,
    pub app: Arc<App>,
    now: Arc<AtomicI64>,
    running: Option<Running>,
}

struct Running {
    task: JoinHandle<Result<(), BotError>>,
    /// Dropping it stops the bot.
    stop: oneshot::Sender<()>,
}

impl Bot {
    pub async fn start() -> Self {
        let mut bot = Self::stopped(Home::new().await).await;
        bot.launch().await;
        bot
    }

    /// One that has yet to be launched, so that its Discord or its config can be changed first.
    pub async fn stopped(home: Home) -> Self {
        let now = Arc::new(AtomicI64::new(MONDAY_NOON));
        let clock = now.clone();
        let discord = Discord::open(Arc::new(move || clock.load(Ordering::SeqCst))).await;
        let rng = StdRng::seed_from_u64(24);
        Self {
            app: App::with(home.config(), discord.clock.clone(), rng),
            discord,
            home,
            now,
            running: None,
        }
    }

    /// Gives a stopped bot a new config, and nothing in its memory.
    pub fn configure(&mut self, config: Config) {
        self.app = App::with(config, self.clock.clone(), StdRng::seed_from_u64(25));
    }

    pub fn spawn(&mut self) {
        let (stop, stopped) = oneshot::channel();
        let api = Api::over(self.client(), &Token(TOKEN.to_owned()), None).unwrap();
        let run = discord::run(self.app.clone(), api, |_| {}, async { _ = stopped.await });
        let task = tokio::spawn(run);
        self.running = Some(Running { task, stop });
    }

    /// Returns once it has identified.
    pub async fn launch(&mut self) {
        let before = self.state().identifies.len();
        self.spawn();
        self.identified_after(before).await;
    }

    pub async fn stop(&mut self) {
        let Running { task, stop } = self.running.take().unwrap();
        drop(stop);
        patiently("the bot stops", task).await.unwrap().unwrap();
    }

    /// Stops the bot, lets `seconds` pass, and starts one with nothing in its memory.
    pub async fn restart(&mut self, seconds: i64) {
        self.stop().await;
        self.pass(seconds);
        self.configure(self.home.config());
        self.launch().await;
    }

    /// Waits for the bot to end by itself.
    pub fn ended(&mut self) -> impl Future<Output = Result<(), BotError>> + use<> {
        let Running { task, stop } = self.running.take().unwrap();
        async move {
            let outcome = patiently("the bot ends", task).await.unwrap();
            drop(stop);
            outcome
        }
    }

    pub fn pass(&self, seconds: i64) {
        self.now.fetch_add(seconds * 1000, Ordering::SeqCst);
    }

    /// Lets the pause before a round pass, and returns the first post after `earlier` that has these words.
    pub async fn after_pause(&self, earlier: &Message, words: &str) -> Message {
        self.pass(7);
        self.post_after(earlier, words).await
    }

    /// Moves the clock on until the bot's back-off is over.
    pub async fn while_time_passes<T>(&self, wait: impl Future<Output = T>) -> T {
        let mut wait = std::pin::pin!(wait);
        loop {
            match tokio::time::timeout(Duration::from_millis(200), &mut wait).await {
                Ok(done) => return done,
                Err(_) => self.pass(5),
            }
        }
    }

    /// Waits until the game of this puzzle knows its message, and so has started its clock.
    pub async fn noted(&self, puzzle: &Message) {
        let store = self.app.store().await.unwrap();
        let knows_it = async || {
            let game = store.game(puzzle.game()).await.unwrap().unwrap().game;
            let mut messages = game.rounds.iter().flat_map(|round| &round.messages);
            messages.any(|&message| message == MessageId(puzzle.id))
        };
        eventually("the game knows its message", knows_it).await;
    }

    pub async fn posted_all(&self) {
        self.home.posted_all().await;
    }

    /// Leaves something in every table, for the players 4242 and 12. Returns the puzzle of a race that is still open.
    pub async fn play_a_little(&self) -> Message {
        let one = Person {
            role: Some(70),
            ..Person::new(4242)
        };
        let two = Person::new(12);
        let zone = json!({ "zone": "Asia/Taipei" });
        self.slash(two.managing(), "settings timezone", zone).await;
        let team = json!({ "role": "70" });
        self.slash(two.managing(), "settings teams", team).await;
        self.slash(two.managing(), "season start", json!({ "name": "Spring" }))
            .await;
        let later = json!({ "starts": "2027-03-01 12:00" });
        self.slash(two.managing(), "challenge", later).await;
        for name in ["daily", "practice", "24"] {
            let puzzle = self.bare(one, name).await;
            self.answer(one, &puzzle.right()).await;
        }
        let invitation = self.slash(one, "duel", json!({ "opponent": "12" })).await;
        self.press(two, &invitation, "Accept").await;
        self.bare(two, "stop").await;
        let bonus = json!({ "user": "4242", "points": 1 });
        self.slash(two.managing(), "moderate adjust", bonus).await;
        self.confirmed(two.managing(), "season end", json!({}))
            .await;
        let first = self.bare(two, "challenge").await;
        self.answer(one, &first.right()).await;
        let second = self.after_pause(&first, "2 of 5").await;
        self.posted_all().await;
        second
    }

    /// Everything that is stored, as a backup.
    pub async fn dump(&self) -> String {
        let mut backup = Vec::new();
        let store = self.app.store().await.unwrap();
        match store.back_up(&mut backup).await {
            Ok(_) | Err(suanpai::store::StoreError::Empty) => String::from_utf8(backup).unwrap(),
            Err(error) => panic!("{error}"),
        }
    }
}

impl std::ops::Deref for Bot {
    type Target = Discord;

    fn deref(&self) -> &Discord {
        &self.discord
    }
}
