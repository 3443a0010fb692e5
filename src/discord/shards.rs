//! Keeping watch over the shards, where serenity does not.
//!
//! serenity can leave a shard dead after a failed resume while still listing it as connected. And it takes close codes
//! 4010 and 4011 in silence and identifies again, until Discord resets the token. Neither raises an event, so both are
//! read from its table of runners.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager};

use super::BotError;
use super::bot::Bot;
use crate::ids::{MINUTE, Millis, SECOND};
use crate::store::Lease;

const LOOK: Duration = Duration::from_secs(1);
/// A longer gap between two looks means that the clock jumped or the machine slept, and says nothing of the shards.
const LONGEST_GAP: Millis = 20 * SECOND;
/// It is four heartbeats, and also keeps restarts well under 1,000 identifies a day.
const DEAD_AFTER: Millis = 3 * MINUTE;
/// Shards start five seconds apart, so this long with none coming up means that one is being turned away.
const STALLED_AFTER: Millis = 30 * SECOND;
/// Discord takes one identify in five seconds. The rest is for connecting.
const IDENTIFY_TIME: Millis = 6 * SECOND;

/// Waits until no other process is connecting shards, and then keeps them waiting for as long as `count` will take.
/// Within a process, serenity spaces them itself.
pub async fn wait_for_turn(bot: &Bot, count: u32) {
    let Some(store) = bot.app.opened_store() else {
        return;
    };
    if bot.shards.own_count() == bot.shards.total {
        return;
    }
    let time = Millis::from(count) * IDENTIFY_TIME;
    // Without the database it is better to connect out of turn, which Discord merely refuses, than not at all.
    while let Ok(false) = store
        .take_lease(Lease::Identifying, bot.app.now(), time)
        .await
    {
        tokio::time::sleep(LOOK).await;
    }
}

/// Restarts dead shards, and logs those that do not connect. Returns if Discord refuses one because there are too few.
pub async fn watch(bot: &Bot, manager: &ShardManager) -> BotError {
    let mut silences = HashMap::new();
    let mut before = bot.app.now();
    let mut were_up = 0;
    let mut stalled = 0;
    loop {
        tokio::time::sleep(LOOK).await;
        let now = bot.app.now();
        let elapsed = (now - before).clamp(0, LONGEST_GAP);
        before = now;
        let Census { up, dead } = take_census(manager, &mut silences, elapsed).await;
        let down = bot.shards.own_count().saturating_sub(up);
        bot.all_shards_up.store(down == 0, Ordering::Relaxed);
        stalled = if down == 0 || up > were_up {
            0
        } else {
            stalled + elapsed
        };
        were_up = up;
        if stalled >= STALLED_AFTER {
            stalled = 0;
            match diagnose(bot).await {
                Err(fatal @ BotError::TooFewShards(_)) => return fatal,
                Err(error) => tracing::warn!(down, "shards are not connected: {error}"),
                Ok(()) => {
                    tracing::warn!(down, "shards are not connected, though the gateway answers")
                }
            }
        }
        for shard in dead {
            tracing::warn!(%shard, "restarting a shard that shows no sign of life");
            wait_for_turn(bot, 1).await;
            manager.restart(shard).await;
        }
    }
}

struct Census {
    up: u32,
    dead: Vec<ShardId>,
}

/// `silences` has how long each shard has gone without a heartbeat.
async fn take_census(
    manager: &ShardManager,
    silences: &mut HashMap<ShardId, Millis>,
    elapsed: Millis,
) -> Census {
    let mut census = Census {
        up: 0,
        dead: Vec::new(),
    };
    for (&shard, runner) in manager.runners.lock().await.iter_mut() {
        // serenity only ever writes the latency, so taking it shows whether there has been a heartbeat since.
        let has_beaten = runner.latency.take().is_some();
        let is_connected = runner.stage == ConnectionStage::Connected;
        let silence = silences.entry(shard).or_default();
        *silence = if has_beaten && is_connected {
            0
        } else {
            *silence + elapsed
        };
        if *silence > DEAD_AFTER {
            *silence = 0;
            census.dead.push(shard);
        } else if is_connected {
            census.up += 1;
        }
    }
    census
}

async fn diagnose(bot: &Bot) -> Result<(), BotError> {
    let gateway = bot.api.gateway(&bot.app.time).await?;
    gateway.check(&bot.shards).await?;
    if gateway.shards > bot.shards.total {
        return Err(BotError::TooFewShards(bot.shards.total));
    }
    Ok(())
}
