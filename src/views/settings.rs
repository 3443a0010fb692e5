//! What `/settings` shows.

use serde_json::json;

use super::text::{Span, body, heading, text};
use super::{Language, Reply, Text, say};
use crate::core::hands::Rules;
use crate::games::{ServerSettings, WeeklyEvent};

pub fn settings(language: Language, settings: &ServerSettings, rules: &Rules) -> Reply {
    let or_none = |value: Option<Text>| value.unwrap_or_else(|| say!(language, "settings-off"));
    let public_language = match &settings.language {
        Some(tag) => say!(Language::nearest(tag), "language-name"),
        None => say!(language, "choice-language-auto"),
    };
    let channels = if settings.channels.is_empty() {
        say!(language, "settings-anywhere")
    } else {
        language.list(settings.channels.iter().copied().map(Span::Channel))
    };
    let list = say!(
        language,
        "settings",
        language = public_language,
        zone = settings.time_zone.as_deref().unwrap_or("UTC"),
        rules = language.name(rules.name()),
        channels = channels,
        daily = or_none(
            settings
                .recap_channel
                .map(|channel| Span::Channel(channel).into())
        ),
        event = or_none(
            settings
                .event
                .as_ref()
                .map(|event| weekly_event(language, event))
        ),
        host = or_none(settings.host_role.map(|role| Span::Role(role).into())),
    );
    let json = json!({
        "language": settings.language,
        "timezone": settings.time_zone,
        "rules": rules.id(),
    });
    Reply::new(
        [heading(say!(language, "settings-title")), body(list)],
        json,
    )
    .private(true)
}

fn weekly_event(language: Language, event: &WeeklyEvent) -> Text {
    let channel = Span::Channel(event.channel);
    let next = Span::Countdown(event.next);
    let when = say!(language, "settings-event", channel = channel, next = next);
    match event.role {
        Some(role) => text![when, " · ", Span::Role(role)],
        None => when,
    }
}
