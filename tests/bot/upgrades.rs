//! What earlier releases stored. Every later one must open these fixtures as they are.

use serde_json::{Value, json};
use suanpai::games::Scope;
use suanpai::ids::{ChannelId, ServerId, UserId, Venue};

use crate::stand_in::*;

/// One home with a database as it was left, and one with a backup of it restored.
async fn homes(database: &[u8], backup: &[u8]) -> [Home; 2] {
    let opened = Home::with_sqlite();
    opened.write("bot.db", database);
    let restored = Home::new().await;
    restored.write("backup", backup);
    let (status, said) = restored.run("restore backup");
    assert_eq!(status, 0, "{said}");
    [opened, restored]
}

/// `b5563c0` wrote these, after `Bot::play_a_little`.
#[tokio::test(flavor = "multi_thread")]
async fn the_first_schemas_database_and_backup_open_whole() {
    let database = include_bytes!("fixtures/schema-1.sqlite");
    let backup = include_bytes!("fixtures/backup-1.jsonl");
    let venue = Venue::Server(ServerId(SERVER));
    let player = UserId(4242);
    for home in homes(database, backup).await {
        let store = home.store().await;
        let race = store.open_game(venue, Scope::Channel(ChannelId(800)));
        let race = race.await.unwrap().unwrap().game;
        assert_eq!(race.live_rounds().next(), Some(1));
        assert_eq!(
            store.standings(race.id).await.unwrap().best[0].player,
            player
        );
        let settings = store.settings(venue).await.unwrap();
        assert_eq!(settings.time_zone.as_deref(), Some("Asia/Taipei"));
        let daily = store.daily_up_to(venue, 1).await.unwrap().unwrap();
        let stats = store.stats(venue, player, daily.day).await.unwrap();
        assert_eq!(
            (stats.solves, stats.streak, stats.duels.unwrap().rating),
            (3, 1, 1016)
        );
        let export = store.export_player(player).await.unwrap();
        assert_eq!(export["games"].as_array().unwrap().len(), 5);
    }
}

/// One of the messages that a release had sent when it wrote its fixtures.
fn message_in(messages: &str, name: &str) -> Message {
    let all: Value = serde_json::from_str(messages).unwrap();
    let body = all[name].clone();
    Message {
        id: body["id"].as_str().unwrap().parse().unwrap(),
        channel: body["channel"].as_i64().unwrap(),
        private: body["private"] == true,
        body: body.into(),
        file: None,
    }
}

/// `d5d122d` wrote these.
#[tokio::test(flavor = "multi_thread")]
async fn the_second_schemas_open_games_go_on_from_their_own_buttons() {
    let old_message = |name| message_in(include_str!("fixtures/schema-2-messages.json"), name);
    let database = include_bytes!("fixtures/schema-2.sqlite");
    let backup = include_bytes!("fixtures/backup-1-open-games.jsonl");
    let a = Person::new(1_098_765_432_109_876_543);
    let b = Person::new(987_654_321_098_765_431);
    let c = Person::new(13);
    for home in homes(database, backup).await {
        let mut bot = Bot::stopped(home).await;
        bot.pass(15);
        bot.launch().await;
        let press = async |person: Person, name, label| {
            let message = old_message(name);
            bot.press(person.at(message.channel), &message, label).await
        };
        let solve = async |person: Person, name| {
            let message = old_message(name);
            bot.answer_by_form(person.at(message.channel), &message, &message.right())
                .await
        };

        let waiting = bot.post_after(&Message::default(), "2 of").await;
        assert_eq!(waiting.channel, 808, "its posts were still in the outbox");
        press(b, "race", "Skip").await.says("already voted");
        press(c, "race", "Hint").await.says("so make");
        solve(c, "race").await.says_publicly("Player13 won");
        press(c, "all", "Hint").await.says("💡");
        solve(a, "server").await.says("already solved");
        solve(c, "server").await.says("solver number 3");
        solve(c, "duel").await.says("not a player");
        solve(a, "duel").await.says("**2 : 0**");
        solve(b, "wild").await.says("ended this round for you");
        solve(b, "daily").await.says("1-day streak");
        press(a, "deal", "Deal again")
            .await
            .says_privately("out of date");
        let peek = json!({ "numbers": old_message("server").puzzle().to_string() });
        bot.slash(c, "solve", peek).await.says("no peeking");
        bot.bare(a, "stats").await.says("Dailies: 1");
        bot.bare(c.managing(), "settings show")
            .await
            .says("Asia/Taipei")
            .says("<#809>");
        press(a, "invitation", "Accept").await.says("Get ready");
        solve(Person { server: 0, ..b }, "practice")
            .await
            .says("Solved in");
        assert_eq!(
            bot.home.count("parts WHERE server = 1").await,
            1,
            "the terminal's practice"
        );
        assert_eq!(bot.home.count("unreadable").await, 0);
    }
}

/// `e62ca39` wrote these, with the same play on each database. They have games of format 2, and a backup of format 2.
#[tokio::test(flavor = "multi_thread")]
async fn the_sixth_schemas_contests_go_on() {
    let old_message = |name| message_in(include_str!("fixtures/schema-6-messages.json"), name);
    let database = include_bytes!("fixtures/schema-6.sqlite");
    let mut homes = Vec::from(homes(database, include_bytes!("fixtures/backup-2.jsonl")).await);
    let dumped = Home::new().await;
    if dumped.is_postgres() {
        dumped
            .execute(include_str!("fixtures/schema-6.postgres.sql"))
            .await;
        homes.push(dumped);
    }
    let host = Person::new(OWNER).managing();
    let a = Person {
        nickname: Some("小明"),
        ..Person::new(1_098_765_432_109_876_543)
    };
    let b = Person::new(987_654_321_098_765_431);
    let c = Person::new(13);
    for home in homes {
        let mut bot = Bot::stopped(home).await;
        bot.pass(30);
        bot.launch().await;
        let solve = async |person: Person, name| {
            let message = old_message(name);
            bot.answer_by_form(person.at(message.channel), &message, &message.right())
                .await
        };

        // Its player has since moved to another class.
        bot.bare(
            Person {
                role: Some(71),
                ..a
            },
            "leaderboard",
        )
        .await;
        let teams = &crate::results::results_of(&bot)["teams"];
        assert_eq!(
            (&teams[0]["role"], &teams[1]["role"]),
            (&json!("70"), &json!("71"))
        );
        bot.bare(c, "season show")
            .await
            .says("Spring")
            .says("Winter: 小明");
        bot.bare(host, "settings show")
            .await
            .says("Friday at 20:00")
            .says("2 puzzles");
        bot.bare(host, "moderate log").await.says("−7");
        bot.bare(Person::new(14), "24").await.says("banned");
        solve(b, "knockout").await.says("**0 : 1**");
        solve(a, "server").await.says("already solved");
        solve(c, "server").await.says("solver number 2");
        solve(c, "race").await.says_publicly("Player13 won");
        solve(b, "daily").await.says("1-day streak");
        solve(Person { server: 0, ..b }, "practice")
            .await
            .says("Solved in");
        let accepted = bot
            .press(c.at(804), &old_message("invitation"), "Accept")
            .await;
        bot.pass(60);
        assert_eq!(
            bot.post_after(accepted.says("Get ready"), "3 3 8 8")
                .await
                .channel,
            805
        );
        assert_eq!(bot.home.count("unreadable").await, 0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_from_a_newer_version_is_refused() {
    let home = Home::new().await;
    assert_eq!(home.run("leaderboard").0, 0);
    home.execute("INSERT INTO _sqlx_migrations SELECT 9999, description, installed_on, success, checksum, execution_time FROM _sqlx_migrations LIMIT 1").await;
    assert!(home.run("doctor").1.contains("from a newer version"));
}
