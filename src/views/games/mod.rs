//! What games say. What is the same in every mode is here, and what differs is each mode's `ModeView`.

pub(super) mod duel;
mod keypad;
pub mod knockout;
mod modes;
mod puzzle_list;
mod response;
mod results;

use serde_json::json;

use self::modes::ModeView;
use super::picture::{Picture, Scene};
use super::solutions::{level_name, statement};
use super::text::{Span, body, small, title};
use super::{Action, Button, Language, Line, Reply, Text, Verb, say, variants};
use crate::games::keypad::{Key, Pad};
use crate::games::{Difficulty, Game, Notice, Round, Standings};
use crate::ids::{Millis, SECOND};

/// A game, as told in one language at one moment.
pub struct GameView<'a> {
    pub language: Language,
    pub game: &'a Game,
    pub now: Millis,
    /// They are needed only where [`GameView::needs_standings`] says so.
    pub standings: Standings,
    /// The player's best time for such puzzles, if the solve that is being told counts for that.
    pub best_time: Option<Millis>,
}

impl<'a> GameView<'a> {
    pub fn new(language: Language, game: &'a Game, now: Millis) -> Self {
        Self {
            language,
            game,
            now,
            standings: Standings::default(),
            best_time: None,
        }
    }

    pub fn needs_standings(&self, notice: &Notice) -> bool {
        matches!(notice, Notice::Closed { last: true, .. })
            && self.mode().ends_in_standings(self.game)
    }

    /// `None` if the notice points to nothing in this game.
    pub fn notice(&self, notice: &Notice) -> Option<Reply> {
        let reply = match *notice {
            Notice::Invitation => self.mode().invitation(self)?,
            Notice::Puzzle { round } => self.puzzle(round)?,
            Notice::PuzzleList => self.puzzle_list()?,
            Notice::Found { round, solve } => self.found(self.game.rounds.get(round)?, solve)?,
            Notice::Closed { ref rounds, last } => self.closed(rounds, last),
            Notice::Stage { stage } => self.mode().stage(self, stage)?,
            _ => return None,
        };
        Some(reply.private(self.game.is_private()))
    }

    fn mode(&self) -> &dyn ModeView {
        modes::view_of(&self.game.mode)
    }

    fn button(&self, label: &str, verb: Verb, round: Option<usize>) -> Button {
        Button::new(say!(self.language, label), self.action(verb, round))
    }

    fn action(&self, verb: Verb, round: Option<usize>) -> Action {
        let game = self.game.id;
        Action::Play { verb, game, round }
    }

    /// Stop is left to its command, since on a phone a fifth button would wrap to just under Answer.
    fn buttons(&self, round: usize) -> Vec<Button> {
        let Self { language, game, .. } = *self;
        let puzzle = game.rounds.get(round).map(|round| round.puzzle().clone());
        let answer = Action::Answer {
            game: game.id,
            round: Some(round),
            puzzle,
        };
        let mut buttons = vec![
            Button::new(say!(language, "button-answer"), answer),
            self.key(
                say!(language, "button-keypad"),
                round,
                &Pad::default(),
                Key::Open,
            ),
        ];
        if game.setup.is_wild() {
            buttons.push(self.button("button-no-solution", Verb::NoSolution, Some(round)));
        } else {
            buttons.push(self.button("button-hint", Verb::Hint, Some(round)));
        }
        buttons.extend(self.mode().last_button(self, round));
        buttons
    }

    fn puzzle(&self, index: usize) -> Option<Reply> {
        let Self { language, game, .. } = *self;
        let round = game.rounds.get(index)?;
        let puzzle = round.puzzle();
        let mut lines = Vec::new();
        if let Some(ping) = self
            .mode()
            .ping()
            .filter(|_| index == 0 && round.messages.is_empty())
        {
            lines.push(body(Span::Ping(ping)));
        }
        lines.push(title(statement(puzzle)));
        if index == 0 {
            lines.push(body(variants::task(language, puzzle)));
            lines.extend(self.mode().how_to_play(language, round).map(body));
            lines.extend(variants::notes(
                language,
                puzzle.rules(),
                game.closest_within(),
            ));
        } else {
            lines.extend(self.mode().reminder(language, round).map(body));
        }
        if game.profile().is_ranked {
            lines.push(self.countdown());
        }
        lines.push(small(self.facts(index, round)));
        if index == 0 && game.setup.rounds > 1 && self.mode().can_be_cut_short() {
            lines.push(small(say!(language, "how-to-stop")));
        }
        let json = json!({
            "numbers": puzzle.numbers(),
            "target": puzzle.target(),
            "variant": game.setup.variant_id(),
            "round": index + 1,
            "rounds": game.setup.rounds,
            "deadline": self.deadline() / SECOND,
        });
        let mut reply = Reply::new(lines, json);
        reply.buttons = self.buttons(index);
        if game.pictures {
            let target = puzzle.target();
            let alt = say!(
                language,
                "puzzle-alt",
                numbers = puzzle.to_string(),
                target = target
            );
            let variant = game.setup.variant.as_ref();
            let look = variant.map(|variant| variant.look).unwrap_or_default();
            let scene = Scene::Puzzle {
                numbers: puzzle.numbers().to_vec(),
                target,
                pieces: variants::pieces(look, puzzle.rules()),
            };
            reply.picture = Some(Picture {
                scene,
                alt: alt.to_string(),
            });
        }
        Some(reply)
    }

    /// `None` for classic, which needs no mention.
    fn variant_name(&self) -> Option<Text> {
        let variant = self.game.setup.variant.as_ref()?;
        Some(self.language.name(&variant.name).into())
    }

    /// "Race · 2 of 5 · Hard · 6 points".
    fn facts(&self, index: usize, round: &Round) -> Text {
        let mut facts = vec![self.mode().label(self)];
        facts.extend(self.variant_name());
        facts.extend(self.mode().progress(self, index));
        facts.extend(self.level_and_points(round));
        Text::join(facts, " · ")
    }

    /// In a wild game they would tell whether there is a solution.
    fn level_and_points(&self, round: &Round) -> Vec<Text> {
        let Self { language, game, .. } = *self;
        let Some(level) = round.hand.dealt.level.filter(|_| !game.setup.is_wild()) else {
            return vec![language.choice("difficulty", Difficulty::Wild)];
        };
        let mut facts = vec![level_name(language, level)];
        if game.profile().is_ranked {
            facts.push(say!(language, "points", points = round.worth(0)));
        }
        facts
    }

    /// A round that has yet to be shown has all its time before it.
    fn deadline(&self) -> Millis {
        // Dealing it may have taken a while since the request.
        let opened = self.game.rounds.iter().filter_map(|round| round.opened);
        let unstarted = opened.fold(self.now, Millis::max) + self.game.setup.round_time();
        self.game.deadline().unwrap_or(unstarted)
    }

    fn countdown(&self) -> Line {
        let when = Span::Countdown(self.deadline());
        body(say!(self.language, "ends", when = when))
    }
}
