//! The commands of the person who hosts the bot.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::doctor::{self, Finding};
use super::serve::api;
use super::{Exit, setup};
use crate::app::App;
use crate::store::StoreError;
use crate::terminal::with_spinner;
use crate::views::Outcome;

#[derive(clap::Subcommand)]
pub enum Chore {
    /// Create the bot on Discord and save its token
    Setup,
    /// Print the link that adds the bot to a server
    Invite,
    /// Check the token, the gateway, the commands, the database and the rule files
    Doctor,
    /// Write the whole database to a new file, even while the bot runs
    Backup {
        /// The file to create
        file: PathBuf,
    },
    /// Load a backup into the database
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
        /// Overwrite the data that is there
        #[arg(long)]
        replace: bool,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

impl Chore {
    pub async fn run(self, app: &App, json: bool) -> Result<Outcome, Exit> {
        let report = |text: String, value: serde_json::Value| {
            println!("{}", if json { value.to_string() } else { text })
        };
        match self {
            Self::Setup => setup::run(app).await?,
            Self::Invite => {
                let link = api(app)?
                    .application()
                    .await
                    .map_err(Exit::failure)?
                    .invite_link();
                report(link.clone(), json!({ "invite": link }));
            }
            Self::Doctor => {
                let findings = with_spinner(doctor::examine(app)).await;
                let line = |(subject, finding): &Finding| match finding {
                    Ok(text) => format!("ok    {subject}: {text}"),
                    Err(text) => format!("FAIL  {subject}: {text}"),
                };
                let entry = |(subject, finding @ (Ok(text) | Err(text))): &Finding| json!({ "subject": subject, "ok": finding.is_ok(), "message": text });
                report(
                    findings.iter().map(line).collect::<Vec<_>>().join("\n"),
                    json!({ "checks": findings.iter().map(entry).collect::<Vec<_>>() }),
                );
                return Ok(if findings.iter().all(|finding| finding.1.is_ok()) {
                    Outcome::Answered
                } else {
                    Outcome::Failed
                });
            }
            Self::Backup { file } => {
                let rows = with_spinner(back_up(app, &file))
                    .await
                    .map_err(|error| about(&file, &error))?;
                report(
                    format!("Wrote {rows} rows to {}.", file.display()),
                    json!({ "rows": rows }),
                );
            }
            Self::Restore { file, replace } => {
                let restore = async {
                    app.store()
                        .await?
                        .restore(BufReader::new(File::open(&file)?), replace)
                        .await
                };
                let rows = with_spinner(restore)
                    .await
                    .map_err(|error| about(&file, &error))?;
                report(format!("Restored {rows} rows."), json!({ "rows": rows }));
            }
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut super::cli(), "suanpai", &mut std::io::stdout())
            }
        }
        Ok(Outcome::Answered)
    }
}

fn about(file: &Path, error: &StoreError) -> Exit {
    let message = format!("{}: {error}", file.display());
    if matches!(error, StoreError::Backup(_)) {
        Exit::BadInput(message)
    } else {
        Exit::Failure(message)
    }
}

/// The file appears only once it is whole, is readable by its owner alone, and never replaces another.
async fn back_up(app: &App, file: &Path) -> Result<u64, StoreError> {
    let mut out = BufWriter::new(setup::private_file_beside(file)?);
    let rows = app.store().await?.back_up(&mut out).await?;
    let whole = out
        .into_inner()
        .map_err(std::io::IntoInnerError::into_error)?;
    whole.as_file().sync_all()?;
    whole.persist_noclobber(file).map_err(|error| error.error)?;
    Ok(rows)
}
