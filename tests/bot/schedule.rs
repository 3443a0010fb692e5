//! Games that begin by themselves.

use futures_util::future::join_all;
use serde_json::json;

use crate::stand_in::*;

const HOST: Person = Person::new(9).managing();
const HOUR: i64 = 3600;

#[tokio::test(flavor = "multi_thread")]
async fn many_commands_at_once_schedule_no_more_than_the_limit() {
    let bot = Bot::start().await;
    let schedule = |_| bot.slash(HOST, "challenge", json!({ "starts": "in 1h" }));
    let replies = join_all((0..40).map(schedule)).await;
    let taken = replies.iter().filter(|reply| reply.text().contains('📅'));
    assert_eq!(taken.count(), 10);
    assert_eq!(bot.home.count("schedule").await, 10);
    assert_eq!(bot.home.count("hosts").await, 10);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_that_was_missed_is_cancelled_and_its_host_is_told() {
    let mut bot = Bot::start().await;
    let lesson = json!({ "seconds": 600, "starts": "in 1h" });
    let set = bot.slash(HOST, "challenge", lesson).await;
    let all_day = json!({ "mode": "server", "starts": "in 1h" });
    bot.slash(HOST.at(801), "challenge", all_day).await;
    let just_now = json!({ "starts": "in 170m" });
    bot.slash(HOST.at(802), "challenge", just_now).await;
    bot.restart(3 * HOUR).await;

    let told = bot.post_after(&set, "Race cancelled").await;
    told.says("<@9>").says("offline");
    assert_eq!(told.body["allowed_mentions"]["users"], json!(["9"]));
    assert_eq!(bot.post_after(&set, "Server puzzle ·").await.channel, 801);
    assert_eq!(bot.post_after(&set, "Race · 1 of 5").await.channel, 802);
    assert_eq!(bot.home.count("games").await, 2);
    assert_eq!(bot.home.count("hosts").await, 0);
}

#[tokio::test]
async fn a_scheduled_knockout_tells_its_sign_up_from_its_start() {
    let bot = Bot::start().await;
    let options = json!({ "mode": "knockout", "starts": "13:00", "signup": 600 });
    let one = MONDAY_NOON / 1000 + HOUR;
    bot.slash(HOST, "challenge", options)
        .await
        .says(&format!("Sign-up opens <t:{one}:R>"))
        .says(&format!("Play begins <t:{}:R>", one + 600));
}

#[tokio::test]
async fn a_change_to_the_weekly_event_changes_only_what_it_names() {
    let bot = Bot::start().await;
    bot.state().roles.insert(55, json!({ "mentionable": true }));
    let change = |options| bot.slash(HOST, "settings event", options);
    change(json!({ "hour": 21 }))
        .await
        .says_privately("`channel`");
    let all = json!({
        "channel": "801", "day": "friday", "hour": 20, "hours": 2, "rounds": 5, "difficulty": "hard", "role": "55",
    });
    change(all).await;
    change(json!({ "hour": 21 })).await;
    change(json!({ "channel": "802" })).await;
    let friday_at_nine = MONDAY_NOON / 1000 + (4 * 24 + 9) * HOUR;
    bot.bare(HOST, "settings show")
        .await
        .says("<#802>")
        .says(&format!("Next <t:{friday_at_nine}:R>"))
        .says("Friday at 21:00, for 2 h")
        .says("5 puzzles · Hard · <@&55>");
    change(json!({ "clear": "role" }))
        .await
        .says("5 puzzles · Hard\n");
    change(json!({})).await.says("**Weekly event:** None");
}

#[tokio::test]
async fn the_weekly_event_takes_only_a_role_that_it_can_ping() {
    let bot = Bot::start().await;
    bot.state()
        .roles
        .insert(SERVER, json!({ "mentionable": true }));
    for role in [55, SERVER] {
        let options = json!({ "channel": "801", "role": role.to_string() });
        let refused = bot.slash(HOST, "settings event", options).await;
        refused.says_privately("cannot be pinged");
    }
}
