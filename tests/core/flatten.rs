//! Finds the solutions for which the manual makes an exception to its table of rules.

use crate::rewrite::{ONE, Tree, Value, ZERO, apply, is_additive, is_inverse, like, neutral};

/// A sum or a product, flattened and without its idle parts.
#[derive(Clone)]
struct Flat {
    value: Value,
    /// `+` for a sum, `*` for a product, and a space for a number.
    op: char,
    /// Each member, after the operator that applies it.
    members: Vec<(char, Flat)>,
    /// Whether it is what was left of a product of ones, any of which could have been left.
    is_one_of_several: bool,
}

/// Whether a sum or a product in it can cancel in ways that leave different things. The manual
/// then takes the smallest part out first, even where a rule of its table speaks for another.
pub fn cancels_in_several_ways(tree: &Tree) -> bool {
    tree.flattened().is_none()
}

/// Whether the whole tree is one part over the very same part, as in `(4 + 9) ÷ (9 + 4)`.
pub fn divides_part_by_itself(tree: &Tree) -> bool {
    let Some(flat) = tree.flattened().filter(|flat| flat.op == '*') else {
        return false;
    };
    let [(_, one), (_, other)] = &flat.members[..] else {
        return false;
    };
    one.value == other.value && one.spell(u32::MAX) == other.spell(u32::MAX)
}

impl Tree {
    /// Returns `None` if the tree cancels in several ways.
    fn flattened(&self) -> Option<Flat> {
        let mut flat = Flat {
            value: self.value,
            op: ' ',
            members: Vec::new(),
            is_one_of_several: false,
        };
        let Some(step) = self.step() else {
            return Some(flat);
        };
        flat.op = like(step.op, false);
        if flat.value == ZERO {
            return Some(Flat { op: ' ', ..flat });
        }
        self.gather(flat.op, &mut flat.members)?;
        let count = flat.members.len();
        let has_one_of_several = flat
            .members
            .iter()
            .any(|(_, member)| member.is_one_of_several);
        flat.take_out_idle_parts()?;
        let is_lone_one = flat.is_one() && flat.members.len() == 1;
        if flat.op == '+' && has_one_of_several && !is_lone_one {
            return None;
        }
        flat.is_one_of_several = flat.is_one() && flat.op == '*' && flat.members.len() < count;
        if let [(_, only)] = &flat.members[..]
            && (only.value == flat.value || only.value == -flat.value)
        {
            let is_one_of_several = flat.is_one_of_several || only.is_one_of_several;
            return Some(Flat {
                is_one_of_several,
                ..only.with_value(flat.value)
            });
        }
        Some(flat)
    }

    /// Adds the terms or factors of this tree to `members`, as applied by `op`.
    fn gather(&self, op: char, members: &mut Vec<(char, Flat)>) -> Option<()> {
        let combined = |inner: char| like(op, is_inverse(op) != is_inverse(inner));
        if let Some(step) = self.step()
            && is_additive(step.op) == is_additive(op)
        {
            step.left.gather(op, members)?;
            return step.right.gather(combined(step.op), members);
        }
        let mut flat = self.flattened()?;
        // The sign of a factor has no bearing on what cancels.
        if !is_additive(op) && flat.value < ZERO {
            flat = flat.with_value(-flat.value);
        }
        if flat.op == like(op, false) && !flat.is_one_of_several {
            for (inner, member) in flat.members {
                members.push((combined(inner), member));
            }
        } else {
            members.push((op, flat));
        }
        Some(())
    }
}

impl Flat {
    fn is_one(&self) -> bool {
        self.value == ONE || self.value == -ONE
    }

    /// The same, or its negative, whichever has this value.
    fn with_value(&self, value: Value) -> Self {
        let mut flat = Self {
            value,
            ..self.clone()
        };
        if value != self.value && self.op == '+' {
            for (op, _) in &mut flat.members {
                *op = like(*op, !is_inverse(*op));
            }
        }
        flat
    }

    /// Returns `None` if two different idle parts have a member in common.
    fn take_out_idle_parts(&mut self) -> Option<()> {
        let all = (1_u32 << self.members.len()) - 1;
        let mut parts: Vec<u32> = Vec::new();
        for part in 1..all {
            let total = self
                .chosen(part)
                .try_fold(neutral(self.op), |total, (op, member)| {
                    apply(total, *op, member.value)
                });
            let holds_another = parts.iter().any(|other| other & !part == 0);
            if total == Some(neutral(self.op)) && !holds_another {
                parts.push(part);
            }
        }
        let mut left = all;
        for &part in &parts {
            let differs = |&other: &u32| other & part != 0 && self.spell(other) != self.spell(part);
            if parts.iter().any(differs) {
                return None;
            }
            if part & !left == 0 && part != left {
                left ^= part;
            }
        }
        self.members = self.chosen(left).cloned().collect();
        Some(())
    }

    /// The members that have their bit in `part`.
    fn chosen(&self, part: u32) -> impl Iterator<Item = &(char, Flat)> {
        (0..self.members.len())
            .filter(move |index| part >> index & 1 == 1)
            .map(|index| &self.members[index])
    }

    /// Spells some members in a way that does not depend on their order.
    fn spell(&self, part: u32) -> String {
        let mut words: Vec<String> = self
            .chosen(part)
            .map(|(op, member)| format!("{op}{}({})", member.value, member.spell(u32::MAX)))
            .collect();
        words.sort();
        words.concat()
    }
}
