//! Weights, and ranges as study tools export them.

use std::assert_matches;

use suanpai::core::cards::{CardSet, split_board};
use suanpai::core::hands::Rules;
use suanpai::core::odds::*;

use super::poker;

fn compact(text: &str) -> Result<Vec<String>, OddsError> {
    let poker = poker();
    let ranges = parse_ranges(text, &poker)?;
    Ok(ranges.iter().map(|range| range.compact(&poker)).collect())
}

#[test]
fn weights_have_many_spellings() {
    for text in [
        "AQs:0.5,AKo:0.5",
        "AQs: .5, AKo : 0.500",
        "AQs:50%,AKo:50 %",
        "AQs@50,AKo@50%",
        "AQs:5e-1,AKo:5E-01",
        "[50]AKo,AQs[/50]",
        "[50.0]AKo[/50.0],[50] AQs [/]",
        "[50]AKo[/50][50]AQs[/50]",
        "AQs：０．５，AKo＠５０",
        "【50】AKo、AQs【/50】",
    ] {
        assert_eq!(compact(text).unwrap(), ["AQs:0.5,AKo:0.5"], "{text}");
    }
}

#[test]
fn a_later_mention_replaces_an_earlier() {
    for (text, expected) in [
        ("AK,AKs:50%", "AKs:0.5,AKo"),
        ("AKs:0.5,AK", "AKs,AKo"),
        ("AA:0.2,AA:0.7,KK,AA:0.2", "AA:0.2,KK"),
        ("TT+,QQ:0", "KK+,JJ-TT"),
        ("AKs,AsKs:0,AhKh:0.1", "AhKh:0.1,AdKd,AcKc"),
        ("AA:0.5,any", "random"),
        ("any:0.5", "random:0.5"),
        ("77:0,66:0,55", "55"),
    ] {
        assert_eq!(compact(text).unwrap(), [expected], "{text}");
    }
    let all_but_aces = parse_range("random,AA:0", &poker()).unwrap();
    assert_eq!(all_but_aces.combinations(), 1320.0);
}

#[test]
fn exports_are_read_as_they_come() {
    for (text, expected) in [
        (
            "AA,KK:0.75,AK,AQs:1,A5s:0.25,54:0.1,72o:0\r\n",
            "AA,KK:0.75,AQs+,A5s:0.25,54s:0.1,AKo,54o:0.1",
        ),
        (
            "2d2c: 0.0123,Ac5c: 1,KhQh: 1e-05,\nAs5s: 0.5,",
            "As5s:0.5,Ac5c,KhQh:0.00001,2d2c:0.0123",
        ),
        (
            "AA-QQ,AKs-AJs,[50.5]JJ-TT,AcKd[/50.5],[33.3]99[/33.3]",
            "QQ+,JJ-TT:0.505,99:0.333,AJs+,AcKd:0.505",
        ),
        (
            "22+, A2s+, KTs+,\n T9s, ATo+, KhQd",
            "22+,A2s+,KTs+,T9s,ATo+,KhQd",
        ),
        (
            "AA:1\nKK:0.5\nAs Ks: 0.25\nAh Kh: 1",
            "AA,KK:0.5,AsKs:0.25,AhKh",
        ),
        ("[55]AA[/55]", "AA:0.55"),
    ] {
        assert_eq!(
            compact(&format!("{text} vs [55]")).unwrap(),
            [expected, "55"],
            "{text}"
        );
    }
}

#[test]
fn a_weight_that_is_unclear_is_refused_at_its_place() {
    for (text, index) in [
        ("AA:50", 2),
        ("AA:1.01", 2),
        ("AA@101", 2),
        ("AA@0.5", 2),
        ("AA:0,75", 2),
        ("AA:-0.5", 2),
        ("AA:", 2),
        ("AA:1e999", 2),
        ("AA,:0.5", 3),
        ("AA:0.5:0.5", 6),
        ("[50]AA:0.5[/50]", 6),
        ("[150]AA[/150]", 0),
        ("{AA,KK}:0.5 vs QQ", 7),
    ] {
        let error = compact(text).unwrap_err();
        assert!(
            matches!(error, OddsError::BadWeight(place) if place.index == index),
            "{text}: {error}"
        );
    }
    for (text, index) in [
        ("[55]AA,KK", 0),
        ("QQ,[50] AA", 3),
        ("AA[/50]", 2),
        ("[50]AA[/25]", 6),
        ("[50]AA,[25]KK[/25][/50]", 0),
        ("[50]AA vs KK[/50]", 0),
    ] {
        let error = compact(text).unwrap_err();
        assert!(
            matches!(error, OddsError::UnpairedWeight(place) if place.index == index),
            "{text}: {error}"
        );
    }
    assert_matches!(compact("KK vs AA:0"), Err(OddsError::EmptyRange(place)) if place.index == 6);
}

#[test]
fn omaha_hands_take_weights_too() {
    let omaha = Rules::built_in("omaha").unwrap();
    let range = parse_range("AsKsQdJd:0.5, Ah Kh Qc Jc @25", &omaha).unwrap();
    assert_eq!(range.label(), "AsKsQdJd:0.5,AhKhQcJc:0.25");
    assert_eq!(parse_range("any:0.5", &omaha), Err(OddsError::HandsOnly));
}

#[test]
fn each_range_may_be_as_long_as_a_whole_export() {
    let poker = poker();
    let mut export = String::new();
    for (index, combo) in Range::Random.holdings(CardSet::DECK).iter().enumerate() {
        let hand: String = combo.cards.iter().map(|card| card.to_string()).collect();
        export += &format!("{hand}: 0.{:04}000000001,", index + 1);
    }
    assert!((28_000..MAX_RANGE_TEXT).contains(&export.len()));
    let hands = format!("{export} vs {export}");
    for text in [
        format!("{hands} on Kd7s2h"),
        format!("Board [Kd 7s 2h] {hands}"),
    ] {
        let ranges = parse_ranges(split_board(&text).0, &poker).unwrap();
        assert_eq!(ranges.len(), 2);
        assert!((ranges[1].combinations() - 1326.0 * 1327.0 / 2e4).abs() < 1e-6);
    }
    let longest = "AA,".repeat(MAX_RANGE_TEXT / 3 - 1) + "AKs";
    assert!(parse_range(&longest, &poker).is_ok());
    assert_eq!(
        parse_range(&(longest + "+"), &poker),
        Err(OddsError::TooLong)
    );
    assert_eq!(
        parse_ranges(&" ".repeat(400_000), &poker),
        Err(OddsError::TooLong)
    );
}
