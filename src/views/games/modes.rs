//! What each mode says in its own way.

use super::GameView;
use crate::call::{Call, Choice, Value};
use crate::games::modes::{all::All, daily::Daily, practice::Practice, race::Race, server::Server};
use crate::games::{ClosingReason, Game, ModeState, Round, Setup};
use crate::views::text::{Pinged, body, heading, small, text};
use crate::views::{Language, Line, Reply, Text, say};

pub fn view_of(mode: &ModeState) -> &dyn ModeView {
    match mode {
        ModeState::Race(race) => race,
        ModeState::All(all) => all,
        ModeState::Server(server) => server,
        ModeState::Duel(duel) => duel,
        ModeState::Daily(daily) => daily,
        ModeState::Practice(practice) => practice,
    }
}

/// The defaults are those of a race.
pub trait ModeView {
    /// Its name under a puzzle.
    fn label(&self, view: &GameView<'_>) -> Text {
        view.language.choice("mode", view.game.setup.mode)
    }

    /// What the players are to do.
    fn task(&self, language: Language, round: &Round) -> Text {
        say!(language, "task", target = round.puzzle().target())
    }

    /// Whom its first puzzle notifies.
    fn ping(&self) -> Option<Pinged> {
        None
    }

    fn offers_skip_and_stop(&self) -> bool {
        true
    }

    fn invitation(&self, _view: &GameView<'_>) -> Option<Reply> {
        None
    }

    fn results_heading(&self, _view: &GameView<'_>) -> Option<Line> {
        None
    }

    fn round_result(&self, view: &GameView<'_>, round: &Round) -> Vec<Line> {
        let id = if view.game.is_private() {
            "solved-alone"
        } else {
            "round-won"
        };
        let mut lines = if round.scorers.is_empty() {
            view.unsolved(round)
        } else {
            view.scorer_lines(id, round, 0)
        };
        lines.extend(view.other_solutions(round));
        lines
    }

    /// What follows a round's result while the game goes on.
    fn between_rounds(&self, _view: &GameView<'_>) -> Option<Line> {
        None
    }

    /// What follows the last round's result.
    fn ending(&self, view: &GameView<'_>) -> Vec<Line> {
        view.why_ended()
            .into_iter()
            .chain(view.standings_lines())
            .collect()
    }

    fn ends_in_standings(&self, _game: &Game) -> bool {
        true
    }

    /// The call that starts the same game again.
    fn again(&self, game: &Game) -> Option<Call> {
        let setup = &game.setup;
        let call = Call::new("challenge")
            .with("mode", Value::text(setup.mode.name()))
            .with("rounds", Value::Integer(setup.rounds as i64))
            .with("seconds", Value::Integer(setup.seconds));
        Some(with_puzzle_options(call, setup))
    }
}

fn with_puzzle_options(mut call: Call, setup: &Setup) -> Call {
    if let Some(difficulty) = setup.difficulty {
        call = call.with("difficulty", Value::text(difficulty.name()));
    }
    call.with("cards", Value::Integer(setup.cards as i64))
        .with("target", Value::Integer(setup.target.into()))
}

impl ModeView for Race {
    /// The one round of a quick race has already named its winner.
    fn ends_in_standings(&self, game: &Game) -> bool {
        game.setup.rounds > 1
    }
}

impl ModeView for All {
    fn task(&self, language: Language, round: &Round) -> Text {
        let count = round.hand.dealt.solutions;
        say!(
            language,
            "task-all",
            target = round.puzzle().target(),
            count = count
        )
    }

    fn round_result(&self, view: &GameView<'_>, round: &Round) -> Vec<Line> {
        let found = round.scorers.len();
        let count = round.hand.dealt.solutions;
        let mut lines = if found == 0 {
            view.unsolved(round)
        } else if round.closed_as(ClosingReason::AllFound) {
            view.scorer_lines("found", round, found - 1)
        } else {
            vec![body(say!(
                view.language,
                "all-result",
                found = found,
                count = count
            ))]
        };
        lines.extend(view.other_solutions(round));
        lines
    }
}

impl ModeView for Server {
    fn task(&self, language: Language, round: &Round) -> Text {
        say!(language, "task-server", target = round.puzzle().target())
    }

    fn ping(&self) -> Option<Pinged> {
        self.role.map(Pinged::Role)
    }

    /// Its results come long after its puzzles, so they say what they are.
    fn results_heading(&self, view: &GameView<'_>) -> Option<Line> {
        Some(heading(self.label(view)))
    }

    fn round_result(&self, view: &GameView<'_>, round: &Round) -> Vec<Line> {
        let solved = say!(view.language, "solved-by", solved = round.counts.solved);
        vec![view.easiest(round), small(solved)]
    }
}

impl ModeView for Daily {
    fn label(&self, view: &GameView<'_>) -> Text {
        let name = view.language.choice("mode", view.game.setup.mode);
        text![name, format!(" · {}", self.day.date)]
    }

    fn offers_skip_and_stop(&self) -> bool {
        false
    }

    fn ends_in_standings(&self, _: &Game) -> bool {
        false
    }

    fn again(&self, _: &Game) -> Option<Call> {
        None
    }
}

impl ModeView for Practice {
    fn ending(&self, view: &GameView<'_>) -> Vec<Line> {
        let solved: usize = view
            .game
            .rounds
            .iter()
            .map(|round| round.counts.solved)
            .sum();
        vec![body(say!(view.language, "practice-over", solved = solved))]
    }

    fn ends_in_standings(&self, _: &Game) -> bool {
        false
    }

    fn again(&self, game: &Game) -> Option<Call> {
        Some(with_puzzle_options(Call::new("practice"), &game.setup))
    }
}
