//! What stands on one side of an `=` in working.

use super::grammar::{self, Instruction};
use super::word::{Literal, Symbol, Word};
use super::{Flaw, Fraction, Op, Refusal};
use crate::core::Place;

/// One side of a step.
#[derive(Clone, Debug)]
pub(super) struct Side {
    /// It has at least one word.
    pub words: Vec<Word>,
    pub tree: Tree,
}

/// A typed expression, with the value of each part.
#[derive(Clone, Debug)]
pub(super) struct Tree {
    pub node: Node,
    /// It is `None` after a division by zero.
    pub value: Option<Fraction>,
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    Number(Literal),
    Negate(Box<Tree>),
    Apply(Box<Tree>, Op, Box<Tree>),
}

impl Side {
    /// Reads a side. `known` has the values met so far, and gains those of this side.
    pub fn read(words: &[Word], equals: Place, known: &mut Vec<Fraction>) -> Result<Self, Refusal> {
        let words = with_fractions_bracketed(words, known);
        let mut stack: Vec<Tree> = Vec::new();
        let start = words.first().map_or(equals, |word| word.place);
        for instruction in grammar::read_infix(&words, equals)? {
            let mut pop = || {
                let missing = Refusal::Syntax(Flaw::NumberExpected, start);
                stack.pop().map(Box::new).ok_or(missing)
            };
            let node = match instruction {
                Instruction::Push(literal) => Node::Number(literal),
                Instruction::Negate => Node::Negate(pop()?),
                Instruction::Apply(op) => {
                    let right = pop()?;
                    Node::Apply(pop()?, op, right)
                }
            };
            let value = node.value(start)?;
            known.extend(value);
            stack.push(Tree { node, value });
        }
        match stack.pop() {
            Some(tree) => Ok(Self { words, tree }),
            None => Err(Refusal::Syntax(Flaw::NumberExpected, start)),
        }
    }

    pub fn place(&self) -> Place {
        self.words[0].place
    }

    /// Whether it begins with `value` and then does more with it, as `4×6` does with 4.
    pub fn carries_on_from(&self, value: Fraction) -> bool {
        let mut tree = &self.tree;
        while let Node::Apply(left, ..) = &tree.node {
            if left.is_one_value() && left.value == Some(value) {
                // A whole number in brackets is the start of a part, not the last result again.
                return self.words[0].symbol != Symbol::Open || value.whole().is_none();
            }
            tree = left;
        }
        false
    }
}

impl Node {
    /// A value that is too large is blamed on `start`.
    fn value(&self, start: Place) -> Result<Option<Fraction>, Refusal> {
        match self {
            Self::Number(literal) => literal.value().map(Some),
            Self::Negate(inner) => Ok(inner.value.map(|value| -value)),
            Self::Apply(left, op, right) => {
                let (Some(left), Some(right)) = (left.value, right.value) else {
                    return Ok(None);
                };
                if *op == Op::Div && right.is_zero() {
                    return Ok(None);
                }
                match op.apply_checked(left, right) {
                    Some(value) => Ok(Some(value)),
                    None => Err(Refusal::Syntax(Flaw::TooLarge, start)),
                }
            }
        }
    }
}

impl Tree {
    /// Whether it is a way to write one value: `4`, `−4`, `4.8` or `24/5`.
    pub fn is_one_value(&self) -> bool {
        match &self.node {
            Node::Number(_) => true,
            Node::Negate(inner) => inner.is_one_value(),
            Node::Apply(left, op, right) => {
                let is_fraction = self.value.is_some_and(|value| value.whole().is_none());
                *op == Op::Div && is_fraction && left.count() == 1 && right.count() == 1
            }
        }
    }

    /// How many numbers it has.
    pub fn count(&self) -> usize {
        match &self.node {
            Node::Number(_) => 1,
            Node::Negate(inner) => inner.count(),
            Node::Apply(left, _, right) => left.count() + right.count(),
        }
    }
}

/// Puts brackets round each fraction that has been met before, so that once 1/3 has come up,
/// `8 ÷ 1/3` divides by it. `8/1/3` has no such hint, and still goes from left to right.
fn with_fractions_bracketed(words: &[Word], known: &[Fraction]) -> Vec<Word> {
    let mut bracketed: Vec<Word> = Vec::new();
    let mut rest = words;
    while let Some((&first, after_first)) = rest.split_first() {
        let mut before = bracketed.iter().rev();
        let sign = before.find(|word| word.symbol != Symbol::Op(Op::Sub));
        // At the very start, brackets would change nothing but the side's spelling.
        let may_bracket = sign.is_some_and(|sign| !sign.is_slash() && sign.symbol != Symbol::Open);
        if let [slash, second, after @ ..] = after_first
            && may_bracket
            && slash.is_slash()
            && is_known_fraction(first, *second, known)
        {
            let bracket = |symbol| Word { symbol, ..first };
            bracketed.push(bracket(Symbol::Open));
            bracketed.extend([first, *slash, *second]);
            bracketed.push(bracket(Symbol::Close));
            rest = after;
        } else {
            bracketed.push(first);
            rest = after_first;
        }
    }
    bracketed
}

fn is_known_fraction(top: Word, bottom: Word, known: &[Fraction]) -> bool {
    let (Symbol::Number(top), Symbol::Number(bottom)) = (top.symbol, bottom.symbol) else {
        return false;
    };
    Fraction::reduced(top.into(), bottom.into()).is_some_and(|fraction| {
        fraction.whole().is_none() && known.iter().any(|value| value.abs() == fraction)
    })
}
