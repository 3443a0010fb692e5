use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Rem, Sub};

/// An exact value of an expression.
///
/// It is not kept in lowest terms, which would cost a gcd a step. Nothing overflows: a step at most
/// doubles the product of its operands' largest parts, so six numbers up to 100 and a target under
/// 10,000 stay below 2⁶ × 10¹⁶. Powers and factorials come with four numbers at most, and with a
/// limit on every value.
///
/// ```
/// use suanpai::core::twenty_four::Puzzle;
/// let nearest = Puzzle::new(&[3, 2], 2)?.nearest();
/// assert_eq!(nearest.value().unwrap().to_string(), "3/2");
/// # Ok::<(), suanpai::core::twenty_four::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    numerator: i64,
    /// The denominator is always positive.
    denominator: i64,
}

impl Fraction {
    pub(super) const ZERO: Self = Self {
        numerator: 0,
        denominator: 1,
    };
    pub(super) const ONE: Self = Self {
        numerator: 1,
        denominator: 1,
    };

    /// The denominator must be positive.
    pub(super) fn new(numerator: i64, denominator: i64) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// The same value in lowest terms.
    #[inline]
    pub(super) fn lowest(self) -> Self {
        if self.denominator == 1 {
            return self;
        }
        let divisor = gcd(self.numerator.abs(), self.denominator);
        Self::new(self.numerator / divisor, self.denominator / divisor)
    }

    /// The size of the numerator or of the denominator as they stand, whichever is larger.
    pub(super) fn larger_part(self) -> i64 {
        self.numerator.abs().max(self.denominator)
    }

    /// Whether neither part, as it stands, is larger than `limit`.
    pub(super) fn is_within(self, limit: u32) -> bool {
        self.larger_part() <= limit.into()
    }

    /// Whether neither part is larger than `limit` in lowest terms.
    pub(super) fn reduces_within(self, limit: u32) -> bool {
        // Most values are small as they stand, which saves a gcd.
        self.is_within(limit) || self.lowest().is_within(limit)
    }

    /// The fraction in lowest terms, or `None` if the denominator is zero or a part is too large.
    ///
    /// Typed working may have numbers of any size, so it cannot use the unchecked operators.
    pub(super) fn reduced(numerator: i128, denominator: i128) -> Option<Self> {
        if denominator == 0 {
            return None;
        }
        let divisor = gcd(numerator.abs(), denominator.abs());
        let size = i64::try_from(numerator.abs() / divisor).ok()?;
        let is_negative = (numerator < 0) != (denominator < 0);
        Some(Self {
            numerator: if is_negative { -size } else { size },
            denominator: i64::try_from(denominator.abs() / divisor).ok()?,
        })
    }

    /// The value, if it is a whole number.
    pub fn whole(self) -> Option<i64> {
        if self.denominator == 1 {
            return Some(self.numerator);
        }
        (self.numerator % self.denominator == 0).then(|| self.numerator / self.denominator)
    }

    /// The nearest double. Division is correctly rounded, so equal fractions give the very same
    /// one.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The numerator and the denominator, which may have a factor in common.
    pub(super) fn parts(self) -> [i64; 2] {
        [self.numerator, self.denominator]
    }

    pub(super) fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub(super) fn is_one(self) -> bool {
        self.numerator == self.denominator
    }

    pub(super) fn is_negative(self) -> bool {
        self.numerator < 0
    }

    pub(super) fn abs(self) -> Self {
        Self {
            numerator: self.numerator.abs(),
            ..self
        }
    }

    /// Divides by a value that is known to be positive.
    pub(super) fn over(self, divisor: Self) -> Self {
        Self {
            numerator: self.numerator * divisor.denominator,
            denominator: self.denominator * divisor.numerator,
        }
    }

    pub(super) fn checked_div(self, divisor: Self) -> Option<Self> {
        match divisor.numerator.cmp(&0) {
            Ordering::Greater => Some(self.over(divisor)),
            Ordering::Equal => None,
            Ordering::Less => Some(-self.over(-divisor)),
        }
    }
}

impl From<u16> for Fraction {
    fn from(whole: u16) -> Self {
        Self {
            numerator: whole.into(),
            denominator: 1,
        }
    }
}

impl From<u8> for Fraction {
    fn from(whole: u8) -> Self {
        u16::from(whole).into()
    }
}

impl Add for Fraction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            numerator: self.numerator * other.denominator + other.numerator * self.denominator,
            denominator: self.denominator * other.denominator,
        }
    }
}

impl Sub for Fraction {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Fraction {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            numerator: self.numerator * other.numerator,
            denominator: self.denominator * other.denominator,
        }
    }
}

impl Neg for Fraction {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            numerator: -self.numerator,
            ..self
        }
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| i128::from(a.numerator) * i128::from(b.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let divisor = gcd(self.numerator.abs(), self.denominator);
        let sign = if self.is_negative() { "−" } else { "" };
        let numerator = self.numerator.abs() / divisor;
        match self.denominator / divisor {
            1 => write!(f, "{sign}{numerator}"),
            denominator => write!(f, "{sign}{numerator}/{denominator}"),
        }
    }
}

fn gcd<T: Copy + PartialEq + From<u8> + Rem<Output = T>>(a: T, b: T) -> T {
    if b == T::from(0) { a } else { gcd(b, a % b) }
}
