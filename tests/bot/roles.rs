//! Roles as options, and the champion's role on its way to Discord.

use serde_json::json;

use crate::seasons::{CROWN, HOST, crowned, win_a_race};
use crate::stand_in::*;

const ONE: Person = Person::new(11);
const TWO: Person = Person::new(12);
const PIN_MESSAGES: u64 = 1 << 51;

async fn season_led_by_one(bot: &Bot) -> Message {
    let options = json!({ "name": "Spring", "role": CROWN.to_string() });
    let started = bot.slash(HOST, "season start", options).await;
    win_a_race(bot, ONE).await;
    started
}

#[tokio::test]
async fn a_banned_player_is_not_crowned() {
    let bot = Bot::start().await;
    let started = season_led_by_one(&bot).await;
    bot.slash(
        HOST,
        "moderate adjust",
        json!({ "user": "11", "points": 50 }),
    )
    .await;
    win_a_race(&bot, TWO).await;
    bot.slash(HOST, "moderate ban", json!({ "user": "11" }))
        .await;
    bot.confirmed(HOST, "season end", json!({})).await;
    let news = bot.post_after(&started, "Champion: Player12").await;
    assert!(!news.says("🥇 Player12").text().contains("Player11"));
    bot.posted_all().await;
    assert_eq!(crowned(&bot), [12]);
}

#[tokio::test]
async fn a_role_that_was_taken_back_is_not_given_by_a_late_try() {
    let bot = Bot::start().await;
    season_led_by_one(&bot).await;
    bot.fail("PUT /guilds", 502, 1);
    bot.confirmed(HOST, "season end", json!({})).await;
    bot.faults_met().await;
    bot.confirmed(HOST, "moderate void", json!({ "user": "11" }))
        .await;
    bot.while_time_passes(bot.posted_all()).await;
    assert!(crowned(&bot).is_empty());
    assert_eq!(bot.calls("PUT /guilds"), 1);
}

#[tokio::test]
async fn a_host_is_told_of_a_role_that_cannot_be_given() {
    for (status, advice) in [(403, "Manage Roles"), (404, "has been deleted")] {
        let bot = Bot::start().await;
        let started = season_led_by_one(&bot).await;
        bot.fail("PUT /guilds", status, 1);
        bot.confirmed(HOST, "season end", json!({})).await;
        let told = bot
            .post_after(&started, "<@&77> could not be given to Player11")
            .await;
        told.says("<@9>").says(advice);
        assert_eq!(told.body["allowed_mentions"]["users"], json!(["9"]));
    }
}

#[tokio::test]
async fn a_permission_that_is_newer_than_serenity_is_no_prize() {
    let bot = Bot::start().await;
    let started = season_led_by_one(&bot).await;
    let pins = json!({ "permissions": PIN_MESSAGES.to_string() });
    bot.state().roles.insert(CROWN, pins);
    bot.confirmed(HOST, "season end", json!({})).await;
    bot.post_after(&started, "It can now moderate").await;
    assert!(crowned(&bot).is_empty());
    let options = json!({ "name": "Summer", "role": CROWN.to_string() });
    let refused = bot.slash(HOST, "season start", options).await;
    refused.says_privately("Pin Messages");
}

#[tokio::test]
async fn an_option_is_never_dropped() {
    let bot = Bot::start().await;
    let odd_user = |interaction: Interaction| {
        let decoration = json!({ "asset": "a".repeat(32), "sku_id": null });
        interaction.with("/member/user/avatar_decoration_data", decoration)
    };
    let set_role = || HOST.runs(bot.command("settings host-role", &json!({ "role": "78" })));
    bot.interact(odd_user(set_role())).await.says("<@&78>");
    let unresolved = set_role().with("/data/resolved", json!({}));
    bot.interact(unresolved)
        .await
        .says_privately("`role` could not be read");
    bot.bare(HOST, "settings show").await.says("<@&78>");

    let file = bot.upload("hand.txt", b"no history".to_vec());
    let replay = ONE.runs(bot.command("replay", &json!({ "file": "1" })));
    let replay = replay.with("/data/resolved", json!({ "attachments": { "1": file } }));
    bot.interact(odd_user(replay)).await;
    assert_eq!(bot.calls("GET /attachments"), 1);
}
