//! `suanpai` by itself: running the bot.

use std::sync::Arc;

use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::Exit;
use crate::app::App;
use crate::discord::{self, Api};

/// Only our own events are logged: serenity's quote interaction tokens, in warnings as well as at debug level.
pub fn start_logging(level: tracing::Level) {
    let colours = anstream::AutoStream::choice(&std::io::stderr()) != anstream::ColorChoice::Never;
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(colours)
        .with_target(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("suanpai", level))
        .init();
}

pub fn api(app: &App) -> Result<Api, Exit> {
    let advice = "there is no DISCORD_TOKEN. Run `suanpai setup` to get one, or `suanpai chat` to play here without.";
    let token = app
        .config
        .token
        .as_deref()
        .ok_or_else(|| Exit::BadInput(advice.to_owned()))?;
    Api::new(token, app.config.discord_api.as_deref()).map_err(Exit::failure)
}

pub async fn run(app: &Arc<App>) -> Result<(), Exit> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
        .map_err(Exit::failure)?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close().map_err(Exit::failure)?;
    let stop = async {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
    };
    discord::run(app.clone(), api(app)?, stop)
        .await
        .map_err(Exit::failure)
}
