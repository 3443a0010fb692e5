//! A right answer reads back as the same solution, and is one that the solver finds. Any other is
//! refused in words, at a character that was typed.

#![no_main]

use suanpai::core::twenty_four::{Answer, Expr, Puzzle, Refusal};

/// Control characters stand for these, which random bytes would seldom spell.
const PIECES: [&str; 16] = [
    r"\frac{", "}{", r"\left(", r"\right)", r"\times", r"\div", r"\(", "**", "除以", "Answer:",
    "\n", "1/3", "0.5", "=1,", "๓", "step 1:",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut expanded = String::new();
    for c in text.chars() {
        match PIECES.get(c as usize) {
            Some(piece) => expanded.push_str(piece),
            None => expanded.push(c),
        }
    }
    let text = &expanded;
    let answer = match Answer::parse(text) {
        Ok(answer) => answer,
        Err(refusal) => return check_refusal(text, &refusal),
    };
    // Equal numbers give working the most ways to be put together.
    judge(text, &answer, &[1, 1, 1, 1, 2, 2]);
    judge(text, &answer, &Vec::from_iter(answer.numbers()));
});

fn judge(text: &str, answer: &Answer, numbers: &[u32]) {
    let Ok(mut puzzle) = Puzzle::new(numbers, 0) else {
        return;
    };
    if let Err(Refusal::WrongValue(value)) = answer.check(&puzzle)
        && let Some(target) = value.whole().and_then(|whole| u32::try_from(whole).ok())
        && let Ok(reached) = Puzzle::new(numbers, target)
    {
        puzzle = reached;
    }
    let expr = match answer.check(&puzzle) {
        Ok(expr) => expr,
        Err(refusal) => return check_refusal(text, &refusal),
    };
    assert!(answer.fits(&puzzle));
    assert_eq!(puzzle.check(&expr.to_string()).unwrap().form(), expr.form());
    let is_listed = |found: &Expr| found.form() == expr.form();
    assert!(puzzle.solutions().iter().any(is_listed), "{expr}");
}

fn check_refusal(text: &str, refusal: &Refusal) {
    let place = match refusal {
        Refusal::FalseStep(step) => {
            assert_ne!(step.value, step.claimed);
            step.place
        }
        Refusal::Syntax(_, place)
        | Refusal::Glued(_, place)
        | Refusal::Extra(_, place)
        | Refusal::Reused(_, place) => *place,
        _ => return,
    };
    assert_eq!(text.chars().nth(place.index).unwrap_or(' '), place.found);
    assert!(!refusal.to_string().is_empty());
}
