//! A player's go at the server's puzzle of the day, which lasts until that [`Day`](crate::games::calendar::Day) ends.

use super::{Audience, Traits, race};

pub const TRAITS: Traits = Traits {
    audience: Audience::Player,
    stoppable: false,
    default_rounds: 1,
    ..race::TRAITS
};
