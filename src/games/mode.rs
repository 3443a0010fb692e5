use std::ops::RangeInclusive;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::Millis;
use crate::core::twenty_four::{Dealer, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Race,
    All,
    Server,
    // These have commands of their own.
    #[value(skip)]
    Duel,
    #[value(skip)]
    Daily,
    #[value(skip)]
    Practice,
}

/// How a mode differs from the others.
pub struct Traits {
    /// Who sees its puzzles and results.
    pub audience: Audience,
    /// What closes a round before its deadline.
    pub goal: Goal,
    /// Whether it scores on the server's boards.
    pub ranked: bool,
    pub rounds: RangeInclusive<usize>,
    pub seconds: RangeInclusive<i64>,
    pub default_rounds: usize,
    pub default_seconds: i64,
    /// How many distinct solutions its hands have.
    pub solutions: RangeInclusive<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// One channel, a round at a time.
    Channel,
    /// The whole server, every round at once. Answers are private.
    Server,
    /// One player.
    Player,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    FirstAnswer,
    EverySolution,
    /// Each player may solve it once.
    None,
}

const HOUR: i64 = 3600;

impl Mode {
    pub fn traits(self) -> Traits {
        let race = Traits {
            audience: Audience::Channel,
            goal: Goal::FirstAnswer,
            ranked: true,
            rounds: 1..=20,
            seconds: 10..=600,
            default_rounds: 5,
            default_seconds: 120,
            solutions: 1..=usize::MAX,
        };
        match self {
            Self::Race | Self::Duel => race,
            Self::All => {
                Traits { goal: Goal::EverySolution, default_rounds: 1, default_seconds: 300, solutions: 4..=30, ..race }
            }
            Self::Server => Traits {
                audience: Audience::Server,
                goal: Goal::None,
                rounds: 1..=10,
                seconds: 10..=7 * 24 * HOUR,
                default_rounds: 1,
                default_seconds: 24 * HOUR,
                ..race
            },
            Self::Daily => Traits { audience: Audience::Player, default_rounds: 1, ..race },
            Self::Practice => {
                Traits { audience: Audience::Player, ranked: false, default_rounds: 20, default_seconds: HOUR, ..race }
            }
        }
    }

    pub fn is_private(self) -> bool {
        self.traits().audience == Audience::Player
    }
}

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
        Self { mode, difficulty: None, rounds: traits.default_rounds, seconds: traits.default_seconds, cards, target }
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
        let solutions = if self.is_wild() { 0..=usize::MAX } else { self.mode.traits().solutions };
        Dealer { cards: self.cards, target: self.target, level, solutions }
    }
}
