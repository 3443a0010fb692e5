//! The one thread that writes. It commits all the transactions that are waiting together, so they share one sync to disk.

use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::mpsc;

use super::bound;
use crate::store::database::waiter::{Waiter, ask, tell};
use crate::store::database::{BUSY_TIMEOUT, Transaction};
use crate::store::{Result, Saved, StoreError};

/// The most transactions that share a commit, which bounds how long the first of them waits.
const GROUP: usize = 256;
/// Past this many waiting, callers wait their turn to join the queue.
const QUEUE: usize = 4 * GROUP;
/// Long enough for this process's own reads to finish. A backup takes longer, and every write would wait for it.
const READERS_TIMEOUT: Duration = Duration::from_millis(200);

pub struct Writer(mpsc::Sender<Job>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Upkeep {
    TruncateLog,
    /// It truncates the log too.
    Rebuild,
}

enum Job {
    Commit(Transaction, Waiter<Saved>),
    Upkeep(Upkeep, Waiter<()>),
    Stop,
}

impl Writer {
    pub fn start(connection: Connection) -> Result<Self> {
        let (sender, mut queue) = mpsc::channel(QUEUE);
        let thread = std::thread::Builder::new().name("sqlite-writer".to_owned());
        // The connection is closed before the queue is, whose end is what `stop` waits for.
        thread.spawn(move || serve(connection, &mut queue))?;
        Ok(Self(sender))
    }

    pub async fn commit(&self, transaction: Transaction) -> Result<Saved> {
        ask(&self.0, |waiter| Job::Commit(transaction, waiter)).await
    }

    pub async fn upkeep(&self, upkeep: Upkeep) -> Result<()> {
        ask(&self.0, |waiter| Job::Upkeep(upkeep, waiter)).await
    }

    pub async fn stop(&self) {
        let _ = self.0.send(Job::Stop).await;
        self.0.closed().await;
    }
}

fn serve(mut connection: Connection, queue: &mut mpsc::Receiver<Job>) {
    let mut jobs = Vec::new();
    let mut must_stop = false;
    while !must_stop && queue.blocking_recv_many(&mut jobs, GROUP) > 0 {
        let mut transactions = Vec::new();
        let mut committers = Vec::new();
        let mut upkeep = None;
        let mut upkeepers = Vec::new();
        for job in jobs.drain(..) {
            match job {
                // Its caller has given up, and has told the player that nothing was saved.
                Job::Commit(_, waiter) if waiter.is_closed() => {}
                Job::Commit(transaction, waiter) => {
                    transactions.push(transaction);
                    committers.push(waiter);
                }
                Job::Upkeep(wanted, waiter) => {
                    upkeep = upkeep.max(Some(wanted));
                    upkeepers.push(waiter);
                }
                Job::Stop => must_stop = true,
            }
        }
        if !transactions.is_empty() {
            tell(committers, commit_together(&mut connection, transactions));
        }
        if let Some(upkeep) = upkeep {
            let done = keep_up(&connection, upkeep);
            tell(upkeepers, done.map(|()| std::iter::repeat_with(|| Ok(()))));
        }
    }
}

fn commit_together(
    connection: &mut Connection,
    transactions: Vec<Transaction>,
) -> Result<Vec<Result<Saved>>> {
    let group = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // A savepoint keeps a copy of each page that changes, which for a restore would be the whole database.
    let is_alone = transactions.len() == 1;
    let mut outcomes = Vec::new();
    for transaction in transactions {
        outcomes.push(if is_alone {
            run(&group, transaction)
        } else {
            run_in_savepoint(&group, transaction)?
        });
    }
    if outcomes
        .iter()
        .any(|outcome| matches!(outcome, Ok(Saved::Done)))
    {
        group.commit()?;
    }
    Ok(outcomes)
}

/// Runs one transaction of a group, and undoes it alone unless it is done. The outer error is the whole group's.
fn run_in_savepoint(group: &Connection, transaction: Transaction) -> Result<Result<Saved>> {
    let execute = |text| group.prepare_cached(text)?.raw_execute();
    execute("SAVEPOINT one")?;
    let outcome = run(group, transaction);
    match outcome {
        Ok(Saved::Done) => {}
        // A full disk or an I/O error makes SQLite undo the whole group by itself.
        Err(error) if group.is_autocommit() => return Err(error),
        _ => {
            execute("ROLLBACK TO one")?;
        }
    }
    execute("RELEASE one")?;
    Ok(outcome)
}

fn run(connection: &Connection, transaction: Transaction) -> Result<Saved> {
    for statement in transaction {
        let statement = statement?;
        let touched = bound(connection, &statement)?.raw_execute()?;
        if let Some(outcome) = statement.veto(touched as u64) {
            return Ok(outcome);
        }
    }
    Ok(Saved::Done)
}

fn keep_up(connection: &Connection, upkeep: Upkeep) -> Result<()> {
    if upkeep == Upkeep::Rebuild {
        // The copy that this makes is as large as the database, so it must not be in memory.
        let rebuilt = connection.execute_batch("PRAGMA temp_store = FILE; VACUUM");
        connection.execute_batch("PRAGMA temp_store = MEMORY")?;
        rebuilt?;
    }
    connection.busy_timeout(READERS_TIMEOUT)?;
    let was_blocked = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    connection.busy_timeout(BUSY_TIMEOUT)?;
    if was_blocked? {
        return Err(StoreError::InUse);
    }
    Ok(())
}
