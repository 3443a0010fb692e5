//! Playing, as commands, buttons and typed answers all do it: starting a game, finding one, and moving in it.

pub mod find;
pub mod keypad;
pub mod moves;
pub mod replies;
pub mod start;
