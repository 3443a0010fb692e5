//! The commands, a file each: a request goes in, and a plain reply comes out.
//!
//! A command is declared once, as a clap struct. The terminal parses with it, and Discord's registration is derived from
//! it. Its first option is the positional one, and its descriptions are the Fluent messages `cmd-…` and `opt-…`.

mod answer;
mod app;
mod challenge;
mod compare;
mod control;
mod daily;
mod deal;
pub mod declaration;
mod duel;
mod hand;
mod help;
mod leaderboard;
mod line;
mod lookup;
mod odds;
mod play;
mod posts;
mod practice;
pub mod preview;
mod privacy;
mod request;
mod settings;
mod stats;
mod timers;
mod twenty_four;
mod workers;

pub use answer::{Verdict, is_answer, typed_answer};
pub use app::{App, Clock};
pub use line::Invocation;
pub use posts::{Courier, Undelivered};
pub use request::{Access, Origin, Probe, Request};

use crate::error::{Error, Result};
use crate::views::{self, Reply, Verb};

macro_rules! commands {
    ($($name:literal => $variant:ident($arguments:ty),)*) => {
        #[derive(Debug, clap::Subcommand)]
        pub enum Command {
            $(#[command(name = $name)] $variant($arguments),)*
        }

        impl Command {
            pub fn name(&self) -> &'static str {
                match self { $(Self::$variant(_) => $name,)* }
            }

            async fn dispatch(self, request: &Request) -> Result<Reply> {
                match self { $(Self::$variant(arguments) => Box::pin(arguments.run(request)).await,)* }
            }
        }
    };
}

commands! {
    "24" => TwentyFour(twenty_four::TwentyFour),
    "deal" => Deal(deal::Deal),
    "hand" => Hand(hand::Hand),
    "compare" => Compare(compare::Compare),
    "odds" => Odds(odds::Odds),
    "challenge" => Challenge(challenge::Challenge),
    "answer" => Answer(answer::Answer),
    "hint" => Hint(control::Hint),
    "skip" => Skip(control::Skip),
    "stop" => Stop(control::Stop),
    "daily" => Daily(daily::Daily),
    "practice" => Practice(practice::Practice),
    "duel" => Duel(duel::Duel),
    "leaderboard" => Leaderboard(leaderboard::Leaderboard),
    "stats" => Stats(stats::Stats),
    "settings" => Settings(settings::Settings),
    "privacy" => Privacy(privacy::Privacy),
    "help" => Help(help::Help),
}

/// What a front end asks for.
#[derive(Debug)]
pub enum Task {
    Command(Command),
    /// A command that is still to be parsed.
    Invocation(Invocation),
    Line(String),
    /// A game's button, or its form with the text that was typed there.
    Play {
        verb: Verb,
        game: crate::games::Id,
        round: Option<usize>,
        text: String,
    },
    /// The text of a message, to be solved or ranked.
    Guess(String),
}

impl Task {
    /// The reply, errors included; `None` if another copy of the same interaction gives it.
    pub async fn run(self, request: &Request) -> Option<Reply> {
        let (name, result) = match self {
            Self::Command(command) => (command.name().to_owned(), command.dispatch(request).await),
            Self::Invocation(invocation) => invoke(Ok(invocation), request).await,
            Self::Line(line) => invoke(line.parse(), request).await,
            Self::Guess(text) => invoke(Ok(preview::guess(&text)), request).await,
            Self::Play { verb, game, round, text } => {
                (String::new(), Box::pin(control::press(request, verb, game, round, &text)).await)
            }
        };
        match &result {
            Err(Error::Repeat) => return None,
            Err(Error::Store(error)) => tracing::error!(id = %request.id, "{error}"),
            _ => {}
        }
        Some(result.unwrap_or_else(|error| views::errors::error(request.language, &error, Some(&name), request.id)))
    }
}

async fn invoke(invocation: Result<Invocation>, request: &Request) -> (String, Result<Reply>) {
    let name = invocation.as_ref().ok().and_then(|invocation| invocation.path.first().cloned()).unwrap_or_default();
    match invocation.and_then(Invocation::parse) {
        Ok(command) => (name, command.dispatch(request).await),
        Err(error) => (name, Err(error)),
    }
}
