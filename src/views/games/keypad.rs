//! The keypad. It keeps its size and its keys keep their places, so that none moves under a thumb.

use serde_json::Value;

use super::GameView;
use crate::core::twenty_four::{Fraction, Op};
use crate::games::keypad::{Key, OPERATORS, Pad, Sum, Working};
use crate::views::solutions::statement;
use crate::views::text::{body, bold, heading, small};
use crate::views::{Action, Button, ButtonState, Line, Reply, Tap, Text, Verb, say};

/// What stands for a step that is still to come, and for a number that has been used up.
const BLANK: &str = "·";

fn operand(value: Fraction) -> String {
    let shown = value.to_string();
    if shown.starts_with('−') {
        format!("({shown})")
    } else {
        shown
    }
}

fn sum_line(sum: &Sum) -> Line {
    let Sum {
        left,
        op,
        right,
        result,
    } = *sum;
    body(format!(
        "{left} {} {} = {result}",
        op.symbol(),
        operand(right)
    ))
}

/// The step that is being tapped.
fn pending_line(left: Fraction, op: Option<Op>) -> Line {
    body(bold(match op {
        Some(op) => format!("{left} {} …", op.symbol()),
        None => format!("{left} …"),
    }))
}

impl GameView<'_> {
    pub fn keypad(&self, round: usize, pad: &Pad, working: &Working) -> Reply {
        let puzzle = self.game.rounds[round].puzzle();
        let status = match working.outcome() {
            Some(value) => say!(
                self.language,
                "wrong-value",
                value = value.to_string(),
                target = puzzle.target()
            ),
            None => say!(self.language, "keypad-help"),
        };
        self.keypad_with(status, round, pad, working)
    }

    /// The pad as it was before the tap.
    pub fn keypad_after_division_by_zero(&self, round: usize, pad: &Pad) -> Option<Reply> {
        let working = pad.work(self.game.rounds[round].puzzle())?;
        let status = say!(self.language, "division-by-zero");
        Some(self.keypad_with(status, round, pad, &working))
    }

    /// A pad with no puzzle to show. While more are to come, it has a button that looks again.
    pub fn idle_keypad(&self, round: usize) -> Reply {
        let mut reply = Reply::default();
        if self.game.is_open() && self.game.rounds.iter().any(|round| !round.is_shown) {
            let label = say!(self.language, "button-next-puzzle");
            reply
                .buttons
                .push(self.key(label, round, &Pad::default(), Key::Next));
        }
        reply
    }

    pub(super) fn key(&self, label: impl Into<Text>, round: usize, pad: &Pad, key: Key) -> Button {
        let tap = Tap {
            game: self.game.id,
            round,
            pad: pad.clone(),
            key,
        };
        Button::new(label.into(), Action::Tap(tap))
    }

    fn keypad_with(&self, status: Text, round: usize, pad: &Pad, working: &Working) -> Reply {
        let mut steps: Vec<Line> = working.sums.iter().map(sum_line).collect();
        let selected = pad.selected.and_then(|slot| *working.slots.get(slot)?);
        steps.extend(selected.map(|left| pending_line(left, pad.operator)));
        steps.resize(working.slots.len() - 1, body(BLANK));
        let mut lines = vec![heading(statement(self.game.rounds[round].puzzle()))];
        lines.extend(steps);
        lines.push(small(status));

        let mut reply = Reply::new(lines, Value::Null);
        let numbers = self.number_keys(round, pad, working);
        // Six numbers are more than a row holds.
        let per_row = if numbers.len() > 5 { 3 } else { 5 };
        for row in numbers.chunks(per_row) {
            reply.push_row(row.to_vec());
        }
        let can_go_on = selected.is_some() && working.outcome().is_none();
        reply.push_row(self.operator_keys(round, pad, can_go_on));
        reply.push_row(self.other_keys(round, pad));
        reply
    }

    fn number_keys(&self, round: usize, pad: &Pad, working: &Working) -> Vec<Button> {
        let key = |(slot, value): (usize, &Option<Fraction>)| {
            let label = value.map_or(BLANK.to_owned(), |value| value.to_string());
            let state = ButtonState::of(value.is_some(), pad.selected == Some(slot));
            Button {
                state,
                ..self.key(label, round, pad, Key::Number(slot))
            }
        };
        working.slots.iter().enumerate().map(key).collect()
    }

    fn operator_keys(&self, round: usize, pad: &Pad, are_enabled: bool) -> Vec<Button> {
        let key = |op: Op| Button {
            state: ButtonState::of(are_enabled, pad.operator == Some(op)),
            ..self.key(op.symbol(), round, pad, Key::Operator(op))
        };
        Vec::from(OPERATORS.map(key))
    }

    fn other_keys(&self, round: usize, pad: &Pad) -> Vec<Button> {
        let key = |label, key| self.key(say!(self.language, label), round, pad, key);
        let state = ButtonState::of(*pad != Pad::default(), false);
        let mut keys = vec![
            Button {
                state,
                ..key("button-undo", Key::Undo)
            },
            Button {
                state,
                ..key("button-clear", Key::Clear)
            },
        ];
        keys.push(if self.game.setup.is_wild() {
            key("button-no-solution", Key::NoSolution)
        } else {
            self.button("button-hint", Verb::Hint, Some(round))
        });
        // A private pad has taken the place of the puzzle, and so of its Skip.
        if self.game.is_private() && self.mode().can_be_cut_short() {
            keys.push(self.button("button-skip", Verb::Skip, Some(round)));
        }
        keys
    }
}
