//! The 24 game: use each number once, with + − × ÷ and brackets, to make the target.
//!
//! A [`Variant`] changes the deck, the target or the [`Rules`]. One solver, checker and dealer serve
//! them all.
//!
//! ```
//! use suanpai::core::twenty_four::Puzzle;
//!
//! let puzzle = Puzzle::new(&[3, 3, 8, 8], 24)?;
//! let solutions = puzzle.solutions();
//! assert_eq!(solutions[0].to_string(), "8 ÷ (3 − 8 ÷ 3)");
//! assert!(puzzle.check("8/(3-8/3) = 24").is_ok());
//! # Ok::<(), suanpai::core::twenty_four::PuzzleError>(())
//! ```

mod answer;
mod arrows;
mod deal;
mod deck;
pub mod difficulty;
mod expr;
mod form;
mod fraction;
mod going_on;
mod grammar;
mod hint;
mod infix;
mod labels;
mod lexer;
mod nearest;
mod numbers;
mod operator;
mod path;
mod pool;
mod powers;
mod program;
mod puzzle;
mod rating;
mod readings;
mod refusal;
mod rules;
mod search;
mod side;
mod solve;
mod steps;
mod subsets;
mod tidy;
mod variant;
mod variant_file;
mod walk;
mod word;
mod working;

pub use answer::Answer;
pub use deal::{DealError, Dealer, Dealt};
pub use difficulty::Level;
pub use expr::Expr;
pub use form::Form;
pub use fraction::Fraction;
pub use hint::Hint;
pub use numbers::{NumbersError, parse_numbers};
pub use operator::{Op, Unary};
pub use puzzle::{Puzzle, PuzzleError};
pub use refusal::{FalseStep, Flaw, MAX_ANSWER, MAX_DEPTH, Refusal};
pub use rules::Rules;
pub use solve::Analysis;
pub use variant::{Look, Variant};
