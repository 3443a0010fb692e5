//! Backups, in one format for both databases: JSON Lines, with a header, a line for each row, and a closing count.

use std::io::{BufRead, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::tables::TABLES;
use super::{Result, Statement, Store, StoreError, sql};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    SuanpaiBackup { format: u32 },
    Row(String, Map<String, Value>),
    End { rows: u64 },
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
        emit(Line::SuanpaiBackup { format: FORMAT })?;
        let queries: Vec<_> = TABLES
            .iter()
            .map(|table| sql!(format!("SELECT * FROM {}", table.name)))
            .collect();
        let mut rows = 0;
        let copied = self.database.read(&queries, |table, row| {
            rows += 1;
            emit(Line::Row(
                TABLES[table].name.to_owned(),
                row.into_iter().collect(),
            ))
        });
        copied.await?;
        emit(Line::End { rows })?;
        Ok(rows)
    }

    /// Loads a backup whole or not at all. A database that has data is refused unless `replace` is set.
    pub async fn restore(
        &self,
        backup: impl BufRead + Send + 'static,
        replace: bool,
    ) -> Result<u64> {
        let mut lines = backup
            .lines()
            .filter(|line| !matches!(line, Ok(line) if line.trim().is_empty()));
        match lines
            .next()
            .and_then(|line| serde_json::from_str(line.ok()?.trim_start_matches('\u{feff}')).ok())
        {
            Some(Line::SuanpaiBackup { format: FORMAT }) => {}
            Some(Line::SuanpaiBackup { .. }) => {
                return refuse("the backup is from a newer version of Suanpai");
            }
            _ => return refuse("the file is not a Suanpai backup"),
        }
        if !replace && self.count_rows().await? > 0 {
            return refuse("the database already has data; add --replace to overwrite it");
        }
        let clearing = TABLES
            .iter()
            .filter(move |_| replace)
            .map(|table| Ok(sql!(format!("DELETE FROM {}", table.name))));
        let filling = (0..).map_while(move |restored| {
            match lines.next().map(|line| line.map(|line| parse(&line))) {
                Some(Ok(Some(Line::End { rows }))) if rows == restored => None,
                Some(Ok(Some(Line::Row(table, row)))) => Some(Ok(insert(&table, row))),
                Some(Ok(_)) => Some(refuse(format!(
                    "the backup is damaged after row {restored}"
                ))),
                Some(Err(error)) => Some(Err(error.into())),
                None => Some(refuse(format!(
                    "the backup is cut short after row {restored}"
                ))),
            }
        });
        self.database
            .commit_all(Box::new(clearing.chain(filling)))
            .await?;
        self.count_rows().await
    }

    async fn count_rows(&self) -> Result<u64> {
        let counts: Vec<_> = TABLES
            .iter()
            .map(|table| format!("(SELECT COUNT(*) FROM {})", table.name))
            .collect();
        Ok(self
            .database
            .value(sql!(format!("SELECT {}", counts.join(" + "))))
            .await?
            .unwrap_or(0))
    }
}

/// The names of a row's table and columns go into SQL, so they are checked.
fn parse(line: &str) -> Option<Line> {
    let is_name = |name: &String| name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    serde_json::from_str(line).ok().filter(|line| match line {
        Line::Row(table, row) => {
            TABLES.iter().any(|known| known.name == table) && row.keys().all(is_name)
        }
        _ => true,
    })
}

fn insert(table: &str, row: Map<String, Value>) -> Statement {
    let (columns, values): (Vec<_>, Vec<_>) = row
        .into_iter()
        .filter(|(_, value)| !value.is_null())
        .unzip();
    let slots: Vec<_> = (1..=values.len()).map(|slot| format!("${slot}")).collect();
    Statement::new(
        format!(
            "INSERT INTO {table} ({}) VALUES ({})",
            columns.join(", "),
            slots.join(", ")
        ),
        values,
    )
}
