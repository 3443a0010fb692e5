//! Set-up, settings, backups and privacy.

use std::fs;

use serde_json::{Value, json};
use suanpai::games::{Id, Scope};
use suanpai::store::Store;

use crate::stand_in::*;
use crate::terminal::{piped, run};

const ONE: Person = Person::new(4242);
const TWO: Person = Person::new(12);
const DAY: i64 = 86_400;

#[tokio::test(flavor = "multi_thread")]
async fn setup_checks_the_token_and_saves_it_beside_the_other_lines() {
    let (discord, home) = (Discord::on_the_real_clock().await, Home::with_sqlite());
    let (file, binary) = (home.folder.path().join(".env"), || {
        let mut command = home.binary();
        command.env("SUANPAI_DISCORD_API", discord.url());
        command
    });
    fs::write(
        &file,
        "# mine\nexport DISCORD_TOKEN = old\nSUANPAI_LOG=warn",
    )
    .unwrap();
    assert_eq!(piped(binary().arg("setup"), "wrong\n").0, 1);
    assert!(fs::read_to_string(&file).unwrap().contains("old"));
    let (status, said) = piped(binary().arg("setup"), &format!(" Bot {TOKEN} \r\n"));
    assert!(status == 0 && said.contains("oauth2/authorize") && !said.contains(TOKEN));
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        format!("# mine\nSUANPAI_LOG=warn\nDISCORD_TOKEN={TOKEN}\n")
    );
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::PermissionsExt::mode(&fs::metadata(&file).unwrap().permissions())
            & 0o777,
        0o600
    );

    let (status, said) = piped(binary().arg("doctor"), "");
    assert!(
        status == 1
            && said.contains("ok    token")
            && said.contains("FAIL  commands")
            && said.contains("bot.db"),
        "{said}"
    );
    let _process = Process::start(&discord, binary(), &home.folder.path().join("log")).await;
    assert_eq!(piped(binary().arg("doctor"), "").0, 0);

    for saved in [
        "\u{feff}DISCORD_TOKEN=@\r\n",
        "  DISCORD_TOKEN = \"@\"  \r\n\u{a0}\r\n",
        "DISCORD_TOKEN=Bot @ # pasted",
        "export DISCORD_TOKEN='Bot @'",
    ] {
        fs::write(&file, saved.replace('@', TOKEN)).unwrap();
        assert!(
            piped(binary().arg("invite"), "")
                .1
                .starts_with("https://discord.com/oauth2"),
            "{saved:?}"
        );
    }
}

#[test]
fn a_hosts_own_rule_files_are_offered_and_a_wrong_one_is_refused() {
    let home = Home::with_sqlite();
    let write = |name: &str, text: &str| fs::write(home.folder.path().join(name), text).unwrap();
    fs::create_dir_all(home.folder.path().join("etc/rules")).unwrap();
    write(
        "etc/rules/House.toml",
        "\u{feff}based-on = 'poker'\r\norder = ['straight', 'flush', 'high_card']\r\n",
    );
    write(
        "etc/own.toml",
        "\u{feff}rules_folder = 'rules'\r\nrules = ' house '\r\nlanguage = 'zh_HK'\r\n",
    );
    let compare = "compare 5s6d7c8h9s vs 2h5h9hJhKh";
    assert!(
        run(&home, &format!("--config etc/own.toml {compare}"))
            .1
            .contains("順子大過同花")
    );
    assert!(
        run(&home, &format!("{compare} --rules etc/rules/House.toml"))
            .1
            .contains("Straight beats flush")
    );
    let config = suanpai::config::Config::from_sources(
        Some(&home.folder.path().join("etc/own.toml")),
        &Default::default(),
    )
    .unwrap();
    assert_eq!(
        suanpai::discord::registration::commands(&config.rules)[2]["options"][2]["choices"][0]["value"],
        "house"
    );

    write("etc/rules/broken.toml", "based-on = 'poker'\nmost = 9");
    write("typo.toml", "langauge = 'en'");
    write("torn.toml", "\ndiscord_token = hunter2");
    for (file, words) in [
        ("etc/own.toml", "broken.toml: `most` must be 5 to 7"),
        ("typo.toml", "no setting `langauge`"),
        ("torn.toml", "line 2"),
        ("none.toml", "none.toml"),
    ] {
        let (status, said) = run(&home, &format!("--config {file} help"));
        assert!(
            status == 2 && said.contains(words) && !said.contains("hunter2"),
            "{said}"
        );
    }
}

/// Leaves something in every table.
async fn play_a_little(bot: &Bot) -> Message {
    let manager = Person {
        permissions: MEMBER | MANAGE_SERVER,
        ..TWO
    };
    bot.slash(
        manager,
        "settings timezone",
        json!({ "zone": "Asia/Taipei" }),
    )
    .await;
    for name in ["daily", "practice", "24"] {
        let puzzle = bot.bare(ONE, name).await;
        bot.answer(ONE, &puzzle.right()).await;
    }
    bot.press(
        TWO,
        &bot.slash(ONE, "duel", json!({ "opponent": "12" })).await,
        "Accept",
    )
    .await;
    bot.bare(TWO, "stop").await;
    let first = bot.bare(TWO, "challenge").await;
    bot.answer(ONE, &first.right()).await;
    let second = bot.post_after(&first, "2 of 5").await;
    bot.greyed_out(&first).await;
    second
}

async fn dump(bot: &Bot) -> String {
    let mut out = Vec::new();
    bot.app
        .store()
        .await
        .unwrap()
        .back_up(&mut out)
        .await
        .unwrap();
    String::from_utf8(out).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_of_a_running_bot_restores_whole_or_not_at_all() {
    let bot = Bot::start().await;
    play_a_little(&bot).await;
    let (file, stats) = (
        bot.home.folder.path().join("backup"),
        format!("stats 4242 --server {SERVER}"),
    );
    assert_eq!(run(&bot.home, "backup backup").0, 0);
    assert_eq!(
        run(&bot.home, "backup backup").0,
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
            run(&other, "restore cut").1.contains("cut short")
                && run(&other, &stats).1.contains("No ranked puzzles")
        );
        assert_eq!(run(&other, &format!("restore {}", file.display())).0, 0);
        assert!(
            run(&other, &format!("restore {}", file.display()))
                .1
                .contains("--replace")
        );
        assert_eq!(run(&other, "restore cut --replace").0, 2);
        assert_eq!(run(&other, &stats), run(&bot.home, &stats));
        assert!(run(&other, &stats).1.contains("Duel rating: 1016"));
    }
}

/// The fixtures were made by `play_a_little` under the first schema. Every later version must open them as they are.
#[tokio::test(flavor = "multi_thread")]
async fn the_first_schemas_database_and_backup_open_whole() {
    let (opened, restored) = (Home::with_sqlite(), Home::new().await);
    fs::write(
        opened.folder.path().join("bot.db"),
        include_bytes!("fixtures/schema-1.sqlite"),
    )
    .unwrap();
    fs::write(
        restored.folder.path().join("backup"),
        include_bytes!("fixtures/backup-1.jsonl"),
    )
    .unwrap();
    assert_eq!(run(&restored, "restore backup").0, 0);
    for home in [opened, restored] {
        let (store, server) = (Store::open(&home.database).await.unwrap(), Id(SERVER));
        let race = store
            .open_game(server, Scope::Channel(Id(800)))
            .await
            .unwrap()
            .unwrap();
        assert_eq!(
            (race.open_rounds().next(), race.standings()[0].player),
            (Some(1), Id(4242))
        );
        assert_eq!(
            store.settings(server).await.unwrap().time_zone.as_deref(),
            Some("Asia/Taipei")
        );
        let stats = store
            .stats(
                server,
                Id(4242),
                store.daily_up_to(server, 1).await.unwrap().unwrap().day,
            )
            .await
            .unwrap();
        assert_eq!(
            (stats.solves, stats.streak, stats.rating),
            (3, 1, Some(1016))
        );
        assert_eq!(
            store.export_player(Id(4242)).await.unwrap()["games"]
                .as_array()
                .unwrap()
                .len(),
            5
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_from_a_newer_version_is_refused() {
    let home = Home::new().await;
    assert_eq!(run(&home, "leaderboard").0, 0);
    home.execute("INSERT INTO _sqlx_migrations SELECT 9999, description, installed_on, success, checksum, execution_time FROM _sqlx_migrations LIMIT 1").await;
    assert!(run(&home, "doctor").1.contains("from a newer version"));
}

#[tokio::test]
async fn a_player_can_see_and_delete_everything_about_them() {
    let bot = Bot::start().await;
    let open = play_a_little(&bot).await;
    let export: Value = serde_json::from_slice(
        &bot.bare(ONE, "privacy export")
            .await
            .says_privately("everything")
            .file
            .clone()
            .unwrap(),
    )
    .unwrap();
    for part in [
        "scores",
        "solves",
        "players",
        "practice_bests",
        "rated_duels",
        "games",
    ] {
        assert!(export[part][0].is_object(), "{part}");
    }
    let question = bot.bare(ONE, "privacy delete").await;
    let names_them = |dump: &str| {
        dump.split(|c: char| !c.is_ascii_digit())
            .any(|number| number == "4242")
    };
    assert!(names_them(&dump(&bot).await));
    bot.press(ONE, &question, "Delete my data")
        .await
        .says_privately("has been deleted");
    assert!(!names_them(&dump(&bot).await));
    bot.answer(TWO, &open.right())
        .await
        .says_publicly("<@12> won");
}

#[tokio::test]
async fn a_server_is_forgotten_thirty_days_after_removal_but_never_for_an_outage() {
    let bot = Bot::start().await;
    play_a_little(&bot).await;
    let has_scores = async |days| {
        bot.pass(days * DAY);
        bot.app.tidy().await.unwrap();
        dump(&bot).await.contains("\"scores\"")
    };
    bot.dispatch(
        SERVER,
        "GUILD_DELETE",
        &json!({ "id": SERVER.to_string(), "unavailable": true }),
    );
    bot.bare(ONE, "stats").await;
    assert!(has_scores(31).await);
    bot.dispatch(SERVER, "GUILD_DELETE", &json!({ "id": SERVER.to_string() }));
    while dump(&bot).await.contains("\"removed\":null") {}
    assert!(has_scores(29).await);
    assert!(!has_scores(1).await && !dump(&bot).await.contains(&SERVER.to_string()));
}
