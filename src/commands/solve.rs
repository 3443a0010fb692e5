use super::Run;
use crate::app::{Cost, Request};
use crate::core::twenty_four::{Dealer, Puzzle, parse_numbers};
use crate::error::{Error, Result};
use crate::games::Secrecy;
use crate::lookup;
use crate::options::{Declared, Numbers, PageNumber, Reach, Target, Within, command};
use crate::views::Reply;
use crate::views::solutions::{self, Solved};

command! {
    "solve", Reach::Anywhere,
    pub struct Solve {
        numbers: Numbers,
        target: Option<Target>,
        private: bool,
        #[only_for(Buttons)]
        page: Option<PageNumber>,
    }
}

impl Run for Solve {
    fn is_private(&self) -> Option<bool> {
        Some(self.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let (puzzle, secrecy) = unlocked_puzzle(request, self.numbers, self.target).await?;
        let again = Solve {
            numbers: Numbers(puzzle.to_string()),
            page: None,
            ..self
        };
        let is_largest = puzzle.numbers().len() == Puzzle::MAX_NUMBERS;
        let cost = if is_largest {
            Cost::Quick
        } else {
            Cost::Trivial
        };
        let solved = request.compute(cost, move |_| Ok(solve(puzzle))).await?;
        let page = self.page.map(Within::get);
        let reply = solutions::list(
            request.language,
            &solved,
            &again.call(),
            request.page_size(),
            page,
        );
        if secrecy == Secrecy::Spoiler {
            return Ok(solutions::without_spoiling(request.language, reply));
        }
        let in_public = Solve {
            private: false,
            ..again
        };
        Ok(lookup::shareable(
            request,
            reply,
            self.private,
            in_public.call(),
        ))
    }
}

/// The puzzle that some options name, unless it is being played.
pub(super) async fn unlocked_puzzle(
    request: &Request,
    numbers: Numbers,
    target: Option<Target>,
) -> Result<(Puzzle, Secrecy)> {
    let numbers = parse_numbers(&numbers.0).map_err(|error| Error::Numbers(numbers.0, error))?;
    let puzzle = Puzzle::new(
        &numbers,
        target.map_or(Dealer::default().target, Within::get),
    )?;
    match request.secrecy_of(&puzzle).await? {
        Secrecy::Locked => Err(Error::Locked),
        secrecy => Ok((puzzle, secrecy)),
    }
}

fn solve(puzzle: Puzzle) -> Solved {
    let analysis = puzzle.analyse();
    let nearest = analysis.solutions.is_empty().then(|| puzzle.nearest());
    Solved {
        nearest: nearest.and_then(|expr| Some((expr.value()?, expr))),
        puzzle,
        analysis,
    }
}
