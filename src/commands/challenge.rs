use std::ops::RangeInclusive;

use super::shared::play::{self, Plan};
use super::{Reach, Run};
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::{Difficulty, Goal, Mode, Setup};
use crate::views::Reply;

#[derive(Debug, Default, clap::Args)]
pub struct Challenge {
    #[arg(ignore_case = true)]
    pub mode: Option<Mode>,
    #[arg(long, ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    #[arg(long, value_name = "1-20")]
    pub rounds: Option<usize>,
    #[arg(long, value_name = "10-604800")]
    pub seconds: Option<i64>,
    #[arg(long, value_name = "4-6")]
    pub cards: Option<usize>,
    #[arg(long, value_name = "0-9999")]
    pub target: Option<u32>,
}

impl Run for Challenge {
    const REACH: Reach = Reach::Servers;

    async fn run(self, request: &Request) -> Result<Reply> {
        play::start(request, Plan::new(self.setup()?)).await
    }
}

impl Challenge {
    /// The options over the mode's defaults, within the mode's limits.
    pub fn setup(&self) -> Result<Setup> {
        let default = Setup::of(self.mode.unwrap_or(Mode::Race));
        let (traits, mode, difficulty) = (default.mode.traits(), default.mode, self.difficulty);
        if traits.goal == Goal::EverySolution && difficulty == Some(Difficulty::Wild) {
            return Err(Error::WildNeedsOneAnswer);
        }
        let rounds = *traits.rounds.start() as i64..=*traits.rounds.end() as i64;
        within("rounds", self.rounds.map(|rounds| rounds as i64), rounds)?;
        within("seconds", self.seconds, traits.seconds)?;
        Ok(Setup {
            mode,
            difficulty,
            rounds: self.rounds.unwrap_or(default.rounds),
            seconds: self.seconds.unwrap_or(default.seconds),
            cards: self.cards.unwrap_or(default.cards),
            target: self.target.unwrap_or(default.target),
        })
    }
}

pub fn within(option: &'static str, value: Option<i64>, range: RangeInclusive<i64>) -> Result<()> {
    match value.is_none_or(|value| range.contains(&value)) {
        true => Ok(()),
        false => Err(Error::OutOfRange { option, least: *range.start(), most: *range.end() }),
    }
}
