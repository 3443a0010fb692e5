//! The two databases behind one pair of verbs: read some rows, or commit a list of statements.
//!
//! A transaction is a list that is made before it begins, so it cannot read first and write later. That would fail with
//! "database is locked" in SQLite, and in PostgreSQL could let two players win one round. What must still hold when it
//! runs is a `WHERE` with [`Statement::must_touch`].

mod postgres;
mod sqlite;

use std::borrow::Cow;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::migrate::Migrator;

use self::postgres::Postgres;
use self::sqlite::Sqlite;
use super::{Result, Saved};
use crate::games::Id;

static MIGRATIONS: Migrator = sqlx::migrate!();

/// Long enough for a busy database, and short enough that a player still hears of a dead one.
const PATIENCE: Duration = Duration::from_secs(5);

/// SQL that both databases take, and the values of its `$1`, `$2`…: whole numbers and text.
pub struct Statement {
    text: Cow<'static, str>,
    values: Vec<Value>,
    if_untouched: Option<Saved>,
}

/// `sql!("DELETE FROM games WHERE id = $1", id)`.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => { $crate::store::database::Statement::new($text, vec![$($value.into()),*]) };
}
pub(super) use sql;

impl Statement {
    pub fn new(text: impl Into<Cow<'static, str>>, values: Vec<Value>) -> Self {
        Self {
            text: text.into(),
            values,
            if_untouched: None,
        }
    }

    /// If it touches no row, its whole transaction is undone and has this outcome.
    pub fn must_touch(self, outcome: Saved) -> Self {
        Self {
            if_untouched: Some(outcome),
            ..self
        }
    }

    #[cfg(test)]
    pub fn explained(self) -> Self {
        Self::new(format!("EXPLAIN QUERY PLAN {}", self.text), self.values)
    }
}

impl From<Id> for Value {
    fn from(id: Id) -> Self {
        id.0.into()
    }
}

/// Each column's name and value.
pub type Row = Vec<(String, Value)>;

fn tuple<T: DeserializeOwned>(row: Row) -> Result<T> {
    Ok(serde_json::from_value(
        row.into_iter().map(|(_, value)| value).collect(),
    )?)
}

/// A transaction's statements. They are drawn one by one, so a restore need not hold its file in memory.
type Transaction = Box<dyn Iterator<Item = Result<Statement>> + Send>;

pub enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Database {
    /// Creates and migrates it as needed.
    pub async fn open(url: &str) -> Result<Self> {
        Ok(match url.starts_with("sqlite:") {
            true => Self::Sqlite(Sqlite::open(url).await?),
            false => Self::Postgres(Postgres::open(url).await?),
        })
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(sqlite) => sqlite.close().await,
            Self::Postgres(postgres) => postgres.close().await,
        }
    }

    /// Hands over the rows of some queries, all as of one moment, each with its query's index.
    pub async fn read(
        &self,
        queries: &[Statement],
        take: impl FnMut(usize, Row) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Sqlite(sqlite) => sqlite.read(queries, take).await,
            // Boxed, or every request's future would be as large as sqlx's.
            Self::Postgres(postgres) => Box::pin(postgres.read(queries, take)).await,
        }
    }

    /// A query's rows, as tuples.
    pub async fn all<T: DeserializeOwned>(&self, query: Statement) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.read(&[query], |_, row| tuple(row).map(|row| rows.push(row)))
            .await?;
        Ok(rows)
    }

    /// The same, for a query whose work grows with the data.
    pub async fn scan<T: DeserializeOwned>(&self, query: Statement) -> Result<Vec<T>> {
        match self {
            Self::Sqlite(sqlite) => sqlite.scan(query).await?.into_iter().map(tuple).collect(),
            Self::Postgres(_) => self.all(query).await,
        }
    }

    pub async fn first<T: DeserializeOwned>(&self, query: Statement) -> Result<Option<T>> {
        Ok(self.all(query).await?.into_iter().next())
    }

    /// The values of a query that has one column.
    pub async fn column<T: DeserializeOwned>(&self, query: Statement) -> Result<Vec<T>> {
        Ok(self
            .all(query)
            .await?
            .into_iter()
            .map(|(value,)| value)
            .collect())
    }

    pub async fn value<T: DeserializeOwned>(&self, query: Statement) -> Result<Option<T>> {
        Ok(self.first(query).await?.map(|(value,)| value))
    }

    /// Runs the statements whole or not at all, and returns once they are on disk.
    pub async fn commit(&self, statements: impl Into<Vec<Statement>>) -> Result<Saved> {
        self.commit_all(Box::new(statements.into().into_iter().map(Ok)))
            .await
    }

    pub async fn commit_all(&self, transaction: Transaction) -> Result<Saved> {
        match self {
            Self::Sqlite(sqlite) => sqlite.commit(transaction).await,
            Self::Postgres(postgres) => Box::pin(postgres.commit(transaction)).await,
        }
    }
}
