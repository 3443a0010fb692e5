//! What `/24` says of some numbers.

use serde_json::{Value, json};

use super::markup::{equation, heading, small};
use super::{Language, Page, Reply, errors, say};
use crate::core::twenty_four::{Expr, Level, Puzzle};

/// The most solutions that are listed, over all pages.
const MOST_LISTED: usize = 1000;

pub fn level_name(language: Language, level: Level) -> String {
    language.choice("difficulty", &format!("{level:?}").to_lowercase())
}

/// `line` is the command that asks for it. With no `page_size`, all are on one page.
pub fn list(language: Language, puzzle: &Puzzle, line: &str, page_size: Option<usize>, page: Option<usize>) -> Reply {
    let analysis = puzzle.analyse();
    let (total, title) = (analysis.solutions.len(), heading(format!("`{puzzle}` → {}", puzzle.target())));
    let listed = &analysis.solutions[..total.min(MOST_LISTED)];
    let page = Page::of(listed.len(), page_size.unwrap_or(MOST_LISTED), page);
    let shown: Vec<_> =
        listed.iter().skip(page.skipped()).take(page.size).map(|expr| (expr.to_string(), expr.rpn())).collect();
    let mut json = json!({
        "numbers": puzzle.numbers(),
        "target": puzzle.target(),
        "difficulty": analysis.difficulty.map(|difficulty| (difficulty * 1e4).round() / 1e4),
        "level": analysis.level(),
        "total": total,
    });
    let mut lines = vec![title];
    let nearest = (total == 0).then(|| puzzle.nearest());
    if let Some((value, nearest)) = nearest.and_then(|expr| Some((expr.value()?.to_string(), expr))) {
        json["nearest"] = json!({ "value": value, "infix": nearest.to_string(), "rpn": nearest.rpn() });
        lines.extend([say!(language, "no-solution-nearest"), equation(nearest, value)]);
    }
    lines.extend(
        analysis
            .level()
            .map(|level| say!(language, "solution-count", count = total, level = level_name(language, level))),
    );
    // On a phone, a line has room for both forms of four numbers, but not of five.
    let between = if page_size.is_some() && puzzle.numbers().len() > 4 { "\n-# " } else { " · " };
    lines.extend(shown.iter().map(|(infix, rpn)| format!("**{infix}**{between}`{rpn}`")));
    lines.extend((total > MOST_LISTED).then(|| small(say!(language, "more-solutions", listed = MOST_LISTED))));
    json["solutions"] =
        shown.into_iter().map(|(infix, rpn)| Value::from_iter([("infix", infix), ("rpn", rpn)])).collect();
    page.turnable(language, Reply::new(lines, json), line)
}

pub fn claimed_none(language: Language, puzzle: &Puzzle, private: bool) -> Reply {
    match puzzle.first_solution() {
        Some(_) => errors::wrong(say!(language, "has-solution")),
        None => Reply::new([format!("✅ {}", say!(language, "had-no-solution"))], json!({ "correct": true }))
            .private(private),
    }
}

pub fn right(puzzle: &Puzzle, expr: &Expr) -> Reply {
    let line = format!("✅ {}", equation(expr, puzzle.target()));
    Reply::new([line], json!({ "correct": true, "infix": expr.to_string() }))
}
