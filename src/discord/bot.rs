//! The running bot, and the work that it does unasked.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::RwLock;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::api::Api;
use super::shards::Shards;
use crate::app::App;
use crate::games::Id;
use crate::store::{STORE_TIMEOUT, StoreError, Territory};

/// How often deadlines and the outbox are looked at.
const SWEEP: Duration = Duration::from_millis(500);
const TIDY: Duration = Duration::from_secs(600);

pub struct Bot {
    pub app: Arc<App>,
    pub api: Api,
    pub shards: Shards,
    /// Held for reading by whatever is under way, so that stopping can wait for it.
    pub working: RwLock<()>,
}

impl Bot {
    /// Each channel has a task of its own, so that a stuck one delays no other.
    pub fn deliver(self: &Arc<Self>, channel: Id) {
        let bot = self.clone();
        tokio::spawn(async move {
            let _working = bot.working.read().await;
            bot.app.deliver(channel, &bot.api).await;
        });
    }

    /// Started once, and not from `ready`, which comes again after every new identify.
    pub async fn keep_time(self: &Arc<Self>) {
        let territory = Territory::Shards {
            own: self.shards.own.clone(),
            total: self.shards.total,
        };
        let (mut sweeps, mut tidies) = (interval(SWEEP), interval(TIDY));
        sweeps.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let tidying = tokio::select! { _ = sweeps.tick() => false, _ = tidies.tick() => true };
            let work = async {
                if tidying {
                    return self.app.tidy().await;
                }
                self.app
                    .sweep(&territory)
                    .await?
                    .into_iter()
                    .for_each(|channel| self.deliver(channel));
                Ok(())
            };
            if let Err(error) = timeout(2 * STORE_TIMEOUT, work)
                .await
                .unwrap_or(Err(StoreError::Hung.into()))
            {
                tracing::error!(?error, "timers are on hold");
                sleep(10 * SWEEP).await;
            }
        }
    }
}
