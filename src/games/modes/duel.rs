//! A race of two, best of five. Its invitation and its rating are the game's [`Duel`](crate::games::Duel).

use super::{Traits, race};

pub const TRAITS: Traits = Traits {
    default_rounds: 5,
    ..race::TRAITS
};
