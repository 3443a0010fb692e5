use super::Invocation;
use super::declaration::ROOT;
use crate::app::Request;
use crate::commands::Command;
use crate::commands::shared::moves;
use crate::error::Error;
use crate::games::{Attempt, Id};
use crate::views::{Reply, Verb, errors};

/// What a front end asks for.
#[derive(Debug)]
pub enum Task {
    Command(Command),
    /// A game's button, or its form with the text that was typed there.
    Play {
        verb: Verb,
        game: Id,
        round: Option<usize>,
        text: String,
    },
    /// What was asked is no command, or not a proper call of the one that it names.
    Mistake {
        command: Option<String>,
        error: Error,
    },
}

impl From<Invocation> for Task {
    fn from(invocation: Invocation) -> Self {
        let command = invocation.path.first().cloned();
        invocation
            .parse()
            .map_or_else(|error| Self::Mistake { command, error }, Self::Command)
    }
}

impl Task {
    pub fn of_line(line: &str) -> Self {
        line.parse::<Invocation>().map_or_else(
            |error| Self::Mistake {
                command: None,
                error,
            },
            Self::from,
        )
    }

    /// A line at a prompt, where an expression needs no `/answer` before it.
    pub fn of_chat(line: &str) -> Self {
        let may_be_command = |word: &str| {
            word.starts_with(|c: char| c.is_alphabetic() || "/／".contains(c))
                || ROOT.find_subcommand(word).is_some()
        };
        let is_answer = match moves::read_attempt(line) {
            Ok(Attempt::Expression(answer)) => answer.numbers().count() > 1,
            Ok(Attempt::NoSolution) => true,
            // A mistyped answer deserves to be told its mistake.
            Err(_) => line
                .split_whitespace()
                .next()
                .is_some_and(|word| !may_be_command(word)),
        };
        if is_answer {
            Self::of_line(&format!("answer {line}"))
        } else {
            Self::of_line(line)
        }
    }

    /// Whether the reply will be private, if that is known before it runs.
    pub fn is_private(&self) -> Option<bool> {
        if let Self::Command(command) = self {
            command.is_private()
        } else {
            None
        }
    }

    /// The reply, errors included; `None` if another copy of the same interaction gives it.
    pub async fn run(self, request: &Request) -> Option<Reply> {
        let (command, result) = match self {
            Self::Command(command) => (Some(command.name().to_owned()), command.run(request).await),
            Self::Play {
                verb,
                game,
                round,
                text,
            } => (
                None,
                Box::pin(moves::press(request, verb, game, round, &text)).await,
            ),
            Self::Mistake { command, error } => (command, Err(error)),
        };
        match &result {
            Err(Error::Repeat) => return None,
            Err(Error::Store(error)) => tracing::error!(id = %request.id, "{error}"),
            _ => {}
        }
        Some(result.unwrap_or_else(|error| {
            errors::error(request.language, &error, command.as_deref(), request.id)
        }))
    }
}
