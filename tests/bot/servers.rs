//! What belongs to a server: its boards and its settings.

use serde_json::json;
use suanpai::store::Partition;

use crate::stand_in::*;

const ONE: Person = Person::new(11);
const MANAGER: Person = Person::new(14).managing();
const DAY: i64 = 86_400;

#[tokio::test]
async fn boards_go_by_period_and_page_and_always_show_the_caller() {
    let bot = Bot::start().await;
    for id in 100..112 {
        let puzzle = bot
            .slash(
                ONE,
                "challenge",
                json!({ "rounds": 1, "difficulty": if id == 111 { "easy" } else { "expert" } }),
            )
            .await;
        bot.answer(Person::new(id), &puzzle.right()).await;
    }
    let first = bot.bare(Person::new(111), "leaderboard").await;
    first
        .says("Page 1 of 2")
        .says("Your place: **12.** Player111 · 2 points");
    bot.press(ONE, &first, "Next")
        .await
        .says("🥇 Player110 · 10 points · 1 won\n**12.** Player111");
    for (days, emptied, kept) in [
        (1, "day", "week"),
        (6, "week", "month"),
        (21, "month", "all"),
    ] {
        bot.pass(days * DAY);
        bot.slash(ONE, "leaderboard", json!({ "period": emptied }))
            .await
            .says("Nobody");
        bot.slash(ONE, "leaderboard", json!({ "period": kept }))
            .await
            .says("Player100");
    }
    bot.bare(
        Person {
            server: 9 << 22,
            ..ONE
        },
        "leaderboard",
    )
    .await
    .says("Nobody");
}

#[tokio::test]
async fn settings_decide_where_and_how_games_are_played() {
    let bot = Bot::start().await;
    bot.bare(ONE, "settings reset")
        .await
        .says_privately("Manage Server");
    bot.slash(MANAGER, "settings timezone", json!({ "zone": "Mars" }))
        .await
        .says_privately("not a time zone");
    bot.fail("POST /channels/802", 403, 1);
    bot.slash(MANAGER, "settings channels", json!({ "channel": "802" }))
        .await
        .says_privately("cannot post in <#802>");
    bot.slash(MANAGER, "settings channels", json!({ "channel": "801" }))
        .await
        .says_privately("**Games in:** <#801>\n");
    bot.slash(MANAGER, "settings language", json!({ "language": "zh-TW" }))
        .await
        .says("繁體中文");
    bot.slash(MANAGER, "settings rules", json!({ "rules": "simple" }))
        .await
        .says("Simple");
    bot.bare(ONE, "24")
        .await
        .says_privately("games are played in <#801>");
    bot.bare(
        Person {
            bot_permissions: 1 << 10,
            ..ONE.at(801)
        },
        "24",
    )
    .await
    .says_privately("Send Messages");
    let puzzle = bot.bare(ONE.at(801), "24").await;
    bot.answer(ONE.at(801), &puzzle.says_publicly("每個數用一次").wrong())
        .await
        .says_privately("That makes");
    let hand = async |person| {
        bot.slash(person, "hand", json!({ "cards": "KsKhQdJc2d" }))
            .await
    };
    hand(ONE)
        .await
        .says_privately("Unmatched")
        .says("public in <#801>");
    hand(ONE.at(801)).await.says_publicly("Unmatched");
    let question = bot.bare(MANAGER, "settings reset").await;
    bot.press(MANAGER, &question, "Reset settings")
        .await
        .says("Any channel")
        .says("Poker");
    bot.slash(ONE, "challenge", json!({ "seconds": 601 }))
        .await
        .says_privately("from 10 to 600");
    bot.slash(ONE, "challenge", json!({ "target": 9973 }))
        .await
        .says_privately("No hand fits");
}

#[tokio::test]
async fn a_server_is_forgotten_thirty_days_after_removal_but_never_in_use_or_for_an_outage() {
    let bot = Bot::start().await;
    let puzzle = bot.bare(ONE, "24").await;
    bot.answer(ONE, &puzzle.right()).await;
    let is_kept_after = async |days| {
        bot.pass(days * DAY);
        let all = Partition::Shards {
            own: 0..=0,
            total: 1,
        };
        bot.app
            .forget_lapsed_servers(&all, |_| false)
            .await
            .unwrap();
        bot.dump().await.contains(&SERVER.to_string())
    };
    let outage = json!({ "id": SERVER.to_string(), "unavailable": true });
    bot.dispatch(SERVER, "GUILD_DELETE", &outage);
    bot.bare(ONE, "stats").await;
    assert!(is_kept_after(31).await);

    bot.dispatch(SERVER, "GUILD_DELETE", &json!({ "id": SERVER.to_string() }));
    let is_marked_after = async |moment: i64| {
        let marked = format!("servers WHERE removed >= {moment}");
        eventually("the server is marked", async || {
            bot.home.count(&marked).await == 1
        })
        .await;
    };
    is_marked_after(0).await;
    assert!(is_kept_after(29).await);
    // Its commands are still there, and somebody uses one.
    bot.bare(ONE, "leaderboard").await.says("1 won");
    is_marked_after(bot.app.now()).await;
    assert!(is_kept_after(29).await);
    assert!(!is_kept_after(2).await);
}

#[tokio::test]
async fn a_server_that_has_only_the_commands_is_offered_the_bot() {
    let bot = Bot::start().await;
    let guest = Person {
        server: 9 << 22,
        ..ONE.at(900)
    };
    bot.fail("GET /channels/900", 403, 1);
    let refusal = bot.bare(guest, "24").await;
    let link = refusal.says_privately("needs the bot itself").buttons()[0]["url"]
        .as_str()
        .unwrap();
    assert!(link.contains("scope=bot"));
    let daily = bot.bare(guest, "daily").await;
    bot.answer(guest, &daily.right()).await.says("1-day streak");
    bot.bare(guest, "24").await.says_publicly("Ends");
}

#[tokio::test]
async fn a_thread_that_the_bot_cannot_post_in_is_refused_before_a_game_starts() {
    let bot = Bot::start().await;
    let start_in = async |channel: i64, kind: u8, locked: bool| {
        let player = Person {
            bot_permissions: MEMBER | 1 << 38,
            ..ONE.at(channel)
        };
        let metadata = json!({ "archived": false, "auto_archive_duration": 60, "locked": locked });
        let race = player
            .runs(bot.command("24", &json!({})))
            .with("/channel/type", json!(kind))
            .with("/channel/parent_id", json!("850"))
            .with("/channel/thread_metadata", metadata);
        bot.interact(race).await
    };
    start_in(851, 11, true)
        .await
        .says_privately("thread is locked");
    bot.fail("GET /channels/852", 403, 1);
    start_in(852, 12, false)
        .await
        .says_privately("thread is private");
    assert_eq!(bot.home.count("games").await, 0);
    start_in(852, 12, false).await.says_publicly("Ends");

    let forum =
        json!({ "850": { "id": "850", "type": 15, "name": "puzzles", "permissions": "0" } });
    let choice = MANAGER
        .runs(bot.command("settings channels", &json!({ "channel": "850" })))
        .with("/data/resolved/channels", forum);
    bot.interact(choice).await.says("**Games in:** <#850>");
    assert_eq!(bot.calls("POST /channels/850"), 0);
    start_in(853, 11, false).await.says_publicly("Ends");
}

#[tokio::test]
async fn what_nothing_can_show_is_pruned() {
    let bot = Bot::start().await;
    for name in ["24", "daily"] {
        let puzzle = bot.bare(ONE, name).await;
        bot.answer(ONE, &puzzle.right()).await;
    }
    bot.posted_all().await;
    let all_time = bot.bare(ONE, "leaderboard").await;
    bot.pass(70 * DAY);
    bot.app.tidy().await.unwrap();
    for rows in [
        "games",
        "parts",
        "locks",
        "handled",
        "scores WHERE period LIKE '2027-%'",
    ] {
        assert_eq!(bot.home.count(rows).await, 0, "{rows}");
    }
    assert_eq!(bot.bare(ONE, "leaderboard").await.text(), all_time.text());
}
