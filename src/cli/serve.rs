//! `suanpai` by itself: running the bot.

use std::io::{self, Write};
use std::sync::Arc;

use super::output::Exit;
use crate::app::App;
use crate::config::Config;
use crate::core::Budget;
use crate::discord::{self, Api};
use crate::lookup;
use crate::views::say;

pub fn api(config: &Config) -> Result<Api, Exit> {
    let Some(token) = &config.discord_token else {
        return Err(Exit::BadInput(
            say!(config.language, "no-token").to_string(),
        ));
    };
    Ok(Api::new(token, config.discord_api.as_ref())?)
}

/// Is ready when the process is asked to stop. It listens from now, and not only once it is awaited.
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    use tokio::signal::unix::{SignalKind, signal};

    #[cfg(unix)]
    let mut interrupt = signal(SignalKind::interrupt())?;
    #[cfg(unix)]
    let mut terminate = signal(SignalKind::terminate())?;
    #[cfg(windows)]
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// It takes a moment, and until then those odds are counted as they are asked for.
fn prepare_preflop_odds(config: &Config) {
    let rules = lookup::rules_for_ranges(config).clone();
    std::thread::spawn(move || rules.prepare_preflop_odds(Budget::default()));
}

pub async fn run(app: &Arc<App>) -> Result<(), Exit> {
    let announce = |invite_link: &str| {
        // The bot is of use even where nobody can read its output.
        let _ = writeln!(io::stdout(), "{invite_link}");
    };
    let api = api(&app.config)?;
    prepare_preflop_odds(&app.config);
    Ok(discord::run(app.clone(), api, announce, stop_signal()?).await?)
}
