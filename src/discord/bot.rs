//! The running bot, and the work that it does unasked.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::ApplicationId;
use tokio::sync::RwLock;
use tokio::time::sleep;

use super::membership::Membership;
use super::message::Links;
use super::reactions::Reactions;
use super::registration::CommandIds;
use super::{Api, Application};
use crate::app::{App, Timer};
use crate::config::Shards;
use crate::error::{Error, Result};
use crate::ids::ChannelId;
use crate::store::Partition;

/// How often deadlines and the outbox are looked at.
const SWEEP: Duration = Duration::from_millis(500);
const TIDY: Duration = Duration::from_secs(600);
/// How much longer to wait after a failure, so that an outage does not flood the log.
const AFTER_FAILURE: Duration = Duration::from_secs(5);

pub struct Bot {
    pub app: Arc<App>,
    pub api: Api,
    pub application: ApplicationId,
    pub links: Links,
    pub shards: Shards,
    pub membership: Membership,
    pub reactions: Reactions,
    pub all_shards_up: AtomicBool,
    /// It is held for reading by whatever is under way, so that stopping can wait for that.
    pub working: RwLock<()>,
}

impl Bot {
    pub fn new(
        app: Arc<App>,
        api: Api,
        application: &Application,
        shards: Shards,
        commands: CommandIds,
    ) -> Self {
        Self {
            app,
            api,
            application: application.id,
            links: Links {
                commands,
                invite: application.invite_link(),
            },
            shards,
            membership: Membership::default(),
            reactions: Reactions::default(),
            all_shards_up: AtomicBool::new(false),
            working: RwLock::default(),
        }
    }

    pub fn is_connected(&self) -> bool {
        self.all_shards_up.load(Ordering::Relaxed)
    }

    /// Each channel has a task of its own, so that a stuck one delays no other.
    pub fn deliver(self: &Arc<Self>, channel: ChannelId) {
        let bot = self.clone();
        tokio::spawn(async move {
            let _working = bot.working.read().await;
            bot.app.deliver(channel, &*bot).await;
        });
    }

    /// So has each timer, for the same reason.
    fn run_timer(self: &Arc<Self>, timer: Timer) {
        let bot = self.clone();
        tokio::spawn(async move {
            let _working = bot.working.read().await;
            for channel in timer.run().await {
                bot.deliver(channel);
            }
        });
    }

    /// It is started once, and not from `ready`, which comes again after every new identify.
    pub async fn keep_time(self: &Arc<Self>) {
        let partition = &Partition::Shards {
            own: self.shards.own.clone(),
            total: self.shards.total,
        };
        let sweep = || async move {
            for timer in self.app.due_timers(partition).await? {
                self.run_timer(timer);
            }
            let store = self.app.store().await?;
            for channel in store.channels_with_posts(partition, self.app.now()).await? {
                self.deliver(channel);
            }
            Ok(())
        };
        let tidy = || async move {
            if self.is_connected() {
                let is_member = |server| self.membership.has(server);
                self.app.forget_lapsed_servers(partition, is_member).await?;
            }
            // Another process's locks could not be remembered, so with several, an outage locks everything.
            if self.shards.own_count() == self.shards.total {
                self.app.store().await?.remember_locks().await?;
            }
            self.app.tidy().await
        };
        tokio::join!(
            repeat("timers are on hold", SWEEP, sweep),
            repeat("could not tidy", TIDY, tidy)
        );
    }
}

/// Does some work for ever, whatever becomes of each try.
async fn repeat<F: Future<Output = Result<()>>>(
    complaint: &str,
    pause: Duration,
    work: impl Fn() -> F,
) {
    loop {
        let outcome = AssertUnwindSafe(work()).catch_unwind().await;
        if let Err(error) = outcome.unwrap_or(Err(Error::Bug)) {
            tracing::error!(?error, "{complaint}");
            sleep(AFTER_FAILURE).await;
        }
        sleep(pause).await;
    }
}
