//! A player's move in a game, whether by command, button or form.

use super::{find, replies};
use crate::app::{Applied, Request};
use crate::core::twenty_four::{Answer, Refusal};
use crate::error::{Error, Result};
use crate::games::{
    Allowance, Attempt, Authority, Game, MoveKind, OpenRound, Rejection, RoundPart,
};
use crate::ids::{GameId, Millis};
use crate::store::Stored;
use crate::views::games::GameView;
use crate::views::{Language, Reply, errors, say};

/// An answer as it was typed, and what it was read as.
pub struct TypedAnswer {
    pub text: String,
    pub attempt: Result<Attempt, Refusal>,
}

impl TypedAnswer {
    /// Reads an expression, or in any language the claim that there is none.
    pub fn read(text: String) -> Self {
        let attempt = match Answer::parse(&text) {
            Ok(answer) => Ok(Attempt::Expression(answer)),
            Err(_) if claims_no_solution(&text) => Ok(Attempt::NoSolution),
            Err(refusal) => Err(refusal),
        };
        Self { text, attempt }
    }

    /// The round whose numbers it uses.
    pub fn round_fitting(&self, game: &Game, now: Millis) -> Option<usize> {
        match &self.attempt {
            Ok(Attempt::Expression(answer)) => Some(game.round_fitting(answer, now)?.round),
            _ => None,
        }
    }

    pub fn no_solution() -> Self {
        Self {
            text: String::new(),
            attempt: Ok(Attempt::NoSolution),
        }
    }
}

fn claims_no_solution(text: &str) -> bool {
    let said = text
        .trim()
        .trim_end_matches(['.', '。', '!', '！'])
        .to_lowercase();
    Language::all().any(|language| {
        let claims = say!(language, "no-solution-words").to_string();
        claims.split(", ").any(|claim| claim == said)
    })
}

/// The game that a button or a form names.
pub async fn named_game(request: &Request, game: GameId) -> Result<Stored> {
    let stored = request.store().await?.game(game).await?;
    let stored = stored.filter(|stored| stored.game.venue == request.venue);
    request.once_shown(stored.ok_or(Rejection::TooLate)?).await
}

/// The same for a puzzle's own button or form, which proves that the round that it names has been shown.
pub async fn game_of_puzzle(
    request: &Request,
    game: GameId,
    round: Option<usize>,
) -> Result<Stored> {
    let stored = named_game(request, game).await?;
    match round {
        Some(round) => request.shown_by_source(stored, round).await,
        None => Ok(stored),
    }
}

/// Shows one puzzle of a list, to the player alone.
pub async fn choose(request: &Request, game: GameId, round: Option<usize>) -> Result<Reply> {
    let stored = game_of_puzzle(request, game, round).await?;
    let applied = request.apply(stored, round, MoveKind::Choose).await?;
    let view = GameView::new(request.language, &applied.stored.game, request.now());
    let puzzle = applied.response.and_then(|shown| view.response(&shown, ""));
    let mut reply = puzzle.ok_or(Error::Bug)?.private(true);
    let own = round.and_then(|round| applied.part.rounds.get(&round));
    if own.is_some_and(RoundPart::has_solved) {
        reply = reply.with_line(say!(request.language, "already-solved"));
    }
    Ok(reply)
}

/// An answer that names no game.
pub async fn answer_current(request: &Request, typed: TypedAnswer) -> Result<Reply> {
    let (stored, round) = find::game_for_answer(request, typed.attempt.as_ref().ok()).await?;
    answer(request, stored, round, typed).await
}

pub async fn answer(
    request: &Request,
    stored: Stored,
    round: Option<usize>,
    typed: TypedAnswer,
) -> Result<Reply> {
    let attempt = match typed.attempt {
        Ok(attempt) => attempt,
        Err(refusal) => {
            return Ok(errors::refusal(
                request.language,
                &refusal,
                &typed.text,
                None,
            ));
        }
    };
    let applied = attempt_round(request, stored, round, attempt).await?;
    replies::to_move(request, applied, &typed.text).await
}

/// Applies an answer, with what the game must know of the player's day.
pub async fn attempt_round(
    request: &Request,
    mut stored: Stored,
    round: Option<usize>,
    attempt: Attempt,
) -> Result<Applied> {
    let game = stored.game.id;
    let only = stored.game.only_open_round(request.now());
    let round = round.or(only.map(OpenRound::index));
    let looked_up = looked_up(request, &stored.game, round).await?;
    loop {
        let kind = MoveKind::Answer {
            attempt: attempt.clone(),
            allowance: allowance(request, &stored.game).await?,
            looked_up: looked_up.clone(),
        };
        match request.apply(stored, round, kind).await {
            Err(Error::Stale) => stored = named_game(request, game).await?,
            outcome => return outcome,
        }
    }
}

/// Of the rounds that an answer may be for, those whose solutions the player has been told.
async fn looked_up(request: &Request, game: &Game, named: Option<usize>) -> Result<Vec<usize>> {
    let mut looked_up = Vec::new();
    if game.is_solo {
        return Ok(looked_up);
    }
    let store = request.store().await?;
    for index in game.live_rounds() {
        let is_meant = named.is_none_or(|named| named == index);
        let puzzle = game.rounds[index].puzzle();
        if is_meant && store.has_looked_up(game.id, puzzle, request.player).await? {
            looked_up.push(index);
        }
    }
    Ok(looked_up)
}

async fn allowance(request: &Request, game: &Game) -> Result<Option<Allowance>> {
    if !game.is_capped {
        return Ok(None);
    }
    let store = request.store().await?;
    let settings = request.settings().await?;
    let allowance = store.allowance(request.venue, &settings, request.player, request.now());
    Ok(allowance.await?)
}

pub async fn make(
    request: &Request,
    stored: Stored,
    round: Option<usize>,
    kind: MoveKind,
) -> Result<Reply> {
    replies::to_move(request, request.apply(stored, round, kind).await?, "").await
}

/// A script cannot be asked whether it is sure, so at the terminal every move counts as confirmed.
pub async fn authority(request: &Request, is_confirmed: bool) -> Result<Authority> {
    Ok(Authority {
        is_host: request.is_host(&request.settings().await?),
        manages_messages: request.access.manages_messages,
        is_confirmed: is_confirmed || request.is_terminal(),
    })
}
