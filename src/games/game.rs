use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::calendar::Day;
use super::{Audience, Duel, Id, Millis, Notice, Round, Scope, Setup};
use crate::core::twenty_four::{Answer, Dealt};

/// How long a duel's invitation stands.
const INVITATION_TIME: Millis = 120_000;
/// How long after its end a round still gets the answers that use its numbers.
const JUST_ENDED: Millis = 60_000;
/// Nobody can judge a puzzle to have no solution in less.
const TIME_TO_LOOK: Millis = 3000;

/// The whole state of a game. It is stored as JSON, and memory is never its only copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: Id,
    pub server: Id,
    pub channel: Id,
    /// [`Id::NONE`] for a weekly event.
    pub starter: Id,
    pub setup: Setup,
    /// The language of its public messages.
    pub language: String,
    /// Whether the bot may attach files in its channel.
    pub pictures: bool,
    /// All are dealt at the start, so no hand comes twice.
    pub rounds: Vec<Round>,
    pub duel: Option<Duel>,
    pub day: Option<Day>,
    /// The role that a weekly event calls.
    pub role: Option<Id>,
    pub stop_votes: BTreeSet<Id>,
    pub ending: Option<(Ending, Millis)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    PlayedOut,
    /// Nobody tried two rounds in a row.
    Idle,
    Stopped,
    Forfeit,
    Declined,
    Unanswered,
    Abandoned,
}

/// A player's total in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub player: Id,
    pub points: i64,
    pub solves: usize,
    pub time: Millis,
}

impl Game {
    pub fn new(
        id: Id,
        server: Id,
        channel: Id,
        starter: Id,
        setup: Setup,
        hands: Vec<Dealt>,
    ) -> Self {
        Self {
            id,
            server,
            channel,
            starter,
            setup,
            language: String::new(),
            pictures: true,
            rounds: hands.into_iter().map(Round::new).collect(),
            duel: None,
            day: None,
            role: None,
            stop_votes: BTreeSet::new(),
            ending: None,
        }
    }

    /// Opens the game, and says what to show. `in_reply`: the first notice answers a command, and so is seen at once.
    pub fn start(&mut self, now: Millis, in_reply: bool) -> Vec<Notice> {
        if self.awaits_opponent() {
            return vec![Notice::Invitation];
        }
        let at_once = if self.audience() == Audience::Server {
            self.rounds.len()
        } else {
            1
        };
        self.rounds[..at_once]
            .iter_mut()
            .for_each(|round| round.opened = Some(now));
        self.rounds[0].shown = in_reply;
        (0..at_once).map(|round| Notice::Puzzle { round }).collect()
    }

    pub fn is_open(&self) -> bool {
        self.ending.is_none()
    }

    pub fn awaits_opponent(&self) -> bool {
        self.duel.as_ref().is_some_and(|duel| !duel.accepted)
    }

    pub fn audience(&self) -> Audience {
        self.setup.mode.traits().audience
    }

    pub fn scope(&self) -> Scope {
        self.setup.mode.scope(self.channel, self.starter)
    }

    /// When a [`Tick`](super::Event::Tick) will change something. `None` while the puzzle waits to be posted.
    pub fn deadline(&self) -> Option<Millis> {
        match &self.day {
            _ if !self.is_open() => None,
            _ if self.awaits_opponent() => Some(self.id.moment() + INVITATION_TIME),
            Some(day) => Some(day.ends),
            None => {
                let round = if self.audience() == Audience::Server {
                    &self.rounds[0]
                } else {
                    &self.rounds[self.open_rounds().next()?]
                };
                Some(round.opened.filter(|_| round.shown)? + self.setup.round_time())
            }
        }
    }

    pub fn open_rounds(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.rounds.len()).filter(|&round| self.rounds[round].is_open())
    }

    /// The open round that a player means when they name none: the first that they have yet to finish.
    pub fn round_for(&self, player: Id) -> Option<usize> {
        let is_done =
            |round: &Round| round.solve_by(player).is_some() || round.out.contains(&player);
        self.open_rounds()
            .min_by_key(|&round| is_done(&self.rounds[round]))
    }

    /// The round, open or just ended, whose numbers an answer uses.
    pub fn round_fitting(&self, answer: &Answer, now: Millis) -> Option<usize> {
        let is_recent = |round: &Round| {
            round.opened.is_some() && round.closed.is_none_or(|closed| now - closed < JUST_ENDED)
        };
        self.rounds
            .iter()
            .position(|round| is_recent(round) && answer.fits(&round.dealt.puzzle))
    }

    /// The round that a claim of "no solution" is about, if the one after it is too new for anybody to have judged.
    pub fn round_just_replaced(&self, now: Millis) -> Option<usize> {
        let open = self
            .open_rounds()
            .next()
            .filter(|_| self.audience() == Audience::Channel && self.server != Id::TERMINAL)?;
        open.checked_sub(1).filter(|_| {
            !self.rounds[open].shown
                || self.rounds[open]
                    .opened
                    .is_some_and(|opened| now - opened < TIME_TO_LOOK)
        })
    }

    /// Everyone who has taken part.
    pub fn players(&self) -> BTreeSet<Id> {
        let active = self.rounds.iter().flat_map(|round| {
            round
                .tried
                .iter()
                .chain(round.hints.keys())
                .chain(&round.skip_votes)
        });
        let duellists = self.duel.iter().flat_map(|duel| &duel.players);
        active
            .chain(duellists)
            .chain(&self.stop_votes)
            .chain([&self.starter])
            .copied()
            .filter(|&id| id != Id::NONE)
            .collect()
    }

    /// Best first: by points (in a duel, by rounds), then by right answers, then by time.
    pub fn standings(&self) -> Vec<Standing> {
        let mut totals = BTreeMap::<Id, Standing>::new();
        for solve in self.rounds.iter().flat_map(|round| &round.solves) {
            let total = totals.entry(solve.player).or_insert(Standing {
                player: solve.player,
                ..Standing::default()
            });
            total.points += solve.points;
            total.solves += 1;
            total.time += solve.time;
        }
        let mut standings: Vec<_> = totals.into_values().collect();
        standings.sort_by_key(|total| {
            (
                Reverse((self.duel.is_none().then_some(total.points), total.solves)),
                total.time,
            )
        });
        standings
    }

    /// Makes a player nameless, and says whether the game can go on without them.
    pub fn forget(&mut self, player: Id) -> bool {
        self.starter = if self.starter == player {
            Id::NONE
        } else {
            self.starter
        };
        self.stop_votes.remove(&player);
        for round in &mut self.rounds {
            for players in [&mut round.tried, &mut round.out, &mut round.skip_votes] {
                players.remove(&player);
            }
            round.hints.remove(&player);
            round
                .solves
                .iter_mut()
                .filter(|solve| solve.player == player)
                .for_each(|solve| solve.player = Id::NONE);
        }
        self.duel.is_none() && !self.setup.mode.is_private()
    }

    pub fn rounds_won_by(&self, player: Id) -> usize {
        self.rounds
            .iter()
            .filter(|round| round.winner() == Some(player))
            .count()
    }
}
