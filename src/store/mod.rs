//! All the SQL, in one text for SQLite and PostgreSQL: so there are only BIGINT and TEXT.

mod backup;
mod dailies;
mod database;
mod games;
mod outbox;
mod privacy;
mod records;
mod scores;
mod servers;
mod tables;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::to_string as to_json;
use sqlx::migrate::MigrateError;

pub use games::{Change, Stored};
pub use outbox::Post;

use self::database::{Database, Statement, sql};
use crate::error::Error;
use crate::games::Id;

/// sqlx waits for ever on a connection that has gone silent, so whatever holds up others gives up after this.
pub const STORE_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sqlx(#[from] sqlx::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    /// What went wrong with a commit that several transactions shared.
    #[error(transparent)]
    Group(Arc<StoreError>),
    #[error("the database does not answer")]
    Hung,
    #[error("the database has been closed")]
    Closed,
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

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        if matches!(error, MigrateError::VersionMissing(_)) {
            Self::Newer
        } else {
            Self::Migration(error)
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error.to_string())
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// What became of a transaction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saved {
    Done,
    /// Somebody else got there first, and nothing was written.
    Conflict,
    /// Its cause has been handled before, and nothing was written.
    Repeat,
}

/// The servers whose timers and posts a process looks after.
#[derive(Clone, Debug, PartialEq)]
pub enum Territory {
    Terminal,
    Shards {
        own: RangeInclusive<u32>,
        total: u32,
    },
}

impl Territory {
    /// A condition on the column `server`. A server's shard is `(id >> 22) % shards`.
    fn condition(&self) -> String {
        let terminal = Id::TERMINAL;
        match self {
            // The sum keeps SQLite from reading all of the terminal's rows by `server`, when few of them are due.
            Self::Terminal => format!("server + 0 = {terminal}"),
            Self::Shards { own, total } => {
                let (first, last) = (own.start(), own.end());
                format!(
                    "server <> {terminal} AND (server >> {}) % {total} BETWEEN {first} AND {last}",
                    Id::TIME_SHIFT
                )
            }
        }
    }
}

pub struct Store {
    database: Database,
}

impl Store {
    /// Opens a database, creating and migrating it as needed.
    pub async fn open(url: &str) -> Result<Self> {
        Ok(Self {
            database: Database::open(url).await?,
        })
    }

    pub async fn close(&self) {
        self.database.close().await;
    }

    pub async fn ping(&self) -> Result<()> {
        self.database
            .value::<Id>(sql!("SELECT server FROM servers LIMIT 1"))
            .await
            .map(drop)
    }

    async fn write(&self, statement: Statement) -> Result<()> {
        self.database.commit([statement]).await.map(drop)
    }
}

/// A column that holds JSON.
struct Json<T>(T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Json<T> {
    fn deserialize<D: Deserializer<'de>>(column: D) -> Result<Self, D::Error> {
        serde_json::from_str(&String::deserialize(column)?)
            .map(Self)
            .map_err(D::Error::custom)
    }
}
