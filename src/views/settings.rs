//! What `/settings` shows.

use serde_json::json;

use super::text::{Span, body, heading, small};
use super::{Language, Reply, Text, say};
use crate::core::hands::{House, Rules};
use crate::core::twenty_four::Variant;
use crate::games::{ServerSettings, WeeklyEvent};
use crate::ids::ChannelId;

pub fn settings(
    language: Language,
    settings: &ServerSettings,
    rules: &Rules,
    variant: &Variant,
) -> Reply {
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
    let roles = settings.teams.iter().map(|team| Span::Role(team.role));
    let teams = (!settings.teams.is_empty()).then(|| language.list(roles));
    let list = say!(
        language,
        "settings",
        language = public_language,
        zone = settings.time_zone.as_deref().unwrap_or("UTC"),
        rules = language.name(rules.name()),
        house = or_none(house(language, &settings.house)),
        variant = language.name(variant.name()),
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
        cap = or_none(
            settings
                .daily_cap()
                .map(|cap| say!(language, "points", points = cap))
        ),
        teams = or_none(teams),
        host = or_none(settings.host_role.map(|role| Span::Role(role).into())),
    );
    let json = json!({
        "language": settings.language,
        "timezone": settings.time_zone,
        "rules": rules.id(),
        "variant": variant.id(),
    });
    Reply::new(
        [heading(say!(language, "settings-title")), body(list)],
        json,
    )
    .private(true)
}

/// A reply that would have been public, in a channel that its server has not chosen.
pub fn outside_channels(language: Language, reply: Reply, chosen: &[ChannelId]) -> Reply {
    const LISTED: usize = 3;
    let channels = language.list(chosen.iter().take(LISTED).copied().map(Span::Channel));
    let why = say!(language, "private-here", channels = channels);
    reply.private(true).with_line(small(why))
}

/// `None` if it differs in nothing.
fn house(language: Language, house: &House) -> Option<Text> {
    let counts =
        |option, counts: bool| language.choice_named(option, if counts { "yes" } else { "no" });
    let differences = [
        house
            .suits
            .map(|suits| Text::join(suits.map(|suit| suit.symbol().to_string()), " < ")),
        house
            .runs
            .map(|runs| language.choice_named("runs", runs.id())),
        house.flushes.map(|flushes| counts("flushes", flushes)),
        house.triples.map(|triples| counts("triples", triples)),
    ];
    let differences: Vec<Text> = differences.into_iter().flatten().collect();
    (!differences.is_empty()).then(|| Text::join(differences, " · "))
}

fn weekly_event(language: Language, event: &WeeklyEvent) -> Text {
    let setup = &event.setup;
    let mut puzzles = vec![say!(language, "event-puzzles", count = setup.rounds)];
    puzzles.extend(
        setup
            .difficulty
            .map(|level| language.choice("difficulty", level)),
    );
    puzzles.extend(event.role.map(|role| Span::Role(role).into()));
    say!(
        language,
        "settings-event",
        channel = Span::Channel(event.channel),
        next = Span::Countdown(event.next),
        day = language.choice("day", event.day()),
        hour = format!("{}:00", event.hour),
        time = language.duration(setup.round_time()),
        puzzles = Text::join(puzzles, " · ")
    )
}
