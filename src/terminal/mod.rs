//! The terminal front end: one command at a time, or `chat`.

pub mod chat;
mod screen;
mod style;

pub use screen::{Screen, with_spinner};
pub use style::styled;
