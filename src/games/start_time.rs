//! A time to come, as people type it: `18:30`, `sat 6pm`, `2027-01-09 18:30`, `in 10m`, `明天晚上8点半`.

use jiff::civil::{Date, Time, Weekday};
use jiff::{SignedDuration, ToSpan};
use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, delimited, opt, peek, preceded};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::calendar::Calendar;
use crate::core::fold;
use crate::ids::Millis;

type Parsed<T> = winnow::Result<T, EmptyError>;

const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

#[derive(Clone, Copy)]
enum Day {
    On(Date),
    FromToday(i64),
    Next(Weekday),
}

/// A word that says which of a day's two like hours is meant.
#[derive(Clone, Copy)]
enum DayPart {
    Am,
    Pm,
    SmallHours,
    Morning,
    Noon,
    Dusk,
    /// It runs on past midnight, into the next day.
    Night,
}

impl DayPart {
    /// The hours since the named day began. `None` for one that is not in this part of it, or could be two.
    fn hour(self, typed: i8) -> Option<i8> {
        match (self, typed) {
            (Self::Am | Self::SmallHours, 12) => Some(0),
            (Self::Am | Self::Morning, 1..=11)
            | (Self::SmallHours, 0..=6)
            | (Self::Noon, 11..=14)
            | (Self::Pm, 12..=23)
            | (Self::Dusk, 16..=20)
            | (Self::Night, 17..=24) => Some(typed),
            (Self::Noon, 1..=2)
            | (Self::Pm, 1..=11)
            | (Self::Dusk, 4..=8)
            | (Self::Night, 5..=12) => Some(typed + 12),
            (Self::Night, 0..=3) => Some(typed + 24),
            _ => None,
        }
    }
}

/// The moment that a text names. With no day, it is the next time that the server's clocks show that.
pub fn read(text: &str, calendar: &Calendar) -> Option<Millis> {
    let text: String = text.chars().map(fold).collect();
    let text = text.trim();
    if let Some(wait) = wait(text) {
        return calendar.now.checked_add(wait.as_millis().try_into().ok()?);
    }
    let gap = (space0, opt(one_of([',', 't'])), space0, opt("at"), space0);
    let (day, _, (days_over, time)) = (opt(day), gap, clock).parse(text).ok()?;
    let today = calendar.today();
    let at = |date: Date, days: i64| {
        calendar.moment_at(date.saturating_add((days + days_over).days()), time)
    };
    let first_to_come = |first: i64, step: i64| match at(today, first) {
        moment if moment > calendar.now => moment,
        _ => at(today, first + step),
    };
    Some(match day {
        None => first_to_come(-days_over, 1),
        Some(Day::On(date)) => at(date, 0),
        Some(Day::FromToday(days)) => at(today, days),
        Some(Day::Next(weekday)) => first_to_come(weekday.since(today.weekday()).into(), 7),
    })
}

/// `in 10 minutes`, `2h` or `10分钟后`. A bare `18:30:00` is a time of day, though jiff would take it for a wait.
fn wait(text: &str) -> Option<SignedDuration> {
    let mut text = text
        .trim_start_matches("in ")
        .trim_end_matches(['后', '後'])
        .to_owned();
    for (chinese, unit) in [("分钟", "m"), ("分鐘", "m"), ("小时", "h"), ("小時", "h")] {
        text = text.replace(chinese, unit);
    }
    text.parse().ok().filter(|_| !text.contains(':'))
}

fn number<T: std::str::FromStr>(input: &mut &str) -> Parsed<T> {
    digit1.parse_to().parse_next(input)
}

fn day(input: &mut &str) -> Parsed<Day> {
    alt((
        date.map(Day::On),
        alt(("today", "今天")).value(Day::FromToday(0)),
        alt(("tomorrow", "明天")).value(Day::FromToday(1)),
        // 今晚 and 明早 leave their second half to the clock.
        ('今', peek(one_of(['早', '晚']))).value(Day::FromToday(0)),
        ('明', peek(one_of(['早', '晚']))).value(Day::FromToday(1)),
        alt(("后天", "後天")).value(Day::FromToday(2)),
        weekday.map(|days| Day::Next(Weekday::Monday.wrapping_add(days as i64))),
    ))
    .parse_next(input)
}

/// The year comes first, since `1/2` is a different day in Britain and in America.
fn date(input: &mut &str) -> Parsed<Date> {
    let year = take_while(4, '0'..='9').parse_to();
    let month = preceded(one_of(['-', '/', '年']), number);
    let day = delimited(one_of(['-', '/', '月']), number, opt('日'));
    (year, month, day)
        .verify_map(|(year, month, day)| Date::new(year, month, day).ok())
        .parse_next(input)
}

/// The days since Monday.
fn weekday(input: &mut &str) -> Parsed<usize> {
    let english = take_while(3.., 'a'..='z')
        .verify_map(|word: &str| WEEKDAYS.iter().position(|name| name.starts_with(word)));
    let chinese_day = winnow::token::any
        .verify_map(|day| "一二三四五六日天".chars().position(|own| own == day))
        .map(|days| days.min(6));
    let chinese = preceded(alt(("周", "週", "星期")), chinese_day);
    alt((english, chinese)).parse_next(input)
}

/// A time of day, and 1 if that is past the named day's midnight. A bare hour could be either half, and is refused.
fn clock(input: &mut &str) -> Parsed<(i64, Time)> {
    let before = alt((
        "凌晨".value(DayPart::SmallHours),
        alt(("上午", "早上", "早")).value(DayPart::Morning),
        "中午".value(DayPart::Noon),
        "下午".value(DayPart::Pm),
        "傍晚".value(DayPart::Dusk),
        alt(("晚上", "晚")).value(DayPart::Night),
    ));
    let chinese_minutes = alt((
        '半'.value(30),
        (number, opt('分')).map(|(minutes, _)| minutes),
    ));
    let minutes = alt((
        preceded(one_of([':', '.']), take_while(2, '0'..='9').parse_to()),
        preceded(one_of(['点', '點']), opt(chinese_minutes)).map(Option::unwrap_or_default),
    ));
    let after = alt(("am".value(DayPart::Am), "pm".value(DayPart::Pm)));
    let parts = (
        opt(before),
        space0,
        number::<i8>,
        opt(minutes),
        space0,
        opt(after),
    );
    parts
        .verify_map(
            |(before, _, hour, minutes, _, after): (_, _, _, Option<i8>, _, _)| {
                let hour = match (before, after) {
                    (None, None) => minutes.and((hour <= 24).then_some(hour))?,
                    (Some(part), None) | (None, Some(part)) => DayPart::hour(part, hour)?,
                    (Some(_), Some(_)) => return None,
                };
                let time = Time::new(hour % 24, minutes.unwrap_or(0), 0, 0).ok()?;
                Some(((hour / 24).into(), time))
            },
        )
        .parse_next(input)
}

#[cfg(test)]
#[test]
fn times_are_read_on_the_servers_clock() {
    let zone = jiff::tz::TimeZone::get("Asia/Taipei").unwrap();
    let moment = |text: &str| {
        let moment: jiff::Timestamp = format!("2027-01-{text}+08:00").parse().unwrap();
        moment.as_millisecond()
    };
    let monday_noon = Calendar::new(moment("04T12:00"), zone.clone());
    for (typed, meant) in [
        ("18:30", "04T18:30"),
        (" 9:00 ", "05T09:00"),
        ("6 PM", "04T18:00"),
        ("12am", "05T00:00"),
        ("tomorrow at 6.15pm", "05T18:15"),
        ("Sat, 18:30", "09T18:30"),
        ("monday 11:00", "11T11:00"),
        ("2027-01-09T18:30", "09T18:30"),
        ("2027/1/9 8:05", "09T08:05"),
        ("2027年1月9日 下午3点", "09T15:00"),
        ("明天晚上8點半", "05T20:30"),
        ("今天晚上12点", "05T00:00"),
        ("明天中午11点半", "05T11:30"),
        ("明天中午12点", "05T12:00"),
        ("中午1点", "04T13:00"),
        ("明天晚上1点", "06T01:00"),
        ("明天凌晨1点", "05T01:00"),
        ("傍晚4点半", "04T16:30"),
        ("明晚8点", "05T20:00"),
        ("今晚21:30", "04T21:30"),
        ("周日 ２０：００", "10T20:00"),
        ("in 10 minutes", "04T12:10"),
        ("1h30m", "04T13:30"),
        ("10分鐘後", "04T12:10"),
    ] {
        assert_eq!(read(typed, &monday_noon), Some(moment(meant)), "{typed}");
    }
    let after_midnight = Calendar::new(moment("05T00:30"), zone);
    assert_eq!(read("晚上1点", &after_midnight), Some(moment("05T01:00")));
    for unclear in [
        "6",
        "1/9 18:00",
        "25:00",
        "18:60",
        "saturday",
        "13am",
        "明天上午12点",
        "明天中午5点",
        "明天晚上4点",
        "傍晚1点",
        "下午3点am",
        "18:30:00",
        "",
    ] {
        assert_eq!(read(unclear, &monday_noon), None, "{unclear}");
    }
}
