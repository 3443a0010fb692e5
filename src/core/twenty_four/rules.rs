//! What an answer may do. It is all that checking and solving need of a variant.

use serde::{Deserialize, Serialize};

use super::{Fraction, Op, Puzzle, Refusal, Unary};

/// The operators and other allowances of a game. A puzzle carries them, so one that is stored never
/// depends on a file.
///
/// ```
/// use suanpai::core::twenty_four::{Op, Refusal, Rules, Variant};
/// let whole = Variant::built_in("whole").unwrap().rules();
/// let (one, five) = (1_u8.into(), 5_u8.into());
/// assert_eq!(whole.apply(Op::Div, one, five), Err(Refusal::Inexact(one, five)));
/// assert_eq!(Rules::CLASSIC.apply(Op::Div, one, five)?.to_string(), "1/5");
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Rules {
    /// A bit for each [`Op`].
    operators: u8,
    /// A bit for each [`Unary`].
    unary_operators: u8,
    fractions: bool,
    leftovers: bool,
    letters: [u8; 4],
    /// Whether the game is the one that difficulty was fitted to, whose ratings never change.
    is_classic: bool,
}

/// The bits of + − × and ÷.
const ARITHMETIC: u8 = 0b1111;

/// Why some operators make no game.
#[derive(Debug, thiserror::Error)]
pub(super) enum OperatorsError {
    #[error("has {0:?}, which is not one of + - * / ^ √ !")]
    Unknown(char),
    #[error("must have one of + - * / ^ to join numbers")]
    NothingJoins,
    #[error("must have + or -, or some hands would have no legal answer at all")]
    NoAnswer,
}

impl Rules {
    /// + − × ÷, with fractions, and every number used.
    pub const CLASSIC: Self = Self {
        operators: ARITHMETIC,
        unary_operators: 0,
        fractions: true,
        leftovers: false,
        letters: [1, 11, 12, 13],
        is_classic: true,
    };

    /// With `^`, `√` or `!`, no value's numerator or denominator may be larger than this.
    pub const LIMIT: u32 = 1_000_000;

    /// Rules with the operators whose signs are in `signs`.
    pub(super) fn new(
        signs: &str,
        fractions: bool,
        leftovers: bool,
        letters: [u8; 4],
    ) -> Result<Self, OperatorsError> {
        let mut rules = Self {
            operators: 0,
            unary_operators: 0,
            fractions,
            leftovers,
            letters,
            is_classic: false,
        };
        for sign in signs.chars().filter(|sign| !sign.is_whitespace()) {
            let is_op = |op: &Op| op.symbol().contains(sign) || op.ascii().contains(sign);
            let is_unary = |unary: &Unary| unary.symbol().contains(sign);
            if let Some(op) = Op::ALL.into_iter().find(is_op) {
                rules.operators |= 1 << op as u8;
            } else if let Some(unary) = Unary::ALL.into_iter().find(is_unary) {
                rules.unary_operators |= 1 << unary as u8;
            } else {
                return Err(OperatorsError::Unknown(sign));
            }
        }
        if rules.operators == 0 {
            return Err(OperatorsError::NothingJoins);
        }
        // A quotient or a power may have no value, and a product may pass the limit.
        let always_joins = rules.allows(Op::Add)
            || rules.allows(Op::Sub)
            || rules.allows(Op::Mul) && !rules.has_powers();
        if !always_joins && !leftovers {
            return Err(OperatorsError::NoAnswer);
        }
        Ok(rules)
    }

    /// The operations with two sides that may be used.
    pub fn operators(self) -> impl Iterator<Item = Op> {
        Op::ALL.into_iter().filter(move |&op| self.allows(op))
    }

    /// The operations on one value that may be used.
    pub fn unary_operators(self) -> impl Iterator<Item = Unary> {
        let all = Unary::ALL.into_iter();
        all.filter(move |&unary| self.allows_unary(unary))
    }

    /// Whether a value on the way may be a fraction. If not, every division is exact.
    pub fn allows_fractions(self) -> bool {
        self.fractions
    }

    /// Whether an answer may leave some of the numbers unused.
    pub fn allows_leftovers(self) -> bool {
        self.leftovers
    }

    /// The most numbers that can be searched within the computing limit.
    pub fn most_numbers(self) -> usize {
        if self.has_powers() {
            4
        } else {
            Puzzle::MAX_NUMBERS
        }
    }

    /// What A, J, Q and K are worth.
    pub fn letter_values(self) -> [u8; 4] {
        self.letters
    }

    /// The result of one step, or why it may not be taken. No values make it overflow.
    pub fn apply(self, op: Op, left: Fraction, right: Fraction) -> Result<Fraction, Refusal> {
        if !self.allows(op) {
            return Err(Refusal::NotAllowed(op));
        }
        let result = op.apply_checked(left, right)?;
        if self.fractions || result.whole().is_some() {
            return self.admit(result).ok_or(Refusal::TooLarge);
        }
        // A negative exponent is a division too.
        let [top, bottom] = result.parts().map(|part| Fraction::new(part, 1));
        Err(match op {
            Op::Div => Refusal::Inexact(left, right),
            _ => Refusal::Inexact(top, bottom),
        })
    }

    /// The result of a root or a factorial, or why it may not be taken. Under rules that lack the
    /// operator, no value has one.
    pub fn apply_unary(self, unary: Unary, value: Fraction) -> Result<Fraction, Refusal> {
        match unary {
            _ if self.allows_unary(unary) => {
                self.admit(unary.apply(value)?).ok_or(Refusal::TooLarge)
            }
            Unary::Root => Err(Refusal::Root(value)),
            Unary::Factorial => Err(Refusal::Factorial(value)),
        }
    }

    pub(super) fn allows(self, op: Op) -> bool {
        self.operators >> op as u8 & 1 == 1
    }

    pub(super) fn allows_unary(self, unary: Unary) -> bool {
        self.unary_operators >> unary as u8 & 1 == 1
    }

    /// Whether there is any of `^`, `√` and `!`, so that values have a limit.
    pub(super) fn has_powers(self) -> bool {
        self.allows(Op::Power) || self.unary_operators != 0
    }

    /// Whether the arithmetic is that of the classic game, where any sum or product may be regrouped.
    pub(super) fn is_plain(self) -> bool {
        self.operators == ARITHMETIC && self.fractions && !self.has_optional_steps()
    }

    /// Whether a solution may have a step that it could do without.
    pub(super) fn has_optional_steps(self) -> bool {
        self.leftovers || self.unary_operators != 0
    }

    /// Whether some values can be made only by way of a negative one. Otherwise, flipping signs
    /// turns any solution into one without.
    pub(super) fn needs_negatives(self) -> bool {
        self.allows(Op::Sub) && (self.allows(Op::Power) || !self.allows(Op::Add))
    }

    pub(super) fn is_classic(self) -> bool {
        self.is_classic
    }

    /// Whether they allow just what the classic rules do.
    pub(super) fn are_like_classic(self) -> bool {
        self.is_plain() && self.letters == Self::CLASSIC.letters
    }

    /// The value, in terms that are small enough to go on with, if a step may have it.
    #[inline(always)]
    pub(super) fn admit(self, value: Fraction) -> Option<Fraction> {
        let value = if self.fractions {
            value
        } else {
            Fraction::new(value.whole()?, 1)
        };
        if !self.has_powers() || value.is_within(Self::LIMIT) {
            return Some(value);
        }
        Some(value.lowest()).filter(|value| value.is_within(Self::LIMIT))
    }
}

/// The operators' signs, then fractions, leftovers, the letters, and whether the game is classic.
#[derive(Serialize, Deserialize)]
struct Stored(String, bool, bool, [u8; 4], bool);

impl From<Rules> for Stored {
    fn from(rules: Rules) -> Self {
        let two_sided = rules.operators().map(Op::ascii);
        let one_sided = rules.unary_operators().map(Unary::symbol);
        Self(
            two_sided.chain(one_sided).collect(),
            rules.fractions,
            rules.leftovers,
            rules.letters,
            rules.is_classic,
        )
    }
}

impl TryFrom<Stored> for Rules {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let Stored(signs, fractions, leftovers, letters, is_classic) = stored;
        if is_classic {
            return Ok(Self::CLASSIC);
        }
        Self::new(&signs, fractions, leftovers, letters)
            .map_err(|error| format!("the list of operators {error}"))
    }
}
