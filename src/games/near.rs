//! Answers that miss the target, in a variant where the nearest wins if nobody is exact.

use serde::{Deserialize, Serialize};

use super::turn::{Player, Turn};
use super::{Allowance, Event, Game, OpenRound, Response, Solve, scoring};
use crate::core::twenty_four::{Expr, Fraction, Puzzle};
use crate::ids::UserId;

/// The nearest answer to a round so far. Nobody is told of it until the round's time is up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nearest {
    /// `None` once they have deleted their data.
    pub player: Option<UserId>,
    pub distance: Distance,
    /// What it scores if it stands.
    pub solve: Solve,
}

/// How far a value is from the target. Equal fractions give the very same number, so ties are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Distance(pub f64);

impl Distance {
    pub fn of(value: Fraction, puzzle: &Puzzle) -> Self {
        Self(gap(value, puzzle).to_f64())
    }
}

pub fn gap(value: Fraction, puzzle: &Puzzle) -> Fraction {
    let over = value - puzzle.target().into();
    over.max(-over)
}

impl Game {
    /// How far off an answer may be and still win. A private game has no rival to be nearer than.
    pub fn closest_within(&self) -> Option<u32> {
        let within = self.setup.variant.as_ref()?.closest_within;
        within.filter(|_| !self.is_private())
    }

    /// Whether a value that misses a round's target could still win it.
    pub fn is_near(&self, round: OpenRound, value: Fraction) -> bool {
        let distance = Distance::of(value, self.puzzle(round));
        self.closest_within()
            .is_some_and(|within| distance <= Distance(within.into()))
    }

    /// The open rounds that a near answer would win now, each with its player.
    pub fn nearest_players(&self) -> Vec<(usize, UserId)> {
        let player_of = |index: usize| {
            let round = &self.rounds[index];
            let nearest = round.nearest.as_ref().filter(|_| round.scorers.is_empty());
            Some((index, nearest?.player?))
        };
        self.live_rounds().filter_map(player_of).collect()
    }

    /// What must be applied when time is up, before the [`Tick`](Event::Tick) that closes the rounds.
    pub fn awards(&self, allowance_of: impl Fn(UserId) -> Option<Allowance>) -> Vec<Event> {
        let award = |(round, player)| Event::Award {
            round,
            player,
            allowance: allowance_of(player),
        };
        self.nearest_players().into_iter().map(award).collect()
    }
}

/// Notes a near answer. Only a nearer one takes the lead, so a tie goes to the earlier.
pub fn note(
    turn: &mut Turn<'_>,
    player: &mut Player,
    open: OpenRound,
    expr: &Expr,
    value: Fraction,
) -> Response {
    let exact = scoring::solve(turn, player, open, Some(expr));
    let solve = Solve {
        points: exact.points / 2,
        near_value: Some(value.to_string()),
        ..exact
    };
    let round = turn.round(open.index());
    let distance = Distance::of(value, round.puzzle());
    let takes_lead = round
        .nearest
        .as_ref()
        .is_none_or(|leader| distance < leader.distance);
    if takes_lead {
        round.nearest = Some(Nearest {
            player: Some(player.id),
            distance,
            solve,
        });
    }
    note_own(player, open, value, distance)
}

/// Notes a near answer in its player's part, and says only what they know already.
pub fn note_own(
    player: &mut Player,
    round: OpenRound,
    value: Fraction,
    distance: Distance,
) -> Response {
    let own = player.part.round(round.index());
    let is_own_best = own.nearest.is_none_or(|best| distance < best);
    if is_own_best {
        own.nearest = Some(distance);
    }
    Response::Near {
        round,
        value,
        is_own_best,
    }
}

/// Scores the near answer that has stood to the end.
pub fn award(turn: &mut Turn<'_>, player: &mut Player, index: usize) {
    if let Some(nearest) = turn.round(index).nearest.take() {
        scoring::score_near(turn, player, index, nearest.solve);
    }
}
