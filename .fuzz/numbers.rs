//! Numbers that are read can be written out and read again.

#![no_main]

use suanpai::core::twenty_four::{Puzzle, parse_numbers};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(puzzle) = parse_numbers(text)
        .ok()
        .and_then(|numbers| Puzzle::new(&numbers, 24).ok())
    {
        assert_eq!(
            Puzzle::new(&parse_numbers(&puzzle.to_string()).unwrap(), 24),
            Ok(puzzle)
        );
    }
});
