use super::shared::play;
use super::{Reach, Run};
use crate::app::Request;
use crate::core::twenty_four::{self as core, Refusal};
use crate::error::{Error, Result};
use crate::games::{Attempt, Deed, Game};
use crate::views::{Language, Reply, errors, say};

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
        let attempt = read(&text).ok();
        let meant = |game: &Game| match attempt.as_ref()? {
            Attempt::Expression(answer) => game.round_fitting(answer, request.now()),
            Attempt::NoSolution => game.round_just_replaced(request.now()),
        };
        let rounds = games.iter().filter_map(|game| Some((game, meant(game)?)));
        let fitting =
            rounds.min_by_key(|&(game, round)| !game.rounds[round].is_open()).map(|(game, round)| (game, Some(round)));
        let (game, round) = fitting
            .or_else(|| games.iter().find(|game| game.is_open()).map(|game| (game, None)))
            .ok_or(Error::NoGame)?;
        submit(request, game, round, &text).await
    }
}

pub fn read(text: &str) -> Result<Attempt, Refusal> {
    let said = text.trim().trim_end_matches(['.', '。', '!', '！']).to_lowercase();
    let claims_none = |language: Language| say!(language, "no-solution-words").split(", ").any(|words| words == said);
    core::Answer::parse(text)
        .map(Attempt::Expression)
        .or_else(|refusal| Language::all().any(claims_none).then_some(Attempt::NoSolution).ok_or(refusal))
}

/// Whether a line with no command is an answer.
pub fn is_answer(line: &str) -> bool {
    read(line).is_ok_and(|attempt| !matches!(attempt, Attempt::Expression(answer) if answer.numbers().count() < 2))
}

pub async fn submit(request: &Request, game: &Game, round: Option<usize>, text: &str) -> Result<Reply> {
    match read(text) {
        Ok(attempt) => play::act(request, game, round, deed(request, game, attempt).await?, text).await,
        Err(refusal) => Ok(errors::refusal(request.language, &refusal, text, game.setup.target)),
    }
}

pub async fn deed(request: &Request, game: &Game, attempt: Attempt) -> Result<Deed> {
    let calendar = request.settings().await?.calendar(request.now());
    Ok(Deed::Answer {
        attempt,
        lone_rounds: request.store().await?.lone_rounds(game.server, request.player, &calendar).await?,
    })
}
