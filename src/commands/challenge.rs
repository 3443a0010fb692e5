use super::shared::start::{Plan, checked, start};
use super::{Reach, Run};
use crate::app::Request;
use crate::error::Result;
use crate::games::{Difficulty, Mode, Setup};
use crate::views::Reply;

#[derive(Debug, clap::Args)]
pub struct Challenge {
    #[arg(ignore_case = true)]
    mode: Option<Mode>,
    #[arg(long, ignore_case = true)]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "1-20")]
    rounds: Option<usize>,
    #[arg(long, value_name = "10-604800")]
    seconds: Option<i64>,
    #[arg(long, value_name = "4-6")]
    cards: Option<usize>,
    #[arg(long, value_name = "0-9999")]
    target: Option<u32>,
}

impl Run for Challenge {
    const REACH: Reach = Reach::Servers;

    async fn run(self, request: &Request) -> Result<Reply> {
        let default = Setup::of(self.mode.unwrap_or(Mode::Race));
        let setup = Setup {
            difficulty: self.difficulty,
            rounds: self.rounds.unwrap_or(default.rounds),
            seconds: self.seconds.unwrap_or(default.seconds),
            cards: self.cards.unwrap_or(default.cards),
            target: self.target.unwrap_or(default.target),
            ..default
        };
        start(request, Plan::new(checked(setup)?)).await
    }
}
