//! One player's part in a game. Each is stored by itself, so a move costs the same in any crowd.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::near::Distance;
use super::{Capping, Game, Standing};
use crate::ids::{Millis, RequestId, UserId};

/// The parts that some events concern, which are seldom all that a game has.
pub type Parts = BTreeMap<UserId, Part>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// The latest request that showed the player this game.
    pub seen: Option<RequestId>,
    /// Whether they count among its players. Only looking at it does not make them one.
    pub has_joined: bool,
    pub voted_to_stop: bool,
    /// The round that they last opened from a list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen: Option<usize>,
    /// By the round's index.
    pub rounds: BTreeMap<usize, RoundPart>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundPart {
    pub tried: bool,
    pub hints: u8,
    /// Their false claim of "no solution" has ended the round for them.
    pub is_out: bool,
    pub voted_to_skip: bool,
    pub solves: Vec<Solve>,
    /// How far off their best near answer is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nearest: Option<Distance>,
}

/// An answer that scores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub at: Millis,
    pub time: Millis,
    pub points: i64,
    /// `None` unless the day's cap kept some or all of it off the boards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub capping: Option<Capping>,
    /// In our own spelling; `None` for a true claim of "no solution".
    pub expression: Option<String>,
    /// What it makes, if that is only near the target.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub near_value: Option<String>,
}

impl Solve {
    pub fn is_exact(&self) -> bool {
        self.near_value.is_none()
    }
}

impl Part {
    /// What takes the place of a part that cannot be read. Its player may have solved any open round, so they are out of those.
    pub fn lost_in(game: &Game) -> Self {
        let mut part = Self {
            has_joined: true,
            ..Self::default()
        };
        for round in game.live_rounds() {
            part.round(round).is_out = true;
        }
        part
    }

    pub fn round(&mut self, index: usize) -> &mut RoundPart {
        self.rounds.entry(index).or_default()
    }

    pub fn has_finished(&self, round: usize) -> bool {
        let own = self.rounds.get(&round);
        own.is_some_and(|own| own.has_solved() || own.is_out)
    }

    /// Whether they have tried an answer or taken a hint.
    pub fn has_played(&self) -> bool {
        self.rounds.values().any(|own| own.tried || own.hints > 0)
    }

    pub fn standing(&self, player: UserId) -> Standing {
        let solves = || self.rounds.values().flat_map(|round| &round.solves);
        Standing {
            player,
            points: solves().map(|solve| solve.points).sum(),
            solves: solves().filter(|solve| solve.is_exact()).count() as i64,
            millis: solves().map(|solve| solve.time).sum(),
        }
    }
}

impl RoundPart {
    pub fn has_solved(&self) -> bool {
        !self.solves.is_empty()
    }
}
