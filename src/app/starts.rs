//! Games that begin by themselves: the weekly event, and those that hosts have scheduled.

use std::hash::BuildHasher;
use std::sync::Arc;

use super::{App, Payer};
use crate::error::Result;
use crate::games::modes::server::Server;
use crate::games::{
    Event, Game, KeptVariant, Locks, ModeState, Scope, ServerSettings, Setup, Start, WeeklyEvent,
};
use crate::ids::{ChannelId, GameId, MINUTE, Millis, SECOND, Venue};
use crate::store::{Change, Delivery, Post, Scheduled, Store, Stored};

/// How long a scheduled game waits before it looks again at a place that is taken.
const LOOK_AGAIN: Millis = 10 * SECOND;
/// How late a scheduled game may always begin. Its players wait that long, and a restart takes less.
const FORGIVABLE_DELAY: Millis = 15 * MINUTE;

impl App {
    /// The week is passed over if the event's time has run out, or a server game is still open.
    pub(super) async fn start_event_if_in_time(
        self: &Arc<Self>,
        venue: Venue,
        now: Millis,
    ) -> Result<Option<ChannelId>> {
        let store = self.store().await?;
        let settings = store.settings(venue).await?;
        let event = settings.event.as_ref();
        let event = event.filter(|event| (event.next..event.end(&settings)).contains(&now));
        if let Some(event) = event
            && self.occupant(venue, Scope::Server, now).await?.is_none()
        {
            self.start_event(store, venue, &settings, event, now)
                .await?;
        }
        store
            .change_settings(venue, |settings| settings.reschedule(now))
            .await?;
        Ok(event.map(|event| event.channel))
    }

    /// The game that is open in a place. One that is due to end at this very moment does so first.
    async fn occupant(
        self: &Arc<Self>,
        venue: Venue,
        scope: Scope,
        now: Millis,
    ) -> Result<Option<Game>> {
        let Some(running) = self.store().await?.open_game(venue, scope).await? else {
            return Ok(None);
        };
        let ticked = self.advance(running.game.id, Event::Tick, now).await?;
        let game = &ticked.stored.game;
        Ok(game.is_open().then(|| game.clone()))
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
        let payer = Payer::games_of(venue);
        let hands = self.deal(&setup, &variant, Locks::default(), payer).await?;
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

    /// Begins a venue's games that are due, in their order. Returns their channels.
    pub(super) async fn begin_scheduled(
        self: &Arc<Self>,
        venue: Venue,
        now: Millis,
    ) -> Result<Vec<ChannelId>> {
        let store = self.store().await?;
        let mut due = store.scheduled_in(venue).await?;
        due.retain(|scheduled| scheduled.due <= now);
        let channels = due.iter().map(|scheduled| scheduled.game.channel).collect();
        for scheduled in due {
            if is_missed(&scheduled, now) {
                store.cancel_missed(&scheduled, now).await?;
            } else {
                self.begin_if_free(store, scheduled.game, now).await?;
            }
        }
        Ok(channels)
    }

    /// It waits for another host's game to end, but a member's gives way, and so does the weekly event.
    async fn begin_if_free(
        self: &Arc<Self>,
        store: &Store,
        mut game: Game,
        now: Millis,
    ) -> Result<()> {
        if let Some(running) = self.occupant(game.venue, game.scope, now).await? {
            if !running.gives_way() {
                return Ok(store.put_off(game.id, now + LOOK_AGAIN).await?);
            }
            self.advance(running.id, Event::GiveWay, now).await?;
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

/// Whether the bot was down for so long that the game's players are gone. A game that lasts for days can bear more.
fn is_missed(Scheduled { game, due }: &Scheduled, now: Millis) -> bool {
    now - due > FORGIVABLE_DELAY.max(game.setup.round_time() / 4)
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
