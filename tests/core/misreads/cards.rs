//! Cards, hands, boards and the names of categories.

use std::assert_matches;

use proptest::prelude::*;
use suanpai::core::cards::*;
use suanpai::core::hands::Rules;

use super::{Edit, check_edits};
use crate::{cards, seeded};

fn hands_and_board(text: &str) -> Result<(Vec<TypedCards>, TypedCards), CardsError> {
    let (hands, board) = split_board(text);
    Ok((parse_hands(hands)?, parse_cards(board)?))
}

#[test]
fn markdown_is_decoration() {
    let plain = hands_and_board("AsAh vs KdKc on 2c7d9h").unwrap();
    for text in [
        "**AsAh** vs **KdKc** on **2c7d9h**",
        "**AsAh**vs**KdKc** on *2c 7d 9h*",
        "***As Ah*** **vs** `KdKc` on 2c7d9h",
        "**黑桃A红心A**对**方块K梅花K** 公牌 2c7d9h",
        "||AsAh|| vs ||**KdKc**|| on 2c7d9h",
        "**AsAh vs KdKc on 2c7d9h**",
        "AsAh vs KdKc **Board:** 2c7d9h",
        "AsAh vs KdKc **Board**: 2c7d9h",
        "AsAh vs KdKc **on 2c7d9h**",
        "**Board [2c 7d 9h]** **AsAh** vs KdKc",
        "**Board:** [2c 7d 9h] AsAh vs KdKc",
        "[As Ah] [Kd Kc] *** FLOP *** [2c 7d 9h]",
    ] {
        assert_eq!(hands_and_board(text).as_ref(), Ok(&plain), "{text}");
    }
}

#[test]
fn a_star_that_is_no_markdown_is_refused() {
    for (text, index) in [
        ("AsKsQsJsTs*", 10),
        ("AsAh** vs KdKc**", 4),
        ("AsAh vs ** vs **", 8),
        ("**AsAh* vs KdKc", 0),
        ("AsAh vs KdKc on 2c7d9h**", 9),
    ] {
        let error = hands_and_board(text).unwrap_err();
        let star = matches!(error, CardsError::Stray(place) if place.index == index);
        assert!(star, "{text}: {error}");
    }
}

#[test]
fn a_versus_needs_a_hand_on_each_side() {
    for (text, index) in [("vs AsAh", 0), ("AsAh vs vs KdKc", 8), ("As vs Kd vs ", 9)] {
        let error = parse_hands(text).unwrap_err();
        let blamed = matches!(error, CardsError::MissingHand(place) if place.index == index);
        assert!(blamed, "{text}: {error}");
    }
}

#[test]
fn a_suit_does_not_reach_back_over_another() {
    let error = parse_cards("10 ♣♠ KT").unwrap_err();
    assert_matches!(error, CardsError::MissingRank(place) if place.index == 3);
}

#[test]
fn a_pair_mark_that_begins_a_bracket_is_no_versus() {
    let error = parse_hands("[对5] [对2A]").unwrap_err();
    assert_matches!(error, CardsError::Stray(place) if place.index == 6);
}

#[test]
fn a_leading_suit_that_no_rank_takes_is_refused() {
    assert_eq!(cards("Ah K s"), cards("AhKs"));
    for text in ["♦ Ah K s", "♦ hA K s", "♦Ah,10 ♣"] {
        let error = parse_cards(text).unwrap_err();
        let blamed = matches!(error, CardsError::MissingRank(place) if place.index == 0);
        assert!(blamed, "{text}: {error}");
    }
}

/// One to three cards, in any mixture of styles.
const HAND: &str = "(([2-9TJQKA]|10) ?[shdc♠♥♦♣][ ,-]?|[shdc♠♥♦♣] ?[2-9TJQKA]{1,2} ){1,3}|[2-9TJQKA]{2,5}|对[2-9K]";

fn hands() -> impl Strategy<Value = String> {
    let layouts = vec![
        "X",
        "X vs Y",
        "X|Y",
        "[X] [Y]",
        "**X** vs `Y`",
        "X on Y",
        "Board [Y] X",
    ];
    (prop::sample::select(layouts), HAND, HAND)
        .prop_map(|(layout, one, other)| layout.replace('X', &one).replace('Y', &other))
}

/// The suit that a letter or a sign names.
fn suit(name: char) -> Option<usize> {
    ["s♠", "h♥", "d♦", "c♣"]
        .iter()
        .position(|names| names.contains(name))
}

fn is_same_card(edit: &Edit<'_>) -> bool {
    let rank_after = edit.after.chars().next();
    match (edit.old, edit.new) {
        // `对K` is `KK`.
        (Some('对'), rank) | (Some(rank), '对') => rank_after == Some(rank),
        (Some(old), new) => suit(old).is_some() && suit(old) == suit(new),
        // `对` may stand where something else parts two hands already.
        (None, '对') => {
            let beside = [edit.before.chars().last(), rank_after];
            beside.into_iter().flatten().any(|c| " ,|[]".contains(c)) && !edit.before.ends_with('[')
        }
        // `♣QT` is `♣Q♣T`.
        (None, new) => {
            let leading = edit.before.chars().rev().find_map(suit);
            leading.is_some() && leading == suit(new) && edit.before.contains(['♠', '♥', '♦', '♣'])
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_character_of_cards_is_dropped(text in hands()) {
        let read = |text: &str| hands_and_board(text).ok();
        check_edits(&text, "023456789TJQKAshdc♠♥♦♣*x?+%对", read, is_same_card)?;
    }
}

#[test]
fn no_character_of_a_category_is_dropped() {
    let is_plural = |edit: &Edit<'_>| edit.new == 's' && edit.after.trim_matches('s').is_empty();
    for rules in Rules::built_in_ids().filter_map(Rules::built_in) {
        for category in rules.categories() {
            for name in ["en", "zh-CN", "zh-TW"].map(|language| category.name.get(language)) {
                let read = |name: &str| rules.category_named(name);
                check_edits(name, "aeist23*?同花顺对条", read, is_plural).unwrap();
            }
        }
    }
}
