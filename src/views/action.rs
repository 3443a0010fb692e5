use std::fmt;
use std::str::FromStr;

use crate::games::Id;

/// What a button does. Its text is the button's `custom_id` and carries everything, so buttons outlive the process.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play {
        verb: Verb,
        game: Id,
        round: Option<usize>,
    },
    /// Runs a command line, with a new reply.
    Run(String),
    /// Runs a command line, whose reply replaces the button's message.
    Replace(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Answer,
    NoSolution,
    Hint,
    Skip,
    Stop,
    Accept,
    Decline,
}

const VERBS: [(Verb, &str); 7] = [
    (Verb::Answer, "answer"),
    (Verb::NoSolution, "answer none"),
    (Verb::Hint, "hint"),
    (Verb::Skip, "skip"),
    (Verb::Stop, "stop"),
    (Verb::Accept, "accept"),
    (Verb::Decline, "decline"),
];

impl Verb {
    /// Where there is a command that does the same, this is its line.
    pub fn name(self) -> &'static str {
        VERBS[self as usize].1
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play {
                verb,
                game,
                round: Some(round),
            } => write!(f, "{}:{game}:{round}", verb.name()),
            Self::Play {
                verb,
                game,
                round: None,
            } => write!(f, "{}:{game}", verb.name()),
            Self::Run(line) => write!(f, "run:{line}"),
            Self::Replace(line) => write!(f, "replace:{line}"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split_once(':').ok_or(())? {
            ("run", line) => Self::Run(line.to_owned()),
            ("replace", line) => Self::Replace(line.to_owned()),
            (name, rest) => {
                let (game, round) = rest
                    .split_once(':')
                    .map_or((rest, None), |(game, round)| (game, Some(round)));
                Self::Play {
                    verb: VERBS.iter().find(|verb| verb.1 == name).ok_or(())?.0,
                    game: game.parse().map_err(drop)?,
                    round: round.map(str::parse).transpose().map_err(drop)?,
                }
            }
        })
    }
}
