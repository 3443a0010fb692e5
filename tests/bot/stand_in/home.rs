//! Where one bot lives: an empty folder and an empty database.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use suanpai::config::Config;
use suanpai::store::{Opening, Store};
use tempfile::TempDir;

use super::{Discord, TOKEN};

pub struct Home {
    pub folder: TempDir,
    pub database: String,
}

impl Home {
    pub async fn new() -> Self {
        let mut home = Self::with_sqlite();
        if let Ok(server) = std::env::var("SUANPAI_TEST_POSTGRES") {
            let name = format!("suanpai_{}", rand::random::<u64>());
            home.database = format!("{server}/postgres");
            home.execute(&format!("CREATE DATABASE {name}")).await;
            home.database = format!("{server}/{name}");
        }
        home
    }

    pub fn with_sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let database = format!("sqlite://{}", folder.path().join("bot.db").display());
        Self { folder, database }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn config(&self) -> Config {
        self.write("empty.toml", "");
        let variables = HashMap::from([("DATABASE_URL".to_owned(), self.database.clone())]);
        Config::from_sources(Some(&self.path("empty.toml")), &variables).unwrap()
    }

    pub async fn store(&self) -> Store {
        let url = self.database.parse().unwrap();
        Store::open(&url, Opening::Shared).await.unwrap()
    }

    pub fn is_postgres(&self) -> bool {
        self.database.starts_with("postgres")
    }

    fn sqlite(&self) -> Option<rusqlite::Connection> {
        let path = self.database.strip_prefix("sqlite://")?;
        let connection = rusqlite::Connection::open(path).unwrap();
        connection.busy_timeout(super::waiting::PATIENCE).unwrap();
        Some(connection)
    }

    async fn postgres(&self) -> PgConnection {
        let options: PgConnectOptions = self.database.parse().unwrap();
        // PgBouncer refuses a connection that sets this.
        PgConnection::connect_with(&options.extra_float_digits(None))
            .await
            .unwrap()
    }

    pub async fn execute(&self, statements: &str) {
        if let Some(sqlite) = self.sqlite() {
            return sqlite.execute_batch(statements).unwrap();
        }
        let mut postgres = self.postgres().await;
        let statements = sqlx::raw_sql(AssertSqlSafe(statements));
        statements.execute(&mut postgres).await.unwrap();
        postgres.close().await.unwrap();
    }

    /// `rows` is a table, with any `WHERE` after it.
    pub async fn count(&self, rows: &str) -> i64 {
        let query = format!("SELECT COUNT(*) FROM {rows}");
        if let Some(sqlite) = self.sqlite() {
            return sqlite.query_row(&query, [], |row| row.get(0)).unwrap();
        }
        let mut postgres = self.postgres().await;
        let query = sqlx::query_scalar(AssertSqlSafe(query));
        let count = query.fetch_one(&mut postgres).await.unwrap();
        postgres.close().await.unwrap();
        count
    }

    /// Waits until every post has gone out, and each game knows of its own.
    pub async fn posted_all(&self) {
        let is_empty = async || self.count("outbox").await == 0;
        super::eventually("the outbox is empty", is_empty).await;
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

    /// A shell script in the binary's surroundings, with the binary as `$0`.
    pub fn in_shell(&self, script: &str) -> Command {
        let binary = self.binary();
        let variables = binary
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?)));
        let mut shell = Command::new("/bin/sh");
        shell
            .env_clear()
            .envs(variables)
            .current_dir(self.folder.path());
        shell.args(["-c", script]).arg(binary.get_program());
        shell
    }

    /// Runs the binary with some words. Returns its exit status, and all that it printed.
    pub fn run(&self, words: &str) -> (i32, String) {
        super::piped(self.binary().args(words.split(' ')), "")
    }
}
