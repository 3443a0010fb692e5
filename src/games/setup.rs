//! The options that a game is played with.

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Hand, Mode};
use crate::call::Choice;
use crate::core::Budget;
use crate::core::twenty_four::{DealError, Dealer, Level};
use crate::ids::{Millis, SECOND};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
    /// Any hand at all, solvable or not.
    Wild,
}

impl Choice for Difficulty {}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Expert => Self::Expert,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub difficulty: Option<Difficulty>,
    pub rounds: usize,
    pub seconds: i64,
    pub cards: usize,
    pub target: u32,
}

impl Setup {
    /// A mode's defaults.
    pub fn of(mode: Mode) -> Self {
        let classic = Dealer::default();
        Self {
            mode,
            difficulty: None,
            rounds: mode.profile().default_rounds,
            seconds: mode.profile().default_seconds,
            cards: classic.cards,
            target: classic.target,
        }
    }

    pub fn is_wild(&self) -> bool {
        self.difficulty == Some(Difficulty::Wild)
    }

    pub fn round_time(&self) -> Millis {
        self.seconds * SECOND
    }

    /// Deals a hand for each round. An unranked game makes do with fewer, if that is all there are.
    pub fn deal(&self, budget: Budget, rng: &mut impl Rng) -> Result<Vec<Hand>, DealError> {
        let profile = self.mode.profile();
        let dealer = self.dealer();
        let solved = match dealer.deal_solved(self.rounds, budget, rng) {
            Err(DealError::TooFew(found @ 1..) | DealError::TooRare(found @ 2..))
                if !profile.is_ranked =>
            {
                dealer.deal_solved(found.div_ceil(2), budget, rng)?
            }
            solved => solved?,
        };
        let hands = solved
            .into_iter()
            .map(|(dealt, solutions)| Hand::new(dealt, &solutions, profile));
        Ok(hands.collect())
    }

    fn dealer(&self) -> Dealer {
        let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
        let is_wanted = |&level: &Level| self.difficulty == Some(level.into());
        Dealer {
            cards: self.cards,
            target: self.target,
            level: levels.into_iter().find(is_wanted),
            solutions: if self.is_wild() {
                0..=usize::MAX
            } else {
                self.mode.profile().solutions.clone()
            },
        }
    }
}
