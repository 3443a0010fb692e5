//! The modes, a file each. A mode answers the few questions that the one state machine and its views ask.
//!
//! Its name in `/challenge` and over its puzzles is the message `choice-mode-NAME`, and `task-NAME`, if there is one,
//! tells players what to do. Names are stored with games, so they never change.

mod all;
mod daily;
mod duel;
mod practice;
mod race;
mod server;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Id;

macro_rules! modes {
    ($($(#[$attribute:meta])* $variant:ident($file:ident),)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
        #[serde(rename_all = "snake_case")]
        #[value(rename_all = "snake_case")]
        pub enum Mode {
            $($(#[$attribute])* $variant,)*
        }

        impl Mode {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($file),)* }
            }

            pub fn traits(self) -> Traits {
                match self { $(Self::$variant => $file::TRAITS,)* }
            }
        }
    };
}

// `/challenge` offers those that are not skipped. The others have commands of their own.
modes! {
    Race(race),
    All(all),
    Server(server),
    #[value(skip)] Duel(duel),
    #[value(skip)] Daily(daily),
    #[value(skip)] Practice(practice),
}

impl Mode {
    pub fn is_private(self) -> bool {
        self.traits().audience == Audience::Player
    }

    pub fn scope(self, channel: Id, starter: Id) -> Scope {
        match self.traits().audience {
            Audience::Channel => Scope::Channel(channel),
            Audience::Server => Scope::Server,
            Audience::Player => Scope::Player(self, starter),
        }
    }
}

/// What a game occupies. A server has one open game at most in each scope.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Channel(Id),
    Server,
    Player(Mode, Id),
}

pub struct Traits {
    /// Who sees its puzzles and results.
    pub audience: Audience,
    /// What closes a round before its deadline.
    pub goal: Goal,
    /// Whether it scores on the server's boards. If not, it keeps best times and shows no deadline.
    pub ranked: bool,
    /// Whether it can be skipped and stopped.
    pub stoppable: bool,
    pub rounds: RangeInclusive<usize>,
    pub seconds: RangeInclusive<i64>,
    pub default_rounds: usize,
    pub default_seconds: i64,
    /// How many distinct solutions its hands have.
    pub solutions: RangeInclusive<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// One channel, a round at a time.
    Channel,
    /// The whole server, every round at once. Answers are private, and hosts run it.
    Server,
    /// One player.
    Player,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    FirstAnswer,
    EverySolution,
    /// Nothing does, and each player may solve it once.
    EachOnce,
}

const HOUR: i64 = 3600;
