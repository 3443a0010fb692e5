use jiff::civil::Weekday;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use super::{Id, Millis, Setup};

/// What a server has chosen through `/settings`.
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
    pub channels: Vec<Id>,
    pub recap_channel: Option<Id>,
    pub event: Option<WeeklyEvent>,
    pub host_role: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeeklyEvent {
    pub channel: Id,
    /// 0 is Monday.
    pub weekday: i8,
    pub hour: i8,
    pub setup: Setup,
    pub role: Option<Id>,
    pub next: Millis,
}

impl ServerSettings {
    pub fn calendar(&self, now: Millis) -> Calendar {
        let zone = self
            .time_zone
            .as_deref()
            .and_then(|name| TimeZone::get(name).ok());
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
            event.next = calendar.next(Weekday::Monday.wrapping_add(event.weekday), event.hour);
        }
    }
}
