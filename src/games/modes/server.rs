//! Puzzles that are open in every channel, for up to a week. All who solve them are ranked.

use super::{Audience, Goal, HOUR, Traits, race};

pub const TRAITS: Traits = Traits {
    audience: Audience::Server,
    goal: Goal::EachOnce,
    rounds: 1..=10,
    seconds: 10..=7 * 24 * HOUR,
    default_rounds: 1,
    default_seconds: 24 * HOUR,
    ..race::TRAITS
};
