//! `backup` and `restore`.

use std::fs;

use serde_json::{Value, json};

use crate::stand_in::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_of_a_running_bot_restores_whole_or_not_at_all() {
    let bot = Bot::start().await;
    bot.play_a_little().await;
    let (file, stats) = (
        bot.home.path("backup"),
        format!("stats 4242 --server {SERVER}"),
    );
    assert_eq!(bot.home.run("backup backup").0, 0);
    assert_eq!(
        bot.home.run("backup backup").0,
        1,
        "a backup must not replace a file"
    );
    let text = fs::read_to_string(&file).unwrap();
    // With PostgreSQL under the bot, this also moves its data to SQLite and to another PostgreSQL.
    for other in [Home::with_sqlite(), Home::new().await] {
        fs::write(
            other.folder.path().join("cut"),
            &text[..text.rfind("{\"end").unwrap()],
        )
        .unwrap();
        assert!(
            other.run("restore cut").1.contains("cut short")
                && other.run(&stats).1.contains("No ranked puzzles")
        );
        assert_eq!(other.run(&format!("restore {}", file.display())).0, 0);
        assert!(
            other
                .run(&format!("restore {}", file.display()))
                .1
                .contains("--replace")
        );
        assert_eq!(other.run("restore cut --replace").0, 2);
        assert_eq!(other.run(&stats), bot.home.run(&stats));
        assert!(other.run(&stats).1.contains("Duel rating: 1016"));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_of_no_database_is_refused_and_makes_neither_file() {
    let home = Home::with_sqlite();
    let (status, said) = home.run("backup copy");
    assert!(
        status == 2 && said.contains("bot.db") && said.contains("DATABASE_URL"),
        "{said}"
    );
    assert_eq!(fs::read_dir(home.folder.path()).unwrap().count(), 0);

    let home = Home::new().await;
    assert_eq!(home.run("backup copy").0, 2);
    home.run("leaderboard");
    assert_eq!(
        home.run("backup copy").0,
        2,
        "it has tables, but nothing in them"
    );
    assert!(!home.path("copy").exists());
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_restored_under_a_running_bot() {
    let bot = Bot::start().await;
    bot.play_a_little().await;
    assert!(bot.home.run("backup copy").1.contains("://"));
    let (status, said) = bot.home.run("restore copy --replace");
    assert!(status == 1 && said.contains("Stop the bot"), "{said}");
}

/// A limit on the size of files cuts the writing short.
#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_backup_that_is_cut_short_leaves_no_file() {
    let bot = Bot::start().await;
    bot.play_a_little().await;
    fs::create_dir(bot.home.path("copies")).unwrap();
    let mut cramped = bot
        .home
        .in_shell("ulimit -c 0; ulimit -f 1; exec \"$0\" backup copies/one");
    assert!(!output(&mut cramped, "").status.success());
    assert_eq!(fs::read_dir(bot.home.path("copies")).unwrap().count(), 0);
}

/// What a tool that holds every number as a float makes of a backup.
fn through_floats(backup: &str) -> String {
    fn round(value: &mut Value) {
        match value {
            Value::Number(number) => {
                let printed = number.as_f64().unwrap().to_string();
                *value = serde_json::from_str(&printed).unwrap();
            }
            Value::Array(items) => items.iter_mut().for_each(round),
            Value::Object(fields) => fields.values_mut().for_each(round),
            _ => {}
        }
    }
    let rounded = backup.lines().map(|line| {
        let mut line = serde_json::from_str(line).unwrap();
        round(&mut line);
        format!("{line}\n")
    });
    rounded.collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_survives_floats_and_a_damaged_one_is_refused() {
    let bot = Bot::start().await;
    bot.play_a_little().await;
    let backup = bot.dump().await;
    let restore = |text: &str| {
        let home = Home::with_sqlite();
        home.write("copy", text);
        let (status, said) = home.run("restore copy");
        (status, said, home)
    };
    let (status, said, home) = restore(&through_floats(&backup));
    assert_eq!(status, 0, "{said}");
    home.run("backup again");
    let sorted = |text: &str| {
        text.lines()
            .map(str::to_owned)
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert!(sorted(&home.read("again")).is_superset(&sorted(&backup)));

    for (table, column, value) in [
        ("scores", "score", json!("many")),
        ("scores", "player", json!(4242)),
        ("scores", "colour", json!(1)),
        ("games", "state", json!("{}")),
        ("servers", "settings", json!("[")),
    ] {
        let damaged = backup.lines().map(|line| {
            let mut line: Value = serde_json::from_str(line).unwrap();
            if line["row"][0] == table {
                line["row"][1][column] = value.clone();
            }
            format!("{line}\n")
        });
        let (status, said, _) = restore(&damaged.collect::<String>());
        assert!(status == 2 && said.contains("damaged at line"), "{said}");
    }
    let first_format = include_str!("fixtures/backup-1-open-games.jsonl");
    let without_clashes = first_format.replace("\"handled\"", "\"locks\"");
    for old in [first_format, &without_clashes] {
        let (status, said, _) = restore(&through_floats(old));
        assert!(status == 2 && said.contains("rounded"), "{said}");
    }
}
