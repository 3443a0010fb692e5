//! Words and pictures. Everything here turns plain values into a [`Reply`].

pub mod boards;
pub mod errors;
pub mod game;
pub mod hands;
pub mod markup;
pub mod odds;
pub mod picture;
mod reply;
mod results;
pub mod settings;
pub mod solutions;
mod words;

pub use reply::{Action, Button, Outcome, Reply, Verb};
pub use words::Language;
pub(crate) use words::say;
