//! Answers in steps, and every solution written out in each style that is read.

use std::assert_matches;

use num_rational::Rational64;
use proptest::prelude::*;
use proptest::sample::Index;
use suanpai::core::twenty_four::*;

fn puzzle(numbers: &str) -> Puzzle {
    Puzzle::new(&parse_numbers(numbers).unwrap(), 24).unwrap()
}

/// Asserts that each text amounts to the same solution as `whole`.
fn assert_all_are(numbers: &str, whole: &str, texts: &[&str]) {
    let puzzle = puzzle(numbers);
    let form = puzzle.check(whole).unwrap().form();
    for text in texts {
        assert_eq!(
            puzzle.check(text).map(|expr| expr.form()),
            Ok(form),
            "{text}"
        );
        assert!(Answer::parse(text).unwrap().fits(&puzzle), "{text}");
    }
}

#[test]
fn steps_are_parted_as_people_part_them() {
    let texts = [
        "13-9=4, 10-4=6, 4*6=24",
        "13-9=4,10-4=6,4*6",
        "13-9=4；10-4=6；4×6=24。",
        "13 - 9 = 4\r\n10 - 4 = 6\r\n4 x 6 = 24 ✓",
        "13-9=4 10-4=6 4*6=24",
        "(13-9)=4 (10-4)=6 (4*6)=24",
        "[13-9=4] [10-4=6] [4*6=24]",
        "(13-9=4, 10-4=6) 4*6=24",
        "13-9=4. 10-4=6. 4*6=24.",
        "13-9=4 -> 10-4=6 → 4*6=24",
        "K-9=4 and T-4=6, so 4*6=24!",
        "K=13, 13-9=4, 10-4=6, 4*6=24",
        "4=13-9, 6=10-4, 24=4*6",
        "1. 13-9=4\n2. 10-4=6\n3. 4*6=24",
        "Step 1: 13-9=4\nStep 2: 10-4=6\nStep 3: 4*6=24",
        "13减9等于4，10减4等于6，然后4乘6等于24",
        "||13-9=4|| ||10-4=6|| `4*6=24`",
        "**13-9=4**, **10-4=6**, 4*6=**24**",
        r"$13-9=4$, \(10-4=6\), $4\times6=24$",
        "13-9=4, 4*(10-4)=4*6=24",
        "(13-9=4)*(10-4=6)=24",
        "13-9=4, 4*(10-4=6)=\n24!",
        "13-9=4, 10-4=6, 4*6=24\nAnswer: (13-9)*(10-4) = 24",
        "(13-9)*(10-4)=24; 13-9=4, 10-4=6, 4*6=24",
    ];
    assert_all_are("4 9 10 13", "(13-9)*(10-4)", &texts);
}

#[test]
fn any_side_of_a_chain_may_do_the_work() {
    let texts = [
        "6×(3+5-4)=6×4=24",
        "24=6×4=6×(3+5-4)",
        "24 = 6 (3+5-4) = 6 (4)",
        "6×(3+5-4)\n=6×(8-4)\n=6×4\n=24",
        "6×(3+5-4)=\n6×4=",
        r"\begin{aligned}6\cdot(3+5-4)&=6\cdot4\\&=24\end{aligned}",
    ];
    assert_all_are("3 4 5 6", "6*(3+5-4)", &texts);
    assert_all_are("3 4 5 8", "3*8*(5-4)", &["3×8×(5-4)=24×1=24"]);
}

#[test]
fn a_running_equals_sign_is_read_as_steps() {
    assert_all_are("3 4 5 6", "(3+5-4)*6", &["3+5=8-4=4*6=24"]);
    assert_all_are("1 4 6 8", "(8-4)*1*6", &["8-4=4*1=4*6=24"]);
    assert_all_are("1 5 5 5", "(5-1/5)*5", &["5-1/5=24/5*5=24"]);
    for text in ["3+5=8-4=5*6=24", "3+5=8-4=6*4=24"] {
        let refusal = puzzle("3 4 5 6").check(text);
        assert_matches!(refusal, Err(Refusal::FalseStep(_)), "{text}");
    }
}

#[test]
fn a_result_may_be_a_fraction_a_decimal_or_negative() {
    let thirds = [
        "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24",
        "8÷3=8/3, 3-8/3=1/3, 8÷1/3=24",
        "8÷(3-8/3)=8÷1/3=8×3=24",
        r"3-\frac{8}{3}=\frac{1}{3}, 8\div\frac{1}{3}=24",
    ];
    assert_all_are("3 3 8 8", "8/(3-8/3)", &thirds);
    let fifths = [
        "1/5=0.2; 5-0.2=4.8; 5*4.80=24.0",
        "5-1/5=24/5, 5*24/5=24",
        "5-1/5=24/5, 24/5=4.8, 4.8*5=24",
        "1/5-5=-24/5, -24/5*-5=24",
    ];
    assert_all_are("1 5 5 5", "5*(5-1/5)", &fifths);
    let negative = ["9-13=-4, 4-10=-6, -4*(-6)=24"];
    assert_all_are("4 9 10 13", "(13-9)*(10-4)", &negative);
}

#[test]
fn a_value_is_a_number_or_a_result_as_later_steps_need() {
    assert_all_are("2 2 2 4", "(2*2+2)*4", &["2*2=4, 4+2=6, 6*4=24"]);
    // Only if the first 1/2 is made of the puzzle's 1 and 2 is the result left for the `0.5`.
    let halves = ["3/6=1/2, 1/2*24=12, 12/0.5=24"];
    assert_all_are("1 2 3 6 24", "1/2*24/(3/6)", &halves);
}

#[test]
fn wrong_working_is_told_why() {
    for (numbers, text, fits, reason) in [
        (
            "4 9 10 13",
            "13-9=3, 10-4=6, 3*6=24",
            true,
            "13 − 9 is 4, not 3",
        ),
        (
            "4 9 10 13",
            "13-9=3, 10-4=6, 4*6=24",
            true,
            "13 − 9 is 4, not 3",
        ),
        (
            "4 9 10 13",
            "4=13-9, 7=10-4, 4*7",
            true,
            "10 − 4 is 6, not 7",
        ),
        (
            "3 4 5 6",
            "6×(3+5-4)=6×5=24",
            true,
            "6 × (3 + 5 − 4) is 24, not 30",
        ),
        (
            "3 3 8 8",
            "8/3=2.67, 3-2.67=0.33, 8/0.33=24",
            true,
            "8/3 is 8/3, not 267/100",
        ),
        (
            "3 3 8 8",
            "3-8/3=1/3, 8/1/3=24",
            false,
            "8/1/3 is 8/3, not 24",
        ),
        ("3 3 8 8", "3-3=0, 8*8/0=24", true, "it divides by zero"),
        ("4 9 10 13", "13-9=4, 10-4=6, 4+6=10", true, "it makes 10"),
        (
            "4 9 10 13",
            "13-9=4, 10-4=6",
            true,
            "the result 4 is not used",
        ),
        ("4 9 10 13", "10-4=6, 6*6=36", false, "6 is used too often"),
        ("4 9 10 13", "10-4=6, 6*4=24", false, "4 is used too often"),
        (
            "4 9 10 13",
            "10-4=6, 6*5=30",
            false,
            "5 is not in the puzzle",
        ),
        ("1 2 5 8", "1+2=3, 3*8=24", false, "not used: 5"),
        (
            "1 2 3 8",
            "1+2=3, 3*8=24, 6*4=24",
            false,
            "6 is not in the puzzle",
        ),
        ("1 2 3 4", "1+2=3, 1*2*3*4=24", false, "1 is used too often"),
        (
            "1 2 3 4",
            "1=1, 2=2, 3=3, 4=4",
            false,
            "not used: 1, 2, 3, 4",
        ),
    ] {
        let answer = Answer::parse(text).unwrap();
        let refusal = answer.check(&puzzle(numbers)).unwrap_err();
        assert_eq!(refusal.to_string(), reason, "{text}");
        assert_eq!(answer.fits(&puzzle(numbers)), fits, "{text}");
    }
    let refusal = puzzle("1 5 8 8").check("1.5*(8+8)=24");
    assert_matches!(refusal, Err(Refusal::Syntax(Flaw::Decimal, place)) if place.index == 1);
}

#[test]
fn talk_is_no_answer() {
    for text in [
        "1, 2, 3, 4",
        "1+2, 3+4",
        "is 1+2+3+4=10",
        "and then",
        "note: 1 2 3 4",
        "1 2 3 4 = 24",
        "**1 2 3 4**",
    ] {
        assert!(Answer::parse(text).is_err(), "{text}");
    }
}

#[test]
fn the_longest_working_with_the_most_choices_is_judged() {
    let ones = Puzzle::new(&[1; 6], 1).unwrap();
    let chain = ["1*1"; 50].join("=");
    assert!(ones.check(&chain).is_ok());
    let halves = Puzzle::new(&[1, 2], 1).unwrap();
    let only_a_sign = Answer::parse("1/2=1/2, -(1/2)=-0.5").unwrap();
    assert!(!only_a_sign.fits(&halves));
    let steps = ["1*1=1"; 33].join(",");
    assert_matches!(ones.check(&steps), Err(Refusal::Reused(1, _)));
}

/// A solution as steps: each has its two operands, its sign and its result.
fn steps_of(expr: &Expr) -> Vec<(Rational64, char, Rational64, Rational64)> {
    let mut stack = Vec::new();
    let mut steps = Vec::new();
    for word in expr.rpn().split(' ') {
        if let Ok(number) = word.parse() {
            stack.push(Rational64::from_integer(number));
            continue;
        }
        let right = stack.pop().unwrap();
        let left = stack.pop().unwrap();
        let (sign, result) = match word {
            "+" => ('+', left + right),
            "-" => ('-', left - right),
            "*" => ('×', left * right),
            _ => ('÷', left / right),
        };
        steps.push((left, sign, right, result));
        stack.push(result);
    }
    steps
}

/// Writes steps out, with one added to the result of the step at `corrupt`.
pub fn written(expr: &Expr, between: &str, corrupt: Option<usize>) -> String {
    let mut lines = Vec::new();
    for (index, (left, sign, right, result)) in steps_of(expr).into_iter().enumerate() {
        let result = result + i64::from(corrupt == Some(index));
        lines.push(format!("{left}{sign}{right}={result}"));
    }
    lines.join(between)
}

fn latex(expr: &Expr) -> String {
    let mut stack = Vec::new();
    for word in expr.rpn().split(' ') {
        if word.parse::<u8>().is_ok() {
            stack.push(word.to_owned());
            continue;
        }
        let right = stack.pop().unwrap();
        let left = stack.pop().unwrap();
        stack.push(match word {
            "/" => format!(r"\frac{{{left}}}{{{right}}}"),
            "*" => format!(r"({left}\times{right})"),
            _ => format!(r"\left({left}{word}{right}\right)"),
        });
    }
    format!("${}$", stack[0])
}

fn chinese(expr: &Expr) -> String {
    let mut text = format!("答案：{expr}").replace(' ', "");
    for (sign, word) in [
        ("+", "加"),
        ("−", "减"),
        ("×", "乘以"),
        ("÷", "除以"),
        ("(", "（"),
    ] {
        text = text.replace(sign, word);
    }
    text
}

/// Whether no value comes up twice, so that steps can be put together in only one way.
fn has_one_reading(puzzle: &Puzzle, expr: &Expr) -> bool {
    let mut seen: Vec<Rational64> = puzzle
        .numbers()
        .iter()
        .map(|&n| i64::from(n).into())
        .collect();
    for (.., result) in steps_of(expr) {
        if seen.contains(&result) {
            return false;
        }
        seen.push(result);
    }
    true
}

pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    (prop::collection::vec(1..=13_u32, 4..=5), 1..=30_u32)
        .prop_map(|(numbers, target)| Puzzle::new(&numbers, target).unwrap())
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn every_solution_reads_back_in_every_style(
        puzzle in any_puzzle(),
        between in prop::sample::select(&[", ", ";", "\n", "，"][..]),
    ) {
        for expr in puzzle.solutions().iter().take(40) {
            let form = |text: &str| puzzle.check(text).map(|read| read.form());
            prop_assert_eq!(form(&latex(expr)), Ok(expr.form()), "{}", latex(expr));
            prop_assert_eq!(form(&chinese(expr)), Ok(expr.form()), "{}", chinese(expr));
            let steps = written(expr, between, None);
            prop_assert!(form(&steps).is_ok(), "{}: {:?}", steps, form(&steps));
            if has_one_reading(&puzzle, expr) {
                prop_assert_eq!(form(&steps), Ok(expr.form()), "{}", steps);
            }
        }
    }

    #[test]
    fn a_corrupted_step_is_named(puzzle in any_puzzle(), which: Index) {
        for expr in puzzle.solutions().iter().take(40) {
            let steps = steps_of(expr);
            let index = which.index(steps.len());
            let text = written(expr, "\n", Some(index));
            let answer = Answer::parse(&text).unwrap();
            let Err(Refusal::FalseStep(step)) = answer.check(&puzzle) else {
                panic!("{text}");
            };
            let line = text.chars().take(step.place.index).filter(|&c| c == '\n').count();
            prop_assert_eq!(line, index, "{}", text);
            prop_assert_eq!(step.value.to_string().replace('−', "-"), steps[index].3.to_string());
            prop_assert!(answer.fits(&puzzle), "{}", text);
        }
    }
}

#[test]
fn the_numbers_of_working_leave_out_its_results() {
    for (text, numbers) in [
        ("13-9=4, 10-4=6, 4*6=24", [4, 9, 10, 13]),
        ("24=6×4=6×(3+5-4)", [3, 4, 5, 6]),
        ("1/5=0.2, 5-1/5=24/5, 4.8*5=24", [1, 5, 5, 5]),
    ] {
        let mut found: Vec<u32> = Answer::parse(text).unwrap().numbers().collect();
        found.sort_unstable();
        assert_eq!(found, numbers, "{text}");
    }
}
