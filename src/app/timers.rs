//! What happens because time passes. Every deadline is a column, so a restart loses none.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::{App, lock};
use crate::error::Result;
use crate::games::calendar::Day;
use crate::games::{Event, LATE_ANSWERS};
use crate::ids::{ChannelId, GameId, Millis, ServerId, Venue};
use crate::store::{Partition, SeasonEnd, Store, StoreError};

/// Something that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Due {
    Round(GameId),
    Daily(Venue, Day),
    WeeklyEvent(Venue),
    Scheduled(Venue),
    Season(Venue),
}

/// The timers that have been handed out and have yet to finish, so that a slow one is not run twice.
#[derive(Default)]
pub(super) struct RunningTimers(Mutex<HashSet<Due>>);

/// The right to do something that is due. Each can have a task of its own, and then waits for no other.
pub struct Timer {
    app: Arc<App>,
    due: Due,
}

/// One server or one kind of timer that fails must not hold up the others.
fn log_failure<T: Default>(what: &str, outcome: Result<T, StoreError>) -> T {
    outcome.unwrap_or_else(|error| {
        tracing::warn!(%error, "could not {what}");
        T::default()
    })
}

impl App {
    /// The timers that are due, and not already running.
    pub async fn due_timers(self: &Arc<Self>, partition: &Partition) -> Result<Vec<Timer>> {
        let all = all_due(self.store().await?, partition, self.now()).await;
        let mut running = lock(&self.running_timers.0);
        let timer = |due| Timer {
            app: self.clone(),
            due,
        };
        Ok(all
            .into_iter()
            .filter(|&due| running.insert(due))
            .map(timer)
            .collect())
    }

    /// Deletes what is no longer needed, and clears the files of it.
    pub async fn tidy(&self) -> Result<()> {
        let store = self.store().await?;
        log_failure("prune old data", store.prune(self.now()).await);
        Ok(store.scrub().await?)
    }

    /// Deletes the data of servers that the bot has long been out of. `is_member` is the gateway's word, which comes first.
    pub async fn forget_lapsed_servers(
        &self,
        partition: &Partition,
        is_member: impl Fn(ServerId) -> bool,
    ) -> Result<()> {
        let store = self.store().await?;
        for server in store.lapsed_servers(partition, self.now()).await? {
            if !is_member(server) {
                let forgotten = store.forget_server(server, self.now()).await;
                log_failure(&format!("forget server {server}"), forgotten);
            }
        }
        Ok(())
    }
}

async fn all_due(store: &Store, partition: &Partition, now: Millis) -> Vec<Due> {
    const LOOK: &str = "look for what is due";
    // A day or a season waits for the answers that were sent just before its end.
    let settled = now - LATE_ANSWERS;
    let games = log_failure(LOOK, store.overdue_games(partition, now).await);
    let dailies = log_failure(LOOK, store.ended_dailies(partition, settled).await);
    let events = log_failure(LOOK, store.venues_with_events_due(partition, now).await);
    let scheduled = log_failure(LOOK, store.venues_with_games_due(partition, now).await);
    let seasons = log_failure(
        LOOK,
        store.venues_with_seasons_due(partition, settled).await,
    );

    let mut all = Vec::from_iter(games.into_iter().map(Due::Round));
    all.extend(
        dailies
            .into_iter()
            .map(|(venue, day)| Due::Daily(venue, day)),
    );
    all.extend(events.into_iter().map(Due::WeeklyEvent));
    all.extend(scheduled.into_iter().map(Due::Scheduled));
    all.extend(seasons.into_iter().map(Due::Season));
    all
}

impl Timer {
    /// Returns the channels whose posts should go out at once. Any others are found in the outbox a moment later.
    pub async fn run(self) -> Vec<ChannelId> {
        self.try_to_run().await.unwrap_or_else(|error| {
            tracing::warn!(due = ?self.due, ?error, "a timer failed");
            Vec::new()
        })
    }

    async fn try_to_run(&self) -> Result<Vec<ChannelId>> {
        let app = &self.app;
        let store = app.store().await?;
        let now = app.now();
        match self.due {
            Due::Round(game) => {
                let ticked = app.advance(game, Event::Tick, now).await?;
                Ok(Vec::from_iter(
                    ticked.has_posts.then_some(ticked.stored.game.channel),
                ))
            }
            Due::WeeklyEvent(venue) => Ok(Vec::from_iter(
                app.start_event_if_in_time(venue, now).await?,
            )),
            Due::Scheduled(venue) => app.begin_scheduled(venue, now).await,
            Due::Daily(venue, day) => {
                let recap_channel = store.settings(venue).await?.recap_channel;
                store.close_daily(venue, day, recap_channel, now).await?;
                Ok(Vec::from_iter(recap_channel))
            }
            Due::Season(venue) => {
                // Another process may just have ended it, and begun the next.
                let seasons = store.settings(venue).await?.seasons;
                let Some(season) = seasons.running.filter(|season| season.ends <= now) else {
                    return Ok(Vec::new());
                };
                store
                    .end_season(venue, seasons.ended + 1, SeasonEnd::OnTime, now)
                    .await?;
                Ok(vec![season.channel])
            }
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        lock(&self.app.running_timers.0).remove(&self.due);
    }
}
