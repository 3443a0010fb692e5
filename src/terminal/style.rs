//! A reply's Markdown as ANSI styles. `anstream` takes them off again for pipes and for `NO_COLOR`.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::games::{Id, Millis};
use crate::views::{Language, say};

pub fn styled(text: &str, language: Language, now: Millis) -> String {
    text.lines()
        .map(|line| styled_line(line, language, now))
        .collect::<Vec<_>>()
        .join("\n")
}

fn styled_line(line: &str, language: Language, now: Millis) -> String {
    let (base, mut rest) = match line.split_once(' ') {
        Some(("##" | "###", rest)) => (Style::new().bold(), rest),
        Some(("-#", rest)) => (Style::new().dimmed(), rest),
        _ => (Style::new(), line),
    };
    let (mut out, mut bold) = (String::new(), false);
    while let Some(first) = rest.chars().next() {
        let style = if bold { base.bold() } else { base };
        let (style, shown, after) =
            if let Some(after) = rest.strip_prefix("**").or_else(|| rest.strip_prefix("||")) {
                bold ^= first == '*';
                (style, String::new(), after)
            } else if let Some((code, after)) =
                rest.strip_prefix('`').and_then(|rest| rest.split_once('`'))
            {
                (
                    style.fg_color(Some(AnsiColor::Cyan.into())),
                    code.to_owned(),
                    after,
                )
            } else if let Some((tag, after)) =
                rest.strip_prefix('<').and_then(|rest| rest.split_once('>'))
                && let Some(shown) = reference(tag, language, now)
            {
                (style, shown, after)
            } else if let Some(length) = red_card(rest) {
                (
                    style.fg_color(Some(AnsiColor::Red.into())),
                    rest[..length].to_owned(),
                    &rest[length..],
                )
            } else {
                let plain = rest.strip_prefix('\\').unwrap_or(rest);
                let special = |&(_, c): &(usize, char)| {
                    "*|`<\\".contains(c) || c.is_ascii_digit() || "JQKA".contains(c)
                };
                let end = plain
                    .char_indices()
                    .skip(1)
                    .find(special)
                    .map_or(plain.len(), |(at, _)| at);
                (style, plain[..end].to_owned(), &plain[end..])
            };
        let _ = write!(out, "{style}{shown}{style:#}");
        rest = after;
    }
    out
}

/// The length of a heart or a diamond at the start of `text`.
fn red_card(text: &str) -> Option<usize> {
    let rank = if text.starts_with("10") { 2 } else { 1 };
    (text.starts_with(|c: char| c.is_ascii_alphanumeric()) && text[rank..].starts_with(['♥', '♦']))
        .then(|| rank + '♥'.len_utf8())
}

/// What Discord would show for a mention or a timestamp.
fn reference(tag: &str, language: Language, now: Millis) -> Option<String> {
    if let Some(seconds) = tag.strip_prefix("t:") {
        let left = (seconds.split(':').next()?.parse::<Millis>().ok()? - now / 1000).max(0);
        return Some(say!(
            language,
            "in-time",
            time = language.duration(left * 1000)
        ));
    }
    let id: Id = tag.starts_with(['@', '#']).then(|| tag.parse().ok())??;
    Some(if id == Id::TERMINAL {
        say!(language, "you")
    } else {
        tag.to_owned()
    })
}
