//! A duel: a race of two, best of five, for an Elo rating.
//!
//! It ends in one of the ways that [`Outcome`] lists, each through `Duel::finish`. Like any game it is
//! also abandoned, with no outcome, if its puzzles cannot be posted. Both have "stopped playing" after
//! two rounds in a row with no answer and no hint. The store adds each gain to the player's rating, and
//! holds the pair to [`RATED_PER_DAY`].

use serde::{Deserialize, Serialize};

use super::{ModeRules, Profile, race};
use crate::core::twenty_four::Expr;
use crate::games::turn::{Player, Turn};
use crate::games::vote::{self, Vote};
use crate::games::{
    Authority, ClosingReason, EndingReason, Game, Move, MoveKind, Notice, OpenRound, Record,
    Rejection, Response, scoring,
};
use crate::ids::{MINUTE, Millis, SECOND, UserId};

pub const PROFILE: Profile = Profile {
    default_rounds: 5,
    ..race::PROFILE
};

pub const START_RATING: i64 = 1000;
/// How many duels of one pair are rated in a day.
pub const RATED_PER_DAY: i64 = 3;
/// The most that one duel can move a rating.
const K_FACTOR: f64 = 32.0;
const INVITATION_TIME: Millis = 2 * MINUTE;
/// The time from acceptance to the first round, in which the challenger can come back.
const COUNTDOWN: Millis = 7 * SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub challenger: Duellist,
    pub opponent: Duellist,
    /// `None` until it is over.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duellist {
    /// `None` once they have deleted their data.
    pub player: Option<UserId>,
    pub rounds_won: usize,
    /// Their rating when the duel began; `None` if it is unrated.
    pub rating: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Challenger,
    Opponent,
}

/// Every way in which a duel can end. Only the first three move ratings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// This side took most of the five rounds, or led when the rounds ran out or both stopped playing.
    Won(Side),
    /// They were level when the rounds ran out or both stopped playing.
    Drawn,
    /// This side stopped it, or deleted their data, after it began. The other wins.
    Forfeited(Side),
    /// Either of them called it off before it began.
    Declined,
    /// The opponent let the invitation run out.
    Unanswered,
    /// Nobody won a round, a moderator who was not playing stopped it, or one of the two was banned.
    Void,
}

#[derive(Clone, Copy, Debug)]
pub enum DuelMove {
    /// `ratings` is `None` if the pair has had its rated duels for the day.
    Accept {
        ratings: Option<Ratings>,
    },
    Decline,
}

#[derive(Clone, Copy, Debug)]
pub struct Ratings {
    pub challenger: i64,
    pub opponent: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DuelRecord {
    /// The pair has begun one of its rated duels for the day.
    Begun { players: [UserId; 2] },
    Settled {
        player: UserId,
        gain: i64,
        won: bool,
    },
}

/// A player's rated duels in one server.
#[derive(Clone, Copy, Debug)]
pub struct Career {
    pub rating: i64,
    pub wins: i64,
}

impl DuelRecord {
    pub fn uses_allowance(&self) -> bool {
        matches!(self, Self::Begun { .. })
    }
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Challenger, Self::Opponent];

    pub fn other(self) -> Self {
        match self {
            Self::Challenger => Self::Opponent,
            Self::Opponent => Self::Challenger,
        }
    }
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(winner) => Some(winner),
            Self::Forfeited(loser) => Some(loser.other()),
            _ => None,
        }
    }

    pub fn has_result(self) -> bool {
        self.winner().is_some() || self == Self::Drawn
    }
}

impl Duel {
    pub fn between(challenger: UserId, opponent: UserId) -> Self {
        let duellist = |player| Duellist {
            player: Some(player),
            rounds_won: 0,
            rating: None,
        };
        Self {
            challenger: duellist(challenger),
            opponent: duellist(opponent),
            outcome: None,
        }
    }

    pub fn duellist(&self, side: Side) -> &Duellist {
        match side {
            Side::Challenger => &self.challenger,
            Side::Opponent => &self.opponent,
        }
    }

    fn duellist_mut(&mut self, side: Side) -> &mut Duellist {
        match side {
            Side::Challenger => &mut self.challenger,
            Side::Opponent => &mut self.opponent,
        }
    }

    pub fn players(&self) -> Option<[UserId; 2]> {
        Some([self.challenger.player?, self.opponent.player?])
    }

    pub fn side_of(&self, player: UserId) -> Option<Side> {
        let is_theirs = |&side: &Side| self.duellist(side).player == Some(player);
        Side::BOTH.into_iter().find(is_theirs)
    }

    /// What a side's rating gains by Elo's update, if the duel was rated and has a result.
    pub fn gain(&self, side: Side) -> Option<i64> {
        let outcome = self.outcome.filter(|outcome| outcome.has_result())?;
        let lead = self.opponent.rating? - self.challenger.rating?;
        let expected = 1.0 / (1.0 + 10_f64.powf(lead as f64 / 400.0));
        let score = match outcome.winner() {
            Some(Side::Challenger) => 1.0,
            Some(Side::Opponent) => 0.0,
            None => 0.5,
        };
        let gain = (K_FACTOR * (score - expected)).round() as i64;
        Some(if side == Side::Challenger {
            gain
        } else {
            -gain
        })
    }

    /// Takes up the invitation, or turns it down.
    pub(super) fn respond(
        &mut self,
        turn: &mut Turn<'_>,
        player: UserId,
        made: DuelMove,
    ) -> Result<Response, Rejection> {
        if !turn.game.is_inviting() {
            return Err(Rejection::AlreadyAccepted);
        }
        let DuelMove::Accept { ratings } = made else {
            return Ok(Response::News(self.cut_short(turn, Outcome::Declined)));
        };
        if self.side_of(player) != Some(Side::Opponent) {
            return Err(Rejection::NotStarted);
        }
        if let (Some(ratings), Some(players)) = (ratings, self.players()) {
            self.challenger.rating = Some(ratings.challenger);
            self.opponent.rating = Some(ratings.opponent);
            turn.records
                .push(Record::Duel(DuelRecord::Begun { players }));
        }
        turn.pause(COUNTDOWN);
        Ok(Response::News(Notice::Invitation))
    }

    fn count_round_won(&mut self, player: UserId) {
        if let Some(side) = self.side_of(player) {
            self.duellist_mut(side).rounds_won += 1;
        }
    }

    /// Closes a round. The duel goes on unless it is decided, its rounds have run out, or both have stopped playing.
    fn close_round(&mut self, turn: &mut Turn<'_>, round: usize, reason: ClosingReason) -> Notice {
        turn.close(round, reason);
        let most_won = self.challenger.rounds_won.max(self.opponent.rounds_won);
        let ending = if most_won > turn.game.setup.rounds / 2 {
            Some(EndingReason::PlayedOut)
        } else {
            turn.reason_to_end_after(round)
        };
        let Some(ending) = ending else {
            return turn.open_next(round);
        };
        self.finish(turn, self.outcome_by_rounds());
        turn.end_after(round, ending)
    }

    fn outcome_by_rounds(&self) -> Outcome {
        match (self.challenger.rounds_won, self.opponent.rounds_won) {
            (0, 0) => Outcome::Void,
            (challenger, opponent) if challenger > opponent => Outcome::Won(Side::Challenger),
            (challenger, opponent) if challenger < opponent => Outcome::Won(Side::Opponent),
            _ => Outcome::Drawn,
        }
    }

    /// One of the two walks away.
    fn give_up(&mut self, turn: &mut Turn<'_>, side: Side) -> Notice {
        if turn.game.is_inviting() {
            self.cut_short(turn, Outcome::Declined)
        } else {
            self.cut_short(turn, Outcome::Forfeited(side))
        }
    }

    fn cut_short(&mut self, turn: &mut Turn<'_>, outcome: Outcome) -> Notice {
        self.finish(turn, outcome);
        turn.end(EndingReason::Stopped)
    }

    /// Fixes the outcome, and moves the ratings if it calls for that.
    fn finish(&mut self, turn: &mut Turn<'_>, outcome: Outcome) {
        self.outcome = Some(outcome);
        for side in Side::BOTH {
            if let (Some(player), Some(gain)) = (self.duellist(side).player, self.gain(side)) {
                let won = outcome.winner() == Some(side);
                let settled = DuelRecord::Settled { player, gain, won };
                turn.records.push(Record::Duel(settled));
            }
        }
    }
}

impl ModeRules for Duel {
    fn begin(&mut self, _: &mut Turn<'_>) -> Vec<Notice> {
        vec![Notice::Invitation]
    }

    fn first_players(&self, _: &Game) -> Vec<UserId> {
        self.players().into_iter().flatten().collect()
    }

    fn check_move(&self, _: &Game, made: &Move) -> Result<(), Rejection> {
        match made.kind {
            MoveKind::Look => Ok(()),
            MoveKind::Stop(authority) if authority.is_host || authority.manages_messages => Ok(()),
            _ if self.side_of(made.player).is_some() => Ok(()),
            _ => Err(Rejection::NotYourGame),
        }
    }

    fn solve(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        round: OpenRound,
        solution: Option<&Expr>,
    ) -> Response {
        scoring::score_in_channel(turn, player, round, solution);
        self.count_round_won(player.id);
        Response::News(self.close_round(turn, round.index(), ClosingReason::Won))
    }

    fn note_nearest(&mut self, player: UserId) {
        self.count_round_won(player);
    }

    /// A skip could rob the other player, so both must want it.
    fn skip(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        round: OpenRound,
        _: Authority,
    ) -> Result<Response, Rejection> {
        Ok(match vote::cast_to_skip(turn, player, round)? {
            Vote::Pending(count) => count,
            Vote::Carried => {
                Response::News(self.close_round(turn, round.index(), ClosingReason::Skipped))
            }
        })
    }

    fn stop(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        _: Authority,
    ) -> Result<Response, Rejection> {
        Ok(Response::News(match self.side_of(player.id) {
            Some(side) => self.give_up(turn, side),
            None => self.cut_short(turn, Outcome::Void),
        }))
    }

    fn deadline(&self, game: &Game) -> Option<Millis> {
        if game.is_inviting() {
            Some(game.id.moment() + INVITATION_TIME)
        } else {
            game.round_deadline()
        }
    }

    fn time_out(&mut self, turn: &mut Turn<'_>) -> Notice {
        let live = turn.game.live_rounds().next();
        match live {
            Some(round) => self.close_round(turn, round, ClosingReason::TimedOut),
            None => self.cut_short(turn, Outcome::Unanswered),
        }
    }

    /// They can no longer answer, so to play on would be a gift of rating.
    fn ban(&mut self, turn: &mut Turn<'_>, player: UserId) {
        if self.side_of(player).is_some() {
            let result = self.cut_short(turn, Outcome::Void);
            turn.posts.insert(0, result);
        }
    }

    fn leave(&mut self, turn: &mut Turn<'_>, player: UserId) {
        let Some(side) = self.side_of(player) else {
            return;
        };
        self.duellist_mut(side).player = None;
        if turn.game.is_open() {
            let result = self.give_up(turn, side);
            turn.posts.insert(0, result);
        }
    }
}
