//! The gateway's events.

use std::sync::Arc;

use serenity::all::{Context, EventHandler, Guild, Interaction, Message, Ready, UnavailableGuild};
use tracing::Instrument;

use super::api::describe;
use super::bot::Bot;
use super::reading::id;
use crate::app::{Access, Origin, Request};
use crate::commands::input::{Verdict, overhear};
use crate::games::Id;
use crate::store::{StoreError, Territory};
use crate::views::Language;

pub struct Handler(pub Arc<Bot>);

impl Bot {
    /// Finds the servers that removed the bot while it was away. Those in an outage are still listed by `ready`.
    async fn reconcile(&self, ready: &Ready) -> Result<(), StoreError> {
        let (store, Some(shard)) = (self.app.store().await?, ready.shard) else {
            return Ok(());
        };
        let listed: std::collections::HashSet<Id> =
            ready.guilds.iter().map(|guild| id(guild.id)).collect();
        for server in store
            .present_servers(&Territory::Shards {
                own: shard.id.0..=shard.id.0,
                total: shard.total,
            })
            .await?
        {
            if !listed.contains(&server) {
                store.note_removed(server, self.app.now()).await?;
            }
        }
        Ok(())
    }
}

fn log(outcome: Result<(), StoreError>) {
    if let Err(error) = outcome {
        tracing::error!("could not note a server's coming or going: {error}");
    }
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        tracing::info!(
            servers = ready.guilds.len(),
            "connected as {}",
            ready.user.name
        );
        log(self.0.reconcile(&ready).await);
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        log(async { self.0.app.store().await?.note_present(id(guild.id)).await }.await);
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // `unavailable` marks an outage, and not a removal.
        if !guild.unavailable {
            log(async {
                self.0
                    .app
                    .store()
                    .await?
                    .note_removed(id(guild.id), self.0.app.now())
                    .await
            }
            .await);
        }
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let (_working, span) = (
            self.0.working.read().await,
            tracing::info_span!("interaction", id = interaction.id().get()),
        );
        let start = std::time::Instant::now();
        self.0.answer(&interaction).instrument(span).await;
        metrics::histogram!("suanpai_interaction_seconds").record(start.elapsed());
    }

    async fn message(&self, _: Context, message: Message) {
        let Some(server) = message.guild_id.filter(|_| !message.author.bot) else {
            return;
        };
        let (bot, _working) = (&self.0, self.0.working.read().await);
        let request = Request {
            app: bot.app.clone(),
            id: id(message.id),
            origin: Origin::Message,
            server: id(server),
            channel: id(message.channel_id),
            player: id(message.author.id),
            language: Language::default(),
            server_language: Language::default(),
            access: Access::default(),
        };
        let emoji = match overhear(&request, &message.content).await {
            Ok(Some(Verdict::Right)) => return bot.deliver(request.channel),
            Ok(Some(Verdict::Wrong)) => '❌',
            Ok(Some(Verdict::Repeat)) => '🔁',
            Ok(Some(Verdict::TooLate)) => '⌛',
            Ok(None) => return,
            Err(error) => {
                return tracing::error!(id = %request.id, ?error, "could not play a typed answer");
            }
        };
        if let Err(error) = bot
            .api
            .http
            .create_reaction(message.channel_id, message.id, &emoji.into())
            .await
        {
            tracing::debug!("could not react: {}", describe(&error));
        }
    }
}
