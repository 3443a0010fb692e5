//! What happens because time passes. Every deadline is a column, so a restart loses none.

use std::hash::BuildHasher;
use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::App;
use crate::error::Result;
use crate::games::calendar::Day;
use crate::games::modes::server::Server;
use crate::games::{
    Event, Game, KeptVariant, LATE_ANSWERS, Locks, ModeState, Scope, ServerSettings, Setup, Start,
    WeeklyEvent,
};
use crate::ids::{ChannelId, GameId, Millis, SECOND, ServerId, Venue};
use crate::store::{Change, Delivery, Partition, Post, Scheduled, SeasonEnd, Store, Stored};

/// How many overdue games are moved on side by side.
const AT_ONCE: usize = 32;
/// How long a scheduled game waits before it looks again at a place that is taken.
const LOOK_AGAIN: Millis = 10 * SECOND;

/// One game, one server or one kind of timer that fails must not hold up the others.
fn log_failure(what: &str, outcome: Result<impl Sized>) {
    if let Err(error) = outcome {
        tracing::warn!(?error, "could not {what}");
    }
}

impl App {
    /// Ends what is overdue and starts what is due. Returns the channels that have posts to send.
    pub async fn sweep(self: &Arc<Self>, partition: &Partition) -> Result<Vec<ChannelId>> {
        let store = self.store().await?;
        let now = self.now();
        log_failure(
            "look for overdue games",
            self.end_rounds(store, partition, now).await,
        );
        log_failure(
            "look for ended dailies",
            close_dailies(store, partition, now).await,
        );
        log_failure(
            "look for weekly events",
            self.start_events(store, partition, now).await,
        );
        log_failure(
            "look for scheduled games",
            self.begin_scheduled(store, partition, now).await,
        );
        log_failure(
            "look for ended seasons",
            end_seasons(store, partition, now).await,
        );
        Ok(store.channels_with_posts(partition, now).await?)
    }

    /// Deletes what is no longer needed, and clears the files of it.
    pub async fn tidy(&self) -> Result<()> {
        let store = self.store().await?;
        log_failure(
            "prune old data",
            store.prune(self.now()).await.map_err(Into::into),
        );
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
                log_failure(
                    &format!("forget server {server}"),
                    forgotten.map_err(Into::into),
                );
            }
        }
        Ok(())
    }

    async fn end_rounds(
        self: &Arc<Self>,
        store: &Store,
        partition: &Partition,
        now: Millis,
    ) -> Result<()> {
        let overdue = store.overdue_games(partition, now).await?;
        let tick = |game: GameId| async move {
            let ticked = self.advance(game, Event::Tick, now).await;
            log_failure(&format!("end a round of game {game}"), ticked);
        };
        stream::iter(overdue)
            .for_each_concurrent(AT_ONCE, tick)
            .await;
        Ok(())
    }

    async fn start_events(
        self: &Arc<Self>,
        store: &Store,
        partition: &Partition,
        now: Millis,
    ) -> Result<()> {
        for venue in store.venues_with_events_due(partition, now).await? {
            let started = self.start_event_if_in_time(store, venue, now).await;
            log_failure(&format!("start the weekly event of {venue:?}"), started);
        }
        Ok(())
    }

    /// The week is passed over if the event's time has run out, or a server game is still open.
    async fn start_event_if_in_time(
        self: &Arc<Self>,
        store: &Store,
        venue: Venue,
        now: Millis,
    ) -> Result<()> {
        let settings = store.settings(venue).await?;
        if let Some(event) = &settings.event
            && (event.next..event.end(&settings)).contains(&now)
        {
            // An event that lasts the whole week ends just as the next begins.
            if let Some(running) = store.open_game(venue, Scope::Server).await? {
                self.advance(running.game.id, Event::Tick, now).await?;
            }
            self.start_event(store, venue, &settings, event, now)
                .await?;
        }
        store
            .change_settings(venue, |settings| settings.reschedule(now))
            .await?;
        Ok(())
    }

    async fn start_event(
        &self,
        store: &Store,
        venue: Venue,
        settings: &ServerSettings,
        event: &WeeklyEvent,
        now: Millis,
    ) -> Result<()> {
        // It is played in whichever variant the server has by now, as that deals it.
        let variant = self.config.variant_of(settings);
        let setup = Setup {
            cards: None,
            target: None,
            variant: KeptVariant::of(&variant),
            ..event.setup.clone()
        };
        let hands = self.deal(&setup, &variant, Locks::default(), None).await?;
        let start = Start {
            id: event_id(store, venue, event).await?,
            venue,
            channel: event.channel,
            starter: None,
            setup,
            language: settings.public_language().to_owned(),
            pictures: true,
            is_solo: false,
            is_capped: false,
            keeps_results: true,
            mode: ModeState::Server(Server {
                role: event.role,
                ends: Some(event.end(settings)),
            }),
        };
        begin(store, Game::new(start, hands), Change::default(), now).await
    }

    async fn begin_scheduled(
        self: &Arc<Self>,
        store: &Store,
        partition: &Partition,
        now: Millis,
    ) -> Result<()> {
        for Scheduled { game, .. } in store.games_to_begin(partition, now).await? {
            let what = format!("begin game {}", game.id);
            log_failure(&what, self.begin_if_free(store, game, now).await);
        }
        Ok(())
    }

    /// It waits for another host's game to end, but a member's gives way, and so does the weekly event.
    async fn begin_if_free(
        self: &Arc<Self>,
        store: &Store,
        mut game: Game,
        now: Millis,
    ) -> Result<()> {
        if let Some(running) = store.open_game(game.venue, game.scope).await? {
            if !running.game.gives_way() {
                return Ok(store.put_off(game.id, now + LOOK_AGAIN).await?);
            }
            self.advance(running.game.id, Event::GiveWay, now).await?;
        }
        let change = Change {
            scheduled_as: Some(game.id),
            ..Change::default()
        };
        // Ids tell which game is the latest.
        game.id = self.new_id().into();
        begin(store, game, change, now).await
    }
}

/// Begins a game that no command is waiting to show. If another process has just done so, nothing is saved.
async fn begin(store: &Store, mut game: Game, mut change: Change, now: Millis) -> Result<()> {
    let calendar = store.settings(game.venue).await?.calendar(now);
    let (notices, _) = game.begin(now, None);
    let stored = Stored { game, version: 0 };
    change.posts = Post::all_of(&stored, notices, Delivery::Posted, now);
    store.save(&stored, change, &calendar).await?;
    Ok(())
}

async fn end_seasons(store: &Store, partition: &Partition, now: Millis) -> Result<()> {
    for venue in store
        .venues_with_seasons_due(partition, now - LATE_ANSWERS)
        .await?
    {
        log_failure(
            &format!("end the season of {venue:?}"),
            end_season(store, venue, now).await,
        );
    }
    Ok(())
}

async fn end_season(store: &Store, venue: Venue, now: Millis) -> Result<()> {
    // Another process may just have ended it, and begun the next.
    let seasons = store.settings(venue).await?.seasons;
    if seasons.running.is_some_and(|season| season.ends <= now) {
        store
            .end_season(venue, seasons.ended + 1, SeasonEnd::OnTime, now)
            .await?;
    }
    Ok(())
}

/// It is the same on every try, so that a crash or a second process cannot start an event twice.
async fn event_id(store: &Store, venue: Venue, event: &WeeklyEvent) -> Result<GameId> {
    let salt = rustc_hash::FxBuildHasher.hash_one(i64::from(venue));
    let mut id = GameId::at(event.next, salt as i64);
    // Many servers hold theirs at the same moment, so two can draw the same salt.
    while store
        .game(id)
        .await?
        .is_some_and(|other| other.game.venue != venue)
    {
        id = GameId(id.0 + 1);
    }
    Ok(id)
}

async fn close_dailies(store: &Store, partition: &Partition, now: Millis) -> Result<()> {
    for (venue, day) in store.ended_dailies(partition, now - LATE_ANSWERS).await? {
        let closed = close_daily(store, venue, day, now).await;
        log_failure(&format!("close the daily of {venue:?}"), closed);
    }
    Ok(())
}

async fn close_daily(store: &Store, venue: Venue, day: Day, now: Millis) -> Result<()> {
    let recap_channel = store.settings(venue).await?.recap_channel;
    Ok(store.close_daily(venue, day, recap_channel, now).await?)
}
