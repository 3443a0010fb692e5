//! A dispute as people put it: `黑桃2和紅心2哪個大`, or `does a flush beat a straight?`

use crate::config::Config;
use crate::core::cards::parse_hands;
use crate::core::hands::{MAX_HANDS, Rules};
use crate::views::Language;
use crate::views::hands::Named;

const OPENINGS: &[&str] = &[
    "which is bigger",
    "which is higher",
    "which is better",
    "which wins",
    "who wins",
    "what wins",
    "does ",
    "is ",
    "can ",
    "請問",
    "请问",
];
/// The parts of an ending such as `哪個比較大呢`, from the last to the first. Any may be missing.
const ENDINGS: [&[&str]; 6] = [
    &["嗎", "吗", "呢", "啊"],
    &["大", "贏", "赢"],
    &["比較", "比较", "更", "最"],
    &[
        "哪一個",
        "哪一个",
        "哪個",
        "哪个",
        "哪手",
        "誰",
        "谁",
        "邊個",
        "边个",
    ],
    OPENINGS,
    &["相比", "比"],
];
/// Words that may part two hands, the surest first. In `A和K 還是 2和3`, only `還是` does.
const JOINERS: [&[&str]; 3] = [
    &[
        " or ",
        " beats ",
        " beat ",
        " better than ",
        " higher than ",
        " bigger than ",
        ">",
        "大還是",
        "大还是",
        "可以壓",
        "可以压",
        "能壓",
        "能压",
        "壓",
        "压",
        "還是",
        "还是",
        "定係",
        "大過",
        "大过",
        "比",
    ],
    &["跟", "與", "与", "同埋"],
    &[" and ", "和"],
];
const BETWEEN_NAMES: &[&str] = &[
    "versus", "vs.", "vs", "|", ";", "；", "對", "对", ",", "，", "、", " ",
];
pub(super) const PUNCTUATION: [char; 5] = [' ', ',', '，', ':', '：'];
/// The most characters in a category's name, with an article before it.
const LONGEST_NAME: usize = 44;

/// The text without the words that make it a question.
pub fn bare(text: &str) -> &str {
    let mut text = without_question_mark(text.trim());
    for parts in ENDINGS {
        if let Some(rest) = before_any(text, parts) {
            text = rest.trim_end_matches(PUNCTUATION);
        }
    }
    match after_any(text, OPENINGS) {
        Some(rest) => rest.trim_start_matches(PUNCTUATION),
        None => text,
    }
}

/// Whether a message is nothing but a question about two or more hands.
pub fn is_about_hands(text: &str) -> bool {
    let asked = bare(text);
    let has_question_words = asked != without_question_mark(text.trim());
    let has_hands = || parse_hands(&with_versus(asked)).is_ok_and(|hands| hands.len() > 1);
    has_question_words && has_hands()
}

/// Two or more categories by name. One that these rules lack may be known from the host's other rule sets.
pub fn categories(text: &str, rules: &Rules, config: &Config) -> Option<Vec<Named>> {
    let own = |name: &str| {
        let index = rules.category_named(name)?;
        let is_top = rules.categories()[index]
            .top_name
            .as_ref()
            .is_some_and(|top| {
                let name = name.to_lowercase();
                Language::all().any(|language| name.contains(&language.name(top).to_lowercase()))
            });
        Some(Named::Own { index, is_top })
    };
    let lacking = |name: &str| {
        let category = config
            .rule_sets
            .iter()
            .find_map(|other| other.categories().get(other.category_named(name)?))?;
        // Big Two has no name for a royal flush, but it has straight flushes.
        own(&category.id).or_else(|| Some(Named::Lacking(category.name.clone())))
    };
    let named = names(text, |name| own(name).or_else(|| lacking(name)))?;
    (2..=MAX_HANDS).contains(&named.len()).then_some(named)
}

/// In `AsKs vs ??` the marks stand for cards, and must stay to be refused.
pub(super) fn without_question_mark(text: &str) -> &str {
    let rest = text.strip_suffix(['?', '？']).unwrap_or(text);
    if rest.ends_with(['?', '？', ' ']) {
        text
    } else {
        rest
    }
}

/// The text with `vs` between its hands, and nothing else to join their cards.
pub fn with_versus(text: &str) -> String {
    let lowered = text.to_ascii_lowercase();
    let is_there = |words: &&[&str]| words.iter().any(|word| lowered.contains(word));
    let Some(surest) = JOINERS.into_iter().find(is_there) else {
        return text.to_owned();
    };
    let spaced = |text: &str| replaced(text, &JOINERS.concat(), " ");
    let joined = spaced(text);
    let is_parted = lowered.contains("vs")
        || text.contains(['對', '对']) && parse_hands(&joined).is_ok_and(|hands| hands.len() > 1);
    if is_parted {
        joined
    } else {
        spaced(&replaced(text, surest, " vs "))
    }
}

/// What `read` makes of each name in a list. `None` if anything but names and their joiners is there.
fn names<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    if text.chars().count() > MAX_HANDS * LONGEST_NAME {
        return None;
    }
    let joiners = [&JOINERS.concat(), BETWEEN_NAMES].concat();
    let mut names = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let characters = rest.char_indices().take(LONGEST_NAME);
        let ends: Vec<usize> = characters.map(|(at, c)| at + c.len_utf8()).collect();
        // The longest name counts, so that a straight flush is not a straight and a flush.
        let name = ends.into_iter().rev().find_map(|end| {
            let (name, after) = rest.split_at(end);
            let is_whole = after.is_empty() || after_any(after, &joiners).is_some();
            (is_whole && !name.ends_with(' ')).then(|| Some((read(name)?, after)))?
        });
        rest = match name {
            Some((name, after)) => {
                names.push(name);
                after
            }
            None => after_any(rest, &joiners)?,
        };
    }
    Some(names)
}

/// The text after the first of these words that it begins with, in any case.
pub fn after_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    })
}

/// The text before the first of these words that it ends with, in any case.
pub fn before_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (rest, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
        end.eq_ignore_ascii_case(word).then_some(rest)
    })
}

fn replaced(mut text: &str, words: &[&str], by: &str) -> String {
    let mut changed = String::new();
    while let Some(next) = text.chars().next() {
        if let Some(rest) = after_any(text, words) {
            changed.push_str(by);
            text = rest;
        } else {
            changed.push(next);
            text = &text[next.len_utf8()..];
        }
    }
    changed
}
