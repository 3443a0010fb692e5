//! The real binary as a server: signals, several at once, and its log.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::stand_in::*;

const ONE: Person = Person::new(11);

pub async fn launch(discord: &Discord, home: &Home, variables: &[(&str, &str)]) -> Process {
    let mut command = home.binary_for(discord);
    command.envs(variables.iter().copied());
    Process::start(discord, command, &home.path("log")).await
}

fn wins(home: &Home, server: i64) -> BTreeMap<String, i64> {
    let (_, said) = home.run(&format!("leaderboard --json --server {server}"));
    let board: Value = serde_json::from_str(&said).unwrap();
    board["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| {
            (
                row["user"].as_str().unwrap().to_owned(),
                row["wins"].as_i64().unwrap(),
            )
        })
        .collect()
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn it_prints_its_invite_link_logs_no_secret_and_stops_on_a_signal() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::new().await);
    for signal in ["TERM", "INT"] {
        let mut process = launch(&discord, &home, &[("SUANPAI_LOG", "trace")]).await;
        discord.dispatch(
            SERVER,
            "INTERACTION_CREATE",
            &json!({ "token": "secret-of-a-malformed-interaction" }),
        );
        discord.fail("POST /interactions", 502, 3);
        drop(discord.send(ONE.runs(discord.command("help", &json!({}))), 1));
        discord.faults_met().await;
        discord.bare(ONE, "24").await;
        process.signal(signal);
        assert!(process.ended().await.success());
    }
    let log = home.read("log");
    assert!(
        log.contains(
            "client_id=123456789&scope=bot+applications.commands&permissions=274878024768"
        ) && log.contains("could not respond")
            && log.contains("is lost: INTERACTION_CREATE")
    );
    assert!(!log.contains(TOKEN) && !log.contains("secret-of"), "{log}");
}

#[tokio::test(flavor = "multi_thread")]
async fn what_stops_it_from_starting_is_one_clear_line() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::with_sqlite());
    let cases = [
        (
            "DISCORD_TOKEN",
            "",
            2,
            "`suanpai setup` to get one, or `suanpai chat`",
        ),
        ("DISCORD_TOKEN", "hunter2", 1, "Discord refused the token"),
        ("DATABASE_URL", "sqlite::memory:", 2, "sqlite://PATH"),
        (
            "DATABASE_URL",
            "sqlite://bot.db?mode=ro",
            2,
            "with no options",
        ),
        (
            "DATABASE_URL",
            "mysql://bot:hunter2@127.0.0.1/bot",
            2,
            "DATABASE_URL",
        ),
        (
            "DATABASE_URL",
            "host=127.0.0.1 user=bot password=hunter2",
            2,
            "DATABASE_URL",
        ),
        (
            "SUANPAI_SHARDS",
            "8/8",
            2,
            "`shards` (SUANPAI_SHARDS) is \"8/8\"",
        ),
    ];
    for (name, value, status, words) in cases {
        let output = output(home.binary_for(&discord).env(name, value), "");
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            said.contains(words) && !said.contains("hunter2") && said.lines().count() == 1,
            "{said}"
        );
        assert_eq!(output.status.code(), Some(status));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn what_it_cannot_reach_at_the_start_is_logged_and_tried_again() {
    let discord = Discord::on_the_real_clock().await;
    let closed_database = "postgres://bot:hunter2@127.0.0.1:1/bot";
    discord.state().gateway_url = Some("ws://127.0.0.1:1".to_owned());
    for (name, value, words) in [
        (
            "SUANPAI_DISCORD_API",
            "http://127.0.0.1:1",
            "cannot reach Discord",
        ),
        ("DATABASE_URL", closed_database, "cannot open the database"),
        ("SUANPAI_LOG", "info", "cannot reach the gateway"),
    ] {
        let home = Home::with_sqlite();
        let mut command = home.binary_for(&discord);
        command.env(name, value);
        let mut process = Process::spawn(command, &home.path("log"));
        eventually(words, async || home.read("log").contains("trying again")).await;
        let log = home.read("log");
        assert!(log.contains(words) && !log.contains("hunter2"), "{log}");
        assert!(process.0.try_wait().unwrap().is_none());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_listener_serves_health_and_metrics_on_loopback() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::new().await);
    let _process = launch(&discord, &home, &[("SUANPAI_LISTEN", "0")]).await;
    discord
        .slash(ONE, "hand", json!({ "cards": "nonsense" }))
        .await;
    discord.dispatch(SERVER, "INTERACTION_CREATE", &json!({}));
    discord.bare(ONE, "24").await;
    let log = home.read("log");
    let address = log
        .split_whitespace()
        .find(|word| word.starts_with("http://127.0.0.1:"))
        .unwrap();
    let get = async |path| {
        let response = reqwest::Client::builder()
            .no_proxy()
            .build()
            .unwrap()
            .get(format!("{address}{path}"))
            .send()
            .await
            .unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    };
    eventually("it is healthy", async || get("/healthz").await.0 == 200).await;
    assert_eq!(get("/healthz").await, (200, "ok\n".to_owned()));
    assert!(
        get("/metrics")
            .await
            .1
            .contains("suanpai_replies_total{outcome=\"bad_input\"} 1")
    );
    let counts_the_loss = async || {
        get("/metrics")
            .await
            .1
            .contains("suanpai_lost_events_total 1")
    };
    eventually("the lost event is counted", counts_the_loss).await;
    home.execute("ALTER TABLE bookkeeping RENAME TO away").await;
    assert_eq!(get("/healthz").await.0, 503);

    let mut second = home.binary_for(&discord);
    second.env("SUANPAI_LISTEN", address.trim_start_matches("http://"));
    let refused = output(&mut second, "");
    assert!(String::from_utf8_lossy(&refused.stderr).contains("cannot listen on"));
    assert_eq!(
        (refused.status.code(), discord.state().identifies.len()),
        (Some(1), 1)
    );
}

/// A limit on the size of files stands in for a full disk: with its signal ignored, writes past it fail.
#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn with_no_room_to_write_games_say_so_and_later_recover() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::with_sqlite());
    let mut shell = home.in_shell("trap '' XFSZ; exec \"$0\"");
    shell
        .env("DISCORD_TOKEN", TOKEN)
        .env("SUANPAI_DISCORD_API", discord.url());
    let process = Process::start(&discord, shell, &home.path("log")).await;
    let limit = |bytes: &str| {
        let arguments = [
            "--pid".to_owned(),
            process.0.id().to_string(),
            format!("--fsize={bytes}:"),
        ];
        assert!(
            std::process::Command::new("prlimit")
                .args(arguments)
                .status()
                .unwrap()
                .success()
        );
    };
    let puzzle = discord.bare(ONE, "24").await;
    home.posted_all().await;
    limit("1024");
    discord
        .answer(ONE, &puzzle.right())
        .await
        .says_privately("The database cannot be reached");
    discord
        .slash(ONE, "hand", json!({ "cards": "AsKsQsJsTs" }))
        .await
        .says("Royal flush");
    limit("unlimited");
    discord
        .answer(ONE, &puzzle.right())
        .await
        .says_publicly("won");
    assert_eq!(wins(&home, SERVER)["11"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_share_the_shards_and_one_database() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::new().await);
    let before = Instant::now();
    let _both = [
        launch(&discord, &home, &[("SUANPAI_SHARDS", "0/2")]).await,
        launch(&discord, &home, &[("SUANPAI_SHARDS", "1-1/2")]).await,
    ];
    assert!(
        before.elapsed() > Duration::from_secs(5),
        "the identifies were not spaced"
    );
    for player in [
        ONE,
        Person {
            server: SERVER + (1 << 22),
            channel: 801,
            ..ONE
        },
    ] {
        let first = discord.bare(player, "challenge").await;
        discord.answer(player, &first.right()).await;
        discord.withdrawn(&first).await;
        assert_eq!(wins(&home, player.server)["11"], 1);
    }
    assert_eq!(
        discord
            .state()
            .identifies
            .iter()
            .map(|identify| identify["shard"].clone())
            .collect::<Value>(),
        json!([[0, 2], [1, 2]])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_that_wrongly_hold_one_shard_still_have_one_winner() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::new().await);
    let _both = [
        launch(&discord, &home, &[]).await,
        launch(&discord, &home, &[]).await,
    ];
    let mut puzzle = discord
        .slash(ONE, "challenge", json!({ "rounds": 3 }))
        .await;
    for round in 2..=3 {
        // Only the process that sent the puzzle knows of it before the database does.
        home.posted_all().await;
        let right = puzzle.right();
        futures_util::future::join_all(
            (100..108).map(|id| discord.answer(Person::new(id), &right)),
        )
        .await;
        puzzle = discord.post_after(&puzzle, &format!("{round} of 3")).await;
    }
    assert_eq!(
        (
            wins(&home, SERVER).values().sum::<i64>(),
            discord.count_public("won"),
            discord.count_public("3 of 3")
        ),
        (2, 2, 1)
    );
}
