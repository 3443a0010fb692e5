//! In one channel, the first right answer wins the round. The other modes are told by how they differ from this.

use super::{Audience, Goal, Traits};

pub const TRAITS: Traits = Traits {
    audience: Audience::Channel,
    goal: Goal::FirstAnswer,
    ranked: true,
    stoppable: true,
    rounds: 1..=20,
    seconds: 10..=600,
    default_rounds: 5,
    default_seconds: 120,
    solutions: 1..=usize::MAX,
};
