//! The transitions.

use std::collections::BTreeSet;

use super::{
    Attempt, Audience, Deed, Ending, Event, Game, Goal, Id, Millis, Notice, Record, Rejection,
    Round, Said, Solve, Transition,
};
use crate::core::twenty_four::Expr;

/// How many rounds that nobody else tried can score for a player in a day.
pub const LONE_ROUNDS_PER_DAY: i64 = 10;
/// A game stops after this many rounds in a row that nobody tried.
const IDLE_ROUNDS: usize = 2;

/// How many showings of one puzzle get their buttons greyed out. Any more would be a flood of edits.
const TRACKED_MESSAGES: usize = 5;

/// A game in the middle of one event.
struct Turn<'a> {
    game: &'a mut Game,
    now: Millis,
    out: Transition,
}

impl Game {
    /// Applies an event. A rejected one leaves the game as it was.
    pub fn apply(&mut self, event: &Event, now: Millis) -> Result<Transition, Rejection> {
        let mut turn = Turn {
            game: self,
            now,
            out: Transition::default(),
        };
        match *event {
            Event::Act {
                player,
                round,
                ref deed,
                lone_rounds,
            } => turn.out.said = Some(turn.act(player, round, deed, lone_rounds)?),
            Event::Posted { round, message } => turn.posted(round, message),
            Event::Tick => turn.tick(),
            Event::Abandon if turn.game.is_open() => _ = turn.end(Ending::Abandoned),
            Event::Abandon => {}
        }
        let mut transition = turn.out;
        if self.setup.mode.is_private() || matches!(event, Event::Abandon) {
            transition.posts.clear();
        }
        Ok(transition)
    }
}

impl Turn<'_> {
    fn act(
        &mut self,
        player: Id,
        round: Option<usize>,
        deed: &Deed,
        lone_rounds: i64,
    ) -> Result<Said, Rejection> {
        let game = &*self.game;
        let may_play = match &game.duel {
            Some(duel) => duel.players.contains(&player),
            None => game.audience() != Audience::Player || player == game.starter,
        };
        if !may_play && !matches!(deed, Deed::Stop { moderator: true }) {
            return Err(Rejection::NotYourGame);
        }
        match *deed {
            Deed::Skip { .. } | Deed::Stop { .. } if !game.setup.mode.traits().stoppable => {
                Err(Rejection::Unstoppable)
            }
            Deed::Skip { moderator: false } | Deed::Stop { moderator: false }
                if game.audience() == Audience::Server =>
            {
                Err(Rejection::HostsOnly)
            }
            Deed::Answer(ref attempt) => self.answer(
                player,
                self.round_to_solve(player, round)?,
                attempt,
                lone_rounds,
            ),
            Deed::Hint => self.hint(player, self.round_to_solve(player, round)?),
            Deed::Skip { moderator } => {
                self.skip(player, self.open_round(player, round)?, moderator)
            }
            _ if !game.is_open() => Err(Rejection::TooLate(None)),
            Deed::Stop { moderator } => self.stop(player, moderator),
            Deed::Accept { .. } | Deed::Decline if !game.awaits_opponent() => {
                Err(Rejection::AlreadyAccepted)
            }
            Deed::Accept { .. } if player == game.starter => Err(Rejection::NotStarted),
            Deed::Accept { ratings } => Ok(self.accept(ratings)),
            Deed::Decline => Ok(Said::Notice(self.end(Ending::Declined))),
        }
    }

    fn open_round(&self, player: Id, round: Option<usize>) -> Result<usize, Rejection> {
        if self.game.is_open() && self.game.awaits_opponent() {
            return Err(Rejection::NotStarted);
        }
        let index = round
            .or_else(|| self.game.round_for(player))
            .ok_or(Rejection::TooLate(None))?;
        match self.game.rounds.get(index) {
            Some(round) if round.is_open() => Ok(index),
            Some(round) if round.solve_by(player).is_some() => Err(Rejection::AlreadySolved),
            Some(round) if self.game.setup.mode.traits().goal == Goal::FirstAnswer => {
                Err(Rejection::TooLate(
                    round
                        .solves
                        .first()
                        .map(|first| (first.player, self.now - first.at)),
                ))
            }
            _ => Err(Rejection::TooLate(None)),
        }
    }

    fn round_to_solve(&self, player: Id, round: Option<usize>) -> Result<usize, Rejection> {
        let index = self.open_round(player, round)?;
        let round = &self.game.rounds[index];
        if round.out.contains(&player) {
            return Err(Rejection::Out);
        }
        if self.game.setup.mode.traits().goal == Goal::EachOnce && round.solve_by(player).is_some()
        {
            return Err(Rejection::AlreadySolved);
        }
        Ok(index)
    }

    fn answer(
        &mut self,
        player: Id,
        index: usize,
        attempt: &Attempt,
        lone_rounds: i64,
    ) -> Result<Said, Rejection> {
        if matches!(attempt, Attempt::NoSolution) && !self.game.setup.is_wild() {
            return Err(Rejection::AlwaysSolvable);
        }
        let goal = self.game.setup.mode.traits().goal;
        let round = &mut self.game.rounds[index];
        round.tried.insert(player);
        let solution = match attempt {
            Attempt::Expression(answer) => match answer.check(&round.dealt.puzzle) {
                Ok(expr) => Some(expr),
                Err(refusal) => return Ok(Said::Wrong(refusal)),
            },
            Attempt::NoSolution if round.dealt.solutions == 0 => None,
            Attempt::NoSolution => {
                round.out.insert(player);
                return Ok(self.after_false_claim(index));
            }
        };
        let form = solution.as_ref().map(Expr::form);
        let is_same = |solve: &Solve| solve.solution.as_ref().map(|solution| solution.1) == form;
        if let Some(solve) = round
            .solves
            .iter()
            .position(is_same)
            .filter(|_| goal == Goal::EverySolution)
        {
            return Ok(Said::Repeat {
                round: index,
                solve,
            });
        }
        self.score(player, index, solution, lone_rounds);
        let round = &self.game.rounds[index];
        Ok(match goal {
            Goal::EachOnce => Said::Solved { round: index },
            Goal::EverySolution if round.solves.len() < round.dealt.solutions => {
                Said::Notice(Notice::Found {
                    round: index,
                    solve: round.solves.len() - 1,
                })
            }
            _ => Said::Notice(self.advance(index)),
        })
    }

    /// A round that all its possible players are out of need not wait for its deadline.
    fn after_false_claim(&mut self, index: usize) -> Said {
        let is_alone = self.game.audience() == Audience::Player || self.game.server == Id::TERMINAL;
        let everyone = if self.game.duel.is_some() {
            2
        } else if is_alone {
            1
        } else {
            usize::MAX
        };
        if self.game.rounds[index].out.len() < everyone {
            Said::FalseClaim
        } else {
            Said::Notice(self.advance(index))
        }
    }

    fn score(&mut self, player: Id, index: usize, solution: Option<Expr>, lone_rounds: i64) {
        let (traits, records) = (self.game.setup.mode.traits(), &mut self.out.records);
        let round = &mut self.game.rounds[index];
        let is_lone = traits.audience == Audience::Channel
            && round.tried.len() == 1
            && self.game.server != Id::TERMINAL;
        let earlier = round.solve_by(player);
        let capped =
            is_lone && earlier.map_or(lone_rounds >= LONE_ROUNDS_PER_DAY, |earlier| earlier.capped);
        records.extend(
            (is_lone && !capped && earlier.is_none()).then_some(Record::LoneRound { player }),
        );
        let time = (self.now - round.opened.unwrap_or(self.now)).max(0);
        let points = if capped || !traits.ranked {
            0
        } else {
            round.worth(player)
        };
        if traits.ranked {
            records.push(Record::Solve {
                player,
                points,
                time,
            });
        } else if round.hints_of(player) == 0 {
            records.push(Record::Practice { player, time });
        }
        records.extend(self.game.day.map(|day| Record::Daily { player, day, time }));
        let solution = solution.map(|expr| (expr.to_string(), expr.form()));
        round.solves.push(Solve {
            player,
            at: self.now,
            time,
            points,
            capped,
            solution,
        });
    }

    fn hint(&mut self, player: Id, round: usize) -> Result<Said, Rejection> {
        if self.game.setup.is_wild() {
            return Err(Rejection::NoHintsInWild);
        }
        let step = self.game.rounds[round].hints.entry(player).or_insert(0);
        *step = Round::MAX_HINTS.min(*step + 1);
        Ok(Said::Hint { round, step: *step })
    }

    fn skip(&mut self, player: Id, index: usize, moderator: bool) -> Result<Said, Rejection> {
        // In a duel a skip could rob the other player, so both must want it.
        let decides = self.game.duel.is_none() && (moderator || player == self.game.starter);
        if !decides
            && let Some(pending) = self.vote(player, |game| &mut game.rounds[index].skip_votes)?
        {
            return Ok(pending);
        }
        self.game.rounds[index].skipped = true;
        Ok(Said::Notice(self.advance(index)))
    }

    fn stop(&mut self, player: Id, moderator: bool) -> Result<Said, Rejection> {
        let ending = match &self.game.duel {
            Some(duel) if !duel.players.contains(&player) => Ending::Stopped,
            Some(duel) if !duel.accepted => Ending::Declined,
            Some(duel) => {
                self.settle_duel(duel.players.into_iter().find(|&other| other != player));
                Ending::Forfeit
            }
            None if moderator || player == self.game.starter => Ending::Stopped,
            None => match self.vote(player, |game| &mut game.stop_votes)? {
                Some(pending) => return Ok(pending),
                None => Ending::Stopped,
            },
        };
        Ok(Said::Notice(self.end(ending)))
    }

    /// Counts a vote. `None` once most players have joined it.
    fn vote(
        &mut self,
        player: Id,
        ballot: impl Fn(&mut Game) -> &mut BTreeSet<Id>,
    ) -> Result<Option<Said>, Rejection> {
        if !ballot(self.game).insert(player) {
            return Err(Rejection::AlreadyVoted);
        }
        let (votes, needed) = (ballot(self.game).len(), self.game.players().len() / 2 + 1);
        Ok((votes < needed).then_some(Said::Voted { votes, needed }))
    }

    fn accept(&mut self, ratings: Option<[i64; 2]>) -> Said {
        if let Some(duel) = &mut self.game.duel {
            (duel.accepted, duel.ratings) = (true, ratings);
            self.out.records.extend(ratings.map(|_| Record::RatedDuel {
                players: duel.players,
            }));
            self.out
                .posts
                .extend(duel.invitation.map(|message| Notice::Disable {
                    round: None,
                    message,
                }));
        }
        Said::Notice(self.game.start(self.now, true).remove(0))
    }

    fn posted(&mut self, round: Option<usize>, message: Id) {
        let is_live = match round.and_then(|index| self.game.rounds.get_mut(index)) {
            Some(round) => {
                if round.messages.is_empty() && round.is_open() && round.solves.is_empty() {
                    (round.opened, round.shown) = (Some(self.now), true);
                }
                round.shown = true;
                if round.messages.len() < TRACKED_MESSAGES && !round.messages.contains(&message) {
                    round.messages.push(message);
                }
                round.is_open()
            }
            None => {
                self.game
                    .duel
                    .iter_mut()
                    .for_each(|duel| duel.invitation = Some(message));
                self.game.is_open() && self.game.awaits_opponent()
            }
        };
        self.out
            .posts
            .extend((!is_live).then_some(Notice::Disable { round, message }));
    }

    fn tick(&mut self) {
        if self
            .game
            .deadline()
            .is_none_or(|deadline| self.now < deadline)
        {
            return;
        }
        let open = self.game.open_rounds().next();
        let notice = match open {
            None => self.end(Ending::Unanswered),
            Some(round) if self.game.audience() == Audience::Channel => self.advance(round),
            Some(_) => self.end(Ending::PlayedOut),
        };
        self.out.posts.insert(0, notice);
    }

    /// Closes a round, then opens the next or ends the game.
    fn advance(&mut self, index: usize) -> Notice {
        self.close(index);
        let game = &*self.game;
        let next = game.rounds.iter().position(|round| round.opened.is_none());
        let idle = game.rounds[..=index]
            .iter()
            .rev()
            .take_while(|round| round.tried.is_empty() && !round.skipped)
            .count();
        let duellists = game.duel.iter().flat_map(|duel| duel.players);
        let is_decided = duellists
            .into_iter()
            .any(|player| game.rounds_won_by(player) > game.rounds.len() / 2);
        let ending = match next {
            None if game.open_rounds().next().is_some() => None,
            None => Some(Ending::PlayedOut),
            Some(_) if is_decided => Some(Ending::PlayedOut),
            Some(_) if idle >= IDLE_ROUNDS => Some(Ending::Idle),
            Some(round) => {
                let is_private = game.setup.mode.is_private();
                (
                    self.game.rounds[round].opened,
                    self.game.rounds[round].shown,
                ) = (Some(self.now), is_private);
                self.out.posts.insert(0, Notice::Puzzle { round });
                None
            }
        };
        if let Some(ending) = ending {
            self.end(ending);
        }
        Notice::Closed {
            rounds: vec![index],
            last: ending.is_some(),
        }
    }

    fn close(&mut self, index: usize) {
        let is_contest = self.game.audience() != Audience::Player;
        let round = &mut self.game.rounds[index];
        round.closed = Some(self.now);
        self.out.records.extend(
            round
                .winner()
                .filter(|&player| is_contest && player != Id::NONE)
                .map(|player| Record::Win { player }),
        );
        self.out
            .posts
            .extend(round.messages.iter().map(|&message| Notice::Disable {
                round: Some(index),
                message,
            }));
    }

    fn end(&mut self, ending: Ending) -> Notice {
        let rounds: Vec<usize> = self.game.open_rounds().collect();
        rounds.iter().for_each(|&round| self.close(round));
        self.game.ending = Some((ending, self.now));
        match &self.game.duel {
            Some(duel) if !duel.accepted => {
                self.out
                    .posts
                    .extend(duel.invitation.map(|message| Notice::Disable {
                        round: None,
                        message,
                    }));
            }
            Some(duel) if matches!(ending, Ending::PlayedOut | Ending::Idle) => {
                let [(a, a_won), (b, b_won)] = duel
                    .players
                    .map(|player| (player, self.game.rounds_won_by(player)));
                if a_won + b_won > 0 {
                    self.settle_duel((a_won != b_won).then_some(if a_won > b_won { a } else { b }));
                }
            }
            _ => {}
        }
        Notice::Closed { rounds, last: true }
    }

    fn settle_duel(&mut self, winner: Option<Id>) {
        let Some(duel) = &mut self.game.duel else {
            return;
        };
        let shift = duel.settle(winner).shift;
        for (player, shift) in duel
            .players
            .into_iter()
            .zip([shift, -shift])
            .filter(|_| duel.ratings.is_some())
        {
            self.out.records.push(Record::DuelResult {
                player,
                shift,
                won: winner == Some(player),
            });
        }
    }
}
