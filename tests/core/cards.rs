use suanpai::core::cards::*;

use crate::cards;

fn spelled(text: &str) -> String {
    cards(text).iter().map(Card::to_string).collect()
}

#[test]
fn cards_are_read_as_people_type_them() {
    let royal = [
        "AsKsQsJsTs",
        "AS ks, Qs,Js 10s",
        "1s 13s 12s 11s 10s",
        "1s13s12s11s10s",
        "A♠️ K♠ ♠Q J:spades: １０Ｓ",
        "♠A♠K♠Q♠J♠10",
        "A♤K♤Q♤J♤10♤",
        "A :spades: K :spades: Q :spades: J :spades: 10 :spades:",
        "♠ A K Q J 10",
        "黑桃AKQJ10",
        "黑桃A、黑桃K，黑桃Q J 10",
        "Board [As Ks Qs] [Js] [Ts]",
        "`As Ks Qs Js Ts`\r\n",
    ];
    for text in royal {
        assert_eq!(spelled(text), "AsKsQsJsTs", "{text}");
    }
    assert_eq!(
        spelled("红心2紅心3红桃4紅桃5愛心6 7❤️ 方块2方塊3方片4紅磚5梅花23"),
        "2h3h4h5h6h7h2d3d4d5d2c3c"
    );
}

#[test]
fn hands_are_parted_as_people_part_them() {
    for text in [
        "AhKd vs QsQc",
        "AhKd VS. QsQc",
        "AhKdvsQsQc",
        "AhKd|QsQc",
        "AhKd； QsQc",
        "AhKd對QsQc",
        "AhKd 对 QsQc",
        "[Ah Kd] [Qs Qc]",
        "[Ah] [Kd] vs [Qs Qc]",
    ] {
        assert_eq!(
            parse_hands(text),
            Ok(vec![
                TypedCards::Suited(cards("AhKd")),
                TypedCards::Suited(cards("QsQc"))
            ]),
            "{text}"
        );
    }
}

#[test]
fn a_hand_with_no_suits_is_mixed() {
    let bare = parse_cards("10JQKA").unwrap();
    let mixed = bare.cards(CardSet::EMPTY, CardSet::EMPTY).unwrap();
    assert_eq!(
        mixed
            .iter()
            .map(|card| card.rank().letter())
            .collect::<String>(),
        "TJQKA"
    );
    assert!(
        Suit::ALL
            .iter()
            .all(|&suit| mixed.iter().any(|card| card.suit() == suit))
    );
    assert!(matches!(
        parse_cards("33333")
            .unwrap()
            .cards(CardSet::EMPTY, CardSet::EMPTY),
        Err(CardsError::FifthOfRank(_))
    ));
}

#[test]
fn what_fits_nowhere_is_named_with_its_place() {
    let error = |text| parse_cards(text).unwrap_err();
    assert!(
        matches!(error("As Ks Qs Js 9с"), CardsError::Stray(place) if (place.index, place.found) == (13, 'с'))
    );
    assert!(matches!(error("As 0s"), CardsError::Stray(place) if place.index == 3));
    assert!(matches!(error("As K Qs"), CardsError::MissingSuit(place) if place.index == 3));
    assert!(matches!(error("As ♠"), CardsError::MissingRank(place) if place.index == 3));
    assert!(matches!(error("Ass"), CardsError::MissingRank(place) if place.index == 2));
    assert!(matches!(error("12345"), CardsError::Ambiguous(place) if place.index == 0));
    assert_eq!(
        error("Jc 4d J♣"),
        CardsError::Duplicate("Jc".parse().unwrap())
    );
    assert_eq!(error(&"As".repeat(501)), CardsError::TooLong);
}

/// Each hand's cards or bare ranks, with ` | ` between hands.
fn hands(text: &str) -> Result<String, CardsError> {
    let spell = |hand: &TypedCards| match hand {
        TypedCards::Suited(cards) => cards.iter().map(Card::to_string).collect::<String>(),
        TypedCards::Bare(ranks) => ranks.iter().map(|rank| rank.letter()).collect(),
    };
    let hands: Vec<String> = parse_hands(text)?.iter().map(spell).collect();
    Ok(hands.join(" | "))
}

#[test]
fn a_chinese_pair_is_two_cards() {
    for (text, ranks) in [
        ("对K", "KK"),
        ("對3", "33"),
        ("一對2", "22"),
        ("一对 k", "KK"),
        ("对10", "TT"),
    ] {
        assert_eq!(parse_cards(text), parse_cards(ranks), "{text}");
        assert_eq!(hands(text).as_deref(), Ok(ranks), "{text}");
    }
}

#[test]
fn the_sign_for_a_pair_parts_hands_only_between_two() {
    for (text, expected) in [
        ("对K vs 对A", "KK | AA"),
        ("对 K vs 对 A", "KK | AA"),
        ("对K对对A", "KK | AA"),
        ("对K 对 对A", "KK | AA"),
        ("一对K对一对A", "KK | AA"),
        ("[对K] [对A]", "KK | AA"),
        ("[对 K] [对 A]", "KK | AA"),
        ("对K对QQ", "KK | QQ"),
        ("對3 對 黑桃2", "33 | 2s"),
        ("對3對黑桃2", "33 | 2s"),
        ("对K 对 A", "KK | A"),
        ("K 对 对A", "K | AA"),
        ("33344 对 22255", "33344 | 22255"),
        ("33344对22255", "33344 | 22255"),
        ("AsKs对QhQd", "AsKs | QhQd"),
        ("AsKs 对QhQd vs 2c2d", "AsKs | QhQd | 2c2d"),
        ("K对A", "K | A"),
        ("K对A对2", "K | A | 2"),
        ("K 对 A vs 2", "K | A | 2"),
    ] {
        assert_eq!(hands(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_pair_with_two_readings_is_refused() {
    for text in [
        "对K 对A",
        "对K对A",
        "对 K 对 A",
        "对K 对A 3",
        "对K 一对A",
        "K 对A",
        "K对",
        "K对 vs A对",
        "K对 对 A",
        "333对4 vs 222对5",
        "333对4 对 222对5",
        "333一对4",
        "对345",
        "对黑桃K",
        "对对K",
        "两对K",
        "对",
        "K vs 对",
    ] {
        assert!(matches!(hands(text), Err(CardsError::Stray(_))), "{text}");
        assert!(parse_cards(text).is_err(), "{text}");
    }
    assert!(parse_cards("K对A").is_err());
}

#[test]
fn a_board_begins_at_its_label_or_at_on() {
    for label in ["on ", "ON ", "On: ", "ｏｎ　", "on flop ", "flop ", "公牌"] {
        let board = format!("{label}Kd7s2h");
        let text = format!("AhKh vs QsQd {board}");
        assert_eq!(split_board(&text), ("AhKh vs QsQd ", board.as_str()));
        assert_eq!(spelled(&board), "Kd7s2h");
    }
    assert_eq!(split_board("黑桃AK on红心234").1, "on红心234");
    assert_eq!(spelled("on[2h 3h 4h]"), "2h3h4h");
    for text in ["AhKh won", "only AhKh", "button: AKo", "AhKhon 2c", "léon"] {
        assert_eq!(split_board(text), (text, ""));
    }
    assert!(parse_cards("AhKh on Kd7s2h").is_err());
    assert!(parse_hands("AhKh vs QsQd on Kd7s2h").is_err());
}
