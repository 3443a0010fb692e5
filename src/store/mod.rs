//! All the SQL, in one text for SQLite and PostgreSQL: so there are only BIGINT and TEXT.

mod backup;
mod bookkeeping;
mod dailies;
mod database;
mod debts;
mod duels;
mod games;
mod hosts;
mod locks;
mod lookups;
mod moderation;
mod names;
mod outbox;
mod privacy;
mod prune;
mod records;
mod restore;
mod results;
mod roles;
mod save;
mod schedule;
mod scores;
mod seasons;
mod servers;
mod tables;
mod unreadable;
mod upgrade;

use std::ops::RangeInclusive;
use std::sync::Arc;

use sqlx::migrate::MigrateError;

pub use bookkeeping::Lease;
pub use database::{DatabaseUrl, Opening};
pub use games::{Candidate, Stored};
pub use hosts::Hosted;
pub use names::Identity;
pub use outbox::{Delivery, Post};
pub use restore::BadBackup;
pub use results::ParticipantRow;
pub use save::Change;
pub use schedule::Scheduled;
pub use scores::Ranking;
pub use seasons::SeasonEnd;

use self::database::{Database, Statement, sql};
use crate::error::Error;
use crate::ids::{TIME_SHIFT, Venue};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Postgres(sqlx::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    /// What went wrong with work that several callers shared.
    #[error(transparent)]
    Shared(Arc<StoreError>),
    #[error("the database does not answer")]
    Unreachable,
    #[error("the database has been closed")]
    Closed,
    #[error("there is no Suanpai database there")]
    Missing,
    #[error("it holds no data")]
    Empty,
    #[error("the database is in use. Stop the bot first")]
    InUse,
    #[error("the disk is full")]
    DiskFull,
    #[error("the database is from a newer version of Suanpai, and was left untouched")]
    Newer,
    #[error(transparent)]
    Migration(MigrateError),
    #[error("a row has the wrong shape: {0}")]
    Row(#[from] serde::de::value::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the backup is refused: {0:?}")]
    Refused(BadBackup),
}

impl StoreError {
    /// Whether a row was refused because another has its key.
    fn is_duplicate(&self) -> bool {
        match self {
            Self::Sqlite(error) => {
                error.sqlite_error_code() == Some(rusqlite::ErrorCode::ConstraintViolation)
            }
            Self::Postgres(sqlx::Error::Database(error)) => error.is_unique_violation(),
            _ => false,
        }
    }

    /// Whether PostgreSQL refused a statement. Its transaction is then surely undone.
    fn is_about_a_statement(&self) -> bool {
        matches!(self, Self::Postgres(sqlx::Error::Database(_))) && !self.is_transient()
    }

    /// Whether one row may be at fault, and not the database. Nothing was written then.
    pub fn is_about_a_row(&self) -> bool {
        match self {
            Self::Row(_) | Self::Json(_) => true,
            Self::Sqlite(_) => self.is_duplicate(),
            Self::Shared(error) => error.is_about_a_row(),
            _ => self.is_about_a_statement(),
        }
    }

    /// Whether it is an outage, which waiting may end.
    pub fn is_transient(&self) -> bool {
        // These are PostgreSQL's classes for a lost connection, a lack of resources, and starting or stopping.
        let is_outage = |code: &str| {
            ["08", "53", "57"]
                .iter()
                .any(|class| code.starts_with(class))
        };
        match self {
            Self::Unreachable | Self::InUse | Self::Postgres(sqlx::Error::Io(_)) => true,
            Self::Postgres(sqlx::Error::Database(error)) => {
                error.code().is_some_and(|code| is_outage(&code))
            }
            Self::Shared(error) => error.is_transient(),
            _ => false,
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut => Self::Unreachable,
            other => Self::Postgres(other),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::Execute(error) => error.into(),
            other => Self::Migration(other),
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error.to_string())
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// What became of a transaction. Unless it is done, nothing was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saved {
    Done,
    /// Somebody else changed the row first.
    Conflict,
    /// Its cause has been handled before.
    Repeat,
    /// Another game has just taken the last of one of the day's allowances.
    OverLimit,
}

/// The venues whose timers and posts a process looks after.
#[derive(Clone, Debug, PartialEq)]
pub enum Partition {
    Terminal,
    Shards {
        own: RangeInclusive<u32>,
        total: u32,
    },
}

impl Partition {
    /// A condition on the column `server`. A server's shard is `(id >> 22) % shards`.
    fn condition(&self) -> String {
        let terminal = i64::from(Venue::Terminal);
        match self {
            // The sum keeps SQLite from reading all of the terminal's rows by `server`, when few of them are due.
            Self::Terminal => format!("server + 0 = {terminal}"),
            Self::Shards { own, total } => format!(
                "server <> {terminal} AND (server >> {TIME_SHIFT}) % {total} BETWEEN {} AND {}",
                own.start(),
                own.end()
            ),
        }
    }
}

pub struct Store {
    database: Database,
    remembered: locks::Remembered,
}

impl Store {
    /// Opens a database, and brings it up to date.
    pub async fn open(url: &DatabaseUrl, opening: Opening) -> Result<Self> {
        let store = Self {
            database: Database::open(url, opening).await?,
            remembered: locks::Remembered::default(),
        };
        if opening != Opening::Alone {
            store.upgrade_games().await?;
        }
        Ok(store)
    }

    pub async fn close(&self) {
        self.database.close().await;
    }

    async fn write(&self, statement: Statement) -> Result<()> {
        self.write_all(vec![statement]).await
    }

    async fn write_all(&self, statements: Vec<Statement>) -> Result<()> {
        self.database.commit(statements).await?;
        Ok(())
    }
}
