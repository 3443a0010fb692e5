//! The state that every game has.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::near::Distance;
use super::{Audience, Hand, Lock, Mode, ModeState, Profile, Prompt, Round, Setup};
use crate::core::twenty_four::Answer;
use crate::ids::{ChannelId, GameId, MINUTE, MessageId, Millis, SECOND, UserId, Venue};

/// How long after its end a round still gets the answers that use its numbers.
pub const JUST_ENDED: Millis = MINUTE;
/// How long after a deadline an answer that was sent in time may still be on its way.
pub const LATE_ANSWERS: Millis = SECOND;
/// Nobody can judge a puzzle to have no solution in less.
const TIME_TO_LOOK: Millis = 3 * SECOND;

/// A game, apart from each player's [`Part`](super::Part). Its size does not depend on how many play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: GameId,
    pub venue: Venue,
    pub channel: ChannelId,
    pub scope: Scope,
    /// `None` if it started by itself, or its starter has deleted their data.
    pub starter: Option<UserId>,
    pub setup: Setup,
    /// The language of its public messages.
    pub language: String,
    /// Whether the bot may attach files in its channel.
    pub pictures: bool,
    /// Whether only one person can ever see it, so that there is nobody to wait for or to outrun.
    pub is_solo: bool,
    /// Whether its points count against the day's cap, as they do where a member starts a game in a channel.
    pub is_capped: bool,
    /// Whether it is a host's game, whose results outlive it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keeps_results: bool,
    pub mode: ModeState,
    /// All are dealt at the start, so no hand comes twice.
    pub rounds: Vec<Round>,
    /// When the next round opens, while the game pauses before it.
    pub next_round_at: Option<Millis>,
    /// The message that stands in the channel until the first round opens.
    pub invitation: Option<MessageId>,
    /// How many have taken part.
    pub players: usize,
    pub stop_votes: usize,
    pub ending: Option<Ending>,
}

/// What a game is started with.
#[derive(Clone, Debug)]
pub struct Start {
    pub id: GameId,
    pub venue: Venue,
    pub channel: ChannelId,
    pub starter: Option<UserId>,
    pub setup: Setup,
    pub language: String,
    pub pictures: bool,
    pub is_solo: bool,
    pub is_capped: bool,
    pub keeps_results: bool,
    pub mode: ModeState,
}

/// What a game occupies. A venue has one open game at most in each scope.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Channel(ChannelId),
    Server,
    Player(Mode, UserId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub reason: EndingReason,
    pub at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndingReason {
    PlayedOut,
    /// Nobody played two rounds in a row.
    Idle,
    /// Fewer than two signed up.
    TooFewPlayers,
    Stopped,
    /// A host's game was due in its place.
    GaveWay,
    Abandoned,
}

/// A round that an answer could be meant for.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// Where numbers may be left over, an answer can fit several rounds, and its value tells them apart.
    distance: Distance,
    is_over: bool,
    pub round: usize,
}

impl Fit {
    pub fn is_likelier_than(self, other: Self) -> bool {
        (self.distance, self.is_over) < (other.distance, other.is_over)
    }
}

impl Start {
    pub fn scope(&self) -> Scope {
        let mode = self.setup.mode;
        match (mode.profile().audience, self.starter) {
            (Audience::Server, _) => Scope::Server,
            (Audience::Player, Some(player)) => Scope::Player(mode, player),
            _ => Scope::Channel(self.channel),
        }
    }
}

impl Game {
    /// A game whose first round has yet to open.
    pub fn new(start: Start, hands: Vec<Hand>) -> Self {
        Self {
            scope: start.scope(),
            id: start.id,
            venue: start.venue,
            channel: start.channel,
            starter: start.starter,
            setup: Setup {
                rounds: hands.len(),
                ..start.setup
            },
            language: start.language,
            pictures: start.pictures,
            is_solo: start.is_solo,
            is_capped: start.is_capped,
            keeps_results: start.keeps_results,
            mode: start.mode,
            rounds: hands.into_iter().map(Round::new).collect(),
            next_round_at: None,
            invitation: None,
            players: 0,
            stop_votes: 0,
            ending: None,
        }
    }

    pub fn profile(&self) -> &'static Profile {
        self.setup.mode.profile()
    }

    pub fn is_open(&self) -> bool {
        self.ending.is_none()
    }

    /// When it ended, if it has results to show.
    pub fn results_time(&self) -> Option<Millis> {
        let ending = self.ending.filter(|_| self.keeps_results)?;
        let was_played = self.rounds.iter().any(Round::was_played);
        (was_played || self.mode.rules().has_champion()).then_some(ending.at)
    }

    /// Whether it ends when a scheduled game is due in its place. A member's game does, and so does the weekly event.
    pub fn gives_way(&self) -> bool {
        self.is_capped || self.mode.rules().gives_way()
    }

    pub fn is_private(&self) -> bool {
        self.setup.mode.is_private()
    }

    /// Whether it waits for players to join.
    pub fn is_inviting(&self) -> bool {
        self.is_live(Prompt::Invitation) && !self.is_paused()
    }

    pub fn is_paused(&self) -> bool {
        self.next_round_at.is_some()
    }

    /// The first round that has yet to open.
    pub fn next_round(&self) -> Option<usize> {
        self.rounds.iter().position(|round| round.opened.is_none())
    }

    /// Whether such a message is still of use.
    pub fn is_live(&self, prompt: Prompt) -> bool {
        match prompt {
            Prompt::Invitation => self.is_open() && self.next_round() == Some(0),
            Prompt::Puzzle(_) | Prompt::PuzzleList => !self.rounds_in(prompt).is_empty(),
        }
    }

    /// The live rounds that such a message shows.
    pub(super) fn rounds_in(&self, prompt: Prompt) -> Vec<usize> {
        let is_in_it =
            |&round: &usize| prompt == Prompt::PuzzleList || prompt == Prompt::Puzzle(round);
        self.live_rounds().filter(is_in_it).collect()
    }

    /// The rounds to post, to lock and to close. Players' moves go by [`open_rounds`](Self::open_rounds).
    pub fn live_rounds(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.rounds.len()).filter(|&round| self.rounds[round].is_live())
    }

    /// When the live round's time runs out. `None` while its puzzle waits to be posted.
    pub(super) fn round_deadline(&self) -> Option<Millis> {
        self.rounds[self.live_rounds().next()?].deadline(&self.setup)
    }

    /// The round, open or just ended, whose numbers an answer uses.
    pub fn round_fitting(&self, answer: &Answer, now: Millis) -> Option<Fit> {
        let mut likeliest = None;
        for (index, round) in self.rounds.iter().enumerate() {
            let puzzle = round.puzzle();
            let just_ended = round
                .closing
                .is_some_and(|closing| now - closing.at < JUST_ENDED);
            let is_open = self.open_round(index, now).is_some();
            if !(is_open || just_ended) || !answer.fits(puzzle) {
                continue;
            }
            let mut distance = Distance::default();
            if puzzle.rules().allows_leftovers() {
                let value = answer.evaluate(puzzle).map(|(_, value)| value);
                distance = value.map_or(Distance(f64::MAX), |value| Distance::of(value, puzzle));
            }
            let fit = Fit {
                distance,
                is_over: just_ended,
                round: index,
            };
            if likeliest.is_none_or(|other| fit.is_likelier_than(other)) {
                likeliest = Some(fit);
            }
        }
        likeliest
    }

    /// The round that a claim of "no solution" is about, if the next is too new for anybody to have judged.
    pub fn round_just_replaced(&self, now: Millis) -> Option<usize> {
        if self.is_solo || self.profile().audience != Audience::Channel {
            return None;
        }
        let live = self.live_rounds().next()?;
        let shown = self.rounds[live].shown();
        let is_new = shown.is_none_or(|shown| now - shown < TIME_TO_LOOK);
        live.checked_sub(1).filter(|_| is_new)
    }

    /// The puzzles that lookups must not solve.
    pub fn locks(&self) -> BTreeSet<Lock> {
        if !self.profile().is_ranked {
            return BTreeSet::new();
        }
        self.live_rounds()
            .map(|round| Lock::of(self.rounds[round].puzzle()))
            .collect()
    }
}
