//! What a variant's file gives, and the files that are refused.

use std::assert_matches;

use suanpai::core::twenty_four::*;

#[test]
fn the_built_in_files_say_what_the_manual_does() {
    let mut ids = Vec::from_iter(Variant::built_in_ids());
    ids.sort_unstable();
    assert_eq!(
        ids,
        ["classic", "countdown", "make10", "powers", "tens", "whole"]
    );
    for id in ids {
        let variant = Variant::built_in(id).unwrap();
        assert_ne!(variant.name().get("zh-CN"), variant.name().get("en"));
        assert_ne!(variant.name().get("zh-TW"), variant.name().get("zh-CN"));
        assert_eq!(variant.rules() == Rules::CLASSIC, id == "classic");
    }
    let countdown = Variant::built_in("countdown").unwrap();
    assert_eq!(countdown.deck().len(), 24);
    assert_eq!(countdown.targets(), 101..=999);
    assert_eq!(countdown.closest_within(), Some(10));
    assert_eq!(Variant::classic().closest_within(), None);
}

#[test]
fn the_manuals_house_rule_plays_as_it_says() {
    let manual = include_str!("../../docs/variants.md");
    let (_, from_file) = manual.split_once("```toml\n").unwrap();
    let (file, _) = from_file.split_once("```").unwrap();
    let variant = Variant::parse("family", file).unwrap();
    assert_eq!(variant.name().get("en"), "Family night");
    assert_eq!(variant.rules().letter_values(), [11, 10, 10, 10]);
    assert_eq!(variant.closest_within(), Some(3));
    let numbers = variant.parse_numbers("A 3 4 7 K").unwrap();
    let puzzle = Puzzle::with_rules(&numbers, 47, variant.rules()).unwrap();
    assert!(puzzle.check("4*K+7").is_ok());
    assert!(puzzle.check("A*4+3").is_ok());
    assert_matches!(puzzle.check("7/4*K"), Err(Refusal::Inexact(..)));
}

#[test]
fn a_wrong_file_is_refused_with_its_key() {
    let hundred: Vec<String> = (1..=100).map(|piece| piece.to_string()).collect();
    let too_large = format!("look = 'tiles'\ndeck = '{}'", hundred.join(" "));
    for (keys, expected) in [
        ("fraction = false", "unknown field `fraction`"),
        ("fractions = 'no'", "`fractions`"),
        ("look = 'dice'", "`look`"),
        ("name = { fr = 'Maison' }", "`name` needs a name in English"),
        ("name = { en = '' }", "`name` must have names of 1 to 40"),
        ("deck = ''", "`deck` must list"),
        (
            "deck = '2 3 25 4'",
            "`deck` has \"25\", which is not a card",
        ),
        ("look = 'digits'", "`deck` has \"10\", which is not a digit"),
        ("look = 'tiles'\ndeck = '1 2 3 101'", "`deck` has \"101\""),
        (&too_large, "`deck` is too large to deal"),
        ("copies = 0", "`copies` must be 1 to 24"),
        ("letters = { Z = 1 }", "`letters` has \"Z\""),
        ("letters = { K = 101 }", "`letters.K` must be 0 to 100"),
        ("dealt = 7", "`dealt` must be 2 to 6"),
        ("dealt = 5\noperators = '+ ^'", "too large to search"),
        (
            "deck = 'A 2 3'\ncopies = 1",
            "`dealt` is more than the deck's 3",
        ),
        ("target = 10000", "`target` must be 0 to 9999"),
        (
            "target = [30, 20]",
            "`target` must have its lower end first",
        ),
        ("target = 'many'", "such as [101, 999] in `target`"),
        ("operators = '+ %'", "`operators` has '%'"),
        ("operators = '!'", "`operators` must have one of"),
        ("operators = '/'", "`operators` must have + or -"),
        ("closest-within = 10000", "`closest-within` must be"),
        ("dealt = ", "line 2"),
    ] {
        let error = Variant::parse("house", &format!("based-on = 'classic'\n{keys}")).unwrap_err();
        assert!(error.to_string().contains(expected), "{keys}: {error}");
    }
    let error = |text| Variant::parse("house", text).unwrap_err().to_string();
    assert!(error("based-on = 'poker'").starts_with("`based-on` must be one of classic"));
    assert!(error("dealt = 4\ntarget = 24").contains("`deck`"));
}

#[test]
fn numbers_are_read_as_the_variants_pieces() {
    for (id, text, expected) in [
        ("tens", "J Q 2 2", &[10, 10, 2, 2][..]),
        ("tens", "AK102", &[1, 10, 10, 2]),
        ("make10", "2024", &[2, 0, 2, 4]),
        ("make10", "0019", &[0, 0, 1, 9]),
        ("make10", "1 2 3 12", &[1, 2, 3, 12]),
        ("countdown", "25 50 75 100 3 6", &[25, 50, 75, 100, 3, 6]),
    ] {
        let numbers = Variant::built_in(id).unwrap().parse_numbers(text);
        assert_eq!(numbers.as_deref(), Ok(expected), "{text}");
    }
    let five_digits = Variant::built_in("make10").unwrap().parse_numbers("10234");
    assert_matches!(five_digits, Err(NumbersError::Run(_)));
}
