//! The real binary, killed in the middle of its work.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::processes::launch;
use crate::stand_in::*;

const ONE: Person = Person::new(11);

/// Discord never gets the reply to a command, and the bot is killed while it waits for Discord's answer.
async fn kill_before_reply(discord: &Discord, process: Process, interaction: Interaction) {
    discord.fail("POST /interactions", 0, 1);
    drop(discord.send(interaction, 1));
    discord.faults_met().await;
    drop(process);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_or_a_win_whose_reply_dies_with_the_bot_is_posted_after_the_restart() {
    let discord = Discord::on_the_real_clock().await;
    let home = Home::new().await;
    let process = launch(&discord, &home, &[]).await;
    let start = discord.command("challenge", &json!({ "mode": "server" }));
    kill_before_reply(&discord, process, ONE.managing().runs(start)).await;

    let process = launch(&discord, &home, &[]).await;
    let puzzle = discord
        .post_after(&Message::default(), "Server puzzle")
        .await;
    discord
        .answer_by_form(ONE, &puzzle, &puzzle.right())
        .await
        .says("solver number 1");
    let race = discord.bare(ONE.at(801), "24").await;
    let answer = discord.command("answer", &json!({ "expression": race.right() }));
    kill_before_reply(&discord, process, ONE.at(801).runs(answer)).await;

    let _process = launch(&discord, &home, &[]).await;
    assert_eq!(discord.post_after(&race, "Player11 won").await.channel, 801);
}

/// Each life of the bot starts a race, sends a right answer, and is killed some milliseconds later.
/// Where the kills fall depends on the machine, but what is asserted holds wherever they do.
#[tokio::test(flavor = "multi_thread")]
async fn wherever_a_kill_falls_a_win_is_recorded_once_and_announced_or_neither() {
    let discord = Discord::on_the_real_clock().await;
    let home = Home::new().await;
    let mut rng = SmallRng::seed_from_u64(9);
    let players = 100..160;
    for id in players.clone() {
        let _process = launch(&discord, &home, &[]).await;
        let player = Person::new(id).at(id);
        let options = json!({ "rounds": 1, "seconds": 600 });
        let puzzle = discord.slash(player, "challenge", options).await;
        let answer = discord.command("answer", &json!({ "expression": puzzle.right() }));
        let reply = discord.send(player.runs(answer), 1);
        if id == players.start {
            reply.await.says("won");
        } else {
            let milliseconds = rng.random_range(-2.0..7.0_f64).exp2();
            tokio::time::sleep(Duration::from_secs_f64(milliseconds / 1000.0)).await;
        }
    }
    let _process = launch(&discord, &home, &[]).await;
    home.posted_all().await;
    for id in players {
        let wins = format!("solves WHERE player = {id}");
        let announced = discord.count_public(&format!("Player{id} won"));
        // A kill between Discord's taking the reply and our noting that has it told again.
        assert!(
            matches!((home.count(&wins).await, announced), (0, 0) | (1, 1 | 2)),
            "{id}"
        );
    }
}

/// A season and a knockout of four are set up in the past, so that the real binary finds both due. Each of its lives
/// gets the answers of two players to any open puzzle, and is killed some milliseconds later.
#[tokio::test(flavor = "multi_thread")]
async fn wherever_kills_fall_a_knockout_and_a_season_each_crown_one_champion() {
    let mut bot = Bot::stopped(Home::new().await).await;
    let two_days_ago = jiff::Timestamp::now().as_second() - 2 * 86_400;
    bot.pass(two_days_ago - MONDAY_NOON / 1000);
    bot.launch().await;
    let host = Person {
        bot_permissions: MEMBER | MANAGE_ROLES,
        ..Person::new(OWNER).managing()
    };
    let season = json!({ "name": "Spring", "days": 1, "role": "77" });
    bot.slash(host, "season start", season)
        .await
        .says("has begun");
    bot.slash(
        host,
        "moderate adjust",
        json!({ "user": "11", "points": 5 }),
    )
    .await;
    let options = json!({ "mode": "knockout", "rounds": 1, "seconds": 600 });
    let lobby = bot.slash(host, "challenge", options).await;
    for id in 101..105 {
        bot.press(Person::new(id), &lobby, "Join")
            .await
            .says("You are in");
    }
    bot.stop().await;

    let discord = Discord::on_the_real_clock().await;
    let home = &bot.home;
    let mut rng = SmallRng::seed_from_u64(17);
    let is_over =
        async || home.count("games WHERE ended = 0").await + home.count("outbox").await == 0;
    let live_and_die = async || {
        let _process = launch(&discord, home, &[]).await;
        let is_puzzle = |message: &&Message| message.text().contains("⏳ Ends");
        let puzzle = discord.state().messages.values().rfind(is_puzzle).cloned();
        if let Some(puzzle) = puzzle {
            let answer = discord.command("answer", &json!({ "expression": puzzle.right() }));
            for id in [103, 104] {
                drop(discord.send(Person::new(id).runs(answer.clone()), 1));
            }
        }
        let milliseconds = rng.random_range(-2.0..11.0_f64).exp2();
        tokio::time::sleep(Duration::from_secs_f64(milliseconds / 1000.0)).await;
        is_over().await
    };
    eventually("both are over", live_and_die).await;
    for once in [
        "Champion: Player11",
        "### Semi-finals",
        "### Final",
        "is the champion",
    ] {
        assert_eq!(discord.count_public(once), 1, "{once}");
    }
    assert_eq!(
        Vec::from_iter(discord.state().roles_given.clone()),
        [(11, 77)]
    );
    assert_eq!(
        (home.count("champions").await, home.count("solves").await),
        (1, 3)
    );
}
