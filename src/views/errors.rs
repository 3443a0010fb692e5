//! The one place that puts errors and refusals into words.

use serde_json::json;

use super::hands::rules_name;
use super::markup::{self, point, quote};
use super::{Language, Outcome, Reply, say};
use crate::core::cards::CardsError;
use crate::core::hands::{HandError, MAX_HANDS, Rules};
use crate::core::odds::OddsError;
use crate::core::twenty_four::{
    DealError, Flaw, MAX_ANSWER, MAX_DEPTH, NumbersError, Puzzle, PuzzleError, Refusal,
};
use crate::core::{MAX_TEXT, Place};
use crate::error::Error;
use crate::games::{Id, Rejection};

/// The `kind` that scripts see, and the message that people see.
type Told = (&'static str, String);

/// The reply to an error. `command` chooses the example, and `request` lets a host find a failure in the log.
pub fn error(language: Language, error: &Error, command: Option<&str>, request: Id) -> Reply {
    let (kind, message) = tell(language, error, request);
    let failed = matches!(error, Error::Store(_) | Error::Bug | Error::Busy);
    let is_about_typing = match error {
        Error::Puzzle(PuzzleError::Target(_)) | Error::Odds(.., OddsError::HandsOnly) => false,
        Error::MissingOption(_)
        | Error::Numbers(..)
        | Error::Puzzle(_)
        | Error::Cards(..)
        | Error::Hands(..)
        | Error::Odds(..)
        | Error::TooFewHands => true,
        _ => false,
    };
    let example = command
        .map(|command| format!("example-{command}"))
        .filter(|id| is_about_typing && language.has(id));
    let example = example
        .map(|id| markup::small(say!(language, "for-example", example = say!(language, &id))));
    let json = json!({ "error": { "kind": kind, "message": message } });
    let outcome = if failed {
        Outcome::Failed
    } else {
        Outcome::BadInput
    };
    Reply {
        outcome,
        ..Reply::new([message].into_iter().chain(example), json).private(true)
    }
}

pub fn message(language: Language, error: &Error) -> String {
    tell(language, error, Id::NONE).1
}

fn tell(language: Language, error: &Error, request: Id) -> Told {
    let plain = |kind, id| (kind, say!(language, id));
    match error {
        Error::UnknownCommand(name) => (
            "unknown_command",
            say!(language, "unknown-command", name = quote(name)),
        ),
        Error::UnknownOption(name) => (
            "unknown_option",
            say!(language, "unknown-option", name = quote(name)),
        ),
        Error::MissingOption(name) => (
            "missing_option",
            say!(language, "missing-option", name = quote(name)),
        ),
        Error::BadValue {
            option,
            value,
            choices,
        } => {
            let id = if choices.is_empty() {
                "bad-value"
            } else {
                "bad-choice"
            };
            (
                "bad_value",
                say!(
                    language,
                    id,
                    option = quote(option),
                    value = quote(value),
                    choices = markup::escape(choices)
                ),
            )
        }
        Error::OutOfRange {
            option,
            least,
            most,
        } => (
            "limit",
            say!(
                language,
                "out-of-range",
                option = quote(option),
                least = *least,
                most = *most
            ),
        ),
        Error::Numbers(text, error) => numbers(language, text, error),
        Error::Puzzle(error) | Error::Deal(DealError::Puzzle(error)) => {
            ("limit", puzzle(language, *error))
        }
        Error::Cards(text, error) => cards(language, text, *error),
        Error::Hands(rules, error) => hands(language, rules, "", error),
        Error::Odds(rules, text, error) => odds(language, rules, text, error),
        Error::TooFewHands => plain("hand_count", "too-few-hands"),
        Error::SuitsWanted => plain("suits_needed", "suits-wanted"),
        Error::GameNeedsRules { game, rules } => (
            "wrong_rules",
            say!(
                language,
                "game-needs-rules",
                game = game,
                rules = rules_name(language, rules)
            ),
        ),
        Error::UnknownZone(name) => (
            "unknown_time_zone",
            say!(language, "unknown-zone", name = quote(name)),
        ),
        Error::RuleFile(error) => ("rule_file", markup::escape(error)),
        Error::Deal(DealError::Cards(_)) => (
            "limit",
            say!(
                language,
                "out-of-range",
                option = "`cards`",
                least = 4,
                most = 6
            ),
        ),
        Error::Deal(DealError::TooFew(found)) => (
            "no_such_hand",
            say!(language, "too-few-puzzles", found = *found),
        ),
        Error::Deal(DealError::TooRare(_)) => plain("no_such_hand", "too-rare-puzzles"),
        Error::WildNeedsOneAnswer => plain("bad_value", "wild-needs-one-answer"),
        Error::Rejected(rejection) => rejected(language, *rejection),
        Error::NoGame => plain("no_game", "no-game"),
        Error::GameRunning => plain("game_running", "game-running"),
        Error::Locked => plain("locked", "locked"),
        Error::NoOpponent => plain("no_opponent", "no-opponent"),
        Error::DailyUnsolved => plain("unsolved", "daily-unsolved"),
        Error::ServerOnly => plain("server_only", "server-only"),
        Error::DiscordOnly => plain("discord_only", "discord-only"),
        Error::ChannelNotAllowed(allowed) => {
            let channels = language.list(allowed.iter().map(|&id| markup::channel(id)));
            (
                "not_allowed",
                say!(language, "channel-not-allowed", channels = channels),
            )
        }
        Error::ManagersOnly => plain("not_allowed", "managers-only"),
        Error::BotLacks(ids) => (
            "permission",
            say!(
                language,
                "bot-lacks",
                permissions = language.list(ids.iter().map(|id| say!(language, id)))
            ),
        ),
        Error::CannotPost(channel) => (
            "permission",
            say!(language, "cannot-post", channel = markup::channel(*channel)),
        ),
        Error::Busy | Error::Repeat => plain("busy", "busy"),
        Error::Store(_) => (
            "storage",
            say!(language, "store-failed", id = request.to_string()),
        ),
        Error::Bug => ("internal", say!(language, "bug", id = request.to_string())),
    }
}

/// A message that names a character and its position, over the text with that character marked.
fn at(language: Language, id: &str, text: &str, place: Place) -> String {
    // Letters of other scripts can look just like ours.
    let code = if place.found.is_ascii() {
        String::new()
    } else {
        format!(" (U+{:04X})", u32::from(place.found))
    };
    let message = say!(
        language,
        id,
        found = quote(&place.found.to_string()) + &code,
        at = place.index + 1,
        depth = MAX_DEPTH
    );
    if text.trim().is_empty() {
        message
    } else {
        format!("{message}\n{}", point(text, place))
    }
}

fn numbers(language: Language, text: &str, error: &NumbersError) -> Told {
    match error {
        NumbersError::TooLong => ("limit", say!(language, "too-long", most = MAX_TEXT)),
        NumbersError::Stray(place) => (
            "stray_character",
            at(language, "not-a-number", text, *place),
        ),
        NumbersError::Run(place) => ("limit", at(language, "digit-run", text, *place)),
        NumbersError::Ambiguous(readings) => {
            let spelled = |reading: &Vec<u32>| {
                quote(
                    &reading
                        .iter()
                        .map(u32::to_string)
                        .collect::<Vec<_>>()
                        .join(" "),
                )
            };
            (
                "ambiguous",
                say!(
                    language,
                    "ambiguous-run",
                    readings = language.list(readings.iter().map(spelled))
                ),
            )
        }
    }
}

fn puzzle(language: Language, error: PuzzleError) -> String {
    match error {
        PuzzleError::Count(found) => {
            say!(
                language,
                "number-count",
                found = found,
                least = Puzzle::MIN_NUMBERS,
                most = Puzzle::MAX_NUMBERS
            )
        }
        PuzzleError::Number(found) => say!(
            language,
            "number-too-large",
            found = found,
            most = Puzzle::MAX_NUMBER
        ),
        PuzzleError::Target(_) => {
            say!(
                language,
                "out-of-range",
                option = "`target`",
                least = 0,
                most = Puzzle::MAX_TARGET
            )
        }
    }
}

fn cards(language: Language, text: &str, error: CardsError) -> Told {
    match error {
        CardsError::TooLong => ("limit", say!(language, "too-long", most = MAX_TEXT)),
        CardsError::Stray(place) => ("stray_character", at(language, "stray", text, place)),
        CardsError::MissingSuit(place) => {
            ("missing_suit", at(language, "missing-suit", text, place))
        }
        CardsError::MissingRank(place) => {
            ("missing_rank", at(language, "missing-rank", text, place))
        }
        CardsError::Ambiguous(place) => ("ambiguous", at(language, "ambiguous-rank", text, place)),
        CardsError::Duplicate(card) => (
            "duplicate_card",
            say!(language, "duplicate-card", card = format!("{card:#}")),
        ),
        CardsError::FifthOfRank(rank) => (
            "duplicate_card",
            say!(language, "fifth-of-rank", rank = rank.label()),
        ),
        CardsError::NotOneCard => ("suits_needed", say!(language, "suits-wanted")),
    }
}

fn hands(language: Language, rules: &Rules, text: &str, error: &HandError) -> Told {
    let name = rules_name(language, rules);
    match *error {
        HandError::Cards(error) => cards(language, text, error),
        HandError::Count(found) => (
            "hand_count",
            say!(language, "hand-count", found = found, most = MAX_HANDS),
        ),
        HandError::NotInDeck(card) => (
            "not_in_deck",
            say!(
                language,
                "not-in-deck",
                card = format!("{card:#}"),
                rules = name
            ),
        ),
        HandError::Shared(card) => (
            "duplicate_card",
            say!(language, "shared-card", card = format!("{card:#}")),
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
            (
                "hand_size",
                say!(
                    language,
                    "hand-size",
                    hand = hand + 1,
                    found = found,
                    wanted = wanted,
                    rules = name
                ),
            )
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

fn odds(language: Language, rules: &Rules, text: &str, error: &OddsError) -> Told {
    match error {
        OddsError::Hand(error) => hands(language, rules, text, error),
        OddsError::BadRange(place) => ("bad_range", at(language, "bad-range", text, *place)),
        OddsError::HandsOnly => (
            "bad_range",
            say!(language, "hands-only", rules = rules_name(language, rules)),
        ),
        OddsError::Blocked(hand) => (
            "impossible",
            say!(language, "range-blocked", hand = hand + 1),
        ),
        OddsError::Impossible => ("impossible", say!(language, "ranges-impossible")),
        OddsError::Tangled => ("limit", say!(language, "ranges-tangled")),
    }
}

fn rejected(language: Language, rejection: Rejection) -> Told {
    let (kind, id) = match rejection {
        Rejection::TooLate(Some((winner, by))) => {
            let id = if by < 100 {
                "too-late-by-a-hair"
            } else {
                "too-late-by"
            };
            return (
                "too_late",
                say!(
                    language,
                    id,
                    player = markup::player(winner),
                    time = language.duration(by.max(0))
                ),
            );
        }
        Rejection::TooLate(None) => ("too_late", "too-late"),
        Rejection::AlreadySolved => ("already_done", "already-solved"),
        Rejection::AlreadyAccepted => ("already_done", "already-accepted"),
        Rejection::AlreadyVoted => ("already_done", "already-voted"),
        Rejection::NotStarted => ("not_allowed", "not-started"),
        Rejection::NotYourGame => ("not_allowed", "not-your-game"),
        Rejection::Out => ("not_allowed", "out-of-round"),
        Rejection::AlwaysSolvable => ("not_allowed", "always-solvable"),
        Rejection::NoHintsInWild => ("not_allowed", "no-hints-in-wild"),
        Rejection::Unstoppable => ("not_allowed", "unstoppable"),
        Rejection::HostsOnly => ("not_allowed", "hosts-only"),
    };
    (kind, say!(language, id))
}

/// Why an answer is not right. It is an answer to the command, and no error.
pub fn refusal(language: Language, refusal: &Refusal, text: &str, target: u32) -> Reply {
    // The largest number stands for any that is too long to hold.
    let shown = |number: u32| {
        if number == u32::MAX {
            "…".to_owned()
        } else {
            number.to_string()
        }
    };
    let about = |id, number: u32, place| {
        format!(
            "{}\n{}",
            say!(language, id, number = shown(number)),
            point(text, place)
        )
    };
    let reason = match *refusal {
        Refusal::TooLong => say!(language, "too-long", most = MAX_ANSWER),
        Refusal::Syntax(flaw, place) => at(language, flaw_id(flaw), text, place),
        Refusal::Glued(number, place) => about("glued", number, place),
        Refusal::Extra(number, place) => about("extra-number", number, place),
        Refusal::Reused(number, place) => about("reused-number", number, place),
        Refusal::Missing(ref numbers) => say!(
            language,
            "missing-numbers",
            numbers = language.list(numbers)
        ),
        Refusal::DivisionByZero => say!(language, "division-by-zero"),
        Refusal::WrongValue(value) => say!(
            language,
            "wrong-value",
            value = value.to_string(),
            target = target
        ),
    };
    wrong(reason)
}

pub fn wrong(reason: String) -> Reply {
    Reply::new(
        [format!("❌ {reason}")],
        json!({ "correct": false, "reason": reason }),
    )
    .private(true)
}

fn flaw_id(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Stray => "stray",
        Flaw::Power => "no-powers",
        Flaw::FloorDivision => "no-floor-division",
        Flaw::Factorial => "no-factorials",
        Flaw::Decimal => "no-decimals",
        Flaw::Ambiguous => "two-readings",
        Flaw::NumberExpected => "number-expected",
        Flaw::OperatorExpected => "operator-expected",
        Flaw::Unmatched => "unmatched-bracket",
        Flaw::TooDeep => "too-deep",
    }
}
