use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Millis, Mode};
use crate::core::twenty_four::{Dealer, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
    // Any hand at all, solvable or not.
    Wild,
}

/// What a game was started with.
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
    pub fn of(mode: Mode) -> Self {
        let (traits, Dealer { cards, target, .. }) = (mode.traits(), Dealer::default());
        Self {
            mode,
            difficulty: None,
            rounds: traits.default_rounds,
            seconds: traits.default_seconds,
            cards,
            target,
        }
    }

    pub fn is_wild(&self) -> bool {
        self.difficulty == Some(Difficulty::Wild)
    }

    pub fn round_time(&self) -> Millis {
        self.seconds * 1000
    }

    pub fn dealer(&self) -> Dealer {
        let level = self.difficulty.and_then(|difficulty| match difficulty {
            Difficulty::Easy => Some(Level::Easy),
            Difficulty::Medium => Some(Level::Medium),
            Difficulty::Hard => Some(Level::Hard),
            Difficulty::Expert => Some(Level::Expert),
            Difficulty::Wild => None,
        });
        let solutions = if self.is_wild() {
            0..=usize::MAX
        } else {
            self.mode.traits().solutions
        };
        Dealer {
            cards: self.cards,
            target: self.target,
            level,
            solutions,
        }
    }
}
