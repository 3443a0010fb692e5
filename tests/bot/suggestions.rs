//! Autocomplete. Discord can send a suggestion's label as the input, so that must mean what was typed.

use serde_json::json;

use crate::stand_in::*;

const ONE: Person = Person::new(11);

#[tokio::test]
async fn a_suggestion_shows_how_text_was_read() {
    let bot = Bot::start().await;
    for (command, option, typed, label) in [
        ("24", "numbers", "10jqk", "10 11 12 13"),
        ("compare", "hands", "ahkd|黑桃Q2", "A♥ K♦ vs Q♠ 2♠"),
        (
            "compare",
            "hands",
            "omaha AsKsQdJd vs 2c2d3c3d",
            "Omaha: A♠ K♠ Q♦ J♦ vs 2♣ 2♦ 3♣ 3♦",
        ),
        ("odds", "hands", "qq+, kas | random", "QQ+,AKs vs random"),
        ("settings timezone", "zone", "a/hong k", "Asia/Hong_Kong"),
        ("settings timezone", "zone", "北京", "北京 · Asia/Shanghai"),
    ] {
        assert_eq!(bot.suggestions(ONE, command, option, typed).await, [label]);
    }
}

#[tokio::test]
async fn a_label_gets_the_same_reply_as_what_was_typed() {
    let bot = Bot::start().await;
    for (command, option, typed) in [
        ("solve", "numbers", "3，3，8，8 = 24"),
        ("hand", "cards", "ahkh board qhjh2c"),
        ("hand", "cards", "AAKK2"),
        ("range", "range", "jj+ ak board 2c7d9h"),
        ("range", "range", "AKo:0.5, 15%"),
        ("odds", "hands", "AsKs, QhQd vs 9c9d board 2c7d3h"),
        ("odds", "hands", "AK vs QQ board 2c7d9h"),
        (
            "compare",
            "hands",
            "omaha AsKsQdJd vs 2c2d3c3d board 9h8h7h4s5s",
        ),
        (
            "compare",
            "hands",
            "who wins, AhKd or QsQc board 2c7d9h3s4s?",
        ),
        ("compare", "hands", "short deck flush vs full house"),
        (
            "compare",
            "hands",
            "AhKh vs 9s9c board 9h6h7h7s8d in short deck",
        ),
        ("compare", "hands", "在大老二裡，黑桃2和紅心2哪個大"),
        ("compare", "hands", "big two 3c3s vs 3d3h"),
        ("compare", "hands", "AKs vs QQ"),
    ] {
        let labels = bot.suggestions(ONE, command, option, typed).await;
        let [label] = &labels[..] else {
            panic!("{typed} has the suggestions {labels:?}");
        };
        let as_typed = bot.slash(ONE, command, json!({ option: typed })).await;
        let as_labelled = bot.slash(ONE, command, json!({ option: label })).await;
        assert!(!as_typed.private, "{typed}: {}", as_typed.text());
        assert_eq!(as_labelled.text(), as_typed.text(), "{typed} as {label}");
    }
}

#[tokio::test]
async fn an_error_or_a_reading_that_is_too_long_is_not_offered() {
    let bot = Bot::start().await;
    let six = "AsKsQdJd vs 2c2d3c3d vs 4h4s5h5s vs 6c6d7c7d vs 8h8sTcTd vs JhJsQhQs board 2h9sKd";
    for (command, option, typed) in [
        ("hand", "cards", "As As"),
        ("solve", "numbers", "3 3 8 banana"),
        ("odds", "hands", "AsKs vs banana"),
        ("compare", "hands", six),
    ] {
        let labels = bot.suggestions(ONE, command, option, typed).await;
        assert!(labels.is_empty(), "{typed}: {labels:?}");
    }
}
