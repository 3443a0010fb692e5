//! The keypad: solving a puzzle by tapping a number, an operator and a number, until one number is left.
//!
//! A pad is no part of its game. It lives in its own buttons, so a tap that does not finish stores nothing.

use std::fmt::{self, Write};

use crate::core::twenty_four::{Fraction, Op, Puzzle};

pub const OPERATORS: [Op; 4] = [Op::Add, Op::Sub, Op::Mul, Op::Div];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// By its slot, which is its place among the puzzle's numbers.
    Number(usize),
    Operator(Op),
    Undo,
    Clear,
    NoSolution,
    /// Opens a pad from a puzzle.
    Open,
    /// Moves a pad on to the game's current puzzle.
    Next,
}

/// What has been tapped, apart from what was undone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pad {
    steps: Vec<Step>,
    pub selected: Option<usize>,
    pub operator: Option<Op>,
}

/// The result takes the right number's slot and the left one's is emptied, so no other key moves.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    left: usize,
    op: Op,
    right: usize,
}

/// A pad's steps, worked out for a puzzle.
pub struct Working {
    /// `None` where a number has been used up.
    pub slots: Vec<Option<Fraction>>,
    pub sums: Vec<Sum>,
}

#[derive(Clone, Copy)]
pub struct Sum {
    pub left: Fraction,
    pub op: Op,
    pub right: Fraction,
    pub result: Fraction,
}

impl Pad {
    pub fn after(mut self, key: Key) -> Self {
        match (key, self.selected, self.operator) {
            (Key::Number(right), Some(left), Some(op)) if left != right => {
                self.steps.push(Step { left, op, right });
                self.selected = Some(right);
                self.operator = None;
            }
            (Key::Number(slot), ..) => self.selected = Some(slot),
            (Key::Operator(op), Some(_), _) => self.operator = Some(op),
            (Key::Undo, _, Some(_)) => self.operator = None,
            (Key::Undo, _, None) => self.selected = self.steps.pop().map(|step| step.left),
            (Key::Clear, ..) => return Self::default(),
            _ => {}
        }
        self
    }

    /// `None` if a step divides by zero, or uses a number that is not there.
    pub fn work(&self, puzzle: &Puzzle) -> Option<Working> {
        let numbers = puzzle.numbers().iter();
        let mut slots: Vec<_> = numbers.map(|&number| Some(number.into())).collect();
        let mut sums = Vec::new();
        for step in &self.steps {
            let left = slots.get_mut(step.left)?.take()?;
            let right = slots.get_mut(step.right)?.take()?;
            let result = step.op.apply(left, right)?;
            slots[step.right] = Some(result);
            sums.push(Sum {
                left,
                op: step.op,
                right,
                result,
            });
        }
        Some(Working { slots, sums })
    }

    /// The steps as one expression. They must have been found to [work](Pad::work).
    pub fn expression(&self, puzzle: &Puzzle) -> String {
        let mut slots: Vec<String> = puzzle.numbers().iter().map(u8::to_string).collect();
        let mut last = 0;
        for &Step { left, op, right } in &self.steps {
            slots[right] = format!("({} {} {})", slots[left], op.symbol(), slots[right]);
            last = right;
        }
        slots.swap_remove(last)
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn read(text: &str) -> Option<Self> {
        let mut pad = Self::default();
        for letter in text.chars() {
            pad = pad.after(Key::of_letter(letter)?);
        }
        Some(pad)
    }
}

/// The taps that lead to it.
impl fmt::Display for Pad {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for step in &self.steps {
            for key in [
                Key::Number(step.left),
                Key::Operator(step.op),
                Key::Number(step.right),
            ] {
                f.write_char(key.letter())?;
            }
        }
        let pending = [
            self.selected.map(Key::Number),
            self.operator.map(Key::Operator),
        ];
        for key in pending.into_iter().flatten() {
            f.write_char(key.letter())?;
        }
        Ok(())
    }
}

impl Working {
    /// The one number that is left, once all have been used.
    pub fn outcome(&self) -> Option<Fraction> {
        let is_complete = self.sums.len() + 1 == self.slots.len();
        self.sums
            .last()
            .filter(|_| is_complete)
            .map(|sum| sum.result)
    }
}

impl Key {
    pub fn letter(self) -> char {
        match self {
            Self::Number(slot) => char::from(b'0' + slot as u8),
            Self::Operator(Op::Add) => '+',
            Self::Operator(Op::Sub) => '-',
            Self::Operator(Op::Mul) => '*',
            Self::Operator(Op::Div) => '/',
            Self::Undo => 'u',
            Self::Clear => 'c',
            Self::NoSolution => 'x',
            Self::Open => 'o',
            Self::Next => 'n',
        }
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        let numbers = (0..Puzzle::MAX_NUMBERS).map(Self::Number);
        let others = [
            Self::Undo,
            Self::Clear,
            Self::NoSolution,
            Self::Open,
            Self::Next,
        ];
        let mut keys = numbers.chain(OPERATORS.map(Self::Operator)).chain(others);
        keys.find(|key| key.letter() == letter)
    }
}
