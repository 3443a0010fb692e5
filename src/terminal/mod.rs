//! The terminal front end: one command at a time, or `chat`.

mod ansi;
pub mod chat;
mod screen;

pub use ansi::Ansi;
pub use screen::{Screen, request, with_spinner};

use crate::ids::{ChannelId, UserId};

/// The one player at the terminal, and their one channel. No id of Discord's is this small.
pub const PLAYER: UserId = UserId(1);
const CHANNEL: ChannelId = ChannelId(1);
