//! Why a command did nothing. Errors carry the facts; `views::errors` alone puts them into words.

use std::sync::Arc;

use crate::core::cards::CardsError;
use crate::core::hands::{HandError, Rules};
use crate::core::odds::OddsError;
use crate::core::twenty_four::{DealError, NumbersError, PuzzleError};
use crate::games::{Id, Rejection};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A variant with a `String` beside a parser's error has the text that the error points into.
#[derive(Debug)]
pub enum Error {
    // What was typed.
    UnknownCommand(String),
    UnknownOption(String),
    MissingOption(String),
    BadValue {
        option: String,
        value: String,
        choices: String,
    },
    OutOfRange {
        option: &'static str,
        least: i64,
        most: i64,
    },
    Numbers(String, NumbersError),
    Puzzle(PuzzleError),
    Cards(String, CardsError),
    Hands(Arc<Rules>, HandError),
    Odds(Arc<Rules>, String, OddsError),
    TooFewHands,
    SuitsWanted,
    GameNeedsRules {
        game: String,
        rules: Arc<Rules>,
    },
    UnknownZone(String),
    /// What is wrong with it, in the words that a host would get.
    RuleFile(String),
    // Games.
    Deal(DealError),
    WildNeedsOneAnswer,
    Rejected(Rejection),
    NoGame,
    GameRunning,
    Locked,
    NoOpponent,
    DailyUnsolved,
    // Where, and who.
    ServerOnly,
    DiscordOnly,
    ChannelNotAllowed(Vec<Id>),
    ManagersOnly,
    /// The Fluent ids of the permissions that the bot lacks.
    BotLacks(Vec<&'static str>),
    CannotPost(Id),
    // Ours.
    Busy,
    /// The interaction was delivered twice, and the other copy answers it.
    Repeat,
    /// The database's own words, which are for the log.
    Store(String),
    Bug,
}

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}

impl From<Rejection> for Error {
    fn from(rejection: Rejection) -> Self {
        Self::Rejected(rejection)
    }
}
