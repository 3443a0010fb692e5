//! Loading a backup, whole or not at all. Every value is checked against its column on the way.

use std::collections::{BTreeSet, VecDeque};
use std::io::{BufRead, Lines};

use serde_json::Value;
use tokio::sync::oneshot;

use super::backup::{FORMAT, Fields, Line};
use super::database::Cell;
use super::tables::{FIRST_ROUNDED, Kind, TABLES, Table};
use super::{Result, Saved, Statement, Store, StoreError, sql, upgrade};

/// Why a backup is not restored.
#[derive(Debug)]
pub enum BadBackup {
    DatabaseHasData,
    NotABackup,
    Newer,
    Empty,
    /// Its ids have passed through floats.
    Rounded,
    SharedKey,
    CutShort {
        rows: u64,
    },
    Damaged {
        line: u64,
        detail: String,
    },
}

impl From<BadBackup> for StoreError {
    fn from(refused: BadBackup) -> Self {
        Self::Refused(refused)
    }
}

impl Store {
    /// Returns the number of rows. A database that has data is refused unless `replace` is set.
    pub async fn restore(
        &self,
        backup: impl BufRead + Send + 'static,
        replace: bool,
    ) -> Result<u64> {
        let (report, rows) = oneshot::channel();
        let mut reader = Reader::open(backup, report)?;
        if replace {
            let clear = |table: &Table| sql!(format!("DELETE FROM {}", table.name));
            reader.ready.extend(TABLES.iter().map(clear));
        } else {
            reader.ready.push_back(require_empty());
        }
        match self.database.commit_all(Box::new(reader)).await {
            Ok(Saved::Done) => rows.await.map_err(|_| StoreError::Closed),
            Ok(_) => Err(BadBackup::DatabaseHasData.into()),
            Err(error) if error.is_duplicate() => Err(BadBackup::SharedKey.into()),
            Err(error) => Err(error),
        }
    }
}

fn require_empty() -> Statement {
    let is_empty = |table: &Table| format!("NOT EXISTS (SELECT 1 FROM {})", table.name);
    let conditions: Vec<String> = TABLES.iter().map(is_empty).collect();
    let text = format!(
        "UPDATE bookkeeping SET value = value WHERE name = 'probes' AND {}",
        conditions.join(" AND ")
    );
    sql!(text).must_touch(Saved::Conflict)
}

/// Turns a backup's lines into statements, a few at a time.
struct Reader<R> {
    lines: Lines<R>,
    line_number: u64,
    format: u32,
    rows: u64,
    ready: VecDeque<Statement>,
    rounding: Rounding,
    /// Where the number of rows goes. `None` once the backup's end has been read.
    report: Option<oneshot::Sender<u64>>,
}

impl<R: BufRead> Reader<R> {
    fn open(backup: R, report: oneshot::Sender<u64>) -> Result<Self> {
        let mut reader = Self {
            lines: backup.lines(),
            line_number: 0,
            format: FORMAT,
            rows: 0,
            ready: VecDeque::new(),
            rounding: Rounding::default(),
            report: Some(report),
        };
        match reader.next_line() {
            Ok(Some(Line::SuanpaiBackup {
                format: format @ 1..=FORMAT,
            })) => reader.format = format,
            Ok(Some(Line::SuanpaiBackup { .. })) => {
                return Err(BadBackup::Newer.into());
            }
            _ => return Err(BadBackup::NotABackup.into()),
        }
        Ok(reader)
    }

    fn next_line(&mut self) -> Result<Option<Line>> {
        while let Some(line) = self.lines.next() {
            self.line_number += 1;
            let line = line?;
            let text = line.trim_start_matches('\u{feff}').trim();
            if !text.is_empty() {
                let parsed = serde_json::from_str(text);
                return parsed.map(Some).map_err(|_| self.fault("it is not a row"));
            }
        }
        Ok(None)
    }

    fn fault(&self, what: &str) -> StoreError {
        let line = self.line_number;
        let detail = what.to_owned();
        BadBackup::Damaged { line, detail }.into()
    }

    /// Reads one more line into `ready`.
    fn advance(&mut self) -> Result<()> {
        match self.next_line()? {
            Some(Line::Row(table, fields)) => {
                self.rows += 1;
                self.read_row(&table, fields)
            }
            Some(Line::End { rows }) if rows == self.rows => self.finish(),
            Some(Line::End { rows }) => Err(self.fault(&format!(
                "it should have {rows} rows, but has {}",
                self.rows
            ))),
            Some(Line::SuanpaiBackup { .. }) => Err(self.fault("another backup begins there")),
            None => Err(BadBackup::CutShort { rows: self.rows }.into()),
        }
    }

    fn finish(&mut self) -> Result<()> {
        if self.next_line()?.is_some() {
            return Err(self.fault("it goes on after its end"));
        }
        if self.rows == 0 {
            return Err(BadBackup::Empty.into());
        }
        if self.rounding.is_evident() {
            return Err(BadBackup::Rounded.into());
        }
        // These are left over where the backup has a game as set aside.
        for table in ["parts", "locks"] {
            let text = format!(
                "DELETE FROM {table} WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = game)"
            );
            self.ready.push_back(sql!(text));
        }
        if self.format < 3 {
            self.ready.push_back(sql!(
                "UPDATE parts SET team =
                (SELECT team FROM names WHERE names.player = parts.player AND names.server = parts.server)"
            ));
        }
        if let Some(report) = self.report.take() {
            let _ = report.send(self.rows);
        }
        Ok(())
    }

    fn read_row(&mut self, name: &str, mut fields: Fields) -> Result<()> {
        if self.format == 1 {
            match name {
                "games" => return self.read_old_game(&fields),
                // Converting the games makes their locks anew.
                "locks" => return Ok(()),
                // Format 1 has servers marked as removed that were in use. The next start marks the rest anew.
                "servers" => drop(fields.remove("removed")),
                "solves" => drop(fields.insert("difficulty".to_owned(), "unknown".into())),
                _ => {}
            }
        }
        let table = TABLES.iter().find(|table| table.name == name);
        let table = table.ok_or_else(|| self.fault("there is no such table"))?;
        let mut columns = Vec::new();
        let mut values = Vec::new();
        for &(column, kind) in table.columns {
            let value = fields.remove(column).unwrap_or_default();
            if value.is_null() && table.optional.contains(&column) {
                continue;
            }
            let cell = self.cell(kind, value);
            values.push(cell.map_err(|wanted| {
                self.fault(&format!("`{column}` of `{name}` must be {wanted}"))
            })?);
            columns.push(column);
        }
        if !fields.is_empty() {
            return Err(self.fault(&format!("it has a column that `{name}` lacks")));
        }
        let slots: Vec<_> = (1..=values.len()).map(|slot| format!("${slot}")).collect();
        let text = format!(
            "INSERT INTO {name} ({}) VALUES ({})",
            columns.join(", "),
            slots.join(", ")
        );
        self.ready.push_back(Statement::new(text, values));
        Ok(())
    }

    fn read_old_game(&mut self, fields: &Fields) -> Result<()> {
        let state = fields.get("state").and_then(Value::as_str);
        let version = fields.get("version").and_then(Value::as_i64);
        let converted = state
            .zip(version)
            .and_then(|(state, version)| upgrade::convert(state, version).ok());
        let statements = converted.ok_or_else(|| self.fault("its game cannot be read"))?;
        self.ready.extend(statements);
        Ok(())
    }

    /// The error says what the value must be.
    fn cell(&mut self, kind: Kind, value: Value) -> Result<Cell<'static>, &'static str> {
        let number = match &value {
            Value::String(digits) => digits.parse::<i64>().ok(),
            other => other.as_i64(),
        };
        let is_exact =
            value.is_string() || number.is_some_and(|n| n.unsigned_abs() < FIRST_ROUNDED);
        match (kind, value) {
            (Kind::Id, Value::Number(_)) if self.format == 1 => {
                let id = number.ok_or("a whole number")?;
                self.rounding.note(id);
                Ok(id.into())
            }
            (Kind::Id, Value::String(_)) => number.map(Cell::from).ok_or("an id"),
            (Kind::Id, _) => Err("an id in a string"),
            (Kind::Number, _) => {
                let number = number.filter(|_| is_exact || self.format == 1);
                number.map(Cell::from).ok_or("a whole number")
            }
            (Kind::Text, Value::String(text)) => Ok(text.into()),
            (Kind::Text, _) => Err("text"),
            (Kind::Json(reads), Value::String(text)) if reads(&text) => Ok(text.into()),
            (Kind::Json(_), _) => Err("a value that Suanpai can read"),
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Statement>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && self.report.is_some() {
            if let Err(error) = self.advance() {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

/// Whether the ids of a backup in format 1 have passed through floats. About one true id in a hundred looks as if it had.
#[derive(Default)]
struct Rounding {
    has_exact_id: bool,
    suspects: BTreeSet<i64>,
}

impl Rounding {
    const ENOUGH_SUSPECTS: usize = 2;

    fn note(&mut self, id: i64) {
        if id.unsigned_abs() < FIRST_ROUNDED || self.has_exact_id {
            return;
        }
        // A float prints as its shortest digits, followed by zeros.
        if (id as f64).to_string() != id.to_string() {
            self.has_exact_id = true;
        } else if self.suspects.len() < Self::ENOUGH_SUSPECTS {
            self.suspects.insert(id);
        }
    }

    fn is_evident(&self) -> bool {
        !self.has_exact_id && self.suspects.len() >= Self::ENOUGH_SUSPECTS
    }
}
