use super::shared::moves::{self, read_attempt};
use super::{Reach, Run};
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::{Attempt, Game};
use crate::views::{Reply, Verb};

#[derive(Debug, clap::Args)]
pub struct Answer {
    #[arg(required = true, allow_hyphen_values = true)]
    pub expression: Vec<String>,
}

impl Run for Answer {
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, request: &Request) -> Result<Reply> {
        let text = self.expression.join(" ");
        let games = request.games().await?;
        let attempt = read_attempt(&text).ok();
        let meant = |game: &Game| match attempt.as_ref()? {
            Attempt::Expression(answer) => game.round_fitting(answer, request.now()),
            Attempt::NoSolution => game.round_just_replaced(request.now()),
        };
        let rounds = games.iter().filter_map(|game| Some((game, meant(game)?)));
        let fitting = rounds
            .min_by_key(|&(game, round)| !game.rounds[round].is_open())
            .map(|(game, round)| (game, Some(round)));
        let (game, round) = fitting
            .or_else(|| {
                games
                    .iter()
                    .find(|game| game.is_open())
                    .map(|game| (game, None))
            })
            .ok_or(Error::NoGame)?;
        moves::make(request, Verb::Answer, game, round, &text).await
    }
}
