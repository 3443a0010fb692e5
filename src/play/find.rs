//! Which game a move is meant for, when no button says.

use std::cmp::Reverse;

use strum::VariantArray;

use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::{Attempt, Fit, Mode, Scope};
use crate::ids::{MINUTE, Millis, RequestId};
use crate::store::{Candidate, Stored};

/// For this long after a player last saw a game of theirs, one that they have never touched does not take its place.
const ATTENTION: Millis = 10 * MINUTE;

/// The games that the player can reach from here, the one last shown to them first.
async fn reachable(request: &Request) -> Result<Vec<Stored>> {
    let mut scopes = vec![Scope::Channel(request.channel), Scope::Server];
    for &mode in Mode::VARIANTS.iter().filter(|mode| mode.is_private()) {
        scopes.push(Scope::Player(mode, request.player));
    }
    let mut games = request.recent_games(&scopes).await?;
    games.sort_by_key(|candidate| {
        let shown = last_shown(request, candidate);
        let is_recent = shown.is_some_and(|shown| request.now() - shown.moment() < ATTENTION);
        Reverse((candidate.seen.is_some() && is_recent, shown))
    });
    Ok(games
        .into_iter()
        .map(|candidate| candidate.stored)
        .collect())
}

/// Ids of all kinds go by time, so the latest of them tells when the player last had the game before them.
fn last_shown(request: &Request, candidate: &Candidate) -> Option<RequestId> {
    let game = &candidate.stored.game;
    if game.is_private() || game.channel != request.channel {
        return candidate.seen;
    }
    let messages = game.rounds.iter().flat_map(|round| &round.messages);
    let posted = messages.map(|message| message.0).fold(game.id.0, i64::max);
    candidate.seen.max(Some(RequestId(posted)))
}

/// The open game that was last shown to the player.
pub async fn current_game(request: &Request) -> Result<Stored> {
    first_open(reachable(request).await?)
}

/// The game and the round that an answer is for. An expression goes to a puzzle whose numbers it uses.
pub async fn game_for_answer(
    request: &Request,
    attempt: Option<&Attempt>,
) -> Result<(Stored, Option<usize>)> {
    let mut games = reachable(request).await?;
    if let Some(Attempt::Expression(answer)) = attempt {
        let mut likeliest: Option<(usize, Fit)> = None;
        for (index, Stored { game, .. }) in games.iter().enumerate() {
            if let Some(fit) = game.round_fitting(answer, request.now())
                && likeliest.is_none_or(|(_, other)| fit.is_likelier_than(other))
            {
                likeliest = Some((index, fit));
            }
        }
        if let Some((index, fit)) = likeliest {
            return Ok((games.swap_remove(index), Some(fit.round)));
        }
    }
    let stored = first_open(games)?;
    let round = match attempt {
        Some(Attempt::NoSolution) => stored.game.round_just_replaced(request.now()),
        _ => None,
    };
    Ok((stored, round))
}

fn first_open(games: Vec<Stored>) -> Result<Stored> {
    games
        .into_iter()
        .find(|stored| stored.game.is_open())
        .ok_or(Error::NoGame)
}
