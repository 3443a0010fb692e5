//! What the processes that share a database tell each other, and the care of the database itself.

use super::{Result, Saved, Statement, Store, sql};
use crate::ids::Millis;

/// Work that only one process does at a time.
#[derive(Clone, Copy)]
pub enum Lease {
    /// Connecting shards, which Discord allows one every five seconds for the whole bot.
    Identifying,
    Pruning,
}

/// Asks for the next [`Store::scrub`] to clear the files of what has been deleted.
pub(super) fn note_deletion() -> Statement {
    sql!("UPDATE bookkeeping SET value = value + 1 WHERE name = 'deletions'")
}

impl Store {
    /// Takes a lease for some time, unless it is held, and says whether it did.
    pub async fn take_lease(&self, lease: Lease, now: Millis, time: Millis) -> Result<bool> {
        let name = match lease {
            Lease::Identifying => "identifying",
            Lease::Pruning => "pruned",
        };
        if self.booked(name).await? > now {
            return Ok(false);
        }
        let text = "UPDATE bookkeeping SET value = $3 WHERE name = $1 AND value <= $2";
        let take = sql!(text, name, now, now + time).must_touch(Saved::Conflict);
        Ok(self.database.commit(vec![take]).await? == Saved::Done)
    }

    /// Fails unless the database can be written to.
    pub async fn check_health(&self) -> Result<()> {
        if let Some(sqlite) = self.database.as_sqlite() {
            sqlite.check_room()?;
        }
        let probe = "UPDATE bookkeeping SET value = value + 1 WHERE name = 'probes'";
        self.write(sql!(probe)).await
    }

    /// Clears SQLite's files of the last stray bytes of deleted players and servers, if there have been any.
    pub async fn scrub(&self) -> Result<()> {
        let deletions = self.booked("deletions").await?;
        let Some(sqlite) = self.database.as_sqlite().filter(|_| deletions > 0) else {
            return Ok(());
        };
        sqlite.rebuild().await?;
        let text = "UPDATE bookkeeping SET value = 0 WHERE name = 'deletions' AND value = $1";
        self.write(sql!(text, deletions)).await
    }

    async fn booked(&self, name: &'static str) -> Result<i64> {
        let query = sql!("SELECT value FROM bookkeeping WHERE name = $1", name);
        Ok(self.database.value(query).await?.unwrap_or(0))
    }
}
