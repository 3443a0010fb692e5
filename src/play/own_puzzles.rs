//! A host's own puzzles: `3 3 8 8; 1 5 5 5; 2 3 4 5 = 36`.

use std::collections::BTreeSet;

use super::start::NewGame;
use crate::app::{Cost, Request};
use crate::core::twenty_four::Puzzle;
use crate::error::{Error, Result};
use crate::games::{Hand, Lock, Secrecy, Setup};
use crate::variants;

/// Each puzzle's text.
pub fn split(text: &str) -> Vec<&str> {
    let pieces = text.split([';', '；', '|', '\n']).map(str::trim);
    pieces.filter(|piece| !piece.is_empty()).collect()
}

/// The game's hands: the host's own, and after them as many dealt ones as its rounds need.
pub async fn hands(request: &Request, new: &NewGame, typed: &[&str]) -> Result<Vec<Hand>> {
    let mut puzzles = Vec::new();
    let mut seen = BTreeSet::new();
    for (index, text) in typed.iter().enumerate() {
        let in_puzzle = |error| Error::InPuzzle(index, Box::new(error));
        let puzzle =
            variants::read_puzzle(&new.variant, text, new.setup.target).map_err(in_puzzle)?;
        // Its hints would give away the game that it is open in, so it counts as a lookup.
        if request.secrecy_of(&puzzle).await? != Secrecy::None {
            return Err(in_puzzle(Error::Locked));
        }
        // Answers find their puzzle by its numbers.
        if !seen.insert(Lock::of(&puzzle)) {
            return Err(in_puzzle(Error::SameNumbers));
        }
        puzzles.push(puzzle);
    }
    let longest = puzzles.iter().map(|puzzle| puzzle.numbers().len()).max();
    let cost = Cost::of_solving(new.variant.rules(), longest.unwrap_or(0)).times(puzzles.len());
    let setup = new.setup.clone();
    let solve_all = move |_| {
        let solved = puzzles.into_iter().enumerate().map(|(index, puzzle)| {
            solved(puzzle, &setup).map_err(|error| Error::InPuzzle(index, Box::new(error)))
        });
        solved.collect::<Result<Vec<Hand>>>()
    };
    let mut hands = request.compute(cost, solve_all).await?;
    let rest = Setup {
        rounds: new.setup.rounds - hands.len(),
        ..new.setup.clone()
    };
    if rest.rounds > 0 {
        let mut locks = request.locks().await?;
        locks.open.extend(seen);
        hands.extend(request.deal_avoiding(&rest, &new.variant, locks).await?);
    }
    Ok(hands)
}

fn solved(puzzle: Puzzle, setup: &Setup) -> Result<Hand> {
    let profile = setup.mode.profile();
    let hand = Hand::analysed(puzzle.clone(), profile);
    let solutions = hand.dealt.solutions;
    if solutions == 0 && !setup.is_wild() {
        return Err(Error::Unsolvable(puzzle));
    }
    let most = *profile.solutions.end();
    if solutions > most {
        return Err(Error::TooManySolutions { solutions, most });
    }
    Ok(hand)
}
