//! Days, weeks and months in a server's time zone.

use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Day,
    Week,
    Month,
    #[default]
    All,
}

impl Choice for Period {}

/// The time for which one daily puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    /// One more than the day before's. Streaks count by this, so a change of time zone cannot break one.
    pub number: i64,
    pub date: Date,
    pub ends: Millis,
}

impl Calendar {
    pub fn new(now: Millis, zone: TimeZone) -> Self {
        let instant = Timestamp::from_millisecond(now).unwrap_or_default();
        let today = zone.to_datetime(instant).date();
        Self { now, zone, today }
    }

    /// The name of the present day, week or month. Weeks start on Monday.
    pub fn key(&self, period: Period) -> String {
        match period {
            Period::Day => self.today.to_string(),
            Period::Week => self.today.strftime("%G-W%V").to_string(),
            Period::Month => self.today.strftime("%Y-%m").to_string(),
            Period::All => ALL_TIME.to_owned(),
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

    /// An hour that daylight saving skips comes an hour later, and one that it repeats comes the first time.
    fn moment(&self, date: Date, hour: i8) -> Millis {
        self.zone
            .to_timestamp(date.at(hour, 0, 0, 0))
            .map_or(Millis::MAX, Timestamp::as_millisecond)
    }
}
