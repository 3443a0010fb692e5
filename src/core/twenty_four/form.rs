//! What makes two solutions the same.
//!
//! An expression is flattened into sums of terms and products of factors, each sum turned so that it is not negative.
//! Parts that change nothing (factors that multiply to 1, terms that add to 0) are then taken out, smallest first. What
//! remains is hashed without regard to order, together with the facts that the idle parts rest on.

use arrayvec::ArrayVec;

use super::expr::Token;
use super::{Expr, Fraction, Puzzle};

/// A 64-bit fingerprint that two solutions of a puzzle share when they are the same solution.
///
/// ```
/// use suanpai::core::twenty_four::Puzzle;
/// let puzzle = Puzzle::new(&[4, 5, 5, 6], 24)?;
/// let form = |text| puzzle.check(text).unwrap().form();
/// assert_eq!(form("4*6+5-5"), form("6/5*(5*4)"));
/// # Ok::<(), suanpai::core::twenty_four::PuzzleError>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Form(u64);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Sum,
    Product,
}

/// A bit for each node.
type Nodes = u16;

/// Nodes that are added up or multiplied together; the `inverse` ones are subtracted or divided by.
#[derive(Clone, Copy)]
struct Group {
    kind: Kind,
    members: Nodes,
    inverse: Nodes,
    negated: bool,
}

#[derive(Clone, Copy)]
struct Node {
    /// Never negative.
    value: Fraction,
    hash: u64,
    numbers: u32,
    group: Group,
}

/// Idle parts are weighed in ones. Two ones make a zero (`1 × 1` is `+ 1 − 1`), and a zero swallows any third part.
const ONE: u8 = 1;
const ZERO: u8 = 2;
const SWALLOWED: u8 = 3;

#[derive(Default)]
struct Reducer {
    nodes: ArrayVec<Node, { 2 * Puzzle::MAX_NUMBERS }>,
    idle_weight: u8,
    idle_facts: u64,
}

impl Expr {
    /// The fingerprint of this solution.
    pub fn form(&self) -> Form {
        let mut reducer = Reducer::default();
        let mut stack = [Group::of(0, false); Puzzle::MAX_NUMBERS];
        let mut depth = 0;
        for &token in &self.0 {
            match token {
                Token::Number(number) => {
                    let group = Group::of(reducer.nodes.len(), false);
                    reducer.nodes.push(Node {
                        value: number.into(),
                        hash: mix(number.into()),
                        numbers: 1,
                        group,
                    });
                    stack[depth] = group;
                    depth += 1;
                }
                Token::Negate => stack[depth - 1].negated ^= true,
                Token::Op(op) => {
                    let kind = if op.is_additive() {
                        Kind::Sum
                    } else {
                        Kind::Product
                    };
                    depth -= 1;
                    let (left, right) = (
                        reducer.open(stack[depth - 1], kind),
                        reducer.open(stack[depth], kind),
                    );
                    stack[depth - 1] = Group {
                        kind,
                        members: left.members | right.members,
                        inverse: left.inverse
                            | right.inverse ^ if op.is_inverse() { right.members } else { 0 },
                        negated: left.negated ^ right.negated,
                    };
                }
            }
        }
        let (root, _) = reducer.close(stack[0]);
        let root = reducer.nodes[root];
        Form(match reducer.idle_weight {
            0 => root.hash,
            _ if root.value.is_zero() => 0,
            SWALLOWED.. => mix(root.hash),
            weight => root.hash ^ mix(reducer.idle_facts.wrapping_add(weight.into())),
        })
    }
}

impl Group {
    fn of(node: usize, negated: bool) -> Self {
        Self {
            kind: Kind::Number,
            members: 1 << node,
            inverse: 0,
            negated,
        }
    }

    fn flipped(self) -> Self {
        Self {
            inverse: self.inverse ^ self.members,
            ..self
        }
    }
}

impl Reducer {
    /// The members that `group` brings to a sum or a product.
    #[inline(always)]
    fn open(&mut self, mut group: Group, kind: Kind) -> Group {
        if group.kind != kind && group.kind != Kind::Number {
            let (node, negated) = self.close(group);
            let inner = self.nodes[node].group;
            group = if inner.kind == kind {
                Group { negated, ..inner }
            } else {
                Group::of(node, negated)
            };
        }
        if kind == Kind::Sum && group.negated {
            Group {
                negated: false,
                ..group.flipped()
            }
        } else {
            group
        }
    }

    /// Reduces a finished group to one node, and says whether it is negated.
    fn close(&mut self, mut group: Group) -> (usize, bool) {
        if group.kind == Kind::Product
            && let Some(zero) = each(group.members).find(|&node| self.nodes[node].value.is_zero())
        {
            self.idle_weight += SWALLOWED;
            return (zero, false);
        }
        while let Some(idle) = self.smallest_idle_part(group) {
            let is_lone_one = group.kind == Kind::Product && idle.is_power_of_two();
            self.idle_weight += if is_lone_one { ONE } else { ZERO };
            self.idle_facts ^= self.facts(Group {
                members: idle,
                ..group
            });
            group.members ^= idle;
            group.inverse &= group.members;
        }
        let value = self.value(group);
        if value.is_negative() {
            group = Group {
                negated: !group.negated,
                ..group.flipped()
            };
        }
        if group.members.is_power_of_two()
            && (group.inverse == 0 || value.is_zero() || value.is_one())
        {
            return (group.members.trailing_zeros() as usize, group.negated);
        }
        let (mut hash, mut numbers) = (0_u64, 0);
        for node in each(group.members) {
            let member = &self.nodes[node];
            hash = hash.wrapping_add(if group.inverse >> node & 1 == 1 {
                member.hash.wrapping_neg()
            } else {
                member.hash
            });
            numbers += member.numbers;
        }
        if value.is_zero() {
            // `a − b` and `b − a` are then a sign flip apart.
            hash = hash.min(hash.wrapping_neg());
        }
        self.nodes.push(Node {
            value: value.abs(),
            hash: mix(hash ^ (group.kind as u64) << 62),
            numbers,
            group,
        });
        (self.nodes.len() - 1, group.negated)
    }

    #[inline(always)]
    fn value(&self, group: Group) -> Fraction {
        let is_sum = group.kind == Kind::Sum;
        each(group.members).fold(
            if is_sum {
                Fraction::ZERO
            } else {
                Fraction::ONE
            },
            |total, node| {
                let value = self.nodes[node].value;
                match (is_sum, group.inverse >> node & 1 == 1) {
                    (true, inverse) => total + if inverse { -value } else { value },
                    (false, false) => total * value,
                    (false, true) => total.over(value),
                }
            },
        )
    }

    /// Some members, but not all, that together change nothing.
    fn smallest_idle_part(&self, group: Group) -> Option<Nodes> {
        let mut smallest = None;
        let mut members = (group.members - 1) & group.members;
        while members != 0 {
            let value = self.value(Group { members, ..group });
            if if group.kind == Kind::Sum {
                value.is_zero()
            } else {
                value.is_one()
            } {
                // The hashes settle a tie the same way whatever the order of the members.
                let size = each(members)
                    .map(|node| &self.nodes[node])
                    .fold((0, 0_u64), |(numbers, hash), node| {
                        (numbers + node.numbers, hash.wrapping_add(node.hash))
                    });
                smallest = smallest
                    .filter(|&(least, _)| least < size)
                    .or(Some((size, members)));
            }
            members = (members - 1) & group.members;
        }
        smallest.map(|(_, members)| members)
    }

    /// The values that meet in the sums of an idle part. They are the same however its equation is arranged:
    /// `2 + 3 − 5`, `(2 + 3) ÷ 5` and `(5 − 3) ÷ 2` all rest on 2, 3 and 5.
    fn facts(&self, group: Group) -> u64 {
        each(group.members)
            .map(|node| &self.nodes[node])
            .fold(0, |facts, member| {
                let in_one_sum = (group.kind == Kind::Sum) != (member.group.kind == Kind::Sum);
                let own = if in_one_sum {
                    mix(member.value.to_f64().to_bits())
                } else {
                    0
                };
                facts
                    ^ own
                    ^ if member.group.kind == Kind::Number {
                        0
                    } else {
                        self.facts(member.group)
                    }
            })
    }
}

fn each(mut nodes: Nodes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let node = (nodes != 0).then(|| nodes.trailing_zeros() as usize)?;
        nodes &= nodes - 1;
        Some(node)
    })
}

/// Scrambles bits, so that sums of different hashes do not coincide.
fn mix(bits: u64) -> u64 {
    let wide = u128::from(bits ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    let folded = wide as u64 ^ (wide >> 64) as u64;
    (folded ^ folded >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
