//! Games as pure state machines: `(game, event, now) → (game, what to say, what to record)`.
//!
//! There is one machine. A [`Mode`] is a row of answers to a few questions that it asks.

pub mod calendar;
mod duel;
mod event;
mod game;
mod id;
mod mode;
mod play;
mod round;
mod settings;
#[cfg(test)]
mod tests;

pub use duel::{Duel, RATED_PER_DAY, START_RATING};
pub use event::{Attempt, Deed, Event, Notice, Record, Rejection, Said, Transition};
pub use game::{Ending, Game, Scope, Standing};
pub use id::{Id, Millis};
pub use mode::{Difficulty, Mode, Setup};
pub use play::SOLO_ROUNDS_PER_DAY;
pub use round::{Round, Solve};
pub use settings::{ServerSettings, WeeklyEvent};
