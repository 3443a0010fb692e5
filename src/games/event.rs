//! What goes into a game, and what comes out.

use serde::{Deserialize, Serialize};

use super::calendar::Day;
use super::{Id, Millis};
use crate::core::twenty_four::{Answer, Refusal};

#[derive(Clone, Debug)]
pub enum Event {
    /// A player does something, to a given round or else to the one that is open for them. `lone_rounds` is how many
    /// rounds they have scored today with nobody else trying.
    Act {
        player: Id,
        round: Option<usize>,
        deed: Deed,
        lone_rounds: i64,
    },
    /// A message with the game's buttons was posted: a round's puzzle, or else a duel's invitation.
    Posted { round: Option<usize>, message: Id },
    /// The deadline may have passed.
    Tick,
    /// Nothing more can be shown: the channel is gone or closed to the bot, or another game replaces this one.
    Abandon,
}

#[derive(Clone, Debug)]
pub enum Deed {
    Answer(Attempt),
    Hint,
    Skip {
        moderator: bool,
    },
    Stop {
        moderator: bool,
    },
    /// `ratings` is `None` if the pair has had its rated duels for the day.
    Accept {
        ratings: Option<[i64; 2]>,
    },
    Decline,
}

#[derive(Clone, Debug)]
pub enum Attempt {
    Expression(Answer),
    NoSolution,
}

/// What an event brought about.
#[derive(Debug, Default)]
pub struct Transition {
    /// For the player who acted.
    pub said: Option<Said>,
    /// For the game's channel, after that.
    pub posts: Vec<Notice>,
    pub records: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Said {
    /// News for everyone who can see the game.
    Notice(Notice),
    /// A right answer to a server's puzzle, which stays private.
    Solved {
        round: usize,
    },
    Wrong(Refusal),
    /// It is the same as this earlier solve.
    Repeat {
        round: usize,
        solve: usize,
    },
    FalseClaim,
    Hint {
        round: usize,
        step: u8,
    },
    Voted {
        votes: usize,
        needed: usize,
    },
}

/// Something to tell a channel. It points into the game, and is put into words only when it is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Invitation,
    Puzzle {
        round: usize,
    },
    /// One more of a hand's solutions.
    Found {
        round: usize,
        solve: usize,
    },
    /// These rounds are over, and if `last`, the game too.
    Closed {
        rounds: Vec<usize>,
        last: bool,
    },
    /// Greys out the buttons of a round's message, or else of the invitation.
    Disable {
        round: Option<usize>,
        message: Id,
    },
    /// A day's results. It belongs to no game.
    Recap(Day),
}

/// Something for the boards.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Solve {
        player: Id,
        points: i64,
        time: Millis,
    },
    Win {
        player: Id,
    },
    /// A round that the player scored with nobody else trying.
    LoneRound {
        player: Id,
    },
    Daily {
        player: Id,
        day: Day,
        time: Millis,
    },
    Practice {
        player: Id,
        time: Millis,
    },
    RatedDuel {
        players: [Id; 2],
    },
    DuelResult {
        player: Id,
        shift: i64,
        won: bool,
    },
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rejection {
    /// The round is over; if somebody won it, who, and how long before.
    TooLate(Option<(Id, Millis)>),
    NotStarted,
    NotYourGame,
    AlreadySolved,
    AlreadyAccepted,
    AlreadyVoted,
    /// The player's false claim has ended their round.
    Out,
    /// "No solution" is an answer only in a wild game.
    AlwaysSolvable,
    NoHintsInWild,
    Unstoppable,
    HostsOnly,
}
