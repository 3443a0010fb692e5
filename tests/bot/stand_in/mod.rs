//! A stand-in for Discord, a bot that runs against it, and people who use that bot.

#![allow(
    dead_code,
    unused_imports,
    reason = "the tests and the benchmarks each use a part"
)]

mod payloads;
mod people;
mod server;

use std::collections::HashMap;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use rand::SeedableRng;
use rand::rngs::StdRng;
use sqlx::{AssertSqlSafe, Connection};
use suanpai::app::App;
use suanpai::config::Config;
use suanpai::discord::{self, Api, BotError};
use tempfile::TempDir;
use tokio::task::JoinHandle;

pub use people::{Interaction, MANAGE_SERVER, MEMBER, Person, SERVER};
pub use server::{Discord, Fault, Message, TOKEN};

/// Monday 2027-01-04, 12:00 UTC.
pub const MONDAY_NOON: i64 = 1_799_064_000_000;

/// An empty folder and an empty database.
pub struct Home {
    pub folder: TempDir,
    pub database: String,
}

impl Home {
    pub async fn new() -> Self {
        let mut home = Self::with_sqlite();
        if let Ok(server) = std::env::var("SUANPAI_TEST_POSTGRES") {
            sqlx::any::install_default_drivers();
            let name = format!("suanpai_{}", rand::random::<u64>());
            let mut admin = sqlx::AnyConnection::connect(&format!("{server}/postgres"))
                .await
                .unwrap();
            sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
                .execute(&mut admin)
                .await
                .unwrap();
            home.database = format!("{server}/{name}");
        }
        home
    }

    pub fn with_sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            database: format!("sqlite://{}", folder.path().join("bot.db").display()),
            folder,
        }
    }

    pub fn config(&self) -> Config {
        let file = self.folder.path().join("empty.toml");
        std::fs::write(&file, "").unwrap();
        Config::from_sources(
            Some(&file),
            &HashMap::from([("DATABASE_URL".to_owned(), self.database.clone())]),
        )
        .unwrap()
    }

    pub async fn execute(&self, statement: &'static str) {
        sqlx::any::install_default_drivers();
        sqlx::raw_sql(statement)
            .execute(&mut sqlx::AnyConnection::connect(&self.database).await.unwrap())
            .await
            .unwrap();
    }

    pub async fn count(&self, table: &str) -> i64 {
        sqlx::any::install_default_drivers();
        let mut database = sqlx::AnyConnection::connect(&self.database).await.unwrap();
        sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")))
            .fetch_one(&mut database)
            .await
            .unwrap()
    }

    /// The real binary, which sees nothing of the host's own settings. Its Discord is a closed port until one is given.
    pub fn binary(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_suanpai"));
        command
            .env_clear()
            .env("HOME", self.folder.path())
            .env("DATABASE_URL", &self.database)
            .env("SUANPAI_DISCORD_API", "http://127.0.0.1:1");
        command.current_dir(self.folder.path()).stdin(Stdio::null());
        command
    }

    pub fn binary_for(&self, discord: &Discord) -> Command {
        let mut command = self.binary();
        command
            .env("DISCORD_TOKEN", TOKEN)
            .env("SUANPAI_DISCORD_API", discord.url());
        command
    }
}

/// A running binary, which is killed when this is dropped.
pub struct Process(pub std::process::Child);

impl Process {
    pub async fn start(discord: &Discord, mut command: Command, log: &std::path::Path) -> Self {
        let (before, log) = (
            discord.state().identifies.len(),
            std::fs::File::options()
                .create(true)
                .append(true)
                .open(log)
                .unwrap(),
        );
        let process = Self(
            command
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
        discord
            .until("the bot identifies", |state| {
                (state.identifies.len() > before).then_some(())
            })
            .await;
        process
    }

    /// A figure from Linux's `/proc`, such as `VmRSS`.
    pub fn megabytes(&self, field: &str) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let kilobytes = status
            .lines()
            .find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1));
        kilobytes.unwrap().parse::<u64>().unwrap() / 1024
    }

    /// User and system time so far, from Linux's `/proc`.
    pub fn cpu(&self) -> std::time::Duration {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
        std::time::Duration::from_millis(
            10 * stat
                .split(' ')
                .skip(13)
                .take(2)
                .flat_map(str::parse::<u64>)
                .sum::<u64>(),
        )
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// The bot inside this process, on a clock that moves only when it is told to.
///
/// Its requests go through serenity's rate limiter, as in production: `discord.com` resolves to the stand-in's TLS port.
pub struct Bot {
    pub discord: Discord,
    pub home: Home,
    pub app: Arc<App>,
    now: Arc<AtomicI64>,
    running: Option<Running>,
}

/// The bot's task, and what stops it when dropped.
type Running = (
    JoinHandle<Result<(), BotError>>,
    tokio::sync::oneshot::Sender<()>,
);

impl Bot {
    pub async fn start() -> Self {
        Self::with_flags(0).await
    }

    pub async fn with_flags(flags: u64) -> Self {
        let now = Arc::new(AtomicI64::new(MONDAY_NOON));
        let clock = now.clone();
        let (discord, home) = (
            Discord::open(Arc::new(move || clock.load(Ordering::SeqCst))).await,
            Home::new().await,
        );
        discord.state().flags = flags;
        let app = App::with(
            home.config(),
            discord.clock.clone(),
            StdRng::seed_from_u64(24),
        );
        let mut bot = Self {
            discord,
            home,
            app,
            now,
            running: None,
        };
        bot.launch().await;
        bot
    }

    async fn launch(&mut self) {
        let (before, (stop, stopped)) = (
            self.discord.state().identifies.len(),
            tokio::sync::oneshot::channel(),
        );
        let api = Api::over(self.discord.client(), TOKEN, None).unwrap();
        self.running = Some((
            tokio::spawn(discord::run(self.app.clone(), api, async {
                _ = stopped.await
            })),
            stop,
        ));
        self.discord
            .until("the bot identifies", |state| {
                (state.identifies.len() > before).then_some(())
            })
            .await;
    }

    /// Stops the bot, lets `seconds` pass, and starts one with nothing in its memory.
    pub async fn restart(&mut self, seconds: i64) {
        let (task, stop) = self.running.take().unwrap();
        drop(stop);
        task.await.unwrap().unwrap();
        self.pass(seconds);
        self.app = App::with(
            self.home.config(),
            self.discord.clock.clone(),
            StdRng::seed_from_u64(25),
        );
        self.launch().await;
    }

    pub async fn ended(mut self) -> Result<(), BotError> {
        let (task, _stop) = self.running.take().unwrap();
        task.await.unwrap()
    }

    pub fn pass(&self, seconds: i64) {
        self.now.fetch_add(seconds * 1000, Ordering::SeqCst);
    }

    /// Waits until the game of this puzzle knows its message, and so has started its clock.
    pub async fn noted(&self, puzzle: &Message) {
        let game = puzzle.buttons()[0]["custom_id"]
            .as_str()
            .unwrap()
            .split(':')
            .nth(1)
            .unwrap()
            .parse()
            .unwrap();
        let store = self.app.store().await.unwrap();
        while !store
            .game(game)
            .await
            .unwrap()
            .unwrap()
            .game
            .rounds
            .iter()
            .any(|round| round.messages.iter().any(|id| id.0 == puzzle.id))
        {
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
    }
}

impl std::ops::Deref for Bot {
    type Target = Discord;

    fn deref(&self) -> &Discord {
        &self.discord
    }
}
