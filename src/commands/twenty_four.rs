//! `/24` does a different thing for each mix of its options, and each of those is another command's job.

use super::Run;
use super::answer::Answer;
use super::practice::Practice;
use super::solve::{self, Solve};
use crate::app::Request;
use crate::error::Result;
use crate::games::modes::race::Race;
use crate::games::{Attempt, Mode, ModeState, Secrecy, Setup};
use crate::options::{Expression, Numbers, PageNumber, Reach, Target, Within, command};
use crate::play::moves::TypedAnswer;
use crate::play::start::{NewGame, start};
use crate::views::{Reply, errors, solutions};

command! {
    "24", Reach::Anywhere,
    pub struct TwentyFour {
        numbers: Option<Numbers>,
        target: Option<Target>,
        answer: Option<Expression>,
        private: bool,
        #[only_for(Buttons)]
        page: Option<PageNumber>,
    }
}

impl Run for TwentyFour {
    fn is_private(&self) -> Option<bool> {
        // With no numbers it is a game, and with an answer it is private if that is wrong.
        (self.numbers.is_some() && self.answer.is_none()).then_some(self.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let Self {
            target,
            private,
            page,
            ..
        } = self;
        let numbers = self.numbers.filter(|numbers| !numbers.0.trim().is_empty());
        match (numbers, self.answer) {
            (Some(numbers), None) => {
                Solve {
                    numbers,
                    target,
                    private,
                    page,
                }
                .run(request)
                .await
            }
            (Some(numbers), Some(answer)) => check(request, numbers, target, answer, private).await,
            (None, Some(expression)) => Box::pin(Answer { expression }.run(request)).await,
            (None, None) if private => {
                let practice = Practice {
                    difficulty: None,
                    cards: None,
                    target,
                };
                Box::pin(practice.run(request)).await
            }
            (None, None) => Box::pin(quick_race(request, target)).await,
        }
    }
}

async fn quick_race(request: &Request, target: Option<Target>) -> Result<Reply> {
    let default = Setup::of(Mode::Race);
    let setup = Setup {
        rounds: 1,
        target: target.map_or(default.target, Within::get),
        ..default
    };
    let race = NewGame {
        shows_running: true,
        ..NewGame::new(setup, ModeState::Race(Race))
    };
    start(request, race).await
}

async fn check(
    request: &Request,
    numbers: Numbers,
    target: Option<Target>,
    answer: Expression,
    is_private: bool,
) -> Result<Reply> {
    let language = request.language;
    let (puzzle, secrecy) = solve::unlocked_puzzle(request, numbers, target).await?;
    let is_private = is_private || secrecy == Secrecy::Spoiler;
    let TypedAnswer { text, attempt } = TypedAnswer::read(answer.0);
    let checked = match attempt {
        Ok(Attempt::Expression(answer)) => answer.check(&puzzle),
        Ok(Attempt::NoSolution) if puzzle.first_solution().is_some() => {
            return Ok(solutions::false_claim(language));
        }
        Ok(Attempt::NoSolution) => return Ok(solutions::true_claim(language).private(is_private)),
        Err(refusal) => Err(refusal),
    };
    Ok(match checked {
        Ok(expr) => solutions::right(&puzzle, &expr).private(is_private),
        Err(refusal) => errors::refusal(language, &refusal, &text, puzzle.target().into()),
    })
}
