//! Answers under other rules than the classic ones.

use std::assert_matches;

use suanpai::core::twenty_four::*;

use crate::variants::puzzle;

fn read(id: &str, numbers: &str, answer: &str) -> Result<String, Refusal> {
    let (expr, value) = Answer::parse(answer)?.evaluate(&puzzle(id, numbers, 24))?;
    Ok(format!("{expr} = {value}"))
}

fn flaw(id: &str, answer: &str) -> Option<(Flaw, usize)> {
    match read(id, "2 2 3 9", answer) {
        Err(Refusal::Syntax(flaw, place)) => Some((flaw, place.index)),
        _ => None,
    }
}

#[test]
fn powers_roots_and_factorials_are_read_as_people_type_them() {
    let cases = [
        (
            "1 2 5",
            "5^2 − 1 = 24",
            &[
                "5^2-1",
                "5**2-1",
                "5²-1=24!",
                "５＾２－１",
                "5 2 ^ 1 -",
                "$5^{2}-1$",
                "**5**2-1**",
                "5^2=25, 25-1=24",
            ][..],
        ),
        (
            "8 9",
            "√9 × 8 = 24",
            &[
                "√9×8",
                "sqrt(9)*8",
                r"\sqrt{9}\times8",
                "根号9乘8",
                "√(9)8",
                "9 √ 8 *",
                "√9=3, 3*8=24",
                "√9=3*8=24",
            ],
        ),
        (
            "8 9",
            "8 × √9 = 24",
            &["8√9", "8√9=24√", "8 9 √ *", "√9=3 8*3=24"],
        ),
        (
            "1 3",
            "(1 + 3)! = 24",
            &[
                "(1+3)!",
                "（1+3）！=24！",
                "1 3 + !",
                "(1+3)的阶乘",
                "1+3=4, 4!=24",
                "1+3=4 4!=24",
                "(1+3)!=4!=24",
                "(1+3=4)!=24",
            ],
        ),
        (
            "3 4",
            "3! × 4 = 24",
            &["3!*4", "3!4", "3 ! 4 *", "3!=6, 6*4=24"],
        ),
        (
            "3 30",
            "(3!)! ÷ 30 = 24",
            &["(3!)!/30", "3 ! ! 30 /", "3!=6, 6!=720, 720/30=24"],
        ),
        ("2 2", "−2^2 = −4", &["-2^2", "-2²"]),
        ("2 2", "(−2)^2 = 4", &["(-2)^2"]),
        ("1 2", "2^(−1) = 1/2", &["2^-1", "2⁻¹"]),
        ("2 3", "2^(3!) = 64", &["2^3!"]),
        ("2 3", "(3!)^2 = 36", &["3!^2", "3!²"]),
        ("3 16", "3 + √√16 = 5", &["3+√√16"]),
    ];
    for (numbers, expected, answers) in cases {
        for answer in answers {
            assert_eq!(
                read("powers", numbers, answer).as_deref(),
                Ok(expected),
                "{answer}"
            );
        }
    }
}

#[test]
fn what_has_two_readings_is_not_guessed_at() {
    for answer in [
        "3!!",
        "2^3^2",
        "2**3**2",
        "√9!",
        "2³!",
        "2^3(2)",
        "2³√9",
        "2/2√9",
        "3!!=720, 720/2=360",
        "9!!!^9^9^9",
    ] {
        let flaw = flaw("powers", answer).map(|(flaw, _)| flaw);
        assert_eq!(flaw, Some(Flaw::Ambiguous), "{answer}");
    }
    assert_eq!(flaw("powers", r"\sqrt[2]{9}"), Some((Flaw::Stray, 0)));
}

#[test]
fn a_sign_that_the_rules_lack_is_named_before_anything_else() {
    assert_eq!(flaw("classic", "77+3!!"), Some((Flaw::Factorial, 4)));
    assert_eq!(flaw("whole", "2 3 ^"), Some((Flaw::Power, 4)));
    assert_eq!(flaw("countdown", "2+2=5, √9=3"), Some((Flaw::Power, 7)));
    assert_eq!(flaw("tens", "9^99=1, 1+1=2"), Some((Flaw::Power, 1)));
    let rules = Variant::parse("sums", "based-on = 'classic'\noperators = '+ *'")
        .unwrap()
        .rules();
    let puzzle = Puzzle::with_rules(&[3, 8], 24, rules).unwrap();
    assert_eq!(puzzle.check("8/3"), Err(Refusal::NotAllowed(Op::Div)));
    assert_eq!(puzzle.check("-8*-3"), Err(Refusal::NotAllowed(Op::Sub)));
}

#[test]
fn a_step_that_breaks_a_rule_is_told_why() {
    for (id, numbers, answer, reason) in [
        (
            "whole",
            "1 5 5 5",
            "5*(5-1/5)",
            "1 ÷ 5 is not a whole number",
        ),
        (
            "whole",
            "1 5 5 5",
            "1/5=0.2, 5-0.2=4.8, 4.8*5=24",
            "1 ÷ 5 is not a whole number",
        ),
        (
            "powers",
            "1 2 9",
            "9^(1/2)",
            "the exponent 1/2 is not a whole number",
        ),
        ("powers", "2 8", "√2*√8", "2 has no exact square root"),
        ("powers", "2 8", "√2=1, 1*8=8", "2 has no exact square root"),
        ("powers", "2 8", "(2-8)!", "−6 has no factorial"),
        ("powers", "1 1 0", "(1-1)^0", "0^0 has no value"),
        ("powers", "0 1 2", "0^(1-2)", "it divides by zero"),
        ("powers", "9 10", "10!/9!", "a value is too large"),
        (
            "powers",
            "9 9 9 9",
            "((9!)!)^(9^(9^9))",
            "a value is too large",
        ),
        ("powers", "1 4", "4!=25, 25-1=24", "4! is 24, not 25"),
        ("powers", "1 5", "5²-1", "2 is not in the puzzle"),
        ("countdown", "6 100", "100+6+6", "6 is used too often"),
        ("countdown", "6 100", "100+6=107", "100 + 6 is 106, not 107"),
    ] {
        assert_eq!(
            read(id, numbers, answer).unwrap_err().to_string(),
            reason,
            "{answer}"
        );
    }
}

#[test]
fn long_runs_of_signs_are_taken_in_stride() {
    let many = format!("{}1+1+1+1", "√".repeat(150));
    assert_eq!(read("powers", "1111", &many), Err(Refusal::TooLong));
    let false_steps: String = (2..32).map(|claim| format!("1!={claim},")).collect();
    for answer in [false_steps, "1!=1,".repeat(39)] {
        let puzzle = puzzle("classic", "1 1 1 1 1 1", 24);
        let answer = Answer::parse(&answer).unwrap();
        answer.fits(&puzzle);
        assert_matches!(
            answer.check(&puzzle),
            Err(Refusal::Syntax(Flaw::Factorial, _))
        );
    }
}

#[test]
fn letters_are_worth_what_the_variant_says() {
    let tens = puzzle("tens", "J Q 2 2", 24);
    for answer in [
        "J+Q+2+2",
        "10+10+2+2",
        "Ｋ+t+2+2",
        "J+Q=20, 20+2=22, 22+2=24",
    ] {
        assert!(Answer::parse(answer).unwrap().fits(&tens), "{answer}");
        assert!(tens.check(answer).is_ok(), "{answer}");
    }
    assert_matches!(tens.check("11+12+2/2"), Err(Refusal::Extra(11, _)));
}

#[test]
fn tiles_may_be_left_over_and_only_the_target_is_right() {
    let puzzle = puzzle("countdown", "25 50 75 100 3 6", 107);
    for answer in [
        "100+6",
        "100+6 = 106",
        "75/25=3, 100+3=103, 103+3=106",
        "50+25=75, 100+6=106",
    ] {
        let answer = Answer::parse(answer).unwrap();
        let (_, value) = answer.evaluate(&puzzle).unwrap();
        assert_eq!(value.whole(), Some(106));
        assert_eq!(answer.check(&puzzle), Err(Refusal::WrongValue(value)));
        assert!(answer.fits(&puzzle));
    }
    assert!(!Answer::parse("100+7").unwrap().fits(&puzzle));
}

#[test]
fn a_chain_of_taps_ends_in_a_refusal_and_never_overflows() {
    for (id, squarings) in [("classic", 3), ("powers", 1)] {
        let rules = Variant::built_in(id).unwrap().rules();
        let mut value = Fraction::from(100_u8);
        for _ in 0..squarings {
            value = rules.apply(Op::Mul, value, value).unwrap();
        }
        assert_eq!(rules.apply(Op::Mul, value, value), Err(Refusal::TooLarge));
    }
}
