//! Converting games from format 1, in which one JSON value held every player.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::{Error as _, IgnoredAny};

use super::games::GameRow;
use super::save::{self, Change, FORMAT};
use super::{Result, Saved, Statement, Store, Stored, sql};
use crate::core::twenty_four::Dealt;
use crate::games::calendar::Day;
use crate::games::modes::duel::{Duel, Duellist, Outcome, Side};
use crate::games::modes::{all, daily, practice, race, server};
use crate::games::{
    Audience, Closing, ClosingReason, Ending, EndingReason, Game, Hand, Mode, ModeState, Parts,
    Round, Scorer, Setup, Solve, Start,
};
use crate::ids::{ChannelId, GameId, MessageId, Millis, RoleId, UserId, Venue};

/// How many games one transaction converts.
const BATCH: usize = 200;
/// Format 1 wrote this for a player who had deleted their data, and as the starter of a weekly event.
const NOBODY: UserId = UserId(0);

#[derive(Deserialize)]
struct OldGame {
    id: GameId,
    server: Venue,
    channel: ChannelId,
    starter: UserId,
    setup: Setup,
    language: String,
    pictures: bool,
    rounds: Vec<OldRound>,
    duel: Option<OldDuel>,
    day: Option<Day>,
    role: Option<RoleId>,
    stop_votes: BTreeSet<UserId>,
    ending: Option<(OldEnding, Millis)>,
}

#[derive(Deserialize)]
struct OldRound {
    dealt: Dealt,
    opened: Option<Millis>,
    shown: bool,
    messages: Vec<MessageId>,
    closed: Option<Millis>,
    skipped: bool,
    tried: BTreeSet<UserId>,
    out: BTreeSet<UserId>,
    hints: BTreeMap<UserId, u8>,
    skip_votes: BTreeSet<UserId>,
    solves: Vec<OldSolve>,
}

#[derive(Deserialize)]
struct OldSolve {
    player: UserId,
    at: Millis,
    time: Millis,
    points: i64,
    solution: Option<(String, IgnoredAny)>,
}

#[derive(Deserialize)]
struct OldDuel {
    players: [UserId; 2],
    accepted: bool,
    invitation: Option<MessageId>,
    ratings: Option<[i64; 2]>,
    result: Option<OldResult>,
}

#[derive(Deserialize)]
struct OldResult {
    winner: Option<UserId>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldEnding {
    PlayedOut,
    Idle,
    Stopped,
    Forfeit,
    Declined,
    Unanswered,
    Abandoned,
}

impl Store {
    pub(super) async fn upgrade_games(&self) -> Result<()> {
        let outdated = format!(
            "SELECT id, server, version, state FROM games WHERE format < {FORMAT} LIMIT {BATCH}"
        );
        loop {
            let rows: Vec<GameRow> = self.database.all(sql!(outdated.clone())).await?;
            if rows.is_empty() {
                return Ok(());
            }
            let mut statements = Vec::new();
            for row in rows {
                let Ok(converted) = convert(&row.state, row.version) else {
                    self.set_game_aside(row).await?;
                    continue;
                };
                // Another process may be converting the same games.
                let removal = sql!(
                    "DELETE FROM games WHERE id = $1 AND format < $2",
                    row.id,
                    FORMAT
                );
                statements.push(removal.must_touch(Saved::Conflict));
                statements.extend(converted);
            }
            self.write_all(statements).await?;
        }
    }
}

/// The statements that store a game of format 1 as a new one.
pub(super) fn convert(state: &str, version: i64) -> Result<Vec<Statement>> {
    let old: OldGame = serde_json::from_str(state)?;
    let mode = old.mode_state();
    let mode = mode.ok_or_else(|| serde_json::Error::custom("it lacks its mode's state"))?;
    let start = Start {
        id: old.id,
        venue: old.server,
        channel: old.channel,
        starter: somebody(old.starter),
        setup: old.setup.clone(),
        language: old.language.clone(),
        pictures: old.pictures,
        is_solo: old.server == Venue::Terminal || old.setup.mode.is_private(),
        keeps_results: false,
        is_capped: old.server != Venue::Terminal
            && old.setup.mode.profile().audience == Audience::Channel,
        mode,
    };
    let parts = old.parts();
    let mut game = Game::new(start, Vec::new());
    game.setup.rounds = old.rounds.len();
    game.rounds = old.rounds.iter().map(|round| old.round(round)).collect();
    game.players = parts.len();
    game.stop_votes = old.stop_votes.len();
    game.ending = old.ending.map(|(ending, at)| Ending {
        reason: ending.reason(),
        at,
    });
    if game.is_inviting() {
        game.invitation = old.duel.and_then(|duel| duel.invitation);
    }
    let change = Change {
        parts: parts
            .into_iter()
            .map(|(player, part)| (player, Some(part)))
            .collect(),
        ..Change::default()
    };
    save::game_statements(&Stored { game, version }, &change)
}

/// A hand with its solutions, which format 1 did not keep. Its level stays, as that is what players were promised.
pub(super) fn solved(dealt: Dealt, mode: Mode) -> Hand {
    let mut hand = Hand::analysed(dealt.puzzle, mode.profile());
    hand.dealt.level = dealt.level;
    hand
}

fn somebody(player: UserId) -> Option<UserId> {
    Some(player).filter(|&player| player != NOBODY)
}

impl OldEnding {
    fn reason(self) -> EndingReason {
        match self {
            Self::PlayedOut => EndingReason::PlayedOut,
            Self::Idle => EndingReason::Idle,
            Self::Abandoned => EndingReason::Abandoned,
            _ => EndingReason::Stopped,
        }
    }
}

impl OldSolve {
    fn solve(&self) -> Solve {
        Solve {
            near_value: None,
            at: self.at,
            time: self.time,
            points: self.points,
            capping: None,
            expression: self.solution.as_ref().map(|(text, _)| text.clone()),
        }
    }
}

impl OldGame {
    fn mode_state(&self) -> Option<ModeState> {
        Some(match self.setup.mode {
            Mode::Race => ModeState::Race(race::Race),
            Mode::All => ModeState::All(all::All),
            Mode::Server => ModeState::Server(server::Server {
                role: self.role,
                ends: None,
            }),
            Mode::Duel => ModeState::Duel(self.duel(self.duel.as_ref()?)),
            Mode::Daily => ModeState::Daily(daily::Daily { day: self.day? }),
            Mode::Practice => ModeState::Practice(practice::Practice),
            Mode::Knockout => return None,
        })
    }

    fn duel(&self, old: &OldDuel) -> Duel {
        let duellist = |seat: usize| {
            let player = old.players[seat];
            let solves = self.rounds.iter().flat_map(|round| &round.solves);
            Duellist {
                player: Some(player),
                rounds_won: solves.filter(|solve| solve.player == player).count(),
                rating: old.ratings.map(|ratings| ratings[seat]),
            }
        };
        let side = |is_challenger| {
            if is_challenger {
                Side::Challenger
            } else {
                Side::Opponent
            }
        };
        let winner = old.result.as_ref().map(|result| result.winner);
        let outcome = self.ending.map(|(ending, _)| match (ending, winner) {
            (OldEnding::Forfeit, Some(Some(winner))) => {
                Outcome::Forfeited(side(winner != old.players[0]))
            }
            (_, Some(Some(winner))) => Outcome::Won(side(winner == old.players[0])),
            (_, Some(None)) => Outcome::Drawn,
            (OldEnding::Unanswered, None) => Outcome::Unanswered,
            (OldEnding::Declined, None) if !old.accepted => Outcome::Declined,
            _ => Outcome::Void,
        });
        Duel {
            challenger: duellist(0),
            opponent: duellist(1),
            outcome,
        }
    }

    fn round(&self, old: &OldRound) -> Round {
        let mode = self.setup.mode;
        let mut round = Round::new(solved(old.dealt.clone(), mode));
        round.opened = old.opened;
        round.is_shown = old.shown;
        round.messages = old.messages.clone();
        round.closing = old.closed.map(|at| Closing {
            reason: self.closing_reason(old),
            at,
        });
        let solvers: BTreeSet<UserId> = old.solves.iter().map(|solve| solve.player).collect();
        round.counts.solved = if mode == Mode::All {
            solvers.len()
        } else {
            old.solves.len()
        };
        round.counts.tried = old.tried.len();
        round.counts.hinted = old.hints.len();
        round.counts.out = old.out.len();
        round.counts.skip_votes = old.skip_votes.len();
        // Of a server game's solvers only the first is a scorer, and their solution stays secret.
        let is_secret = mode == Mode::Server;
        for solve in old
            .solves
            .iter()
            .take(if is_secret { 1 } else { usize::MAX })
        {
            let scorer = Scorer {
                player: somebody(solve.player),
                solve: solve.solve(),
            };
            if !is_secret
                && let Some(text) = &scorer.solve.expression
                && let Ok(solution) = round.puzzle().check(text)
            {
                round.hand.strike_out(&solution);
            }
            round.scorers.push(scorer);
        }
        round
    }

    fn closing_reason(&self, round: &OldRound) -> ClosingReason {
        let was_stopped = self.ending.is_some_and(|(ending, at)| {
            round.closed == Some(at) && ending.reason() == EndingReason::Stopped
        });
        match self.setup.mode {
            _ if round.skipped => ClosingReason::Skipped,
            Mode::All if round.solves.len() >= round.dealt.solutions => ClosingReason::AllFound,
            Mode::All | Mode::Server if was_stopped => ClosingReason::Stopped,
            Mode::All | Mode::Server => ClosingReason::TimedOut,
            _ if !round.solves.is_empty() => ClosingReason::Won,
            _ if was_stopped => ClosingReason::Stopped,
            _ if !round.out.is_empty() => ClosingReason::Misjudged,
            _ => ClosingReason::TimedOut,
        }
    }

    fn parts(&self) -> Parts {
        let mut parts = Parts::new();
        let duellists = self.duel.iter().flat_map(|duel| duel.players);
        for player in duellists.chain([self.starter]) {
            parts.entry(player).or_default();
        }
        for &player in &self.stop_votes {
            parts.entry(player).or_default().voted_to_stop = true;
        }
        for (index, round) in self.rounds.iter().enumerate() {
            for &player in &round.tried {
                parts.entry(player).or_default().round(index).tried = true;
            }
            for &player in &round.out {
                parts.entry(player).or_default().round(index).is_out = true;
            }
            for &player in &round.skip_votes {
                parts.entry(player).or_default().round(index).voted_to_skip = true;
            }
            for (&player, &hints) in &round.hints {
                parts.entry(player).or_default().round(index).hints = hints;
            }
            for solve in &round.solves {
                let own = parts.entry(solve.player).or_default().round(index);
                own.solves.push(solve.solve());
            }
        }
        parts.remove(&NOBODY);
        for part in parts.values_mut() {
            part.has_joined = true;
        }
        parts
    }
}
