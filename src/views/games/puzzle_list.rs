//! All of a game's open puzzles in one message, with a button for each that shows it in full.

use serde_json::json;

use super::GameView;
use crate::games::Difficulty;
use crate::games::keypad::{Key, Pad};
use crate::views::picture::{ListedPuzzle, Picture, Scene};
use crate::views::solutions::statement;
use crate::views::text::{Span, body, heading, small, text};
use crate::views::{Action, Button, Reply, Text, Verb, say, variants};

impl GameView<'_> {
    /// `None` if no puzzle is open.
    pub(super) fn puzzle_list(&self) -> Option<Reply> {
        let Self { language, game, .. } = *self;
        let first = game.live_rounds().next()?;
        let puzzle = game.rounds[first].puzzle();
        let mut title = vec![say!(language, "server-puzzles")];
        title.extend(self.variant_name());
        if game.setup.is_wild() {
            title.push(language.choice("difficulty", Difficulty::Wild));
        }

        let mut lines = Vec::from_iter(self.mode().ping().map(|ping| body(Span::Ping(ping))));
        lines.push(heading(Text::join(title, " · ")));
        for index in game.live_rounds() {
            let round = &game.rounds[index];
            let mut facts = vec![statement(round.puzzle())];
            if !game.setup.is_wild() {
                facts.extend(self.level_and_points(round));
            }
            let number = format!("#{} ", index + 1);
            lines.push(body(text![number, Text::join(facts, " · ")]));
        }
        let rules = puzzle.rules();
        let has_one_target =
            (game.rounds.iter()).all(|round| round.puzzle().target() == puzzle.target());
        lines.push(body(if has_one_target {
            variants::task(language, puzzle)
        } else {
            variants::task_of_list(language, rules)
        }));
        lines.push(body(say!(language, "task-list")));
        lines.extend(variants::notes(language, rules, game.closest_within()));
        lines.push(self.countdown());
        lines.push(small(say!(language, "how-to-stop")));

        let mut reply = Reply::new(lines, json!({ "rounds": game.setup.rounds }));
        reply.buttons = self.list_buttons(first);
        let choose = |index: usize| {
            let number = Text::from(format!("#{}", index + 1));
            Button::new(number, self.action(Verb::Choose, Some(index)))
        };
        reply.push_row(game.live_rounds().map(choose).collect());
        reply.picture = game.pictures.then(|| self.list_picture());
        Some(reply)
    }

    /// An expression finds its puzzle by its numbers. "No solution" cannot, so a wild game has no form for the whole list.
    fn list_buttons(&self, first: usize) -> Vec<Button> {
        let mut buttons = Vec::new();
        if !self.game.setup.is_wild() {
            let answer = Action::Answer {
                game: self.game.id,
                round: None,
                puzzle: None,
            };
            buttons.push(Button::new(say!(self.language, "button-answer"), answer));
        }
        let keypad = say!(self.language, "button-keypad");
        buttons.push(self.key(keypad, first, &Pad::default(), Key::Open));
        buttons
    }

    fn list_picture(&self) -> Picture {
        let listed = |index: usize| {
            let puzzle = self.game.rounds[index].puzzle();
            ListedPuzzle {
                number: index + 1,
                numbers: puzzle.numbers().to_vec(),
                target: puzzle.target(),
            }
        };
        Picture {
            scene: Scene::PuzzleList(self.game.live_rounds().map(listed).collect()),
            alt: say!(self.language, "puzzle-list-alt").to_string(),
        }
    }
}
