//! A puzzle's numbers.

use std::assert_matches;

use proptest::prelude::*;
use suanpai::core::twenty_four::*;

use super::check_edits;
use crate::seeded;

#[test]
fn digits_in_groups_are_a_hand_of_digits() {
    let make10 = Variant::built_in("make10").unwrap();
    for (text, digits) in [
        ("11 58", [1, 1, 5, 8]),
        ("1 158", [1, 1, 5, 8]),
        ("11, 5, 8", [1, 1, 5, 8]),
        ("09/04", [0, 9, 0, 4]),
    ] {
        assert_eq!(make10.parse_numbers(text), Ok(digits.to_vec()), "{text}");
    }
    for (text, index) in [("5 11", 2), ("11 58 3", 0)] {
        let error = make10.parse_numbers(text).unwrap_err();
        let blamed = matches!(error, NumbersError::Run(place) if place.index == index);
        assert!(blamed, "{text}: {error}");
    }
    assert_eq!(parse_numbers("11 58"), Ok(vec![11, 58]));
}

#[test]
fn a_leading_zero_is_refused() {
    for (text, index) in [("3 3 08", 4), ("25 50 1,000", 8)] {
        let error = parse_numbers(text).unwrap_err();
        let blamed = matches!(error, NumbersError::Run(place) if place.index == index);
        assert!(blamed, "{text}: {error}");
    }
}

#[test]
fn a_suit_with_no_number_is_refused() {
    let error = parse_numbers("3♠ 3♥ 8♦ ♣").unwrap_err();
    assert_matches!(error, NumbersError::Stray(place) if place.found == '♣');
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_character_of_numbers_is_dropped(
        text in "(([0-9AJQK]|1[0-3]|25|100)(|♠|h)(| |, |/)){2,4}",
        id in prop::sample::select(&["classic", "make10", "countdown"][..]),
    ) {
        let variant = Variant::built_in(id).unwrap();
        let read = |text: &str| variant.parse_numbers(text).ok();
        check_edits(&text, "0123456789JQK+-*^%!?x", read, |_| false)?;
    }
}
