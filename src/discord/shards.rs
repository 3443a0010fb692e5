//! Keeping watch over the shards, where serenity does not.
//!
//! serenity can leave a shard dead after a failed resume while still listing it as connected. And it takes close codes
//! 4010 and 4011 in silence and identifies again, until Discord resets the token. Neither raises an event, so both are
//! read from its table of runners.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager};

use super::{Api, BotError};
use crate::app::App;
use crate::games::Millis;

const LOOK: Duration = Duration::from_secs(1);
/// A longer gap between two looks means that the clock jumped or the machine slept, and says nothing of the shards.
const LONGEST_GAP: Millis = 20_000;
/// Four heartbeats. It also keeps restarts well under 1,000 identifies a day.
const DEAD_AFTER: Millis = 180_000;
/// Shards start five seconds apart, so this many looks with none coming up means that one is being turned away.
const STALLED_LOOKS: u32 = 30;

pub struct Shards {
    pub own: RangeInclusive<u32>,
    pub total: u32,
    all_up: AtomicBool,
}

impl Shards {
    pub fn new(own: RangeInclusive<u32>, total: u32) -> Self {
        Self {
            own,
            total,
            all_up: AtomicBool::new(false),
        }
    }

    pub fn are_all_up(&self) -> bool {
        self.all_up.load(Ordering::Relaxed)
    }

    /// Restarts dead shards. Returns if Discord keeps refusing one because there are too few.
    pub async fn watch(&self, app: &App, api: &Api, manager: &ShardManager) -> BotError {
        let (mut silences, mut before) = (HashMap::<ShardId, Millis>::new(), app.now());
        let (mut were_up, mut stalled) = (0, 0);
        loop {
            tokio::time::sleep(LOOK).await;
            let now = app.now();
            let elapsed = (now - std::mem::replace(&mut before, now)).clamp(0, LONGEST_GAP);
            let (mut up, mut dead) = (0, Vec::new());
            for (&shard, runner) in manager.runners.lock().await.iter_mut() {
                // serenity only ever writes the latency, so taking it shows whether there has been a heartbeat since.
                let (has_beaten, silence) = (
                    runner.latency.take().is_some(),
                    silences.entry(shard).or_default(),
                );
                let is_connected = runner.stage == ConnectionStage::Connected;
                *silence = if has_beaten && is_connected {
                    0
                } else {
                    *silence + elapsed
                };
                if *silence > DEAD_AFTER {
                    *silence = 0;
                    dead.push(shard);
                } else if is_connected {
                    up += 1;
                }
            }
            self.all_up
                .store(up == self.own.clone().count(), Ordering::Relaxed);
            stalled = if self.are_all_up() || up > were_up {
                0
            } else {
                stalled + 1
            };
            were_up = up;
            // If there are enough shards, it is Discord that is in trouble, and trying on is right.
            if stalled > 0
                && stalled % STALLED_LOOKS == 0
                && api
                    .http
                    .get_bot_gateway()
                    .await
                    .is_ok_and(|gateway| gateway.shards > self.total)
            {
                return BotError::TooFewShards(self.total);
            }
            for shard in dead {
                tracing::warn!(%shard, "restarting a shard that shows no sign of life");
                manager.restart(shard).await;
            }
        }
    }
}
