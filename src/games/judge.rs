//! Judging answers, and giving hints.

use super::turn::{Player, Turn};
use super::{Attempt, Game, OpenRound, Rejection, Response};
use crate::core::twenty_four::{Answer, Expr, Fraction, Hint, Refusal};

const MAX_HINTS: u8 = 2;

pub enum Verdict {
    /// With no expression, it is a true claim of "no solution".
    Right(Option<Expr>),
    Near(Expr, Fraction),
    Wrong(Refusal),
    FalseClaim,
}

pub fn judge(
    turn: &mut Turn<'_>,
    player: &mut Player,
    open: OpenRound,
    attempt: &Attempt,
) -> Result<Verdict, Rejection> {
    if matches!(attempt, Attempt::NoSolution) && !turn.game.setup.is_wild() {
        return Err(Rejection::AlwaysSolvable);
    }
    let round = turn.round(open.index());
    let own = player.part.round(open.index());
    if !own.tried {
        own.tried = true;
        round.counts.tried += 1;
    }
    Ok(match attempt {
        Attempt::Expression(answer) => judge_expression(turn.game, open, answer),
        Attempt::NoSolution if round.hand.dealt.solutions == 0 => Verdict::Right(None),
        Attempt::NoSolution => {
            own.is_out = true;
            round.counts.out += 1;
            Verdict::FalseClaim
        }
    })
}

fn judge_expression(game: &Game, round: OpenRound, answer: &Answer) -> Verdict {
    let puzzle = game.puzzle(round);
    match answer.check(puzzle) {
        Ok(expr) => Verdict::Right(Some(expr)),
        Err(Refusal::WrongValue(value)) if game.is_near(round, value) => {
            match answer.evaluate(puzzle) {
                Ok((expr, value)) => Verdict::Near(expr, value),
                Err(refusal) => Verdict::Wrong(refusal),
            }
        }
        Err(refusal) => Verdict::Wrong(refusal),
    }
}

/// A hint leads to the easiest solution that nobody has shown yet.
pub fn hint(
    turn: &mut Turn<'_>,
    player: &mut Player,
    open: OpenRound,
) -> Result<Response, Rejection> {
    if turn.game.setup.is_wild() {
        return Err(Rejection::NoHintsInWild);
    }
    let round = turn.round(open.index());
    let easiest = round.hand.solutions.first();
    let solution = easiest.and_then(|text| round.puzzle().check(text).ok());
    let hint = solution.as_ref().and_then(Hint::towards);
    let hint = hint.ok_or(Rejection::TooLate)?;
    let own = player.part.round(open.index());
    if own.hints == 0 {
        round.counts.hinted += 1;
    }
    own.hints = MAX_HINTS.min(own.hints + 1);
    Ok(Response::Hint {
        round: open,
        step: own.hints,
        hint,
        worth: round.worth(own.hints),
    })
}
