//! Reading the commands' declarations.

use std::sync::LazyLock;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Subcommand};

use crate::commands::{Command, TERMINAL_ONLY};
use crate::error::Error;
use crate::views::{Language, say};

/// A parent that has every command under it.
pub static ROOT: LazyLock<clap::Command> = LazyLock::new(|| {
    Command::augment_subcommands(clap::Command::new("suanpai").disable_help_subcommand(true))
});

/// The id of a command's description. `path` is `24`, or `settings-language`.
pub fn command_message(path: &str) -> String {
    format!("cmd-{path}")
}

/// The id of an option's description: the command's own, or else the one that commands share.
pub fn option_message(path: &str, option: &Arg) -> String {
    let own = format!("opt-{path}-{}", option.get_id());
    if Language::default().has(&own) {
        own
    } else {
        format!("opt-{}", option.get_id())
    }
}

/// The options that Discord offers.
pub fn listed_options(command: &clap::Command) -> impl Iterator<Item = &Arg> {
    command
        .get_arguments()
        .filter(|option| !option.is_hide_set() && option.get_help_heading() != Some(TERMINAL_ONLY))
}

/// Gives a command's `--help` its words.
pub fn described(command: clap::Command, path: &str, language: Language) -> clap::Command {
    command
        .about(say!(language, &command_message(path)))
        .mut_args(|option| match option.is_hide_set() {
            true => option,
            false => {
                let help = say!(language, &option_message(path, &option));
                option.help(help)
            }
        })
        .mut_subcommands(|inner| {
            let path = format!("{path}-{}", inner.get_name());
            described(inner, &path, language)
        })
}

impl From<clap::Error> for Error {
    fn from(error: clap::Error) -> Self {
        let fact = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
        // clap writes an option as `--rules <RULES>` or `<CARDS>...`.
        let option = fact(ContextKind::InvalidArg)
            .split(' ')
            .next()
            .unwrap_or_default()
            .trim_matches(['-', '<', '>', '[', ']', '.', ','])
            .to_lowercase();
        let (value, choices) = (
            fact(ContextKind::InvalidValue),
            fact(ContextKind::ValidValue),
        );
        match error.kind() {
            ErrorKind::InvalidSubcommand => {
                Self::UnknownCommand(fact(ContextKind::InvalidSubcommand))
            }
            ErrorKind::UnknownArgument => Self::UnknownOption(fact(ContextKind::InvalidArg)),
            ErrorKind::MissingRequiredArgument => Self::MissingOption(option),
            ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
                Self::MissingOption("subcommand".to_owned())
            }
            ErrorKind::InvalidValue if value.is_empty() && !option.is_empty() => {
                Self::MissingOption(option)
            }
            _ => Self::BadValue {
                option,
                value,
                choices,
            },
        }
    }
}
