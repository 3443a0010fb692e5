//! Backups, in one format for both databases: JSON Lines, with a header, a line for each row, and a closing count.

use std::io::Write;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::database::Row;
use super::tables::{Kind, TABLES, Table};
use super::{Result, Store, StoreError, sql};

/// Format 1 had ids as numbers, and games in their first format. Until format 3, parts had no team.
pub(super) const FORMAT: u32 = 3;

pub(super) type Fields = Map<String, Value>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line {
    SuanpaiBackup { format: u32 },
    Row(String, Fields),
    End { rows: u64 },
}

impl Store {
    /// Writes one consistent picture of the database, while others go on using it. Returns the number of rows.
    pub async fn back_up(&self, out: &mut impl Write) -> Result<u64> {
        write_line(out, &Line::SuanpaiBackup { format: FORMAT })?;
        let everything = |table: &Table| sql!(format!("SELECT * FROM {}", table.name));
        let queries: Vec<_> = TABLES.iter().map(everything).collect();
        let mut rows = 0;
        let copy = |index: usize, row: Row<'_>| {
            rows += 1;
            write_line(out, &line_of(&TABLES[index], row))
        };
        self.database.read(&queries, copy).await?;
        if rows == 0 {
            return Err(StoreError::Empty);
        }
        write_line(out, &Line::End { rows })?;
        Ok(rows)
    }
}

/// A row that cannot be read is written as one that was set aside, or it would make the whole backup unusable.
fn line_of(table: &Table, row: Row<'_>) -> Line {
    let fields = table.to_json(row);
    let is_unreadable = |(column, value): (&String, &Value)| match (table.kind(column), value) {
        (Some(Kind::Json(reads)), Value::String(text)) => !reads(text),
        _ => false,
    };
    if !fields.iter().any(is_unreadable) {
        return Line::Row(table.name.to_owned(), fields);
    }
    let mut aside = Fields::new();
    aside.insert("origin".to_owned(), table.name.into());
    aside.insert("server".to_owned(), fields["server"].clone());
    aside.insert(
        "contents".to_owned(),
        Value::Object(fields).to_string().into(),
    );
    Line::Row("unreadable".to_owned(), aside)
}

fn write_line(out: &mut impl Write, line: &Line) -> Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    Ok(out.write_all(b"\n")?)
}
