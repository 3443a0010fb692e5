//! What each mode says in its own way.

use super::GameView;
use crate::call::{Call, Choice, Value};
use crate::games::modes::{all::All, daily::Daily, practice::Practice, race::Race, server::Server};
use crate::games::{ClosingReason, Game, Mode, ModeState, Round, Setup, Solve};
use crate::ids::UserId;
use crate::views::picture::Picture;
use crate::views::text::{Pinged, body, heading, small, text};
use crate::views::{Action, Button, Language, Line, Reply, Text, Verb, boards, say};

pub fn view_of(mode: &ModeState) -> &dyn ModeView {
    match mode {
        ModeState::Race(race) => race,
        ModeState::All(all) => all,
        ModeState::Server(server) => server,
        ModeState::Knockout(knockout) => knockout,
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

    /// How far the game has come at a round.
    fn progress(&self, view: &GameView<'_>, round: usize) -> Option<Text> {
        let rounds = view.game.setup.rounds;
        (rounds > 1).then(|| {
            say!(
                view.language,
                "round-of",
                round = round + 1,
                rounds = rounds
            )
        })
    }

    /// What the first puzzle adds to the rules of its variant.
    fn how_to_play(&self, _language: Language, _round: &Round) -> Option<Text> {
        None
    }

    /// What each later puzzle says in its place.
    fn reminder(&self, _language: Language, _round: &Round) -> Option<Text> {
        None
    }

    /// Whom its first puzzle notifies.
    fn ping(&self) -> Option<Pinged> {
        None
    }

    /// Whether it can be skipped and stopped.
    fn can_be_cut_short(&self) -> bool {
        true
    }

    /// The message that asks a host whether to skip.
    fn skip_question(&self) -> &'static str {
        "confirm-skip"
    }

    /// The fourth button of a puzzle.
    fn last_button(&self, view: &GameView<'_>, round: usize) -> Option<Button> {
        let skip = || view.button("button-skip", Verb::Skip, Some(round));
        self.can_be_cut_short().then(skip)
    }

    fn stage(&self, _view: &GameView<'_>, _stage: usize) -> Option<Reply> {
        None
    }

    /// What a player is told of a right answer that stays private.
    fn solved(
        &self,
        view: &GameView<'_>,
        _player: UserId,
        place: usize,
        solve: &Solve,
    ) -> Vec<Line> {
        vec![body(say!(
            view.language,
            "solved-privately",
            place = place,
            time = view.language.duration(solve.time),
            points = solve.points
        ))]
    }

    fn invitation(&self, _view: &GameView<'_>) -> Option<Reply> {
        None
    }

    fn results_heading(&self, _view: &GameView<'_>) -> Option<Line> {
        None
    }

    /// Whether a round's result needs its number, to tell which puzzle it is about.
    fn numbers_results(&self, _game: &Game) -> bool {
        false
    }

    fn round_result(&self, view: &GameView<'_>, round: &Round) -> Vec<Line> {
        let id = if view.game.is_private() {
            "solved-alone"
        } else {
            "round-won"
        };
        let mut lines = if round.solutions_found() == 0 {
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

    /// The picture of the game's end.
    fn picture(&self, view: &GameView<'_>) -> Option<Picture> {
        let points = view.standings.best.iter().map(|total| total.points);
        boards::podium(view.language, (1..).zip(points)).filter(|_| view.game.pictures)
    }

    /// The button that starts the same game again.
    fn again(&self, view: &GameView<'_>) -> Option<Button> {
        let setup = &view.game.setup;
        Some(play_again(view, challenge(setup, setup.rounds)))
    }
}

/// A button has little room, so the call leaves out what goes without saying.
pub(super) fn challenge(setup: &Setup, rounds: usize) -> Call {
    let usual = Setup::of(setup.mode);
    let mut call = Call::new("challenge");
    if setup.mode != Mode::Race {
        call = call.with("mode", Value::text(setup.mode.name()));
    }
    if rounds != usual.rounds {
        call = call.with("rounds", Value::Integer(rounds as i64));
    }
    if setup.seconds != usual.seconds {
        call = call.with("seconds", Value::Integer(setup.seconds));
    }
    call
}

/// A button for a call, with the game's kind of puzzle added to its options.
pub(super) fn play_again(view: &GameView<'_>, mut call: Call) -> Button {
    let setup = &view.game.setup;
    if let Some(difficulty) = setup.difficulty {
        call = call.with("difficulty", Value::text(difficulty.name()));
    }
    if let Some(cards) = setup.cards {
        call = call.with("cards", Value::Integer(cards as i64));
    }
    if let Some(target) = setup.target {
        call = call.with("target", Value::Integer(target.into()));
    }
    let call = call.with("variant", Value::text(setup.variant_id()));
    Button::new(say!(view.language, "button-play-again"), Action::Run(call))
}

impl ModeView for Race {
    /// The one round of a quick race has already named its winner.
    fn ends_in_standings(&self, game: &Game) -> bool {
        game.setup.rounds > 1
    }
}

impl ModeView for All {
    fn reminder(&self, language: Language, round: &Round) -> Option<Text> {
        Some(say!(language, "ways", count = round.hand.dealt.solutions))
    }

    fn how_to_play(&self, language: Language, round: &Round) -> Option<Text> {
        let count = round.hand.dealt.solutions;
        Some(say!(language, "task-all", count = count))
    }

    fn round_result(&self, view: &GameView<'_>, round: &Round) -> Vec<Line> {
        let found = round.solutions_found();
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
    fn how_to_play(&self, language: Language, _: &Round) -> Option<Text> {
        Some(say!(language, "task-server"))
    }

    fn ping(&self) -> Option<Pinged> {
        self.role.map(Pinged::Role)
    }

    /// Its results come long after its puzzles, so they say what they are.
    fn results_heading(&self, view: &GameView<'_>) -> Option<Line> {
        Some(heading(self.label(view)))
    }

    fn numbers_results(&self, game: &Game) -> bool {
        game.setup.rounds > 1
    }

    fn round_result(&self, view: &GameView<'_>, round: &Round) -> Vec<Line> {
        let solved = say!(view.language, "solved-by", solved = round.counts.solved);
        let mut lines = Vec::new();
        if round.closed_as(ClosingReason::Skipped) {
            lines.push(body(say!(view.language, "round-skipped")));
        }
        lines.extend([view.easiest(round), small(solved)]);
        lines.extend(view.nearest_lines(round));
        lines
    }
}

impl ModeView for Daily {
    fn label(&self, view: &GameView<'_>) -> Text {
        let name = view.language.choice("mode", view.game.setup.mode);
        text![name, format!(" · {}", self.day.date)]
    }

    fn can_be_cut_short(&self) -> bool {
        false
    }

    fn ends_in_standings(&self, _: &Game) -> bool {
        false
    }

    fn again(&self, _: &GameView<'_>) -> Option<Button> {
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

    fn again(&self, view: &GameView<'_>) -> Option<Button> {
        Some(play_again(view, Call::new("practice")))
    }
}
