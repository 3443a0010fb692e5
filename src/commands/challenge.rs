use super::Request;
use super::play::Plan;
use crate::error::{Error, Result};
use crate::games::{Difficulty, Mode, Setup};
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

impl Challenge {
    pub async fn run(self, request: &Request) -> Result<Reply> {
        request.start(Plan::new(self.setup()?)).await
    }

    /// The options over the mode's defaults, within the mode's limits.
    pub fn setup(&self) -> Result<Setup> {
        let default = Setup::of(self.mode.unwrap_or(Mode::Race));
        let (traits, mode, difficulty) = (default.mode.traits(), default.mode, self.difficulty);
        if mode == Mode::All && difficulty == Some(Difficulty::Wild) {
            return Err(Error::WildNeedsOneAnswer);
        }
        if self.rounds.is_some_and(|rounds| !traits.rounds.contains(&rounds)) {
            return Err(Error::OutOfRange {
                option: "rounds",
                least: *traits.rounds.start() as i64,
                most: *traits.rounds.end() as i64,
            });
        }
        if self.seconds.is_some_and(|seconds| !traits.seconds.contains(&seconds)) {
            return Err(Error::OutOfRange {
                option: "seconds",
                least: *traits.seconds.start(),
                most: *traits.seconds.end(),
            });
        }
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
