//! What a server has chosen through `/settings`.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::calendar::Calendar;
use super::season::Seasons;
use super::{Setup, zones};
use crate::call::Choice;
use crate::core::hands::House;
use crate::ids::{ChannelId, Millis, RoleId};

const DEFAULT_CAP: i64 = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    /// `None` follows the server's language in Discord.
    pub language: Option<String>,
    /// The server's language in Discord when these were saved, for posts that no interaction leads to.
    pub discord_language: Option<String>,
    pub time_zone: Option<String>,
    pub rules: Option<String>,
    /// How the server's Big Two differs from the rule sets.
    pub house: House,
    /// The variant of games that name none, and of the daily. `None` is classic.
    pub variant: Option<String>,
    /// Where games may be started. Empty means anywhere.
    pub channels: Vec<ChannelId>,
    pub recap_channel: Option<ChannelId>,
    pub event: Option<WeeklyEvent>,
    pub host_role: Option<RoleId>,
    /// `None` means the default, and 0 no cap.
    pub cap: Option<i64>,
    pub teams: Vec<Team>,
    /// They are no choice, and a reset keeps them. They are here because every score must know of them.
    pub seasons: Seasons,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub role: RoleId,
    /// The role's name when it was added, for spreadsheets.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeeklyEvent {
    pub channel: ChannelId,
    /// 0 is Monday.
    pub weekday: i8,
    pub hour: i8,
    pub setup: Setup,
    pub role: Option<RoleId>,
    pub next: Millis,
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Choice for Weekday {}

impl ServerSettings {
    pub fn calendar(&self, now: Millis) -> Calendar {
        let name = self.time_zone.as_deref();
        let zone = name.and_then(zones::stored);
        Calendar::new(now, zone.unwrap_or(TimeZone::UTC)).with_seasons(&self.seasons)
    }

    pub fn team(&self, role: RoleId) -> Option<&Team> {
        self.teams.iter().find(|team| team.role == role)
    }

    /// A player with several such roles is in the team that was added first.
    pub fn team_of(&self, roles: &[RoleId]) -> Option<RoleId> {
        let mut teams = self.teams.iter().map(|team| team.role);
        teams.find(|team| roles.contains(team))
    }

    /// The most board points that games which members start can give a player in a day.
    pub fn daily_cap(&self) -> Option<i64> {
        Some(self.cap.unwrap_or(DEFAULT_CAP)).filter(|&cap| cap > 0)
    }

    pub fn public_language(&self) -> &str {
        self.language
            .as_deref()
            .or(self.discord_language.as_deref())
            .unwrap_or_default()
    }

    /// Moves the weekly event to its next time after `now`.
    pub fn reschedule(&mut self, now: Millis) {
        let calendar = self.calendar(now);
        if let Some(event) = &mut self.event {
            event.next = event.next_after(&calendar);
        }
    }
}

impl WeeklyEvent {
    pub fn day(&self) -> Weekday {
        Weekday::VARIANTS[self.weekday.rem_euclid(7) as usize]
    }

    fn next_after(&self, calendar: &Calendar) -> Millis {
        let weekday = jiff::civil::Weekday::Monday.wrapping_add(self.weekday);
        calendar.next(weekday, self.hour.clamp(0, 23))
    }

    /// When the next one ends. That is never after the one that follows it begins, even in a week that loses an hour.
    pub fn end(&self, settings: &ServerSettings) -> Millis {
        let following = self.next_after(&settings.calendar(self.next));
        following.min(self.next + self.setup.round_time())
    }
}
