//! What a button does, and the one codec between that and its `custom_id`.
//!
//! The id carries everything, so buttons outlive the process:
//!
//! - `hint:GAME:ROUND` is a move. A puzzle's messages stay for days, so this form never changes.
//! - `answer:GAME:ROUND:NUMBERS:TARGET` opens the form, and names the puzzle for its title. A list has `answer:GAME`.
//! - `pad:GAME:ROUND:0+11:*` is a key, after the taps so far.
//! - `new;deal;players#3;rules=poker;private!` is a call, with a whole number, a text and a flag.

use std::fmt::Write;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::call::{Call, Value};
use crate::core::twenty_four::Puzzle;
use crate::games::keypad::{Key, Pad};
use crate::ids::GameId;

/// What may not stand in a text value as it is.
const RESERVED: &AsciiSet = &CONTROLS.add(b';').add(b'%');

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Asks for an answer to a round, or to whichever has its numbers.
    Answer {
        game: GameId,
        round: Option<usize>,
        puzzle: Option<Puzzle>,
    },
    Play {
        verb: Verb,
        game: GameId,
        round: Option<usize>,
    },
    Tap(Tap),
    /// Calls a command, for a new reply.
    Run(Call),
    /// Calls a command whose reply replaces the button's message.
    Replace(Call),
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Verb {
    #[strum(serialize = "answer none")]
    NoSolution,
    Hint,
    /// Shows one puzzle of a list, to the player alone.
    Choose,
    Skip,
    Stop,
    ConfirmSkip,
    ConfirmStop,
    Accept,
    Decline,
    Rematch,
    Join,
    Withdraw,
    /// Shows a knockout's matches. In place of a round it has a page, or none for the player's own match.
    Matches,
}

/// A key of a round's keypad.
#[derive(Clone, Debug, PartialEq)]
pub struct Tap {
    pub game: GameId,
    pub round: usize,
    pub pad: Pad,
    pub key: Key,
}

impl Action {
    pub fn encode(&self) -> String {
        match self {
            Self::Answer {
                game, round: None, ..
            } => format!("answer:{game}"),
            Self::Answer {
                game,
                round: Some(round),
                puzzle: None,
            } => format!("answer:{game}:{round}"),
            Self::Answer {
                game,
                round: Some(round),
                puzzle: Some(puzzle),
            } => {
                format!("answer:{game}:{round}:{puzzle}:{}", puzzle.target())
            }
            Self::Play {
                verb,
                game,
                round: None,
            } => format!("{verb}:{game}"),
            Self::Play {
                verb,
                game,
                round: Some(round),
            } => format!("{verb}:{game}:{round}"),
            Self::Tap(Tap {
                game,
                round,
                pad,
                key,
            }) => format!("pad:{game}:{round}:{pad}:{}", key.letter()),
            Self::Run(call) => encode_call("new", call),
            Self::Replace(call) => encode_call("here", call),
        }
    }

    /// `None` for an id that no button of this version has.
    pub fn decode(id: &str) -> Option<Self> {
        match id.split_once(';') {
            Some(("new", call)) => decode_call(call).map(Self::Run),
            Some(("here", call)) => decode_call(call).map(Self::Replace),
            _ => decode_move(id),
        }
    }
}

fn encode_call(kind: &str, call: &Call) -> String {
    let mut id = format!("{kind};{}", call.command);
    for (name, value) in &call.options {
        // Writing to a string cannot fail.
        let _ = match value {
            Value::Flag(false) => Ok(()),
            Value::Flag(true) => write!(id, ";{name}!"),
            Value::Text(text) => write!(id, ";{name}={}", utf8_percent_encode(text, RESERVED)),
            number_or_id => write!(id, ";{name}#{number_or_id}"),
        };
    }
    id
}

fn decode_call(id: &str) -> Option<Call> {
    let mut fields = id.split(';');
    let mut call = Call::new(fields.next()?);
    for field in fields {
        let (name, marked) = field.split_at(field.find(['!', '#', '='])?);
        let value = match marked.split_at(1) {
            ("!", "") => Value::Flag(true),
            ("#", digits) => Value::Integer(digits.parse().ok()?),
            ("=", text) => Value::text(percent_decode_str(text).decode_utf8().ok()?),
            _ => return None,
        };
        call = call.with(name, value);
    }
    Some(call)
}

fn decode_move(id: &str) -> Option<Action> {
    let mut fields = id.split(':');
    let verb = fields.next()?;
    let game = GameId(fields.next()?.parse().ok()?);
    let round = fields.next().map(str::parse).transpose().ok()?;
    let rest: Vec<&str> = fields.collect();
    let puzzle = match (verb, &rest[..]) {
        ("answer", []) => None,
        ("answer", [numbers, target]) => {
            let numbers: Result<Vec<u32>, _> = numbers.split(' ').map(str::parse).collect();
            Some(Puzzle::new(&numbers.ok()?, target.parse().ok()?).ok()?)
        }
        ("pad", [taps, letter]) => {
            let pad = Pad::read(taps)?;
            let key = Key::of_letter(letter.parse().ok()?)?;
            return Some(Action::Tap(Tap {
                game,
                round: round?,
                pad,
                key,
            }));
        }
        (_, []) => {
            let verb = verb.parse().ok()?;
            return Some(Action::Play { verb, game, round });
        }
        _ => return None,
    };
    Some(Action::Answer {
        game,
        round,
        puzzle,
    })
}
