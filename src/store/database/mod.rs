//! The two databases behind one pair of verbs: read some rows, or commit a list of statements.
//!
//! A transaction is a list that is made before it begins, so it cannot read first and write later. That would fail with
//! "database is locked" in SQLite, and in PostgreSQL could let two players win one round. What must still hold when it
//! runs is a `WHERE` with [`Statement::must_touch`].

mod migrations;
mod postgres;
mod row;
mod sqlite;
mod url;
mod waiter;

use std::borrow::Cow;
use std::time::Duration;

use serde::de::DeserializeOwned;

pub use row::{Cell, Row};
pub use url::DatabaseUrl;

use self::postgres::Postgres;
use self::sqlite::Sqlite;
use super::{Result, Saved, StoreError};

/// How long to wait for a lock or a connection. It suits a busy database, and a player still hears of a dead one.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// sqlx would wait for ever on a connection that has gone silent.
const STORE_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    /// Creates the database if it is not there.
    Shared,
    /// Fails if it is not there.
    Existing,
    /// Fails if any other process has it open, and keeps them out. Only writing works.
    Alone,
}

/// SQL that both databases take, and the values of its `$1`, `$2`…
///
/// Each text is prepared once and then kept, so what varies from call to call belongs in the values.
#[derive(Clone)]
pub struct Statement {
    text: Cow<'static, str>,
    values: Vec<Cell<'static>>,
    if_untouched: Option<Saved>,
}

/// `sql!("DELETE FROM games WHERE id = $1", id)`.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::database::Statement::new($text, vec![$($value.into()),*])
    };
}
pub(super) use sql;

impl Statement {
    pub fn new(text: impl Into<Cow<'static, str>>, values: Vec<Cell<'static>>) -> Self {
        Self {
            text: text.into(),
            values,
            if_untouched: None,
        }
    }

    /// If it touches no row, its whole transaction is undone and has this outcome.
    pub fn must_touch(mut self, outcome: Saved) -> Self {
        self.if_untouched = Some(outcome);
        self
    }

    /// The outcome that ends its transaction early, after it has touched so many rows.
    fn veto(&self, touched: u64) -> Option<Saved> {
        self.if_untouched.filter(|_| touched == 0)
    }

    #[cfg(test)]
    pub fn explained(self) -> Self {
        Self::new(format!("EXPLAIN QUERY PLAN {}", self.text), self.values)
    }
}

/// A transaction's statements. They are drawn one by one, so a restore need not hold its file in memory.
type Transaction = Box<dyn Iterator<Item = Result<Statement>> + Send>;

fn transaction_of(statements: Vec<Statement>) -> Transaction {
    Box::new(statements.into_iter().map(Ok))
}

pub enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Database {
    /// Opens it and migrates its schema.
    pub async fn open(url: &DatabaseUrl, opening: Opening) -> Result<Self> {
        Ok(match url {
            DatabaseUrl::Sqlite(path) => Self::Sqlite(Sqlite::open(path, opening)?),
            DatabaseUrl::Postgres { options, .. } => {
                Self::Postgres(Box::pin(Postgres::open(options, opening)).await?)
            }
        })
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(sqlite) => sqlite.close().await,
            Self::Postgres(postgres) => postgres.close().await,
        }
    }

    /// Hands over the rows of some queries, all as of one moment, each with its query's index. It has no time limit.
    pub async fn read(
        &self,
        queries: &[Statement],
        take: impl FnMut(usize, Row<'_>) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Sqlite(sqlite) => sqlite.read(queries, take).await,
            // It is boxed, or every request's future would be as large as sqlx's.
            Self::Postgres(postgres) => Box::pin(postgres.read(queries, take)).await,
        }
    }

    /// Runs a query that finds a few rows by key.
    async fn look_up<T>(
        &self,
        query: Statement,
        convert: fn(Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        match self {
            Self::Sqlite(_) => self.collect(query, convert).await,
            Self::Postgres(postgres) => {
                Box::pin(within_time_limit(postgres.look_up(query, convert))).await
            }
        }
    }

    async fn collect<T>(
        &self,
        query: Statement,
        convert: fn(Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        let take = |_, row: Row<'_>| convert(row).map(|row| rows.push(row));
        within_time_limit(self.read(&[query], take)).await?;
        Ok(rows)
    }

    /// A query's rows, as structs whose fields are named for the columns.
    pub async fn all<T: DeserializeOwned>(&self, query: Statement) -> Result<Vec<T>> {
        self.look_up(query, row::into_struct).await
    }

    pub async fn first<T: DeserializeOwned>(&self, query: Statement) -> Result<Option<T>> {
        Ok(self.all(query).await?.into_iter().next())
    }

    /// The values of a query that has one column.
    pub async fn column<T: DeserializeOwned>(&self, query: Statement) -> Result<Vec<T>> {
        self.look_up(query, row::into_value).await
    }

    pub async fn value<T: DeserializeOwned>(&self, query: Statement) -> Result<Option<T>> {
        Ok(self.column(query).await?.into_iter().next())
    }

    pub async fn finds(&self, query: Statement) -> Result<bool> {
        Ok(!self.look_up(query, |_| Ok(())).await?.is_empty())
    }

    /// Like [`all`](Self::all), for a query whose work grows with the data.
    pub async fn scan<T: DeserializeOwned + Send + 'static>(
        &self,
        query: Statement,
    ) -> Result<Vec<T>> {
        match self {
            Self::Sqlite(sqlite) => sqlite.scan(query, row::into_struct).await,
            Self::Postgres(_) => self.collect(query, row::into_struct).await,
        }
    }

    /// Runs the statements whole or not at all, and returns once they are on disk.
    pub async fn commit(&self, statements: Vec<Statement>) -> Result<Saved> {
        match self {
            Self::Sqlite(_) => self.commit_bulk(statements).await,
            Self::Postgres(postgres) => {
                Box::pin(within_time_limit(postgres.commit(statements))).await
            }
        }
    }

    /// The same, for statements whose work grows with the data.
    pub async fn commit_bulk(&self, statements: Vec<Statement>) -> Result<Saved> {
        within_time_limit(self.commit_all(transaction_of(statements))).await
    }

    /// The same, with no time limit.
    pub async fn commit_all(&self, transaction: Transaction) -> Result<Saved> {
        match self {
            Self::Sqlite(sqlite) => sqlite.commit(transaction).await,
            Self::Postgres(postgres) => Box::pin(postgres.commit_alone(transaction)).await,
        }
    }

    /// SQLite's own upkeep. PostgreSQL's server sees to its files itself.
    pub fn as_sqlite(&self) -> Option<&Sqlite> {
        match self {
            Self::Sqlite(sqlite) => Some(sqlite),
            Self::Postgres(_) => None,
        }
    }
}

async fn within_time_limit<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let timed = tokio::time::timeout(STORE_TIMEOUT, work).await;
    timed.unwrap_or(Err(StoreError::Unreachable))
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_commit_that_hangs_is_given_up() {
    let folder = tempfile::tempdir().unwrap();
    let url = DatabaseUrl::Sqlite(folder.path().join("bot.db"));
    let database = Database::open(&url, Opening::Shared).await.unwrap();
    let (_release, held) = std::sync::mpsc::channel::<Result<Statement>>();
    let (stuck, behind) = tokio::select! {
        biased;
        stuck = database.commit_all(Box::new(held.into_iter())) => (Some(stuck), None),
        behind = database.commit(Vec::new()) => (None, Some(behind)),
    };
    assert!(stuck.is_none());
    assert!(matches!(behind, Some(Err(StoreError::Unreachable))));
}
