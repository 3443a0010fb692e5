//! What `/24` says of some numbers.

use serde_json::json;

use super::markup::{heading, small};
use super::{Action, Language, Reply, errors, say};
use crate::core::twenty_four::{Analysis, Expr, Level, Puzzle};

/// The most solutions that are listed, over all pages.
const MOST_LISTED: usize = 1000;

/// One page of a list, counted from 1.
#[derive(Clone, Copy)]
pub struct Page {
    pub number: usize,
    pub count: usize,
    pub size: usize,
}

impl Page {
    /// The page of a list of `items` that is nearest to the one wanted.
    pub fn of(items: usize, size: usize, wanted: Option<usize>) -> Self {
        let count = items.div_ceil(size).max(1);
        Self { number: wanted.unwrap_or(1).clamp(1, count), count, size }
    }

    pub fn skipped(self) -> usize {
        (self.number - 1) * self.size
    }

    /// Adds the page's number, and buttons that run `line` for the pages beside it.
    pub fn turnable(self, language: Language, mut reply: Reply, line: &str) -> Reply {
        if self.count > 1 {
            reply = reply.with_line(&small(say!(language, "page-of", page = self.number, pages = self.count)));
        }
        for (id, page) in [("button-previous", self.number - 1), ("button-next", self.number + 1)] {
            if (1..=self.count).contains(&page) {
                reply = reply.with_button(say!(language, id), Action::Replace(format!("{line} page:{page}")));
            }
        }
        reply
    }
}

pub fn level_name(language: Language, level: Level) -> String {
    say!(language, &format!("choice-difficulty-{level:?}").to_lowercase())
}

/// The command line that asks for a puzzle's solutions.
pub fn line(puzzle: &Puzzle) -> String {
    format!("24 {puzzle} target:{}", puzzle.target())
}

/// `nearest` is given when there is no solution. With no `page_size`, all are on one page.
pub fn list(
    language: Language,
    puzzle: &Puzzle,
    analysis: &Analysis,
    nearest: Option<&Expr>,
    page_size: Option<usize>,
    page: Option<usize>,
) -> Reply {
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
        "solutions": shown.iter().map(|(infix, rpn)| json!({ "infix": infix, "rpn": rpn })).collect::<Vec<_>>(),
    });
    let mut lines = vec![title];
    if let Some((nearest, value)) = nearest.and_then(|expr| Some((expr, expr.value()?.to_string()))) {
        json["nearest"] = json!({ "value": value, "infix": nearest.to_string(), "rpn": nearest.rpn() });
        lines.push(say!(language, "no-solution-nearest", value = value, expression = nearest.to_string()));
    }
    lines.extend(
        analysis
            .level()
            .map(|level| say!(language, "solution-count", count = total, level = level_name(language, level))),
    );
    lines.extend(shown.iter().map(|(infix, rpn)| format!("**{infix}** · `{rpn}`")));
    lines.extend((total > MOST_LISTED).then(|| small(say!(language, "more-solutions", listed = MOST_LISTED))));
    page.turnable(language, Reply::new(lines, json), &line(puzzle))
}

pub fn claimed_none(language: Language, puzzle: &Puzzle, private: bool) -> Reply {
    match puzzle.first_solution() {
        Some(_) => errors::wrong(say!(language, "has-solution")),
        None => Reply::new([format!("✅ {}", say!(language, "had-no-solution"))], json!({ "correct": true }))
            .private(private),
    }
}

pub fn right(language: Language, puzzle: &Puzzle, expr: &Expr) -> Reply {
    let line = say!(language, "right-answer", expression = expr.to_string(), target = puzzle.target());
    Reply::new([line], json!({ "correct": true, "infix": expr.to_string() }))
}
