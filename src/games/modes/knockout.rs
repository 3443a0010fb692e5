//! A knockout: players sign up, and are paired by rating until one is left.
//!
//! Every match plays the same puzzle at once, so a stage takes as few messages as a final. Answers are private, and the
//! faster of a pair takes the round. Nothing waits for a player or a host: each round has a deadline, and a level match
//! has a rule.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{ModeRules, Profile, check_host, race, stop_if_confirmed};
use crate::core::twenty_four::{Expr, Fraction};
use crate::games::bracket::{Bracket, Position};
use crate::games::near::{self, Distance};
use crate::games::turn::{Player, Turn};
use crate::games::{
    Authority, ClosingReason, EndingReason, Game, Move, MoveKind, Notice, OpenRound, Record,
    Rejection, Response, scoring,
};
use crate::ids::{Millis, SECOND, UserId};

pub const PROFILE: Profile = Profile {
    is_hosted: true,
    rounds: 1..=5,
    default_rounds: 3,
    default_seconds: 60,
    solutions_kept: 1,
    ..race::PROFILE
};

pub const MOST_STAGES: usize = 10;
pub const MOST_PLAYERS: usize = 1 << MOST_STAGES;
/// How many puzzles it is dealt beyond its needs, to take the place of skipped ones.
pub const SPARE_PUZZLES: usize = 10;
pub const DEFAULT_SIGNUP: Millis = 300 * SECOND;
/// The time before a stage's first puzzle, in which to see whom one faces.
const BEFORE_STAGE: Millis = 8 * SECOND;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Knockout {
    /// The most rounds of a match.
    pub best_of: usize,
    pub signup: Millis,
    signup_ends: Millis,
    /// Those who have joined, in that order, until they are drawn.
    entrants: Vec<Entrant>,
    pub bracket: Bracket,
    /// Who has taken the open round, or is nearest in it, by the index of their match.
    claims: BTreeMap<usize, Claim>,
    /// The rounds that were skipped, and so do not count among a match's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Entrant {
    player: UserId,
    rating: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Claim {
    Taken { side: usize, at: Millis },
    Nearest { side: usize, distance: Distance },
}

#[derive(Clone, Copy, Debug)]
pub enum KnockoutMove {
    Join { rating: i64 },
    Withdraw,
}

impl Knockout {
    pub fn new(best_of: usize, signup: Millis) -> Self {
        Self {
            best_of,
            signup,
            ..Self::default()
        }
    }

    /// Puts a player on the list, or takes them off it.
    pub(super) fn sign_up(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        made: KnockoutMove,
    ) -> Result<Response, Rejection> {
        if !turn.game.is_inviting() {
            return Err(Rejection::SignupOver);
        }
        let listed = self.entrants.iter().position(|own| own.player == player.id);
        match (made, listed) {
            (KnockoutMove::Join { .. }, Some(_)) => {}
            (KnockoutMove::Join { .. }, None) if self.entrants.len() == MOST_PLAYERS => {
                return Err(Rejection::Full);
            }
            (KnockoutMove::Join { rating }, None) => {
                let id = player.id;
                self.entrants.push(Entrant { player: id, rating });
                turn.join(&mut player.part);
            }
            (KnockoutMove::Withdraw, None) => return Err(Rejection::NotYourGame),
            (KnockoutMove::Withdraw, Some(index)) => {
                self.entrants.remove(index);
                player.part.has_joined = false;
                turn.game.players = turn.game.players.saturating_sub(1);
                return Ok(Response::Withdrawn);
            }
        }
        let players = self.entrants.len();
        Ok(Response::Joined { players })
    }

    /// The rating that a player has signed up with, until the draw.
    pub fn rating_of(&self, player: UserId) -> Option<i64> {
        let own = self.entrants.iter().find(|own| own.player == player)?;
        Some(own.rating)
    }

    /// How many rounds the latest stage can still have, an open one included.
    pub fn rounds_left(&self, game: &Game) -> usize {
        let first = self.bracket.stages.last().map_or(0, |own| own.first_round);
        let closed = game
            .rounds
            .iter()
            .take_while(|round| round.closing.is_some());
        let played = self.count_played(first..closed.count());
        self.best_of.saturating_sub(played)
    }

    /// How many of these rounds count.
    pub fn count_played(&self, rounds: Range<usize>) -> usize {
        rounds
            .filter(|round| !self.replaced.contains(round))
            .count()
    }

    /// The most rounds that it can still need, an open one included.
    fn most_rounds_to_come(&self, game: &Game) -> usize {
        let later_stages = self.bracket.stage_count() - self.bracket.stages.len();
        self.rounds_left(game) + later_stages * self.best_of
    }

    /// The side that has won a match, be its stage over or not.
    pub fn winner(&self, game: &Game, stage: usize, index: usize) -> Option<usize> {
        self.bracket.winner(stage, index).or_else(|| {
            let left = self.rounds_left(game);
            let left = left.saturating_sub(self.is_taken(index).into());
            self.bracket.decided(self.bracket.matches()[index], left)
        })
    }

    fn is_taken(&self, index: usize) -> bool {
        matches!(self.claims.get(&index), Some(Claim::Taken { .. }))
    }

    /// Refuses a player who has nothing to play for just now.
    fn check_playing(&self, game: &Game, made: &Move) -> Result<(), Rejection> {
        if game.is_inviting() {
            return Err(Rejection::SigningUp);
        }
        let own = self.bracket.position_of(made.player);
        let own = own.ok_or(Rejection::NotYourGame)?;
        let is_current = own.stage + 1 == self.bracket.stages.len();
        if is_current && let Some(&Claim::Taken { side, at }) = self.claims.get(&own.index) {
            let winner = self.bracket.player(self.bracket.match_at(own)[side]);
            return Err(match winner.filter(|_| side != own.side) {
                Some(winner) => Rejection::Beaten {
                    winner,
                    by: made.request.moment() - at,
                },
                None => Rejection::AlreadySolved,
            });
        }
        match self.winner(game, own.stage, own.index) {
            None => Ok(()),
            Some(_) if !game.is_open() => Err(Rejection::TooLate),
            Some(side) if side == own.side => Err(Rejection::AlreadyThrough),
            Some(_) => Err(Rejection::KnockedOut),
        }
    }

    fn draw(&mut self, turn: &mut Turn<'_>) -> Notice {
        let mut entrants = std::mem::take(&mut self.entrants);
        if entrants.len() < 2 {
            return turn.end(EndingReason::TooFewPlayers);
        }
        // The sort is stable, so of two with one rating, the earlier to join is the higher seed.
        entrants.sort_by_key(|entrant| Reverse(entrant.rating));
        self.bracket = Bracket::draw(entrants.iter().map(|entrant| entrant.player).collect());
        let most_rounds = self.most_rounds_to_come(turn.game) + SPARE_PUZZLES;
        turn.game.rounds.truncate(most_rounds);
        turn.pause(BEFORE_STAGE);
        Notice::Stage { stage: 0 }
    }

    /// Closes the open round, if no match is left at it.
    fn close_if_settled(&mut self, turn: &mut Turn<'_>, round: usize) {
        let left = self.rounds_left(turn.game);
        let mut matches = self.bracket.matches().iter().enumerate();
        let is_settled = matches.all(|(index, &seats)| {
            self.is_taken(index) || self.bracket.decided(seats, left).is_some()
        });
        if is_settled {
            let result = self.close_round(turn, round, ClosingReason::Won);
            turn.posts.insert(0, result);
        }
    }

    /// Closes a round, and goes on to the stage's next, to the next stage, or to the end.
    fn close_round(&mut self, turn: &mut Turn<'_>, round: usize, reason: ClosingReason) -> Notice {
        turn.close(round, reason);
        let stage = self.bracket.stages.len() - 1;
        for (index, claim) in std::mem::take(&mut self.claims) {
            if let (Claim::Nearest { side, .. }, ClosingReason::TimedOut) = (claim, reason) {
                self.give_round(turn, Position { stage, index, side });
            }
        }
        let result = turn.open_next(round);
        self.advance(turn);
        match self.bracket.champion {
            Some(_) => turn.end_after(round, EndingReason::PlayedOut),
            None => result,
        }
    }

    /// Leaves behind each stage that is decided. Walkovers can decide one before it has had a round.
    fn advance(&mut self, turn: &mut Turn<'_>) {
        let stages_before = self.bracket.stages.len();
        let next_round = turn.game.next_round().unwrap_or(turn.game.rounds.len());
        while self.bracket.champion.is_none()
            && self
                .bracket
                .advance(self.rounds_left(turn.game), next_round)
        {}
        if self.bracket.champion.is_none() && self.bracket.stages.len() > stages_before {
            self.claims.clear();
            let stage = self.bracket.stages.len() - 1;
            turn.posts.push(Notice::Stage { stage });
            turn.pause(BEFORE_STAGE);
        }
    }

    fn give_round(&mut self, turn: &mut Turn<'_>, position: Position) {
        let seat = self.bracket.seat_mut(position);
        seat.rounds_won += 1;
        let seat = *seat;
        if let Some(player) = self.bracket.player(seat) {
            turn.records.push(Record::Win { player });
        }
    }
}

impl ModeRules for Knockout {
    fn begin(&mut self, turn: &mut Turn<'_>) -> Vec<Notice> {
        self.signup_ends = turn.now + self.signup;
        vec![Notice::Invitation]
    }

    fn first_players(&self, _: &Game) -> Vec<UserId> {
        Vec::new()
    }

    fn check_move(&self, game: &Game, made: &Move) -> Result<(), Rejection> {
        match made.kind {
            MoveKind::Answer { .. } | MoveKind::Hint => self.check_playing(game, made),
            _ => check_host(made),
        }
    }

    fn note_play(&mut self, player: UserId) {
        if let Some(position) = self.bracket.position_of(player) {
            self.bracket.seat_mut(position).has_played = true;
        }
    }

    fn solve(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        open: OpenRound,
        solution: Option<&Expr>,
    ) -> Response {
        let round = open.index();
        let solve = scoring::solve(turn, player, open, solution);
        scoring::rank(turn, player, round, &solve);
        let place = turn.round(round).counts.solved;
        if let Some(position @ Position { index, side, .. }) = self.bracket.position_of(player.id) {
            let at = turn.now;
            self.claims.insert(index, Claim::Taken { side, at });
            self.give_round(turn, position);
            self.close_if_settled(turn, round);
        }
        Response::Solved {
            player: player.id,
            place,
            solve,
        }
    }

    /// Each match has a nearest answer of its own. It can take the round, but scores no points.
    fn come_near(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        round: OpenRound,
        _: &Expr,
        value: Fraction,
    ) -> Response {
        let distance = Distance::of(value, turn.game.puzzle(round));
        if let Some(Position { index, side, .. }) = self.bracket.position_of(player.id) {
            let takes_lead = match self.claims.get(&index) {
                Some(&Claim::Nearest { distance: best, .. }) => distance < best,
                Some(Claim::Taken { .. }) => false,
                None => true,
            };
            if takes_lead {
                self.claims.insert(index, Claim::Nearest { side, distance });
            }
        }
        near::note_own(player, round, value, distance)
    }

    /// Another puzzle takes its place. A match that has already been won on it keeps that, and sits the other out.
    fn skip(
        &mut self,
        turn: &mut Turn<'_>,
        _: &mut Player,
        round: OpenRound,
        authority: Authority,
    ) -> Result<Response, Rejection> {
        let index = round.index();
        if turn.game.rounds.len() - index <= self.most_rounds_to_come(turn.game) {
            return Err(Rejection::NoSparePuzzle);
        }
        if !authority.is_confirmed {
            return Ok(Response::ConfirmSkip { round });
        }
        turn.close(index, ClosingReason::Skipped);
        self.replaced.push(index);
        self.claims
            .retain(|_, claim| matches!(claim, Claim::Taken { .. }));
        Ok(Response::News(turn.open_next(index)))
    }

    fn stop(
        &mut self,
        turn: &mut Turn<'_>,
        _: &mut Player,
        authority: Authority,
    ) -> Result<Response, Rejection> {
        Ok(stop_if_confirmed(turn, authority))
    }

    fn deadline(&self, game: &Game) -> Option<Millis> {
        if game.is_inviting() {
            Some(self.signup_ends)
        } else {
            game.round_deadline()
        }
    }

    fn time_out(&mut self, turn: &mut Turn<'_>) -> Notice {
        let live = turn.game.live_rounds().next();
        match live {
            Some(round) => self.close_round(turn, round, ClosingReason::TimedOut),
            None => self.draw(turn),
        }
    }

    /// Here a player can go through without answering.
    fn ban(&mut self, turn: &mut Turn<'_>, player: UserId) {
        self.leave(turn, player);
    }

    /// Their opponent goes through.
    fn leave(&mut self, turn: &mut Turn<'_>, player: UserId) {
        self.entrants.retain(|entrant| entrant.player != player);
        let Some(seed) = self.bracket.seed_of(player) else {
            return;
        };
        self.bracket.players[seed] = None;
        let live = turn.game.live_rounds().next();
        if let Some(round) = live {
            self.close_if_settled(turn, round);
        } else if turn.game.is_open() {
            self.advance(turn);
            if self.bracket.champion.is_some() {
                let result = turn.end(EndingReason::PlayedOut);
                turn.posts.push(result);
            }
        }
    }

    fn has_champion(&self) -> bool {
        self.bracket.champion.is_some()
    }

    fn places(&self) -> Option<Vec<(UserId, usize)>> {
        Some(self.bracket.places())
    }
}
