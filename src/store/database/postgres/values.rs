//! Values on their way into PostgreSQL, and rows on their way out.

use sqlx::postgres::{PgArguments, PgColumn, PgRow};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Column, Row as _};

use crate::store::Result;
use crate::store::database::{Cell, Row, Statement};

#[derive(Clone, Copy)]
pub enum Kind {
    Number,
    Text,
}

impl Kind {
    /// Only a number may be null.
    pub fn of(value: &Cell<'_>) -> Self {
        match value {
            Cell::Null | Cell::Integer(_) => Self::Number,
            Cell::Text(_) => Self::Text,
        }
    }
}

pub fn bound(statement: &Statement) -> Query<'_, sqlx::Postgres, PgArguments> {
    let mut query = sqlx::query(AssertSqlSafe(&*statement.text));
    for value in &statement.values {
        query = match Kind::of(value) {
            Kind::Number => query.bind(value.number()),
            Kind::Text => query.bind(value.text()),
        };
    }
    query
}

/// A statement's text with something else in the place of each `$1`, `$2`…
pub fn with_placeholders(statement: &Statement, name: impl Fn(usize, Kind) -> String) -> String {
    let mut text = statement.text.to_string();
    // The last goes first, or `$1` would be found in `$10`.
    for (index, value) in statement.values.iter().enumerate().rev() {
        let number = index + 1;
        text = text.replace(&format!("${number}"), &name(number, Kind::of(value)));
    }
    text
}

pub fn cells<'a>(row: &'a PgRow, columns: &'a [PgColumn]) -> Result<Row<'a>> {
    let mut cells = Row::with_capacity(columns.len());
    for column in columns {
        let index = column.ordinal();
        let cell = if <str as sqlx::Type<sqlx::Postgres>>::compatible(column.type_info()) {
            let text = row.try_get::<Option<&str>, _>(index)?;
            text.map_or(Cell::Null, Cell::from)
        } else {
            row.try_get::<Option<i64>, _>(index)?.into()
        };
        cells.push((column.name(), cell));
    }
    Ok(cells)
}
