//! Games for a whole server, and the weekly event.

use serde_json::json;

use crate::stand_in::*;

const ONE: Person = Person::new(11);
const TWO: Person = Person::new(12);
const THREE: Person = Person::new(13);
const MANAGER: Person = Person::new(14).managing();
const DAY: i64 = 86_400;

#[tokio::test]
async fn a_server_game_runs_for_days_in_every_channel() {
    let mut bot = Bot::start().await;
    let options = json!({ "mode": "server", "rounds": 2, "seconds": 3 * DAY });
    bot.slash(ONE, "challenge", options.clone())
        .await
        .says_privately("Manage Server or the host role");
    bot.slash(MANAGER, "settings host-role", json!({ "role": "55" }))
        .await
        .says("<@&55>");
    let first = bot
        .slash(
            Person {
                role: Some(55),
                ..THREE
            },
            "challenge",
            options,
        )
        .await;
    let second = bot.post_after(&first, "2 of 2").await;
    bot.answer(ONE.at(801), &second.right())
        .await
        .says_privately("solver number 1");
    bot.restart(2 * DAY).await;
    bot.answer(TWO.at(802), &second.right())
        .await
        .says_privately("in 48 h (+")
        .says("solver number 2");
    bot.answer_by_form(TWO, &first, &first.right())
        .await
        .says_privately("solver number 1");
    bot.answer(TWO, &first.right())
        .await
        .says_privately("already solved");
    bot.bare(ONE, "stop").await.says_privately("host role");
    assert_eq!(bot.count_public(""), 2, "only the two puzzles are public");
    bot.pass(DAY + 1);
    bot.post_after(&second, "Final standings")
        .await
        .says("Solved by 1 player")
        .says("Solved by 2 players")
        .says("🥇 Player12")
        .says("🥈 Player11");
}

#[tokio::test]
async fn many_puzzles_share_a_message_that_stands_until_the_last_is_over() {
    let bot = Bot::start().await;
    let puzzles = "1 5 5 5; 3 3 8 8; 2 3 4 5 = 36; 1 2 3 4";
    let options = json!({ "mode": "server", "puzzles": puzzles, "seconds": 600 });
    let begun = bot.slash(MANAGER, "challenge", options).await;
    let list = bot.post_after(&begun, "#4 `1 2 3 4`").await;
    list.says("#3 `2 3 4 5` → 36");
    bot.noted(&list).await;

    bot.answer_by_form(ONE, &list, "8/(3-8/3)")
        .await
        .says_privately("solver number 1");
    let third = bot.press(TWO, &list, "#3").await;
    third.says_privately("3 of 4");
    bot.bare(TWO, "hint").await.says_privately("`2 3 4 5`");
    bot.answer_by_form(TWO, &list, "3*4*5")
        .await
        .says_privately("No open puzzle has");
    bot.press(ONE, &list, "#2")
        .await
        .says_privately("already solved");
    bot.answer_by_form(TWO, &third, &third.right())
        .await
        .says_privately("solver number 1");

    let question = bot
        .press(MANAGER, &bot.press(MANAGER, &list, "#1").await, "Skip")
        .await;
    bot.press(MANAGER, &question, "Skip the puzzle").await;
    bot.posted_all().await;
    assert_eq!(bot.calls("DELETE /channels"), 0);
    bot.press(ONE, &list, "#1").await.says_privately("over");

    bot.pass(602);
    bot.post_after(&list, "Final standings")
        .await
        .says("#3 One way");
    bot.posted_all().await;
    bot.withdrawn(&list).await;
    assert_eq!(bot.calls("DELETE /channels"), 1);
}

#[tokio::test]
async fn a_list_that_is_the_reply_needs_no_other_message() {
    let bot = Bot::start().await;
    let options = json!({ "mode": "server", "rounds": 10, "difficulty": "wild" });
    let list = bot.slash(MANAGER, "challenge", options).await;
    bot.posted_all().await;
    assert_eq!(bot.calls("POST /channels"), 0);
    let labels = Vec::from_iter(list.buttons().iter().map(|button| &button["label"]));
    assert_eq!(labels[..2], ["Keypad", "#1"]);
    bot.answer(ONE, "none")
        .await
        .says_privately("Several puzzles are open");
    let last = bot.press(ONE, &list, "#10").await;
    bot.answer(ONE, &last.right())
        .await
        .says_privately("solver number 1");
}

#[tokio::test]
async fn stopping_a_server_game_asks_first_and_ends_it_in_its_own_channel() {
    let bot = Bot::start().await;
    let puzzle = bot
        .slash(MANAGER, "challenge", json!({ "mode": "server" }))
        .await;
    let question = bot.bare(MANAGER.at(801), "stop").await;
    question.says_privately("cannot be undone");
    bot.answer(ONE, &puzzle.right())
        .await
        .says("solver number 1");
    bot.press(ONE.at(801), &question, "Stop the game")
        .await
        .says_privately("host role");
    bot.press(MANAGER.at(801), &question, "Stop the game")
        .await
        .says_privately("stopped");
    assert_eq!(
        bot.post_after(&puzzle, "stopped").await.channel,
        puzzle.channel
    );
}

#[tokio::test]
async fn the_weekly_event_comes_by_itself_and_pings_only_its_role() {
    let bot = Bot::start().await;
    bot.slash(
        MANAGER,
        "settings timezone",
        json!({ "zone": "asia/taipei" }),
    )
    .await
    .says("Asia/Taipei");
    bot.state().roles.insert(55, json!({ "mentionable": true }));
    let options = json!({ "channel": "801", "day": "tuesday", "hour": 20, "hours": 2, "rounds": 1, "role": "55" });
    let mut earlier = bot.slash(MANAGER, "settings event", options).await;
    earlier
        .says("<#801>")
        .says(&format!("Next <t:{}:R>", MONDAY_NOON / 1000 + DAY));
    for wait in [DAY, 7 * DAY - 7201] {
        bot.pass(wait);
        let puzzle = bot.post_after(&earlier, "Server puzzle").await;
        assert_eq!(
            (
                puzzle.says("<@&55>").channel,
                &puzzle.body["allowed_mentions"]["roles"]
            ),
            (801, &json!(["55"]))
        );
        bot.noted(&puzzle).await;
        bot.answer(ONE, &puzzle.right())
            .await
            .says_privately("Right");
        bot.pass(7201);
        earlier = bot.post_after(&puzzle, "Final standings").await;
        assert_eq!(earlier.body["allowed_mentions"], json!({ "parse": [] }));
    }
}

#[tokio::test]
async fn a_weekly_event_can_last_the_whole_week() {
    let bot = Bot::start().await;
    let options = json!({ "channel": "801", "day": "tuesday", "hours": 168, "rounds": 1 });
    let mut earlier = bot.slash(MANAGER, "settings event", options).await;
    for wait in [DAY + 30, 7 * DAY - 30, 7 * DAY] {
        bot.pass(wait);
        earlier = bot.post_after(&earlier, "Answers stay private").await;
        bot.noted(&earlier).await;
    }
}
