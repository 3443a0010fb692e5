//! Applying an event: the checks that all modes share, and then the mode's own rule.

use super::judge::{self, Verdict};
use super::modes::ModeRules;
use super::turn::{Player, Turn};
use super::{
    ClosingReason, EndingReason, Event, Game, ModeState, Move, MoveKind, Notice, Part, Parts,
    Prompt, Pseudonym, Rejection, Response, Round, Transition,
};
use crate::ids::{MessageId, Millis, RequestId, UserId};

/// How many showings of one puzzle get their buttons greyed out. Any more would be a flood of edits.
const TRACKED_MESSAGES: usize = 5;

impl Game {
    /// Begins the game, and returns what to show and the first players' parts.
    /// `request` is the command that started it, whose reply shows the first notice at once.
    pub fn begin(&mut self, now: Millis, request: Option<RequestId>) -> (Vec<Notice>, Parts) {
        let mode = self.mode.clone();
        let mut turn = Turn::new(self, now);
        let notices = mode.rules().begin(&mut turn);
        if let (Some(_), Some(&Notice::Puzzle { round })) = (request, notices.first()) {
            turn.round(round).is_shown = true;
        }
        let mut parts = Parts::new();
        for player in mode.rules().first_players(turn.game) {
            let part = parts.entry(player).or_default();
            part.seen = request.filter(|_| turn.game.starter == Some(player));
            turn.join(part);
        }
        (notices, parts)
    }

    /// When a [`Tick`](Event::Tick) will change something.
    pub fn deadline(&self) -> Option<Millis> {
        if !self.is_open() {
            return None;
        }
        self.mode.rules().deadline(self)
    }

    pub fn is_overdue(&self, now: Millis) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// Applies an event. `parts` must have the part of its player, if they have one.
    /// A rejected event changes nothing.
    pub fn apply(
        &mut self,
        event: &Event,
        parts: &mut Parts,
        now: Millis,
    ) -> Result<Transition, Rejection> {
        // The mode's state is taken out so that its rules can change both it and the game.
        let mut mode = self.mode.clone();
        let mut turn = Turn::new(self, now);
        let mut response = None;
        match *event {
            Event::Move(ref made) => response = Some(play(&mut turn, &mut mode, made, parts)?),
            Event::Posted { prompt, message } => note_posted(&mut turn, prompt, message),
            Event::Tick => {
                if turn.game.is_overdue(now) {
                    let result = mode.rules_mut().time_out(&mut turn);
                    turn.posts.insert(0, result);
                }
            }
            Event::Abandon => {
                if turn.game.is_open() {
                    turn.end(EndingReason::Abandoned);
                    turn.posts.clear();
                }
            }
            Event::Leave(player) => {
                mode.rules_mut().leave(&mut turn, player);
                forget(turn.game, player, parts.remove(&player).unwrap_or_default());
            }
        }
        let Turn {
            mut posts, records, ..
        } = turn;
        self.mode = mode;
        if self.is_private() {
            posts.clear();
        }
        Ok(Transition {
            response,
            posts,
            records,
        })
    }

    fn pseudonym(&self, round: usize, player: UserId) -> Pseudonym {
        Pseudonym::new(&format!("game {} round {round}", self.id), &[player])
    }
}

fn play(
    turn: &mut Turn<'_>,
    mode: &mut ModeState,
    made: &Move,
    parts: &mut Parts,
) -> Result<Response, Rejection> {
    let mut player = Player {
        id: made.player,
        part: parts.get(&made.player).cloned().unwrap_or_default(),
        lone_rounds: 0,
    };
    mode.rules().check_move(turn.game, made)?;
    let response = match made.kind {
        MoveKind::Answer {
            ref attempt,
            lone_rounds,
        } => {
            player.lone_rounds = lone_rounds;
            let index = round_to_solve(turn, mode.rules(), &player, made.round)?;
            let verdict = judge::judge(turn, &mut player, index, attempt)?;
            turn.join(&mut player.part);
            let rules = mode.rules_mut();
            match verdict {
                Verdict::Right(solution) => {
                    rules.solve(turn, &mut player, index, solution.as_ref())
                }
                Verdict::Wrong(refusal) => Response::Wrong(refusal),
                Verdict::FalseClaim => rules.false_claim(turn, index),
            }
        }
        MoveKind::Hint => {
            let index = round_to_solve(turn, mode.rules(), &player, made.round)?;
            let hint = judge::hint(turn, &mut player, index)?;
            turn.join(&mut player.part);
            hint
        }
        MoveKind::Skip(authority) => {
            let index = open_round(turn, &player, made.round)?;
            mode.rules_mut().skip(turn, &mut player, index, authority)?
        }
        _ if !turn.game.is_open() => return Err(Rejection::TooLate),
        MoveKind::Stop(authority) => mode.rules_mut().stop(turn, &mut player, authority)?,
        MoveKind::Look if turn.game.is_inviting() => Response::Shown(Notice::Invitation),
        MoveKind::Look => {
            let round = open_round(turn, &player, None)?;
            Response::Shown(Notice::Puzzle { round })
        }
        _ => mode.play_own_move(turn, made)?,
    };
    player.part.seen = Some(made.request);
    parts.insert(player.id, player.part);
    Ok(response)
}

/// The round that a move is about, if it is open.
fn open_round(turn: &Turn<'_>, player: &Player, named: Option<usize>) -> Result<usize, Rejection> {
    let game = &*turn.game;
    if game.is_inviting() {
        return Err(Rejection::NotStarted);
    }
    let own = |index: usize| player.part.rounds.get(&index);
    let is_done = |&index: &usize| own(index).is_some_and(|own| own.has_solved() || own.is_out);
    let index = named.or_else(|| game.open_rounds().min_by_key(is_done));
    let index = index.ok_or(Rejection::TooLate)?;
    let round = game.rounds.get(index).ok_or(Rejection::TooLate)?;
    if round.is_open() {
        Ok(index)
    } else if own(index).is_some_and(|own| own.has_solved()) {
        Err(Rejection::AlreadySolved)
    } else {
        Err(beaten(round, turn.now).unwrap_or(Rejection::TooLate))
    }
}

fn beaten(round: &Round, now: Millis) -> Option<Rejection> {
    let first = round.scorers.first()?;
    let beaten = Rejection::Beaten {
        winner: first.player?,
        by: now - first.solve.at,
    };
    round.closed_as(ClosingReason::Won).then_some(beaten)
}

/// The round that an answer or a hint is about, if the player may still solve it.
fn round_to_solve(
    turn: &Turn<'_>,
    rules: &dyn ModeRules,
    player: &Player,
    named: Option<usize>,
) -> Result<usize, Rejection> {
    let index = open_round(turn, player, named)?;
    let forfeits = &turn.game.rounds[index].forfeits;
    if !forfeits.is_empty() && forfeits.contains(&turn.game.pseudonym(index, player.id)) {
        return Err(Rejection::Forfeited);
    }
    match player.part.rounds.get(&index) {
        Some(own) if own.is_out => Err(Rejection::Out),
        Some(own) if own.has_solved() && !rules.takes_more_solutions() => {
            Err(Rejection::AlreadySolved)
        }
        _ => Ok(index),
    }
}

/// Starts a round's clock, and keeps the message so that its buttons can be greyed out.
fn note_posted(turn: &mut Turn<'_>, prompt: Prompt, message: MessageId) {
    let is_live = turn.game.is_live(prompt);
    match prompt {
        Prompt::Invitation if is_live => turn.game.invitation = Some(message),
        Prompt::Invitation => {}
        Prompt::Puzzle(index) => {
            let Some(round) = turn.game.rounds.get_mut(index) else {
                return;
            };
            if is_live && round.messages.is_empty() && round.counts.solved == 0 {
                round.opened = Some(turn.now);
            }
            round.is_shown = true;
            if round.messages.len() < TRACKED_MESSAGES && !round.messages.contains(&message) {
                round.messages.push(message);
            }
        }
    }
    if !is_live {
        turn.posts.push(Notice::Disable { prompt, message });
    }
}

/// Takes a player's name and votes out of a game.
fn forget(game: &mut Game, player: UserId, part: Part) {
    game.starter = game.starter.filter(|&starter| starter != player);
    game.players = game.players.saturating_sub(part.has_joined.into());
    game.stop_votes = game.stop_votes.saturating_sub(part.voted_to_stop.into());
    for scorer in game.rounds.iter_mut().flat_map(|round| &mut round.scorers) {
        scorer.player = scorer.player.filter(|&scorer| scorer != player);
    }
    for (index, own) in part.rounds {
        let pseudonym = game.pseudonym(index, player);
        let Some(round) = game.rounds.get_mut(index) else {
            continue;
        };
        let votes = &mut round.counts.skip_votes;
        *votes = votes.saturating_sub(own.voted_to_skip.into());
        // Otherwise they could shed a hint or a false claim, solve it twice, or be their own rival.
        if round.is_open() && (own.tried || own.hints > 0 || own.is_out) {
            round.forfeits.insert(pseudonym);
        }
    }
}
