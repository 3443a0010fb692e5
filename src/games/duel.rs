use serde::{Deserialize, Serialize};

use super::Id;

pub const START_RATING: i64 = 1000;
/// How many duels of one pair are rated in a day.
pub const RATED_PER_DAY: i64 = 3;
/// The most that one duel can move a rating.
const K_FACTOR: f64 = 32.0;

/// What a duel has beyond a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    /// The challenger, then the opponent.
    pub players: [Id; 2],
    pub accepted: bool,
    /// The message that carries the invitation's buttons.
    pub invitation: Option<Id>,
    /// Their ratings when it began; `None` if it is unrated.
    pub ratings: Option<[i64; 2]>,
    /// Set at the end, unless the duel was void.
    pub result: Option<DuelResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelResult {
    /// `None` for a draw.
    pub winner: Option<Id>,
    /// The rating that passes from the opponent to the challenger.
    pub shift: i64,
}

impl Duel {
    pub fn between(challenger: Id, opponent: Id) -> Self {
        Self {
            players: [challenger, opponent],
            accepted: false,
            invitation: None,
            ratings: None,
            result: None,
        }
    }

    /// Elo's update.
    pub(super) fn settle(&mut self, winner: Option<Id>) -> DuelResult {
        let score = winner.map_or(0.5, |winner| f64::from(winner == self.players[0]));
        let shift = self.ratings.map_or(0.0, |[challenger, opponent]| {
            K_FACTOR * (score - 1.0 / (1.0 + 10_f64.powf((opponent - challenger) as f64 / 400.0)))
        });
        *self.result.insert(DuelResult {
            winner,
            shift: shift.round() as i64,
        })
    }
}
