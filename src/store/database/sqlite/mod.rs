//! SQLite, through rusqlite.
//!
//! Reads by key run in place, as in WAL mode they never wait for a lock. Writes go to one thread.

mod migrate;
mod writer;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::{Null, ValueRef};
use rusqlite::{CachedStatement, Connection, ErrorCode, OpenFlags};
use tokio::sync::Semaphore;

use self::writer::{Upkeep, Writer};
use super::{BUSY_TIMEOUT, Cell, Opening, Row, Statement, Transaction};
use crate::store::{Result, Saved, StoreError};

const SCANS_AT_ONCE: usize = 4;
const CACHED_STATEMENTS: usize = 96;
/// The log alone grows to 4 MB before it is folded into the database.
const LEAST_FREE_BYTES: u64 = 4 << 20;

pub struct Sqlite {
    readers: Arc<Readers>,
    scanners: Semaphore,
    writer: Writer,
}

struct Readers {
    path: PathBuf,
    /// There are never more than threads that read at once.
    idle: Mutex<Vec<Connection>>,
}

impl Sqlite {
    pub fn open(path: &Path, opening: Opening) -> Result<Self> {
        if opening != Opening::Existing {
            create(path)?;
        } else if !path.try_exists()? {
            return Err(StoreError::Missing);
        }
        let mut connection = connect(path)?;
        match opening {
            Opening::Existing if !migrate::has_schema(&connection)? => {
                return Err(StoreError::Missing);
            }
            Opening::Alone => keep_others_out(&connection)?,
            _ => {}
        }
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY",
        )?;
        migrate::run(&mut connection)?;
        connection.execute_batch("PRAGMA journal_mode = WAL")?;
        // From its first read in this mode, the connection holds the lock that tells a restore that it is there.
        migrate::has_schema(&connection)?;
        Ok(Self {
            readers: Arc::new(Readers {
                path: path.to_owned(),
                idle: Mutex::default(),
            }),
            scanners: Semaphore::new(SCANS_AT_ONCE),
            writer: Writer::start(connection)?,
        })
    }

    /// The last connection to close folds the log back into the database's file.
    pub async fn close(&self) {
        self.readers.idle().clear();
        self.writer.stop().await;
    }

    pub async fn read(
        &self,
        queries: &[Statement],
        take: impl FnMut(usize, Row<'_>) -> Result<()>,
    ) -> Result<()> {
        // Nothing else here would give other tasks their turn.
        tokio::task::coop::consume_budget().await;
        self.readers.read(queries, take)
    }

    /// Reads off the async threads.
    pub async fn scan<T: Send + 'static>(
        &self,
        query: Statement,
        convert: fn(Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let _turn = self.scanners.acquire().await;
        let readers = self.readers.clone();
        let scan = move || {
            let mut rows = Vec::new();
            readers.read(&[query], |_, row| convert(row).map(|row| rows.push(row)))?;
            Ok(rows)
        };
        let scanned = tokio::task::spawn_blocking(scan).await;
        scanned.unwrap_or(Err(StoreError::Closed))
    }

    pub async fn commit(&self, transaction: Transaction) -> Result<Saved> {
        self.writer.commit(transaction).await
    }

    /// Empties the log, which holds earlier copies of pages. It fails while another process is in a long read.
    pub async fn truncate_log(&self) -> Result<()> {
        self.writer.upkeep(Upkeep::TruncateLog).await
    }

    /// Writes the database anew. Even with `secure_delete`, a page that was once rearranged can hold stray copies of rows.
    pub async fn rebuild(&self) -> Result<()> {
        self.writer.upkeep(Upkeep::Rebuild).await
    }

    /// A small write can still succeed on a full disk, by reusing the log's space.
    pub fn check_room(&self) -> Result<()> {
        if fs4::available_space(&self.readers.path)? < LEAST_FREE_BYTES {
            return Err(StoreError::DiskFull);
        }
        Ok(())
    }
}

impl Readers {
    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(
        &self,
        queries: &[Statement],
        take: impl FnMut(usize, Row<'_>) -> Result<()>,
    ) -> Result<()> {
        let reader = self.idle().pop();
        let mut reader = reader.map_or_else(|| connect(&self.path), Ok)?;
        if queries.len() == 1 {
            read(&reader, queries, take)?;
        } else {
            read(&*reader.transaction()?, queries, take)?;
        }
        self.idle().push(reader);
        Ok(())
    }
}

/// Makes the file, for its owner alone. SQLite gives the log the same permissions.
fn create(path: &Path) -> Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // Otherwise SQLite plans a statement anew whenever its values change, which takes longer than running it.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    Ok(connection)
}

/// In WAL mode every open connection holds a shared lock on the file, even while it is idle.
fn keep_others_out(connection: &Connection) -> Result<()> {
    connection.busy_timeout(Duration::ZERO)?;
    match connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
            Err(StoreError::InUse)
        }
        locked => Ok(locked?),
    }
}

fn read(
    connection: &Connection,
    queries: &[Statement],
    mut take: impl FnMut(usize, Row<'_>) -> Result<()>,
) -> Result<()> {
    for (index, query) in queries.iter().enumerate() {
        let mut prepared = bound(connection, query)?;
        let mut rows = prepared.raw_query();
        // The names are sure only once there is a row, as a new schema makes SQLite prepare the statement again.
        let mut names: Option<Vec<String>> = None;
        while let Some(row) = rows.next()? {
            let names = names.get_or_insert_with(|| column_names(row.as_ref()));
            take(index, cells(row, names)?)?;
        }
    }
    Ok(())
}

fn column_names(statement: &rusqlite::Statement<'_>) -> Vec<String> {
    let names = statement.column_names();
    names.into_iter().map(str::to_owned).collect()
}

fn cells<'a>(row: &'a rusqlite::Row<'_>, names: &'a [String]) -> Result<Row<'a>> {
    let mut cells = Row::with_capacity(names.len());
    for (column, name) in names.iter().enumerate() {
        let cell = match row.get_ref(column)? {
            ValueRef::Null => Cell::Null,
            ValueRef::Integer(number) => Cell::Integer(number),
            ValueRef::Real(number) => number.to_string().into(),
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
                Cell::Text(String::from_utf8_lossy(bytes))
            }
        };
        cells.push((name, cell));
    }
    Ok(cells)
}

fn bound<'a>(
    connection: &'a Connection,
    statement: &Statement,
) -> rusqlite::Result<CachedStatement<'a>> {
    let mut prepared = connection.prepare_cached(&statement.text)?;
    // To SQLite `$2` is only a name, and slots are numbered as their names first appear.
    for slot in 1..=prepared.parameter_count() {
        let name = prepared.parameter_name(slot);
        let number = name.and_then(|name| name[1..].parse::<usize>().ok());
        let value = number.and_then(|number| statement.values.get(number - 1));
        match value.ok_or(rusqlite::Error::InvalidQuery)? {
            Cell::Null => prepared.raw_bind_parameter(slot, Null)?,
            Cell::Integer(number) => prepared.raw_bind_parameter(slot, number)?,
            Cell::Text(text) => prepared.raw_bind_parameter(slot, &**text)?,
        }
    }
    Ok(prepared)
}
