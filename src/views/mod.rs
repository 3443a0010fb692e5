//! Words and pictures. Everything here turns plain values into a [`Reply`].

mod action;
pub mod boards;
pub mod errors;
pub mod game;
pub mod hands;
pub mod markup;
pub mod odds;
mod page;
pub mod picture;
mod reply;
mod results;
pub mod settings;
pub mod solutions;
mod words;

pub use action::{Action, Verb};
pub use page::Page;
pub use reply::{Button, News, Outcome, Reply};
pub(crate) use words::say;
pub use words::{Language, choice};
