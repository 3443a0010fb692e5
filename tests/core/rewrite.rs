//! The manual's rules for "the same solution", as rewrites of plain expression trees.
//!
//! This shares no code with the canonical form, which it is there to check.

use std::fmt;
use std::rc::Rc;

use num_rational::Ratio;

pub type Value = Ratio<i64>;

pub const ZERO: Value = Ratio::ZERO;
pub const ONE: Value = Ratio::ONE;

#[derive(Clone)]
pub struct Tree {
    pub value: Value,
    /// The last operation, or `None` for a number.
    step: Option<Rc<Step>>,
}

pub struct Step {
    pub left: Tree,
    pub op: char,
    pub right: Tree,
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step() {
            None => write!(f, "{}", self.value),
            Some(Step { left, op, right }) => write!(f, "({left}{op}{right})"),
        }
    }
}

pub fn is_additive(op: char) -> bool {
    matches!(op, '+' | '-')
}

pub fn is_inverse(op: char) -> bool {
    matches!(op, '-' | '/')
}

/// The operator of the same kind as `op` that is, or is not, an inverse one.
pub fn like(op: char, inverse: bool) -> char {
    let ops = if is_additive(op) {
        ['+', '-']
    } else {
        ['*', '/']
    };
    ops[usize::from(inverse)]
}

/// The value that changes nothing under this operator.
pub fn neutral(op: char) -> Value {
    if is_additive(op) { ZERO } else { ONE }
}

pub fn apply(left: Value, op: char, right: Value) -> Option<Value> {
    match op {
        '+' => Some(left + right),
        '-' => Some(left - right),
        '*' => Some(left * right),
        _ => (right != ZERO).then(|| left / right),
    }
}

/// Joins two trees, unless that divides by zero.
fn join(left: &Tree, op: char, right: &Tree) -> Option<Tree> {
    Some(Tree {
        value: apply(left.value, op, right.value)?,
        step: Some(Rc::new(Step {
            left: left.clone(),
            op,
            right: right.clone(),
        })),
    })
}

impl Tree {
    fn number(number: i64) -> Self {
        Self {
            value: number.into(),
            step: None,
        }
    }

    pub fn from_rpn(rpn: &str) -> Self {
        let mut stack = Vec::new();
        for word in rpn.split(' ') {
            if let Ok(number) = word.parse() {
                stack.push(Self::number(number));
            } else {
                let right = stack.pop().unwrap();
                let left = stack.pop().unwrap();
                stack.push(join(&left, word.parse().unwrap(), &right).unwrap());
            }
        }
        stack.pop().unwrap()
    }

    /// Every tree of these numbers, in every shape and order.
    pub fn all(numbers: &[u8]) -> Vec<Self> {
        if let [number] = *numbers {
            return vec![Self::number(number.into())];
        }
        let mut trees = Vec::new();
        for mask in 1..(1 << numbers.len()) - 1 {
            let side = |bit| {
                let indices = (0..numbers.len()).filter(|index| mask >> index & 1 == bit);
                Self::all(&indices.map(|index| numbers[index]).collect::<Vec<_>>())
            };
            let rights = side(0);
            for left in side(1) {
                for right in &rights {
                    trees.extend("+-*/".chars().filter_map(|op| join(&left, op, right)));
                }
            }
        }
        trees
    }

    pub fn step(&self) -> Option<&Step> {
        self.step.as_deref()
    }

    /// Every tree that one rule of the manual's table makes of this one, for each rule in turn.
    pub fn rewrites(&self) -> [Vec<Tree>; 5] {
        [
            self.anywhere(&reordered),
            self.anywhere(&with_two_flips),
            with_idle_operand_moved(self),
            self.anywhere(&with_pair_cancelled_otherwise),
            self.anywhere(&with_zero_scaled_otherwise),
        ]
    }

    /// Applies a rule at each place in the tree, one place at a time.
    fn anywhere(&self, rule: &dyn Fn(&Tree) -> Vec<Tree>) -> Vec<Tree> {
        let mut trees = rule(self);
        if let Some(Step { left, op, right }) = self.step() {
            for left in left.anywhere(rule) {
                trees.extend(join(&left, *op, right));
            }
            for right in right.anywhere(rule) {
                trees.extend(join(left, *op, &right));
            }
        }
        trees
    }
}

/// Order and grouping.
fn reordered(tree: &Tree) -> Vec<Tree> {
    let Some(&Step {
        ref left,
        op,
        ref right,
    }) = tree.step()
    else {
        return Vec::new();
    };
    let mut trees = Vec::new();
    if !is_inverse(op) {
        trees.extend(join(right, op, left));
    }
    let is_alike = |inner: &&Step| is_additive(inner.op) == is_additive(op);
    let combined = |inner: &Step| like(op, is_inverse(op) != is_inverse(inner.op));
    if let Some(inner) = left.step().filter(is_alike) {
        let tail = join(&inner.right, combined(inner), right);
        trees.extend(tail.and_then(|tail| join(&inner.left, inner.op, &tail)));
    }
    if let Some(inner) = right.step().filter(is_alike) {
        let head = join(left, op, &inner.left);
        trees.extend(head.and_then(|head| join(&head, combined(inner), &inner.right)));
    }
    trees
}

/// Two sign flips.
fn with_two_flips(tree: &Tree) -> Vec<Tree> {
    let Some(&Step {
        ref left,
        op,
        ref right,
    }) = tree.step()
    else {
        return Vec::new();
    };
    let mut trees = Vec::new();
    for right in with_one_flip(right) {
        if is_additive(op) {
            trees.extend(join(left, like(op, !is_inverse(op)), &right));
        } else {
            for left in with_one_flip(left) {
                trees.extend(join(&left, op, &right));
            }
        }
    }
    trees
}

/// The ways to negate a tree by turning one difference round.
fn with_one_flip(tree: &Tree) -> Vec<Tree> {
    let mut trees = Vec::new();
    match tree.step() {
        None | Some(Step { op: '+', .. }) => {}
        Some(Step {
            left,
            op: '-',
            right,
        }) => trees.extend(join(right, '-', left)),
        Some(Step { left, op, right }) => {
            for left in with_one_flip(left) {
                trees.extend(join(&left, *op, right));
            }
            for right in with_one_flip(right) {
                trees.extend(join(left, *op, &right));
            }
        }
    }
    trees
}

/// Where and how a 1 or a 0 is applied.
fn with_idle_operand_moved(tree: &Tree) -> Vec<Tree> {
    let mut trees = Vec::new();
    for (rest, idle) in without_idle_operand(tree) {
        let ops = if idle.value == ZERO {
            ['+', '-']
        } else {
            ['*', '/']
        };
        let attach = |host: &Tree| ops.iter().filter_map(|&op| join(host, op, &idle)).collect();
        trees.extend(rest.anywhere(&attach));
    }
    trees
}

/// Each way to take out a 1 that multiplies or divides, or a 0 that is added or subtracted. It
/// gives the tree that is left, and the operand.
fn without_idle_operand(tree: &Tree) -> Vec<(Tree, Tree)> {
    let Some(&Step {
        ref left,
        op,
        ref right,
    }) = tree.step()
    else {
        return Vec::new();
    };
    let mut ways = Vec::new();
    if right.value == neutral(op) {
        ways.push((left.clone(), right.clone()));
    }
    for (left, idle) in without_idle_operand(left) {
        ways.push((join(&left, op, right).unwrap(), idle));
    }
    for (right, idle) in without_idle_operand(right) {
        ways.push((join(left, op, &right).unwrap(), idle));
    }
    ways
}

/// How a pair cancels: `+ (a − b)` and `× (a ÷ b)`, where `a` and `b` are equal and not 0.
fn with_pair_cancelled_otherwise(tree: &Tree) -> Vec<Tree> {
    let rewritten = || {
        let Step { left, op, right } = tree.step()?;
        let pair = right.step()?;
        if pair.left.value != pair.right.value || pair.left.value == ZERO {
            return None;
        }
        match (op, pair.op) {
            ('+' | '-', '-') => join(left, '*', &join(&pair.left, '/', &pair.right)?),
            ('*' | '/', '/') => join(left, '+', &join(&pair.left, '-', &pair.right)?),
            _ => None,
        }
    };
    rewritten().into_iter().collect()
}

/// How a zero is multiplied or divided.
fn with_zero_scaled_otherwise(tree: &Tree) -> Vec<Tree> {
    let scales_zero = |step: &&Step| !is_additive(step.op) && step.left.value == ZERO;
    let Some(Step { left, right, .. }) = tree.step().filter(scales_zero) else {
        return Vec::new();
    };
    let with_any_operator = |tree: &Tree| match tree.step() {
        None => vec![tree.clone()],
        Some(step) => "+-*/"
            .chars()
            .filter_map(|op| join(&step.left, op, &step.right))
            .collect(),
    };
    let mut trees = Vec::new();
    for factor in right.anywhere(&with_any_operator) {
        trees.extend(join(left, '*', &factor));
        trees.extend(join(left, '/', &factor));
    }
    trees
}
