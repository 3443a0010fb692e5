//! Time zones as people name them: `Asia/Taipei`, `Taipei`, `台北` or `UTC+8`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::tz::{Offset, TimeZone};

/// A name for a zone. `zone` is what is stored: an IANA name, or an offset such as `UTC+5:30`.
#[derive(Clone)]
pub struct Named {
    pub name: String,
    pub zone: String,
}

/// Well-known cities first, and then all of IANA's names.
static NAMES: LazyLock<Vec<Named>> = LazyLock::new(|| {
    let cities: BTreeMap<String, Vec<String>> =
        toml::from_str(include_str!("../../config/cities.toml")).unwrap_or_default();
    let mut names = Vec::new();
    for (zone, cities) in cities {
        for name in cities {
            let zone = zone.clone();
            names.push(Named { name, zone });
        }
    }
    for zone in jiff::tz::db().available() {
        names.push(Named::itself(zone.to_string()));
    }
    names
});

impl Named {
    fn itself(zone: String) -> Self {
        let name = zone.clone();
        Self { name, zone }
    }
}

/// The zone that was stored under this name.
pub fn stored(zone: &str) -> Option<TimeZone> {
    offset(zone)
        .map(TimeZone::fixed)
        .or_else(|| TimeZone::get(zone).ok())
}

/// The name to store for what somebody typed.
pub fn find(typed: &str) -> Option<String> {
    // Discord sends a suggestion's label if the user edits on, and that ends in the zone.
    let typed = typed.rsplit('·').next()?;
    if let Some(offset) = offset(typed) {
        return Some(spelled(offset));
    }
    let wanted = plain(typed);
    let is_whole_name = |named: &&Named| plain(&named.name) == wanted;
    let is_city =
        |named: &&Named| named.name.rsplit('/').next().map(plain).as_ref() == Some(&wanted);
    let found = NAMES
        .iter()
        .find(is_whole_name)
        .or_else(|| NAMES.iter().find(is_city));
    found.map(|named| named.zone.clone())
}

/// The names that have what has been typed so far in them.
pub fn matching(typed: &str) -> impl Iterator<Item = Named> {
    let wanted = plain(typed);
    let as_offset = offset(typed).map(spelled).map(Named::itself);
    let is_offset = as_offset.is_some();
    let by_name = NAMES
        .iter()
        .filter(move |named| !is_offset && plain(&named.name).contains(&wanted));
    as_offset.into_iter().chain(by_name.cloned())
}

/// A name without what people vary: case, spacing, and a Chinese "time" or "city" after it.
fn plain(name: &str) -> String {
    let mut name = name.trim();
    for ending in ["时间", "時間", "市"] {
        name = name.strip_suffix(ending).unwrap_or(name);
    }
    name.replace([' ', '_'], "")
        .replace('臺', "台")
        .to_lowercase()
}

/// `UTC+8`, `GMT-3:30` or `+0545`. IANA's own `Etc/GMT+8` means the opposite, and is left to be found by name.
fn offset(typed: &str) -> Option<Offset> {
    let text = typed.to_lowercase().replace(' ', "");
    let signed = text.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, time) = match signed.strip_prefix(['+', '＋']) {
        Some(time) => (1, time),
        None => (-1, signed.strip_prefix(['-', '−', '－'])?),
    };
    let (hours, minutes) = match time.split_once([':', '：']) {
        Some(parts) => parts,
        None if time.len() > 2 => time.split_at_checked(time.len() - 2)?,
        None => (time, "0"),
    };
    let hours = hours.parse::<u8>().ok().filter(|&hours| hours <= 14)?;
    let minutes = minutes
        .parse::<u8>()
        .ok()
        .filter(|minutes| [0, 30, 45].contains(minutes))?;
    Offset::from_seconds(sign * (i32::from(hours) * 60 + i32::from(minutes)) * 60).ok()
}

fn spelled(offset: Offset) -> String {
    let sign = if offset.is_negative() { '-' } else { '+' };
    let minutes = offset.seconds().abs() / 60;
    match (minutes / 60, minutes % 60) {
        (0, 0) => "UTC".to_owned(),
        (hours, 0) => format!("UTC{sign}{hours}"),
        (hours, minutes) => format!("UTC{sign}{hours}:{minutes}"),
    }
}

#[cfg(test)]
#[test]
fn zones_are_found_as_people_name_them() {
    for (typed, zone) in [
        (" asia/taipei", Some("Asia/Taipei")),
        ("new york", Some("America/New_York")),
        ("Beijing", Some("Asia/Shanghai")),
        ("北京时间", Some("Asia/Shanghai")),
        ("臺北市", Some("Asia/Taipei")),
        ("香港 · Asia/Hong_Kong", Some("Asia/Hong_Kong")),
        ("东八区", Some("UTC+8")),
        ("utc + 8", Some("UTC+8")),
        ("GMT−03:30", Some("UTC-3:30")),
        ("+0545", Some("UTC+5:45")),
        ("GMT+0", Some("UTC")),
        ("UTC+5.5", None),
        ("UTC+15", None),
        ("", None),
    ] {
        assert_eq!(find(typed).as_deref(), zone, "{typed}");
    }
    assert!(NAMES.iter().all(|named| stored(&named.zone).is_some()));
    assert_eq!(stored("UTC+8"), Some(TimeZone::fixed(Offset::constant(8))));
}
