//! A player's go at the server's puzzle of the day. It is timed from their first look, and lasts until the day ends.

use serde::{Deserialize, Serialize};

use super::{Audience, ModeRules, Profile, check_starter, race};
use crate::core::twenty_four::Expr;
use crate::games::calendar::Day;
use crate::games::turn::{Player, Turn};
use crate::games::{
    ClosingReason, EndingReason, Game, Hand, KeptVariant, Move, MoveKind, Notice, OpenRound,
    Pseudonym, Record, Rejection, Response, scoring,
};
use crate::ids::{Millis, UserId, Venue};

pub const PROFILE: Profile = Profile {
    audience: Audience::Player,
    default_rounds: 1,
    ..race::PROFILE
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
}

/// A server's puzzle for one day.
#[derive(Clone, Debug)]
pub struct DailyPuzzle {
    pub day: Day,
    pub hand: Hand,
    pub variant: Option<KeptVariant>,
}

/// What stands for a player who saw a day's puzzle and then deleted their data, so that they get no second first look.
pub fn pseudonym(venue: Venue, day: Day, player: UserId) -> Pseudonym {
    let subject = format!("daily {} of {}", day.number, i64::from(venue));
    Pseudonym::new(&subject, &[player])
}

/// What stands for a player who has shared their result for a day, which they may do once.
pub fn sharer(venue: Venue, day: Day, player: UserId) -> Pseudonym {
    let subject = format!("shared daily {} of {}", day.number, i64::from(venue));
    Pseudonym::new(&subject, &[player])
}

impl ModeRules for Daily {
    fn check_move(&self, game: &Game, made: &Move) -> Result<(), Rejection> {
        check_starter(game, made)?;
        match made.kind {
            MoveKind::Skip(_) | MoveKind::Stop(_) => Err(Rejection::Unstoppable),
            _ => Ok(()),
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
        turn.records.push(Record::Daily {
            player: player.id,
            day: self.day,
            time: solve.time,
        });
        scoring::credit(turn, player, round, solve, solution);
        Response::News(turn.move_on(round, ClosingReason::Won))
    }

    fn deadline(&self, _: &Game) -> Option<Millis> {
        Some(self.day.ends)
    }

    fn time_out(&mut self, turn: &mut Turn<'_>) -> Notice {
        turn.end(EndingReason::PlayedOut)
    }
}
