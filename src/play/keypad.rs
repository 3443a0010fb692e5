//! A tap on the keypad. Only the one that answers a puzzle, or calls it unsolvable, is a move in the game.

use super::{moves, replies};
use crate::app::{Request, Source};
use crate::core::twenty_four::Answer;
use crate::error::{Error, Result};
use crate::games::keypad::{Key, Pad, PadError};
use crate::games::{Attempt, Game, OpenRound, Part, Rejection};
use crate::store::Stored;
use crate::views::games::GameView;
use crate::views::text::body;
use crate::views::{Line, Reply, Tap, errors};

pub async fn tap(request: &Request, tap: Tap) -> Result<Reply> {
    let stored = moves::game_of_puzzle(request, tap.game, Some(tap.round)).await?;
    // A private puzzle's own message becomes its pad.
    let replaces_source = tap.key != Key::Open || stored.game.is_private();
    let reply = match (tap.key, stored.game.open_round(tap.round, request.now())) {
        (Key::Open | Key::Next, _) => {
            current_pad(request, &stored.game, tap.round, Vec::new()).await?
        }
        (_, Some(round)) => press(request, stored, round, tap).await?,
        (_, None) => {
            let refusal = stored.game.rejection_of_late(tap.round, request.now());
            current_pad(request, &stored.game, tap.round, why(request, refusal)).await?
        }
    };
    Ok(Reply {
        replaces_source,
        ..reply.private(true)
    })
}

fn view<'a>(request: &Request, game: &'a Game) -> GameView<'a> {
    GameView::new(request.language, game, request.now())
}

fn why(request: &Request, rejection: Rejection) -> Vec<Line> {
    vec![body(errors::message(request.language, &rejection.into()))]
}

async fn press(request: &Request, stored: Stored, round: OpenRound, tap: Tap) -> Result<Reply> {
    let Tap { pad, key, .. } = tap;
    if key == Key::NoSolution {
        return Box::pin(finish(request, stored, round, Attempt::NoSolution)).await;
    }
    let view = view(request, &stored.game);
    let puzzle = stored.game.puzzle(round);
    let tapped = pad.clone().after(key);
    let working = match tapped.work(puzzle) {
        Ok(working) => working,
        Err(PadError::Refused(refusal)) => {
            let unchanged = view.keypad_after_refusal(round, &pad, &refusal);
            return unchanged.ok_or(Error::OutdatedButton);
        }
        Err(PadError::NoSuchNumber) => return Err(Error::OutdatedButton),
    };
    let is_answer = tapped
        .outcome(&working, puzzle)
        .is_some_and(|value| value == puzzle.target().into() || key == Key::Submit);
    if !is_answer {
        return Ok(view.keypad(round, &tapped, &working));
    }
    let answer = Answer::parse(&tapped.expression(puzzle)).map_err(|_| Error::Bug)?;
    Box::pin(finish(request, stored, round, Attempt::Expression(answer))).await
}

/// Plays the answer, and shows its outcome above the pad for whatever comes next.
async fn finish(
    request: &Request,
    stored: Stored,
    round: OpenRound,
    attempt: Attempt,
) -> Result<Reply> {
    let round = round.index();
    let id = stored.game.id;
    let request = &Request {
        source: Some(Source::Private),
        ..request.clone()
    };
    let applied = match moves::attempt_round(request, stored, Some(round), attempt).await {
        Ok(applied) => applied,
        Err(Error::Rejected(rejection)) => {
            let Stored { game, .. } = moves::named_game(request, id).await?;
            return current_pad(request, &game, round, why(request, rejection)).await;
        }
        Err(error) => return Err(error),
    };
    let game = &applied.stored.game;
    let mut outcome = replies::outcome(request, &applied, "").await?;
    if game.is_private() && !game.is_open() {
        return Ok(outcome);
    }
    let is_news = applied
        .response
        .as_ref()
        .is_some_and(|response| response.news().is_some());
    if is_news && !game.is_private() {
        // The channel is told the rest.
        outcome.lines.truncate(1);
    }
    let pad = empty_pad(request, game, &applied.part, round, outcome.lines)?;
    Ok(Reply {
        follow_up: outcome.follow_up,
        ..pad
    })
}

async fn current_pad(
    request: &Request,
    game: &Game,
    round: usize,
    lead: Vec<Line>,
) -> Result<Reply> {
    let part = request.store().await?.part(game, request.player).await?;
    empty_pad(request, game, &part.unwrap_or_default(), round, lead)
}

/// A pad for this round if the player can solve it, or else for the next that they can. `lead` goes above it.
fn empty_pad(
    request: &Request,
    game: &Game,
    part: &Part,
    round: usize,
    mut lead: Vec<Line>,
) -> Result<Reply> {
    let solvable = |named| game.round_for(request.id, request.player, part, named);
    let view = view(request, game);
    let mut reply = match solvable(Some(round)).or_else(|_| solvable(None)) {
        Ok(round) => {
            let pad = Pad::default();
            let working = pad.work(game.puzzle(round)).map_err(|_| Error::Bug)?;
            view.keypad(round, &pad, &working)
        }
        Err(Rejection::NotYourGame) => return Err(Rejection::NotYourGame.into()),
        Err(rejection) => {
            if lead.is_empty() || rejection == Rejection::Paused {
                lead.extend(why(request, rejection));
            }
            view.idle_keypad(round)
        }
    };
    reply.lines.splice(0..0, lead);
    Ok(reply)
}
