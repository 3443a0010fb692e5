//! What games say. A puzzle's numbers are always its message's first code span.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::markup::{self, heading, player, relative, small};
use super::picture::Picture;
use super::solutions::level_name;
use super::{Action, Button, Language, Reply, Verb, errors, say};
use crate::core::twenty_four::{Hint, Op};
use crate::games::{
    Difficulty, Ending, Game, Id, Millis, Mode, Notice, Round, SOLO_ROUNDS_PER_DAY, Said, Setup, Solve,
};

/// How many further solutions a result shows.
const OTHERS_SHOWN: usize = 5;
const STANDINGS_SHOWN: usize = 10;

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
            Said::Wrong(ref refusal) => errors::refusal(language, refusal, typed, game.setup.target),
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
                private(line, json!({ "correct": true, "place": solves.len(), "points": solve.points }))
            }
            Said::Hint { round, step } => {
                let hint = self.hint(&game.rounds[round], step);
                let round = &game.rounds[round];
                let cost =
                    game.setup.mode.traits().ranked.then(|| say!(language, "hint-cost", points = round.worth(actor)));
                let about =
                    [format!("`{}`", round.dealt.puzzle)].into_iter().chain(cost).collect::<Vec<_>>().join(" · ");
                private(hint.clone(), json!({ "hint": hint, "step": step })).with_line(&small(about))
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
            Notice::Disable { round, .. } => Reply { buttons: self.buttons(round), ..Reply::default() },
            Notice::Recap(_) => Reply::default(),
        };
        reply.private(self.game.setup.mode.is_private())
    }

    fn buttons(self, round: Option<usize>) -> Vec<Button> {
        let Self { language, game, .. } = self;
        let help =
            if game.setup.is_wild() { (Verb::NoSolution, "button-no-solution") } else { (Verb::Hint, "button-hint") };
        let all = [(Verb::Answer, "button-answer"), help, (Verb::Skip, "button-skip"), (Verb::Stop, "button-stop")];
        let verbs = match (round, game.setup.mode) {
            (None, _) => &[(Verb::Accept, "button-accept"), (Verb::Decline, "button-decline")][..],
            (_, Mode::Daily) => &all[..2],
            _ => &all,
        };
        verbs
            .iter()
            .map(|&(verb, id)| Button {
                label: say!(language, id),
                action: Action::Play { verb, game: game.id, round },
            })
            .collect()
    }

    fn invitation(self) -> Reply {
        let Self { language, game, now } = self;
        let [challenger, opponent] = game.duel.as_ref().map_or([Id::NONE; 2], |duel| duel.players).map(player);
        let ends = relative(game.deadline().unwrap_or(now));
        let line = say!(
            language,
            "invitation",
            challenger = challenger,
            opponent = opponent,
            rounds = game.rounds.len(),
            ends = ends
        );
        Reply { buttons: self.buttons(None), tracked: Some((game.id, None)), ..Reply::new([line], Value::Null) }
    }

    fn puzzle(self, index: usize) -> Reply {
        let Self { language, game, now } = self;
        let (round, mode) = (&game.rounds[index], game.setup.mode);
        let puzzle = &round.dealt.puzzle;
        let mut facts = vec![match (game.day, mode) {
            (Some(day), _) => say!(language, "daily-title", date = day.date.to_string()),
            (_, Mode::Duel) => say!(language, "duel-title"),
            (_, Mode::Practice) => say!(language, "practice-title"),
            _ => choice_name(language, "mode", &mode),
        }];
        facts.extend(
            (game.rounds.len() > 1).then(|| say!(language, "round-of", round = index + 1, rounds = game.rounds.len())),
        );
        // In a wild game the level and the points would tell whether there is a solution.
        match round.dealt.level.filter(|_| !game.setup.is_wild()) {
            None => facts.push(choice_name(language, "difficulty", &Difficulty::Wild)),
            Some(level) => {
                facts.push(level_name(language, level));
                facts.extend(mode.traits().ranked.then(|| say!(language, "points", points = round.worth(Id::NONE))));
            }
        }
        let id = match mode {
            Mode::All => "task-all",
            Mode::Server => "task-server",
            _ => "task",
        };
        let mut task = say!(language, id, target = puzzle.target(), count = round.dealt.solutions);
        let deadline = game.deadline().unwrap_or(now + game.setup.round_time());
        if mode != Mode::Practice {
            task = say!(language, "task-ends", task = task, ends = relative(deadline));
        }
        let ping = game.role.filter(|_| index == 0 && round.messages.is_empty());
        let lines = [format!("## `{puzzle}` → {}", puzzle.target()), task, small(facts.join(" · "))];
        let json = json!({ "numbers": puzzle.numbers(), "target": puzzle.target(), "round": index + 1, "rounds": game.rounds.len(), "deadline": deadline / 1000 });
        Reply {
            picture: game.pictures.then(|| {
                Picture::of_numbers(puzzle.numbers(), say!(language, "puzzle-alt", numbers = puzzle.to_string()))
            }),
            buttons: self.buttons(Some(index)),
            tracked: (!mode.is_private()).then_some((game.id, Some(index))),
            ping,
            ..Reply::new(ping.map(markup::role).into_iter().chain(lines), json)
        }
    }

    fn hint(self, round: &Round, step: u8) -> String {
        let language = self.language;
        let puzzle = &round.dealt.puzzle;
        let easiest = puzzle.analyse().solutions;
        // In `all`, a hint towards what has been found would be no help.
        let is_found =
            |form| round.solves.iter().any(|solve| solve.solution.as_ref().is_some_and(|found| found.1 == form));
        let wanted = easiest.iter().find(|expr| self.game.setup.mode != Mode::All || !is_found(expr.form()));
        let Some(hint) = wanted.and_then(Hint::towards) else { return say!(language, "no-hints-in-wild") };
        if step == 1 {
            let op = match hint.last {
                Op::Add => "add",
                Op::Sub => "subtract",
                Op::Mul => "multiply",
                Op::Div => "divide",
            };
            return say!(language, "hint-operation", op = op, symbol = hint.last.symbol());
        }
        let side = hint.side.to_string();
        let side = if side.contains(' ') { format!("({side})") } else { side };
        let [left, right] = if hint.side_is_left { [&side, "?"] } else { ["?", &side] };
        say!(
            language,
            "hint-side",
            shape = format!("{left} {} {right} = {}", hint.last.symbol(), puzzle.target()),
            other = hint.other.to_string()
        )
    }

    fn solution_of(self, solve: &Solve) -> String {
        solve.solution.as_ref().map_or_else(|| say!(self.language, "button-no-solution"), |solution| solution.0.clone())
    }

    fn solve_lines(self, id: &str, round: &Round, index: usize) -> Vec<String> {
        let (language, solve) = (self.language, &round.solves[index]);
        let line = say!(
            language,
            id,
            player = player(solve.player),
            time = language.duration(solve.time),
            expression = self.solution_of(solve),
            points = solve.points,
            found = index + 1,
            count = round.dealt.solutions,
        );
        [line]
            .into_iter()
            .chain(solve.capped.then(|| small(say!(language, "capped", most = SOLO_ROUNDS_PER_DAY))))
            .collect()
    }

    fn found(self, round: &Round, solve: usize) -> Reply {
        Reply::new(
            self.solve_lines("found", round, solve),
            json!({ "correct": true, "points": round.solves[solve].points }),
        )
    }

    fn round_result(self, round: &Round, lines: &mut Vec<String>) {
        let (language, mode) = (self.language, self.game.setup.mode);
        let found: Vec<_> = round.solves.iter().filter_map(|solve| Some(solve.solution.as_ref()?.1)).collect();
        let unfound = round
            .dealt
            .puzzle
            .analyse()
            .solutions
            .into_iter()
            .filter(|expr| mode == Mode::Server || !found.contains(&expr.form()));
        let mut unfound: Vec<String> = unfound.map(|expr| expr.to_string()).collect();
        let easiest = |unfound: &mut Vec<String>| match unfound.is_empty() {
            true => say!(language, "had-no-solution"),
            false => {
                say!(language, "one-solution", expression = unfound.remove(0), target = round.dealt.puzzle.target())
            }
        };
        match (mode, round.solves.len()) {
            (Mode::Server, solved) => {
                return lines.push(say!(language, "server-result", solved = solved, solution = easiest(&mut unfound)));
            }
            (_, 0) => {
                let is_stopped = self.game.ending.is_some_and(|(ending, at)| {
                    round.closed == Some(at) && matches!(ending, Ending::Stopped | Ending::Forfeit)
                });
                let id = match () {
                    () if round.skipped => "round-skipped",
                    () if is_stopped || mode.is_private() || !round.out.is_empty() => "round-over",
                    () => "round-timed-out",
                };
                lines.push(say!(language, id, solution = easiest(&mut unfound)));
            }
            (Mode::All, found) if found == round.dealt.solutions => {
                lines.extend(self.solve_lines("found", round, found - 1))
            }
            (Mode::All, found) => {
                lines.push(say!(language, "all-result", found = found, count = round.dealt.solutions))
            }
            (Mode::Daily | Mode::Practice, _) => lines.extend(self.solve_lines("solved-alone", round, 0)),
            _ => lines.extend(self.solve_lines("round-won", round, 0)),
        }
        if !unfound.is_empty() {
            let more = if unfound.len() > OTHERS_SHOWN { " · …" } else { "" };
            let shown = unfound[..unfound.len().min(OTHERS_SHOWN)].join(" · ");
            lines.push(small(say!(
                language,
                "other-solutions",
                count = unfound.len(),
                solutions = format!("||{shown}{more}||")
            )));
        }
    }

    fn closed(self, rounds: &[usize], last: bool) -> Reply {
        let Self { language, game, .. } = self;
        let mut lines = Vec::new();
        rounds.iter().for_each(|&round| self.round_result(&game.rounds[round], &mut lines));
        let solve = rounds.last().and_then(|&round| {
            game.rounds[round].solves.last().filter(|solve| Some(solve.at) == game.rounds[round].closed)
        });
        let json = json!({ "correct": solve.map(|_| true), "points": solve.map(|solve| solve.points), "over": last });
        if !last {
            lines.extend(self.duel_score());
            // Nothing private can be posted later, so the next puzzle comes in the same reply.
            let Some(next) = game.open_rounds().next().filter(|_| game.setup.mode.is_private()) else {
                return Reply::new(lines, json);
            };
            let (mut puzzle, mut reply) = (self.puzzle(next), Reply::new(lines, json));
            reply.json["next"] = puzzle.json.take();
            return Reply { text: format!("{}\n{}", reply.text, puzzle.text), json: reply.json, ..puzzle };
        }
        lines.extend(self.ending());
        let reply = Reply::new(lines, json);
        match again(&game.setup) {
            Some(line) => reply.with_button(say!(language, "button-play-again"), Action::Run(line)),
            None => reply,
        }
    }

    fn duel_score(self) -> Option<String> {
        let [a, b] = self.game.duel.as_ref().filter(|duel| duel.accepted)?.players;
        Some(format!("{} **{} : {}** {}", player(a), self.game.rounds_won_by(a), self.game.rounds_won_by(b), player(b)))
    }

    fn ending(self) -> Vec<String> {
        let Self { language, game, .. } = self;
        let why = game.ending.and_then(|(ending, _)| match ending {
            Ending::PlayedOut | Ending::Abandoned => None,
            Ending::Idle => Some("ended-idle"),
            Ending::Stopped => Some("ended-stopped"),
            Ending::Forfeit => Some("ended-forfeit"),
            Ending::Declined => Some("ended-declined"),
            Ending::Unanswered => Some("ended-unanswered"),
        });
        let mut lines: Vec<String> = why.map(|id| say!(language, id)).into_iter().collect();
        let standings = game.standings();
        match (&game.duel, game.setup.mode) {
            (Some(duel), _) => {
                let Some(result) = duel.result else { return lines };
                lines.push(heading(result.winner.map_or_else(
                    || say!(language, "duel-drawn"),
                    |winner| say!(language, "duel-won", player = player(winner)),
                )));
                lines.extend(self.duel_score());
                let rated = |ratings: [i64; 2]| {
                    let change = |seat: usize, shift: i64| {
                        format!("{} {} ({shift:+})", player(duel.players[seat]), ratings[seat] + shift)
                    };
                    format!("{} · {}", change(0, result.shift), change(1, -result.shift))
                };
                lines.push(small(duel.ratings.map_or_else(|| say!(language, "duel-unrated"), rated)));
            }
            (_, Mode::Practice) => {
                lines.push(say!(language, "practice-over", solved = standings.first().map_or(0, |total| total.solves)))
            }
            (_, Mode::Race | Mode::Daily) if game.rounds.len() == 1 => {}
            _ if standings.is_empty() => {}
            _ => {
                lines.push(heading(say!(language, "standings")));
                for (place, total) in (1..).zip(standings.iter().take(STANDINGS_SHOWN)) {
                    let (points, time) =
                        (say!(language, "points", points = total.points), language.duration(total.time));
                    let line = say!(
                        language,
                        "standing",
                        player = player(total.player),
                        points = points,
                        solves = total.solves,
                        time = time
                    );
                    lines.push(format!("{} {line}", markup::place(place)));
                }
                let others = standings.len().saturating_sub(STANDINGS_SHOWN);
                lines.extend((others > 0).then(|| small(say!(language, "more-players", count = others))));
            }
        }
        lines
    }
}

/// An option's value as it is typed.
pub fn choice(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

pub fn choice_name(language: Language, option: &str, value: &impl ValueEnum) -> String {
    say!(language, &format!("choice-{option}-{}", choice(value)))
}

/// The command line that starts the same game again.
fn again(setup: &Setup) -> Option<String> {
    let Setup { mode, rounds, seconds, cards, target, .. } = setup;
    let difficulty =
        setup.difficulty.map_or_else(String::new, |difficulty| format!(" difficulty:{}", choice(&difficulty)));
    match mode {
        Mode::Daily | Mode::Duel => None,
        Mode::Practice => Some(format!("practice{difficulty} cards:{cards} target:{target}")),
        _ => Some(format!(
            "challenge {}{difficulty} rounds:{rounds} seconds:{seconds} cards:{cards} target:{target}",
            choice(mode)
        )),
    }
}
