//! Set-up, `doctor` and the host's settings.

use std::fs;

use serde_json::{Value, json};

use crate::stand_in::*;

#[cfg(unix)]
pub fn is_private(file: &std::path::Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    fs::metadata(file).unwrap().permissions().mode() & 0o777 == 0o600
}

#[tokio::test(flavor = "multi_thread")]
async fn setup_checks_the_token_and_saves_it_for_every_folder() {
    let discord = Discord::on_the_real_clock().await;
    let home = Home::with_sqlite();
    let run_in = |folder: &str, job: &str, input: &str| {
        fs::create_dir_all(home.path(folder)).unwrap();
        let mut command = home.binary();
        command.env("SUANPAI_DISCORD_API", discord.url());
        piped(command.current_dir(home.path(folder)).arg(job), input)
    };
    home.write(
        ".env",
        "# mine\nexport DISCORD_TOKEN = old\nSUANPAI_LOG=warn",
    );
    assert_eq!(run_in(".", "setup", "wrong\n").0, 1);
    assert!(home.read(".env").contains("old"));

    let (status, said) = run_in(".", "setup", &format!(" Bot {TOKEN} \r\n"));
    assert!(status == 0 && !said.contains(TOKEN), "{said}");
    assert!(said.contains("oauth2/authorize") && said.contains("scope `bot`"));
    assert_eq!(
        home.read(".env"),
        format!("# mine\nSUANPAI_LOG=warn\nDISCORD_TOKEN={TOKEN}\n")
    );
    #[cfg(target_os = "linux")]
    assert!(
        is_private(&home.path(".env")) && is_private(&home.path(".config/suanpai/config.toml"))
    );

    fs::remove_file(home.path(".env")).unwrap();
    let (status, said) = run_in("elsewhere", "doctor", "");
    assert!(
        status == 0 && said.contains("ok    token") && said.contains("bot.db"),
        "{said}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_is_read_as_people_save_it() {
    let discord = Discord::on_the_real_clock().await;
    let home = Home::with_sqlite();
    for saved in [
        "\u{feff}DISCORD_TOKEN=@\r\n",
        "  DISCORD_TOKEN = \"@\"  \r\n\u{a0}\r\n",
        "DISCORD_TOKEN=Bot @ # pasted",
        "export DISCORD_TOKEN='Bot @'",
    ] {
        home.write(".env", saved.replace('@', TOKEN));
        let mut command = home.binary();
        command.env("SUANPAI_DISCORD_API", discord.url());
        let (_, said) = piped(command.arg("invite"), "");
        assert!(said.starts_with("https://discord.com/oauth2"), "{saved:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn doctor_fails_for_whatever_would_keep_the_bot_from_working() {
    let discord = Discord::on_the_real_clock().await;
    let home = Home::with_sqlite();
    let fails = |subject: &str| {
        let (status, said) = piped(home.binary_for(&discord).arg("doctor"), "");
        assert!(
            status == 1 && said.contains(&format!("FAIL  {subject}")),
            "{said}"
        );
        assert_eq!(said.matches("FAIL").count(), 1, "{said}");
    };
    discord.state().application = json!({ "interactions_endpoint_url": "https://example.com" });
    fails("delivery");
    discord.state().application = json!({ "bot_require_code_grant": true });
    fails("invite");
    discord.state().application = Value::Null;
    discord.state().gateway_url = Some("ws://127.0.0.1:1".to_owned());
    fails("gateway");
    assert!(discord.state().identifies.is_empty());
}

/// A limit on the size of files stands in for a full disk.
#[cfg(target_os = "linux")]
#[test]
fn doctor_fails_for_a_database_that_cannot_be_written_to() {
    let home = Home::with_sqlite();
    assert!(home.run("doctor").1.contains("ok    database"));
    let mut cramped = home.in_shell("trap '' XFSZ; ulimit -f 1; exec \"$0\" doctor");
    assert!(piped(&mut cramped, "").1.contains("FAIL  database"));
}

#[test]
fn no_way_of_writing_a_password_gets_it_printed() {
    let home = Home::with_sqlite();
    for url in [
        "host=127.0.0.1 port=1 user=bot password=hunter2",
        "postgres://bot@127.0.0.1:1/bot?password=a@hunter2",
        "postgres://bot@127.0.0.1:1/bot?password=hunter2@b",
        "postgres://bot:hunter2@a@127.0.0.1:1/bot",
        "postgres://bot:a/hunter2@127.0.0.1:1/bot",
        "postgres://bot:a#hunter2@127.0.0.1:1/bot",
    ] {
        let mut command = home.binary();
        let (status, said) = piped(
            command.env("DATABASE_URL", url).args(["restore", "none"]),
            "",
        );
        assert!(status != 0 && !said.contains("hunter2"), "{said}");
    }
}

#[test]
fn a_hosts_own_rule_files_are_offered_and_a_wrong_one_is_refused() {
    let home = Home::with_sqlite();
    fs::create_dir_all(home.path("etc/rules")).unwrap();
    home.write(
        "etc/rules/House.toml",
        "\u{feff}based-on = 'poker'\r\norder = ['straight', 'flush', 'high_card']\r\n",
    );
    home.write(
        "etc/own.toml",
        "\u{feff}rules_folder = 'rules'\r\nrules = ' house '\r\nlanguage = 'zh_HK'\r\n",
    );
    let compare = "compare 5s6d7c8h9s vs 2h5h9hJhKh";
    assert!(
        home.run(&format!("--config etc/own.toml {compare}"))
            .1
            .contains("順子大過同花")
    );
    assert!(
        home.run(&format!("{compare} --rules etc/rules/House.toml"))
            .1
            .contains("Straight beats flush")
    );
    let config = suanpai::config::Config::from_sources(
        Some(&home.path("etc/own.toml")),
        &Default::default(),
    )
    .unwrap();
    assert_eq!(
        crate::words::registration(&config)[3]["options"][2]["choices"][0]["value"],
        "house"
    );

    home.write("etc/rules/broken.toml", "based-on = 'poker'\nmost = 9");
    home.write("typo.toml", "langauge = 'en'");
    home.write("torn.toml", "\ndiscord_token = hunter2");
    for (file, words) in [
        ("etc/own.toml", "broken.toml: `most` must be 5 to 7"),
        ("typo.toml", "no setting `langauge`"),
        ("torn.toml", "line 2"),
        ("none.toml", "none.toml"),
    ] {
        let (status, said) = home.run(&format!("--config {file} help"));
        assert!(
            status == 2 && said.contains(words) && !said.contains("hunter2"),
            "{said}"
        );
    }
}
