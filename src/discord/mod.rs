//! The Discord front end: interactions and messages become requests, and replies become messages. No rules live here.

mod api;
mod application;
mod bot;
mod download;
mod error;
mod failure;
pub mod gateway;
mod handler;
mod interaction;
mod limiter;
mod markdown;
mod membership;
mod message;
mod monitor;
mod outlet;
mod pacer;
mod payload;
mod reactions;
pub mod registration;
mod responder;
mod roles;
mod salvage;
mod shards;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serenity::all::{ClientBuilder, GatewayIntents};

pub use api::Api;
pub use application::Application;
pub use error::BotError;
pub use failure::Failure;

use self::bot::Bot;
use self::monitor::Monitor;
use crate::app::App;
use crate::config::Shards;
use crate::views::say;

/// How long a stopping bot waits for the replies that are under way.
const STOP_TIMEOUT: Duration = Duration::from_secs(2);
/// The longest pause between tries to start during an outage.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// Runs the bot until `stop` is ready, or something fatal happens. `announce` is given the invite link.
pub async fn run(
    app: Arc<App>,
    api: Api,
    announce: impl FnOnce(&str),
    stop: impl Future<Output = ()>,
) -> Result<(), BotError> {
    let started = Arc::new(OnceLock::new());
    let monitor = match app.config.listen {
        Some(address) => Some(Monitor::open(address).await?),
        None => None,
    };
    let monitoring = async {
        match monitor {
            Some(monitor) => monitor.serve(started.clone()).await,
            None => std::future::pending().await,
        }
    };
    let interruption = async {
        tokio::select! {
            failed = monitoring => failed,
            () = stop => Ok(()),
        }
    };
    let mut interruption = std::pin::pin!(interruption);

    let (mut client, bot) = tokio::select! {
        ready = start(&app, api, announce) => ready?,
        interrupted = &mut interruption => return interrupted,
    };
    started.get_or_init(|| bot.clone());
    let manager = client.shard_manager.clone();
    let Shards { own, total } = bot.shards.clone();
    let connection = async {
        shards::wait_for_turn(&bot, bot.shards.own_count()).await;
        // Despite its type, serenity takes this range as inclusive.
        let connected = client.start_shard_range(*own.start()..*own.end(), total);
        tokio::select! {
            ended = connected => ended.map_err(BotError::from),
            refused = shards::watch(&bot, &manager) => Err(refused),
        }
    };
    let outcome = tokio::select! {
        ended = connection => ended,
        () = bot.keep_time() => Ok(()),
        interrupted = interruption => interrupted,
    };
    // `shutdown_all` never returns while a shard is disconnected.
    let finished = async { tokio::join!(manager.shutdown_all(), bot.working.write()) };
    let _ = tokio::time::timeout(STOP_TIMEOUT, finished).await;
    tracing::info!("stopped");
    outcome
}

/// What the bot must know before it connects.
struct Preparation {
    application: Application,
    gateway_url: String,
    shards: Shards,
    command_ids: registration::CommandIds,
}

async fn prepare(app: &App, api: &Api) -> Result<Preparation, BotError> {
    let application = api.application().await?;
    app.store()
        .await
        .map_err(|error| BotError::store(&app.config.database_url, error))?;
    let gateway = api.gateway(&app.time).await?;
    let shards = app
        .config
        .shards
        .clone()
        .unwrap_or_else(|| Shards::all(gateway.shards));
    gateway.check(&shards).await?;
    Ok(Preparation {
        command_ids: registration::register(api, &application, &app.config).await?,
        application,
        gateway_url: gateway.url,
        shards,
    })
}

async fn start(
    app: &Arc<App>,
    api: Api,
    announce: impl FnOnce(&str),
) -> Result<(serenity::Client, Arc<Bot>), BotError> {
    // After a reboot, the network or the database may come up later than the bot.
    let pauses = ExponentialBuilder::new()
        .with_max_delay(LONGEST_PAUSE)
        .without_max_times();
    let language = app.config.language;
    let prepared = (|| prepare(app, &api))
        .retry(pauses)
        .when(BotError::is_transient)
        .adjust(|error, pause| pause.max(error.retry_after()))
        .notify(|error, pause| {
            let fault = error.text(language);
            let seconds = pause.as_secs();
            let warning = say!(language, "trying-again", fault = fault, seconds = seconds);
            tracing::warn!("{warning}");
        });
    let Preparation {
        application,
        gateway_url,
        shards,
        command_ids,
    } = prepared.await?;
    announce(&application.invite_link());
    if let Some(fault) = application.delivery_fault(language) {
        tracing::error!("{fault}");
    }
    tracing::info!(
        typed_answers = application.reads_messages(),
        "starting shards {:?} of {}; the link above invites the bot",
        shards.own,
        shards.total
    );
    let mut intents = GatewayIntents::GUILDS;
    if application.reads_messages() {
        intents |= GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT;
    }
    api.share_limit(&shards);
    let http = api.http_for_gateway();
    let bot = Arc::new(Bot::new(
        app.clone(),
        api,
        &application,
        shards,
        command_ids,
    ));
    let builder = ClientBuilder::new_with_http(http, intents);
    let client = builder
        .raw_event_handler(handler::Handler(bot.clone()))
        .await?;
    // If its own request for the address failed, serenity has quietly put in the real Discord's.
    *client.ws_url.lock().await = gateway_url;
    Ok((client, bot))
}
