//! The `suanpai` command: what it is asked to do, and its exit status.

mod arguments;
mod backup;
mod described;
mod doctor;
mod host;
mod log;
mod output;
mod serve;
mod setup;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use self::arguments::{Arguments, Globals, Job, Mistake};
use self::output::{Exit, Output};
use crate::app::{App, steady_clock, wall_clock};
use crate::config::{Config, environment, language_of};
use crate::ids::{RequestId, ServerId};
use crate::terminal::{Ansi, Screen, chat};
use crate::views::{Language, Status, errors};

/// How long the database gets for tidying up at the end. What it does not finish is left for the next time.
const TIDY_TIMEOUT: Duration = Duration::from_secs(2);

pub fn main() -> ExitCode {
    let mut output = Output {
        is_json: std::env::args_os().any(|word| word == "--json"),
        language: Language::default(),
    };
    let outcome = match arguments::parse(std::env::args_os()) {
        Ok(Arguments { globals, job }) => configure(&globals).and_then(|config| {
            output.language = config.language;
            run(config, globals.server, job, output)
        }),
        Err((mistake, language)) => refuse(*mistake, Output { language, ..output }),
    };
    match outcome.unwrap_or_else(|exit| output.explain(exit)) {
        Status::Answered => ExitCode::SUCCESS,
        Status::Failed => ExitCode::FAILURE,
        Status::BadInput => ExitCode::from(2),
    }
}

/// Tells of a mistake in the arguments as `chat` would, in the language that they ask for.
fn refuse(mistake: Mistake, output: Output) -> Result<Status, Exit> {
    let error = match mistake {
        Mistake::Known(error) => error,
        Mistake::Usage(usage) if output.is_json && usage.use_stderr() => {
            return Err(Exit::BadInput(usage.to_string().trim().to_owned()));
        }
        Mistake::Usage(usage) => {
            usage.print()?;
            return Ok(if usage.use_stderr() {
                Status::BadInput
            } else {
                Status::Answered
            });
        }
    };
    let language = output.language;
    let reply = errors::error(language, &error, None, RequestId(0));
    let ansi = Ansi {
        language,
        now: 0,
        is_chat: false,
    };
    output.complain(&ansi.render(&reply), &reply.json);
    Ok(Status::BadInput)
}

/// The settings, with `--lang` over theirs.
fn configure(globals: &Globals) -> Result<Config, Exit> {
    let asked = globals.lang.as_ref().map(|tag| {
        Language::find(tag).ok_or_else(|| {
            let tags = Language::tags();
            Exit::BadInput(format!("--lang is {tag:?}, but must be one of {tags}"))
        })
    });
    let asked = asked.transpose()?;
    let mut config = Config::load(globals.config.as_deref()).map_err(|error| {
        let language = asked.unwrap_or_else(|| language_of(&environment().unwrap_or_default()));
        Exit::BadInput(error.text(language).to_string())
    })?;
    config.language = asked.unwrap_or(config.language);
    Ok(config)
}

fn run(config: Config, server: Option<ServerId>, job: Job, output: Output) -> Result<Status, Exit> {
    log::start_logging(config.log);
    // A player's command is over in milliseconds, and starting threads would be a good part of that.
    let mut runtime = match job {
        Job::Chat | Job::Command(_) => tokio::runtime::Builder::new_current_thread(),
        Job::Serve | Job::Host(_) => tokio::runtime::Builder::new_multi_thread(),
    };
    let runtime = runtime.enable_all().build()?;
    let clock = match job {
        Job::Serve => steady_clock(),
        Job::Chat | Job::Command(_) | Job::Host(_) => wall_clock(),
    };
    let app = App::new(config, clock);
    let screen = Screen {
        app: app.clone(),
        language: output.language,
        is_json: output.is_json,
        boards_of: server,
        is_chat: matches!(job, Job::Chat),
    };
    // Looking at a server's data, or copying it, must not prune it by this machine's clock.
    let tidies = server.is_none() && !matches!(job, Job::Host(_));
    let outcome = runtime.block_on(async {
        let outcome = perform(job, &screen, output).await;
        leave(&app, tidies).await;
        outcome
    });
    // A prompt or a long computation may still hold a thread.
    runtime.shutdown_background();
    outcome
}

async fn perform(job: Job, screen: &Screen, output: Output) -> Result<Status, Exit> {
    match job {
        Job::Serve => serve::run(&screen.app).await?,
        Job::Chat => chat::run(screen).await?,
        Job::Host(command) => return command.run(&screen.app, output).await,
        Job::Command(task) => return Ok(screen.perform(task).await?),
    }
    Ok(Status::Answered)
}

/// Where no bot runs, nothing else would clear away the terminal's old games, or the last traces of deleted data.
async fn leave(app: &Arc<App>, tidies: bool) {
    let Some(store) = app.opened_store() else {
        return;
    };
    let tidy_and_close = async {
        if tidies && let Err(error) = app.tidy().await {
            tracing::debug!(?error, "could not tidy");
        }
        store.close().await;
    };
    let _ = tokio::time::timeout(TIDY_TIMEOUT, tidy_and_close).await;
}
