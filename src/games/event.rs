//! What goes into a game, and what comes out.

use serde::{Deserialize, Serialize};

use super::calendar::Day;
use super::modes::duel::{DuelMove, DuelRecord};
use super::modes::knockout::KnockoutMove;
use super::season::{RoleChange, RoleTrouble};
use super::{Allowance, Difficulty, Mode, OpenRound, Scorer, Solve};
use crate::core::twenty_four::{Answer, Fraction, Hint, Refusal};
use crate::ids::{MessageId, Millis, RequestId, RoleId, UserId};

#[derive(Clone, Debug)]
pub enum Event {
    Move(Move),
    /// A message with the game's buttons has appeared.
    Posted {
        prompt: Prompt,
        /// `None` if Discord took it, but its answer was lost.
        message: Option<MessageId>,
    },
    /// A round's time is up, and this player's near answer has stood.
    Award {
        round: usize,
        player: UserId,
        allowance: Option<Allowance>,
    },
    /// The deadline may have passed.
    Tick,
    /// Nothing more can be shown: the channel is closed to the bot, or another game replaces this one.
    Abandon,
    /// A host's game is due in its place.
    GiveWay,
    /// A host has banned a player, who must gain nothing from it for themselves or a friend.
    Ban(UserId),
    /// A player has deleted their data, or been voided.
    Leave(UserId),
}

impl Event {
    /// The one player whose [`Part`](super::Part) the event reads and changes.
    pub fn player(&self) -> Option<UserId> {
        match self {
            Self::Move(made) => Some(made.player),
            Self::Leave(player) | Self::Award { player, .. } => Some(*player),
            Self::Posted { .. } | Self::Tick | Self::Abandon | Self::GiveWay | Self::Ban(_) => None,
        }
    }
}

/// Something that a player does.
#[derive(Clone, Debug)]
pub struct Move {
    pub request: RequestId,
    pub player: UserId,
    /// `None` means the first open round that the player has yet to finish.
    pub round: Option<usize>,
    pub kind: MoveKind,
}

#[derive(Clone, Debug)]
pub enum MoveKind {
    Answer {
        attempt: Attempt,
        /// `None` if no cap applies.
        allowance: Option<Allowance>,
        /// The rounds whose solutions the bot has told the player elsewhere.
        looked_up: Vec<usize>,
    },
    Hint,
    Skip(Authority),
    Stop(Authority),
    /// Asks to see the puzzle again.
    Look,
    /// Opens one puzzle of a list. Moves that name no round then go to that one.
    Choose,
    Duel(DuelMove),
    Knockout(KnockoutMove),
}

impl MoveKind {
    /// Whether a player who is banned may still make it: to look, to get out of a game, or to run one as its host.
    pub fn is_open_to_banned(&self) -> bool {
        matches!(
            self,
            Self::Look
                | Self::Duel(DuelMove::Decline)
                | Self::Knockout(KnockoutMove::Withdraw)
                | Self::Skip(Authority { is_host: true, .. })
                | Self::Stop(Authority { is_host: true, .. })
        )
    }
}

#[derive(Clone, Debug)]
pub enum Attempt {
    Expression(Answer),
    NoSolution,
}

/// What lets a player skip or stop for everyone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Authority {
    /// They have Manage Server or the host role.
    pub is_host: bool,
    pub manages_messages: bool,
    /// They have said that they are sure.
    pub is_confirmed: bool,
}

/// A message that waits for players, and is withdrawn when that is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    Puzzle(usize),
    PuzzleList,
    /// What asks players to join, before the first round.
    Invitation,
}

/// What an event brought about.
#[derive(Debug, Default)]
pub struct Transition {
    /// For the player who moved.
    pub response: Option<Response>,
    /// For the game's channel, after that.
    pub posts: Vec<Notice>,
    pub records: Vec<Record>,
}

#[derive(Clone, Debug)]
pub enum Response {
    /// Something new, which everyone who can see the game must hear.
    News(Notice),
    /// What everyone has been shown before.
    Shown(Notice),
    /// A right answer that stays private.
    Solved {
        player: UserId,
        place: usize,
        solve: Solve,
    },
    /// It misses the target, but could still win when time is up. Whether it leads is a secret.
    Near {
        round: OpenRound,
        value: Fraction,
        is_own_best: bool,
    },
    Wrong {
        round: OpenRound,
        refusal: Refusal,
    },
    /// The solution has been found before.
    Repeat(Scorer),
    FalseClaim,
    Hint {
        round: OpenRound,
        step: u8,
        hint: Hint,
        /// What a right answer is worth to the player from now on.
        worth: i64,
    },
    /// The player has signed up, and so have this many in all.
    Joined {
        players: usize,
    },
    Withdrawn,
    Voted {
        votes: usize,
        needed: usize,
    },
    /// Nothing was done, because the player must confirm it first.
    ConfirmSkip {
        round: OpenRound,
    },
    ConfirmStop,
}

impl Response {
    pub(super) fn showing(round: OpenRound) -> Self {
        let round = round.index();
        Self::Shown(Notice::Puzzle { round })
    }

    pub fn news(&self) -> Option<&Notice> {
        match self {
            Self::News(notice) => Some(notice),
            _ => None,
        }
    }
}

/// Something to tell a channel. It points into the game, and is put into words only when it is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Invitation,
    Puzzle {
        round: usize,
    },
    /// All the open puzzles in one message.
    PuzzleList,
    /// One more of a hand's solutions, by its index among the round's scorers.
    Found {
        round: usize,
        solve: usize,
    },
    /// These rounds are over, and if `last`, the game too.
    Closed {
        rounds: Vec<usize>,
        last: bool,
    },
    /// Who meets whom in a stage that is about to begin.
    Stage {
        stage: usize,
    },
    /// Deletes a puzzle or an invitation that is over, as its result takes its place.
    #[serde(alias = "disable")]
    Withdraw {
        message: MessageId,
    },
    /// A day's results.
    Recap(Day),
    SeasonEnded {
        number: i64,
    },
    GiveRole {
        player: UserId,
        role: RoleId,
    },
    TakeRole {
        player: UserId,
        role: RoleId,
    },
    RoleFailed {
        host: Option<UserId>,
        change: RoleChange,
        trouble: RoleTrouble,
    },
    /// A scheduled game was cancelled, because the bot was down at its time.
    Missed {
        host: Option<UserId>,
        mode: Mode,
        due: Millis,
        language: String,
    },
}

impl Notice {
    pub fn belongs_to_a_game(&self) -> bool {
        !matches!(
            self,
            Self::Recap(_)
                | Self::SeasonEnded { .. }
                | Self::GiveRole { .. }
                | Self::TakeRole { .. }
                | Self::RoleFailed { .. }
                | Self::Missed { .. }
        )
    }

    pub fn role_change(&self) -> Option<RoleChange> {
        let (player, role, is_given) = match *self {
            Self::GiveRole { player, role } => (player, role, true),
            Self::TakeRole { player, role } => (player, role, false),
            _ => return None,
        };
        Some(RoleChange {
            player,
            role,
            is_given,
        })
    }

    pub fn changes_a_role(&self) -> bool {
        self.role_change().is_some()
    }

    /// Whether it becomes a message.
    pub fn has_words(&self) -> bool {
        !self.changes_a_role() && !matches!(self, Self::Withdraw { .. })
    }

    /// What the message becomes to its game, if it must later be withdrawn.
    pub fn prompt(&self) -> Option<Prompt> {
        match *self {
            Self::Invitation => Some(Prompt::Invitation),
            Self::Puzzle { round } => Some(Prompt::Puzzle(round)),
            Self::PuzzleList => Some(Prompt::PuzzleList),
            _ => None,
        }
    }
}

/// Something for the boards.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Solve {
        player: UserId,
        points: i64,
        time: Millis,
        difficulty: Difficulty,
    },
    /// Points that come with no solve.
    Points {
        player: UserId,
        points: i64,
    },
    Win {
        player: UserId,
    },
    /// Points that count against the day's cap.
    Capped {
        player: UserId,
        points: i64,
        cap: i64,
    },
    Daily {
        player: UserId,
        day: Day,
        time: Millis,
    },
    Practice {
        player: UserId,
        time: Millis,
    },
    Duel(DuelRecord),
}

impl Record {
    /// Whether it counts against a limit for the day, which another game may reach first.
    pub fn uses_allowance(&self) -> bool {
        match self {
            Self::Capped { .. } => true,
            Self::Duel(record) => record.uses_allowance(),
            _ => false,
        }
    }
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rejection {
    /// The round or the game is over.
    TooLate,
    /// Somebody won the round this long before.
    Beaten {
        winner: UserId,
        by: Millis,
    },
    NotStarted,
    /// The next puzzle has yet to be shown.
    Paused,
    /// Several puzzles are open, and the answer has the numbers of none.
    FitsNoPuzzle,
    /// Several puzzles are open, and "no solution" could be said of any.
    WhichPuzzle,
    NotYourGame,
    AlreadySolved,
    AlreadyAccepted,
    AlreadyVoted,
    /// The player's false claim has ended their round.
    Out,
    /// The player deleted their data after they began the puzzle.
    Forfeited,
    /// The bot told the player its solutions while it was open, in a place where it was not locked for them.
    LookedUp,
    /// "No solution" is an answer only in a wild game.
    AlwaysSolvable,
    NoHintsInWild,
    Unstoppable,
    HostsOnly,
    Banned,
    NoSparePuzzle,
    SigningUp,
    SignupOver,
    Full,
    AlreadyThrough,
    KnockedOut,
}
