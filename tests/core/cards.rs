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
    royal
        .iter()
        .for_each(|text| assert_eq!(spelled(text), "AsKsQsJsTs", "{text}"));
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
