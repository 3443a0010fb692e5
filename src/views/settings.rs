//! What `/settings` shows.

use serde_json::json;

use super::hands::rules_name;
use super::markup::{self, escape, heading};
use super::{Language, Reply, say};
use crate::core::hands::Rules;
use crate::games::ServerSettings;

pub fn settings(language: Language, settings: &ServerSettings, rules: &Rules) -> Reply {
    let or = |value: Option<String>, id: &str| value.unwrap_or_else(|| say!(language, id));
    let channels = settings.channels.iter().map(|&id| markup::channel(id));
    let event = settings.event.as_ref().map(|event| {
        let role = event
            .role
            .map(|role| format!(" · {}", markup::role(role)))
            .unwrap_or_default();
        say!(
            language,
            "settings-event",
            channel = markup::channel(event.channel),
            next = markup::relative(event.next)
        ) + &role
    });
    let text = say!(
        language,
        "settings",
        language = or(
            settings
                .language
                .as_deref()
                .map(|tag| say!(Language::nearest(tag), "language-name")),
            "choice-language-auto"
        ),
        zone = escape(settings.time_zone.as_deref().unwrap_or("UTC")),
        rules = rules_name(language, rules),
        channels = or(
            (!settings.channels.is_empty()).then(|| language.list(channels)),
            "settings-anywhere"
        ),
        daily = or(settings.recap_channel.map(markup::channel), "settings-off"),
        event = or(event, "settings-off"),
        host = or(settings.host_role.map(markup::role), "settings-off"),
    );
    let json = json!({ "language": settings.language, "timezone": settings.time_zone, "rules": rules.id() });
    Reply::new([heading(say!(language, "settings-title")), text], json).private(true)
}
