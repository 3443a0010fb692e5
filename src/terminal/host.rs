//! The commands of the person who hosts the bot.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::screen::with_spinner;
use super::{Exit, setup};
use crate::commands::App;
use crate::config::without_password;
use crate::discord::{self, Api, BotError, registration};
use crate::store::StoreError;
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
    Backup { file: PathBuf },
    /// Load a backup into the database
    Restore {
        file: PathBuf,
        /// Overwrite the data that is there
        #[arg(long)]
        replace: bool,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// Only our own events are logged: serenity's quote interaction tokens, in warnings as well as at debug level.
pub fn start_logging(level: tracing::Level) {
    let colours = anstream::AutoStream::choice(&std::io::stderr()) != anstream::ColorChoice::Never;
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_ansi(colours).with_target(false);
    tracing_subscriber::registry().with(lines).with(Targets::new().with_target("suanpai", level)).init();
}

fn api(app: &App) -> Result<Api, Exit> {
    let advice = "there is no DISCORD_TOKEN. Run `suanpai setup` to get one, or `suanpai chat` to play here without.";
    let token = app.config.token.as_deref().ok_or_else(|| Exit::BadInput(advice.to_owned()))?;
    Api::new(token, app.config.discord_api.as_deref()).map_err(Exit::failure)
}

pub async fn run_bot(app: &Arc<App>) -> Result<(), Exit> {
    #[cfg(unix)]
    let mut terminate =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()).map_err(Exit::failure)?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close().map_err(Exit::failure)?;
    let stop = async {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
    };
    discord::run(app.clone(), api(app)?, stop).await.map_err(Exit::failure)
}

impl Chore {
    pub async fn run(self, app: &App, json: bool) -> Result<Outcome, Exit> {
        let report =
            |text: String, value: serde_json::Value| println!("{}", if json { value.to_string() } else { text });
        match self {
            Self::Setup => setup::run(app).await?,
            Self::Invite => {
                let link = api(app)?.application().await.map_err(Exit::failure)?.invite_link();
                report(link.clone(), json!({ "invite": link }));
            }
            Self::Doctor => {
                let findings = with_spinner(doctor(app)).await;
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
                let rows = with_spinner(back_up(app, &file)).await.map_err(|error| about(&file, &error))?;
                report(format!("Wrote {rows} rows to {}.", file.display()), json!({ "rows": rows }));
            }
            Self::Restore { file, replace } => {
                let restore = async { app.store().await?.restore(BufReader::new(File::open(&file)?), replace).await };
                let rows = with_spinner(restore).await.map_err(|error| about(&file, &error))?;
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
    if matches!(error, StoreError::Backup(_)) { Exit::BadInput(message) } else { Exit::Failure(message) }
}

/// The file appears only once it is whole, is readable by its owner alone, and never replaces another.
async fn back_up(app: &App, file: &Path) -> Result<u64, StoreError> {
    let mut out = BufWriter::new(setup::private_file_beside(file)?);
    let rows = app.store().await?.back_up(&mut out).await?;
    let whole = out.into_inner().map_err(std::io::IntoInnerError::into_error)?;
    whole.as_file().sync_all()?;
    whole.persist_noclobber(file).map_err(|error| error.error)?;
    Ok(rows)
}

/// A subject, and what is well with it, or what is wrong and how to mend it.
type Finding = (&'static str, Result<String, String>);

async fn doctor(app: &App) -> Vec<Finding> {
    let config = &app.config;
    let database = without_password(&config.database_url);
    let opened = async { app.store().await?.ping().await }.await;
    let mut findings = vec![
        (
            "config",
            Ok(format!(
                "{}{}",
                config.file.display(),
                if config.file.exists() { "" } else { " (not there, and not needed)" }
            )),
        ),
        ("rules", Ok(config.rules.iter().map(|rules| rules.id()).collect::<Vec<_>>().join(", "))),
        (
            "database",
            opened.map(|()| database.clone()).map_err(|error| format!("{database}: {error}. Check DATABASE_URL.")),
        ),
    ];
    let Some(token) = &config.token else {
        findings.push(("token", Err("not set. Run `suanpai setup`.".to_owned())));
        return findings;
    };
    if let Err(error) = examine_discord(app, token, &mut findings).await {
        findings.push((if matches!(error, BotError::Token) { "token" } else { "discord" }, Err(error.to_string())));
    }
    findings
}

async fn examine_discord(app: &App, token: &str, findings: &mut Vec<Finding>) -> Result<(), BotError> {
    let api = Api::new(token, app.config.discord_api.as_deref())?;
    let application = api.application().await?;
    findings.push(("token", Ok(format!("belongs to {}", application.name))));
    let intent = match application.reads_messages {
        true => "typed answers are on",
        false => {
            "typed answers are off. To have them, turn on Message Content Intent under Bot in the Developer Portal."
        }
    };
    findings.push(("intent", Ok(intent.to_owned())));
    let gateway = api.http.get_bot_gateway().await?;
    let starts = gateway.session_start_limit.remaining;
    let state = format!("{}, {} shards recommended, {starts} starts left today", gateway.url, gateway.shards);
    findings.push((
        "gateway",
        if starts > 0 { Ok(state) } else { Err(format!("{state}. Stop whatever restarts the bot, and wait a day.")) },
    ));
    let (registered, wanted) = (api.http.get_global_commands().await?, registration::commands(&app.config.rules));
    let missing = wanted.iter().filter(|command| !registered.iter().any(|own| command["name"] == own.name)).count();
    findings.push(match missing {
        0 => ("commands", Ok(format!("all {} are registered", wanted.len()))),
        _ => ("commands", Err(format!("{missing} are not registered. Run `suanpai`, which registers them."))),
    });
    Ok(())
}
