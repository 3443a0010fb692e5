//! A right answer reads back as the same solution, and is one that the solver finds.

#![no_main]

use suanpai::core::twenty_four::{Answer, Puzzle, Refusal};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(answer) = Answer::parse(text) else {
        return;
    };
    let numbers: Vec<u32> = answer.numbers().collect();
    let Ok(probe) = Puzzle::new(&numbers, 0) else {
        return;
    };
    let target = match answer.check(&probe) {
        Err(Refusal::WrongValue(value)) => {
            value.whole().and_then(|whole| u32::try_from(whole).ok())
        }
        outcome => outcome.ok().map(|_| 0),
    };
    let Some(puzzle) = target.and_then(|target| Puzzle::new(&numbers, target).ok()) else {
        return;
    };
    let Ok(expr) = answer.check(&puzzle) else {
        return assert!(
            text.contains(['=', '＝']),
            "only a false claim is left to refuse"
        );
    };
    assert_eq!(puzzle.check(&expr.to_string()).unwrap().form(), expr.form());
    assert!(
        puzzle
            .solutions()
            .iter()
            .any(|found| found.form() == expr.form()),
        "{expr}"
    );
});
