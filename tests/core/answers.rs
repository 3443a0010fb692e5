use std::assert_matches;

use proptest::prelude::*;
use suanpai::core::twenty_four::*;

fn check(numbers: &str, answer: &str) -> Result<Expr, Refusal> {
    Puzzle::new(&parse_numbers(numbers).unwrap(), 24)
        .unwrap()
        .check(answer)
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for text in [
        "3 3 8 8",
        "3,3, 8,8",
        "３，３、８　８",
        "3388",
        "3♠3♥8♦️8♣",
        "3s 3h 8d 8c",
        "黑桃3 红心3 方块8 梅花8",
        "\u{feff}`3 3 8 8`\r",
        "[3, 3, 8, 8]",
        "{3; 3; 8; 8}",
        "['3', '3', '8', '8']",
        "3・3・8・8",
        "3/3/8/8",
        "3 / 3 / 8 / 8",
        "3.3.8.8",
        "3. 3. 8. 8.",
        "3 3 8 8.",
        "٣ ٣ ٨ ٨",
        "३३८८",
        "𝟛 𝟹 𝟠 𝟾",
    ] {
        assert_eq!(parse_numbers(text), Ok(vec![3, 3, 8, 8]), "{text}");
    }
    let cases: [(&str, &[u32]); 6] = [
        ("10JQK", &[10, 11, 12, 13]),
        ("a T j Q k", &[1, 10, 11, 12, 13]),
        ("A23K", &[1, 2, 3, 13]),
        ("101010", &[]),
        ("11111", &[1, 1, 1, 11]),
        ("0 100", &[0, 100]),
    ];
    for (text, numbers) in cases {
        assert_eq!(parse_numbers(text).unwrap_or_default(), numbers, "{text}");
    }
}

#[test]
fn unclear_numbers_are_refused_with_the_place() {
    assert!(
        matches!(parse_numbers("11213"), Err(NumbersError::Ambiguous(readings)) if readings.len() == 3)
    );
    assert_matches!(parse_numbers("AA 33"), Err(NumbersError::Run(place)) if place.index == 3);
    assert_eq!(parse_numbers(&"1 ".repeat(501)), Err(NumbersError::TooLong));
    for (text, index) in [
        ("3 3 8 banana", 6),
        ("3 3 ten 8", 4),
        ("3.5 8", 1),
        ("3.5", 1),
        ("1.5 2.5 3.5", 1),
        (".5.3.4", 0),
        ("1/2 3 4 6", 1),
        ("-3 8", 0),
        ("①② 3", 0),
        ("2³ 3", 1),
    ] {
        assert!(
            matches!(parse_numbers(text), Err(NumbersError::Stray(place)) if place.index == index),
            "{text}"
        );
    }
}

#[test]
fn answers_are_read_as_people_type_them() {
    let cases = [
        (
            "3 3 8 8",
            &[
                "8/(3-8/3)",
                "8/(3-8/3)。",
                "8/(3-8/3) = 24!",
                "8÷（3－8÷3）＝24",
                "8 / [3 − 8 / 3] =",
                "24=8/{3–8/3}",
                "8/【3-8/3】",
                "`8/(3-8/3)`",
                "8 3 8 3 / - /",
                "８／（３－８／３）",
                "8除以（3減去8除以3）等於24",
                "8 : (3 ー 8 : 3)",
                "۸/(۳-۸/۳)",
                "**8/(3-8/3)** = **24**",
                "||**8/(3-8/3)=24**|| ✅",
                "8/(3-8/3)=24√",
                "8/(3-8/3)=24!!",
                "答案：8/(3-8/3)",
                "答案是8/(3-8/3)",
                "My solution: 8/(3-8/3).",
                "**Answer:** 8/(3-8/3)",
                "**Answer**: 8/(3-8/3)",
                "**答案：**8/(3-8/3)",
                "Answer: **8/(3-8/3)**",
                "```\n8/(3-\n8/3)\n```",
                r"$\frac{8}{3-\frac{8}{3}}=24$",
                r"\[ \boxed{8 \div \left[ 3 - \dfrac83 \right]} \]",
                r"$$8\,/\,\left\{3-8/3\right\} = \boxed{24}$$",
            ][..],
        ),
        (
            "1 2 3 4",
            &[
                "1 2 3 4 ***",
                "||1x2X3\\*4||",
                "1×2✕3·4",
                "(1+3)(2+4)",
                "(1+2+3)4",
                "A*2*3*4",
                "1,2,3,4,*,*,*=24",
                "1,2,3,4,**,*",
                "**1 2 3 4 *****",
                "(1加2加上3)乘4",
                "1х2Х3乘以4",
                r"1\times2\cdot 3\times4",
            ],
        ),
        ("1 2 3 5", &["-(1-5)*2*3", "--(5-1)*2*3", "(1-5)*-2*3"]),
        ("4 7 8 8", &["(4-8+7)*(8)"]),
        (
            "1 11 12 13",
            &["q*(K-j)*a", "Q♠*(K♥-J♦)*A♣", "Q:A*(K:spades:-J)"],
        ),
    ];
    for (numbers, answers) in cases {
        for answer in answers {
            let verdict = check(numbers, answer);
            assert!(verdict.is_ok(), "{answer}: {verdict:?}");
        }
    }
}

#[test]
fn a_flaw_is_named_with_its_place() {
    let deep = format!("{}1{}", "(".repeat(33), ")".repeat(33));
    let cases = [
        ("5^2-1*1", Flaw::Power, 1),
        ("5**2-1*1", Flaw::Power, 1),
        ("2³+1*1", Flaw::Power, 1),
        ("4*6//1*1", Flaw::FloorDivision, 3),
        ("4!", Flaw::Factorial, 1),
        ("12/.5", Flaw::Decimal, 3),
        ("8/2(1+1)", Flaw::Ambiguous, 3),
        ("3+*4", Flaw::NumberExpected, 2),
        ("3+4+", Flaw::NumberExpected, 3),
        ("1 2 + +", Flaw::NumberExpected, 6),
        ("", Flaw::NumberExpected, 0),
        ("3 4*2", Flaw::OperatorExpected, 2),
        ("1 2 3 +", Flaw::OperatorExpected, 2),
        ("2*（3+4", Flaw::Unmatched, 2),
        ("3+4)", Flaw::Unmatched, 3),
        ("3+4==7=7", Flaw::NumberExpected, 4),
        ("(1+3);(2+4)", Flaw::Stray, 5),
        ("**5**2-1**", Flaw::Power, 3),
        ("1.5*16", Flaw::Decimal, 1),
        ("1,5*16=24", Flaw::OperatorExpected, 2),
        ("3除6", Flaw::UnclearDivision, 1),
        (r"2\frac{1}{2}", Flaw::Ambiguous, 1),
        (r"\frac{1}", Flaw::NumberExpected, 0),
        (r"\sqrt{9}*8", Flaw::Power, 0),
        (r"3\pm8", Flaw::Stray, 1),
        ("1+1=2=99999999999", Flaw::TooLarge, 6),
        ("1=1=999999999*999999999*999", Flaw::TooLarge, 4),
        ("@everyone", Flaw::Stray, 0),
        (&deep, Flaw::TooDeep, 32),
    ];
    for (answer, flaw, index) in cases {
        let refusal = check("3 3 8 8", answer).unwrap_err();
        assert!(
            matches!(refusal, Refusal::Syntax(found, place) if (found, place.index) == (flaw, index)),
            "{answer}: {refusal:?}"
        );
    }
    assert!(Answer::parse(&deep[1..deep.len() - 1]).is_ok());
    assert_eq!(
        Answer::parse(&"1+".repeat(101)).unwrap_err(),
        Refusal::TooLong
    );
}

#[test]
fn a_wrong_answer_is_told_why() {
    assert_eq!(check("3 4 4 6", "4*6"), Err(Refusal::Missing(vec![3, 4])));
    assert_matches!(check("1 1 1 2", "1+1+21"), Err(Refusal::Glued(21, _)));
    assert_matches!(check("1 2 3 4", "1+2+3+18"), Err(Refusal::Extra(18, _)));
    assert!(
        matches!(check("1 2 3 4", "4*4+2*4"), Err(Refusal::Reused(4, place)) if place.index == 2)
    );
    assert_matches!(
        check("1 2 3 4", "99999999999999999999+1"),
        Err(Refusal::Extra(..))
    );
    assert!(
        matches!(check("3 3 8 8", "8/(3-8/3)=7"), Err(Refusal::FalseStep(step)) if step.place.found == '7')
    );
    assert_eq!(check("2 2 3 8", "3*8/(2-2)"), Err(Refusal::DivisionByZero));
    assert_eq!(
        check("4 5 5 5", "5*5-4/5").unwrap_err().to_string(),
        "it makes 121/5"
    );
}

proptest! {
    #![proptest_config(crate::seeded(4000))]

    #[test]
    fn whatever_is_accepted_reads_back_as_the_same_solution(text in "(-?\\(?-?[123]\\)?[-+*/ ]?){3}", target in 0..7_u32) {
        let puzzle = Puzzle::new(&[1, 2, 3], target).unwrap();
        if let Ok(expr) = puzzle.check(&text) {
            prop_assert_eq!(puzzle.check(&expr.to_string()).map(|again| again.form()), Ok(expr.form()));
        }
    }

    #[test]
    fn a_refusal_points_at_a_character_that_was_typed(text in "[-0-9+*/()=. akq（３×²♠\\\\|`]{1,14}") {
        if let Err(Refusal::Syntax(_, place)) = Answer::parse(&text) {
            prop_assert_eq!(text.chars().nth(place.index), Some(place.found));
        }
        if let Err(NumbersError::Stray(place) | NumbersError::Run(place)) = parse_numbers(&text) {
            prop_assert_eq!(text.chars().nth(place.index), Some(place.found));
        }
    }
}
