//! Knockouts, from sign-up to the champion.

use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::keypad::{open, solve};
use crate::results::results_of;
use crate::stand_in::*;
use crate::variants::near;

const HOST: Person = Person::new(9).managing();

/// Players 101 and up join in that order. Returns the message of the first stage.
pub async fn drawn(bot: &Bot, players: i64, mut options: Value) -> Message {
    options["mode"] = "knockout".into();
    let lobby = bot.slash(HOST, "challenge", options).await;
    for id in 101..101 + players {
        let joined = bot.press(Person::new(id), &lobby, "Join").await;
        joined.says_privately("You are in");
    }
    bot.pass(302);
    let stage = bot.post_after(&lobby, "first puzzle comes").await;
    bot.withdrawn(&lobby).await;
    stage
}

pub async fn next_puzzle(bot: &Bot, earlier: &Message) -> Message {
    bot.posted_all().await;
    bot.pass(9);
    let puzzle = bot.post_after(earlier, "⏳ Ends").await;
    bot.noted(&puzzle).await;
    puzzle
}

async fn delete(bot: &Bot, id: i64) {
    bot.confirmed(Person::new(id), "privacy delete", json!({}))
        .await;
}

fn places(bot: &Bot) -> Vec<(i64, i64)> {
    let results = results_of(bot);
    let players = results["players"].as_array().unwrap().iter();
    let id = |player: &Value| player["user"].as_str().unwrap().parse().unwrap();
    players
        .map(|player| (id(player), player["place"].as_i64().unwrap()))
        .collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn five_players_are_seeded_by_rating_and_play_to_a_champion_through_a_restart() {
    let mut bot = Bot::start().await;
    let [a, b, c, d, e] = [101, 102, 103, 104, 105].map(Person::new);
    let invitation = bot.slash(e, "duel", json!({ "opponent": "101" })).await;
    bot.press(a, &invitation, "Accept").await;
    bot.bare(a, "stop").await;

    let stage = drawn(&bot, 5, json!({})).await;
    stage.says("Quarter-finals").says("Player105 #1 has a bye");
    assert!(stage.says("Player104 #4 vs Player101 #5").file.is_some());
    let first = next_puzzle(&bot, &stage).await;
    first.says("Knockout · Quarter-finals · 1 of 3");
    bot.answer(e, &first.right())
        .await
        .says_privately("You are through");
    bot.answer(HOST, &first.right())
        .await
        .says_privately("not a player");
    bot.answer(a, &first.right())
        .await
        .says_privately("**0 : 1**");
    bot.answer(d, &first.right())
        .await
        .says_privately("Too late");

    bot.restart(0).await;
    let second = next_puzzle(&bot, &first).await;
    let pad = open(&bot, a, &second).await;
    solve(&bot, a, &pad).await.says("**0 : 2**");
    let semis = bot.post_after(&second, "Semi-finals").await;
    bot.press(d, &semis, "My match")
        .await
        .says_privately("**0 : 2**")
        .says("You are out");
    bot.press(a, &semis, "My match")
        .await
        .says("Player105 #1 **0 : 0** Player101 #5");

    // One match is level, but only its lower seed has played. Nobody plays the other.
    let mut puzzle = semis;
    for _ in 0..3 {
        puzzle = next_puzzle(&bot, &puzzle).await;
        bot.answer(c, &puzzle.wrong()).await.says("❌");
        bot.pass(62);
        bot.withdrawn(&puzzle).await;
    }
    let last = bot.post_after(&puzzle, "### Final").await;
    last.says("Player105 #1 vs Player103 #3");
    let puzzle = next_puzzle(&bot, &last).await;
    bot.answer(b, &puzzle.right()).await.says("You are out");
    bot.answer(c, &puzzle.right()).await;
    let puzzle = next_puzzle(&bot, &puzzle).await;
    bot.answer(c, &puzzle.right())
        .await
        .says_privately("You are the champion");
    let end = bot.post_after(&puzzle, "Player103 is the champion").await;
    assert!(end.file.is_some());
    assert_eq!(
        places(&bot),
        [(103, 1), (105, 2), (101, 3), (102, 3), (104, 5)]
    );
    bot.press(d, &end, "Results")
        .await
        .says_privately("🥇 Player103");
    bot.press(d, &end, "Play again").await.says("for hosts");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stage_of_a_full_field_takes_as_few_messages_as_a_final() {
    let bot = Bot::start().await;
    let lobby = bot
        .slash(
            HOST,
            "challenge",
            json!({ "mode": "knockout", "rounds": 1 }),
        )
        .await;
    let join = async |id| {
        let joined = bot.press(Person::new(id), &lobby, "Join").await;
        joined.says("are in");
    };
    stream::iter(1000..2024).for_each_concurrent(64, join).await;
    bot.press(HOST, &lobby, "Join").await.says("is full");
    bot.pass(302);
    let stage = bot.post_after(&lobby, "1024 players are in").await;
    let page = bot.press(HOST, &stage, "All matches").await;
    let turned = bot
        .press(HOST, page.says_privately("Page 1 of 64"), "Next")
        .await;
    assert_eq!(turned.says("Page 2 of 64").id, page.id);
    let puzzle = next_puzzle(&bot, &stage).await;
    let right = puzzle.right();
    let answer = async |id| assert!(bot.answer(Person::new(id), &right).await.private);
    stream::iter(1000..2024)
        .for_each_concurrent(64, answer)
        .await;
    bot.post_after(&puzzle, "Solved by 512 players").await;
    bot.post_after(&puzzle, "512 players are in").await;
    assert_eq!(bot.calls("POST /channels/800/messages"), 4);
}

#[tokio::test(flavor = "multi_thread")]
async fn players_who_delete_their_data_hold_nothing_up() {
    let bot = Bot::start().await;
    let stage = drawn(&bot, 4, json!({ "rounds": 1 })).await;
    let puzzle = next_puzzle(&bot, &stage).await;
    bot.answer(Person::new(103), &puzzle.right()).await;
    delete(&bot, 101).await;
    let last = bot
        .post_after(&puzzle, "Player104 #4 vs Player103 #3")
        .await;
    delete(&bot, 103).await;
    bot.post_after(&last, "Player104 is the champion").await;
    assert!(!bot.dump().await.contains("Player103"));
    assert_eq!(places(&bot), [(104, 1), (102, 3)]);
}

#[tokio::test]
async fn in_countdown_each_match_has_its_own_nearest_answer() {
    let bot = Bot::start().await;
    let options = json!({ "rounds": 1, "variant": "countdown", "difficulty": "easy" });
    let stage = drawn(&bot, 4, options).await;
    let puzzle = next_puzzle(&bot, &stage).await;
    for (id, distance) in [(101, 3), (104, 2), (103, 5), (102, 5)] {
        let noted = bot.answer(Person::new(id), &near(&puzzle, distance)).await;
        noted.says_privately("away");
    }
    bot.pass(62);
    bot.post_after(&puzzle, "Player104 #4 vs Player103 #3")
        .await;
}

#[tokio::test]
async fn only_hosts_start_and_stop_one_and_it_needs_two_players() {
    let bot = Bot::start().await;
    let member = Person::new(101);
    let options = json!({ "mode": "knockout" });
    bot.slash(member, "challenge", options.clone())
        .await
        .says_privately("for hosts");
    bot.slash(HOST, "challenge", json!({ "signup": 60 }))
        .await
        .says("Only a knockout");
    let lobby = bot.slash(HOST, "challenge", options).await;
    for player in [member, member, Person::new(102)] {
        bot.press(player, &lobby, "Join").await;
    }
    bot.press(member, &lobby, "Withdraw")
        .await
        .says("withdrawn");
    bot.answer(member, "1+2+3+4")
        .await
        .says("when sign-up ends");
    bot.pass(302);
    bot.post_after(&lobby, "Fewer than two").await;
    bot.press(member, &lobby, "Join").await.says("Too late");

    let stage = drawn(&bot, 2, json!({})).await;
    next_puzzle(&bot, &stage).await;
    bot.bare(member, "stop").await.says("for hosts");
    bot.confirmed(HOST, "stop", json!({})).await;
    bot.post_after(&stage, "was stopped").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_banned_top_seed_is_out_and_a_host_who_does_not_play_is_not_stored() {
    let bot = Bot::start().await;
    let stage = drawn(&bot, 2, json!({})).await;
    assert_eq!(
        bot.home
            .count(r#"games WHERE state LIKE '%"starter":null%'"#)
            .await,
        1
    );
    let export = bot.bare(Person::new(102), "privacy export").await;
    let export: Value = serde_json::from_slice(&export.file.unwrap()).unwrap();
    assert_eq!(export["games"][0]["knockout"]["seed"], 2);
    bot.slash(HOST, "moderate ban", json!({ "user": "101" }))
        .await;
    bot.post_after(&stage, "Player102 is the champion").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_skipped_puzzle_is_replaced_and_decides_nothing() {
    let bot = Bot::start().await;
    let mut latest = drawn(&bot, 2, json!({ "rounds": 1 })).await;
    for _ in 0..10 {
        latest = next_puzzle(&bot, &latest).await;
        let skipped = bot.confirmed(HOST, "skip", json!({})).await;
        assert!(!skipped.says("and replaced").text().contains("champion"));
    }
    let last = next_puzzle(&bot, &latest).await;
    bot.bare(HOST, "skip").await.says_privately("spare puzzles");
    bot.answer(Person::new(102), &last.right()).await;
    bot.post_after(&last, "is the champion")
        .await
        .says("**0 : 1**");
    assert_eq!(places(&bot), [(102, 1), (101, 2)]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_match_that_has_solved_a_skipped_puzzle_keeps_that_one_round() {
    let bot = Bot::start().await;
    let stage = drawn(&bot, 4, json!({})).await;
    let [first_seed, third_seed] = [101, 103].map(Person::new);
    let first = next_puzzle(&bot, &stage).await;
    bot.answer(first_seed, &first.right())
        .await
        .says("**1 : 0**");
    bot.confirmed(HOST, "skip", json!({})).await;
    let again = next_puzzle(&bot, &first).await;
    again.says("1 of 3");
    bot.answer(first_seed, &again.right())
        .await
        .says("already solved");
    bot.answer(third_seed, &again.right())
        .await
        .says("**0 : 1**");
    next_puzzle(&bot, &again).await.says("2 of 3");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_champion_by_default_has_results_too() {
    let bot = Bot::start().await;
    let stage = drawn(&bot, 2, json!({})).await;
    bot.slash(HOST, "moderate ban", json!({ "user": "101" }))
        .await;
    bot.post_after(&stage, "is the champion").await;
    assert_eq!(places(&bot), [(102, 1)]);
    bot.bare(HOST, "results").await.says("Player102");
}
