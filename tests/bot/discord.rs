//! What real Discord sends, refuses and shows.

use serde_json::json;
use suanpai::discord::BotError;

use crate::stand_in::*;

const ONE: Person = Person::new(11);

#[tokio::test]
async fn an_interaction_that_serenity_cannot_parse_is_answered_all_the_same() {
    let bot = Bot::start().await;
    for (channel, pointer, value) in [
        (801, "/member/user/public_flags", json!(1_u64 << 44)),
        (802, "/member/joined_at", json!("some day")),
        (803, "/entitlements", json!([{ "new": "shape" }])),
    ] {
        let player = ONE.at(channel);
        let spoiled = async |interaction: Interaction| {
            bot.interact(interaction.with(pointer, value.clone())).await
        };
        let puzzle = spoiled(player.runs(bot.command("challenge", &json!({ "rounds": 2 })))).await;
        let form = spoiled(player.presses(puzzle.says_publicly("1 of 2"), "Answer")).await;
        spoiled(player.submits(&form, &puzzle, &puzzle.right()))
            .await
            .says_publicly("Player11 won");
    }
}

#[tokio::test]
async fn players_are_shown_by_their_latest_names_as_plain_text() {
    let bot = Bot::start().await;
    let named = |name| Person {
        nickname: Some(name),
        ..ONE
    };
    let puzzle = bot.bare(ONE, "24").await;
    let won = bot
        .answer(named("**@everyone** <@1>"), &puzzle.right())
        .await;
    won.says(r"\*\*\@everyone\*\* \<\@1\> won");
    bot.bare(named("小明"), "stats").await.says("小明");
    let board = bot.bare(Person::new(12), "leaderboard").await;
    assert!(!board.says("🥇 小明").text().contains("<@"));
}

#[tokio::test]
async fn only_the_opponent_of_a_duel_is_pinged() {
    let bot = Bot::start().await;
    let invitation = bot.slash(ONE, "duel", json!({ "opponent": "12" })).await;
    invitation.says("Player11 challenges <@12>");
    assert_eq!(
        invitation.body["allowed_mentions"],
        json!({ "parse": [], "users": ["12"] })
    );
}

#[tokio::test]
async fn the_help_names_every_command_so_that_it_can_be_tapped() {
    let bot = Bot::start().await;
    let help = bot.bare(ONE, "help").await;
    let commands = bot.state().commands.as_array().unwrap().clone();
    for (id, command) in (1..).zip(commands) {
        let name = command["name"].as_str().unwrap();
        if command["type"] != 3 && name != "help" {
            let (_, after) = help.text().split_once(&format!("</{name}")).unwrap();
            assert!(
                after
                    .split('>')
                    .next()
                    .unwrap()
                    .ends_with(&format!(":{id}")),
                "{name}"
            );
        }
    }
}

#[tokio::test]
async fn it_starts_without_user_installs_and_beside_an_entry_point_command() {
    let mut bot = Bot::stopped(Home::new().await).await;
    // serenity's own struct would refuse the other two fields.
    bot.state().application =
        json!({ "integration_types_config": { "0": {} }, "owner": 7, "team": [] });
    bot.state().commands = json!([{ "name": "launch", "type": 4 }]);
    bot.launch().await;
    bot.bare(ONE, "deal").await.says("Rules: Poker");
    assert!(bot.state().commands.to_string().contains("launch"));
}

#[tokio::test]
async fn a_refused_registration_names_the_field() {
    let mut bot = Bot::stopped(Home::new().await).await;
    bot.state().refuses_commands = Some("description");
    bot.spawn();
    let Err(error @ BotError::Registration(_)) = bot.ended().await else {
        panic!("it ended for another reason");
    };
    assert!(
        error
            .to_string()
            .contains("0.description: It is not allowed."),
        "{error}"
    );
}
