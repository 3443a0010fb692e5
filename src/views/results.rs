//! How rounds and games end.

use clap::ValueEnum;
use serde_json::json;

use super::game::View;
use super::markup::{self, heading, player, small};
use super::{Action, Reply, choice, say};
use crate::games::{Audience, Ending, Goal, LONE_ROUNDS_PER_DAY, Mode, Round, Setup, Solve};

/// How many further solutions a result shows.
const OTHERS_SHOWN: usize = 5;
const STANDINGS_SHOWN: usize = 10;

impl View<'_> {
    pub(super) fn solution_of(self, solve: &Solve) -> String {
        solve.solution.as_ref().map_or_else(
            || say!(self.language, "button-no-solution"),
            |solution| solution.0.clone(),
        )
    }

    fn solve_lines(self, id: &str, round: &Round, index: usize) -> Vec<String> {
        let (language, solve) = (self.language, &round.solves[index]);
        let line = say!(
            language,
            id,
            player = player(solve.player),
            time = language.duration(solve.time),
            points = solve.points,
            found = index + 1,
            count = round.dealt.solutions,
        );
        [line, format!("**{}**", self.solution_of(solve))]
            .into_iter()
            .chain(
                solve
                    .capped
                    .then(|| small(say!(language, "capped", most = LONE_ROUNDS_PER_DAY))),
            )
            .collect()
    }

    pub(super) fn found(self, round: &Round, solve: usize) -> Reply {
        Reply::new(
            self.solve_lines("found", round, solve),
            json!({ "correct": true, "points": round.solves[solve].points }),
        )
    }

    fn round_result(self, round: &Round, lines: &mut Vec<String>) {
        let (language, mode) = (self.language, self.game.setup.mode);
        let goal = mode.traits().goal;
        let found: Vec<_> = round
            .solves
            .iter()
            .filter_map(|solve| Some(solve.solution.as_ref()?.1))
            .collect();
        let unfound = round
            .dealt
            .puzzle
            .analyse()
            .solutions
            .into_iter()
            .filter(|expr| goal == Goal::EachOnce || !found.contains(&expr.form()));
        let mut unfound: Vec<String> = unfound.map(|expr| expr.to_string()).collect();
        let easiest = |unfound: &mut Vec<String>| match unfound.is_empty() {
            true => say!(language, "had-no-solution"),
            false => {
                say!(
                    language,
                    "one-solution",
                    expression = unfound.remove(0),
                    target = round.dealt.puzzle.target()
                )
            }
        };
        match (goal, round.solves.len()) {
            (Goal::EachOnce, solved) => {
                return lines.extend([
                    easiest(&mut unfound),
                    small(say!(language, "solved-by", solved = solved)),
                ]);
            }
            (_, 0) => {
                let is_stopped = self.game.ending.is_some_and(|(ending, at)| {
                    round.closed == Some(at) && matches!(ending, Ending::Stopped | Ending::Forfeit)
                });
                let id = match () {
                    () if round.skipped => "round-skipped",
                    () if is_stopped || mode.is_private() && round.out.is_empty() => "round-over",
                    () if !round.out.is_empty() => "round-misjudged",
                    () => "round-timed-out",
                };
                lines.extend([say!(language, id), easiest(&mut unfound)]);
            }
            (Goal::EverySolution, found) if found == round.dealt.solutions => {
                lines.extend(self.solve_lines("found", round, found - 1))
            }
            (Goal::EverySolution, found) => lines.push(say!(
                language,
                "all-result",
                found = found,
                count = round.dealt.solutions
            )),
            _ if mode.is_private() => lines.extend(self.solve_lines("solved-alone", round, 0)),
            _ => lines.extend(self.solve_lines("round-won", round, 0)),
        }
        if !unfound.is_empty() {
            let more = if unfound.len() > OTHERS_SHOWN {
                " · …"
            } else {
                ""
            };
            let shown = unfound[..unfound.len().min(OTHERS_SHOWN)].join(" · ");
            lines.push(small(say!(
                language,
                "other-solutions",
                count = unfound.len(),
                solutions = format!("||{shown}{more}||")
            )));
        }
    }

    pub(super) fn closed(self, rounds: &[usize], last: bool) -> Reply {
        let Self { language, game, .. } = self;
        // A server game's results come long after its puzzles, so they say what they are.
        let title = (game.audience() == Audience::Server)
            .then(|| language.choice("mode", game.setup.mode.name()));
        let mut lines = Vec::from_iter(title.map(heading));
        rounds
            .iter()
            .for_each(|&round| self.round_result(&game.rounds[round], &mut lines));
        let solve = rounds.last().and_then(|&round| {
            game.rounds[round]
                .solves
                .last()
                .filter(|solve| Some(solve.at) == game.rounds[round].closed)
        });
        let json = json!({ "correct": solve.map(|_| true), "points": solve.map(|solve| solve.points), "over": last });
        if !last {
            lines.extend(self.duel_score());
            // Nothing private can be posted later, so the next puzzle comes in the same reply.
            let Some(next) = game
                .open_rounds()
                .next()
                .filter(|_| game.setup.mode.is_private())
            else {
                return Reply::new(lines, json);
            };
            let (mut puzzle, mut reply) = (self.puzzle(next), Reply::new(lines, json));
            reply.json["next"] = puzzle.json.take();
            return Reply {
                text: format!("{}\n{}", reply.text, puzzle.text),
                json: reply.json,
                ..puzzle
            };
        }
        lines.extend(self.ending());
        let reply = Reply::new(lines, json);
        match again(&game.setup) {
            Some(line) => reply.with_button(say!(language, "button-play-again"), Action::Run(line)),
            None => reply,
        }
    }

    fn duel_score(self) -> Option<String> {
        let [a, b] = self
            .game
            .duel
            .as_ref()
            .filter(|duel| duel.accepted)?
            .players;
        Some(format!(
            "{} **{} : {}** {}",
            player(a),
            self.game.rounds_won_by(a),
            self.game.rounds_won_by(b),
            player(b)
        ))
    }

    fn ending(self) -> Vec<String> {
        let Self { language, game, .. } = self;
        let traits = game.setup.mode.traits();
        let why = game.ending.and_then(|(ending, _)| match ending {
            Ending::PlayedOut | Ending::Abandoned => None,
            Ending::Stopped if !traits.ranked => None,
            Ending::Idle => Some("ended-idle"),
            Ending::Stopped => Some("ended-stopped"),
            Ending::Forfeit => Some("ended-forfeit"),
            Ending::Declined => Some("ended-declined"),
            Ending::Unanswered => Some("ended-unanswered"),
        });
        let mut lines: Vec<String> = why.map(|id| say!(language, id)).into_iter().collect();
        let standings = game.standings();
        match &game.duel {
            Some(duel) => {
                let Some(result) = duel.result else {
                    return lines;
                };
                lines.push(heading(result.winner.map_or_else(
                    || say!(language, "duel-drawn"),
                    |winner| say!(language, "duel-won", player = player(winner)),
                )));
                lines.extend(self.duel_score());
                let rated = |ratings: [i64; 2]| {
                    let change = |seat: usize, shift: i64| {
                        format!(
                            "{} {} ({})",
                            player(duel.players[seat]),
                            ratings[seat] + shift,
                            markup::signed(shift)
                        )
                    };
                    format!("{} · {}", change(0, result.shift), change(1, -result.shift))
                };
                lines.push(small(
                    duel.ratings
                        .map_or_else(|| say!(language, "duel-unrated"), rated),
                ));
            }
            _ if !traits.ranked => lines.push(say!(
                language,
                "practice-over",
                solved = standings.first().map_or(0, |total| total.solves)
            )),
            _ if traits.goal == Goal::FirstAnswer && game.rounds.len() == 1 => {}
            _ if standings.is_empty() => {}
            _ => {
                lines.push(heading(say!(language, "standings")));
                for (place, total) in (1..).zip(standings.iter().take(STANDINGS_SHOWN)) {
                    let (points, time) = (
                        say!(language, "points", points = total.points),
                        language.duration(total.time),
                    );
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
                lines.extend(
                    (others > 0).then(|| small(say!(language, "more-players", count = others))),
                );
            }
        }
        lines
    }
}

/// The command line that starts the same game again.
fn again(setup: &Setup) -> Option<String> {
    let Setup {
        mode,
        rounds,
        seconds,
        cards,
        target,
        ..
    } = setup;
    let difficulty = setup.difficulty.map_or_else(String::new, |difficulty| {
        format!(" difficulty:{}", choice(&difficulty))
    });
    let command = match mode.to_possible_value() {
        Some(_) => format!(
            "challenge {} rounds:{rounds} seconds:{seconds}",
            mode.name()
        ),
        None if *mode == Mode::Practice => mode.name().to_owned(),
        None => return None,
    };
    Some(format!(
        "{command}{difficulty} cards:{cards} target:{target}"
    ))
}
