//! What is wrong with typed numbers, cards and ranges.

use super::{Explanation, out_of_range, too_long};
use crate::core::cards::CardsError;
use crate::core::hands::{HandError, MAX_HANDS, Rules};
use crate::core::odds::{MAX_RANGE_TEXT, OddsError};
use crate::core::twenty_four::{MAX_DEPTH, NumbersError, Puzzle, PuzzleError};
use crate::core::{MAX_TEXT, Place};
use crate::views::text::{Span, code, point, quote, text};
use crate::views::{Language, Text, say};

/// A message that names a character and its position, over the text with that character marked.
pub(super) fn at(language: Language, id: &str, typed: &str, place: Place) -> Text {
    let found = quote(&place.found.to_string());
    let at = place.index + 1;
    let message = match place.look_alike() {
        Some(letter) => say!(
            language,
            "look-alike",
            found = found,
            at = at,
            letter = code(letter)
        ),
        None => say!(language, id, found = found, at = at, depth = MAX_DEPTH),
    };
    if typed.trim().is_empty() {
        message
    } else {
        text![message, "\n", point(typed, place)]
    }
}

pub(super) fn numbers(language: Language, typed: &str, error: &NumbersError) -> Explanation {
    match error {
        NumbersError::TooLong => too_long(language, MAX_TEXT),
        NumbersError::Stray(place) => (
            "stray_character",
            at(language, "not-a-number", typed, *place),
        ),
        NumbersError::Run(place) => ("limit", at(language, "digit-run", typed, *place)),
        NumbersError::Ambiguous(readings) => {
            let spelled =
                |reading: &Vec<u32>| code(Text::join(reading.iter().map(u32::to_string), " "));
            let readings = language.list(readings.iter().map(spelled));
            (
                "ambiguous",
                say!(language, "ambiguous-run", readings = readings),
            )
        }
    }
}

pub(super) fn puzzle(language: Language, error: PuzzleError) -> Explanation {
    let message = match error {
        PuzzleError::Count(found) => say!(
            language,
            "number-count",
            found = found,
            least = Puzzle::MIN_NUMBERS,
            most = Puzzle::MAX_NUMBERS
        ),
        PuzzleError::Number(found) => {
            say!(
                language,
                "number-too-large",
                found = found,
                most = Puzzle::MAX_NUMBER
            )
        }
        PuzzleError::TooManyForRules { count, most } => {
            say!(language, "too-many-for-variant", found = count, most = most)
        }
        PuzzleError::Target(_) => {
            return out_of_range(language, "target", 0, Puzzle::MAX_TARGET.into());
        }
    };
    ("limit", message)
}

pub(super) fn cards(language: Language, typed: &str, error: CardsError) -> Explanation {
    let pointing = |kind, id, place| (kind, at(language, id, typed, place));
    match error {
        CardsError::TooLong => too_long(language, MAX_TEXT),
        CardsError::Stray(place) if "对對".contains(place.found) => {
            pointing("ambiguous", "ambiguous-pair", place)
        }
        CardsError::Stray(place) if "*＊".contains(place.found) => {
            pointing("stray_character", "stray-star", place)
        }
        CardsError::Stray(place) => pointing("stray_character", "stray", place),
        CardsError::MissingSuit(place) => pointing("missing_suit", "missing-suit", place),
        CardsError::MissingRank(place) => pointing("missing_rank", "missing-rank", place),
        CardsError::MissingHand(place) => pointing("hand_count", "missing-hand", place),
        CardsError::Ambiguous(place) => pointing("ambiguous", "ambiguous-rank", place),
        CardsError::Duplicate(card) => (
            "duplicate_card",
            say!(language, "duplicate-card", card = Span::Card(card)),
        ),
        CardsError::FifthOfRank(rank) => (
            "duplicate_card",
            say!(language, "fifth-of-rank", rank = rank.label()),
        ),
        CardsError::NotOneCard => ("suits_needed", say!(language, "suits-wanted")),
    }
}

pub(super) fn hands(
    language: Language,
    rules: &Rules,
    typed: &str,
    error: &HandError,
) -> Explanation {
    let name = language.name(rules.name());
    match *error {
        HandError::Cards(error) => cards(language, typed, error),
        HandError::Count(found) => (
            "hand_count",
            say!(language, "hand-count", found = found, most = MAX_HANDS),
        ),
        HandError::NotInDeck(card) => (
            "not_in_deck",
            say!(
                language,
                "not-in-deck",
                card = Span::Card(card),
                rules = name
            ),
        ),
        HandError::Shared(card) => (
            "duplicate_card",
            say!(language, "shared-card", card = Span::Card(card)),
        ),
        HandError::Size {
            hand,
            found,
            fewest,
            most,
        } => {
            let wanted = if fewest == most {
                most.to_string()
            } else {
                format!("{fewest}–{most}")
            };
            let mut message = say!(
                language,
                "hand-size",
                hand = hand + 1,
                found = found,
                wanted = wanted,
                rules = name
            );
            if most < 4 && (4..=6).contains(&found) {
                message = text![message, "\n", say!(language, "try-omaha")];
            }
            ("hand_size", message)
        }
        HandError::BoardSize(found) => ("board_size", say!(language, "board-size", found = found)),
        HandError::BoardUnwanted => (
            "wrong_rules",
            say!(language, "board-unwanted", rules = name),
        ),
        HandError::BoardNeeded => ("board_size", say!(language, "board-needed", rules = name)),
        HandError::DeckTooSmall(seats) => (
            "limit",
            say!(language, "deck-too-small", seats = seats, rules = name),
        ),
        HandError::SuitsNeeded => ("suits_needed", say!(language, "suits-needed")),
    }
}

pub(super) fn odds(
    language: Language,
    rules: &Rules,
    typed: &str,
    error: &OddsError,
) -> Explanation {
    let pointing = |id, place: &Place| ("bad_range", at(language, id, typed, *place));
    match error {
        OddsError::Hand(error) => hands(language, rules, typed, error),
        OddsError::BadRange(place) => pointing("bad-range", place),
        OddsError::TooLong => too_long(language, MAX_RANGE_TEXT),
        OddsError::BadWeight(place) => pointing("bad-weight", place),
        OddsError::UnpairedWeight(place) => pointing("unpaired-weight", place),
        OddsError::LoosePercentage(place) => pointing("loose-percentage", place),
        OddsError::BadPercentage(place) => pointing("bad-percentage", place),
        OddsError::PercentageNeedsFullDeck(place) => pointing("percentage-needs-holdem", place),
        OddsError::EmptyRange(place) => pointing("empty-range", place),
        OddsError::SecondRange(place) => pointing("second-range", place),
        OddsError::Unparted {
            as_players,
            as_one_range,
        } => (
            "ambiguous",
            say!(
                language,
                "unparted-ranges",
                players = quote(as_players),
                range = quote(as_one_range)
            ),
        ),
        OddsError::HandsOnly => (
            "bad_range",
            say!(language, "hands-only", rules = language.name(rules.name())),
        ),
        OddsError::Blocked(hand) => (
            "impossible",
            say!(language, "range-blocked", hand = hand + 1),
        ),
        OddsError::Impossible => ("impossible", say!(language, "ranges-impossible")),
        OddsError::Tangled => ("limit", say!(language, "ranges-tangled")),
    }
}
