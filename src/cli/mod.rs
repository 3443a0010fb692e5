//! The `suanpai` command: what it is asked to do, and its exit status.

mod arguments;
mod backup;
mod doctor;
mod host;
mod output;
mod serve;
mod setup;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use self::arguments::{Arguments, Job, Mistake};
use self::output::{Exit, Output};
use crate::app::App;
use crate::config::Config;
use crate::ids::RequestId;
use crate::terminal::{Ansi, Screen, chat};
use crate::views::{Language, Status, errors};

/// How long the database gets for tidying up at the end. What it does not finish is left for the next time.
const TIDY_TIMEOUT: Duration = Duration::from_secs(2);

pub fn main() -> ExitCode {
    let output = Output {
        is_json: std::env::args_os().any(|word| word == "--json"),
    };
    let outcome = match arguments::parse(std::env::args_os()) {
        Ok(arguments) => run(arguments, output),
        Err(mistake) => refuse(*mistake, output),
    };
    match outcome.unwrap_or_else(|exit| output.explain(exit)) {
        Status::Answered => ExitCode::SUCCESS,
        Status::Failed => ExitCode::FAILURE,
        Status::BadInput => ExitCode::from(2),
    }
}

/// Tells of a mistake in the arguments as `chat` would, in the language that they ask for.
fn refuse(mistake: Mistake, output: Output) -> Result<Status, Exit> {
    let (error, asked) = match mistake {
        Mistake::Known { error, language } => (error, language),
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
    let configured = || Config::load(None).ok().map(|config| config.language);
    let language = asked.or_else(configured).unwrap_or_default();
    let reply = errors::error(language, &error, None, RequestId(0));
    let ansi = Ansi {
        language,
        now: 0,
        is_chat: false,
    };
    output.complain(&ansi.render(&reply), &reply.json);
    Ok(Status::BadInput)
}

fn run(arguments: Arguments, output: Output) -> Result<Status, Exit> {
    let Arguments { globals, job } = arguments;
    let config = Config::load(globals.config.as_deref())
        .map_err(|error| Exit::BadInput(error.to_string()))?;
    let language = match &globals.lang {
        None => config.language,
        Some(tag) => Language::find(tag).ok_or_else(|| {
            Exit::BadInput(format!(
                "--lang is {tag:?}, but must be one of {}",
                Language::tags()
            ))
        })?,
    };
    serve::start_logging(config.log);
    // A player's command is over in milliseconds, and starting threads would be a good part of that.
    let mut runtime = match job {
        Job::Chat | Job::Command(_) => tokio::runtime::Builder::new_current_thread(),
        Job::Serve | Job::Host(_) => tokio::runtime::Builder::new_multi_thread(),
    };
    let runtime = runtime.enable_all().build()?;
    let app = App::new(config);
    let screen = Screen {
        app: app.clone(),
        language,
        is_json: output.is_json,
        boards_of: globals.server,
        is_chat: matches!(job, Job::Chat),
    };
    let outcome = runtime.block_on(async {
        let outcome = perform(job, &screen, output).await;
        leave(&app).await;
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
async fn leave(app: &Arc<App>) {
    let Some(store) = app.opened_store() else {
        return;
    };
    let tidy_and_close = async {
        if let Err(error) = app.tidy().await {
            tracing::debug!(?error, "could not tidy");
        }
        store.close().await;
    };
    let _ = tokio::time::timeout(TIDY_TIMEOUT, tidy_and_close).await;
}
