use super::answer::Answer;
use super::practice::Practice;
use super::shared::lookup;
use super::shared::moves::read_attempt;
use super::shared::start::{Plan, start};
use super::{Reach, Run};
use crate::app::Request;
use crate::core::twenty_four::{Puzzle, parse_numbers};
use crate::error::{Error, Result};
use crate::games::{Attempt, Mode, Setup};
use crate::views::{Reply, errors, solutions};

#[derive(Debug, clap::Args)]
pub struct TwentyFour {
    numbers: Vec<String>,
    #[arg(long, value_name = "0-9999")]
    target: Option<u32>,
    #[arg(long, allow_hyphen_values = true)]
    answer: Option<String>,
    #[arg(long)]
    private: bool,
    #[arg(long, hide = true)]
    page: Option<usize>,
}

impl Run for TwentyFour {
    const REACH: Reach = Reach::Anywhere;

    fn is_private(&self) -> Option<bool> {
        // With no numbers it is a game, and with an answer it is private if that is wrong.
        (!self.numbers.is_empty() && self.answer.is_none()).then_some(self.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let (text, language, classic) = (
            self.numbers.join(" "),
            request.language,
            Setup::of(Mode::Race),
        );
        let target = self.target.unwrap_or(classic.target);
        if text.trim().is_empty() {
            return match self.answer {
                Some(expression) => {
                    Answer {
                        expression: vec![expression],
                    }
                    .run(request)
                    .await
                }
                None if self.private => {
                    Practice {
                        target: self.target,
                        ..Practice::default()
                    }
                    .run(request)
                    .await
                }
                None => {
                    start(
                        request,
                        Plan {
                            shows_running: true,
                            ..Plan::new(Setup {
                                rounds: 1,
                                target,
                                ..classic
                            })
                        },
                    )
                    .await
                }
            };
        }
        let puzzle = Puzzle::new(
            &parse_numbers(&text).map_err(|error| Error::Numbers(text, error))?,
            target,
        )?;
        if request
            .if_stored(|store| store.is_locked(puzzle.to_string(), request.server, request.player))
            .await
        {
            return Err(Error::Locked);
        }
        if self
            .answer
            .as_deref()
            .is_some_and(|text| matches!(read_attempt(text), Ok(Attempt::NoSolution)))
        {
            return Ok(solutions::claimed_none(language, &puzzle, self.private));
        }
        if let Some(answer) = &self.answer {
            return Ok(match puzzle.check(answer) {
                Ok(expr) => solutions::right(&puzzle, &expr).private(self.private),
                Err(refusal) => errors::refusal(language, &refusal, answer, target),
            });
        }
        let (line, page_size) = (format!("24 {puzzle} target:{target}"), request.page_size());
        let (pages, is_heavy) = (
            lookup::as_private(&line, self.private),
            puzzle.numbers().len() == Puzzle::MAX_NUMBERS,
        );
        let reply = request.compute(is_heavy, move |_| {
            Ok(solutions::list(
                language, &puzzle, &pages, page_size, self.page,
            ))
        });
        Ok(lookup::shareable(request, reply.await?, self.private, line))
    }
}
