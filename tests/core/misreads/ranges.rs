//! Ranges, their weights, and unknown hands.

use std::assert_matches;

use proptest::prelude::*;
use suanpai::core::cards::{CardsError, split_board};
use suanpai::core::hands::{HandError, Rules};
use suanpai::core::odds::*;

use super::{Edit, check_edits};
use crate::odds::poker;
use crate::seeded;

fn labels(text: &str, rules: &Rules) -> Result<String, OddsError> {
    let ranges = parse_ranges(split_board(text).0, rules)?;
    let labels: Vec<&str> = ranges.iter().map(Range::label).collect();
    Ok(labels.join(" vs "))
}

#[test]
fn stars_are_an_unknown_hand() {
    let poker = poker();
    for (text, expected) in [
        ("AsAh vs ** vs **", "AsAh vs random vs random"),
        ("**|AsAh|**", "random vs AsAh vs random"),
        ("**vsAsAhvs**", "random vs AsAh vs random"),
        ("[AsAh] [**] [＊＊]", "AsAh vs random vs random"),
        ("**AsAh** vs ** on Kd7s2h", "AsAh vs random"),
        ("AsAh vs ** flop Kd7s2h", "AsAh vs random"),
        ("AsAhKdKc vs ****", "AsAhKdKc vs random"),
        ("**QQ+** vs *AKs*", "QQ+ vs AKs"),
    ] {
        assert_eq!(labels(text, &poker).as_deref(), Ok(expected), "{text}");
    }
    assert_eq!(parse_range("**", &poker), Ok(Range::Random));
}

#[test]
fn stars_that_are_no_whole_hand_are_refused() {
    let poker = poker();
    for (text, index) in [
        ("AsAh** vs KdKc**", 4),
        ("AsAh ** vs KdKc **", 5),
        ("A♠A♥**对K♦K♣**", 4),
        ("AK* vs QQ", 2),
        ("AsAh vs *", 8),
        ("AsAh vs ****", 8),
        ("AsAhKdKc vs **", 12),
    ] {
        let error = labels(text, &poker).unwrap_err();
        let OddsError::Hand(HandError::Cards(CardsError::Stray(star))) = error else {
            panic!("{text}: {error}");
        };
        assert_eq!(star.index, index, "{text}");
    }
}

#[test]
fn a_percentage_before_brackets_is_their_weight() {
    let poker = poker();
    assert_eq!(parse_range("50%(AKo)", &poker).unwrap().combinations(), 6.0);
    for (text, expected) in [
        ("80%(KTs+)", "KTs+:0.8"),
        ("QQ+, 50%(AKo, JJ), 25%[TT]", "QQ+,AKo:0.5,JJ:0.5,TT:0.25"),
        ("５０％（AKo AQs） vs 15%", "AKo:0.5,AQs:0.5 vs 15%"),
        ("{50%(AKo)} {15%}", "AKo:0.5 vs 15%"),
        ("50%(15%)", "15%:0.5"),
    ] {
        assert_eq!(labels(text, &poker).as_deref(), Ok(expected), "{text}");
    }
    for text in [
        "150%(AKo)",
        "50%(AKo",
        "50%(AA vs KK)",
        "50%(AKo:0.5)",
        "50%(50%(AKo))",
        "AA,50%()",
        "AKo(75)",
    ] {
        let error = labels(text, &poker).unwrap_err();
        assert_matches!(error, OddsError::BadWeight(_), "{text}: {error}");
    }
}

#[test]
fn a_percentage_beside_a_hand_is_refused() {
    let poker = poker();
    for (text, index) in [
        ("QQ+, 50% AKo", 5),
        ("AA vs 100% AKo", 6),
        ("AKo 50%", 4),
        ("50% (AKo)", 0),
        ("AKo(50%)", 4),
    ] {
        let error = labels(text, &poker).unwrap_err();
        let blamed = matches!(error, OddsError::LoosePercentage(place) if place.index == index);
        assert!(blamed, "{text}: {error}");
    }
    assert_eq!(labels("top 5% 76s vs AA", &poker).unwrap(), "5%,76s vs AA");
}

#[test]
fn brackets_part_ranges_only_if_each_has_its_own() {
    let poker = poker();
    assert_eq!(labels("QQ+,(AKs)", &poker).unwrap(), "QQ+,AKs");
    assert_eq!(labels("AhKd [Qs Qc]", &poker).unwrap(), "AhKd vs QsQc");
    let error = labels("AA (KK)", &poker).unwrap_err();
    assert_matches!(error, OddsError::Unparted { .. }, "{error}");
}

const ITEM: &str = "(AA|77|[AK][2-9T][so]?)[+]?|55-|77-TT|A2s-A5s|Kxs|AsKd|Qh Jh|(top )?[1-4]%";

fn ranges() -> impl Strategy<Value = String> {
    let layouts = vec![
        "X",
        "X,Y",
        "X vs Y",
        "X Y vs **",
        "{X} {Y}",
        "X:0.5, Y",
        "X@25/Y | 22",
        "[50]X[/50],Y",
        "X, 50%(Y)",
        "**X** vs Y",
    ];
    (prop::sample::select(layouts), ITEM, ITEM)
        .prop_map(|(layout, one, other)| layout.replace('X', &one).replace('Y', &other))
}

fn is_same_range(edit: &Edit<'_>) -> bool {
    match edit.new {
        '.' => edit.before.ends_with("vs"),
        '%' => edit.before.ends_with("@25"),
        // A hyphen may stand between two cards.
        '-' => edit.before.trim_end().ends_with("As") || edit.before.trim_end().ends_with("Qh"),
        _ => false,
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_character_of_a_range_is_dropped(text in ranges()) {
        let poker = poker();
        let read = |text: &str| labels(text, &poker).ok();
        check_edits(&text, "2579TKAshox+-%*:@.!", read, is_same_range)?;
    }
}
