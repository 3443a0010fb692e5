//! Answers, as one expression or in steps.

use proptest::prelude::*;
use proptest::sample::Index;
use suanpai::core::twenty_four::*;

use super::{Edit, check_edits};
use crate::seeded;
use crate::working::{any_puzzle, written};

/// The one expression that an answer amounts to under Countdown's rules, or why there is none.
fn in_countdown(numbers: &[u32], text: &str) -> String {
    let rules = Variant::built_in("countdown").unwrap().rules();
    let puzzle = Puzzle::with_rules(numbers, 101, rules).unwrap();
    match Answer::parse(text).and_then(|answer| answer.evaluate(&puzzle)) {
        Ok((expr, _)) => expr.to_string(),
        Err(refusal) => refusal.to_string(),
    }
}

fn assert_all_say(numbers: &[u32], expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(in_countdown(numbers, text), expected, "{text}");
    }
}

#[test]
fn a_step_may_go_on_with_a_minus() {
    let numbers = [75, 4, 50, 1, 7, 25];
    let right = [
        "75x4=300, -50=250, -1=249",
        "75x4=300\n- 50 = 250\n- 1 = 249",
        "75x4=300 -50=250 -1=249",
        "75x4=300; -50-1=249",
        "75x4=300, -50=250-1=249",
        "75乘4等于300，减50等于250，减1等于249",
        "75x4 -> 300 -> -50 -> 250 -> -1 -> 249",
    ];
    assert_all_say(&numbers, "75 × 4 − 50 − 1", &right);
    let wrong = ["75x4=300, -50=251, -1=250", "75x4=300\n-50=251\n+7=258"];
    assert_all_say(&numbers, "300 − 50 is 250, not 251", &wrong);
    let hidden = ["75x4=300, +50=349, +1=350"];
    assert_all_say(&numbers, "300 + 50 is 350, not 349", &hidden);
}

#[test]
fn a_step_may_begin_with_a_negative_value() {
    let texts = [
        "9-13=-4, 4-10=-6, -4*-6=24",
        "9-13=-4 4-10=-6 -4*-6=24",
        "-4=9-13, -6=4-10, 24=-4*-6",
        "- 13 + 9 = -4\n- 10 + 4 = -6\n- 4 * -6 = 24",
        "- 9-13=-4\n- 4-10=-6\n- -4*-6=24",
    ];
    let puzzle = Puzzle::new(&[4, 9, 10, 13], 24).unwrap();
    for text in texts {
        assert!(puzzle.check(text).is_ok(), "{text}");
    }
    let wrong = ["9-13=-4, 4-10=-6, -4*-6=25"];
    assert_all_say(&[4, 9, 10, 13], "−4 × −6 is 24, not 25", &wrong);
}

#[test]
fn steps_may_have_bullets_arrows_and_tags() {
    let numbers = [4, 9, 10, 13];
    let right = [
        "- 13-9=4\n- 10-4=6\n- 4*6=24",
        "- 13 - 9 = 4 - 10 - 4 = 6 - 4 * 6 = 24",
        "* 13-9=4\n* 10-4=6\n* 4*6=**24**",
        "• 13-9=4 • 10-4=6 • 4×6=24",
        "Steps:\n- Step 1: 13-9=4\n- Step 2: 10-4=6\n- Answer: 4*6=24",
        "- 4 = 13 - 9\n- 6 = 10 - 4\n- 24 = 4 * 6",
        "13-9->4, 10-4->6, 4*6->24!",
        "13-9 → 4 10-4 → 6 4×6 → **24**",
        "13-9 => 4 => 10-4 => 6 => 4*6 => 24",
        "13-9 -> 10-4 -> 4*6=24",
        "1. 13-9 -> 4\n2. 10-4 -> 6\n3. 4*6 → 24",
        "4=13-9 -> 6=10-4 -> 24=4*6",
        "(13-9)*(10-4)\n→ 4*6\n→ 24",
        r"(13-9)\times(10-4) \to 24",
        "13-9=4 & 10-4=6 & 4*6=24",
        "<answer>(13-9)*(10-4)</answer>",
        "13-9=4, 10-4=6, 4*6=24 <answer> (13-9)*(10-4) = 24 </answer>",
    ];
    assert_all_say(&numbers, "(13 − 9) × (10 − 4)", &right);
    let wrong = ["- 13-9=4\n- 10-4=7\n- 4*7=28", "13-9->4, 10-4->7, 4*7->28"];
    assert_all_say(&numbers, "10 − 4 is 6, not 7", &wrong);
}

#[test]
fn one_dash_is_a_minus_and_no_bullet() {
    assert_all_say(&[4, 6], "(−4) × 6 is −24, not 24", &["- 4*6=24"]);
}

#[test]
fn a_comma_parts_thousands_or_steps_as_the_results_show() {
    let numbers = [100, 75, 50, 25, 10, 3];
    for (text, expected) in [
        ("100x10=1,000, 1,000-25=975", "100 × 10 − 25"),
        ("100x10=1,000,1,000-25=975", "100 × 10 − 25"),
        ("50x25=1,250-3=1,247", "50 × 25 − 3"),
        ("1,250=50x25", "50 × 25"),
        ("75+25=100,100x3=300", "(75 + 25) × 3"),
        ("50x3=150,150x10=1,500,1,500-25=1,475", "50 × 3 × 10 − 25"),
        ("3,100,*", "3 × 100"),
        ("50x25=1,350, 1,350-3=1,347", "50 × 25 is 1250, not 1350"),
    ] {
        assert_eq!(in_countdown(&numbers, text), expected, "{text}");
    }
}

#[test]
fn what_no_reading_uses_is_refused() {
    for (text, flaw, index) in [
        ("08*3", Flaw::Stray, 0),
        ("(1+3)&(2+4)", Flaw::Stray, 5),
        ("(1+3), (2+4)", Flaw::OperatorExpected, 7),
        ("8减4，乘6", Flaw::Ambiguous, 4),
        (r"4*6\end+{1}", Flaw::Stray, 3),
    ] {
        let refusal = Answer::parse(text).unwrap_err();
        let blamed = matches!(refusal, Refusal::Syntax(found, place) if (found, place.index) == (flaw, index));
        assert!(blamed, "{text}: {refusal}");
    }
    assert_all_say(&[4, 6, 8], "(8 − 4) × 6", &["(8减4)，乘6，等于24"]);
}

/// A solution in each style of answer.
fn styles(expr: &Expr, target: u16) -> Vec<String> {
    let steps = |between| written(expr, between, None);
    vec![
        expr.rpn(),
        format!("**{expr}** = {target}"),
        format!("<answer>{expr}</answer>"),
        steps(", "),
        steps(" "),
        steps(" → "),
        steps("; ").replace('=', "→"),
        format!("- {}", steps("\n- ")),
        format!("- {}", steps(" - ")),
    ]
}

fn is_same_answer(edit: &Edit<'_>) -> bool {
    let after = edit.after.trim_start_matches([' ', '\n', ';', ',', '→']);
    match edit.new {
        // After a result, it is the tick that Chinese schools use.
        '√' => edit.after.is_empty(),
        // Two minuses cancel, and zero has no sign.
        '-' => edit.before.trim_end().ends_with('-') || after.starts_with(['-', '0']),
        _ => false,
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_character_of_an_answer_is_dropped(puzzle in any_puzzle(), which: Index) {
        let mut solutions = puzzle.solutions();
        // A half is also what a half leaves, so `9÷2=9/2` stays true as `9-9÷2=9/2`.
        solutions.retain(|expr| !written(expr, " ", None).contains("÷2="));
        prop_assume!(!solutions.is_empty());
        let read = |text: &str| {
            let (expr, _) = Answer::parse(text).ok()?.evaluate(&puzzle).ok()?;
            Some(expr.rpn())
        };
        for text in styles(which.get(&solutions), puzzle.target()) {
            prop_assert!(puzzle.check(&text).is_ok(), "{}", text);
            check_edits(&text, "0123K+-×÷^√()%", read, is_same_answer)?;
        }
    }
}
