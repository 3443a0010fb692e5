use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Milliseconds, since 1970 where they name a moment.
pub type Millis = i64;

/// The id of a player, a server, a channel, a role, a message or a game: a Discord snowflake, or one of our own.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Id(pub i64);

impl Id {
    /// The server of a direct message, and the player that stands for everyone.
    pub const NONE: Self = Self(0);
    /// The terminal's own server, channel and player. No snowflake is this small.
    pub const TERMINAL: Self = Self(1);

    const EPOCH: Millis = 1_420_070_400_000;
    pub const TIME_SHIFT: u32 = 22;

    /// An id made at this moment. `salt` keeps apart those of one millisecond.
    pub fn at(moment: Millis, salt: i64) -> Self {
        Self((moment - Self::EPOCH) << Self::TIME_SHIFT | salt.rem_euclid(1 << Self::TIME_SHIFT))
    }

    /// When it was made, by Discord's clock.
    pub fn moment(self) -> Millis {
        (self.0 >> Self::TIME_SHIFT) + Self::EPOCH
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Id {
    type Err = std::num::ParseIntError;

    /// Digits, or a mention such as `<@42>`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim_matches(['<', '>', '@', '#', '&', '!', ' '])
            .parse()
            .map(Self)
    }
}
