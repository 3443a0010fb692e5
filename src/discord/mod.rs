//! The Discord front end: interactions and messages become requests, and replies become messages. No rules live here.

mod api;
mod bot;
mod courier;
mod handler;
mod interaction;
mod message;
mod monitor;
mod reading;
pub mod registration;
mod responder;
mod shards;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::OptionFuture;
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents};

pub use api::{Api, Application, describe};

use self::bot::Bot;
use self::monitor::Monitor;
use self::shards::Shards;
use crate::app::App;
use crate::store::StoreError;

/// How long a stopping bot waits for the replies that are under way.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum BotError {
    #[error(
        "Discord refused the token. Reset it under Bot in the Developer Portal, then run `suanpai setup`."
    )]
    Token,
    #[error(
        "Discord refused the message-content intent. Check it under Bot in the Developer Portal, then start again."
    )]
    Intents,
    #[error(
        "Discord keeps refusing a shard, and recommends more than {0}: unset SUANPAI_SHARDS or raise its total, then start again."
    )]
    TooFewShards(u32),
    #[error("cannot listen on {0}: {1}")]
    Listen(std::net::SocketAddr, std::io::Error),
    #[error("cannot reach Discord: {}", describe(.0))]
    Discord(Box<serenity::Error>),
    #[error("cannot open the database: {0}")]
    Store(#[from] StoreError),
}

impl From<serenity::Error> for BotError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::Token,
            serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => Self::Intents,
            _ if api::status(&error) == Some(401) => Self::Token,
            _ => Self::Discord(Box::new(error)),
        }
    }
}

/// Runs the bot until `stop` is ready, or something fatal happens.
pub async fn run(app: Arc<App>, api: Api, stop: impl Future<Output = ()>) -> Result<(), BotError> {
    let mut stop = std::pin::pin!(stop);
    let monitor = OptionFuture::from(app.config.listen.map(Monitor::open))
        .await
        .transpose()?;
    let (mut client, bot) = tokio::select! {
        started = start(&app, api) => started?,
        () = &mut stop => return Ok(()),
    };
    let (manager, Shards { own, total, .. }) = (client.shard_manager.clone(), &bot.shards);
    // Despite its type, serenity takes this range as inclusive.
    let outcome = tokio::select! {
        ended = client.start_shard_range(*own.start()..*own.end(), *total) => ended.map_err(BotError::from),
        () = bot.keep_time() => Ok(()),
        refused = bot.shards.watch(&app, &bot.api, &manager) => Err(refused),
        Some(failed) = OptionFuture::from(monitor.map(|monitor| monitor.serve(bot.clone()))) => failed,
        () = stop => Ok(()),
    };
    // `shutdown_all` never returns while a shard is disconnected.
    let _ = tokio::time::timeout(GRACE, async {
        tokio::join!(manager.shutdown_all(), bot.working.write())
    })
    .await;
    tracing::info!("stopped");
    outcome
}

async fn start(app: &Arc<App>, api: Api) -> Result<(serenity::Client, Arc<Bot>), BotError> {
    let application = api.application().await?;
    app.store().await?;
    let gateway = api.http.get_bot_gateway().await?;
    let (own, total) = app
        .config
        .shards
        .clone()
        .unwrap_or((0..=gateway.shards.max(1) - 1, gateway.shards.max(1)));
    api.http
        .create_global_commands(&registration::commands(&app.config.rules))
        .await?;
    println!("{}", application.invite_link());
    tracing::info!(
        typed_answers = application.reads_messages,
        "starting shards {own:?} of {total}; the link above invites the bot"
    );
    let mut intents = GatewayIntents::GUILDS;
    intents.set(
        GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT,
        application.reads_messages,
    );
    let http = api.spare_http();
    let bot = Arc::new(Bot {
        app: app.clone(),
        api,
        shards: Shards::new(own, total),
        working: Default::default(),
    });
    let client = ClientBuilder::new_with_http(http, intents)
        .event_handler(handler::Handler(bot.clone()))
        .await?;
    // If its own request for the address failed, serenity has quietly put in the real Discord's.
    *client.ws_url.lock().await = gateway.url;
    Ok((client, bot))
}
