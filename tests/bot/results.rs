//! Hosts' games: their own puzzles, a later start, and the results.

use serde_json::{Value, json};

use crate::stand_in::*;

const HOST: Person = Person::new(9).managing();
const PUPIL: Person = Person {
    role: Some(71),
    ..Person::new(101)
};
const DAY: i64 = 86_400;

pub fn results_of(bot: &Bot) -> Value {
    let (_, said) = bot.home.run(&format!("results --json --server {SERVER}"));
    serde_json::from_str(&said).unwrap()
}

pub fn rows_of(reply: &Message) -> Vec<Vec<String>> {
    let bytes = reply.file.as_deref().unwrap();
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text);
    reader.deserialize().map(Result::unwrap).collect()
}

/// The class contest of the manual.
#[tokio::test(flavor = "multi_thread")]
async fn a_class_contest_begins_on_time_and_gives_everyone_a_place() {
    let mut bot = Bot::start().await;
    bot.slash(HOST, "settings timezone", json!({ "zone": "Taipei" }))
        .await;
    for role in ["70", "71"] {
        bot.slash(HOST, "settings teams", json!({ "role": role }))
            .await;
    }
    let options = json!({
        "mode": "server", "puzzles": "1 2 3 4; 1 5 5 5; 2 3 4 5 = 36", "seconds": 1200, "starts": "tomorrow 9:00",
    });
    let set = bot.slash(HOST, "challenge", options).await;
    set.says_privately("2027-01-05 09:00 (Asia/Taipei)");
    bot.slash(PUPIL, "solve", json!({ "numbers": "1 5 5 5" }))
        .await
        .says("1 solution");
    let before = bot.bare(PUPIL, "help").await;

    bot.restart(13 * 3600).await;
    bot.post_after(&before, "`2 3 4 5` → 36").await;
    bot.posted_all().await;
    for id in 101..126 {
        let pupil = Person {
            role: Some(70 + id % 2),
            nickname: (id == 102).then_some("=小明,\"1\""),
            ..Person::new(id)
        };
        bot.pass(1);
        let spellings = ["1*2*3*4", "4*3*2*1", "(1+2+3)*4", "1+2+3+4", "(1+3)*(2+4)"];
        bot.answer(pupil, spellings[id as usize % 5]).await;
        if id == 125 {
            bot.answer(pupil, "5*(5-1/5)").await;
        }
    }
    bot.pass(1200);
    let end = bot.post_after(&before, "Final standings").await;

    let unlucky = Person { id: 123, ..PUPIL };
    let own = bot.press(unlucky, &end, "Results").await;
    own.says_privately("25 players")
        .says("🥇 Player125")
        .says("Your place: **21.** Player123 · 0 points\n");
    own.says("<@&71> · 30 points · 13 players")
        .says("20 solved it · median 13.0 s");
    own.says("Commonest (10): **1 × 2 × 3 × 4**")
        .says("`2 3 4 5` → 36 · Nobody solved it");
    assert!(own.file.is_none() && !own.text().contains('⚠'));
    let second = bot.press(PUPIL, &own, "Next").await;
    bot.press(PUPIL, &second, "Next").await.says("Page 3 of 3");

    let hosts = bot.bare(HOST, "results").await;
    hosts.says_privately("Player101 · 2 points · 1 solved in 1.0 s ⚠️");
    let rows = rows_of(&hosts);
    assert_eq!(rows.len(), 26);
    assert_eq!(
        rows[0][8..],
        ["1 2 3 4 → 24", "1 5 5 5 → 24", "2 3 4 5 → 36"]
    );
    assert_eq!(
        rows[3],
        [
            "3",
            "'=小明,\"1\"",
            "<@102>",
            "Role70",
            "2",
            "1",
            "2.000",
            "0",
            "2.000",
            "",
            ""
        ]
    );
    let shared = bot.press(HOST, &hosts, "Share to channel").await;
    assert!(shared.says_publicly("🥇").file.is_none() && !shared.text().contains('⚠'));
    let teams = bot
        .slash(PUPIL, "leaderboard", json!({ "board": "teams" }))
        .await;
    teams
        .says("🥇 <@&71> · 30 points")
        .says("🥈 <@&70> · 20 points");
}

#[tokio::test(flavor = "multi_thread")]
async fn results_last_ninety_days_and_lose_whoever_deletes_their_data() {
    let bot = Bot::start().await;
    let mut puzzles = Vec::new();
    for players in [101..103, 101..102] {
        let puzzle = bot
            .slash(HOST, "challenge", json!({ "mode": "server" }))
            .await;
        for id in players {
            bot.answer(Person::new(id), &puzzle.right()).await;
        }
        bot.pass(1);
        bot.confirmed(HOST, "stop", json!({})).await;
        puzzles.push(puzzle);
    }
    let quick = bot.bare(HOST, "24").await;
    bot.answer(HOST, &quick.right()).await;
    bot.posted_all().await;
    bot.pass(89 * DAY);
    bot.app.tidy().await.unwrap();
    bot.answer(PUPIL, &puzzles[1].right())
        .await
        .says("No puzzle is open");
    let latest = bot.bare(PUPIL, "results").await;
    let earlier = bot
        .press(PUPIL, latest.says("1 player"), "Earlier game")
        .await;
    earlier.says("2 players").says("Player102");

    let export = bot.bare(Person::new(102), "privacy export").await;
    assert!(
        String::from_utf8(export.file.unwrap())
            .unwrap()
            .contains("\"points\"")
    );
    bot.confirmed(Person::new(102), "privacy delete", json!({}))
        .await;
    bot.press(PUPIL, &latest, "Earlier game")
        .await
        .says("1 player");
    let elsewhere = Person {
        server: SERVER + 1,
        ..PUPIL
    };
    bot.press(elsewhere, &latest, "Earlier game")
        .await
        .says("no results");
    bot.pass(2 * DAY);
    bot.app.tidy().await.unwrap();
    bot.bare(PUPIL, "results").await.says("kept for 90 days");
    assert_eq!(bot.home.count("parts").await, 0);
}

#[tokio::test]
async fn a_hosts_puzzles_are_checked_and_never_shown_before_their_round() {
    let bot = Bot::start().await;
    for (options, says) in [
        (
            json!({ "puzzles": "3 3 8 8; 1 1 1 1" }),
            "Puzzle 2: `1 1 1 1` → 24 has no solution",
        ),
        (json!({ "puzzles": "3388；8 3 8 3" }), "same numbers"),
        (json!({ "puzzles": "3 3 8 ?" }), "Puzzle 1:"),
        (
            json!({ "puzzles": "3388; 1555", "rounds": 1 }),
            "room for 1",
        ),
        (
            json!({ "puzzles": "1 2 3 4 5 6", "mode": "all" }),
            "30 at most",
        ),
        (json!({ "starts": "6" }), "not a clear time"),
        (json!({ "starts": "today 11:00" }), "within the next"),
    ] {
        bot.slash(HOST, "challenge", options)
            .await
            .says_privately(says);
    }
    let options = json!({ "puzzles": "3 3 8 8;\n1555;", "rounds": 3 });
    bot.slash(PUPIL, "challenge", options.clone())
        .await
        .says_privately("for hosts");
    let begun = bot.slash(HOST, "challenge", options).await;
    let first = bot
        .post_after(begun.says_privately("has begun"), "`3 3 8 8`")
        .await;
    assert_eq!(bot.count_public("1 5 5 5"), 0);
    let again = json!({ "puzzles": "3 3 8 8" });
    bot.slash(HOST.at(801), "challenge", again)
        .await
        .says("no peeking");
    bot.answer(PUPIL, &first.right()).await;
    bot.after_pause(&first, "`1 5 5 5`").await.says("2 of 3");
}

#[tokio::test]
async fn a_scheduled_game_takes_a_members_place_waits_for_a_hosts_and_can_be_cancelled() {
    let bot = Bot::start().await;
    let soon = |rounds| json!({ "starts": "in 1m", "rounds": rounds, "seconds": 600 });
    let announced = bot.slash(HOST, "challenge", soon(2)).await;
    bot.press(PUPIL, announced.says_publicly("12:01 (UTC)"), "Cancel")
        .await
        .says("for hosts");
    bot.pass(1);
    bot.slash(HOST, "challenge", soon(3)).await;
    bot.pass(1);
    bot.slash(HOST, "challenge", soon(4)).await;
    let list = bot.bare(HOST, "stop").await;
    bot.press(HOST, &list, "Cancel 3").await.says("cancelled");

    let race = bot.bare(PUPIL, "24").await;
    bot.pass(60);
    bot.post_after(&race, "a host's game begins here").await;
    let first = bot.post_after(&race, "1 of 2").await;
    bot.press(HOST, &announced, "Cancel")
        .await
        .says("has begun");
    bot.bare(HOST, "stop").await;
    bot.while_time_passes(bot.post_after(&first, "1 of 3"))
        .await;
    assert_eq!(bot.home.count("schedule").await, 0);
}

#[tokio::test]
async fn results_keep_back_a_puzzle_that_another_class_is_to_have() {
    let bot = Bot::start().await;
    let options = json!({ "mode": "server", "puzzles": "1 5 5 5; 3 3 8 8" });
    let begun = bot.slash(HOST, "challenge", options).await;
    bot.post_after(&begun, "3 3 8 8").await;
    bot.answer(PUPIL, "5*(5-1/5)").await;
    bot.confirmed(HOST, "stop", json!({})).await;
    let later = json!({ "mode": "server", "puzzles": "5 5 5 1", "starts": "in 1h" });
    let scheduled = bot.slash(HOST, "challenge", later).await;
    let shown = bot.bare(PUPIL, "results").await;
    assert!(
        !shown
            .says("Puzzle 1 is hidden")
            .says("3 3 8 8")
            .text()
            .contains("5 × ")
    );
    bot.bare(HOST, "results").await.says("5 × ");
    bot.press(HOST, &scheduled, "Cancel").await;
    bot.bare(PUPIL, "results").await.says("5 × ");

    let in_its_second_round = json!({ "puzzles": "1 2 3 4; 1 5 5 5" });
    bot.slash(HOST.at(801), "challenge", in_its_second_round)
        .await;
    bot.bare(PUPIL, "results").await.says("Puzzle 1 is hidden");
}

#[tokio::test]
async fn the_weekly_event_neither_hides_a_scheduled_game_nor_holds_it_up() {
    let bot = Bot::start().await;
    let event = json!({ "channel": "800", "day": "monday", "hour": 13, "hours": 168, "rounds": 1 });
    let set = bot.slash(HOST, "settings event", event).await;
    bot.pass(3601);
    let event = bot.post_after(&set, "⏳ Ends").await;
    let options = json!({ "mode": "server", "puzzles": "1 5 5 5", "starts": "in 1h" });
    bot.slash(HOST, "challenge", options).await;
    let list = json!({ "scheduled": true });
    bot.slash(PUPIL, "stop", list.clone())
        .await
        .says("for hosts");
    bot.slash(HOST, "stop", list.clone()).await.says("1: 📅");
    bot.pass(3601);
    let ended = bot.post_after(&event, "a host's game begins here").await;
    bot.post_after(&ended, "`1 5 5 5`").await;
    bot.slash(HOST, "stop", list)
        .await
        .says("No game is waiting");
}

#[tokio::test(flavor = "multi_thread")]
async fn games_that_end_in_the_same_millisecond_all_have_results() {
    let bot = Bot::start().await;
    for id in [101, 102, 103] {
        let puzzle = bot.slash(HOST, "challenge", json!({ "rounds": 1 })).await;
        bot.answer(Person::new(id), &puzzle.right()).await;
    }
    let mut shown = bot.bare(HOST, "results").await;
    for name in ["Player103", "Player102"] {
        shown = bot.press(HOST, shown.says(name), "Earlier game").await;
    }
    shown.says("Player101");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_finished_game_keeps_its_teams() {
    let bot = Bot::start().await;
    for role in ["70", "71"] {
        bot.slash(HOST, "settings teams", json!({ "role": role }))
            .await;
    }
    let in_class = |role| Person {
        role: Some(role),
        ..Person::new(101)
    };
    let puzzle = bot.slash(HOST, "challenge", json!({ "rounds": 1 })).await;
    bot.answer(in_class(70), &puzzle.right()).await;
    let teams = results_of(&bot)["teams"].clone();
    assert_eq!(teams[0]["role"], "70");
    bot.bare(in_class(71), "leaderboard").await;
    assert_eq!(results_of(&bot)["teams"], teams);
    bot.confirmed(HOST, "settings reset", json!({})).await;
    assert_eq!(results_of(&bot)["teams"], teams);
}
