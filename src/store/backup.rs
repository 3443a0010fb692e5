//! Backups, in one format for both databases: JSON Lines, with a header, a line for each row, and a closing count.

use std::io::{BufRead, Write};

use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Column, Row};

use super::{Result, Store, StoreError, sql};

const FORMAT: u32 = 1;

pub(super) struct Table {
    pub name: &'static str,
    pub has_server: bool,
    /// The condition for the rows about player `$1`.
    pub about_player: Option<&'static str>,
}

const fn table(name: &'static str, has_server: bool, about_player: Option<&'static str>) -> Table {
    Table { name, has_server, about_player }
}

/// Every table. `servers` comes last, since forgetting a server looks there.
pub(super) const TABLES: &[Table] = &[
    table("outbox", true, None),
    table("games", true, None),
    table("locks", true, Some("player = $1")),
    table("handled", false, None),
    table("scores", true, Some("player = $1")),
    table("solves", true, Some("player = $1")),
    table("players", true, Some("player = $1")),
    table("practice_bests", false, Some("player = $1")),
    table("rated_duels", true, Some("low_player = $1 OR high_player = $1")),
    table("dailies", true, None),
    table("servers", true, None),
];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    SuanpaiBackup { format: u32 },
    Row(String, Map<String, Value>),
    End { rows: u64 },
}

pub(super) fn row_to_json(row: &AnyRow) -> Result<Map<String, Value>> {
    let cell = |index: usize| match row.try_get::<Option<i64>, _>(index) {
        Ok(number) => Ok(Value::from(number)),
        Err(_) => row.try_get::<String, _>(index).map(Value::from),
    };
    row.columns().iter().map(|column| Ok((column.name().to_owned(), cell(column.ordinal())?))).collect()
}

fn refuse<T>(reason: impl Into<String>) -> Result<T> {
    Err(StoreError::Backup(reason.into()))
}

impl Store {
    /// Writes one consistent picture of the database, while others go on using it. Returns the number of rows.
    pub async fn back_up(&self, out: &mut impl Write) -> Result<u64> {
        let mut emit = |line: Line| -> Result<()> {
            serde_json::to_writer(&mut *out, &line)?;
            Ok(out.write_all(b"\n")?)
        };
        let begin =
            if self.sqlite_writer.is_some() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
        let (mut snapshot, mut rows) = (self.pool.begin_with(begin).await?, 0);
        emit(Line::SuanpaiBackup { format: FORMAT })?;
        for table in TABLES {
            let mut stream = sql!(AssertSqlSafe(format!("SELECT * FROM {}", table.name))).fetch(&mut *snapshot);
            while let Some(row) = stream.try_next().await? {
                emit(Line::Row(table.name.to_owned(), row_to_json(&row)?))?;
                rows += 1;
            }
        }
        emit(Line::End { rows })?;
        Ok(rows)
    }

    /// Loads a backup whole or not at all. A database that has data is refused unless `replace` is set.
    pub async fn restore(&self, backup: impl BufRead, replace: bool) -> Result<u64> {
        let mut lines = backup.lines().filter(|line| !matches!(line, Ok(line) if line.trim().is_empty()));
        match lines.next().and_then(|line| serde_json::from_str(line.ok()?.trim_start_matches('\u{feff}')).ok()) {
            Some(Line::SuanpaiBackup { format: FORMAT }) => {}
            Some(Line::SuanpaiBackup { .. }) => return refuse("the backup is from a newer version of Suanpai"),
            _ => return refuse("the file is not a Suanpai backup"),
        }
        let (mut writer, mut restored) = (self.write().await?, 0);
        for table in TABLES {
            let deleted = sql!(AssertSqlSafe(format!("DELETE FROM {}", table.name))).execute(&mut *writer).await?;
            if deleted.rows_affected() > 0 && !replace {
                return refuse("the database already has data; add --replace to overwrite it");
            }
        }
        for line in lines {
            let is_name = |name: &String| name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
            match serde_json::from_str(&line?) {
                Ok(Line::End { rows }) if rows == restored => return writer.commit().await.map(|()| restored),
                Ok(Line::Row(table, mut row))
                    if TABLES.iter().any(|known| known.name == table) && row.keys().all(is_name) =>
                {
                    row.retain(|_, value| !value.is_null());
                    let columns = row.keys().cloned().collect::<Vec<_>>().join(", ");
                    let slots = (1..=row.len()).map(|slot| format!("${slot}")).collect::<Vec<_>>().join(", ");
                    let insert = sql!(AssertSqlSafe(format!("INSERT INTO {table} ({columns}) VALUES ({slots})")));
                    let bound = row.into_iter().fold(insert, |insert, (_, value)| match value {
                        Value::String(text) => insert.bind(text),
                        number => insert.bind(number.as_i64()),
                    });
                    bound.execute(&mut *writer).await?;
                    restored += 1;
                }
                _ => return refuse(format!("the backup is damaged after row {restored}")),
            }
        }
        refuse(format!("the backup is cut short after row {restored}"))
    }
}
