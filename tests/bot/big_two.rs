//! Big Two as it is dealt and argued over.

use serde_json::{Value, json};

use crate::stand_in::*;

const MANAGER: Person = Person::new(9).managing();
const PLAYER: Person = Person::new(11);
const IN_TAIWAN: Person = Person {
    locale: "zh-TW",
    ..PLAYER
};

fn answers(lines: &[String]) -> Vec<Value> {
    let home = Home::with_sqlite();
    let (_, said) = piped(home.binary().args(["chat", "--json"]), &lines.join("\n"));
    let replies = said.lines().map(|line| serde_json::from_str(line).unwrap());
    replies.collect()
}

#[test]
fn a_deal_is_thirteen_cards_each_and_the_lowest_card_leads() {
    let replies = answers(&[
        "/deal --rules bigtwo-tw".into(),
        "/deal 3 --game thirteen".into(),
        "/deal --rules bigtwo-hk --game five".into(),
        "/deal 1 --rules bigtwo-hk".into(),
        "/deal 5 --rules bigtwo-hk".into(),
    ]);
    let sizes = |reply: &Value| -> Vec<usize> {
        let hands = reply["hands"].as_array().unwrap().iter();
        hands
            .map(|hand| hand["cards"].as_array().unwrap().len())
            .collect()
    };
    assert_eq!(sizes(&replies[0]), [13; 4]);
    let leader = replies[0]["leader"].as_u64().unwrap() as usize;
    assert_eq!(replies[0]["hands"][leader - 1]["cards"][0], "3c");
    assert_eq!(sizes(&replies[1]), [13; 3]);
    assert_eq!(replies[1]["rules"], "bigtwo-hk");
    assert_eq!(sizes(&replies[2]), [5; 2]);
    for refused in &replies[3..] {
        assert_eq!(
            refused["error"]["message"],
            "`players` must be from 2 to 4."
        );
    }
}

#[test]
fn disputes_are_read_as_people_put_them() {
    let cases = [
        ("bigtwo-hk", "葫蘆 對 順子", json!([1])),
        ("bigtwo-hk", "順子對葫蘆", json!([2])),
        ("bigtwo-hk", "请问同花和葫芦哪个比较大呢？", json!([2])),
        ("bigtwo-hk", "順子對對子", json!([])),
        ("bigtwo-hk", "同花 順子 邊個大", json!([1])),
        ("bigtwo-hk", "royal flush vs 鐵支", json!([1])),
        ("bigtwo-tw", "葫蘆 對 順子", json!([])),
        ("bigtwo-tw", "鐵支比一對大嗎", json!([1])),
        ("bigtwo-tw", "同花 對 順子", json!([2])),
        ("bigtwo-tw", "黑桃2和紅心2哪個大", json!([1])),
        ("bigtwo-tw", "方塊二跟紅心二誰大？", json!([2])),
        ("bigtwo-tw", "對2 和 對A 哪個大", json!([1])),
        ("bigtwo-tw", "黑桃A和紅心A 還是 梅花2和方塊2", json!([2])),
        ("bigtwo-tw", "黑桃A和紅心A對梅花2和方塊2", json!([2])),
        ("大老二", "鐵支可以壓順子嗎", json!([1])),
        ("锄大地", "同花大还是顺子大？", json!([1])),
        ("锄大地", "同花、顺子、葫芦哪个最大", json!([3])),
        ("poker", "is a flush better than a full house?", json!([2])),
        ("poker", "Does a flush beat a straight?", json!([1])),
        ("shortdeck", "full house or flush", json!([2])),
        ("poker", "straight flush vs Royal Flush", json!([2])),
        ("poker", "set vs trips", json!([])),
        ("poker", "Who wins: AsKs or QhQd on 2c7d9h?", json!([2])),
    ];
    let ask = |(rules, text, _): &(&str, &str, Value)| format!("/compare {text} --rules {rules}");
    let replies = answers(&cases.each_ref().map(ask));
    for ((_, text, winners), reply) in cases.iter().zip(replies) {
        assert_eq!(&reply["winners"], winners, "{text}: {reply}");
    }
    let with_their_game = [
        ("Does a flush beat a full house in short deck?", 1),
        ("In poker, does a flush beat a full house?", 2),
        ("在大老二裡，對2和對A哪個大", 1),
        ("大老二 方塊2和梅花2哪個大", 1),
        ("鋤大D 方塊2和梅花2邊個大", 2),
        ("2s or As in Big Two", 1),
    ];
    let replies = answers(&with_their_game.map(|(text, _)| format!("/compare {text}")));
    for ((text, winner), reply) in with_their_game.iter().zip(replies) {
        assert_eq!(reply["winners"], json!([winner]), "{text}: {reply}");
    }
    let unclear = [
        "葫蘆 對 34567",
        "flush",
        "AsKs vs ??",
        "葫蘆 對 香蕉",
        "2s or As in bridge",
    ];
    for reply in answers(&unclear.map(|text| format!("/compare {text}"))) {
        assert!(reply["error"].is_object(), "{reply}");
    }
}

#[tokio::test]
async fn cards_that_are_no_play_are_told_why() {
    let bot = Bot::start().await;
    for (cards, why) in [
        ("3h6h9hJhKh", "Big Two (Taiwan) has no flush."),
        ("9999", "Four of a kind needs one more card."),
        ("JQKA2", "10JQKA < 23456"),
    ] {
        let options = json!({ "cards": cards, "rules": "bigtwo-tw" });
        bot.slash(PLAYER, "hand", options).await.says(why);
    }
    let options = json!({ "hands": "3h6h9hJhKh 對 34567", "rules": "bigtwo-tw" });
    let reply = bot.slash(IN_TAIWAN, "compare", options).await;
    let names = json!({ "hands": "flush vs pair", "rules": "bigtwo-tw" });
    bot.slash(PLAYER, "compare", names)
        .await
        .says("### Big Two (Taiwan) has no flush");
    reply.says("2 號贏").says("對方的牌").says("沒有同花");
}

#[tokio::test]
async fn cards_that_fit_only_big_two_can_be_asked_again_under_it() {
    let bot = Bot::start().await;
    let refused = bot.right_click(IN_TAIWAN, "黑桃2和紅心2哪個大？").await;
    let again = bot.press(IN_TAIWAN, &refused, "改用大老二（台灣）").await;
    again.says_publicly("1 號贏");
    let odds = bot.right_click(IN_TAIWAN, "對2和對A哪個大").await;
    let again = bot
        .press(IN_TAIWAN, odds.says("勝率"), "改用大老二（台灣）")
        .await;
    again.says("1 號贏");

    bot.right_click(PLAYER, "Does a flush beat a straight?")
        .await
        .says_publicly("Flush wins");
    bot.right_click(PLAYER, "Is a flush better than a full house in short deck?")
        .await
        .says_publicly("Flush wins");

    let cards = json!({ "cards": "3s4d5c6h7s 9s9d9cKhKs 2s2h Jd" });
    let refused = bot.slash(PLAYER, "hand", cards).await;
    refused.says_privately("do fit Big Two (Hong Kong)");
    let split = bot
        .press(PLAYER, &refused, "Ask under Big Two (Hong Kong)")
        .await;
    assert!(split.says("4 plays").says("Single: J♦").file.is_some());
    let neither = bot
        .slash(PLAYER, "hand", json!({ "cards": "As7d3c" }))
        .await;
    assert!(neither.says_privately("needs").buttons().is_empty());
}

#[tokio::test]
async fn a_servers_house_rules_hold_in_every_lookup_there_and_nowhere_else() {
    let mut bot = Bot::start().await;
    let singles = json!({ "hands": "2d vs 2c", "rules": "bigtwo-tw" });
    bot.slash(PLAYER, "settings big-two", json!({ "flushes": "yes" }))
        .await
        .says("Manage Server");
    bot.slash(MANAGER, "settings big-two", json!({ "suits": "♠♥♦" }))
        .await
        .says("not an order");
    let first = json!({ "suits": "黑桃>紅心>梅花>方塊", "flushes": "yes" });
    bot.slash(MANAGER, "settings big-two", first).await;
    bot.slash(
        MANAGER,
        "settings big-two",
        json!({ "runs": "jack-to-two" }),
    )
    .await
    .says("♦ < ♣ < ♥ < ♠ · JQKA2 highest, and no other with a 2 · Flushes count");

    bot.restart(0).await;
    let here = bot.slash(PLAYER, "compare", singles.clone()).await;
    here.says("Hand 2 wins").says("as this server plays it");
    let options = json!({ "cards": "3h6h9hJhKh 2s2d", "rules": "bigtwo-tw" });
    bot.slash(PLAYER, "hand", options).await.says("2 plays");
    let order = bot
        .slash(PLAYER, "help", json!({ "topic": "bigtwo-tw" }))
        .await;
    order.says_privately("**4.** Flush").says("10JQKA < JQKA2");
    bot.press(PLAYER, &order, "Share to channel")
        .await
        .says_publicly("Flush");
    let elsewhere = Person {
        server: SERVER + 1,
        ..PLAYER
    };
    bot.slash(elsewhere, "compare", singles.clone())
        .await
        .says("Hand 1 wins");
    bot.bare(MANAGER, "settings big-two").await;
    bot.slash(PLAYER, "compare", singles)
        .await
        .says("Hand 1 wins");
}

#[tokio::test]
async fn every_topic_has_help_in_every_language() {
    let bot = Bot::start().await;
    for locale in ["en-US", "zh-CN", "zh-TW"] {
        for (id, names) in bot.app.config.topics() {
            let person = Person { locale, ..PLAYER };
            let help = bot.slash(person, "help", json!({ "topic": id })).await;
            help.says_privately(names.get(locale));
        }
    }
    bot.slash(PLAYER, "help", json!({ "topic": "countdown" }))
        .await
        .says("Make 101–999")
        .says("6 numbers, drawn from 1–10, 25, 50, 75 and 100");
}

#[test]
fn the_best_play_of_its_size_may_lose_to_a_bomb() {
    let home = Home::with_sqlite();
    let said = |line: &str| piped(home.binary().arg("chat"), line).1;
    for cards in ["黑桃2", "2s2h"] {
        let reply = said(&format!("/hand {cards} --rules bigtwo-tw"));
        assert!(
            reply.contains("Only these beat it: Straight flush"),
            "{reply}"
        );
    }
    for unbeatable in ["黑桃2 --rules bigtwo-hk", "2s3s4s5s6s --rules bigtwo-tw"] {
        let reply = said(&format!("/hand {unbeatable}"));
        assert!(reply.contains("Nothing beats it"), "{reply}");
    }
    let no_suit = said("/hand 2 --rules bigtwo-hk");
    assert!(no_suit.contains("Beats "), "{no_suit}");
}
