//! What happens because time passes. Every deadline is a column, so a restart loses none.

use std::hash::BuildHasher;

use futures_util::{StreamExt, stream};

use super::App;
use crate::error::Result;
use crate::games::{Event, Game, Id, Millis};
use crate::store::{Change, Store, Territory};

/// An answer that was sent in time may still be on its way. A late one is refused by its own time all the same.
const GRACE: Millis = 1000;
/// How many overdue games are ended side by side.
const AT_ONCE: usize = 8;

impl App {
    /// Ends what is overdue and starts what is due. Returns the channels that have posts to send.
    pub async fn sweep(&self, territory: &Territory) -> Result<Vec<Id>> {
        let (store, now) = (self.store().await?, self.now());
        // One game or server that fails must not hold up the others.
        let tick = |game: Id| async move {
            if let Err(error) = self.advance(game, Event::Tick, now).await {
                tracing::warn!(%game, ?error, "could not end a round");
            }
        };
        stream::iter(store.overdue_games(territory, now - GRACE).await?)
            .for_each_concurrent(AT_ONCE, tick)
            .await;
        for (server, day) in store.ended_dailies(territory, now - GRACE).await? {
            store
                .close_daily(
                    server,
                    day,
                    store.settings(server).await?.recap_channel,
                    now,
                )
                .await?;
        }
        for server in store.servers_with_events_due(territory, now).await? {
            if let Err(error) = self.start_event(store, server, now).await {
                tracing::warn!(%server, ?error, "could not start the weekly event");
            }
        }
        Ok(store.channels_with_posts(territory, now).await?)
    }

    /// Deletes what is no longer needed.
    pub async fn tidy(&self) -> Result<()> {
        let store = self.store().await?;
        store.tidy(self.now()).await?;
        Ok(store.forget_removed_servers(self.now()).await?)
    }

    /// The week is passed over if the event's time has run out, or a server game is still open.
    async fn start_event(&self, store: &Store, server: Id, now: Millis) -> Result<()> {
        let settings = store.settings(server).await?;
        if let Some(event) = settings
            .event
            .as_ref()
            .filter(|event| (event.next..event.next + event.setup.round_time()).contains(&now))
        {
            // The same id on every try, so that a crash here, or a second process, cannot start it twice.
            let id = Id::at(
                event.next,
                rustc_hash::FxBuildHasher.hash_one(server) as i64,
            );
            let hands = self.deal(&event.setup, server).await?;
            let mut game = Game {
                language: settings.public_language().to_owned(),
                role: event.role,
                ..Game::new(
                    id,
                    server,
                    event.channel,
                    Id::NONE,
                    event.setup.clone(),
                    hands,
                )
            };
            let (posts, calendar) = (game.start(now, false), settings.calendar(now));
            store
                .save(Change {
                    posts: &posts,
                    ..Change::new(&game, &calendar)
                })
                .await?;
        }
        store
            .change_settings(server, |settings| settings.reschedule(now))
            .await?;
        Ok(())
    }
}
