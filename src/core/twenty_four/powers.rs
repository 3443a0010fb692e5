//! Exact powers, roots and factorials, and their inverses. Each takes a few steps at any input.

use super::{Fraction, Refusal};

/// The factorials that fit in 64 bits, from that of 0.
const FACTORIALS: [i64; 21] = {
    let mut factorials = [1; 21];
    let mut number = 1;
    while number < factorials.len() {
        factorials[number] = factorials[number - 1] * number as i64;
        number += 1;
    }
    factorials
};

/// The square roots of small numbers, rounded down. Looking one up is much quicker than taking it.
static SMALL_ROOTS: [u8; 1024] = {
    let mut roots = [0; 1024];
    let mut number = 0;
    while number < roots.len() {
        roots[number] = number.isqrt() as u8;
        number += 1;
    }
    roots
};

impl Fraction {
    pub(super) fn power(self, exponent: Self) -> Result<Self, Refusal> {
        let whole = exponent.whole().ok_or(Refusal::Exponent(exponent))?;
        if self.is_zero() && whole == 0 {
            return Err(Refusal::ZeroToTheZero);
        }
        let base = if whole < 0 {
            Self::ONE.checked_div(self).ok_or(Refusal::DivisionByZero)?
        } else {
            self
        };
        // Past 64, any base but 0, 1 and −1 overflows, and for those only odd or even matters.
        let size = whole.unsigned_abs();
        let times = size.min(64 + size % 2) as u32;
        let [top, bottom] = base.lowest().parts();
        let raise = |part: i64| {
            if part == 1 {
                Some(1)
            } else {
                part.checked_pow(times)
            }
        };
        match (raise(top), raise(bottom)) {
            (Some(top), Some(bottom)) if top != i64::MIN => Ok(Self::new(top, bottom)),
            _ => Err(Refusal::TooLarge),
        }
    }

    /// The exact root of this degree, of a value in lowest terms. An even root is never negative.
    #[inline(always)]
    pub(super) fn root(self, degree: u32) -> Option<Self> {
        if self.is_negative() && degree.is_multiple_of(2) {
            return None;
        }
        let [top, bottom] = self.abs().parts();
        let root = Self::new(whole_root(top, degree)?, whole_root(bottom, degree)?);
        Some(if self.is_negative() { -root } else { root })
    }

    /// The whole exponent that takes `base` to this value, which is in lowest terms. The base is
    /// not 0, 1 or −1.
    #[inline]
    pub(super) fn logarithm(self, base: Self) -> Option<Self> {
        // A power raises both parts of a fraction, so the larger parts alone settle its size.
        let goal = self.larger_part();
        let factor = base.lowest().larger_part();
        // Most bases fail this test, which is quicker than the loop.
        if goal > 1 && goal % factor != 0 {
            return None;
        }
        let mut reached = 1;
        let mut times = 0;
        while reached < goal {
            reached = reached.checked_mul(factor)?;
            times += 1;
        }
        if reached != goal {
            return None;
        }
        let exponents = [times, -times].map(|times| Self::new(times, 1));
        let fits = |&exponent: &Self| base.power(exponent) == Ok(self);
        exponents.into_iter().find(fits)
    }

    #[inline]
    pub(super) fn factorial(self) -> Result<Self, Refusal> {
        let number = self.whole().and_then(|whole| usize::try_from(whole).ok());
        match number.map(|number| FACTORIALS.get(number)) {
            Some(Some(&factorial)) => Ok(Self::new(factorial, 1)),
            Some(None) => Err(Refusal::TooLarge),
            None => Err(Refusal::Factorial(self)),
        }
    }

    /// The least number whose factorial this is.
    pub(super) fn inverse_factorial(self) -> Option<Self> {
        let wanted = self.whole()?;
        let number = FACTORIALS
            .iter()
            .position(|&factorial| factorial >= wanted)?;
        (FACTORIALS[number] == wanted).then(|| Self::new(number as i64, 1))
    }
}

/// The exact root of a value that is not negative.
#[inline(always)]
fn whole_root(value: i64, degree: u32) -> Option<i64> {
    match degree {
        1 => Some(value),
        2 => square_root(value),
        _ if value <= 1 => Some(value),
        // A power is at least that power of 2, and has its twos in groups of `degree`. Few values
        // pass this test.
        _ if degree > value.ilog2() || !value.trailing_zeros().is_multiple_of(degree) => None,
        _ => higher_root(value, degree),
    }
}

#[inline(always)]
fn square_root(value: i64) -> Option<i64> {
    let guess = match SMALL_ROOTS.get(value as usize) {
        Some(&root) => root.into(),
        None => nearest_whole((value as f64).sqrt()),
    };
    (guess.checked_mul(guess) == Some(value)).then_some(guess)
}

fn higher_root(value: i64, degree: u32) -> Option<i64> {
    if degree.is_multiple_of(2) {
        return whole_root(square_root(value)?, degree / 2);
    }
    let guess = nearest_whole((value as f64).powf(f64::from(degree).recip()));
    (guess.checked_pow(degree) == Some(value)).then_some(guess)
}

/// Floating point only suggests a root, which must then be tried exactly.
fn nearest_whole(root: f64) -> i64 {
    (root + 0.5) as i64
}
