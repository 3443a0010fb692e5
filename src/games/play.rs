//! Applying an event: the checks that all modes share, and then the mode's own rule.

use super::judge::{self, Verdict};
use super::turn::{Player, Turn};
use super::{
    EndingReason, Event, Game, LATE_ANSWERS, ModeState, Move, MoveKind, Notice, Part, Parts,
    Prompt, Pseudonym, Rejection, Response, Transition, near,
};
use crate::ids::{MessageId, Millis, RequestId, UserId};

/// How many showings of one puzzle can stand at once. Past that, the oldest is withdrawn.
const MOST_SHOWINGS: usize = 5;

impl Game {
    /// Begins the game, and returns what to show and the first players' parts.
    /// `request` is the command that started it, if its reply is to show the first notice.
    pub fn begin(&mut self, now: Millis, request: Option<RequestId>) -> (Vec<Notice>, Parts) {
        let mut mode = self.mode.clone();
        let mut turn = Turn::new(self, now);
        let notices = mode.rules_mut().begin(&mut turn);
        // Where others play too, the game waits to hear that the reply has appeared.
        if let Some(prompt) = request.and(notices.first()).and_then(Notice::prompt)
            && turn.game.is_solo
        {
            for round in turn.game.rounds_in(prompt) {
                turn.round(round).is_shown = true;
            }
        }
        let mut parts = Parts::new();
        for player in mode.rules().first_players(turn.game) {
            let part = parts.entry(player).or_default();
            part.seen = request.filter(|_| turn.game.starter == Some(player));
            turn.join(part);
        }
        self.mode = mode;
        // Deleting a player's data finds their games by their parts.
        self.starter = self.starter.filter(|starter| parts.contains_key(starter));
        (notices, parts)
    }

    /// When a [`Tick`](Event::Tick) will change something.
    pub fn deadline(&self) -> Option<Millis> {
        if !self.is_open() {
            return None;
        }
        self.next_round_at
            .or_else(|| self.mode.rules().deadline(self))
    }

    /// When to send that tick. A round waits a little longer, for answers that are on their way.
    pub fn due(&self) -> Option<Millis> {
        let grace = if self.is_paused() { 0 } else { LATE_ANSWERS };
        Some(self.deadline()? + grace)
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
            Event::Award {
                round,
                player: id,
                allowance,
            } => {
                let mut player = Player {
                    id,
                    part: parts.remove(&id).unwrap_or_default(),
                    allowance,
                };
                near::award(&mut turn, &mut player, round);
                mode.rules_mut().note_nearest(id);
                parts.insert(id, player.part);
            }
            Event::Tick => {
                if turn.game.is_overdue(now) {
                    let notice = match turn.game.next_round() {
                        Some(next) if turn.game.is_paused() => turn.open(next),
                        _ => mode.rules_mut().time_out(&mut turn),
                    };
                    turn.posts.insert(0, notice);
                }
            }
            Event::Abandon => {
                if turn.game.is_open() {
                    turn.end(EndingReason::Abandoned);
                    turn.posts.clear();
                }
            }
            Event::GiveWay => {
                if turn.game.is_open() {
                    let result = turn.end(EndingReason::GaveWay);
                    turn.posts.insert(0, result);
                }
            }
            Event::Ban(player) => {
                if turn.game.is_open() {
                    mode.rules_mut().ban(&mut turn, player);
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

    pub(super) fn pseudonym(&self, round: usize, player: UserId) -> Pseudonym {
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
        allowance: None,
    };
    mode.rules().check_move(turn.game, made)?;
    let now = turn.now;
    let response = match made.kind {
        MoveKind::Answer {
            ref attempt,
            allowance,
            ref looked_up,
        } => {
            player.allowance = allowance;
            if made.round.is_none() {
                turn.game.check_aim(&player.part, attempt, now)?;
            }
            let round = turn
                .game
                .round_to_solve(player.id, &player.part, made.round, now)?;
            if looked_up.contains(&round.index()) {
                return Err(Rejection::LookedUp);
            }
            let verdict = judge::judge(turn, &mut player, round, attempt)?;
            turn.join(&mut player.part);
            let rules = mode.rules_mut();
            rules.note_play(player.id);
            match verdict {
                Verdict::Right(solution) => {
                    rules.solve(turn, &mut player, round, solution.as_ref())
                }
                Verdict::Near(expr, value) => {
                    rules.come_near(turn, &mut player, round, &expr, value)
                }
                Verdict::Wrong(refusal) => Response::Wrong { round, refusal },
                Verdict::FalseClaim => rules.false_claim(turn, round),
            }
        }
        MoveKind::Hint => {
            let round = turn
                .game
                .round_to_solve(player.id, &player.part, made.round, now)?;
            let hint = judge::hint(turn, &mut player, round)?;
            turn.join(&mut player.part);
            mode.rules_mut().note_play(player.id);
            hint
        }
        MoveKind::Choose => {
            let round = turn.game.round_meant(&player.part, made.round, now)?;
            player.part.chosen = Some(round.index());
            Response::showing(round)
        }
        MoveKind::Skip(authority) => {
            let round = turn.game.round_meant(&player.part, made.round, now)?;
            mode.rules_mut().skip(turn, &mut player, round, authority)?
        }
        _ if !turn.game.is_open() => return Err(Rejection::TooLate),
        MoveKind::Stop(authority) => mode.rules_mut().stop(turn, &mut player, authority)?,
        MoveKind::Look if turn.game.is_live(Prompt::Invitation) => {
            Response::Shown(Notice::Invitation)
        }
        MoveKind::Look => {
            let round = turn.game.first_unfinished(&player.part, now);
            Response::showing(round.ok_or(Rejection::Paused)?)
        }
        _ => mode.play_own_move(turn, &mut player, &made.kind)?,
    };
    player.part.seen = Some(made.request);
    parts.insert(player.id, player.part);
    Ok(response)
}

/// Opens the rounds that a message shows, and keeps it so that it can be withdrawn.
fn note_posted(turn: &mut Turn<'_>, prompt: Prompt, message: Option<MessageId>) {
    let now = turn.now;
    for index in turn.game.rounds_in(prompt) {
        let round = turn.round(index);
        // A round's clock starts with its first showing.
        if !round.is_shown {
            round.opened = Some(now);
            round.is_shown = true;
        }
    }
    let Some(message) = message else {
        return;
    };
    match prompt {
        _ if !turn.game.is_live(prompt) => turn.withdraw(message),
        Prompt::Invitation => {
            let earlier = turn.game.invitation.filter(|&earlier| earlier != message);
            turn.game.invitation = earlier.max(Some(message));
            if let Some(earlier) = earlier {
                turn.withdraw(earlier.min(message));
            }
        }
        Prompt::Puzzle(_) | Prompt::PuzzleList => {
            for round in turn.game.rounds_in(prompt) {
                keep_message(turn, round, message);
            }
        }
    }
}

fn keep_message(turn: &mut Turn<'_>, index: usize, message: MessageId) {
    let round = turn.round(index);
    if !round.messages.contains(&message) {
        round.messages.push(message);
    }
    if round.messages.len() > MOST_SHOWINGS {
        let oldest = round.messages.remove(0);
        turn.withdraw(oldest);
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
    for nearest in game.rounds.iter_mut().flat_map(|round| &mut round.nearest) {
        nearest.player = nearest.player.filter(|&leader| leader != player);
    }
    for (index, own) in part.rounds {
        let pseudonym = game.pseudonym(index, player);
        let Some(round) = game.rounds.get_mut(index) else {
            continue;
        };
        let votes = &mut round.counts.skip_votes;
        *votes = votes.saturating_sub(own.voted_to_skip.into());
        // Otherwise they could shed a hint or a false claim, solve it twice, or be their own rival.
        if round.is_live() && (own.tried || own.hints > 0 || own.is_out) {
            round.forfeits.insert(pseudonym);
        }
    }
}
