//! SQLite. sqlx only migrates it, since it hands every statement to another thread, which costs more than running it.
//!
//! Reads by key run in place, as in WAL mode they never wait for a lock. Writes go to one thread, which commits all that
//! are waiting together, so that answers in many games share one sync to disk.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::config::DbConfig;
use rusqlite::types::ValueRef;
use rusqlite::{CachedStatement, Connection, OpenFlags, TransactionBehavior};
use serde_json::Value;
use sqlx::SqlitePool;
use sqlx::sqlite::SqliteConnectOptions;
use tokio::sync::{Semaphore, mpsc, oneshot};

use super::{MIGRATIONS, PATIENCE, Row, Statement, Transaction};
use crate::store::{Result, Saved, StoreError};

/// The most transactions that share a commit, which bounds how long the first of them waits.
const GROUP: usize = 256;
const SCANS_AT_ONCE: usize = 4;
const CACHED_STATEMENTS: usize = 64;

pub struct Sqlite {
    readers: Arc<Readers>,
    scanners: Semaphore,
    /// `None` tells the writer to stop.
    writer: mpsc::UnboundedSender<Option<Job>>,
}

struct Readers {
    path: PathBuf,
    /// There are never more than threads that read at once.
    idle: Mutex<Vec<Connection>>,
}

type Job = (Transaction, oneshot::Sender<Result<Saved>>);

impl Sqlite {
    pub async fn open(url: &str) -> Result<Self> {
        let options = url.parse::<SqliteConnectOptions>()?.create_if_missing(true);
        let path = options.get_filename().to_owned();
        path.parent().map(std::fs::create_dir_all).transpose()?;
        let migrating = SqlitePool::connect_with(options).await?;
        let migrated = MIGRATIONS.run(&migrating).await;
        migrating.close().await;
        migrated?;

        let mut connection = connect(&path)?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY",
        )?;
        let (writer, mut queue) = mpsc::unbounded_channel();
        std::thread::Builder::new()
            .name("sqlite-writer".to_owned())
            .spawn(move || {
                let mut waiting = Vec::new();
                while queue.blocking_recv_many(&mut waiting, GROUP) > 0 {
                    let must_stop = waiting.iter().any(Option::is_none);
                    commit_together(&mut connection, waiting.drain(..).flatten().collect());
                    if must_stop {
                        break;
                    }
                }
                // The queue's end is what `close` waits for.
                drop((connection, queue));
            })?;
        let readers = Arc::new(Readers {
            path,
            idle: Mutex::default(),
        });
        Ok(Self {
            readers,
            scanners: Semaphore::new(SCANS_AT_ONCE),
            writer,
        })
    }

    /// The last connection to close folds the log back into the database's file.
    pub async fn close(&self) {
        self.readers.idle().clear();
        let _ = self.writer.send(None);
        self.writer.closed().await;
    }

    pub async fn read(
        &self,
        queries: &[Statement],
        take: impl FnMut(usize, Row) -> Result<()>,
    ) -> Result<()> {
        // Nothing else here would give other tasks their turn.
        tokio::task::coop::consume_budget().await;
        self.readers.read(queries, take)
    }

    /// Reads off the async threads.
    pub async fn scan(&self, query: Statement) -> Result<Vec<Row>> {
        let (_turn, readers) = (self.scanners.acquire().await, self.readers.clone());
        let scan = move || {
            let mut rows = Vec::new();
            readers.read(&[query], |_, row| {
                rows.push(row);
                Ok(())
            })?;
            Ok(rows)
        };
        tokio::task::spawn_blocking(scan)
            .await
            .map_err(|_| StoreError::Closed)?
    }

    pub async fn commit(&self, transaction: Transaction) -> Result<Saved> {
        let (tell, outcome) = oneshot::channel();
        self.writer
            .send(Some((transaction, tell)))
            .map_err(|_| StoreError::Closed)?;
        outcome.await.map_err(|_| StoreError::Closed)?
    }
}

impl Readers {
    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(
        &self,
        queries: &[Statement],
        take: impl FnMut(usize, Row) -> Result<()>,
    ) -> Result<()> {
        let reader = self.idle().pop();
        let mut reader = reader.map_or_else(|| connect(&self.path), Ok)?;
        match queries {
            [_] => read(&reader, queries, take)?,
            _ => read(&*reader.transaction()?, queries, take)?,
        }
        self.idle().push(reader);
        Ok(())
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
    connection.busy_timeout(PATIENCE)?;
    // Else SQLite plans a statement anew whenever its values change, which takes longer than running it.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    Ok(connection)
}

fn read(
    connection: &Connection,
    queries: &[Statement],
    mut take: impl FnMut(usize, Row) -> Result<()>,
) -> Result<()> {
    for (index, query) in queries.iter().enumerate() {
        let mut prepared = bound(connection, query)?;
        let mut rows = prepared.raw_query();
        while let Some(row) = rows.next()? {
            let cell = |(column, name): (usize, &str)| -> rusqlite::Result<_> {
                let value = match row.get_ref(column)? {
                    ValueRef::Null => Value::Null,
                    ValueRef::Integer(number) => number.into(),
                    _ => row.get::<_, String>(column)?.into(),
                };
                Ok((name.to_owned(), value))
            };
            take(
                index,
                row.as_ref()
                    .column_names()
                    .enumerate()
                    .map(cell)
                    .collect::<Result<_, _>>()?,
            )?;
        }
    }
    Ok(())
}

/// Nobody hears an outcome before the commit is on disk, and if that fails, everybody hears so.
fn commit_together(connection: &mut Connection, jobs: Vec<Job>) {
    let (transactions, waiting): (Vec<_>, Vec<_>) =
        jobs.into_iter().filter(|job| !job.1.is_closed()).unzip();
    let commit = || -> Result<Vec<Result<Saved>>> {
        let group = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let outcomes = match <[_; 1]>::try_from(transactions) {
            // A savepoint keeps a copy of each page that changes, which for a restore would be the whole database.
            Ok([alone]) => vec![run(&group, alone)],
            Err(several) => several
                .into_iter()
                .map(|one| run_undoably(&group, one))
                .collect::<Result<_>>()?,
        };
        if outcomes
            .iter()
            .any(|outcome| matches!(outcome, Ok(Saved::Done)))
        {
            group.commit()?;
        }
        Ok(outcomes)
    };
    match commit().map_err(Arc::new) {
        Ok(outcomes) => waiting
            .into_iter()
            .zip(outcomes)
            .for_each(|(tell, outcome)| _ = tell.send(outcome)),
        Err(error) => waiting
            .into_iter()
            .for_each(|tell| _ = tell.send(Err(StoreError::Group(error.clone())))),
    }
}

/// Runs one transaction of a group, and undoes it alone unless it is done. The outer error is the whole group's.
fn run_undoably(group: &Connection, transaction: Transaction) -> Result<Result<Saved>> {
    let step = |text| group.prepare_cached(text)?.raw_execute();
    step("SAVEPOINT one")?;
    let outcome = run(group, transaction);
    match outcome {
        Ok(Saved::Done) => {}
        // A full disk or an I/O error makes SQLite undo the whole group by itself.
        Err(error) if group.is_autocommit() => return Err(error),
        _ => _ = step("ROLLBACK TO one")?,
    }
    step("RELEASE one")?;
    Ok(outcome)
}

fn run(connection: &Connection, transaction: Transaction) -> Result<Saved> {
    for statement in transaction {
        let statement = statement?;
        if let (0, Some(outcome)) = (
            bound(connection, &statement)?.raw_execute()?,
            statement.if_untouched,
        ) {
            return Ok(outcome);
        }
    }
    Ok(Saved::Done)
}

fn bound<'a>(
    connection: &'a Connection,
    statement: &Statement,
) -> rusqlite::Result<CachedStatement<'a>> {
    let mut prepared = connection.prepare_cached(&statement.text)?;
    // To SQLite `$2` is only a name, and slots are numbered as their names first appear.
    for slot in 1..=prepared.parameter_count() {
        let number = prepared
            .parameter_name(slot)
            .and_then(|name| name[1..].parse::<usize>().ok());
        match number
            .and_then(|number| statement.values.get(number - 1))
            .ok_or(rusqlite::Error::InvalidQuery)?
        {
            Value::String(text) => prepared.raw_bind_parameter(slot, text)?,
            number => prepared.raw_bind_parameter(slot, number.as_i64())?,
        }
    }
    Ok(prepared)
}
