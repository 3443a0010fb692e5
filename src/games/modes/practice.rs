//! Puzzle after puzzle, in private. An hour's pause ends it.

use super::{Audience, HOUR, Traits, race};

pub const TRAITS: Traits = Traits {
    audience: Audience::Player,
    ranked: false,
    default_rounds: 20,
    default_seconds: HOUR,
    ..race::TRAITS
};
