//! What a front end asks for, and running it.

use super::{line, menu};
use crate::app::Request;
use crate::call::{Call, Upload, Value};
use crate::commands::{Command, Declaration, duel, knockout};
use crate::config::Config;
use crate::core::history::looks_like_history;
use crate::error::{Error, Result};
use crate::games::{Attempt, MoveKind};
use crate::ids::GameId;
use crate::lookup::{self, named_game, question};
use crate::play::keypad;
use crate::play::moves::{self, TypedAnswer};
use crate::views::{Action, Reply, Tap, Verb, errors, settings};

pub enum Task {
    Command(Command),
    /// An answer from a game's form, or with no game from a prompt.
    Answer {
        game: Option<GameId>,
        round: Option<usize>,
        typed: TypedAnswer,
    },
    /// A game's button.
    Play {
        verb: Verb,
        game: GameId,
        round: Option<usize>,
    },
    Tap(Tap),
    /// What was asked is no command, or not a proper call of the one that it names.
    Mistake {
        command: Option<&'static str>,
        error: Error,
    },
}

impl From<Error> for Task {
    fn from(error: Error) -> Self {
        Self::Mistake {
            command: None,
            error,
        }
    }
}

impl From<Call> for Task {
    fn from(call: Call) -> Self {
        let command = Declaration::find(&call.command).map(|declaration| declaration.name);
        match Command::read(call) {
            Ok(command) => Self::Command(command),
            Err(error) => Self::Mistake { command, error },
        }
    }
}

impl Task {
    /// `typed` is what was written in the form, if the action opened one.
    pub fn of_action(action: Action, typed: String) -> Self {
        match action {
            Action::Answer { game, round, .. } => Self::Answer {
                game: Some(game),
                round,
                typed: TypedAnswer::read(typed),
            },
            Action::Play { verb, game, round } => Self::Play { verb, game, round },
            Action::Tap(tap) => Self::Tap(tap),
            Action::Run(call) if !typed.is_empty() => call.with("text", Value::Text(typed)).into(),
            // We wrote the call ourselves, so if it cannot be read, the command has changed since.
            Action::Run(call) | Action::Replace(call) => {
                Command::read(call).map_or(Error::OutdatedButton.into(), Self::Command)
            }
        }
    }

    /// The lookup that a message for people asks for. `file` is a text that is attached to it.
    pub fn of_message(text: &str, file: Option<Upload>, config: &Config) -> Self {
        let replay = Call::new("replay");
        if looks_like_history(text) {
            return replay.with("text", Value::text(text)).into();
        }
        if let Some(file) = file {
            return replay.with("file", Value::File(file)).into();
        }
        let dispute = || Call::new("compare").with("hands", Value::text(text)).into();
        let asked = named_game::split_off(text, config).map_or(text, |(_, rest)| rest);
        if question::is_about_hands(asked) {
            return dispute();
        }
        let names_categories =
            || question::categories(question::bare(asked), &config.rule_sets[0], config).is_some();
        match menu::read(text, lookup::rules_for_ranges(config)) {
            Ok(call) => call.into(),
            Err(_) if names_categories() => dispute(),
            Err(error) => error.into(),
        }
    }

    /// A line at a prompt, where an expression needs no `/answer` before it.
    pub fn of_chat(line: &str) -> Self {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        let may_be_command = first_word
            .starts_with(|c: char| c.is_alphabetic() || "/／".contains(c))
            || Declaration::find(first_word).is_some();
        if !line.starts_with(['/', '／']) {
            let typed = TypedAnswer::read(line.to_owned());
            let is_answer = match &typed.attempt {
                Ok(Attempt::Expression(answer)) => answer.numbers().count() > 1,
                Ok(Attempt::NoSolution) => true,
                // A mistyped answer deserves to be told its mistake.
                Err(_) => !may_be_command,
            };
            if is_answer {
                return Self::Answer {
                    game: None,
                    round: None,
                    typed,
                };
            }
        }
        line::read(line).map_or_else(Self::from, Self::from)
    }

    /// Whether the reply will be private, if that is known before it runs.
    pub fn is_private(&self) -> Option<bool> {
        match self {
            Self::Command(command) => command.is_private,
            _ => None,
        }
    }

    /// The reply, errors included; `None` if another copy of the same interaction gives it.
    pub async fn run(self, request: &Request) -> Option<Reply> {
        let command = match &self {
            Self::Command(command) => Some(command.name),
            Self::Mistake { command, .. } => *command,
            Self::Answer { .. } | Self::Play { .. } | Self::Tap(_) => None,
        };
        let outcome = match self {
            Self::Command(command) => command.run(request).await,
            Self::Answer { game, round, typed } => {
                Box::pin(answer(request, game, round, typed)).await
            }
            Self::Play { verb, game, round } => Box::pin(play(request, verb, game, round)).await,
            Self::Tap(tap) => Box::pin(keypad::tap(request, tap)).await,
            Self::Mistake { error, .. } => Err(error),
        };
        let mut reply = match outcome {
            Ok(reply) => reply,
            Err(Error::Repeat) => return None,
            Err(error) => {
                if let Error::Store(reason) = &error {
                    tracing::error!(id = %request.id, "{reason}");
                }
                errors::error(request.language, &error, command, request.id)
            }
        };
        if !reply.is_private && reply.follow_up.is_none() {
            reply = keep_to_chosen_channels(request, reply).await;
        }
        if let Some(name) = &request.name {
            reply.names.insert(request.player, name.clone());
        }
        request
            .app
            .name_players(request.boards_venue(), &mut reply)
            .await;
        Some(reply)
    }
}

/// Makes a reply private outside the channels that its server has chosen.
async fn keep_to_chosen_channels(request: &Request, reply: Reply) -> Reply {
    let chosen = request.settings_if_stored().await;
    match request.require_chosen_channel(&chosen) {
        Ok(()) => reply,
        Err(_) => settings::outside_channels(request.language, reply, &chosen.channels),
    }
}

async fn answer(
    request: &Request,
    game: Option<GameId>,
    round: Option<usize>,
    typed: TypedAnswer,
) -> Result<Reply> {
    let Some(game) = game else {
        return moves::answer_current(request, typed).await;
    };
    let stored = moves::game_of_puzzle(request, game, round).await?;
    let round = round.or_else(|| typed.round_fitting(&stored.game, request.now()));
    moves::answer(request, stored, round, typed).await
}

async fn play(request: &Request, verb: Verb, game: GameId, round: Option<usize>) -> Result<Reply> {
    let kind = match verb {
        Verb::Accept => return duel::accept(request, game).await,
        Verb::Decline => return duel::decline(request, game).await,
        Verb::Rematch => return duel::rematch(request, game).await,
        Verb::Join => return knockout::join(request, game).await,
        Verb::Withdraw => return knockout::withdraw(request, game).await,
        Verb::Matches => return knockout::show_matches(request, game, round).await,
        Verb::Choose => return moves::choose(request, game, round).await,
        Verb::NoSolution => {
            let stored = moves::game_of_puzzle(request, game, round).await?;
            return moves::answer(request, stored, round, TypedAnswer::no_solution()).await;
        }
        Verb::Hint => MoveKind::Hint,
        Verb::Skip => MoveKind::Skip(moves::authority(request, false).await?),
        Verb::ConfirmSkip => MoveKind::Skip(moves::authority(request, true).await?),
        Verb::Stop => MoveKind::Stop(moves::authority(request, false).await?),
        Verb::ConfirmStop => MoveKind::Stop(moves::authority(request, true).await?),
    };
    let stored = moves::game_of_puzzle(request, game, round).await?;
    moves::make(request, stored, round, kind).await
}
