//! Days, weeks and months in a server's time zone.

use jiff::civil::{Date, Time, Weekday};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::season::Seasons;
use crate::call::Choice;
use crate::ids::Millis;

/// The key of the period that never ends.
pub const ALL_TIME: &str = "all";

/// A moment, as a server sees it.
#[derive(Clone, Debug)]
pub struct Calendar {
    pub now: Millis,
    zone: TimeZone,
    today: Date,
    seasons_ended: i64,
    is_in_season: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    Day,
    Week,
    Month,
    #[default]
    All,
    /// The one that is running, or else the last.
    Season,
    LastWeek,
    LastMonth,
    LastSeason,
}

impl Choice for Period {}

/// The time for which one daily puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Day {
    /// One more than the day before's. Streaks count by this, so a change of time zone cannot break one.
    pub number: i64,
    pub date: Date,
    pub ends: Millis,
}

pub fn season_key(number: i64) -> String {
    format!("season {number}")
}

impl Calendar {
    pub fn new(now: Millis, zone: TimeZone) -> Self {
        let instant = Timestamp::from_millisecond(now).unwrap_or_default();
        let today = zone.to_datetime(instant).date();
        Self {
            now,
            zone,
            today,
            seasons_ended: 0,
            is_in_season: false,
        }
    }

    /// A season is over at its time, though it may take a moment to be ended.
    pub fn with_seasons(self, seasons: &Seasons) -> Self {
        let running = seasons.running.as_ref();
        let is_over = running.is_some_and(|season| season.ends <= self.now);
        Self {
            seasons_ended: seasons.ended + i64::from(is_over),
            is_in_season: running.is_some_and(|season| !is_over || season.repeats),
            ..self
        }
    }

    pub fn today(&self) -> Date {
        self.today
    }

    /// What the server's clocks show: `2027-01-04 18:30`.
    pub fn clock(&self) -> String {
        let instant = Timestamp::from_millisecond(self.now).unwrap_or_default();
        self.zone.to_datetime(instant).strftime("%F %R").to_string()
    }

    pub fn zone_name(&self) -> String {
        let instant = Timestamp::from_millisecond(self.now).unwrap_or_default();
        instant
            .to_zoned_datetime(self.zone.clone())
            .strftime("%:Q")
            .to_string()
    }

    /// The keys of the periods that a score counts for.
    pub fn current_keys(&self) -> Vec<String> {
        let mut periods = vec![Period::Day, Period::Week, Period::Month, Period::All];
        if self.is_in_season {
            periods.push(Period::Season);
        }
        periods.into_iter().map(|period| self.key(period)).collect()
    }

    /// The same time of day, so many days after a moment.
    pub fn days_after(&self, moment: Millis, days: i64) -> Millis {
        let instant = Timestamp::from_millisecond(moment).unwrap_or_default();
        let shown = self.zone.to_datetime(instant);
        self.moment_at(shown.date().saturating_add(days.days()), shown.time())
    }

    /// The name that a period's scores are stored under. Weeks start on Monday.
    pub fn key(&self, period: Period) -> String {
        let week = |date: Date| date.strftime("%G-W%V").to_string();
        let month = |date: Date| date.strftime("%Y-%m").to_string();
        match period {
            Period::Day => self.today.to_string(),
            Period::Week => week(self.today),
            Period::Month => month(self.today),
            Period::All => ALL_TIME.to_owned(),
            Period::Season => season_key(self.seasons_ended + i64::from(self.is_in_season)),
            Period::LastWeek => week(self.today.saturating_sub(1.week())),
            Period::LastMonth => month(self.today.saturating_sub(1.month())),
            Period::LastSeason => season_key(self.seasons_ended),
        }
    }

    pub fn midnight(&self) -> Millis {
        self.end_of(self.today)
    }

    /// The daily that stands now, given the latest that was drawn. A day keeps the end that it was drawn with.
    pub fn day(&self, latest: Option<Day>) -> Day {
        let Some(latest) = latest else {
            return self.numbered(1, self.today);
        };
        if self.now < latest.ends {
            return latest;
        }
        let follows_on = self.moment(self.today, 0) <= latest.ends;
        let days_since = i64::from((self.today - latest.date).get_days());
        let step = if follows_on { 1 } else { days_since.max(2) };
        let date = self.today.max(latest.date.saturating_add(1.day()));
        self.numbered(latest.number + step, date)
    }

    /// The next time that the server's clocks show this hour on this day of the week.
    pub fn next(&self, weekday: Weekday, hour: i8) -> Millis {
        let days_ahead = weekday.since(self.today.weekday());
        let first = self.today.saturating_add(days_ahead.days());
        let moment = self.moment(first, hour);
        if moment > self.now {
            moment
        } else {
            self.moment(first.saturating_add(1.week()), hour)
        }
    }

    fn numbered(&self, number: i64, date: Date) -> Day {
        let ends = self.end_of(date);
        Day { number, date, ends }
    }

    fn end_of(&self, date: Date) -> Millis {
        self.moment(date.saturating_add(1.day()), 0)
    }

    fn moment(&self, date: Date, hour: i8) -> Millis {
        self.moment_at(date, jiff::civil::time(hour, 0, 0, 0))
    }

    /// An hour that daylight saving skips comes an hour later, and one that it repeats comes the first time.
    pub fn moment_at(&self, date: Date, time: Time) -> Millis {
        self.zone
            .to_timestamp(date.to_datetime(time))
            .map_or(Millis::MAX, Timestamp::as_millisecond)
    }
}
