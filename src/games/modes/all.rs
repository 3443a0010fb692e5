//! Each distinct solution scores once, for its first finder.

use super::{Goal, Traits, race};

pub const TRAITS: Traits = Traits {
    goal: Goal::EverySolution,
    default_rounds: 1,
    default_seconds: 300,
    solutions: 4..=30,
    ..race::TRAITS
};
