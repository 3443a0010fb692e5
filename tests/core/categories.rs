//! Categories by name, their examples, and why cards fit none.

use std::assert_matches;
use std::cmp::Ordering;

use suanpai::core::cards::CardSet;
use suanpai::core::hands::{NoPlay, Rules};

use crate::cards;
use crate::rules::{from_manual, house_rules, rules};

fn named<'a>(rules: &'a Rules, name: &str) -> Option<&'a str> {
    Some(&rules.categories()[rules.category_named(name)?].id)
}

#[test]
fn categories_are_found_by_what_players_call_them() {
    let cases = [
        ("straight_flush", "同花順,同花顺,Straight Flushes"),
        ("four_of_a_kind", "鐵支,四條,金剛,炸弹,QUADS,four-of-a-kind"),
        ("full_house", "葫蘆,葫芦,夫佬,俘虜,三带二,a boat,fullhouse"),
        ("flush", "同花,花,flushes,ｆｌｕｓｈ"),
        ("straight", "順子,蛇, a  straight ,straights"),
        ("three_of_a_kind", "三條,trips,triples"),
        ("pair", "對子,一對,啤,pairs,A Pair"),
    ];
    for game in [rules("bigtwo-hk"), rules("poker")] {
        for (id, names) in cases {
            for name in names.split(',') {
                assert_eq!(named(&game, name), Some(id), "{name}");
            }
        }
        for nothing in ["", "a", "s", "-", "As", "對", "full"] {
            assert_eq!(named(&game, nothing), None, "{nothing}");
        }
    }
    assert_eq!(
        named(&rules("poker"), "royal flush"),
        Some("straight_flush")
    );
    assert_eq!(named(&rules("poker"), "two pairs"), Some("two_pair"));
    assert_eq!(named(&rules("bigtwo-tw"), "單張"), Some("single"));
    assert_eq!(named(&rules("bigtwo-tw"), "同花"), None);
    let renamed = Rules::parse("own", "based-on = 'poker'\ncategory.pair.name.en = 'Boat'");
    assert_eq!(named(&renamed.unwrap(), "boat"), Some("pair"));
    let blank = Rules::parse(
        "own",
        "based-on = 'poker'\ncategory.pair.other-names = ['']",
    );
    assert!(blank.unwrap_err().to_string().contains("other-names"));
}

#[test]
fn no_built_in_name_means_two_categories() {
    for game in Rules::built_in_ids().map(rules) {
        for (index, category) in game.categories().iter().enumerate() {
            let own = ["en", "zh-CN", "zh-TW"].map(|language| category.name.get(language));
            for name in category.other_names.iter().map(String::as_str).chain(own) {
                assert_eq!(game.category_named(name), Some(index), "{name}");
            }
        }
    }
}

#[test]
fn categories_compare_as_their_plays_do() {
    let cases = [
        ("bigtwo-hk", "葫蘆", "順子", Some(Ordering::Greater)),
        ("bigtwo-hk", "pair", "straight", None),
        ("bigtwo-hk", "quads", "pair", None),
        ("bigtwo-tw", "葫蘆", "順子", None),
        ("bigtwo-tw", "pair", "quads", Some(Ordering::Less)),
        ("bigtwo-tw", "同花順", "鐵支", Some(Ordering::Greater)),
        ("bigtwo-tw", "對子", "一對", Some(Ordering::Equal)),
        ("shortdeck", "boat", "flush", Some(Ordering::Less)),
    ];
    for (id, first, second, expected) in cases {
        let game = rules(id);
        let [a, b] = [first, second].map(|name| game.category_named(name).unwrap());
        assert_eq!(game.compare_categories(a, b), expected, "{first} {second}");
        assert_eq!(game.compare_categories(a, 99), None);
    }
}

#[test]
fn every_category_that_can_be_made_has_an_example() {
    let mut games: Vec<Rules> = Rules::built_in_ids().map(rules).collect();
    games.extend([house_rules(), from_manual("own", 2)]);
    for game in games.iter().chain(games.iter().filter_map(Rules::low)) {
        for (index, category) in game.categories().iter().enumerate() {
            let example = game.example(index).unwrap();
            let scored = game.best(&example.cards, &[]);
            assert_eq!(game.category(&scored).unwrap().id, category.id);
            let in_deck = CardSet::of(&example.cards) & game.deck();
            assert_eq!(in_deck.len(), category.size);
            assert!(!game.is_top_run(&example));
        }
        assert!(game.example(game.categories().len()).is_none());
    }
    let hidden = Rules::parse("own", "based-on = 'poker'\norder = ['pair', 'full_house']");
    assert!(hidden.unwrap().example(1).is_none());
}

fn reason(game: &Rules, hand: &str) -> String {
    match game.why_no_play(&cards(hand)) {
        Some(NoPlay::Lacks(name)) => format!("no {} {}", name.get("en"), name.get("zh-TW")),
        Some(NoPlay::NeedsMore { category, cards }) => {
            format!("{} of {cards}", game.categories()[category].id)
        }
        Some(other) => format!("{other:?}"),
        None => "a play".to_owned(),
    }
}

#[test]
fn cards_that_are_no_play_get_the_most_helpful_reason() {
    let cases = [
        ("bigtwo-tw", "3h6h9hJhKh", "no Flush 同花"),
        ("bigtwo-tw", "9s9h9d", "no Three of a kind 三條"),
        ("bigtwo-tw", "9s9h4d4c", "no Two pair 兩對"),
        ("bigtwo-hk", "9s9h4d4cKs", "no Two pair 兩對"),
        ("bigtwo-tw", "9s9h9d9c", "four_of_a_kind of 5"),
        ("bigtwo-tw", "3s4s5s6s", "straight of 5"),
        ("bigtwo-hk", "3s4h5d", "straight of 5"),
        ("bigtwo-hk", "3h6h9hJh", "flush of 5"),
        ("bigtwo-hk", "JsQhKdAc2s", "RunNotAllowed"),
        ("bigtwo-tw", "KsAs2s3s4s", "RunNotAllowed"),
        ("bigtwo-tw", "3h6h9hJh", "Size { sizes: [1, 2, 5] }"),
        ("bigtwo-hk", "3s4h5d6c7s8h", "Size { sizes: [1, 2, 3, 5] }"),
        ("bigtwo-hk", "3s4h", "NoPattern"),
        ("bigtwo-hk", "9s9h9d4cKs", "NoPattern"),
        ("bigtwo-hk", "3h6h9hJhKh", "a play"),
        ("bigtwo-tw", "As2h3d4c5s", "a play"),
        ("poker", "AsAh", "pair of 5"),
        ("poker", "As", "Size { sizes: [5] }"),
        ("poker", "2s4h6d8cTsQhAd", "a play"),
    ];
    for (id, hand, expected) in cases {
        assert_eq!(reason(&rules(id), hand), expected, "{id} {hand}");
    }
    let taiwan = rules("bigtwo-tw");
    let deck: Vec<_> = taiwan.deck().iter().collect();
    for hand in [&deck[..0], &deck] {
        assert_matches!(taiwan.why_no_play(hand), Some(NoPlay::Size { .. }));
    }
}
