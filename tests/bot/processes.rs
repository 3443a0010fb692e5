//! The real binary as a server: signals, crashes, several at once, and its log.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::stand_in::*;

const ONE: Person = Person::new(11);

async fn launch(discord: &Discord, home: &Home, variables: &[(&str, &str)]) -> Process {
    let mut command = home.binary_for(discord);
    command.envs(variables.iter().copied());
    Process::start(discord, command, &home.folder.path().join("log")).await
}

fn wins(home: &Home, server: i64) -> BTreeMap<String, i64> {
    let output = home
        .binary()
        .args(["leaderboard", "--json", "--server", &server.to_string()])
        .output()
        .unwrap();
    let board: Value = serde_json::from_slice(&output.stdout).unwrap();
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
    for signal in ["-TERM", "-INT"] {
        let mut process = launch(&discord, &home, &[("SUANPAI_LOG", "trace")]).await;
        discord.dispatch(
            SERVER,
            "INTERACTION_CREATE",
            &json!({ "token": "secret-of-a-malformed-interaction" }),
        );
        discord.fail("POST /interactions", 502, 3);
        drop(discord.send(ONE.runs(discord.command("help", &json!({}))), 1));
        discord
            .until("the reply is given up", |state| {
                state
                    .faults
                    .iter()
                    .all(|fault| fault.times == 0)
                    .then_some(())
            })
            .await;
        discord.bare(ONE, "24").await;
        std::process::Command::new("/bin/sh")
            .args(["-c", &format!("kill {signal} {}", process.0.id())])
            .status()
            .unwrap();
        assert!(process.0.wait().unwrap().success());
    }
    let log = std::fs::read_to_string(home.folder.path().join("log")).unwrap();
    assert!(
        log.contains(
            "client_id=123456789&scope=bot+applications.commands&permissions=274878024768"
        ) && log.contains("could not respond")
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
        (
            "SUANPAI_DISCORD_API",
            "http://127.0.0.1:1",
            1,
            "cannot reach Discord",
        ),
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
            "postgres://bot:hunter2@127.0.0.1:1/bot",
            1,
            "cannot open the database",
        ),
        (
            "SUANPAI_SHARDS",
            "8/8",
            2,
            "`shards` (SUANPAI_SHARDS) is \"8/8\"",
        ),
    ];
    for (name, value, status, words) in cases {
        let output = home.binary_for(&discord).env(name, value).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            said.contains(words) && !said.contains("hunter2") && said.lines().count() == 1,
            "{said}"
        );
        assert_eq!(output.status.code(), Some(status));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shard_that_discord_keeps_refusing_ends_the_bot() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::with_sqlite());
    discord.state().refuses_identifies = Some(4011);
    let mut process = launch(&discord, &home, &[("SUANPAI_SHARDS", "0/1")]).await;
    let mut status = None;
    for _ in 0..900 {
        tokio::time::sleep(Duration::from_millis(100)).await;
        status = process.0.try_wait().unwrap();
        if status.is_some() {
            break;
        }
    }
    assert_eq!(status.and_then(|status| status.code()), Some(1));
    assert!(
        std::fs::read_to_string(home.folder.path().join("log"))
            .unwrap()
            .contains("recommends more than 1")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_listener_serves_health_and_metrics_on_loopback() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::new().await);
    let _process = launch(&discord, &home, &[("SUANPAI_LISTEN", "0")]).await;
    discord
        .slash(ONE, "hand", json!({ "cards": "nonsense" }))
        .await;
    discord.bare(ONE, "24").await;
    let log = std::fs::read_to_string(home.folder.path().join("log")).unwrap();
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
    // The shards are looked at once a second.
    for _ in 0..100 {
        if get("/healthz").await.0 == 200 {
            break;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert_eq!(get("/healthz").await, (200, "ok\n".to_owned()));
    assert!(
        get("/metrics")
            .await
            .1
            .contains("suanpai_replies_total{outcome=\"bad_input\"} 1")
    );
    home.execute("ALTER TABLE servers RENAME TO away").await;
    assert_eq!(get("/healthz").await.0, 503);

    let mut second = home.binary_for(&discord);
    let refused = second
        .env("SUANPAI_LISTEN", address.trim_start_matches("http://"))
        .output()
        .unwrap();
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
    let (bot, mut shell) = (
        home.binary_for(&discord),
        std::process::Command::new("/bin/sh"),
    );
    shell
        .env_clear()
        .envs(
            bot.get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        )
        .current_dir(home.folder.path());
    shell
        .args(["-c", "trap '' XFSZ; exec \"$0\""])
        .arg(bot.get_program());
    let process = Process::start(&discord, shell, &home.folder.path().join("log")).await;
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

/// Each life of the bot starts or goes on with a race, sends a right answer, and is killed some milliseconds later.
#[tokio::test(flavor = "multi_thread")]
async fn no_announced_win_is_lost_or_doubled_by_a_hundred_kills() {
    let (discord, home, rng) = (
        Discord::on_the_real_clock().await,
        Home::new().await,
        &mut SmallRng::seed_from_u64(9),
    );
    let mut first = None;
    for life in 0..100 {
        let (_process, player) = (launch(&discord, &home, &[]).await, Person::new(100 + life));
        discord
            .slash(ONE, "challenge", json!({ "rounds": 4, "seconds": 600 }))
            .await;
        let puzzle = discord.bare(ONE, "24").await;
        // Only a message whose id was stored before the kill can be greyed out.
        while life == 0
            && home
                .count(&format!("games WHERE state LIKE '%{}%'", puzzle.id))
                .await
                == 0
        {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        drop(discord.send(
            player.runs(discord.command("answer", &json!({ "expression": puzzle.right() }))),
            1,
        ));
        first.get_or_insert(puzzle);
        // From 0.25 to 256 ms, so that kills fall on both sides of the commit on any machine.
        tokio::time::sleep(Duration::from_secs_f64(
            rng.random_range(-2.0..8.0_f64).exp2() / 1000.0,
        ))
        .await;
    }
    let _process = launch(&discord, &home, &[]).await;
    discord.bare(ONE, "24").await;
    let last = discord.bare(ONE, "stop").await;
    discord.greyed_out(&first.unwrap()).await;
    let recorded = wins(&home, SERVER);
    assert!(last.text().contains("stopped") && recorded.values().all(|&wins| wins == 1));
    let mut announced = 0;
    for player in 100..200 {
        let times = discord.count_public(&format!("<@{player}> won"));
        assert!(
            times == 0 || times == 1 && recorded.contains_key(&player.to_string()),
            "{player}"
        );
        announced += times;
    }
    assert!(
        (1..100).contains(&announced),
        "the kills all fell on one side of the win: {announced}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_share_the_shards_and_one_database() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::new().await);
    let _both = [
        launch(&discord, &home, &[("SUANPAI_SHARDS", "0/2")]).await,
        launch(&discord, &home, &[("SUANPAI_SHARDS", "1-1/2")]).await,
    ];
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
        discord.greyed_out(&first).await;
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
        .slash(ONE, "challenge", json!({ "rounds": 6 }))
        .await;
    for round in 2..=6 {
        let right = puzzle.right();
        futures_util::future::join_all(
            (100..108).map(|id| discord.answer(Person::new(id), &right)),
        )
        .await;
        puzzle = discord.post_after(&puzzle, &format!("{round} of 6")).await;
    }
    assert_eq!(
        (
            wins(&home, SERVER).values().sum::<i64>(),
            discord.count_public("won"),
            discord.count_public(" of 6")
        ),
        (5, 5, 6)
    );
}
