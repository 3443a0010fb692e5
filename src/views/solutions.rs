//! What `/24` says of some numbers.

use serde_json::{Value, json};

use super::markup::{equation, heading, small};
use super::{Language, Page, Reply, errors, say};
use crate::core::twenty_four::{Analysis, Expr, Fraction, Level, Puzzle};

/// The most solutions that are listed, over all pages.
const MOST_LISTED: usize = 1000;

pub fn level_name(language: Language, level: Level) -> String {
    language.choice("difficulty", &format!("{level:?}").to_lowercase())
}

/// `line` is the command that asks for it. With no `page_size`, all are on one page, and only then is there JSON.
pub fn list(
    language: Language,
    puzzle: &Puzzle,
    line: &str,
    page_size: Option<usize>,
    page: Option<usize>,
) -> Reply {
    let analysis = puzzle.analyse();
    let total = analysis.solutions.len();
    let listed = &analysis.solutions[..total.min(MOST_LISTED)];
    let page = Page::of(listed.len(), page_size.unwrap_or(MOST_LISTED), page);
    let nearest = (total == 0)
        .then(|| puzzle.nearest())
        .and_then(|expr| Some((expr.value()?, expr)));
    let mut lines = vec![heading(format!("`{puzzle}` → {}", puzzle.target()))];
    if let Some(level) = analysis.level() {
        lines.push(say!(
            language,
            "solution-count",
            count = total,
            level = level_name(language, level)
        ));
    }
    if let Some((value, expr)) = &nearest {
        lines.extend([say!(language, "no-solution-nearest"), equation(expr, value)]);
    }
    // On a phone, a line has room for both forms of four numbers, but not of five.
    let between = if page_size.is_some() && puzzle.numbers().len() > 4 {
        "\n-# "
    } else {
        " · "
    };
    let shown = listed.iter().skip(page.skipped()).take(page.size);
    lines.extend(shown.map(|expr| format!("**{expr}**{between}`{}`", expr.rpn())));
    lines.extend(
        (total > MOST_LISTED)
            .then(|| small(say!(language, "more-solutions", listed = MOST_LISTED))),
    );
    let json = page_size
        .is_none()
        .then(|| list_json(puzzle, &analysis, nearest));
    page.turnable(language, Reply::new(lines, json.into()), line)
}

fn list_json(puzzle: &Puzzle, analysis: &Analysis, nearest: Option<(Fraction, Expr)>) -> Value {
    let forms = |expr: &Expr| json!({ "infix": expr.to_string(), "rpn": expr.rpn() });
    let mut json = json!({
        "numbers": puzzle.numbers(),
        "target": puzzle.target(),
        "difficulty": analysis.difficulty.map(|difficulty| (difficulty * 1e4).round() / 1e4),
        "level": analysis.level(),
        "total": analysis.solutions.len(),
    });
    json["solutions"] = analysis
        .solutions
        .iter()
        .take(MOST_LISTED)
        .map(forms)
        .collect();
    if let Some((value, expr)) = nearest {
        json["nearest"] = forms(&expr);
        json["nearest"]["value"] = value.to_string().into();
    }
    json
}

pub fn claimed_none(language: Language, puzzle: &Puzzle, private: bool) -> Reply {
    match puzzle.first_solution() {
        Some(_) => errors::wrong(say!(language, "has-solution")),
        None => Reply::new(
            [format!("✅ {}", say!(language, "had-no-solution"))],
            json!({ "correct": true }),
        )
        .private(private),
    }
}

pub fn right(puzzle: &Puzzle, expr: &Expr) -> Reply {
    let line = format!("✅ {}", equation(expr, puzzle.target()));
    Reply::new(
        [line],
        json!({ "correct": true, "infix": expr.to_string() }),
    )
}
