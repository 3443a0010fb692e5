//! Answers typed in a channel, among other talk.

use crate::app::Request;
use crate::core::twenty_four::Answer;
use crate::error::{Error, Result};
use crate::games::{Attempt, Fit, Game, Rejection, Response, Scope};
use crate::ids::Millis;
use crate::play::moves;
use crate::store::Stored;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Near,
    Wrong,
    Repeat,
    TooLate,
}

/// Plays a channel's message, if it is an answer to the channel's game. `None` for ordinary talk.
pub async fn overhear(request: &Request, text: &str) -> Result<Option<Verdict>> {
    let Some(answer) = Answer::parse(text)
        .ok()
        .filter(|answer| answer.numbers().count() > 1)
    else {
        return Ok(None);
    };
    // Two numbers are more likely "24/7" than an answer. A colon divides, but it also writes a time or a score.
    let may_be_talk = answer.numbers().count() == 2 || text.contains([':', '：']);
    let _admission = request.app.admit(request.id, request.customer())?;
    let Some((stored, round)) = game_for(request, &answer, may_be_talk).await? else {
        return Ok(None);
    };
    match moves::attempt_round(request, stored, round, Attempt::Expression(answer)).await {
        Ok(applied) => Ok(Some(match applied.response {
            Some(Response::Near { .. }) => Verdict::Near,
            Some(Response::Wrong { .. }) => Verdict::Wrong,
            Some(Response::Repeat(_)) => Verdict::Repeat,
            _ => Verdict::Right,
        })),
        Err(Error::Rejected(Rejection::TooLate | Rejection::Beaten { .. })) => {
            Ok(Some(Verdict::TooLate))
        }
        Err(Error::Rejected(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// What `may_be_talk` counts only if it has all of a puzzle's numbers, or solves it with some.
async fn game_for(
    request: &Request,
    answer: &Answer,
    may_be_talk: bool,
) -> Result<Option<(Stored, Option<usize>)>> {
    let scopes = [Scope::Channel(request.channel)];
    let mut games = request.recent_games(&scopes).await?;
    games.retain(|candidate| !candidate.stored.game.profile().is_hosted);
    games.sort_by_key(|candidate| !candidate.stored.game.is_open());
    let mut near_miss = None;
    for stored in games.into_iter().map(|candidate| candidate.stored) {
        if let Some(Fit { round, .. }) = stored.game.round_fitting(answer, request.now()) {
            let puzzle = stored.game.rounds[round].puzzle();
            let has_all = answer.numbers().count() == puzzle.numbers().len();
            if !may_be_talk || has_all || answer.check(puzzle).is_ok() {
                return Ok(Some((stored, Some(round))));
            }
        }
        if !may_be_talk && nearly_fits(answer, &stored.game, request.now()) {
            near_miss = Some((stored, None));
        }
    }
    Ok(near_miss)
}

/// A date is no answer: a wrong one counts only if all its numbers but one are the open puzzle's.
fn nearly_fits(answer: &Answer, game: &Game, now: Millis) -> bool {
    game.open_rounds(now).any(|round| {
        let dealt = game.puzzle(round).numbers();
        let is_foreign = |&number: &u32| dealt.iter().all(|&own| u32::from(own) != number);
        answer.numbers().filter(is_foreign).count() <= 1
    })
}
