//! All the SQL, in one text for SQLite and PostgreSQL.
//!
//! Every transaction writes first. One that read first would fail with "database is locked" in SQLite, and in PostgreSQL
//! could let two players win one round.

mod backup;
mod dailies;
mod games;
mod outbox;
mod privacy;
mod scores;
mod servers;

use std::ops::{Deref, DerefMut, RangeInclusive};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::{AnyPoolOptions, install_default_drivers};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{Any, AnyConnection, AnyPool, Transaction};
use tokio::sync::{Mutex, MutexGuard};

pub use dailies::Daily;
pub use games::{Change, Saved, Stored};
pub use outbox::Post;
pub use scores::{Board, Entry, Stats};

use crate::games::Id;

static MIGRATIONS: Migrator = sqlx::migrate!();

/// Long enough for a busy database, and short enough that a player still hears of a dead one.
const PATIENCE: Duration = Duration::from_secs(5);

/// sqlx waits for ever on a connection that has gone silent, so whatever holds up others gives up after this.
pub const STORE_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the database does not answer")]
    Hung,
    #[error("the database is from a newer version of Suanpai, and was left untouched")]
    Newer,
    #[error(transparent)]
    Migration(MigrateError),
    #[error("a stored value is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Backup(String),
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct Store {
    pool: AnyPool,
    /// SQLite has one writer at a time. Queueing here is fair, where its own busy handler sleeps and retries.
    sqlite_writer: Option<Mutex<()>>,
}

/// The servers whose timers and posts a process looks after.
#[derive(Clone, Debug, PartialEq)]
pub enum Territory {
    Terminal,
    Shards { own: RangeInclusive<u32>, total: u32 },
}

impl Territory {
    /// The values of `$1` to `$4` for [`in_territory`].
    fn parameters(&self) -> [i64; 4] {
        match self {
            Self::Terminal => [Id::TERMINAL.0, 1, 0, 0],
            Self::Shards { own, total } => [0, (*total).into(), (*own.start()).into(), (*own.end()).into()],
        }
    }
}

/// SQL that keeps to a [`Territory`]. A server's shard is `(id >> 22) % shards`, and server 1 is the terminal's.
macro_rules! in_territory {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " (CASE WHEN server = 1 THEN 1 ELSE 0 END) = $1 AND (server / 4194304) % $2 BETWEEN $3 AND $4 ",
            $after
        )
    };
}
use in_territory;

/// A statement and its parameters. With a type first, its rows are read as that tuple.
macro_rules! sql {
    (<$row:ty> $text:expr $(, $value:expr)* $(,)?) => { sqlx::query_as::<sqlx::Any, $row>($text)$(.bind($value))* };
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query::<sqlx::Any>($text)$(.bind($value))* };
}
use sql;

/// A transaction that may write.
struct Writer<'a> {
    transaction: Transaction<'static, Any>,
    _turn: Option<MutexGuard<'a, ()>>,
}

impl Writer<'_> {
    async fn commit(self) -> Result<()> {
        Ok(self.transaction.commit().await?)
    }
}

impl Deref for Writer<'_> {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.transaction
    }
}

impl DerefMut for Writer<'_> {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }
}

impl Store {
    /// Opens a database, creating and migrating it as needed.
    pub async fn open(url: &str) -> Result<Self> {
        install_default_drivers();
        let file = url.strip_prefix("sqlite:").map(|rest| rest.trim_start_matches("//"));
        let mut options = AnyPoolOptions::new().max_connections(8).acquire_timeout(PATIENCE);
        let mut url = url.to_owned();
        if let Some(file) = file {
            let path = file.split('?').next().unwrap_or(file);
            std::path::Path::new(path).parent().map(std::fs::create_dir_all).transpose()?;
            url += if file.contains('?') { "&mode=rwc" } else { "?mode=rwc" };
            options = options.max_connections(4).test_before_acquire(false);
        }
        let store = Self { pool: options.connect(&url).await?, sqlite_writer: file.map(|_| Mutex::new(())) };
        MIGRATIONS.run(&store.pool).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StoreError::Newer,
            other => StoreError::Migration(other),
        })?;
        if file.is_some() {
            // It lasts with the file, and lets readers and the writer work side by side.
            sql!("PRAGMA journal_mode = WAL").execute(&store.pool).await?;
        }
        Ok(store)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    pub async fn ping(&self) -> Result<()> {
        sql!("SELECT 1 FROM servers LIMIT 1").fetch_optional(&self.pool).await?;
        Ok(())
    }

    async fn write(&self) -> Result<Writer<'_>> {
        let turn = match &self.sqlite_writer {
            Some(writer) => Some(writer.lock().await),
            None => None,
        };
        Ok(Writer { transaction: self.pool.begin().await?, _turn: turn })
    }

    /// Runs one statement that writes, and says how many rows it touched.
    async fn write_one(&self, statement: sqlx::query::Query<'_, Any, sqlx::any::AnyArguments>) -> Result<u64> {
        let mut writer = self.write().await?;
        let touched = statement.execute(&mut *writer).await?.rows_affected();
        writer.commit().await?;
        Ok(touched)
    }
}

fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    Ok(serde_json::from_str(text)?)
}
