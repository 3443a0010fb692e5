//! Why a command did nothing. Errors carry the facts; `views::errors` alone puts them into words.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::call::Call;
use crate::core::cards::CardsError;
use crate::core::hands::{HandError, Rules};
use crate::core::history::HistoryError;
use crate::core::odds::OddsError;
use crate::core::twenty_four::{DealError, NumbersError, Puzzle, PuzzleError};
use crate::games::Rejection;
use crate::ids::{ChannelId, RoleId};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A variant with a `String` beside a parser's error has the text that the error points into.
#[derive(Clone, Debug)]
pub enum Error {
    // What was typed or pressed.
    UnknownCommand(String),
    UnknownOption(String),
    MissingOption(String),
    /// It was given, but what Discord sent for it cannot be read.
    UnreadableOption(String),
    BadValue {
        option: String,
        value: String,
        choices: Vec<String>,
    },
    OutOfRange {
        option: &'static str,
        range: RangeInclusive<i64>,
    },
    /// A text is over so many characters.
    TooLong(usize),
    OutdatedButton,
    Numbers(String, NumbersError),
    Puzzle(PuzzleError),
    /// The variant has no one target.
    TargetWanted,
    Cards(String, CardsError),
    Hands(Arc<Rules>, HandError),
    Odds(Arc<Rules>, String, OddsError),
    /// A message has nothing that looks like cards or numbers.
    NothingToRead,
    /// A message has cards or numbers in `rest` that cannot be read together with those in `read`.
    PartlyRead {
        read: String,
        rest: String,
    },
    /// A message can be read with or without a word such as "a".
    TwoReadings([String; 2]),
    TooFewHands,
    /// Cards that the rules in use refuse, though those of Big Two would not. `again` asks under these.
    FitsBigTwo {
        error: Box<Error>,
        rules: Arc<Rules>,
        again: Call,
    },
    BadSuitOrder(String),
    CallOverPot,
    History(HistoryError),
    /// What is wrong with one hand of several, by its number.
    InHand(usize, Box<Error>),
    TextAndFile,
    /// A file's path, and the system's words for why it cannot be read.
    UnreadableFile(String, String),
    NotFetched,
    SuitsWanted,
    GameNeedsRules {
        game: &'static str,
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
    /// The database is down, and the numbers are those of a puzzle that is in play somewhere.
    MayBeLocked,
    NoOpponent,
    OpponentBanned,
    DailyUnsolved,
    AlreadyShared,

    // Contests.
    /// What is wrong with one of a host's own puzzles, by its index.
    InPuzzle(usize, Box<Error>),
    Unsolvable(Puzzle),
    SameNumbers,
    TooManySolutions {
        solutions: usize,
        most: usize,
    },
    TooManyPuzzles {
        puzzles: usize,
        rounds: usize,
    },
    SignupUnwanted,
    UnclearTime(String),
    NotAhead {
        most_days: i64,
    },
    ScheduleFull(usize),
    NotScheduled,
    NothingScheduled,
    NoResults,
    NoSeason,
    SeasonRunning,
    Role(RoleId, RoleFault),
    NotAPlayer,
    NotBanned,
    FileTooLarge,

    // Where, and who.
    ServerOnly,
    /// The commands work in this server, but the bot is not a member of it.
    BotNotAdded,
    DiscordOnly,
    ChannelNotAllowed(Vec<ChannelId>),
    ManagersOnly,
    BotLacks(Vec<Permission>),
    ThreadLocked,
    ThreadPrivate,
    CannotPost(ChannelId),

    // Ours.
    /// Discord did not answer a question that the command depends on.
    DiscordSilent,
    Busy,
    /// The interaction was delivered twice, and the other copy answers it.
    Repeat,
    /// What a move was told of the day's allowances has changed meanwhile, so it must be made again.
    Stale,
    /// The database's own words, which are for the log.
    Store(String),
    Bug,
}

/// What the bot needs in order to post in a channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
}

/// Why a role cannot serve as it is asked to, mostly as a season's prize.
#[derive(Clone, Debug, PartialEq)]
pub enum RoleFault {
    /// It is @everyone, or an app's.
    Automatic,
    /// It has these permissions, which moderate or manage.
    Powerful(Vec<&'static str>),
    /// It has a permission that is newer than serenity, and so has no name here.
    NewPowers,
    /// The weekly event could not notify it.
    Unmentionable,
    MakesHosts,
    /// It cannot become the host role while champions get it.
    IsPrize,
    HostCannotManage,
    BotCannotManage,
    AboveHost,
    AboveBot,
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
