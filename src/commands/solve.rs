use std::sync::Arc;

use super::Run;
use crate::app::{Cost, Request};
use crate::config::Config;
use crate::core::twenty_four::{Puzzle, Rules, Variant};
use crate::error::{Error, Result};
use crate::games::Secrecy;
use crate::options::{Declared, Numbers, PageNumber, Reach, Target, VariantName, Within, command};
use crate::views::Reply;
use crate::views::solutions::{self, Solved};
use crate::{lookup, variants};

command! {
    "solve", Reach::Anywhere,
    pub struct Solve {
        numbers: Numbers,
        target: Option<Target>,
        variant: Option<VariantName>,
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
        let variant = variants::for_lookup(request, self.variant.as_ref())?;
        let (puzzle, secrecy) =
            unlocked_puzzle(request, &variant, &self.numbers, self.target).await?;
        let target = u32::from(puzzle.target());
        let again = Solve {
            numbers: Numbers(puzzle.to_string()),
            target: (variant.targets() != (target..=target)).then_some(Within(target)),
            variant: variants::for_button(self.variant, &variant),
            page: None,
            ..self
        };
        let cost = Cost::of_solving(puzzle.rules(), puzzle.numbers().len());
        let job = move |_| Ok(solve(variant, puzzle));
        let mut solved = request.compute(cost, job).await?;
        if solved.analysis.solutions.is_empty() {
            solved.solvable_in = powers_if_solvable(request, &solved.puzzle).await;
        }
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
    variant: &Variant,
    numbers: &Numbers,
    target: Option<Target>,
) -> Result<(Puzzle, Secrecy)> {
    let target = target.map(Within::get);
    let puzzle = variants::read_puzzle(variant, &numbers.0, target)?;
    if let Some(other) = target.filter(|&target| target != u32::from(puzzle.target())) {
        let readings = [puzzle.target().into(), other].map(|target| format!("{puzzle} → {target}"));
        return Err(Error::TwoReadings(readings));
    }
    match request.secrecy_of(&puzzle).await? {
        Secrecy::Locked => Err(Error::Locked),
        secrecy => Ok((puzzle, secrecy)),
    }
}

fn solve(variant: Arc<Variant>, puzzle: Puzzle) -> Solved {
    let analysis = puzzle.analyse();
    let nearest = analysis.solutions.is_empty().then(|| puzzle.nearest());
    Solved {
        nearest: nearest.and_then(|expr| Some((expr.value()?, expr))),
        variant,
        puzzle,
        analysis,
        solvable_in: None,
    }
}

/// The variant with powers, if that can solve a classic puzzle.
async fn powers_if_solvable(request: &Request, puzzle: &Puzzle) -> Option<Arc<Variant>> {
    if puzzle.rules() != Rules::CLASSIC {
        return None;
    }
    let powers = request.app.config.variant_with_id(Config::POWERS)?;
    let mut numbers: Vec<u32> = puzzle.numbers().iter().copied().map(u32::from).collect();
    numbers.sort_unstable();
    let puzzle = Puzzle::with_rules(&numbers, puzzle.target().into(), powers.rules()).ok()?;
    let cost = Cost::of_solving(puzzle.rules(), numbers.len());
    let known = &request.app.solved_by_powers;
    let key = (numbers, puzzle.target());
    let is_solvable = match known.get(&key) {
        Some(is_solvable) => is_solvable,
        None => {
            let solved = request.compute(cost, move |_| Ok(puzzle.first_solution().is_some()));
            // It is only a tip, so a busy bot goes without.
            known.keep(key, solved.await.ok()?)
        }
    };
    is_solvable.then_some(powers)
}
