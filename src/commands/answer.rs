use super::Request;
use crate::core::twenty_four::{self as core, Refusal};
use crate::error::{Error, Result};
use crate::games::{Attempt, Deed, Game, Rejection, Said, Scope};
use crate::views::{Language, Reply, errors, say};

#[derive(Debug, clap::Args)]
pub struct Answer {
    #[arg(required = true, allow_hyphen_values = true)]
    pub expression: Vec<String>,
}

impl Answer {
    pub async fn run(self, request: &Request) -> Result<Reply> {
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

pub(super) fn read(text: &str) -> Result<Attempt, Refusal> {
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

pub(super) async fn submit(request: &Request, game: &Game, round: Option<usize>, text: &str) -> Result<Reply> {
    match read(text) {
        Ok(attempt) => request.act(game, round, deed(request, game, attempt).await?, text).await,
        Err(refusal) => Ok(errors::refusal(request.language, &refusal, text, game.setup.target)),
    }
}

pub(super) async fn deed(request: &Request, game: &Game, attempt: Attempt) -> Result<Deed> {
    let calendar = request.settings().await?.calendar(request.now());
    Ok(Deed::Answer {
        attempt,
        lone_rounds: request.store().await?.lone_rounds(game.server, request.player, &calendar).await?,
    })
}

/// How an answer typed in a channel fared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong,
    Repeat,
    TooLate,
}

/// Plays a channel's message, if it is an answer to the channel's game. `None` for ordinary talk.
pub async fn typed_answer(request: &Request, text: &str) -> Result<Option<Verdict>> {
    // Two numbers are more likely "24/7" or a score than an answer.
    let Some(answer) = core::Answer::parse(text).ok().filter(|answer| answer.numbers().count() > 2) else {
        return Ok(None);
    };
    let games = request.store().await?.games_in(request.server, [Scope::Channel(request.channel); 4]).await?;
    let fitting =
        games.iter().find_map(|stored| Some((&stored.game, Some(stored.game.round_fitting(&answer, request.now())?))));
    // Nor is a date an answer: a wrong one counts only if it keeps to the puzzle's numbers.
    let keeps_to = |game: &&Game| {
        let is_dealt = |number| {
            game.open_rounds()
                .any(|round| game.rounds[round].dealt.puzzle.numbers().iter().any(|&own| u32::from(own) == number))
        };
        answer.numbers().filter(|&number| !is_dealt(number)).count() <= 1 && game.open_rounds().next().is_some()
    };
    let Some((game, round)) =
        fitting.or_else(|| games.iter().map(|stored| &stored.game).find(keeps_to).map(|game| (game, None)))
    else {
        return Ok(None);
    };
    match request.apply(game, round, deed(request, game, Attempt::Expression(answer)).await?).await {
        Ok((_, transition)) => Ok(Some(match transition.said {
            Some(Said::Wrong(_)) => Verdict::Wrong,
            Some(Said::Repeat { .. }) => Verdict::Repeat,
            _ => Verdict::Right,
        })),
        Err(Error::Rejected(Rejection::TooLate(_))) => Ok(Some(Verdict::TooLate)),
        Err(Error::Rejected(_) | Error::Repeat) => Ok(None),
        Err(error) => Err(error),
    }
}
