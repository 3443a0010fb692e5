//! Ids, with a type for each kind so that one cannot be passed for another.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Milliseconds, since 1970 where they name a moment.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;

/// Discord's ids count time from the start of 2015.
const EPOCH: Millis = 1_420_070_400_000;
/// An id has its time above this many bits.
pub const TIME_SHIFT: u32 = 22;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i64);

        impl $name {
            /// An id made at this moment. `salt` keeps apart those of one millisecond.
            pub fn at(moment: Millis, salt: i64) -> Self {
                Self((moment - EPOCH) << TIME_SHIFT | salt.rem_euclid(1 << TIME_SHIFT))
            }

            /// When it was made, by the clock of whoever made it.
            pub fn moment(self) -> Millis {
                (self.0 >> TIME_SHIFT) + EPOCH
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    UserId,
    ServerId,
    ChannelId,
    RoleId,
    MessageId,
    /// The interaction, message or line that asks for something.
    RequestId,
    GameId,
}

impl From<RequestId> for GameId {
    /// A game takes the id of the request that starts it, so a repeat of that cannot start another.
    fn from(request: RequestId) -> Self {
        Self(request.0)
    }
}

/// Where something is played. Each venue has its own games, boards and settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub enum Venue {
    Server(ServerId),
    DirectMessages,
    Terminal,
}

// A venue is stored as one number. No server's id is as small as 0 or 1.
impl From<Venue> for i64 {
    fn from(venue: Venue) -> Self {
        match venue {
            Venue::DirectMessages => 0,
            Venue::Terminal => 1,
            Venue::Server(server) => server.0,
        }
    }
}

impl From<i64> for Venue {
    fn from(stored: i64) -> Self {
        match stored {
            0 => Self::DirectMessages,
            1 => Self::Terminal,
            server => Self::Server(ServerId(server)),
        }
    }
}
