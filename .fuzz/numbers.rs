//! Numbers that are read can be written out and read again, with any separator.

#![no_main]

use suanpai::core::twenty_four::{Puzzle, parse_numbers};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(puzzle) = parse_numbers(text)
        .ok()
        .and_then(|numbers| Puzzle::new(&numbers, 24).ok())
    {
        for separator in [" ", "/", "・", ";"] {
            let written = puzzle.to_string().replace(' ', separator);
            let numbers = parse_numbers(&written).unwrap();
            assert_eq!(Puzzle::new(&numbers, 24).as_ref(), Ok(&puzzle));
        }
    }
});
