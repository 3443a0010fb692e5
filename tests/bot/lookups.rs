use serde_json::json;

use crate::stand_in::*;

const ONE: Person = Person::new(11);

#[tokio::test]
async fn solutions_are_shown_in_infix_and_rpn() {
    let bot = Bot::start().await;
    bot.slash(ONE, "solve", json!({ "numbers": "3388" }))
        .await
        .says_publicly("**8 ÷ (3 − 8 ÷ 3)** · `8 3 8 3 / - /`");
    bot.slash(ONE, "solve", json!({ "numbers": "1 1 1 1" }))
        .await
        .says_publicly("The nearest is:\n**1 + 1 + 1 + 1 = 4**");
    bot.slash(
        ONE,
        "24",
        json!({ "numbers": "3388", "answer": "8/(3-8/3)" }),
    )
    .await
    .says_publicly("✅");
    bot.slash(ONE, "24", json!({ "numbers": "1111", "answer": "无解" }))
        .await
        .says_publicly("✅");
    bot.slash(ONE, "24", json!({ "numbers": "3388", "answer": "8+8+3+3" }))
        .await
        .says_privately("That makes 22, not 24.");
    bot.slash(ONE, "24", json!({ "numbers": "1 2 3 4 6 12", "target": 1 }))
        .await
        .says("the easiest 1000")
        .says("Page 1 of 100");
    assert_eq!(
        bot.state().identifies[0]["intents"],
        1,
        "no privileged intent is asked for"
    );
}

#[tokio::test]
async fn buttons_turn_pages_and_share_even_after_a_restart() {
    let mut bot = Bot::start().await;
    let first = bot
        .slash(
            ONE,
            "solve",
            json!({ "numbers": "2 4 8 10", "private": true }),
        )
        .await;
    let dealt = bot
        .slash(
            ONE,
            "deal",
            json!({ "players": 3, "game": "holdem", "private": true }),
        )
        .await;
    let flop = bot
        .slash(
            ONE,
            "compare",
            json!({ "hands": "AsKs vs QhQd", "board": "2c7d9h" }),
        )
        .await;
    bot.restart(0).await;
    let second = bot
        .press(ONE, first.says_privately("Page 1 of 2"), "Next")
        .await;
    assert_eq!(
        (
            second.says_privately("Page 2 of 2").id,
            second.text().matches('`').count()
        ),
        (first.id, 4)
    );
    assert_eq!(
        bot.press(ONE, &second, "Share to channel")
            .await
            .says_publicly("")
            .text(),
        first.text()
    );
    assert_eq!(
        bot.press(ONE, &dealt, "Share to channel")
            .await
            .says_publicly("Board:")
            .text(),
        dealt.text()
    );
    assert_ne!(
        bot.press(ONE, &dealt, "Deal again")
            .await
            .says_privately("**3.**")
            .text(),
        dealt.text()
    );
    bot.press(ONE, flop.says("Hand 2 is ahead"), "Show odds")
        .await
        .says_publicly("**23.94%**")
        .says("Outs (6)");
}

#[tokio::test]
async fn hands_are_explained() {
    let bot = Bot::start().await;
    let compare = async |hands, board, rules| {
        bot.slash(
            ONE,
            "compare",
            json!({ "hands": hands, "board": board, "rules": rules }),
        )
        .await
    };
    bot.slash(ONE, "hand", json!({ "cards": "2c Ks 9d 2d Kh Kd" }))
        .await
        .says("Full house, kings over twos\nK♠ K♥ K♦ 2♦ 2♣")
        .says("Rules: Poker");
    bot.slash(ONE, "hand", json!({ "cards": "黑桃AKQJ10" }))
        .await
        .says("### Royal flush\n")
        .says("Nothing beats it");
    compare("7sKc vs 7hQc", "4d9s4h7d2c", "poker")
        .await
        .says("Hand 1 wins\nTwo pair against two pair: the king kicker beats the queen.");
    compare("AsKs vs QhQd", "2c7d9h", "poker")
        .await
        .says("**2.** Q♥ Q♦ · **Pair of queens**\n-# Plays Q♥ Q♦ 9♥ 7♦ 2♣\n**1.** A♠ K♠ · High card, ace\n");
    compare("4c2h vs AsKs vs 3c3d", "9c9d9h4s4d", "poker")
        .await
        .says("Hands 1, 2 and 3 tie");
    compare("33344 vs 22255", "", "poker")
        .await
        .says("threes beat twos")
        .says("mixed suits");
    compare("AsKsQsJs9s vs AsKsQsJs8s", "", "poker")
        .await
        .says("separate decks");
    compare("AsKs vs QhQd", "", "poker")
        .await
        .says("**46.21%**");
    compare("AKs vs QQ", "", "poker").await.says("Exact");
    compare("[Ah Kd] [Qs Qc] Board [2c 7d 9h] [Ts]", "Kc", "poker")
        .await
        .says("Hand 1 wins");
    compare("As2d3c4h5s vs 2h3d4c5d6s", "", "bigtwo-hk")
        .await
        .says("Straight, A2345")
        .says("Straight, 23456");
    compare("2c vs 2d", "", "bigtwo-hk")
        .await
        .says("♦ < ♣ < ♥ < ♠");
    compare("3s4d5c6h7s vs 9s9d9cKhKs", "", "bigtwo-tw")
        .await
        .says("No winner\nOnly plays of one kind compare");
    bot.slash(ONE, "deal", json!({ "players": 10, "game": "omaha" }))
        .await
        .says("Rules: Omaha")
        .says("**10.**");
}

#[tokio::test]
async fn bad_input_gets_a_private_reason_that_cannot_ping_or_format() {
    let bot = Bot::start().await;
    bot.slash(ONE, "solve", json!({ "numbers": "3 `@everyone`" }))
        .await
        .says_privately("`3 '›@‹everyone'`")
        .says("For example: </solve:2> `numbers:3 3 8 8`");
    bot.slash(ONE, "hand", json!({ "cards": "As Ks Qs Js 9с" }))
        .await
        .says_privately("at character 14 is from another alphabet. Type the Latin `c`.");
    bot.slash(ONE, "hand", json!({ "cards": "--help" }))
        .await
        .says_privately("at character 1");
    bot.slash(ONE, "hand", json!({ "cards": "As As Kd Qc Jh" }))
        .await
        .says_privately("A♠ is there twice");
    bot.slash(
        ONE,
        "hand",
        json!({ "cards": "AsKsQsJsTs", "rules": "../Cargo.toml" }),
    )
    .await
    .says_privately("It can be: poker");
    bot.slash(ONE, "deal", json!({ "players": 8, "rules": "shortdeck" }))
        .await
        .says_privately("only 7");
    bot.slash(ONE, "deal", json!({ "game": "holdem", "rules": "simple" }))
        .await
        .says_privately("cannot deal");
    for name in ["compare", "odds"] {
        let unparted = bot.slash(ONE, name, json!({ "hands": "AKs QQ" })).await;
        unparted.says_privately("`AKs vs QQ`").says("`AKs,QQ`");
    }
    bot.slash(ONE, "odds", json!({ "hands": "AA vs AA vs AA" }))
        .await
        .says_privately("cannot be dealt together");
}

#[tokio::test]
async fn replies_follow_the_readers_language() {
    let bot = Bot::start().await;
    for (locale, name, error) in [
        ("zh-CN", "四条", "出现了两次"),
        ("zh-TW", "鐵支", "出現了兩次"),
        ("fr", "Four of a kind", "twice"),
    ] {
        bot.slash(
            Person { locale, ..ONE },
            "hand",
            json!({ "cards": "KsKhKdKc2d" }),
        )
        .await
        .says(name);
        bot.slash(Person { locale, ..ONE }, "hand", json!({ "cards": "KsKs" }))
            .await
            .says(error);
    }
}

#[tokio::test]
async fn a_message_is_solved_or_ranked_from_its_menu() {
    let bot = Bot::start().await;
    bot.right_click(ONE, "can anyone do 3 3 8 8?")
        .await
        .says_publicly("8 ÷ (3 − 8 ÷ 3)");
    bot.right_click(ONE, "I had AsKsQsJs9s vs 2c2d5h7d9c and lost!")
        .await
        .says("Hand 1 wins");
    bot.right_click(ONE, "look: K♠ K♥ K♦ 2♣ 2♦")
        .await
        .says("Full house");
    bot.right_click(ONE, "good morning")
        .await
        .says_privately("no cards or numbers");
}

#[tokio::test]
async fn the_menu_never_answers_from_part_of_a_message() {
    let bot = Bot::start().await;
    bot.right_click(ONE, "AhKh vs QsQd on Kd7s2h")
        .await
        .says_publicly("Hand 1 is ahead");
    for (text, words) in [
        ("Board [2c 7d 9h] AhKh vs QsQd", "Hand 2 is ahead"),
        ("ha, AcAs Kh4d", "Odds"),
        ("我拿到黑桃二黑桃三黑桃四黑桃五黑桃六", "Straight flush"),
    ] {
        bot.right_click(ONE, text).await.says_publicly(words);
    }
    for text in [
        "I had AhKh, he had QsQd, and the board came Kd 7s 2h 3c 9d",
        "AhKh vs QsQd and then the flop was dealt, which was Kd 7s 2h",
        "is it 3 3 8 8 or 1 5 5 5",
    ] {
        assert!(bot.right_click(ONE, text).await.private, "{text}");
    }
}

#[tokio::test]
async fn four_own_cards_beside_a_board_are_omaha() {
    let bot = Bot::start().await;
    // As hold'em, the first hand would have a flush.
    let mut options = json!({ "hands": "AhKh2h3c vs QsQd5c6c", "board": "7h9hJd" });
    bot.slash(ONE, "compare", options.clone())
        .await
        .says("Hand 2 is ahead")
        .says("Rules: Omaha");
    options["rules"] = "poker".into();
    bot.slash(ONE, "compare", options)
        .await
        .says_privately("Omaha");
}

#[tokio::test]
async fn lookups_and_practice_work_wherever_a_user_has_the_bot() {
    let bot = Bot::start().await;
    for away in [
        Person { server: 0, ..ONE },
        Person {
            server: 9 << 22,
            bot_is_member: false,
            ..ONE
        },
    ] {
        bot.slash(away, "24", json!({ "numbers": "6666" }))
            .await
            .says("6 + 6 + 6 + 6");
        bot.bare(away, "24")
            .await
            .says_privately("</practice:15> works anywhere");
        let puzzle = bot.bare(away, "practice").await;
        bot.answer(away, &puzzle.right())
            .await
            .says_privately("Solved");
    }
    bot.bare(ONE, "help")
        .await
        .says_privately("other solvers exist");
}
