//! One player's range, as a list of items with weights.

use rustc_hash::{FxHashMap, FxHashSet};

use super::brackets::{bare_percentage, wedged_bracket};
use super::compact::weight_suffix;
use super::item::{Item, Kind};
use super::term::is_dash;
use super::trimmed;
use crate::core::Place;
use crate::core::cards::{RangeToken, Token, Word};
use crate::core::hands::Rules;
use crate::core::odds::{Combo, OddsError, Range};

/// Omaha's hands are read by poker's rules too, before it is known which of them is meant.
const FEWEST_OMAHA_CARDS: usize = 4;

struct Entry {
    item: Item,
    weight: f64,
}

/// A tag such as `[50]`, which holds until its `[/50]`.
#[derive(Clone, Copy)]
struct Tag {
    weight: f64,
    place: Place,
    /// How many entries come before it.
    earlier: usize,
}

pub(super) fn is_comma(word: &Word) -> bool {
    word.token == Token::Comma
}

fn is_slash(word: &Word) -> bool {
    word.token == Token::Other('/')
}

/// Reads the words of one player's range.
pub(super) fn listed_range(words: &[Word], rules: &Rules) -> Result<Range, OddsError> {
    let entries = entries(words, rules)?;
    check_sizes(&entries, rules)?;
    let range = range_of(&entries, rules)?;
    if matches!(&range, Range::OneOf { holdings, .. } if holdings.is_empty()) {
        let start = Place {
            index: 0,
            found: ' ',
        };
        let place = trimmed(words).first().map_or(start, |word| word.place);
        return Err(OddsError::EmptyRange(place));
    }
    Ok(range)
}

/// Parts words at the runs of gaps and slashes that `parts` accepts, but never within `TT - 77`,
/// `QQ +` or `AK : 0.5`.
pub(super) fn pieces(words: &[Word], parts: impl Fn(&[Word]) -> bool) -> Vec<&[Word]> {
    let words = trimmed(words);
    let is_between = |word: &Word| word.token.is_gap() || is_slash(word);
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let mut is_after_lone_dash = false;
    for run in words.chunk_by(|one, next| is_between(one) == is_between(next)) {
        let run_start = end;
        end += run.len();
        if !is_between(&run[0]) {
            is_after_lone_dash = matches!(run, [word] if is_dash(word.token));
            continue;
        }
        let next_clings = words.get(end).is_some_and(|word| clings(word.token));
        if parts(run) && !next_clings && !is_after_lone_dash {
            pieces.push(&words[start..run_start]);
            start = end;
        }
    }
    pieces.push(&words[start..]);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Whether a token belongs to the hand before it, even across a space.
fn clings(token: Token) -> bool {
    is_dash(token)
        || matches!(
            token,
            Token::Other('+') | Token::Range(RangeToken::Weight(_))
        )
}

fn entries(words: &[Word], rules: &Rules) -> Result<Vec<Entry>, OddsError> {
    let mut entries = Vec::new();
    let mut tag: Option<Tag> = None;
    for stretch in words.split_inclusive(ends_stretch) {
        let (body, end) = match stretch {
            [body @ .., end] if ends_stretch(end) => (body, Some(end)),
            _ => (stretch, None),
        };
        let earlier = entries.len();
        let weight = tag.map_or(1.0, |tag| tag.weight);
        for item in items(body, rules)? {
            entries.push(Entry { item, weight });
        }
        let Some(&Word {
            token: Token::Range(token),
            place,
        }) = end
        else {
            continue;
        };
        // After a bracket, a weight may be meant for all that is in it.
        let follows_bracket = body
            .iter()
            .rev()
            .take_while(|word| word.token.is_gap())
            .any(|word| word.token == Token::Close);
        let count = entries.len();
        match (token, tag, entries[earlier..].last_mut()) {
            (RangeToken::Weight(weight @ ..=1.0), None, Some(last)) if !follows_bracket => {
                last.weight = weight;
            }
            (RangeToken::OpenWeight(_), Some(open), _) => {
                return Err(OddsError::UnpairedWeight(open.place));
            }
            (RangeToken::OpenWeight(weight @ ..=1.0), None, _) => {
                tag = Some(Tag {
                    weight,
                    place,
                    earlier: count,
                });
            }
            (RangeToken::CloseWeight(_), Some(open), _) if open.earlier == count => {
                return Err(OddsError::BadWeight(open.place));
            }
            (RangeToken::CloseWeight(weight), Some(open), _)
                if weight.is_none_or(|weight| weight == open.weight) =>
            {
                tag = None
            }
            (RangeToken::CloseWeight(_), ..) => return Err(OddsError::UnpairedWeight(place)),
            _ => return Err(OddsError::BadWeight(place)),
        }
    }
    match tag {
        Some(open) => Err(OddsError::UnpairedWeight(open.place)),
        None => Ok(entries),
    }
}

/// Whether a word ends an item beyond doubt, as a space does not.
fn ends_stretch(word: &Word) -> bool {
    match word.token {
        Token::Range(RangeToken::Top(_)) => false,
        Token::Range(_) => true,
        _ => is_comma(word) || is_slash(word),
    }
}

/// Reads words that only spaces part. They are one item if they can be, as `As Ks` and `A K` are.
fn items(words: &[Word], rules: &Rules) -> Result<Vec<Item>, OddsError> {
    let whole = Item::read(words, rules);
    let is_dealt = |item: &Item| item.size().is_none_or(|size| rules.hole().contains(&size));
    if whole.as_ref().is_ok_and(|item| item.iter().all(is_dealt)) {
        return whole.map(Vec::from_iter);
    }
    let pieces = pieces(words, |_| true);
    if pieces.len() < 2 {
        return whole.map(Vec::from_iter);
    }
    let mut items = Vec::new();
    for piece in pieces {
        // `AKo 50%` and `50% AKo` may have a weight, or the best half of all hands.
        if let [percentage] = piece
            && bare_percentage(percentage).is_some()
        {
            return Err(OddsError::LoosePercentage(percentage.place));
        }
        items.extend(Item::read(piece, rules)?);
    }
    if let Some(bracket) = wedged_bracket(words) {
        return Err(OddsError::BadWeight(bracket.place));
    }
    match whole {
        Ok(whole) if !items.iter().all(is_dealt) => Ok(Vec::from_iter(whole)),
        _ => Ok(items),
    }
}

/// In a list, points at the first item that is no whole hand.
fn check_sizes(entries: &[Entry], rules: &Rules) -> Result<(), OddsError> {
    let is_whole = |size: usize| rules.hole().contains(&size) || size >= FEWEST_OMAHA_CARDS;
    let is_broken = |entry: &&Entry| !entry.item.size().is_none_or(is_whole);
    match entries.iter().find(is_broken) {
        Some(entry) if entries.len() > 1 => Err(OddsError::BadRange(entry.item.place)),
        _ => Ok(()),
    }
}

fn range_of(entries: &[Entry], rules: &Rules) -> Result<Range, OddsError> {
    let is_any = |entry: &Entry| matches!(entry.item.kind, Kind::Any);
    if let Some(last_any) = entries.iter().rposition(is_any) {
        if entries[last_any..].iter().all(|entry| entry.weight == 1.0) {
            return Ok(Range::Random);
        }
        if rules.hole() != [2] {
            return Err(OddsError::HandsOnly);
        }
    }
    // The last mention counts, so going backward an item that comes again need not be spelled out.
    let mut seen = FxHashSet::default();
    let mut weights = FxHashMap::default();
    let mut overlaps = false;
    for Entry { item, weight } in entries.iter().rev() {
        if !seen.insert(&item.label) {
            overlaps = true;
            continue;
        }
        for cards in item.holdings(rules) {
            overlaps |= weights.contains_key(&cards);
            weights.entry(cards).or_insert(*weight);
        }
    }
    let spelled = |entry: &Entry| entry.item.label.clone() + &weight_suffix(entry.weight);
    let label = entries.iter().map(spelled).collect::<Vec<_>>().join(",");
    let combos = weights
        .into_iter()
        .map(|(cards, weight)| Combo { cards, weight });
    let range = Range::weighted(label, combos);
    let is_unclear = overlaps || entries.iter().any(|entry| entry.item.is_short_form());
    Ok(with_reading(range, is_unclear, rules))
}

/// Notes how a range was read, if its label is unclear or could be a third shorter.
fn with_reading(mut range: Range, is_unclear: bool, rules: &Rules) -> Range {
    let text = range.compact(rules);
    if let Range::OneOf { label, reading, .. } = &mut range
        && text != *label
        && (is_unclear || 3 * text.len() <= 2 * label.len())
    {
        *reading = Some(text);
    }
    range
}
