//! The `suanpai` command: its arguments, its exit status, and the host's own commands.

mod chores;
mod doctor;
mod serve;
mod setup;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::app::App;
use crate::commands::Command;
use crate::commands::input::Task;
use crate::commands::input::declaration::{ROOT, described};
use crate::config::Config;
use crate::error::Error;
use crate::games::Id;
use crate::terminal::{Screen, chat, styled};
use crate::views::{Language, Outcome, errors};

/// A Discord bot for the 24 game and for card hands. With no command, it runs the bot.
#[derive(Parser)]
#[command(version, disable_help_subcommand = true, args_override_self = true)]
struct Cli {
    /// Print one JSON object for each command
    #[arg(long, global = true, help_heading = "Global options")]
    json: bool,
    /// The language of replies, such as en, zh-CN or zh-TW
    #[arg(long, global = true, help_heading = "Global options")]
    lang: Option<String>,
    /// Read this config file
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        help_heading = "Global options"
    )]
    config: Option<PathBuf>,
    /// Read this server's boards
    #[arg(
        long,
        global = true,
        value_name = "ID",
        help_heading = "Global options"
    )]
    server: Option<Id>,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Play at a prompt, with no token
    Chat,
    #[command(flatten)]
    Command(Command),
    #[command(flatten)]
    Host(chores::Chore),
}

/// Why the program ends with something other than 0.
enum Exit {
    BadInput(String),
    Failure(String),
}

impl Exit {
    fn failure(error: impl ToString) -> Self {
        Self::Failure(error.to_string())
    }
}

fn cli() -> clap::Command {
    Cli::command().mut_subcommands(|command| match ROOT.find_subcommand(command.get_name()) {
        Some(declared) => described(command, declared.get_name(), Language::default()),
        None => command,
    })
}

pub fn main() -> ExitCode {
    let json = std::env::args_os().any(|word| word == "--json");
    let (code, kind, message) = match run(json) {
        Ok(Outcome::Answered) => return ExitCode::SUCCESS,
        Ok(Outcome::BadInput) => return ExitCode::from(2),
        Ok(Outcome::Failed) => return ExitCode::FAILURE,
        Err(Exit::BadInput(message)) => (2, "configuration", message),
        Err(Exit::Failure(message)) => (1, "failure", message),
    };
    if json {
        println!(
            "{}",
            serde_json::json!({ "error": { "kind": kind, "message": message } })
        );
    } else {
        eprintln!("suanpai: {message}");
    }
    ExitCode::from(code)
}

/// Tells of a mistake in the arguments as `chat` would, in the language that they ask for.
fn refuse_usage(error: clap::Error, json: bool) -> Outcome {
    let words: Vec<String> = std::env::args_os()
        .flat_map(|word| {
            word.to_string_lossy()
                .split('=')
                .map(str::to_owned)
                .collect::<Vec<_>>()
        })
        .collect();
    let asked = words
        .windows(2)
        .find(|pair| pair[0] == "--lang")
        .and_then(|pair| Language::find(&pair[1]));
    let language = asked
        .or_else(|| Config::load(None).ok().map(|config| config.language))
        .unwrap_or_default();
    let command = words
        .iter()
        .find(|word| ROOT.find_subcommand(word).is_some());
    let reply = errors::error(
        language,
        &Error::from(error),
        command.map(String::as_str),
        Id::NONE,
    );
    if json {
        println!("{}", reply.json)
    } else {
        anstream::eprintln!("{}", styled(&reply.text, language, 0))
    }
    Outcome::BadInput
}

/// `answer` takes a leading minus, and so would take any flag after it for part of the expression.
fn global_flags_first(mut words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let (mut first, mut rest): (Vec<_>, _) = (words.next().into_iter().collect(), Vec::new());
    while let Some(word) = words.next() {
        match word.to_string_lossy().split_inclusive('=').next() {
            Some("--lang" | "--config" | "--server") => {
                first.extend([word].into_iter().chain(words.next()))
            }
            Some("--json" | "--lang=" | "--config=" | "--server=") => first.push(word),
            _ => rest.push(word),
        }
    }
    [first, rest].concat()
}

fn run(json: bool) -> Result<Outcome, Exit> {
    let cli = match Cli::try_parse_from(global_flags_first(std::env::args_os())) {
        Ok(cli) => cli,
        // The descriptions are put in only when there is help to show.
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
            ) =>
        {
            Cli::from_arg_matches(&cli().get_matches()).unwrap_or_else(|error| error.exit())
        }
        Err(error) if error.use_stderr() => return Ok(refuse_usage(error, json)),
        Err(error) => error.exit(),
    };
    let config =
        Config::load(cli.config.as_deref()).map_err(|error| Exit::BadInput(error.to_string()))?;
    let unknown = |tag: &String| {
        Exit::BadInput(format!(
            "--lang is {tag:?}, but must be one of {}",
            Language::tags()
        ))
    };
    let language = cli.lang.as_ref().map_or(Ok(config.language), |tag| {
        Language::find(tag).ok_or_else(|| unknown(tag))
    })?;
    serve::start_logging(config.log);
    let mut runtime = if cli.action.is_none() {
        tokio::runtime::Builder::new_multi_thread()
    } else {
        tokio::runtime::Builder::new_current_thread()
    };
    let runtime = runtime.enable_all().build().map_err(Exit::failure)?;
    let app = App::new(config);
    let screen = Screen {
        app: app.clone(),
        language,
        json,
        boards_of: cli.server,
        is_chat: matches!(cli.action, Some(Action::Chat)),
    };
    let plays = matches!(cli.action, Some(Action::Chat | Action::Command(_)));
    let outcome = runtime.block_on(async {
        let outcome = match cli.action {
            None => serve::run(&app).await.map(|()| Outcome::Answered),
            Some(Action::Chat) => chat::run(&screen)
                .await
                .map(|()| Outcome::Answered)
                .map_err(Exit::failure),
            Some(Action::Host(chore)) => chore.run(&app, json).await,
            Some(Action::Command(command)) => screen
                .perform(Task::Command(command))
                .await
                .map_err(Exit::failure),
        };
        if let Some(store) = app.opened_store() {
            let leave = async {
                // Where no bot runs, nothing else would clear away the terminal's old games.
                if plays && let Err(error) = store.tidy(app.now()).await {
                    tracing::debug!("could not tidy: {error}");
                }
                store.close().await;
            };
            let _ = tokio::time::timeout(Duration::from_secs(1), leave).await;
        }
        outcome
    });
    // A prompt or a long computation may still hold a thread.
    runtime.shutdown_background();
    outcome
}
