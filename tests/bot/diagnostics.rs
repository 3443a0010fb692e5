//! What a host is told when Discord, or a server that stands in for it, does not do as expected.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use suanpai::config::Token;
use suanpai::discord::Api;

use crate::stand_in::*;

const A_DAY: Duration = Duration::from_secs(23 * 3600);

fn doctor(discord: &Discord) -> String {
    piped(Home::with_sqlite().binary_for(discord).arg("doctor"), "").1
}

#[track_caller]
fn assert_says(said: &str, words: &str) {
    assert!(said.contains(words), "{words:?} is not in {said}");
}

#[tokio::test(flavor = "multi_thread")]
async fn doctor_says_how_far_the_clock_is_off() {
    assert_says(&doctor(&Discord::on_the_real_clock().await), "ok    clock");
    for (skew, words) in [(-600_000, "s ahead of"), (600_000, "s behind")] {
        let clock = Arc::new(move || jiff::Timestamp::now().as_millisecond() + skew);
        let said = doctor(&Discord::open(clock).await);
        assert_says(&said, "note  clock");
        assert_says(&said, words);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn doctor_names_the_request_that_failed_and_why_the_gateway_closed() {
    let discord = Discord::on_the_real_clock().await;
    discord.fail("GET /gateway/bot", 404, 1);
    let said = doctor(&discord);
    assert_says(&said, "a request failed: GET /gateway/bot: 404");
    assert!(!said.contains("cannot reach"), "{said}");

    discord.state().refuses_connections = Some((4012, "Invalid\nAPI version"));
    assert_says(
        &doctor(&discord),
        "closed the connection: 4012 Invalid API version",
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_log_has_the_code_that_the_gateway_closed_with() {
    let discord = Discord::on_the_real_clock().await;
    let home = Home::with_sqlite();
    let _bot = Process::start(&discord, home.binary_for(&discord), &home.path("log")).await;
    discord.close_gateway(4321);
    eventually("it is logged", async || {
        home.read("log").contains("close 4321")
    })
    .await;
}

#[tokio::test]
async fn a_refusal_of_many_fields_is_one_short_line() {
    let mut bot = Bot::stopped(Home::new().await).await;
    bot.state().refuses_commands = Some("name");
    bot.spawn();
    let said = bot.ended().await.unwrap_err().to_string();
    assert_says(&said, "name: It is not allowed.; and 197 more");
    assert!(said.len() < 400 && !said.contains('\n'), "{said}");
}

#[tokio::test]
async fn a_long_rate_limit_is_told_at_once() {
    let bot = Bot::stopped(Home::new().await).await;
    bot.state().retry_after = Some(A_DAY);
    bot.fail("GET /gateway/bot", 429, 1);
    let api = Api::over(bot.client(), &Token(TOKEN.to_owned()), None).unwrap();
    let refused = patiently("it fails", api.gateway(&bot.app.time)).await;
    let said = refused.err().unwrap().to_string();
    assert_says(&said, "wait 23 h");
    assert_says(&said, "GET /gateway/bot: 429");
}

#[tokio::test]
async fn a_post_waits_out_a_long_rate_limit_in_the_outbox() {
    let bot = Bot::start().await;
    bot.state().retry_after = Some(Duration::from_secs(3600));
    bot.fail("POST /channels", 429, 1);
    let options = json!({ "puzzles": "3 3 8 8" });
    let begun = bot
        .slash(Person::new(9).managing(), "challenge", options)
        .await;
    let put_off = format!("outbox WHERE due = {}", MONDAY_NOON + 3_600_000);
    eventually("it is put off", async || {
        bot.home.count(&put_off).await == 1
    })
    .await;
    bot.pass(3600);
    bot.post_after(&begun, "3 3 8 8").await;
}

#[test]
fn a_releases_archive_has_the_files_that_the_service_steps_use() {
    let workflow = crate::layers::in_project(".github/workflows/release.yml");
    let workflow = std::fs::read_to_string(workflow).unwrap();
    let (_, included) = workflow.split_once("include: LICENSE").unwrap();
    let included: Vec<&str> = included.lines().next().unwrap().split(',').collect();
    let manual = include_str!("../../docs/hosting.md");
    let steps = manual.lines().filter(|line| line.starts_with("sudo "));
    let is_ours = |word: &&str| !word.starts_with('/') && crate::layers::in_project(word).is_file();
    let files: Vec<&str> = steps
        .flat_map(str::split_whitespace)
        .filter(is_ours)
        .collect();
    assert!(files.len() >= 2);
    for file in files {
        assert!(
            included.contains(&file.split('/').next().unwrap()),
            "{file}"
        );
    }
}
