//! Keeping watch over the shards, where serenity does not.
//!
//! serenity can leave a shard dead after a failed resume while still listing it as connected. And it takes close codes
//! 4010 and 4011 in silence and identifies again, until Discord resets the token. Neither raises an event, so both are
//! read from its table of runners.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardRunnerInfo};

use super::{Api, BotError};
use crate::commands::App;
use crate::games::Millis;

const LOOK: Duration = Duration::from_secs(1);
/// A longer gap between two looks means that the clock jumped or the machine slept, and says nothing of the shards.
const LONGEST_GAP: Millis = 20_000;
/// Four heartbeats. It also keeps restarts well under 1,000 identifies a day.
const DEAD_AFTER: Millis = 180_000;
const MOST_REFUSALS: u32 = 4;

pub struct Shards {
    pub own: RangeInclusive<u32>,
    pub total: u32,
    all_up: AtomicBool,
}

#[derive(Default)]
struct Health {
    /// How long it has gone without a heartbeat while connected.
    silence: Millis,
    /// The connections since the last that Discord accepted.
    unaccepted: u32,
}

impl Health {
    /// serenity only ever writes these fields, so clearing them shows what it has written since the last look.
    fn look(&mut self, runner: &mut ShardRunnerInfo, elapsed: Millis) {
        let has_beaten = runner.latency.take().is_some();
        self.silence += elapsed;
        match runner.stage {
            // Each runner starts out so, once its socket is open.
            ConnectionStage::Disconnected => {
                runner.stage = ConnectionStage::Connecting;
                *self = Self { silence: 0, unaccepted: self.unaccepted + 1 };
            }
            ConnectionStage::Connected => {
                *self = Self { silence: if has_beaten { 0 } else { self.silence }, unaccepted: 0 }
            }
            _ => {}
        }
    }
}

impl Shards {
    pub fn new(own: RangeInclusive<u32>, total: u32) -> Self {
        Self { own, total, all_up: AtomicBool::new(false) }
    }

    pub fn are_all_up(&self) -> bool {
        self.all_up.load(Ordering::Relaxed)
    }

    /// Restarts dead shards. Returns if Discord keeps refusing one because there are too few.
    pub async fn watch(&self, app: &App, api: &Api, manager: &ShardManager) -> BotError {
        let (mut healths, mut before) = (HashMap::<ShardId, Health>::new(), app.now());
        loop {
            tokio::time::sleep(LOOK).await;
            let now = app.now();
            let elapsed = (now - std::mem::replace(&mut before, now)).clamp(0, LONGEST_GAP);
            let (mut up, mut dead, mut refused) = (0, Vec::new(), None);
            for (&shard, runner) in manager.runners.lock().await.iter_mut() {
                let health = healths.entry(shard).or_default();
                health.look(runner, elapsed);
                if health.unaccepted >= MOST_REFUSALS {
                    (health.unaccepted, refused) = (0, Some(shard));
                }
                if health.silence > DEAD_AFTER {
                    health.silence = 0;
                    dead.push(shard);
                } else if runner.stage == ConnectionStage::Connected {
                    up += 1;
                }
            }
            self.all_up.store(up == self.own.clone().count(), Ordering::Relaxed);
            // Otherwise it is Discord that is in trouble, and trying on is right.
            if let Some(shard) = refused
                && api.http.get_bot_gateway().await.is_ok_and(|gateway| gateway.shards > self.total)
            {
                return BotError::Shard(shard.0, self.total);
            }
            for shard in dead {
                tracing::warn!(%shard, "restarting a shard that shows no sign of life");
                manager.restart(shard).await;
            }
        }
    }
}
