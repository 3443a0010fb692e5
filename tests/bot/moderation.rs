//! `/moderate`.

use serde_json::json;

use crate::results::{results_of, rows_of};
use crate::seasons::win_a_race;
use crate::stand_in::*;

const HOST: Person = Person::new(9).managing();
const CHEAT: Person = Person::new(1_098_765_432_109_876_543);
const HONEST: Person = Person::new(12);

fn about_cheat() -> serde_json::Value {
    json!({ "user": CHEAT.id.to_string() })
}

#[tokio::test]
async fn a_void_takes_a_player_off_every_board_and_out_of_results() {
    let bot = Bot::start().await;
    bot.slash(HOST, "season start", json!({ "name": "Spring" }))
        .await;
    for (command, options) in [
        ("daily", json!({})),
        ("challenge", json!({ "mode": "server" })),
    ] {
        let puzzle = bot.slash(CHEAT.managing(), command, options).await;
        bot.answer(CHEAT, &puzzle.right()).await;
        bot.pass(5);
        bot.answer(HONEST, &puzzle.right()).await;
    }
    bot.confirmed(HOST, "stop", json!({})).await;
    let elsewhere = Person {
        server: SERVER + (1 << 22),
        channel: 900,
        ..CHEAT
    };
    win_a_race(&bot, elsewhere).await;

    let question = bot.slash(HOST, "moderate void", about_cheat()).await;
    bot.press(HONEST, &question, "Void their results")
        .await
        .says("for hosts");
    bot.press(HOST, &question, "Void their results")
        .await
        .says("voided");
    for (period, board) in [("all", "points"), ("season", "points"), ("day", "daily")] {
        let options = json!({ "period": period, "board": board });
        let shown = bot.slash(HONEST, "leaderboard", options).await;
        assert!(!shown.text().contains("Player10987"), "{}", shown.text());
    }
    let results = results_of(&bot);
    assert_eq!(results["players"].as_array().unwrap().len(), 1);
    assert_eq!(results["players"][0]["user"], "12");
    bot.bare(CHEAT, "daily").await.says("closed to you");
    bot.bare(elsewhere, "leaderboard").await.says("Player10987");
}

#[tokio::test]
async fn a_ban_outlasts_deleting_ones_data_and_ends_no_round() {
    let bot = Bot::start().await;
    bot.slash(HOST, "moderate unban", about_cheat())
        .await
        .says("not banned");
    bot.slash(HOST, "moderate ban", about_cheat())
        .await
        .says_privately("banned");
    bot.confirmed(CHEAT, "privacy delete", json!({})).await;
    bot.pass(400 * 86_400);
    bot.app.tidy().await.unwrap();
    let puzzle = bot.bare(HONEST, "24").await;
    bot.answer(CHEAT, &puzzle.right())
        .await
        .says_privately("banned you");
    bot.bare(CHEAT, "skip").await.says("banned you");
    let practice = bot.bare(CHEAT, "practice").await;
    bot.answer(CHEAT, &practice.right()).await.says("Solved");
    bot.slash(HOST, "moderate unban", about_cheat()).await;
    bot.answer(CHEAT, &puzzle.right())
        .await
        .says_publicly("won");
}

#[tokio::test]
async fn every_sanction_needs_a_host_counts_once_and_stays_in_the_log() {
    let bot = Bot::start().await;
    let adjust = json!({ "user": "12", "points": -3 });
    for (command, options) in [
        ("adjust", adjust.clone()),
        ("void", about_cheat()),
        ("ban", about_cheat()),
        ("unban", about_cheat()),
        ("log", json!({})),
        ("export", json!({})),
    ] {
        let refused = bot
            .slash(CHEAT, &format!("moderate {command}"), options)
            .await;
        refused.says_privately("for hosts");
    }
    bot.slash(HOST, "settings host-role", json!({ "role": "78" }))
        .await;
    let helper = Person {
        role: Some(78),
        ..Person::new(13)
    };
    bot.send(helper.runs(bot.command("moderate adjust", &adjust)), 2)
        .await;
    bot.bare(HONEST, "leaderboard")
        .await
        .says("Player12 · -3 points");
    let log = bot.bare(HOST, "moderate log").await;
    log.says_privately("2027-01-04 12:00 · Player13 changed the points of Player12 by −3");

    let export = bot.bare(helper, "privacy export").await;
    assert!(
        String::from_utf8(export.file.unwrap())
            .unwrap()
            .contains("adjust")
    );
    bot.confirmed(helper, "privacy delete", json!({})).await;
    bot.bare(HOST, "moderate log")
        .await
        .says("· ? changed the points");
}

#[tokio::test]
async fn a_board_is_exported_whole_with_names_and_ids_as_text() {
    let bot = Bot::start().await;
    bot.slash(HOST, "settings teams", json!({ "role": "70" }))
        .await;
    let player = Person {
        nickname: Some("@张三"),
        role: Some(70),
        ..CHEAT
    };
    win_a_race(&bot, player).await;
    let host = Person {
        locale: "zh-CN",
        ..HOST
    };
    let rows = rows_of(&bot.bare(host, "moderate export").await);
    assert_eq!(rows[0][..2], ["名次", "昵称"]);
    assert_eq!(
        rows[1][..4],
        ["1", "'@张三", "<@1098765432109876543>", "Role70"]
    );
    let teams = rows_of(
        &bot.slash(HOST, "moderate export", json!({ "board": "teams" }))
            .await,
    );
    assert_eq!(teams[1], ["1", "Role70", &rows[1][4], "1"]);

    bot.bare(
        Person {
            role: None,
            ..player
        },
        "stats",
    )
    .await;
    let (status, file) = bot.home.run(&format!("moderate export --server {SERVER}"));
    assert!(
        status == 0 && file.starts_with("\u{feff}Place,") && file.contains("543>,,"),
        "{file}"
    );
    let (status, said) = bot
        .home
        .run(&format!("season start Spring --server {SERVER}"));
    assert!(status == 2 && said.contains("only on Discord"), "{said}");
}

#[tokio::test]
async fn a_banned_player_starts_nothing_and_feeds_no_rating() {
    let bot = Bot::start().await;
    let invitation = bot.slash(CHEAT, "duel", json!({ "opponent": "12" })).await;
    bot.press(HONEST, &invitation, "Accept").await;
    bot.slash(HOST, "moderate ban", about_cheat()).await;
    assert_eq!(bot.home.count("games WHERE ended = 0").await, 0);
    assert_eq!(bot.home.count("scores WHERE board = 'duels'").await, 0);

    for command in ["24", "challenge", "daily"] {
        bot.bare(CHEAT, command).await.says_privately("banned you");
    }
    let by_them = bot.slash(CHEAT, "duel", json!({ "opponent": "12" })).await;
    by_them.says_privately("banned you");
    let against_them = json!({ "opponent": CHEAT.id.to_string() });
    bot.slash(HONEST, "duel", against_them)
        .await
        .says_privately("banned that player");
    bot.bare(CHEAT, "practice").await.says("→ 24");
}

#[tokio::test]
async fn deleting_ones_data_does_not_lift_a_penalty() {
    let bot = Bot::start().await;
    let penalty = json!({ "user": CHEAT.id.to_string(), "points": -100 });
    bot.slash(HOST, "moderate adjust", penalty).await;
    for _ in 0..2 {
        bot.confirmed(CHEAT, "privacy delete", json!({})).await;
        assert!(!bot.dump().await.contains(&CHEAT.id.to_string()));
        win_a_race(&bot, CHEAT).await;
        let theirs = format!("scores WHERE player = {} AND board = 'points'", CHEAT.id);
        assert_eq!(
            bot.home.count(&format!("{theirs} AND score <= -80")).await,
            4
        );
        assert_eq!(bot.home.count("scores WHERE board = 'owed'").await, 0);
    }
}

#[tokio::test]
async fn a_ban_frees_a_channel_unless_others_are_playing() {
    for (has_company, open_games) in [(false, 0), (true, 1)] {
        let bot = Bot::start().await;
        bot.bare(CHEAT, "challenge").await;
        if has_company {
            bot.bare(HONEST, "hint").await.says("💡");
        }
        bot.slash(HOST, "moderate ban", about_cheat()).await;
        assert_eq!(bot.home.count("games WHERE ended = 0").await, open_games);
    }
}

#[tokio::test]
async fn a_banned_host_still_runs_games() {
    let bot = Bot::start().await;
    let banned_host = CHEAT.managing();
    bot.bare(HONEST, "challenge").await;
    bot.slash(HOST, "moderate ban", about_cheat()).await;
    bot.bare(banned_host, "skip").await.says_publicly("kipped");
}
