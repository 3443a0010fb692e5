use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::postgres::{PgArguments, PgPoolOptions, PgRow};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Column, PgConnection, PgPool, Row as _};

use super::{MIGRATIONS, PATIENCE, Row, Statement, Transaction};
use crate::store::{Result, Saved};

const CONNECTIONS: u32 = 8;

pub struct Postgres(PgPool);

impl Postgres {
    pub async fn open(url: &str) -> Result<Self> {
        let pool = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(PATIENCE)
            .connect(url)
            .await?;
        MIGRATIONS.run(&pool).await?;
        Ok(Self(pool))
    }

    pub async fn close(&self) {
        self.0.close().await;
    }

    pub async fn read(
        &self,
        queries: &[Statement],
        take: impl FnMut(usize, Row) -> Result<()>,
    ) -> Result<()> {
        match queries {
            [_] => read(&mut *self.0.acquire().await?, queries, take).await,
            _ => {
                read(
                    &mut *self
                        .0
                        .begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ")
                        .await?,
                    queries,
                    take,
                )
                .await
            }
        }
    }

    pub async fn commit(&self, transaction: Transaction) -> Result<Saved> {
        let mut open = self.0.begin().await?;
        for statement in transaction {
            let statement = statement?;
            let touched = bound(&statement).execute(&mut *open).await?.rows_affected();
            if let (0, Some(outcome)) = (touched, statement.if_untouched) {
                return Ok(outcome);
            }
        }
        open.commit().await?;
        Ok(Saved::Done)
    }
}

async fn read(
    connection: &mut PgConnection,
    queries: &[Statement],
    mut take: impl FnMut(usize, Row) -> Result<()>,
) -> Result<()> {
    for (index, query) in queries.iter().enumerate() {
        let mut rows = bound(query).fetch(&mut *connection);
        while let Some(row) = rows.try_next().await? {
            take(index, cells(&row)?)?;
        }
    }
    Ok(())
}

fn bound(statement: &Statement) -> Query<'_, sqlx::Postgres, PgArguments> {
    statement.values.iter().fold(
        sqlx::query(AssertSqlSafe(&*statement.text)),
        |query, value| match value {
            Value::String(text) => query.bind(text),
            number => query.bind(number.as_i64()),
        },
    )
}

fn cells(row: &PgRow) -> Result<Row> {
    let cell = |index: usize| {
        row.try_get::<Option<i64>, _>(index)
            .map(Value::from)
            .or_else(|_| row.try_get::<&str, _>(index).map(Value::from))
    };
    row.columns()
        .iter()
        .map(|column| Ok((column.name().to_owned(), cell(column.ordinal())?)))
        .collect()
}
