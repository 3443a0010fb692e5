//! Flattens an expression, and takes its idle parts out.

use arrayvec::ArrayVec;

use super::group::{Group, Kind, NodeSet, each};
use super::idle::{Idle, ONE, SWALLOWED, ZERO};
use super::mix;
use crate::core::twenty_four::expr::Token;
use crate::core::twenty_four::{Expr, Fraction, Op, Puzzle};

/// Some of a puzzle's numbers.
pub type Numbers = ArrayVec<u8, { Puzzle::MAX_NUMBERS }>;

/// A number, or a finished sum or product.
#[derive(Clone, Copy)]
pub struct Node {
    /// The value, which is never negative.
    pub value: Fraction,
    pub hash: u64,
    /// How many of the puzzle's numbers it is made of.
    pub size: u32,
    pub group: Group,
}

/// An expression, parted into its core and its idle parts.
#[derive(Default)]
pub struct Reduced {
    pub nodes: ArrayVec<Node, { 2 * Puzzle::MAX_NUMBERS }>,
    core: usize,
    pub idle: Idle,
    /// The idle parts that are a single factor each.
    idle_ones: NodeSet,
}

impl Reduced {
    /// Fills in a blank value. Returning a new one would copy all of its nodes, for every solution.
    #[inline(always)]
    pub fn read(&mut self, expr: &Expr) {
        // The last operand is kept off the stack, where it is quicker to work on. So the first
        // number pushes a blank.
        let mut last = Group::single(0, false);
        let mut stack = [last; Puzzle::MAX_NUMBERS];
        let mut depth = 0;
        for &token in &expr.tokens {
            match token {
                Token::Number(number) => {
                    stack[depth] = last;
                    depth += 1;
                    last = self.add_number(number);
                }
                Token::Negate => last.negated ^= true,
                Token::Unary(unary) => last = self.apply_unary(unary, last),
                Token::Op(Op::Power) => {
                    depth -= 1;
                    last = self.raise(stack[depth], last);
                }
                Token::Op(op) => {
                    depth -= 1;
                    last = self.join(stack[depth], op, last);
                }
            }
        }
        self.core = self.close(last).first_member();
    }

    pub fn core(&self) -> &Node {
        &self.nodes[self.core]
    }

    pub fn idle(&self) -> Idle {
        self.idle
    }

    /// What a core that equals 1 would count for, if it were an idle factor of something else.
    pub fn core_as_idle(&self) -> Idle {
        let inner = self.core().group;
        let factors = match inner.kind {
            Kind::Product => inner,
            _ => Group {
                kind: Kind::Product,
                ..Group::single(self.core, false)
            },
        };
        Idle::default().and(self.as_idle(factors))
    }

    /// All the numbers, in ascending order.
    pub fn numbers(&self) -> Numbers {
        self.numbers_except(0)
    }

    /// The numbers of the idle parts, in ascending order.
    pub fn idle_numbers(&self) -> Numbers {
        self.numbers_except(self.core_nodes())
    }

    /// How many products inside the core have only divisors left, as `1 ÷ 2` has without its 1.
    pub fn reciprocals(&self) -> usize {
        each(self.core_nodes() ^ 1 << self.core)
            .map(|node| self.nodes[node].group)
            .filter(|group| group.kind == Kind::Product && group.inverse == group.members)
            .count()
    }

    /// The core, and all that it is made of.
    fn core_nodes(&self) -> NodeSet {
        let mut found: NodeSet = 1 << self.core;
        // A node comes after its members, so one pass downward is enough.
        for node in (0..=self.core).rev() {
            if found >> node & 1 == 1 {
                found |= self.nodes[node].group.members;
            }
        }
        found
    }

    fn numbers_except(&self, left_out: NodeSet) -> Numbers {
        let mut numbers = Numbers::new();
        for (index, node) in self.nodes.iter().enumerate() {
            if node.group.kind == Kind::Single && left_out >> index & 1 == 0 {
                let [number, _] = node.value.parts();
                numbers.push(number as u8);
            }
        }
        numbers.sort_unstable();
        numbers
    }

    #[inline(always)]
    fn add_number(&mut self, number: u8) -> Group {
        let group = Group::single(self.nodes.len(), false);
        self.nodes.push(Node {
            value: number.into(),
            hash: mix(number.into()),
            size: 1,
            group,
        });
        group
    }

    #[inline(always)]
    pub fn join(&mut self, left: Group, op: Op, right: Group) -> Group {
        let kind = if op.is_additive() {
            Kind::Sum
        } else {
            Kind::Product
        };
        let left = self.open(left, kind);
        let mut right = self.open(right, kind);
        if op.is_inverse() {
            right.inverse ^= right.members;
        }
        Group {
            kind,
            members: left.members | right.members,
            inverse: left.inverse | right.inverse,
            negated: left.negated ^ right.negated,
        }
    }

    /// The members that `group` brings to a sum or a product.
    #[inline(always)]
    fn open(&mut self, mut group: Group, kind: Kind) -> Group {
        if group.kind != kind && group.kind != Kind::Single {
            group = self.close(group);
            // Without its idle parts, `(a + b) × 1` is a sum again. A zero that was multiplied
            // stays whole, or its terms could cancel against those around it.
            let inner = &self.nodes[group.first_member()];
            if inner.group.kind == kind && !inner.value.is_zero() {
                group = Group {
                    negated: group.negated,
                    ..inner.group
                };
            }
        }
        if kind == Kind::Sum && group.negated {
            group.flipped()
        } else {
            group
        }
    }

    /// Takes the idle parts out of a finished group, and makes a single node of the rest.
    #[inline(always)]
    pub fn close(&mut self, group: Group) -> Group {
        if group.kind == Kind::Single {
            group
        } else {
            self.close_sum_or_product(group)
        }
    }

    fn close_sum_or_product(&mut self, mut group: Group) -> Group {
        if group.kind == Kind::Product
            && let Some(zero) = each(group.members).find(|&node| self.nodes[node].value.is_zero())
        {
            self.idle.weight += SWALLOWED;
            return Group::single(zero, false);
        }
        while let Some(members) = self.smallest_idle_part(group) {
            self.take_out(group.part(members));
            group = group.part(group.members ^ members);
        }
        let value = self.value(group);
        if value.is_negative() {
            group = group.flipped();
        }
        if group.has_one_member() && (group.inverse == 0 || value.is_zero() || value.is_one()) {
            return Group::single(group.first_member(), group.negated);
        }
        self.add_group(group, value.abs());
        Group::single(self.nodes.len() - 1, group.negated)
    }

    #[inline(always)]
    fn add_group(&mut self, group: Group, value: Fraction) {
        let mut hash = 0_u64;
        let mut size = 0;
        for node in each(group.members) {
            let member = &self.nodes[node];
            hash = if group.inverts(node) {
                hash.wrapping_sub(member.hash)
            } else {
                hash.wrapping_add(member.hash)
            };
            size += member.size;
        }
        if value.is_zero() {
            // `a − b` and `b − a` are then a sign flip apart.
            hash = hash.min(hash.wrapping_neg());
        }
        self.nodes.push(Node {
            value,
            hash: mix(hash ^ (group.kind as u64) << 62),
            size,
            group,
        });
    }

    #[inline(always)]
    pub fn value(&self, group: Group) -> Fraction {
        if group.kind == Kind::Single {
            return self.nodes[group.first_member()].value;
        }
        if group.kind == Kind::Sum {
            let mut sum = Fraction::ZERO;
            for node in each(group.members) {
                let term = self.nodes[node].value;
                sum = sum + if group.inverts(node) { -term } else { term };
            }
            return sum;
        }
        let mut product = Fraction::ONE;
        for node in each(group.members) {
            let factor = self.nodes[node].value;
            product = if group.inverts(node) {
                product.over(factor)
            } else {
                product * factor
            };
        }
        product
    }

    /// Finds some members, but not all, that together change nothing.
    #[inline(always)]
    fn smallest_idle_part(&self, group: Group) -> Option<NodeSet> {
        let mut smallest = None;
        let mut members = (group.members - 1) & group.members;
        while members != 0 {
            let part = Group { members, ..group };
            let is_idle = if part.has_one_member() {
                // Neither 0 nor 1 changes when it is inverted.
                group.is_neutral(self.nodes[part.first_member()].value)
            } else {
                group.is_neutral(self.value(part))
            };
            if is_idle && smallest.is_none_or(|other| self.order(members) <= self.order(other)) {
                smallest = Some(members);
            }
            members = (members - 1) & group.members;
        }
        smallest
    }

    /// Orders idle parts by size. The hashes settle a tie, whatever the order of the members.
    fn order(&self, members: NodeSet) -> (u32, u64) {
        let mut size = 0;
        let mut hash = 0_u64;
        for node in each(members) {
            size += self.nodes[node].size;
            hash = hash.wrapping_add(self.nodes[node].hash);
        }
        (size, hash)
    }

    fn take_out(&mut self, part: Group) {
        let is_one = part.kind == Kind::Product && part.has_one_member();
        let least_weight = self.idle.weight + if is_one { ONE } else { ZERO };
        if least_weight >= SWALLOWED {
            // No fact will matter, so none is worked out.
            self.idle.weight = least_weight;
            return;
        }
        let idle = self.as_idle(part);
        self.idle = self.idle.and(idle);
        if is_one {
            // Two ones are a cancelling pair too: `× (3 − 2) ÷ (3 − 2)`.
            if self.cancels_piecewise(self.idle_ones | part.members, Kind::Sum) {
                self.idle.weight += SWALLOWED;
            }
            self.idle_ones |= part.members;
        }
    }

    fn as_idle(&self, part: Group) -> Idle {
        let is_product = part.kind == Kind::Product;
        let other_kind = if is_product { Kind::Sum } else { Kind::Product };
        let weight = if is_product && part.has_one_member() {
            ONE
        } else if self.cancels_piecewise(part.members, other_kind) {
            SWALLOWED
        } else {
            ZERO
        };
        let mut idle = Idle {
            weight,
            ..Idle::default()
        };
        self.add_facts(part, &mut idle);
        idle
    }

    /// Whether `pair` is two equal sums, or two equal products, whose members cancel in more than
    /// one part. So `× (2 + 3) ÷ (2 + 3)` is `+ 2 − 2 + 3 − 3`, which is two idle parts.
    fn cancels_piecewise(&self, pair: NodeSet, kind: Kind) -> bool {
        if pair.count_ones() != 2 {
            return false;
        }
        let one = &self.nodes[pair.trailing_zeros() as usize];
        let other = &self.nodes[pair.ilog2() as usize];
        if one.group.kind != kind || other.group.kind != kind || one.value != other.value {
            return false;
        }
        let both = Group {
            members: one.group.members | other.group.members,
            inverse: one.group.inverse | other.group.flipped().inverse,
            ..one.group
        };
        self.smallest_idle_part(both).is_some()
    }

    /// Hashes the values that meet in the sums of an idle part. They are the same however its
    /// equation is arranged: `2 + 3 − 5`, `(2 + 3) ÷ 5` and `(5 − 3) ÷ 2` all rest on 2, 3 and 5.
    fn add_facts(&self, group: Group, idle: &mut Idle) {
        for node in each(group.members) {
            let member = &self.nodes[node];
            let is_term = group.kind == Kind::Sum;
            let is_total = member.group.kind == Kind::Sum;
            if is_term != is_total {
                idle.facts ^= mix(member.value.to_f64().to_bits());
            }
            if member.group.kind == Kind::Product && member.value.is_one() {
                idle.has_cancelling_term = true;
            }
            if member.group.kind != Kind::Single {
                self.add_facts(member.group, idle);
            }
        }
    }
}
