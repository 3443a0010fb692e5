//! The shell's arguments. clap only sorts a player's command into its options; the declaration then reads their values.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::host::HostCommand;
use crate::call::{Call, Value};
use crate::commands::{Declaration, description};
use crate::error::Error;
use crate::ids::ServerId;
use crate::input::Task;
use crate::options::{Content, Kind, OnlyFor, OptionSpec};
use crate::views::{Language, say};

const ABOUT: &str =
    "A Discord bot for the 24 game and for card hands. With no command, it runs the bot";

pub struct Arguments {
    pub globals: Globals,
    pub job: Job,
}

#[derive(Args)]
pub struct Globals {
    /// Print one JSON object for each command
    #[arg(long, global = true, help_heading = "Global options")]
    json: bool,
    /// The language of replies, such as en, zh-CN or zh-TW
    #[arg(long, global = true, help_heading = "Global options")]
    pub lang: Option<String>,
    /// Read this config file
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        help_heading = "Global options"
    )]
    pub config: Option<PathBuf>,
    /// Read this server's boards
    #[arg(
        long,
        global = true,
        value_name = "ID",
        help_heading = "Global options"
    )]
    #[arg(value_parser = |id: &str| id.parse().map(ServerId))]
    pub server: Option<ServerId>,
}

pub enum Job {
    Serve,
    Chat,
    Command(Task),
    Host(HostCommand),
}

pub enum Mistake {
    /// One that players make, and that has words in each language.
    Known {
        error: Error,
        language: Option<Language>,
    },
    /// One that clap explains, or a request for help or the version.
    Usage(clap::Error),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It takes any values, and has no words, which would cost every command the time to load them.
    Parsing,
    /// It is for `--help` and completions.
    Describing,
}

pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Arguments, Box<Mistake>> {
    let words = global_flags_first(words);
    let read = interface(Purpose::Parsing)
        .try_get_matches_from(&words)
        .and_then(|matches| {
            Ok(Arguments {
                globals: Globals::from_arg_matches(&matches)?,
                job: job(&matches)?,
            })
        });
    read.map_err(|usage| Box::new(mistake(usage, &words)))
}

fn mistake(usage: clap::Error, words: &[OsString]) -> Mistake {
    let culprit = |kind| usage.get(kind).map(ToString::to_string).unwrap_or_default();
    let error = match usage.kind() {
        ErrorKind::InvalidSubcommand => {
            Error::UnknownCommand(culprit(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => Error::UnknownOption(culprit(ContextKind::InvalidArg)),
        ErrorKind::DisplayHelp => {
            let described = interface(Purpose::Describing).try_get_matches_from(words);
            return Mistake::Usage(described.err().unwrap_or(usage));
        }
        _ => return Mistake::Usage(usage),
    };
    let words: Vec<_> = words
        .iter()
        .filter_map(|word| word.to_str())
        .flat_map(|word| word.split('='))
        .collect();
    let tag = words.iter().skip_while(|&&word| word != "--lang").nth(1);
    let language = tag.and_then(|tag| Language::find(tag));
    Mistake::Known { error, language }
}

/// `answer` takes a leading minus, and so would take any flag after it for part of the expression.
fn global_flags_first(mut words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut first = Vec::from_iter(words.next());
    let mut rest = Vec::new();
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

pub fn interface(purpose: Purpose) -> Command {
    let chat = Command::new("chat").about("Play at a prompt, with no token");
    let commands = Declaration::grouped().map(|group| group_interface(group, purpose));
    let root = Globals::augment_args(Command::new("suanpai"))
        .subcommand(chat)
        .subcommands(commands);
    HostCommand::augment_subcommands(root)
        .about(ABOUT)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_subcommand(true)
        .args_override_self(true)
}

fn group_interface(group: &[Declaration], purpose: Purpose) -> Command {
    let Some(name) = group[0].group() else {
        return command_interface(&group[0], purpose);
    };
    let subcommands = group
        .iter()
        .map(|declaration| command_interface(declaration, purpose));
    described(Command::new(name), name, purpose).subcommands(subcommands)
}

fn described(command: Command, name: &str, purpose: Purpose) -> Command {
    match purpose {
        Purpose::Parsing => command,
        Purpose::Describing => command.about(description(Language::default(), name).unquoted()),
    }
}

fn command_interface(declaration: &Declaration, purpose: Purpose) -> Command {
    let mut command = described(
        Command::new(declaration.last_word()),
        declaration.name,
        purpose,
    );
    let first = declaration.first_option();
    for spec in declaration.options() {
        let mut argument = argument(&spec, first == Some(spec.name), purpose);
        if spec.only_for == Some(OnlyFor::Buttons) {
            argument = argument.hide(true);
        } else if purpose == Purpose::Describing {
            let help = say!(Language::default(), &declaration.option_message(spec.name));
            argument = argument.help(help.unquoted()).required(spec.is_required);
            if let Kind::Choice(choices) = spec.kind {
                argument = argument
                    .value_parser(PossibleValuesParser::new(choices))
                    .ignore_case(true);
            }
        }
        command = command.arg(argument);
    }
    command
}

fn argument(spec: &OptionSpec, is_first: bool, purpose: Purpose) -> Arg {
    let named = if is_first {
        Arg::new(spec.name)
    } else {
        Arg::new(spec.name).long(spec.name)
    };
    if spec.kind == Kind::Flag {
        return named.action(ArgAction::SetTrue);
    }
    let takes_many_words = match spec.kind {
        Kind::Text(Content::Cards) => true,
        Kind::Text(_) => is_first,
        _ => false,
    };
    // A flag with no value gets through, to be refused in the player's language.
    let fewest = usize::from(is_first || purpose == Purpose::Describing);
    let most = if takes_many_words { usize::MAX } else { 1 };
    named
        .value_name(spec.name.to_uppercase())
        .num_args(fewest..=most)
        .action(if takes_many_words {
            ArgAction::Append
        } else {
            ArgAction::Set
        })
        .allow_hyphen_values(spec.kind == Kind::Text(Content::Expression))
}

fn job(matches: &ArgMatches) -> Result<Job, clap::Error> {
    Ok(match matches.subcommand() {
        None => Job::Serve,
        Some(("chat", _)) => Job::Chat,
        Some((name, _)) if HostCommand::has_subcommand(name) => {
            Job::Host(HostCommand::from_arg_matches(matches)?)
        }
        Some((name, options)) => Job::Command(match options.subcommand() {
            Some((subcommand, options)) => task(format!("{name} {subcommand}"), options),
            None => task(name.to_owned(), options),
        }),
    })
}

fn task(name: String, given: &ArgMatches) -> Task {
    let declared = Declaration::find(&name).map(Declaration::options);
    let mut call = Call::new(name);
    for spec in declared.unwrap_or_default() {
        if spec.kind == Kind::Flag {
            call = call.with(spec.name, Value::Flag(given.get_flag(spec.name)));
        } else if let Some(words) = given.get_many::<String>(spec.name) {
            let words: Vec<&str> = words.map(String::as_str).collect();
            if words.is_empty() {
                return Error::MissingOption(spec.name.to_owned()).into();
            }
            call = call.with(spec.name, Value::Text(words.join(" ")));
        }
    }
    call.into()
}
