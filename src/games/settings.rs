//! What a server has chosen through `/settings`.

use jiff::civil::Weekday;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::Setup;
use super::calendar::Calendar;
use crate::ids::{ChannelId, Millis, RoleId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    /// `None` follows the server's language in Discord.
    pub language: Option<String>,
    /// The server's language in Discord when these were saved, for posts that no interaction leads to.
    pub discord_language: Option<String>,
    pub time_zone: Option<String>,
    pub rules: Option<String>,
    /// Where games may be started. Empty means anywhere.
    pub channels: Vec<ChannelId>,
    pub recap_channel: Option<ChannelId>,
    pub event: Option<WeeklyEvent>,
    pub host_role: Option<RoleId>,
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

impl ServerSettings {
    pub fn calendar(&self, now: Millis) -> Calendar {
        let name = self.time_zone.as_deref();
        let zone = name.and_then(|name| TimeZone::get(name).ok());
        Calendar::new(now, zone.unwrap_or(TimeZone::UTC))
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
            let weekday = Weekday::Monday.wrapping_add(event.weekday);
            event.next = calendar.next(weekday, event.hour.clamp(0, 23));
        }
    }
}
