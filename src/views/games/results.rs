//! How rounds and games end.

use serde_json::json;

use super::GameView;
use crate::call::{Call, Value};
use crate::games::{ClosingReason, EndingReason, Round, Scorer, Solve};
use crate::ids::SECOND;
use crate::views::text::{self, Span, body, bold, equation, heading, player, small, text};
use crate::views::{Action, Button, Line, Reply, Text, boards, say};

/// How many further solutions a result shows.
const OTHERS_SHOWN: usize = 3;

impl GameView<'_> {
    pub(super) fn solution(&self, solve: &Solve) -> Text {
        match (&solve.expression, &solve.near_value) {
            (Some(expression), Some(value)) => equation(expression, value),
            (Some(expression), None) => bold(expression.as_str()),
            (None, _) => bold(say!(self.language, "button-no-solution")),
        }
    }

    /// Who solved it and how, in the message `id`.
    pub(super) fn scorer_lines(&self, id: &str, round: &Round, index: usize) -> Vec<Line> {
        let language = self.language;
        let Some(scorer) = round.scorers.get(index) else {
            return Vec::new();
        };
        let solve = &scorer.solve;
        let mut lines = vec![body(say!(
            language,
            id,
            player = player(scorer.player),
            time = language.duration(solve.time),
            points = solve.points,
            found = index + 1,
            // An answer with a leading minus can be right, and yet not be listed.
            count = round.hand.dealt.solutions.max(index + 1),
        ))];
        if let Some(best) = self.best_time {
            let id = if best == solve.time {
                "new-best"
            } else {
                "best-time"
            };
            lines.push(small(say!(language, id, time = language.duration(best))));
        }
        lines.push(match solve.expression {
            Some(_) => body(self.solution(solve)),
            None => self.easiest(round),
        });
        if let Some(capping) = solve.capping {
            lines.push(small(say!(language, "capped", cap = capping.cap)));
        }
        lines
    }

    pub(super) fn found(&self, round: &Round, index: usize) -> Option<Reply> {
        let json = json!({ "correct": true, "points": round.scorers.get(index)?.solve.points });
        Some(Reply::new(self.scorer_lines("found", round, index), json))
    }

    pub(super) fn easiest(&self, round: &Round) -> Line {
        body(match round.hand.solutions.first() {
            Some(easiest) => {
                let equation = equation(easiest, round.puzzle().target());
                say!(self.language, "one-solution", equation = equation)
            }
            None => say!(
                self.language,
                "hand-has-none",
                numbers = round.puzzle().to_string()
            ),
        })
    }

    /// The result of a round that nobody solved.
    pub(super) fn unsolved(&self, round: &Round) -> Vec<Line> {
        let id = match round.closing.map(|closing| closing.reason) {
            Some(ClosingReason::Skipped) => "round-skipped",
            Some(ClosingReason::Misjudged) => "round-misjudged",
            Some(ClosingReason::TimedOut) => "round-timed-out",
            _ => "round-over",
        };
        let mut lines = vec![body(say!(self.language, id))];
        lines.extend(self.nearest_lines(round));
        lines.push(self.easiest(round));
        lines
    }

    /// Who won a round with a near answer, if anybody did.
    pub(super) fn nearest_lines(&self, round: &Round) -> Vec<Line> {
        let is_near = |scorer: &Scorer| !scorer.solve.is_exact();
        match round.scorers.iter().position(is_near) {
            Some(index) => self.scorer_lines("round-won-by-nearest", round, index),
            None => Vec::new(),
        }
    }

    /// The solutions that neither a player nor [`GameView::unsolved`] has shown.
    pub(super) fn other_solutions(&self, round: &Round) -> Option<Line> {
        let shown_as_easiest = usize::from(round.solutions_found() == 0);
        let shown = shown_as_easiest + round.solutions_found();
        let count = round
            .hand
            .dealt
            .solutions
            .checked_sub(shown)
            .filter(|&count| count > 0)?;
        let others = round
            .hand
            .solutions
            .iter()
            .skip(shown_as_easiest)
            .take(OTHERS_SHOWN);
        let mut list = Text::join(others.map(String::as_str), " · ");
        if count > OTHERS_SHOWN {
            list.push(" · …");
        }
        let solutions = Span::Spoiler(list);
        Some(small(say!(
            self.language,
            "other-solutions",
            count = count,
            solutions = solutions
        )))
    }

    pub(super) fn closed(&self, closed: &[usize], last: bool) -> Reply {
        let Self { language, game, .. } = *self;
        let mode = self.mode();
        let rounds: Vec<&Round> = closed
            .iter()
            .filter_map(|&round| game.rounds.get(round))
            .collect();
        let mut lines = Vec::from_iter(mode.results_heading(self));
        for (index, round) in closed.iter().zip(&rounds) {
            let mut result = mode.round_result(self, round);
            if let Some(first) = result.first_mut().filter(|_| mode.numbers_results(game)) {
                first.text = text![format!("#{} ", index + 1), first.text.clone()];
            }
            lines.extend(result);
        }
        let solved = rounds.last().filter(|round| {
            round.closed_as(ClosingReason::Won) || round.closed_as(ClosingReason::AllFound)
        });
        let solve = solved
            .and_then(|round| round.scorers.last())
            .map(|scorer| &scorer.solve);
        let json = json!({
            "correct": solve.map(|_| true),
            "points": solve.map(|solve| solve.points),
            "over": last,
        });
        if !last {
            lines.extend(mode.between_rounds(self));
            let closing = rounds.last().and_then(|round| round.closing);
            if let (Some(next), Some(closing)) = (game.next_round_at, closing) {
                lines.push(small(say!(
                    language,
                    "next-puzzle-in",
                    seconds = (next - closing.at) / SECOND
                )));
            }
            return Reply::new(lines, json);
        }
        lines.extend(mode.ending(self));
        let mut buttons = Vec::from_iter(mode.again(self));
        if game.results_time().is_some() {
            let results = Call::new("results").with("game", Value::Integer(game.id.0));
            buttons.push(Button::new(
                say!(language, "button-results"),
                Action::Run(results),
            ));
        }
        Reply {
            picture: mode.picture(self),
            buttons,
            ..Reply::new(lines, json)
        }
    }

    /// Nothing private can be posted later, so a private game's next puzzle comes in the same reply.
    pub fn with_next_puzzle(&self, mut result: Reply) -> Reply {
        let next = self.game.only_open_round(self.now);
        let Some(puzzle) = next.and_then(|round| self.puzzle(round.index())) else {
            return result;
        };
        result.json["next"] = puzzle.json;
        result.lines.extend(puzzle.lines);
        result.picture = puzzle.picture;
        result.buttons = puzzle.buttons;
        result
    }

    /// Why the game ended, unless it was simply played out.
    pub(super) fn why_ended(&self) -> Option<Line> {
        let id = match self.game.ending?.reason {
            EndingReason::PlayedOut | EndingReason::Abandoned => return None,
            EndingReason::Idle => "ended-idle",
            EndingReason::TooFewPlayers => "ended-too-few",
            EndingReason::Stopped => "ended-stopped",
            EndingReason::GaveWay => "ended-gave-way",
        };
        Some(body(say!(self.language, id)))
    }

    pub(super) fn standings_lines(&self) -> Vec<Line> {
        let language = self.language;
        if self.standings.best.is_empty() {
            return Vec::new();
        }
        let mut lines = vec![heading(say!(language, "standings"))];
        for (place, total) in (1..).zip(&self.standings.best) {
            let standing = boards::standing(language, total);
            lines.push(body(text![text::place(place), " ", standing]));
        }
        if self.standings.others > 0 {
            lines.push(small(say!(
                language,
                "more-players",
                count = self.standings.others
            )));
        }
        lines
    }
}
