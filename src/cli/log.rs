//! The log. It has our own events, and of serenity's only why the gateway closed: the others quote interaction tokens.

use std::fmt::Debug;
use std::io;

use tracing::field::Field;
use tracing::{Event, Level, Metadata};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Filter};
use tracing_subscriber::prelude::*;

/// serenity tells a close code and its reason to nobody but its log, under this target.
const SHARD: &str = "serenity::gateway::shard";
/// How those messages begin, after the shard's number.
const CLOSINGS: [&str; 5] = [
    "Unknown unclean close",
    "Sent ",
    "Already authenticated",
    "Gateway ratelimited",
    "Shard has too many guilds",
];

struct WithoutTokens;

impl<S> Filter<S> for WithoutTokens {
    fn enabled(&self, _: &Metadata<'_>, _: &Context<'_, S>) -> bool {
        true
    }

    fn event_enabled(&self, event: &Event<'_>, _: &Context<'_, S>) -> bool {
        if !event.metadata().target().starts_with(SHARD) {
            return true;
        }
        let mut message = String::new();
        event.record(&mut |_: &Field, value: &dyn Debug| message = format!("{value:?}"));
        let words = message.split_once("] ").map_or("", |(_, words)| words);
        CLOSINGS.iter().any(|closing| words.starts_with(closing))
    }
}

pub fn start_logging(level: Level) {
    let has_colours = anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never;
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(has_colours)
        .with_target(false)
        // It would report a log that cannot be written to the same place, and panic.
        .log_internal_errors(false)
        .with_filter(WithoutTokens);
    let targets = Targets::new()
        .with_target("suanpai", level)
        .with_target(SHARD, level.min(Level::WARN));
    tracing_subscriber::registry()
        .with(lines)
        .with(targets)
        .init();
}
