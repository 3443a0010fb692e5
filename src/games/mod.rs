//! Games as pure state machines: `(game, event, now) → (game, what to say, what to record)`.
//!
//! There is one machine. A [`Mode`] is a set of answers to a few questions that it asks.

mod boards;
pub mod calendar;
mod duel;
mod event;
mod game;
mod id;
mod locks;
mod modes;
mod play;
mod round;
mod settings;
mod setup;
#[cfg(test)]
mod tests;

pub use boards::{Board, Entry, Stats};
pub use duel::{Duel, RATED_PER_DAY, START_RATING};
pub use event::{Attempt, Deed, Event, Notice, Record, Rejection, Said, Transition};
pub use game::{Ending, Game, Standing};
pub use id::{Id, Millis};
pub use locks::Locks;
pub use modes::{Audience, Goal, Mode, Scope, Traits};
pub use play::LONE_ROUNDS_PER_DAY;
pub use round::{Daily, Round, Solve};
pub use settings::{ServerSettings, WeeklyEvent};
pub use setup::{Difficulty, Setup};
