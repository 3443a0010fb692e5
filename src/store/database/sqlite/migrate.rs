//! Applying migrations to SQLite. They are noted in the same table that sqlx keeps in PostgreSQL.

use rusqlite::{Connection, TransactionBehavior};

use crate::store::database::migrations::MIGRATIONS;
use crate::store::{Result, StoreError};

const LEDGER: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
)";

pub fn has_schema(connection: &Connection) -> Result<bool> {
    let ledger = "SELECT name FROM sqlite_schema WHERE name = '_sqlx_migrations'";
    Ok(connection.prepare(ledger)?.exists([])?)
}

pub fn run(connection: &mut Connection) -> Result<()> {
    let newest = MIGRATIONS.iter().map(|migration| migration.version).max();
    let applied = latest_applied(connection)?;
    if applied > newest {
        return Err(StoreError::Newer);
    }
    if applied == newest {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    transaction.execute_batch(LEDGER)?;
    // Another process may have migrated it while this one waited for the lock.
    let applied = latest_applied(&transaction)?;
    for migration in MIGRATIONS.iter() {
        if Some(migration.version) > applied {
            transaction.execute_batch(migration.sql.as_str())?;
            transaction.execute(
                "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 VALUES (?1, ?2, TRUE, ?3, 0)",
                (migration.version, &*migration.description, &*migration.checksum),
            )?;
        }
    }
    Ok(transaction.commit()?)
}

fn latest_applied(connection: &Connection) -> Result<Option<i64>> {
    if !has_schema(connection)? {
        return Ok(None);
    }
    let latest = "SELECT MAX(version) FROM _sqlx_migrations";
    Ok(connection.query_row(latest, [], |row| row.get(0))?)
}
