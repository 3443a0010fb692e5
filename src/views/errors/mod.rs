//! The one place that puts errors and refusals into words.

mod answers;
mod contests;
mod histories;
mod typed;

use serde_json::json;

pub use self::answers::{reason, refusal, wrong};

use self::typed::{cards, hands, numbers, odds, puzzle};
use super::solutions::statement;
use super::text::{Span, player, quote, small, text};
use super::{Language, Reply, Status, Text, say};
use crate::core::cards::CardsError;
use crate::core::odds::OddsError;
use crate::core::twenty_four::{DealError, Dealer, PuzzleError};
use crate::error::{Error, Permission};
use crate::games::Rejection;
use crate::ids::{Millis, RequestId};

/// A lead of less is "a hair".
const A_HAIR: Millis = 100;

/// The `kind` that scripts see, and the message that people see.
type Explanation = (&'static str, Text);

/// The reply to an error. `command` chooses the example, and `request` lets a host find a failure in the log.
pub fn error(
    language: Language,
    error: &Error,
    command: Option<&str>,
    request: RequestId,
) -> Reply {
    let (kind, mut message) = explain(language, error);
    if matches!(error, Error::Store(_) | Error::Bug) {
        message = say!(
            language,
            "with-error-id",
            message = message,
            id = request.to_string()
        );
    }
    let json = json!({ "error": { "kind": kind, "message": message.to_string() } });
    let mut reply = Reply::new([message], json).private(true);
    for example in examples(language, error, command) {
        let example = say!(language, &example);
        reply = reply.with_line(small(say!(language, "for-example", example = example)));
    }
    if let Error::FitsBigTwo { rules, again, .. } = error {
        reply
            .buttons
            .push(super::hands::ask_under(language, rules, again.clone()));
    }
    if matches!(error, Error::BotNotAdded) {
        reply.invite_label = Some(say!(language, "button-invite").to_string());
    }
    reply.status = match error {
        Error::Store(_) | Error::Bug | Error::Busy | Error::DiscordSilent => Status::Failed,
        _ => Status::BadInput,
    };
    reply
}

pub fn message(language: Language, error: &Error) -> Text {
    explain(language, error).1
}

/// The ids of the examples that show what to type instead.
fn examples(language: Language, error: &Error, command: Option<&str>) -> Vec<String> {
    let commands = match error {
        Error::NothingToRead | Error::PartlyRead { .. } | Error::TwoReadings(_) => {
            vec!["compare", "solve"]
        }
        Error::Puzzle(PuzzleError::Target(_) | PuzzleError::TooManyForRules { .. })
        | Error::Odds(.., OddsError::HandsOnly | OddsError::Unparted { .. }) => Vec::new(),
        Error::Numbers(..) | Error::Puzzle(_) => vec!["solve"],
        // A word where cards should be may be meant for a category.
        Error::Cards(_, CardsError::Stray(place))
            if command == Some("compare") && place.found.is_alphabetic() =>
        {
            return vec![
                "example-compare".to_owned(),
                "example-categories".to_owned(),
            ];
        }
        Error::MissingOption(_)
        | Error::Cards(..)
        | Error::Hands(..)
        | Error::Odds(..)
        | Error::TooFewHands => Vec::from_iter(command),
        _ => Vec::new(),
    };
    let ids = commands
        .into_iter()
        .map(|command| format!("example-{command}"));
    ids.filter(|id| language.has(id)).collect()
}

fn explain(language: Language, error: &Error) -> Explanation {
    let plain = |kind, id| (kind, say!(language, id));
    let naming = |kind, id, name: &str| (kind, say!(language, id, name = quote(name)));
    match error {
        Error::UnknownCommand(name) => naming("unknown_command", "unknown-command", name),
        Error::UnknownOption(name) => naming("unknown_option", "unknown-option", name),
        Error::MissingOption(name) => {
            let name = Span::Option(name.clone(), language);
            (
                "missing_option",
                say!(language, "missing-option", name = name),
            )
        }
        Error::UnreadableOption(name) => {
            let name = Span::Option(name.clone(), language);
            (
                "bad_value",
                say!(language, "unreadable-option", name = name),
            )
        }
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
            let message = say!(
                language,
                id,
                option = Span::Option(option.clone(), language),
                value = quote(value),
                choices = choices.join(", ")
            );
            ("bad_value", message)
        }
        Error::OutOfRange { option, range } => {
            out_of_range(language, option, *range.start(), *range.end())
        }
        &Error::TooLong(most) => too_long(language, most),
        Error::OutdatedButton => plain("outdated", "outdated-button"),
        Error::Numbers(text, error) => numbers(language, text, error),
        Error::Puzzle(error) | Error::Deal(DealError::Puzzle(error)) => puzzle(language, *error),
        Error::TargetWanted => plain("missing_option", "target-wanted"),
        Error::Cards(text, error) => cards(language, text, *error),
        Error::Hands(rules, error) => hands(language, rules, "", error),
        Error::Odds(rules, text, error) => odds(language, rules, text, error),
        Error::NothingToRead => plain("unreadable", "nothing-to-read"),
        Error::PartlyRead { read, rest } => {
            let message = say!(
                language,
                "partly-read",
                read = quote(read),
                rest = quote(rest)
            );
            ("unreadable", message)
        }
        Error::TwoReadings([one, other]) => (
            "ambiguous",
            say!(
                language,
                "message-two-readings",
                one = quote(one),
                other = quote(other)
            ),
        ),
        Error::TooFewHands => plain("hand_count", "too-few-hands"),
        Error::FitsBigTwo { error, rules, .. } => {
            let (kind, message) = explain(language, error);
            let fits = say!(language, "fits-rules", rules = language.name(rules.name()));
            (kind, text![message, "\n", fits])
        }
        Error::BadSuitOrder(typed) => naming("bad_value", "bad-suit-order", typed),
        Error::CallOverPot => plain("bad_value", "call-over-pot"),
        Error::History(error) => histories::history(language, error),
        Error::InHand(number, error) => {
            let (kind, message) = explain(language, error);
            (
                kind,
                say!(language, "in-hand", number = *number, message = message),
            )
        }
        Error::TextAndFile => plain("ambiguous", "text-and-file"),
        Error::UnreadableFile(path, reason) => {
            let message = say!(
                language,
                "unreadable-file",
                path = quote(path),
                reason = &**reason
            );
            ("file", message)
        }
        Error::NotFetched => plain("file", "not-fetched"),
        Error::SuitsWanted => plain("suits_needed", "suits-wanted"),
        Error::GameNeedsRules { game, rules } => {
            let rules = language.name(rules.name());
            (
                "wrong_rules",
                say!(language, "game-needs-rules", game = *game, rules = rules),
            )
        }
        Error::UnknownZone(name) => naming("unknown_time_zone", "unknown-zone", name),
        Error::RuleFile(reason) => ("rule_file", reason.as_str().into()),
        Error::Deal(DealError::Cards(_)) => {
            let (least, most) = Dealer::CARDS.into_inner();
            out_of_range(language, "cards", least as i64, most as i64)
        }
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
        Error::MayBeLocked => plain("locked", "may-be-locked"),
        Error::AlreadyShared => plain("already_done", "already-shared"),
        Error::NoOpponent => plain("no_opponent", "no-opponent"),
        Error::OpponentBanned => plain("no_opponent", "opponent-banned"),
        Error::DailyUnsolved => plain("unsolved", "daily-unsolved"),
        Error::InPuzzle(index, error) => {
            let (kind, message) = explain(language, error);
            (
                kind,
                say!(language, "in-puzzle", number = index + 1, message = message),
            )
        }
        Error::Unsolvable(puzzle) => (
            "no_such_hand",
            say!(language, "own-unsolvable", puzzle = statement(puzzle)),
        ),
        Error::SameNumbers => plain("bad_value", "same-numbers"),
        &Error::TooManySolutions { solutions, most } => (
            "limit",
            say!(
                language,
                "too-many-solutions",
                solutions = solutions,
                most = most
            ),
        ),
        &Error::TooManyPuzzles { puzzles, rounds } => (
            "limit",
            say!(
                language,
                "too-many-puzzles",
                puzzles = puzzles,
                rounds = rounds
            ),
        ),
        Error::SignupUnwanted => plain("bad_value", "signup-unwanted"),
        Error::UnclearTime(typed) => naming("bad_value", "unclear-time", typed),
        &Error::NotAhead { most_days } => ("limit", say!(language, "not-ahead", days = most_days)),
        &Error::ScheduleFull(most) => ("limit", say!(language, "schedule-full", most = most)),
        Error::NotScheduled => plain("no_game", "not-scheduled"),
        Error::NothingScheduled => plain("no_game", "nothing-scheduled"),
        Error::NoResults => plain("no_game", "no-results"),
        Error::NoSeason => plain("no_season", "no-season"),
        Error::SeasonRunning => plain("season_running", "season-running"),
        Error::Role(role, fault) => ("permission", contests::role_fault(language, *role, fault)),
        Error::NotAPlayer => plain("bad_value", "not-a-player"),
        Error::NotBanned => plain("already_done", "not-banned"),
        Error::FileTooLarge => plain("limit", "file-too-large"),
        Error::DiscordSilent => plain("busy", "discord-silent"),
        Error::ServerOnly => plain("server_only", "server-only"),
        Error::BotNotAdded => plain("server_only", "bot-not-added"),
        Error::DiscordOnly => plain("discord_only", "discord-only"),
        Error::ChannelNotAllowed(allowed) => {
            let channels = language.list(allowed.iter().copied().map(Span::Channel));
            (
                "not_allowed",
                say!(language, "channel-not-allowed", channels = channels),
            )
        }
        Error::ManagersOnly => plain("not_allowed", "managers-only"),
        Error::BotLacks(lacking) => {
            let names = lacking
                .iter()
                .map(|&lacking| say!(language, permission_id(lacking)));
            (
                "permission",
                say!(language, "bot-lacks", permissions = language.list(names)),
            )
        }
        Error::ThreadLocked => plain("permission", "thread-locked"),
        Error::ThreadPrivate => plain("permission", "thread-private"),
        Error::CannotPost(channel) => (
            "permission",
            say!(language, "cannot-post", channel = Span::Channel(*channel)),
        ),
        Error::Busy | Error::Repeat | Error::Stale => plain("busy", "busy"),
        Error::Store(_) => plain("storage", "store-failed"),
        Error::Bug => plain("internal", "bug"),
    }
}

fn permission_id(permission: Permission) -> &'static str {
    match permission {
        Permission::ViewChannel => "permission-view",
        Permission::SendMessages => "permission-send",
        Permission::SendMessagesInThreads => "permission-threads",
    }
}

fn out_of_range(language: Language, option: &str, least: i64, most: i64) -> Explanation {
    let message = say!(
        language,
        "out-of-range",
        option = Span::Option(option.to_owned(), language),
        least = least,
        most = most
    );
    ("limit", message)
}

fn too_long(language: Language, most: usize) -> Explanation {
    ("limit", say!(language, "too-long", most = most))
}

fn rejected(language: Language, rejection: Rejection) -> Explanation {
    let (kind, id) = match rejection {
        Rejection::Beaten { winner, by } => {
            let id = if by < A_HAIR {
                "too-late-by-a-hair"
            } else {
                "too-late-by"
            };
            let time = language.duration(by.max(0));
            return (
                "too_late",
                say!(language, id, player = player(winner), time = time),
            );
        }
        Rejection::TooLate => ("too_late", "too-late"),
        Rejection::AlreadySolved => ("already_done", "already-solved"),
        Rejection::AlreadyAccepted => ("already_done", "already-accepted"),
        Rejection::AlreadyVoted => ("already_done", "already-voted"),
        Rejection::NotStarted => ("not_allowed", "not-started"),
        Rejection::Paused => ("no_game", "paused"),
        Rejection::FitsNoPuzzle => ("not_allowed", "fits-no-puzzle"),
        Rejection::WhichPuzzle => ("not_allowed", "which-puzzle"),
        Rejection::NotYourGame => ("not_allowed", "not-your-game"),
        Rejection::Out => ("not_allowed", "out-of-round"),
        Rejection::Forfeited => ("not_allowed", "puzzle-forfeited"),
        Rejection::LookedUp => ("not_allowed", "puzzle-looked-up"),
        Rejection::AlwaysSolvable => ("not_allowed", "always-solvable"),
        Rejection::NoHintsInWild => ("not_allowed", "no-hints-in-wild"),
        Rejection::Unstoppable => ("not_allowed", "unstoppable"),
        Rejection::HostsOnly => ("not_allowed", "hosts-only"),
        Rejection::Banned => ("not_allowed", "banned"),
        Rejection::NoSparePuzzle => ("limit", "no-spare-puzzle"),
        Rejection::SigningUp => ("not_allowed", "signing-up"),
        Rejection::SignupOver => ("too_late", "signup-over"),
        Rejection::Full => ("limit", "knockout-full"),
        Rejection::AlreadyThrough => ("already_done", "already-through"),
        Rejection::KnockedOut => ("not_allowed", "knocked-out"),
    };
    (kind, say!(language, id))
}
