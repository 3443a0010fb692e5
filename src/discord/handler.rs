//! The gateway's events. They are taken raw, because only then do those that serenity cannot parse arrive at all.

use std::sync::Arc;
use std::time::Instant;

use serenity::all::{Context, Event, Interaction, Message, RawEventHandler, Ready, UnknownEvent};
use tracing::Instrument;

use super::bot::Bot;
use super::{payload, salvage};
use crate::error::Error;
use crate::ids::ServerId;
use crate::input::{Verdict, overhear};

pub struct Handler(pub Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        let bot = &self.0;
        match event {
            Event::InteractionCreate(created) => on_interaction(bot, &created.interaction).await,
            Event::MessageCreate(created) => Box::pin(on_message(bot, &created.message)).await,
            Event::Ready(event) => Box::pin(on_ready(bot, &event.ready)).await,
            Event::GuildCreate(created) => bot.note_joined(ServerId(created.guild.id.into())),
            // `unavailable` marks an outage, and not a removal.
            Event::GuildDelete(deleted) if !deleted.guild.unavailable => {
                Box::pin(bot.note_left(ServerId(deleted.guild.id.into()))).await;
            }
            Event::Unknown(unknown) => Box::pin(on_unparsed(bot, &unknown)).await,
            _ => {}
        }
    }
}

async fn on_unparsed(bot: &Arc<Bot>, event: &UnknownEvent) {
    match event.kind.as_str() {
        "INTERACTION_CREATE" => match salvage::interaction(&event.value) {
            Some(interaction) => on_interaction(bot, &interaction).await,
            None => count_lost(&event.kind),
        },
        "MESSAGE_CREATE" => match salvage::message(&event.value) {
            Some(message) => on_message(bot, &message).await,
            None => count_lost(&event.kind),
        },
        "GUILD_CREATE" => match salvage::server(&event.value) {
            Some(server) => bot.note_joined(server),
            None => count_lost(&event.kind),
        },
        "READY" | "GUILD_DELETE" => count_lost(&event.kind),
        _ => {}
    }
}

/// The event itself is not logged, since it may hold a token or a player's text.
pub fn count_lost(kind: &str) {
    metrics::counter!("suanpai_lost_events_total").increment(1);
    tracing::warn!("an event could not be read, and is lost: {kind}");
}

async fn on_ready(bot: &Bot, ready: &Ready) {
    tracing::info!(
        servers = ready.guilds.len(),
        "connected as {}",
        ready.user.name
    );
    if let Some(shard) = ready.shard {
        let listed = ready.guilds.iter().map(|guild| ServerId(guild.id.into()));
        bot.note_listed(shard, listed.collect()).await;
    }
}

async fn on_interaction(bot: &Arc<Bot>, interaction: &Interaction) {
    let _working = bot.working.read().await;
    let span = tracing::info_span!("interaction", id = interaction.id().get());
    let start = Instant::now();
    bot.answer(interaction).instrument(span).await;
    metrics::histogram!("suanpai_interaction_seconds").record(start.elapsed());
}

async fn on_message(bot: &Arc<Bot>, message: &Message) {
    let Some(request) = payload::message_request(bot, message) else {
        return;
    };
    let working = bot.working.read().await;
    let heard = overhear(&request, &message.content).await;
    // A reaction may wait for its turn, and is not worth holding up a stop for.
    drop(working);
    let emoji = match heard {
        Ok(Some(Verdict::Right)) => return bot.deliver(request.channel),
        Ok(Some(Verdict::Near)) => '📏',
        Ok(Some(Verdict::Wrong)) => '❌',
        Ok(Some(Verdict::Repeat)) => '🔁',
        Ok(Some(Verdict::TooLate)) => '⌛',
        Ok(None) | Err(Error::Repeat) => return,
        Err(error) => {
            return tracing::error!(id = %request.id, ?error, "could not play a typed answer");
        }
    };
    if let Err(failure) = bot.react(message, emoji).await {
        tracing::debug!("could not react: {failure}");
    }
}
