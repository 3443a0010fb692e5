//! `suanpai backup` and `suanpai restore`.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Write};
use std::path::Path;

use serde_json::json;

use super::output::{Exit, Output};
use super::{serve, setup};
use crate::store::{DatabaseUrl, Opening, Store, StoreError};
use crate::terminal::with_spinner;

pub async fn back_up(database: &DatabaseUrl, file: &Path, output: Output) -> Result<(), Exit> {
    let failed = |error| {
        exit(
            &format!("cannot back up {database} to {}", file.display()),
            error,
        )
    };
    let rows = with_spinner(write_backup(database, file))
        .await
        .map_err(failed)?;
    let text = format!("Wrote {rows} rows of {database} to {}.", file.display());
    Ok(output.report(
        &text,
        &json!({ "rows": rows, "database": database.to_string() }),
    )?)
}

pub async fn restore(
    database: &DatabaseUrl,
    file: &Path,
    replace: bool,
    output: Output,
) -> Result<(), Exit> {
    let load = async {
        let backup = BufReader::new(File::open(file)?);
        let store = Store::open(database, Opening::Alone).await?;
        let restored = store.restore(backup, replace).await;
        store.close().await;
        restored
    };
    let failed = |error| {
        exit(
            &format!("cannot restore {} to {database}", file.display()),
            error,
        )
    };
    let rows = with_spinner(load).await.map_err(failed)?;
    let text = format!("Restored {rows} rows to {database}.");
    Ok(output.report(
        &text,
        &json!({ "rows": rows, "database": database.to_string() }),
    )?)
}

fn exit(what: &str, error: StoreError) -> Exit {
    match error {
        StoreError::Missing | StoreError::Empty => {
            Exit::BadInput(format!("{what}: {error}. Check DATABASE_URL."))
        }
        StoreError::Refused(_) => Exit::BadInput(format!("{what}: {error}.")),
        _ => Exit::Failure(format!("{what}: {error}.")),
    }
}

/// The file appears only once it is whole, is readable by its owner alone, and never replaces another.
async fn write_backup(database: &DatabaseUrl, path: &Path) -> Result<u64, StoreError> {
    let interrupted = serve::stop_signal()?;
    require_free(path)?;
    let store = Store::open(database, Opening::Existing).await?;
    let file = setup::private_file(path)?;
    let mut out = BufWriter::new(file.as_file().try_clone()?);
    // Reading SQLite holds up its thread, so the copying has a task of its own while this one listens for signals.
    let copying = tokio::spawn(async move {
        let rows = store.back_up(&mut out).await;
        store.close().await;
        out.flush()?;
        rows
    });
    let rows = tokio::select! {
        copied = copying => copied.map_err(io::Error::other)??,
        () = interrupted => return Err(io::Error::other("it was interrupted").into()),
    };
    require_free(path)?;
    file.commit()?;
    Ok(rows)
}

fn require_free(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(_) => Err(io::Error::other("that file is already there")),
        Err(_) => Ok(()),
    }
}
