//! The steps that every mode takes with its rounds: opening, closing, moving on and ending.

use super::{
    Allowance, Closing, ClosingReason, Ending, EndingReason, Game, Hand, Notice, Part, Record,
    Round,
};
use crate::ids::{MessageId, Millis, SECOND, UserId};

/// The time between a round's result and the next puzzle, in which to read the solution.
pub const PAUSE: Millis = 4 * SECOND;
/// A game stops after this many rounds in a row that nobody played.
const IDLE_ROUNDS: usize = 2;

/// A game in the middle of one event, and what has come of that so far.
pub struct Turn<'a> {
    pub game: &'a mut Game,
    pub now: Millis,
    pub posts: Vec<Notice>,
    pub records: Vec<Record>,
}

/// The player who makes a move.
pub struct Player {
    pub id: UserId,
    pub part: Part,
    pub allowance: Option<Allowance>,
}

impl<'a> Turn<'a> {
    pub fn new(game: &'a mut Game, now: Millis) -> Self {
        Self {
            game,
            now,
            posts: Vec::new(),
            records: Vec::new(),
        }
    }

    pub fn round(&mut self, index: usize) -> &mut Round {
        &mut self.game.rounds[index]
    }

    /// Counts a player among those of the game, once.
    pub fn join(&mut self, part: &mut Part) {
        if !part.has_joined {
            part.has_joined = true;
            self.game.players += 1;
        }
    }

    /// Makes a round live, and returns its puzzle. A public one is open only once that has been shown.
    pub fn open(&mut self, index: usize) -> Notice {
        self.withdraw_invitation();
        self.game.next_round_at = None;
        if self.round(index).hand.is_pending {
            let puzzle = self.round(index).puzzle().clone();
            self.round(index).hand = Hand::analysed(puzzle, self.game.profile());
        }
        self.round(index).opened = Some(self.now);
        self.round(index).is_shown = self.game.is_private();
        Notice::Puzzle { round: index }
    }

    pub fn close(&mut self, index: usize, reason: ClosingReason) {
        let is_contest = !self.game.is_private();
        let round = &mut self.game.rounds[index];
        round.closing = Some(Closing {
            reason,
            at: self.now,
        });
        round.forfeits.clear();
        round.nearest = None;
        if is_contest && let Some(player) = round.ranked_winner() {
            self.records.push(Record::Win { player });
        }
        for message in round.messages.clone() {
            self.withdraw(message);
        }
    }

    /// Takes a message down, unless it is a list that still shows an open round.
    pub fn withdraw(&mut self, message: MessageId) {
        let shows_it = |round: &Round| round.is_live() && round.messages.contains(&message);
        if !self.game.rounds.iter().any(shows_it) {
            self.posts.push(Notice::Withdraw { message });
        }
    }

    /// Closes a round of a game that plays one at a time. Then it opens the next, or ends the game.
    pub fn move_on(&mut self, index: usize, reason: ClosingReason) -> Notice {
        self.close(index, reason);
        match self.reason_to_end_after(index) {
            Some(reason) => self.end_after(index, reason),
            None => self.open_next(index),
        }
    }

    /// Why no round should follow this one, which has just closed.
    pub fn reason_to_end_after(&self, index: usize) -> Option<EndingReason> {
        let is_idle =
            |round: &&Round| !round.was_played() && !round.closed_as(ClosingReason::Skipped);
        let played = self.game.rounds[..=index].iter();
        if index + 1 == self.game.rounds.len() {
            Some(EndingReason::PlayedOut)
        } else if played.rev().take_while(is_idle).count() >= IDLE_ROUNDS {
            Some(EndingReason::Idle)
        } else {
            None
        }
    }

    /// Goes on to the round after one that has just closed, and returns the result of that one.
    /// A player who is alone has nobody to wait for.
    pub fn open_next(&mut self, closed: usize) -> Notice {
        if self.game.is_solo {
            let puzzle = self.open(closed + 1);
            self.posts.insert(0, puzzle);
        } else {
            self.pause(PAUSE);
        }
        Notice::Closed {
            rounds: vec![closed],
            last: false,
        }
    }

    /// Has the next round open after some time.
    pub fn pause(&mut self, time: Millis) {
        self.withdraw_invitation();
        self.game.next_round_at = Some(self.now + time);
    }

    /// Ends the game after a round that has just closed, and returns the result of both.
    pub fn end_after(&mut self, closed: usize, reason: EndingReason) -> Notice {
        self.end(reason);
        Notice::Closed {
            rounds: vec![closed],
            last: true,
        }
    }

    /// Ends the game with whatever rounds are still open, and returns the result.
    pub fn end(&mut self, reason: EndingReason) -> Notice {
        let closing = match reason {
            EndingReason::PlayedOut | EndingReason::Idle => ClosingReason::TimedOut,
            _ => ClosingReason::Stopped,
        };
        let mut rounds: Vec<usize> = self.game.live_rounds().collect();
        for &round in &rounds {
            self.close(round, closing);
        }
        rounds.retain(|&round| self.game.rounds[round].is_shown);
        self.withdraw_invitation();
        self.game.next_round_at = None;
        // Nothing can show the rounds that never opened.
        self.game.rounds.retain(|round| round.opened.is_some());
        self.game.ending = Some(Ending {
            reason,
            at: self.now,
        });
        Notice::Closed { rounds, last: true }
    }

    fn withdraw_invitation(&mut self) {
        if let Some(message) = self.game.invitation.take() {
            self.withdraw(message);
        }
    }
}
