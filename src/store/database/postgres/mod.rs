//! PostgreSQL, through sqlx.
//!
//! One worker makes all the lookups by key and another all the small commits. Whatever may take long has a connection from
//! the pool to itself, so that it holds up neither.

mod commits;
mod lookups;
mod values;
mod worker;

use std::sync::Arc;

use futures_util::TryStreamExt;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{AssertSqlSafe, PgConnection, PgPool, Row as _};

use self::commits::Commits;
use self::lookups::Lookups;
use self::values::{bound, cells};
use self::worker::Worker;
use super::migrations::MIGRATIONS;
use super::{BUSY_TIMEOUT, Opening, Row, Statement, Transaction, transaction_of};
use crate::store::{Result, Saved, StoreError};

/// The two workers' connections come on top of these.
const CONNECTIONS: u32 = 6;
/// The advisory lock that every connection shares, and that a restore takes alone. It spells "suanpai".
const IN_USE_LOCK: i64 = 0x0073_7561_6e70_6169;

pub struct Postgres {
    pool: PgPool,
    lookups: Worker<Lookups>,
    commits: Worker<Commits>,
    /// Whether the role may create the function that commits a group.
    may_group: bool,
}

impl Postgres {
    pub async fn open(options: &PgConnectOptions, opening: Opening) -> Result<Self> {
        // PgBouncer refuses a connection that sets this, and no column here is a float.
        let options = options.clone().extra_float_digits(None);
        let pool = PgPoolOptions::new()
            .max_connections(if opening == Opening::Alone {
                1
            } else {
                CONNECTIONS
            })
            .acquire_timeout(BUSY_TIMEOUT)
            .after_connect(|connection, _| Box::pin(mark_in_use(connection)))
            .connect_with(options)
            .await?;
        let holds = async |query| {
            sqlx::query_scalar::<_, bool>(AssertSqlSafe(query))
                .fetch_one(&pool)
                .await
        };
        match opening {
            Opening::Shared => {}
            Opening::Existing => {
                if !holds("SELECT to_regclass('games') IS NOT NULL".to_owned()).await? {
                    return Err(StoreError::Missing);
                }
            }
            Opening::Alone => {
                if !holds(format!("SELECT pg_try_advisory_lock({IN_USE_LOCK})")).await? {
                    return Err(StoreError::InUse);
                }
            }
        }
        MIGRATIONS.run(&pool).await?;
        let privilege = "SELECT has_database_privilege(current_database(), 'TEMPORARY')";
        let may_group = holds(privilege.to_owned()).await?;
        if !may_group {
            tracing::warn!(
                "the database role lacks the TEMPORARY privilege, so commits are slower"
            );
        }
        Ok(Self {
            may_group,
            lookups: Worker::start(pool.clone()),
            commits: Worker::start(pool.clone()),
            pool,
        })
    }

    pub async fn close(&self) {
        self.lookups.stop().await;
        self.commits.stop().await;
        self.pool.close().await;
    }

    pub async fn look_up<T>(
        &self,
        query: Statement,
        convert: fn(Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut converted = Vec::new();
        for row in self.lookups.run(query).await? {
            let own_columns = &row.columns()[..row.len() - 1];
            converted.push(convert(cells(&row, own_columns)?)?);
        }
        Ok(converted)
    }

    pub async fn read(
        &self,
        queries: &[Statement],
        take: impl FnMut(usize, Row<'_>) -> Result<()>,
    ) -> Result<()> {
        if queries.len() == 1 {
            return read(&mut *self.pool.acquire().await?, queries, take).await;
        }
        let snapshot = self
            .pool
            .begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ");
        read(&mut *snapshot.await?, queries, take).await
    }

    /// If its group fails, it is run again alone, so that only the transaction that is at fault fails.
    pub async fn commit(&self, statements: Vec<Statement>) -> Result<Saved> {
        let statements = Arc::<[Statement]>::from(statements);
        if self.may_group {
            match self.commits.run(statements.clone()).await {
                Err(StoreError::Shared(error)) if error.is_about_a_statement() => {
                    tracing::debug!("a group of commits is run one by one: {error}");
                }
                outcome => return outcome,
            }
        }
        Box::pin(self.commit_alone(transaction_of(statements.to_vec()))).await
    }

    pub async fn commit_alone(&self, transaction: Transaction) -> Result<Saved> {
        let mut open = self.pool.begin().await?;
        for statement in transaction {
            let statement = statement?;
            let done = bound(&statement).execute(&mut *open).await?;
            if let Some(outcome) = statement.veto(done.rows_affected()) {
                return Ok(outcome);
            }
        }
        open.commit().await?;
        Ok(Saved::Done)
    }
}

async fn mark_in_use(connection: &mut PgConnection) -> sqlx::Result<()> {
    let lock = sqlx::query("SELECT pg_advisory_lock_shared($1)").bind(IN_USE_LOCK);
    lock.execute(connection).await?;
    Ok(())
}

async fn read(
    connection: &mut PgConnection,
    queries: &[Statement],
    mut take: impl FnMut(usize, Row<'_>) -> Result<()>,
) -> Result<()> {
    for (index, query) in queries.iter().enumerate() {
        let mut rows = bound(query).fetch(&mut *connection);
        while let Some(row) = rows.try_next().await? {
            take(index, cells(&row, row.columns())?)?;
        }
    }
    Ok(())
}
