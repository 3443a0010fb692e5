//! What games say. A puzzle's numbers are always its message's first code span.

use serde_json::{Value, json};

use super::markup::{self, player, relative, small};
use super::picture::Picture;
use super::solutions::level_name;
use super::{Action, Button, Language, Reply, Verb, errors, say};
use crate::core::twenty_four::{Hint, Op};
use crate::games::{Game, Goal, Id, Millis, Notice, Round, Said};

/// A game, as told in one language at one moment.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub language: Language,
    pub game: &'a Game,
    pub now: Millis,
}

impl View<'_> {
    /// The reply to the player who acted. `typed` is their answer, if they gave one.
    pub fn said(self, said: &Said, actor: Id, typed: &str) -> Reply {
        let Self { language, game, .. } = self;
        let private = |line: String, json: Value| Reply::new([line], json).private(true);
        match *said {
            Said::Notice(ref notice) => self.notice(notice),
            Said::Wrong(ref refusal) => {
                errors::refusal(language, refusal, typed, game.setup.target)
            }
            Said::FalseClaim => errors::wrong(say!(language, "false-claim")),
            Said::Repeat { round, solve } => {
                let earlier = &game.rounds[round].solves[solve];
                errors::wrong(say!(
                    language,
                    "repeat",
                    player = player(earlier.player),
                    expression = self.solution_of(earlier)
                ))
            }
            Said::Solved { round } => {
                let solves = &game.rounds[round].solves;
                let solve = &solves[solves.len() - 1];
                let line = say!(
                    language,
                    "solved-privately",
                    place = solves.len(),
                    time = language.duration(solve.time),
                    points = solve.points
                );
                private(
                    line,
                    json!({ "correct": true, "place": solves.len(), "points": solve.points }),
                )
            }
            Said::Hint { round, step } => {
                let hint = self.hint(&game.rounds[round], step);
                let round = &game.rounds[round];
                let cost = game
                    .setup
                    .mode
                    .traits()
                    .ranked
                    .then(|| say!(language, "hint-cost", points = round.worth(actor)));
                let about = [format!("`{}`", round.dealt.puzzle)]
                    .into_iter()
                    .chain(cost)
                    .collect::<Vec<_>>()
                    .join(" · ");
                private(hint.clone(), json!({ "hint": hint, "step": step }))
                    .with_line(&small(about))
            }
            Said::Voted { votes, needed } => private(
                say!(language, "voted", votes = votes, needed = needed),
                json!({ "votes": votes, "needed": needed }),
            ),
        }
    }

    pub fn notice(self, notice: &Notice) -> Reply {
        let reply = match *notice {
            Notice::Invitation => self.invitation(),
            Notice::Puzzle { round } => self.puzzle(round),
            Notice::Found { round, solve } => self.found(&self.game.rounds[round], solve),
            Notice::Closed { ref rounds, last } => self.closed(rounds, last),
            Notice::Disable { round, .. } => Reply {
                buttons: self.buttons(round),
                ..Reply::default()
            },
            Notice::Recap(_) => Reply::default(),
        };
        reply.private(self.game.setup.mode.is_private())
    }

    fn buttons(self, round: Option<usize>) -> Vec<Button> {
        let Self { language, game, .. } = self;
        let help = if game.setup.is_wild() {
            (Verb::NoSolution, "button-no-solution")
        } else {
            (Verb::Hint, "button-hint")
        };
        let all = [
            (Verb::Answer, "button-answer"),
            help,
            (Verb::Skip, "button-skip"),
            (Verb::Stop, "button-stop"),
        ];
        let verbs = match round {
            None => &[
                (Verb::Accept, "button-accept"),
                (Verb::Decline, "button-decline"),
            ][..],
            Some(_) if game.setup.mode.traits().stoppable => &all,
            Some(_) => &all[..2],
        };
        verbs
            .iter()
            .map(|&(verb, id)| Button {
                label: say!(language, id),
                action: Action::Play {
                    verb,
                    game: game.id,
                    round,
                },
            })
            .collect()
    }

    fn invitation(self) -> Reply {
        let Self {
            language,
            game,
            now,
        } = self;
        let [challenger, opponent] = game
            .duel
            .as_ref()
            .map_or([Id::NONE; 2], |duel| duel.players)
            .map(player);
        let lines = [
            say!(
                language,
                "invitation",
                challenger = challenger,
                opponent = opponent,
                rounds = game.rounds.len()
            ),
            say!(
                language,
                "ends",
                when = relative(game.deadline().unwrap_or(now))
            ),
        ];
        Reply {
            buttons: self.buttons(None),
            tracked: Some((game.id, None)),
            ..Reply::new(lines, Value::Null)
        }
    }

    pub(super) fn puzzle(self, index: usize) -> Reply {
        let Self {
            language,
            game,
            now,
        } = self;
        let (round, mode) = (&game.rounds[index], game.setup.mode);
        let puzzle = &round.dealt.puzzle;
        let mut facts = vec![language.choice("mode", mode.name())];
        facts.extend(game.day.map(|day| day.date.to_string()));
        facts.extend((game.rounds.len() > 1).then(|| {
            say!(
                language,
                "round-of",
                round = index + 1,
                rounds = game.rounds.len()
            )
        }));
        // In a wild game the level and the points would tell whether there is a solution.
        match round.dealt.level.filter(|_| !game.setup.is_wild()) {
            None => facts.push(language.choice("difficulty", "wild")),
            Some(level) => {
                facts.push(level_name(language, level));
                facts.extend(
                    mode.traits()
                        .ranked
                        .then(|| say!(language, "points", points = round.worth(Id::NONE))),
                );
            }
        }
        let own_task = format!("task-{}", mode.name());
        let id = if language.has(&own_task) {
            &own_task
        } else {
            "task"
        };
        let task = say!(
            language,
            id,
            target = puzzle.target(),
            count = round.dealt.solutions
        );
        let deadline = game.deadline().unwrap_or(now + game.setup.round_time());
        let ends = mode
            .traits()
            .ranked
            .then(|| say!(language, "ends", when = relative(deadline)));
        let ping = game
            .role
            .filter(|_| index == 0 && round.messages.is_empty());
        let title = format!("## `{puzzle}` → {}", puzzle.target());
        let lines = [
            ping.map(markup::role),
            Some(title),
            Some(task),
            ends,
            Some(small(facts.join(" · "))),
        ];
        let json = json!({ "numbers": puzzle.numbers(), "target": puzzle.target(), "round": index + 1, "rounds": game.rounds.len(), "deadline": deadline / 1000 });
        Reply {
            picture: game.pictures.then(|| {
                Picture::of_numbers(
                    puzzle.numbers(),
                    say!(language, "puzzle-alt", numbers = puzzle.to_string()),
                )
            }),
            buttons: self.buttons(Some(index)),
            tracked: (!mode.is_private()).then_some((game.id, Some(index))),
            ping,
            ..Reply::new(lines.into_iter().flatten(), json)
        }
    }

    fn hint(self, round: &Round, step: u8) -> String {
        let language = self.language;
        let puzzle = &round.dealt.puzzle;
        let easiest = puzzle.analyse().solutions;
        // Where each solution scores once, a hint towards one that has been found would be no help.
        let is_any_good = self.game.setup.mode.traits().goal != Goal::EverySolution;
        let is_found = |form| {
            round
                .solves
                .iter()
                .any(|solve| solve.solution.as_ref().is_some_and(|found| found.1 == form))
        };
        let wanted = easiest
            .iter()
            .find(|expr| is_any_good || !is_found(expr.form()));
        let Some(hint) = wanted.and_then(Hint::towards) else {
            return say!(language, "no-hints-in-wild");
        };
        if step == 1 {
            let op = match hint.last {
                Op::Add => "add",
                Op::Sub => "subtract",
                Op::Mul => "multiply",
                Op::Div => "divide",
            };
            return say!(
                language,
                "hint-operation",
                op = op,
                symbol = hint.last.symbol()
            );
        }
        let side = hint.side.to_string();
        let side = if side.contains(' ') {
            format!("({side})")
        } else {
            side
        };
        let [left, right] = if hint.side_is_left {
            [&side, "?"]
        } else {
            ["?", &side]
        };
        say!(
            language,
            "hint-side",
            shape = format!(
                "{left} {} {right} = {}",
                hint.last.symbol(),
                puzzle.target()
            ),
            other = hint.other.to_string()
        )
    }
}
