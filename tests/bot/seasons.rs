//! Seasons, their champions and their roles.

use serde_json::json;

use crate::stand_in::*;

pub const HOST: Person = Person {
    permissions: MEMBER | MANAGE_SERVER | MANAGE_ROLES,
    bot_permissions: MEMBER | MANAGE_ROLES,
    role: Some(HOST_ROLE),
    ..Person::new(9)
};
const ONE: Person = Person::new(11);
const TWO: Person = Person::new(12);
const DAY: i64 = 86_400;
pub const CROWN: i64 = 77;

pub async fn win_a_race(bot: &Discord, player: Person) {
    let puzzle = bot.bare(player, "24").await;
    bot.answer(player, &puzzle.right()).await.says("won");
}

pub fn crowned(bot: &Bot) -> Vec<i64> {
    let given = &bot.state().roles_given;
    given.iter().map(|&(player, _)| player).collect()
}

/// The month's season of the manual.
#[tokio::test(flavor = "multi_thread")]
async fn a_season_ends_by_itself_repeats_and_moves_its_role() {
    let mut bot = Bot::start().await;
    win_a_race(&bot, TWO).await;
    let options =
        json!({ "name": "*Spring*", "days": 30, "role": CROWN.to_string(), "repeat": true });
    let started = bot.slash(HOST, "season start", options.clone()).await;
    started.says_publicly("\\*Spring\\*").says("<@&77>");
    bot.pass(1);
    bot.slash(HOST, "season start", options)
        .await
        .says_privately("running already");
    win_a_race(&bot, ONE).await;
    bot.confirmed(HOST, "settings reset", json!({})).await;
    let board = bot.press(ONE, &started, "Leaderboard").await;
    assert!(!board.says("🥇 Player11").text().contains("Player12"));

    bot.restart(30 * DAY + 60).await;
    let first = bot.post_after(&board, "Champion: Player11").await;
    first.says("\\(2\\) has begun");
    bot.posted_all().await;
    assert_eq!(crowned(&bot), [11]);
    win_a_race(&bot, TWO).await;
    let last = bot.press(ONE, &first, "Leaderboard").await;
    assert!(!last.says("🥇 Player11").text().contains("Player12"));

    bot.fail("PUT /guilds", 502, 1);
    bot.pass(30 * DAY);
    let second = bot
        .while_time_passes(bot.post_after(&first, "Champion: Player12"))
        .await;
    bot.while_time_passes(bot.posted_all()).await;
    assert_eq!(crowned(&bot), [12]);
    bot.confirmed(HOST, "season end", json!({}))
        .await
        .says("has ended");
    bot.post_after(&second, "No champion").await;
    bot.posted_all().await;
    assert_eq!(crowned(&bot), [12]);
    let past = bot.bare(ONE, "season show").await;
    past.says("No season is running")
        .says("\\(2\\): Player12")
        .says("\\*: Player11");
    assert_eq!(bot.count_public("is over"), 3);

    bot.confirmed(TWO, "privacy delete", json!({})).await;
    eventually("the role is taken back", async || crowned(&bot).is_empty()).await;
}

#[tokio::test]
async fn a_role_that_cannot_be_given_safely_is_refused_with_what_to_change() {
    let bot = Bot::start().await;
    bot.state().roles.extend([
        (
            71,
            json!({ "permissions": (1 << 13 | 1 << 1 | 1 << 11).to_string() }),
        ),
        (72, json!({ "managed": true })),
        (73, json!({ "position": 7 })),
        (74, json!({ "position": 10 })),
        (75, json!({ "permissions": (1 << 17).to_string() })),
        // It is level with the bot's own role, but older.
        (76, json!({ "position": 5 })),
    ]);
    bot.slash(HOST, "settings host-role", json!({ "role": "78" }))
        .await;
    let by_role = Person {
        role: Some(78),
        permissions: MEMBER,
        ..HOST
    };
    let manager = Person {
        permissions: MEMBER | MANAGE_SERVER,
        ..HOST
    };
    let only_in_channel = Person {
        permissions: MEMBER | MANAGE_ROLES,
        ..by_role
    };
    let unequipped = Person {
        bot_permissions: MEMBER,
        ..HOST
    };
    let owner = Person {
        id: OWNER,
        role: None,
        ..HOST
    };
    for (person, role, says) in [
        (ONE, CROWN, "for hosts"),
        (HOST, 71, "Kick Members and Manage Messages."),
        (HOST, 72, "Nobody can be given"),
        (HOST, SERVER, "Nobody can be given"),
        (HOST, 78, "is the host role"),
        (HOST, 73, "drag its role above"),
        (HOST, 76, "drag its role above"),
        (HOST, 74, "not below your highest role"),
        (owner, 74, "drag its role above"),
        (by_role, CROWN, "could not give"),
        (only_in_channel, CROWN, "could not give"),
        (manager, 75, "could not give"),
        (unequipped, CROWN, "Suanpai needs Manage Roles"),
    ] {
        let options = json!({ "name": "Spring", "role": role.to_string() });
        bot.slash(person, "season start", options)
            .await
            .says_privately(says);
    }
    bot.fail("GET /guilds", 502, 1);
    let options = json!({ "name": "Spring", "role": CROWN.to_string() });
    bot.slash(HOST, "season start", options)
        .await
        .says("did not answer");
    bot.slash(by_role, "season start", json!({ "name": "Spring" }))
        .await
        .says("has begun");
}

#[tokio::test]
async fn only_a_host_can_confirm_an_end_and_only_of_the_season_that_was_asked_about() {
    let bot = Bot::start().await;
    bot.bare(HOST, "season end")
        .await
        .says("No season is running");
    bot.slash(HOST, "season start", json!({ "name": "Spring" }))
        .await;
    let question = bot.bare(HOST, "season end").await;
    bot.press(ONE, &question, "End the season")
        .await
        .says("for hosts");
    bot.press(HOST, &question, "End the season").await;
    bot.slash(HOST, "season start", json!({ "name": "Summer" }))
        .await;
    bot.press(HOST, &question, "End the season")
        .await
        .says("out of date");
    bot.bare(ONE, "season show").await.says("🏁 Summer");
}

#[tokio::test]
async fn the_role_is_given_even_where_the_channel_is_closed() {
    let bot = Bot::start().await;
    let options = json!({ "name": "Spring", "role": CROWN.to_string() });
    bot.slash(HOST, "season start", options).await;
    for player in ["11", "12"] {
        bot.slash(
            HOST,
            "moderate adjust",
            json!({ "user": player, "points": 3 }),
        )
        .await;
    }
    bot.fail("POST /channels/800/messages", 403, 2);
    bot.confirmed(HOST, "season end", json!({})).await;
    bot.posted_all().await;
    assert_eq!(crowned(&bot), [11, 12]);
}

#[tokio::test]
async fn last_weeks_and_last_months_boards_outlast_the_tidying() {
    let bot = Bot::start().await;
    win_a_race(&bot, ONE).await;
    for (days, period) in [(13, "last-week"), (42, "last-month")] {
        bot.pass(days * DAY);
        bot.app.tidy().await.unwrap();
        let board = async |period| {
            bot.slash(TWO, "leaderboard", json!({ "period": period }))
                .await
        };
        board(period).await.says("Player11");
        board(period.trim_start_matches("last-"))
            .await
            .says("Nobody");
    }
}

#[tokio::test]
async fn a_prize_that_gains_powers_is_not_given_and_lost_settings_stop_no_season() {
    let bot = Bot::start().await;
    for name in ["Spring", "Summer"] {
        bot.state().roles.remove(&CROWN);
        let options = json!({ "name": name, "role": CROWN.to_string() });
        let started = bot.slash(HOST, "season start", options).await;
        bot.slash(
            HOST,
            "settings host-role",
            json!({ "role": CROWN.to_string() }),
        )
        .await
        .says("cannot be the host role");
        bot.state()
            .roles
            .insert(CROWN, json!({ "permissions": "8" }));
        win_a_race(&bot, ONE).await;
        bot.confirmed(HOST, "season end", json!({})).await;
        bot.post_after(&started, "Champion: Player11").await;
        bot.posted_all().await;
        assert!(crowned(&bot).is_empty());
        bot.home
            .execute("UPDATE servers SET settings = 'lost'")
            .await;
    }
}

#[tokio::test]
async fn a_seasons_name_is_never_a_link() {
    let bot = Bot::start().await;
    let options = json!({ "name": "https://discord.gg/abc" });
    let started = bot.slash(HOST, "season start", options).await;
    let question = bot.bare(HOST, "season end").await;
    let ended = bot.confirmed(HOST, "season end", json!({})).await;
    let news = bot.post_after(&started, "is over").await;
    let past = bot.bare(ONE, "season show").await;
    for message in [started, question, ended, news, past] {
        message.says(r"https\:\/\/discord\.gg\/abc");
    }
}
