//! Answers typed in a channel, among other talk.

use crate::app::Request;
use crate::core::twenty_four::Answer;
use crate::error::{Error, Result};
use crate::games::{Attempt, Deed, Game, Rejection, Said, Scope};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong,
    Repeat,
    TooLate,
}

/// Plays a channel's message, if it is an answer to the channel's game. `None` for ordinary talk.
pub async fn overhear(request: &Request, text: &str) -> Result<Option<Verdict>> {
    // Two numbers are more likely "24/7" or a score than an answer.
    let Some(answer) = Answer::parse(text)
        .ok()
        .filter(|answer| answer.numbers().count() > 2)
    else {
        return Ok(None);
    };
    let games = request
        .store()
        .await?
        .games_in(request.server, &[Scope::Channel(request.channel)])
        .await?;
    let fitting = games
        .iter()
        .find_map(|game| Some((game, Some(game.round_fitting(&answer, request.now())?))));
    let Some((game, round)) =
        fitting.or_else(|| Some((games.iter().find(|game| keeps_to(&answer, game))?, None)))
    else {
        return Ok(None);
    };
    match request
        .apply(game, round, Deed::Answer(Attempt::Expression(answer)))
        .await
    {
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

/// A date is no answer: a wrong one counts only if all its numbers but one are the open puzzle's.
fn keeps_to(answer: &Answer, game: &Game) -> bool {
    game.open_rounds().any(|round| {
        let dealt = game.rounds[round].dealt.puzzle.numbers();
        answer
            .numbers()
            .filter(|&number| dealt.iter().all(|&own| u32::from(own) != number))
            .count()
            <= 1
    })
}
