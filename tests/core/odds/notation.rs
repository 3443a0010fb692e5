//! Hands, shorthand, and where one player ends and the next begins.

use std::assert_matches;

use suanpai::core::cards::CardSet;
use suanpai::core::hands::Rules;
use suanpai::core::odds::*;

use super::poker;

#[test]
fn ranges_have_their_combinations() {
    let cases = [
        ("QQ+", 18),
        ("AKs", 4),
        ("AK", 16),
        ("ajo+", 36),
        ("22", 6),
        ("77-TT", 24),
        ("TT - 77", 24),
        ("A2s-A5s", 16),
        ("54s-87s", 16),
        ("AsKs", 1),
        ("Ah,Kd", 1),
        ("QQ+，AKs, AsKs, KA", 34),
        ("AsKs,AhKh", 2),
        ("1010+", 30),
    ];
    for (text, count) in cases {
        assert!(
            matches!(&parse_ranges(text, &poker()).unwrap()[..], [Range::OneOf { holdings, .. }] if holdings.len() == count),
            "{text}"
        );
    }
}

fn holdings(rules: &Rules, text: &str) -> Vec<Vec<CardSet>> {
    let holdings_of = |range| match range {
        Range::OneOf { holdings, .. } => holdings,
        Range::Random => panic!("{text}"),
    };
    let ranges = parse_ranges(text, rules).unwrap();
    ranges.into_iter().map(holdings_of).collect()
}

#[test]
fn chinese_for_and_above_is_a_plus() {
    let poker = poker();
    for (chinese, plain) in [
        ("QQ以上", "QQ+"),
        ("AJs及以上", "AJs+"),
        ("KTo或以上", "KTo+"),
        ("对10以上", "TT+"),
        ("77以上，AJo及以上:0.5 vs AsKs", "77+,AJo+:0.5 vs AsKs"),
    ] {
        let read = |text| parse_ranges(text, &poker).unwrap();
        assert_eq!(read(chinese), read(plain), "{chinese}");
    }
    assert!(parse_ranges("以上", &poker).is_err());
}

#[test]
fn shorthand_follows_the_order_of_the_deck() {
    let poker = poker();
    let short = Rules::built_in("shortdeck").unwrap();
    let two_high = Rules::parse("house", "based-on = 'poker'\nranks = '3456789TJQKA2'").unwrap();
    let spanish = "based-on = 'poker'\nranks = '234567JQKA'\nruns = ['23456']";
    let spanish = Rules::parse("house", spanish).unwrap();
    for (rules, text, expected) in [
        (&poker, "76s+", "76s,87s,98s,T9s,JTs,QJs,KQs,AKs"),
        (&poker, "JQo+", "QJo,KQo,AKo"),
        (&poker, "KQ+", "KQ,AK"),
        (&poker, "AKs+", "AKs"),
        (&poker, "75s+", "75s,76s"),
        (&poker, "KTs+", "KTs,KJs,KQs"),
        (&poker, "A2s+", "A2s-AKs"),
        (&poker, "对K vs 一對A", "KK vs AA"),
        (&poker, "对Q+对AKs,对2", "QQ+ vs AKs,22"),
        (&poker, "对7-对9", "77,88,99"),
        (&short, "54s+", "76s-AKs"),
        (&short, "65s+", "76s-AKs"),
        (&short, "54-98", "76,87,98"),
        (&short, "22+", "66-AA"),
        (&short, "A6s+", "A6s-AKs"),
        (&two_high, "KQs+", "KQs,AKs,2As"),
        (&spanish, "76s+", "76s,J7s,QJs,KQs,AKs"),
    ] {
        assert_eq!(holdings(rules, text), holdings(rules, expected), "{text}");
    }
    assert!(parse_ranges("98s+", &spanish).is_err());
    for text in ["对K 对A", "AK 对Q", "AK对Q", "对Ks", "AA-AK"] {
        assert!(parse_ranges(text, &poker).is_err(), "{text}");
    }
}

#[test]
fn whole_hands_need_no_vs() {
    let poker = poker();
    let omaha = Rules::built_in("omaha").unwrap();
    for (rules, text, expected) in [
        (&poker, "AdAh 7c2d", "AdAh vs 7c2d"),
        (&poker, "AdAhKdKh 7c6c5s4s", "AdAhKdKh vs 7c6c5s4s"),
        (&poker, "{ QQ } { 76s }", "QQ vs 76s"),
        (&poker, "AdAh, 7c2d", "AdAh,7c2d"),
        (&poker, "A K", "AK"),
        (&poker, "14s", "A4s"),
        (&omaha, "AdAh 7c2d", "AdAh7c2d"),
    ] {
        assert_eq!(holdings(rules, text), holdings(rules, expected), "{text}");
    }
    assert_eq!(holdings(&poker, "AdAh, 7c2d").len(), 1);
}

#[test]
fn ranges_parted_by_spaces_get_both_readings() {
    let poker = poker();
    for (text, players, one_range) in [
        ("qq jj", "QQ vs JJ", "QQ,JJ"),
        ("JJ+/AK", "JJ+ vs AK", "JJ+,AK"),
        ("AA:0.5 top 5%", "AA:0.5 vs 5%", "AA:0.5,5%"),
        (
            "AsKs 22+ random",
            "AsKs vs 22+ vs random",
            "AsKs,22+,random",
        ),
        ("QQ+, AKs  77-TT", "QQ+,AKs vs 77-TT", "QQ+,AKs,77-TT"),
    ] {
        let expected = OddsError::Unparted {
            as_players: players.to_owned(),
            as_one_range: one_range.to_owned(),
        };
        assert_eq!(parse_ranges(text, &poker), Err(expected));
        assert!(parse_ranges(players, &poker).unwrap().len() > 1);
        assert_eq!(parse_ranges(one_range, &poker).unwrap().len(), 1);
    }
    assert_matches!(parse_ranges("QQ Ks", &poker), Err(OddsError::BadRange(_)));
}

#[test]
fn short_forms_have_their_hands() {
    let poker = poker();
    let short = Rules::built_in("shortdeck").unwrap();
    for (rules, text, expected) in [
        (&poker, "55-", "55,44,33,22"),
        (&poker, "A4s-", "A4s,A3s,A2s"),
        (&poker, "Ax", "A2+"),
        (&poker, "AXs", "A2s+"),
        (&poker, "Kxo", "AKo,K2o+"),
        (&poker, "AK-87s", "87s+"),
        (&poker, "A2–A5s", "A2s-A5s"),
        (&short, "88-", "88,77,66"),
        (&short, "Axs", "A6s+"),
    ] {
        assert_eq!(holdings(rules, text), holdings(rules, expected), "{text}");
    }
    for text in ["any", "ANY TWO", "100%", "任意"] {
        assert_eq!(parse_ranges(text, &poker), Ok(vec![Range::Random]));
    }
}

#[test]
fn spaces_and_slashes_join_a_range_where_something_else_parts_the_players() {
    let poker = poker();
    for text in [
        "JJ+ AK vs QQ",
        "JJ+/AK vs QQ",
        "JJ + / AK | QQ",
        "JJ - AA\nAKs AKo vs QQ",
        "{ JJ+ AK } { QQ }",
        "｛JJ+　AK｝｛QQ｝",
    ] {
        assert_eq!(
            holdings(&poker, text),
            holdings(&poker, "JJ+,AK vs QQ"),
            "{text}"
        );
    }
    assert_eq!(
        holdings(&poker, "AsKs AhKh vs QQ"),
        holdings(&poker, "AsKs,AhKh vs QQ")
    );
    assert_eq!(holdings(&poker, "AsKs AhKh vs QdQc JdJc")[0].len(), 1);
    // No table has eleven players, so this has only one reading.
    assert_eq!(
        holdings(&poker, "AA KK QQ JJ TT 99 88 77 66 55 44"),
        holdings(&poker, "44+")
    );
}

#[test]
fn what_is_not_read_is_pointed_at() {
    for (text, index) in [
        ("AA vs JJ+ AKx", 10),
        ("AA vs KK,Ks", 9),
        ("AA vs 76s-", 6),
        ("AA vs AKs-87", 6),
        ("AA vs Ax+", 6),
        ("AA vs 10%-20%", 6),
        ("AA vs QQ+15%", 6),
        ("AA vs KK:0.5 7", 13),
    ] {
        let error = parse_ranges(text, &poker()).unwrap_err();
        assert!(
            matches!(error, OddsError::BadRange(place) if place.index == index),
            "{text}: {error}"
        );
    }
}
