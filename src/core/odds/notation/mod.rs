//! Ranges as poker players write them, and as their tools export them.
//!
//! A text is parted into players here, and each player's part is a `list`. An `item` of that is
//! some cards, a `term` such as `QQ+`, or a share of the `best` hands.

mod best;
mod brackets;
mod compact;
mod item;
mod list;
mod term;

use brackets::{has_words_outside, with_weights_as_tags};
pub(super) use compact::compact;
use list::{is_comma, listed_range, pieces};

use super::{MAX_RANGE_TEXT, OddsError, Range};
use crate::core::cards::{
    CardsError, Token, TypedCards, Word, cards_of, check_versus, hands_by_words, has_versus,
    range_words, split_hands,
};
use crate::core::hands::{HandError, MAX_HANDS, Rules};

/// Reads a hand or a range for each player: `AsKs`, `QQ+`, `AKs:0.5`, `76s+`, `A2s-A5s`, `15%`,
/// `50%(AKo)` or `random`, joined by commas, or else `**`. With no `vs`, words that are each a whole
/// hand are players.
///
/// ```
/// use suanpai::core::hands::Rules;
/// use suanpai::core::odds::{Range, parse_ranges};
/// let ranges = parse_ranges("QQ+,AKs vs random", &Rules::built_in("poker").unwrap())?;
/// assert!(matches!(&ranges[..], [Range::OneOf { holdings, .. }, Range::Random] if holdings.len() == 22));
/// # Ok::<(), suanpai::core::odds::OddsError>(())
/// ```
pub fn parse_ranges(text: &str, rules: &Rules) -> Result<Vec<Range>, OddsError> {
    let words = words(text)?;
    let players = players(&words, rules);
    if players.len() > MAX_HANDS {
        return Err(HandError::Count(players.len()).into());
    }
    for player in &players {
        check_length(player)?;
    }
    if let Some(ranges) = players_by_words(&words, rules) {
        return Ok(ranges);
    }
    let is_lone = matches!(players[..], [only] if only.len() == words.len());
    let mut ranges = Vec::new();
    for player in &players {
        ranges.push(match whole_hand(player, rules) {
            Some(hand) => hand,
            None if count_stars(player).is_some() => Range::Random,
            None if is_lone => lone_range(player, rules)?,
            None => listed_range(player, rules)?,
        });
    }
    // `AsKs AhKh` is an Omaha hand, unless another player shows that this is hold'em.
    if rules.hole() == [2] && ranges.iter().any(holds_two) {
        for (range, player) in ranges.iter_mut().zip(&players) {
            if range.known().is_some_and(|hand| hand.len() > 2)
                && let Ok(listed) = listed_range(player, rules)
            {
                *range = listed;
            }
        }
    }
    let size = ranges.iter().find_map(size_of);
    for player in players {
        check_stars(player, size, rules)?;
    }
    Ok(ranges)
}

/// Reads one player's range. As there is no other, spaces and slashes join its parts as commas do.
///
/// ```
/// use suanpai::core::{hands::Rules, odds::parse_range};
/// let range = parse_range("JJ+ AK:50%", &Rules::built_in("poker").unwrap())?;
/// assert_eq!((range.label(), range.combinations()), ("JJ+,AK:0.5", 32.0));
/// # Ok::<(), suanpai::core::odds::OddsError>(())
/// ```
pub fn parse_range(text: &str, rules: &Rules) -> Result<Range, OddsError> {
    let words = words(text)?;
    let players = players(&words, rules);
    if let Some(second) = players.get(1).and_then(|words| trimmed(words).first()) {
        return Err(OddsError::SecondRange(second.place));
    }
    let player = players.first().copied().unwrap_or_default();
    check_length(player)?;
    if count_stars(player).is_some() {
        check_stars(player, None, rules)?;
        return Ok(Range::Random);
    }
    match whole_hand(player, rules) {
        Some(hand) if rules.hole() != [2] || holds_two(&hand) => Ok(hand),
        _ => listed_range(player, rules),
    }
}

fn words(text: &str) -> Result<Vec<Word>, OddsError> {
    let words = range_words(text).map_err(|error| match error {
        CardsError::TooLong => OddsError::TooLong,
        error => error.into(),
    })?;
    check_versus(&words)?;
    with_weights_as_tags(words)
}

/// Each player's words. Brackets part ranges only if each has its own, so `QQ+,(AKs)` is one.
fn players<'a>(words: &'a [Word], rules: &Rules) -> Vec<&'a [Word]> {
    let players = split_hands(words);
    if players.len() < 2 || has_versus(words) || !has_words_outside(words) {
        return players;
    }
    let is_hand = |player: &&[Word]| whole_hand(player, rules).is_some();
    if players.iter().all(is_hand) {
        players
    } else {
        vec![words]
    }
}

/// How many unknown cards a player such as `**` holds. It is `None` if there is more to the player.
fn count_stars(player: &[Word]) -> Option<usize> {
    let mut count = 0;
    for word in player.iter().filter(|word| !word.token.is_gap()) {
        if word.token != Token::AnyCard {
            return None;
        }
        count += 1;
    }
    (count > 0).then_some(count)
}

/// A random hand is dealt as many cards as the known hands have, so it must have that many stars.
fn check_stars(player: &[Word], known_size: Option<usize>, rules: &Rules) -> Result<(), OddsError> {
    let size = known_size.or(rules.hole().first().copied());
    match (count_stars(player), trimmed(player)) {
        (Some(count), [first, ..]) if Some(count) != size => {
            Err(CardsError::Stray(first.place).into())
        }
        _ => Ok(()),
    }
}

fn size_of(range: &Range) -> Option<usize> {
    match range {
        Range::Random => None,
        Range::OneOf { holdings, .. } => holdings.first().map(|holding| holding.len()),
    }
}

/// The words from the first that is no gap to the last.
fn trimmed(words: &[Word]) -> &[Word] {
    let is_gap = |word: &&Word| word.token.is_gap();
    let rest = &words[words.iter().take_while(is_gap).count()..];
    &rest[..rest.len() - rest.iter().rev().take_while(is_gap).count()]
}

fn check_length(words: &[Word]) -> Result<(), OddsError> {
    match trimmed(words) {
        [first, .., last] if last.place.index - first.place.index >= MAX_RANGE_TEXT => {
            Err(OddsError::TooLong)
        }
        _ => Ok(()),
    }
}

fn holds_two(range: &Range) -> bool {
    matches!(range, Range::OneOf { holdings, .. } if holdings.iter().all(|hand| hand.len() == 2))
}

/// Reads `AcAs Kh4d` as two players. With a comma, it is one player who holds either.
fn players_by_words(words: &[Word], rules: &Rules) -> Option<Vec<Range>> {
    if words.iter().any(is_comma) {
        return None;
    }
    // Omaha's hands are read by poker's rules too, before it is known which of them is meant.
    let is_whole = |hand: &TypedCards| rules.hole().contains(&hand.len()) || hand.len() >= 4;
    let known = |hand: &TypedCards| match hand {
        TypedCards::Suited(cards) => Some(Range::hand(cards)),
        TypedCards::Bare(_) => None,
    };
    hands_by_words(words, is_whole)?.iter().map(known).collect()
}

/// Reads all of a player's words as one hand, whose cards commas may part, as in `Ah,Kd`.
fn whole_hand(words: &[Word], rules: &Rules) -> Option<Range> {
    let Ok(TypedCards::Suited(cards)) = cards_of(words) else {
        return None;
    };
    // One card is no hand, since `14s` alone is the ace and the four, suited.
    let fits = !words.iter().any(is_comma) || rules.hole().contains(&cards.len());
    (cards.len() > 1 && fits).then(|| Range::hand(&cards))
}

/// Reads a text that has nothing to part players. `AA KK` may then be two of them or one.
fn lone_range(words: &[Word], rules: &Rules) -> Result<Range, OddsError> {
    let range = listed_range(words, rules)?;
    let pieces = pieces(words, |gap| !gap.iter().any(is_comma));
    if !(2..=MAX_HANDS).contains(&pieces.len()) {
        return Ok(range);
    }
    let mut labels = Vec::new();
    for piece in pieces {
        match listed_range(piece, rules) {
            Ok(player) if player == Range::Random || holds_two(&player) => {
                labels.push(player.label().to_owned());
            }
            _ => return Ok(range),
        }
    }
    Err(OddsError::Unparted {
        as_players: labels.join(" vs "),
        as_one_range: labels.join(","),
    })
}
