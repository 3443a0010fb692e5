use std::collections::BTreeSet;

use super::{Audience, Game, Id};

/// The numbers that `/24` must leave alone, each for all of these players. [`Id::NONE`] is everyone in the server.
#[derive(Debug, Default, PartialEq)]
pub struct Locks {
    numbers: BTreeSet<String>,
    players: BTreeSet<Id>,
}

impl Locks {
    /// The pairs of numbers and a player that `other` lacks.
    pub fn beyond<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (&'a str, Id)> {
        let newcomers = &self.players - &other.players;
        self.numbers.iter().flat_map(move |numbers| {
            let players = if other.numbers.contains(numbers) {
                &newcomers
            } else {
                &self.players
            };
            players
                .iter()
                .map(|&player| (numbers.as_str(), player))
                .collect::<Vec<_>>()
        })
    }
}

impl Game {
    pub fn locks(&self) -> Locks {
        if !self.setup.mode.traits().ranked || self.open_rounds().next().is_none() {
            return Locks::default();
        }
        let mut players = self.players();
        players.extend((self.audience() != Audience::Player).then_some(Id::NONE));
        Locks {
            numbers: self
                .open_rounds()
                .map(|round| self.rounds[round].dealt.puzzle.to_string())
                .collect(),
            players,
        }
    }
}
