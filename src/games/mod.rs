//! Games as pure state machines. An [`Event`] and the time go in; what to say, post and record comes out.
//!
//! Each file in `modes/` has the rules of one mode. It builds them from the shared pieces: rounds
//! (`turn.rs`), answers (`judge.rs`, `near.rs`), votes (`vote.rs`) and points (`scoring.rs`).

mod aim;
mod boards;
pub mod bracket;
pub mod calendar;
mod event;
mod game;
mod judge;
pub mod keypad;
mod locks;
pub mod moderation;
pub mod modes;
pub mod near;
mod open_round;
mod part;
mod play;
mod pseudonym;
pub mod results;
mod round;
mod scoring;
pub mod season;
mod settings;
mod setup;
pub mod start_time;
#[cfg(test)]
mod tests;
mod turn;
mod vote;
pub mod zones;

pub use boards::{Board, Entry, NamedEntry, Standing, Standings, Stats, Times};
pub use event::{
    Attempt, Authority, Event, Move, MoveKind, Notice, Prompt, Record, Rejection, Response,
    Transition,
};
pub use game::{Ending, EndingReason, Fit, Game, JUST_ENDED, LATE_ANSWERS, Scope, Start};
pub use locks::{Lock, Locks, Secrecy};
pub use modes::{Audience, Mode, ModeState, Profile};
pub use open_round::OpenRound;
pub use part::{Part, Parts, RoundPart, Solve};
pub use pseudonym::Pseudonym;
pub use round::{Closing, ClosingReason, Hand, Round, Scorer};
pub use scoring::{Allowance, Capping};
pub use settings::{ServerSettings, Team, Weekday, WeeklyEvent};
pub use setup::{Difficulty, KeptVariant, Setup};
pub use turn::PAUSE;
