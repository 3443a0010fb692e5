//! The puzzles that are in play, which the bot must not give away.

use crate::core::twenty_four::Puzzle;

/// A puzzle's numbers, in ascending order. Its target does not matter, as a spare number can change that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lock(Vec<u8>);

/// The locks that hold for one player in one place.
#[derive(Clone, Debug, Default)]
pub struct Locks {
    /// Ranked puzzles that are open to them.
    pub open: Vec<Lock>,
    /// Dailies, which others may have yet to solve.
    pub dailies: Vec<Lock>,
}

/// How much a puzzle's solutions would give away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Secrecy {
    None,
    /// They may be shown, but only in private.
    Spoiler,
    Locked,
}

impl Lock {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(puzzle.numbers().to_vec())
    }

    /// Reads numbers as a puzzle displays them.
    pub fn read(numbers: &str) -> Option<Self> {
        let numbers = numbers.split(' ').map(|number| number.parse().ok());
        numbers.collect::<Option<_>>().map(Self)
    }

    /// Whether the puzzle has all of these numbers, whatever others it has.
    pub fn covers(&self, puzzle: &Puzzle) -> bool {
        let mut rest = puzzle.numbers().iter();
        self.0
            .iter()
            .all(|locked| rest.any(|number| number == locked))
    }
}

impl Locks {
    pub fn secrecy_of(&self, puzzle: &Puzzle) -> Secrecy {
        let covers = |locks: &[Lock]| locks.iter().any(|lock| lock.covers(puzzle));
        if covers(&self.open) {
            Secrecy::Locked
        } else if covers(&self.dailies) {
            Secrecy::Spoiler
        } else {
            Secrecy::None
        }
    }
}
