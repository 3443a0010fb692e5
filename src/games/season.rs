//! Seasons: named stretches of time, each with boards of its own and a champion.

use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use crate::ids::{ChannelId, Millis, RoleId, UserId};

/// A server's seasons. They are numbered from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seasons {
    /// How many have ended.
    pub ended: i64,
    pub running: Option<Season>,
    /// Where the end of the last one was announced.
    #[serde(default)]
    pub last_channel: Option<ChannelId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Season {
    pub name: String,
    /// It counts from 1, and goes up as the season repeats.
    pub edition: i64,
    pub days: i64,
    pub ends: Millis,
    pub repeats: bool,
    /// What its champion is given.
    pub role: Option<RoleId>,
    /// Where its end is announced.
    pub channel: ChannelId,
}

#[derive(Clone, Debug)]
pub struct PastSeason {
    pub name: String,
    /// There are several if they were level, and none if nobody scored.
    pub champions: Vec<Champion>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Champion {
    pub player: UserId,
    pub points: i64,
    /// The role that the bot gave them, for as long as they hold it.
    pub role: Option<RoleId>,
}

/// Giving a champion their role, or taking it back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoleChange {
    pub player: UserId,
    pub role: RoleId,
    pub is_given: bool,
}

/// Why a [`RoleChange`] was not made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoleTrouble {
    /// The role has come to moderate or manage.
    Powerful,
    /// The bot lacks Manage Roles, or its own role is not above this one.
    Forbidden,
    /// The server asks two-factor authentication of its moderators, and so of the bot's owner.
    TwoFactor,
    /// The role has been deleted, or the player has left.
    Gone,
    /// Discord failed in some other way, or for hours on end.
    Unanswered,
}

impl Seasons {
    /// Where their hosts are told of trouble.
    pub fn news_channel(&self) -> Option<ChannelId> {
        let running = self.running.as_ref();
        running.map(|season| season.channel).or(self.last_channel)
    }
}

impl Season {
    /// `Spring`, and then `Spring (2)`.
    pub fn title(&self) -> String {
        match self.edition {
            1 => self.name.clone(),
            edition => format!("{} ({edition})", self.name),
        }
    }

    /// The one that follows it, if it repeats. Whole seasons that passed while the bot was down are left out.
    pub fn next(&self, calendar: &Calendar) -> Option<Self> {
        if !self.repeats {
            return None;
        }
        let mut ends = calendar.days_after(self.ends, self.days);
        while ends <= calendar.now {
            ends = calendar.days_after(ends, self.days);
        }
        Some(Self {
            edition: self.edition + 1,
            ends,
            ..self.clone()
        })
    }
}
