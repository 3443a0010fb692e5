use serde_json::{Value, json};
use suanpai::core::twenty_four::Puzzle;

use crate::stand_in::{Home, output, piped};

fn json_of(home: &Home, words: &str) -> (i32, Value) {
    let (status, said) = home.run(&format!("{words} --json"));
    (
        status,
        serde_json::from_str(&said).unwrap_or_else(|_| panic!("{said}")),
    )
}

#[test]
fn json_has_the_documented_fields_and_lookups_touch_no_file() {
    let home = Home::with_sqlite();
    let cases = [
        (
            "24 3 3 8 8",
            "/solutions",
            json!([{ "infix": "8 ÷ (3 − 8 ÷ 3)", "rpn": "8 3 8 3 / - /" }]),
        ),
        ("24 1 1 1 1", "/difficulty", json!(null)),
        ("24 3388 --answer 1+1", "/correct", json!(false)),
        ("24 1235 --answer -(1-5)*2*3", "/correct", json!(true)),
        ("hand Ks Kh Kd 2c 2d", "/rank", json!(190)),
        (
            "compare 4c2h vs AsKs --board 9c 9d 9h 4s 4d",
            "/winners",
            json!([1, 2]),
        ),
        (
            "deal 3 --game holdem --rules shortdeck",
            "/rules",
            json!("shortdeck"),
        ),
        ("odds AsKs vs QhQd --dead Qs", "/exact", json!(true)),
    ];
    for (words, field, expected) in cases {
        let (status, reply) = json_of(&home, words);
        assert_eq!(
            (status, reply.pointer(field)),
            (0, Some(&expected)),
            "{words}"
        );
    }
    assert_eq!(
        json_of(&home, "deal --seed 7"),
        json_of(&home, "deal --seed 7")
    );
    assert_ne!(json_of(&home, "deal"), json_of(&home, "deal"));
    assert_eq!(std::fs::read_dir(home.folder.path()).unwrap().count(), 0);
}

#[test]
fn every_limit_is_a_refusal_with_status_two() {
    let home = Home::with_sqlite();
    let (long, many) = (
        format!("hand {}", "A".repeat(1001)),
        format!("odds {}", ["random"; 11].join("|")),
    );
    let cases = [
        ("24 7", "limit", "2 to 6"),
        ("24 1 2 3 4 5 6 7", "limit", "2 to 6"),
        ("24 1 101", "limit", "100"),
        ("24 1 2 --target 10000", "limit", "0 to 9999"),
        (&long, "limit", "1000 characters"),
        (&many, "hand_count", "1 to 10"),
        ("deal 11", "limit", "1 to 10"),
        ("deal many", "bad_value", "`players`"),
        ("challenge --rounds 21", "limit", "1 to 20"),
        ("challenge --cards 7", "limit", "4 to 6"),
        ("hand Jc Jc 4d 5d 9s", "duplicate_card", "J♣"),
        ("hand", "missing_option", "`cards`"),
        ("hand AsKsQsJsTs --bord 2c", "unknown_option", "--bord"),
    ];
    for (words, kind, cause) in cases {
        let (status, reply) = json_of(&home, words);
        assert_eq!(
            (status, &reply["error"]["kind"]),
            (2, &json!(kind)),
            "{words}"
        );
        assert!(
            reply["error"]["message"].as_str().unwrap().contains(cause),
            "{reply}"
        );
    }
}

/// The kernel kills a command that takes more memory or processor time than this.
#[cfg(target_os = "linux")]
#[test]
fn the_heaviest_inputs_within_the_limits_stay_inside_a_cap() {
    let home = Home::with_sqlite();
    let (nested, spaced) = (
        format!("24 1 1 --answer {}", "(".repeat(200)),
        format!("odds {}", "22+,".repeat(249)),
    );
    let crowd = format!("odds {} --rules omaha", ["random"; 10].join("|"));
    for words in [
        "24 0 1 2 3 4 6 --target 1",
        "24 100 99 98 97 96 95 --target 9973",
        "odds random|random",
        &nested,
        &spaced,
        &crowd,
    ] {
        let mut capped = home.in_shell("ulimit -d 204800 && ulimit -t 120 && exec \"$0\" \"$@\"");
        assert_eq!(piped(capped.args(words.split(' ')), "").0, 0, "{words}");
    }
}

#[test]
fn chat_answers_line_by_line_in_either_spelling() {
    let lines = "\u{feff}/compare hands:AsKs vs QhQd board:2c7d9h\r\n/nope\n\ncompare \"AsKs vs QhQd\" --board=2c7d9h\n/quit\n/help";
    let (status, said) = piped(Home::with_sqlite().binary().args(["chat", "--json"]), lines);
    let replies: Vec<Value> = said
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        (
            status,
            replies.len(),
            &replies[0],
            &replies[1]["error"]["kind"]
        ),
        (0, 3, &replies[2], &json!("unknown_command"))
    );
    assert_eq!(replies[0]["winners"], json!([2]));
}

#[test]
fn chat_refuses_a_huge_line_and_goes_on() {
    let lines = format!("{}\n/solve 3388\n", "7".repeat(5_000_000));
    let (status, said) = piped(Home::with_sqlite().binary().arg("chat"), &lines);
    assert!(
        status == 0 && said.contains("over the limit") && said.contains("1 solution"),
        "{said}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_output_is_a_failure_and_no_panic() {
    let home = Home::with_sqlite();
    home.run("24");
    for words in [
        "backup copy",
        "24 3388",
        "doctor",
        "completions bash",
        "--help",
    ] {
        let mut shell = home.in_shell(&format!("exec \"$0\" {words} > /dev/full"));
        let ended = output(&mut shell, "");
        let said = String::from_utf8_lossy(&ended.stderr);
        assert!(
            ended.status.code() == Some(1) && !said.contains("panicked"),
            "{words}: {said}"
        );
    }
}

#[test]
fn chat_tells_a_mistyped_answer_from_a_mistyped_command() {
    let lines = "/24\n(1+2\n1+2+\nhnad 33344\n/42\n24 3 3 8 8";
    let (_, said) = piped(Home::with_sqlite().binary().arg("chat"), lines);
    for words in [
        "has no partner",
        "A number is missing at character 4",
        "no command hnad",
        "no command 42",
        "1 solution",
    ] {
        assert!(said.contains(words), "{words} is not in {said}");
    }
}

#[test]
fn the_commands_that_stand_for_buttons_run_in_a_shell() {
    let home = Home::with_sqlite();
    home.write("house.toml", "based-on = 'poker'");
    for commands in [
        &["practice easy", "stop"][..],
        &["stop", "challenge all --difficulty easy", "stop"],
        &["deal 3 --game holdem"],
        &["compare AsKs vs QhQd --board 2c7d9h"],
        &["deal 2 --rules house.toml"],
    ] {
        let said = commands
            .iter()
            .fold(String::new(), |_, words| home.run(words).1);
        let offered = said.trim_end().rsplit_once(": suanpai ").unwrap().1;
        assert_eq!(home.run(offered).0, 0, "{offered}");
    }
    assert_eq!(
        json_of(&home, "24 3 3 8 8 --target").1["error"]["kind"],
        "missing_option"
    );
}

#[tokio::test]
async fn a_game_goes_on_from_one_command_to_the_next() {
    let home = Home::new().await;
    let right = |puzzle: &Value| {
        Puzzle::new(
            &serde_json::from_value::<Vec<u32>>(puzzle["numbers"].clone()).unwrap(),
            24,
        )
        .unwrap()
        .first_solution()
        .unwrap()
    };
    let (_, first) = json_of(&home, "challenge --rounds 2 --difficulty easy");
    let (_, won) = json_of(&home, &format!("answer {} --lang zh-CN", right(&first)));
    assert_eq!(
        (&won["correct"], &won["posts"][0]["round"]),
        (&json!(true), &json!(2))
    );
    let (_, said) = piped(
        home.binary().arg("chat"),
        &right(&won["posts"][0]).to_string(),
    );
    assert!(
        said.contains("You won") && said.contains("Final standings"),
        "{said}"
    );
    assert_eq!(
        json_of(&home, "leaderboard").1["players"],
        json!([{ "user": "1", "place": 1, "points": 4, "wins": 2 }])
    );
    assert_eq!(
        json_of(&home, "leaderboard --server 4194304000").1["players"],
        json!([])
    );
}

#[test]
fn cards_have_colour_unless_it_is_unwanted() {
    let home = Home::with_sqlite();
    let shown = |variables: &[(&str, &str)]| {
        piped(
            home.binary()
                .envs(variables.iter().copied())
                .args(["hand", "AhKsQsJs9s"]),
            "",
        )
        .1
    };
    assert!(shown(&[("CLICOLOR_FORCE", "1")]).contains("\x1b[31mA♥"));
    assert!(shown(&[]).starts_with("High card, ace\nA♥ K♠ Q♠ J♠ 9♠\n"));
    assert_eq!(
        shown(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]),
        shown(&[])
    );
    assert!(shown(&[("LANG", "zh_CN.UTF-8")]).contains("高牌，A 大"));
}

#[test]
fn help_and_completions_come_from_the_declarations() {
    let home = Home::with_sqlite();
    assert!(
        home.run("--help").1.contains("Settle who wins")
            && home
                .run("odds --help")
                .1
                .contains("Cards known to be out of play")
    );
    assert!(home.run("completions bash").1.contains("--dead"));
}
