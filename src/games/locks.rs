//! The puzzles that are in play, which the bot must not give away.

use std::fmt;

use crate::core::twenty_four::Puzzle;

/// Where numbers may be left over, a lookup with this many of them could well list a solution.
const TELLING_PART: usize = 4;
/// What follows the numbers of such a lock, as it is stored.
const ANY_PART: &str = " in part";

/// A puzzle's numbers. Its target does not matter, as a spare number can change that.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lock {
    numbers: Vec<u8>,
    allows_leftovers: bool,
}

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
        Self {
            numbers: puzzle.numbers().to_vec(),
            allows_leftovers: puzzle.rules().allows_leftovers(),
        }
    }

    /// Every lock without leftovers that covers this puzzle: each choice of its numbers.
    pub fn all_within(puzzle: &Puzzle) -> Vec<Self> {
        let mut choices = vec![Vec::new()];
        for &number in puzzle.numbers() {
            for index in 0..choices.len() {
                choices.push([choices[index].as_slice(), &[number]].concat());
            }
        }
        choices.retain(|numbers| numbers.len() >= Puzzle::MIN_NUMBERS);
        let lock = |numbers| Self {
            numbers,
            allows_leftovers: false,
        };
        choices.into_iter().map(lock).collect()
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn read(text: &str) -> Option<Self> {
        let words = text.trim_end_matches(ANY_PART).split(' ');
        let numbers = words.map(|number| number.parse::<u8>().ok());
        Some(Self {
            numbers: numbers.collect::<Option<_>>()?,
            allows_leftovers: text.ends_with(ANY_PART),
        })
    }

    /// Whether the puzzle has enough of these numbers for its solutions to serve, whatever others it has.
    pub fn covers(&self, puzzle: &Puzzle) -> bool {
        let shared = count_shared(&self.numbers, puzzle.numbers());
        let is_telling_part = shared >= TELLING_PART.min(puzzle.numbers().len());
        shared == self.numbers.len() || self.allows_leftovers && is_telling_part
    }
}

/// Both lists ascend.
fn count_shared(ours: &[u8], theirs: &[u8]) -> usize {
    let mut theirs = theirs.iter().peekable();
    let mut shared = 0;
    for own in ours {
        while theirs.next_if(|&other| other < own).is_some() {}
        if theirs.next_if_eq(&own).is_some() {
            shared += 1;
        }
    }
    shared
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.numbers.iter().map(u8::to_string).collect();
        let suffix = if self.allows_leftovers { ANY_PART } else { "" };
        write!(f, "{}{suffix}", numbers.join(" "))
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
