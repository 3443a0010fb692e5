use std::assert_matches;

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
        "As-Ks-Qs-Js-10s",
        "As-Ks-Qs Js Ts",
        "A♠ – K♠ – Q♠ – J♠ – 10♠",
        "{\"As\", \"Ks\", “Qs”, 'Js', 'Ts'}",
        "sA sK sQ sJ s10",
        "SASKSQSJST",
        "S14-S13-S12-S11-S10",
        "A sK sQ sJ sT s",
        "14s13s12s11s10s",
        "14♠ 13♠ 12♠ 11♠ 10♠",
        "A:spade: K:spade: Q:spade: J:spade: T:spade:",
        "黑桃一 黑桃十三 黑桃十二 黑桃十一 黑桃十",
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
        "{Ah Kd} {Qs Qc}",
        "AhKd QsQc",
        "AhKd,\nQsQc",
        "Ah-Kd Qs-Qc",
        "\"Ah Kd\" \"Qs Qc\"",
        "['Ah', 'Kd'] ['Qs', 'Qc']",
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
    assert_matches!(
        parse_cards("33333")
            .unwrap()
            .cards(CardSet::EMPTY, CardSet::EMPTY),
        Err(CardsError::FifthOfRank(_))
    );
}

#[test]
fn what_fits_nowhere_is_named_with_its_place() {
    let error = |text| parse_cards(text).unwrap_err();
    assert!(
        matches!(error("As Ks Qs Js 9с"), CardsError::Stray(place) if (place.index, place.found) == (13, 'с'))
    );
    assert_matches!(error("As 0s"), CardsError::Stray(place) if place.index == 3);
    assert_matches!(error("As K Qs"), CardsError::MissingSuit(place) if place.index == 3);
    assert_matches!(error("As ♠"), CardsError::MissingRank(place) if place.index == 3);
    assert_matches!(error("Ass"), CardsError::MissingRank(place) if place.index == 2);
    assert_matches!(error("12345"), CardsError::Ambiguous(place) if place.index == 0);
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
        assert_matches!(hands(text), Err(CardsError::Stray(_)), "{text}");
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

#[test]
fn words_are_players_only_if_each_is_a_whole_hand() {
    for (text, expected) in [
        ("AhKd QsQc 7s2d", "AhKd | QsQc | 7s2d"),
        ("AhKdQsJc 2h3d4s5c", "AhKdQsJc | 2h3d4s5c"),
        ("33344 22255", "33344 | 22255"),
        ("Ah Kd Qs Qc", "AhKdQsQc"),
        ("'Ah' 'Kd' 'Qs' 'Qc'", "AhKdQsQc"),
        ("AhKd Qs7c2d", "AhKdQs7c2d"),
        ("♠AK QJ", "AsKsQsJs"),
        ("33 88", "3388"),
        ("[AhKd QsQc]", "AhKdQsQc"),
        ("AhKd QsQc vs 2h2d 3h3d", "AhKdQsQc | 2h2d3h3d"),
    ] {
        assert_eq!(hands(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_hyphen_that_may_mean_a_run_is_refused() {
    assert_eq!(hands("K-K-K-2-2").as_deref(), Ok("KKK22"));
    for text in [
        "77-TT",
        "2-6",
        "♠10-A",
        "A2s-A5s",
        "AhKh-QsQd",
        "Ah Kh - Qs Qd",
        "As-",
    ] {
        assert!(
            matches!(hands(text), Err(CardsError::Stray(place)) if place.found == '-'),
            "{text}"
        );
    }
}

#[test]
fn numbers_that_may_be_one_card_or_two_are_refused() {
    assert_eq!(hands("黑桃二 對 紅心十").as_deref(), Ok("2s | Th"));
    assert_eq!(hands("一对二").as_deref(), Ok("22"));
    assert_eq!(hands("14").as_deref(), Ok("A4"));
    assert_eq!(hands("♠145").as_deref(), Ok("As4s5s"));
    for text in ["♠14", "黑桃九十二"] {
        assert!(
            matches!(hands(text), Err(CardsError::Ambiguous(_))),
            "{text}"
        );
    }
}

#[test]
fn a_board_in_brackets_may_come_first() {
    for (board, gap, hands) in [
        ("Board [2h 3h 4h]", " ", "[Ah Kd] [Qs Qc]"),
        ("Board: [2h 3h 4h] [9c] [9d]", "\n", "AhKd vs QsQc"),
        ("Flop (2h 3h 4h) Turn (9c)", ": ", "AhKd"),
        ("公牌【红心234】", "，", "黑桃AK 对 梅花QJ"),
    ] {
        assert_eq!(split_board(&format!("{board}{gap}{hands}")), (hands, board));
        assert_eq!(split_board(board), ("", board));
    }
    let unclear = "Board 2h 3h 4h [Ah Kd] [Qs Qc]";
    assert_eq!(split_board(unclear), ("", unclear));
}

#[test]
fn a_look_alike_comes_with_the_letter_to_type() {
    for (text, latin) in [
        ("9с", Some('c')),
        ("Αs", Some('A')),
        ("Кd", Some('K')),
        ("9ж", None),
    ] {
        let Err(CardsError::Stray(place)) = parse_cards(text) else {
            panic!("{text}");
        };
        assert_eq!(place.look_alike(), latin, "{text}");
    }
    let unprintable = parse_cards("9\u{301}").unwrap_err().to_string();
    assert!(!unprintable.contains("301"), "{unprintable}");
}
