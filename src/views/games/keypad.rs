//! The keypad. It keeps its size and its keys keep their places, so that none moves under a thumb.

use serde_json::Value;

use super::GameView;
use crate::core::twenty_four::{Fraction, Op, Puzzle, Refusal, Unary};
use crate::games::OpenRound;
use crate::games::keypad::{Key, Operation, Pad, Sum, Working};
use crate::views::solutions::statement;
use crate::views::text::{body, bold, heading, small};
use crate::views::{Action, Button, ButtonState, Line, Reply, Tap, Text, Verb, errors, say};

/// What stands for a step that is still to come, and for a number that has been used up.
const BLANK: &str = "·";
/// A pad with a root or a factorial has this many more lines for them.
const UNARY_LINES: usize = 2;

fn operand(value: Fraction) -> String {
    let shown = value.to_string();
    if shown.starts_with('−') {
        format!("({shown})")
    } else {
        shown
    }
}

/// An operand in brackets, unless it is only digits.
fn tight(operand: &str) -> String {
    if operand.bytes().all(|byte| byte.is_ascii_digit()) {
        operand.to_owned()
    } else {
        format!("({operand})")
    }
}

pub(super) fn unary_text(op: Unary, operand: &str) -> String {
    match op {
        Unary::Root => format!("{}{}", op.symbol(), tight(operand)),
        Unary::Factorial => format!("{}{}", tight(operand), op.symbol()),
    }
}

fn sum_line(sum: &Sum) -> Line {
    let left = sum.left.to_string();
    let worked = match sum.operation {
        Operation::Binary(Op::Power, right) => format!("{} ^ {}", tight(&left), operand(right)),
        Operation::Binary(op, right) => format!("{left} {} {}", op.symbol(), operand(right)),
        Operation::Unary(op) => unary_text(op, &left),
    };
    body(format!("{worked} = {}", sum.result))
}

/// The latest steps, on as many lines as the puzzle can be expected to need.
fn step_lines(puzzle: &Puzzle, pad: &Pad, working: &Working) -> Vec<Line> {
    let mut room = working.slots.len() - 1;
    if puzzle.rules().unary_operators().next().is_some() {
        room += UNARY_LINES;
    }
    let mut lines: Vec<Line> = working.sums.iter().map(sum_line).collect();
    if let Some(left) = pad
        .selected_value(working)
        .filter(|_| !working.is_complete())
    {
        lines.push(pending_line(left, pad.operator));
    }
    lines.drain(..lines.len().saturating_sub(room));
    lines.resize(room, body(BLANK));
    lines
}

/// The step that is being tapped.
fn pending_line(left: Fraction, op: Option<Op>) -> Line {
    body(bold(match op {
        Some(op) => format!("{left} {} …", op.symbol()),
        None => format!("{left} …"),
    }))
}

impl GameView<'_> {
    pub fn keypad(&self, round: OpenRound, pad: &Pad, working: &Working) -> Reply {
        let puzzle = self.game.puzzle(round);
        let status = match pad
            .selected_value(working)
            .filter(|_| working.is_complete())
        {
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

    /// The pad as it was before a tap that the rules do not allow.
    pub fn keypad_after_refusal(
        &self,
        round: OpenRound,
        pad: &Pad,
        refusal: &Refusal,
    ) -> Option<Reply> {
        let puzzle = self.game.puzzle(round);
        let working = pad.work(puzzle).ok()?;
        let status = errors::reason(self.language, refusal, "", Some(puzzle));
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

    fn keypad_with(&self, status: Text, round: OpenRound, pad: &Pad, working: &Working) -> Reply {
        let puzzle = self.game.puzzle(round);
        let title = [statement(puzzle)].into_iter().chain(self.variant_name());
        let mut lines = vec![heading(Text::join(title, " · "))];
        lines.extend(step_lines(puzzle, pad, working));
        lines.push(small(status));

        let mut reply = Reply::new(lines, Value::Null);
        let numbers = self.number_keys(round, pad, working);
        // Six numbers are more than a row holds.
        let per_row = if numbers.len() > 5 { 3 } else { 5 };
        for row in numbers.chunks(per_row) {
            reply.push_row(row.to_vec());
        }
        let can_go_on = pad.selected_value(working).is_some() && !working.is_complete();
        reply.push_row(self.operator_keys(round, pad, can_go_on));
        reply.push_row(self.variant_keys(round, pad, working));
        reply.push_row(self.other_keys(round, pad));
        reply
    }

    fn number_keys(&self, round: OpenRound, pad: &Pad, working: &Working) -> Vec<Button> {
        let key = |(slot, value): (usize, &Option<Fraction>)| {
            let label = value.map_or(BLANK.to_owned(), |value| value.to_string());
            let state = ButtonState::of(value.is_some(), pad.selected == Some(slot));
            Button {
                state,
                ..self.key(label, round.index(), pad, Key::Number(slot))
            }
        };
        working.slots.iter().enumerate().map(key).collect()
    }

    fn operator_keys(&self, round: OpenRound, pad: &Pad, are_enabled: bool) -> Vec<Button> {
        let key = |op: Op| Button {
            state: ButtonState::of(are_enabled, pad.operator == Some(op)),
            ..self.key(op.symbol(), round.index(), pad, Key::Operator(op))
        };
        let rules = self.game.puzzle(round).rules();
        rules.operators().map(key).collect()
    }

    /// The keys that work on the selected number alone.
    fn variant_keys(&self, round: OpenRound, pad: &Pad, working: &Working) -> Vec<Button> {
        let puzzle = self.game.puzzle(round);
        let rules = puzzle.rules();
        let selected = pad
            .selected_value(working)
            .filter(|_| pad.operator.is_none());
        let mut keys = Vec::new();
        for op in rules.unary_operators() {
            // A step that changes nothing could be repeated until the pad outgrew its buttons.
            let is_of_use = selected.is_some_and(|value| rules.apply_unary(op, value) != Ok(value));
            keys.push(Button {
                state: ButtonState::of(is_of_use, false),
                ..self.key(op.symbol(), round.index(), pad, Key::Unary(op))
            });
        }
        if self.game.closest_within().is_some() {
            let outcome = pad.outcome(working, puzzle);
            let is_near = outcome.is_some_and(|value| self.game.is_near(round, value));
            let label = say!(self.language, "button-submit");
            keys.push(Button {
                state: ButtonState::of(is_near, false),
                ..self.key(label, round.index(), pad, Key::Submit)
            });
        }
        keys
    }

    fn other_keys(&self, round: OpenRound, pad: &Pad) -> Vec<Button> {
        let key = |label, key| self.key(say!(self.language, label), round.index(), pad, key);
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
            self.button("button-hint", Verb::Hint, Some(round.index()))
        });
        // A private pad has taken the place of the puzzle, and so of its Skip.
        if self.game.is_private() && self.mode().can_be_cut_short() {
            keys.push(self.button("button-skip", Verb::Skip, Some(round.index())));
        }
        keys
    }
}
