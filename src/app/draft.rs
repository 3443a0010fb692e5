//! A stored game with some events applied to it, and all that must be saved with it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures_util::future::{try_join, try_join_all, try_join3};

use super::Source;
use super::batch::{Applied, Mover, Waiting};
use crate::error::Result;
use crate::games::{
    Allowance, Event, Notice, Part, Parts, Record, Rejection, Response, ServerSettings, Transition,
};
use crate::ids::{Millis, UserId};
use crate::store::{Change, Delivery, Identity, Post, Saved, Store, StoreError, Stored};

/// What one event came to, before it is saved.
#[derive(Default)]
pub(super) struct Effect {
    response: Option<Response>,
    records: Vec<Record>,
    part: Part,
    has_posts: bool,
    replaces_source: bool,
}

pub(super) struct Draft {
    stored: Stored,
    parts: Parts,
    /// They are read only for those whose near answers may score in this batch.
    allowances: BTreeMap<UserId, Allowance>,
    banned: BTreeSet<UserId>,
    /// Who the players were when last seen, so that only a change is written.
    identities: BTreeMap<UserId, Identity>,
    settings: ServerSettings,
    change: Change,
}

impl Effect {
    pub fn uses_allowance(&self) -> bool {
        self.records.iter().any(Record::uses_allowance)
    }

    pub fn applied(self, stored: &Arc<Stored>) -> Applied {
        Applied {
            stored: stored.clone(),
            response: self.response,
            records: self.records,
            part: self.part,
            has_posts: self.has_posts,
            replaces_source: self.replaces_source,
        }
    }
}

impl Draft {
    /// Reads the parts of the batch's players, and of those whom its deadline may make winners.
    pub async fn read(
        store: &Store,
        stored: Stored,
        batch: &[Waiting],
    ) -> Result<Self, StoreError> {
        let game = &stored.game;
        let latest = batch.iter().map(|waiting| waiting.now).max();
        let award_time =
            latest.filter(|&now| game.closest_within().is_some() && game.is_overdue(now));
        let events = batch.iter().map(|waiting| &waiting.event);
        let mut players: BTreeSet<UserId> = events.filter_map(Event::player).collect();
        if award_time.is_some() {
            players.extend(game.nearest_players().iter().map(|&(_, player)| player));
        }
        let mut draft = Self {
            change: Change::to(&stored),
            parts: Parts::new(),
            allowances: BTreeMap::new(),
            banned: BTreeSet::new(),
            identities: BTreeMap::new(),
            settings: ServerSettings::default(),
            stored,
        };
        draft.read_players(store, &players).await?;
        if let Some(now) = award_time.filter(|_| draft.stored.game.is_capped) {
            draft.read_allowances(store, &players, now).await?;
        }
        Ok(draft)
    }

    /// The reads go side by side, so that on PostgreSQL they share their round trips.
    async fn read_players(
        &mut self,
        store: &Store,
        players: &BTreeSet<UserId>,
    ) -> Result<(), StoreError> {
        let game = &self.stored.game;
        let is_ranked = game.profile().is_ranked;
        let is_banned = async |player| Ok(is_ranked && store.is_banned(game.venue, player).await?);
        let identity = |player| store.identity(game.venue, player);
        let read = |&player| {
            try_join3(
                store.part(game, player),
                is_banned(player),
                identity(player),
            )
        };
        let of_players = try_join_all(players.iter().map(read));
        let (settings, of_players) = try_join(store.settings(game.venue), of_players).await?;
        self.settings = settings;
        for (&player, (part, is_banned, identity)) in players.iter().zip(of_players) {
            if let Some(part) = part {
                self.parts.insert(player, part);
            }
            if is_banned {
                self.banned.insert(player);
            }
            if let Some(identity) = identity {
                self.identities.insert(player, identity);
            }
        }
        Ok(())
    }

    async fn read_allowances(
        &mut self,
        store: &Store,
        players: &BTreeSet<UserId>,
        now: Millis,
    ) -> Result<(), StoreError> {
        let venue = self.stored.game.venue;
        for &player in players {
            if let Some(allowance) = store.allowance(venue, &self.settings, player, now).await? {
                self.allowances.insert(player, allowance);
            }
        }
        Ok(())
    }

    /// `clock` is this process's time, which posts go by. An event has its own, which is Discord's.
    pub fn apply(&mut self, waiting: &Waiting, clock: Millis) -> Result<Effect> {
        let Waiting {
            event, now, mover, ..
        } = waiting;
        let is_overdue = self.stored.game.is_overdue(*now);
        match event {
            Event::Move(made)
                if self.banned.contains(&made.player) && !made.kind.is_open_to_banned() =>
            {
                return Err(Rejection::Banned.into());
            }
            Event::Tick if !is_overdue => return Ok(Effect::default()),
            Event::Tick => self.award_nearest(*now, clock)?,
            // A move must not open a round that its player has yet to see.
            Event::Move(_) | Event::Leave(_) if self.stored.game.is_paused() => {}
            // It is late, but one that was in time may still be on its way.
            Event::Move(_) if is_overdue && self.stored.game.due() > Some(*now) => {
                return Err(Rejection::TooLate.into());
            }
            // The sweep has not come round yet, and the deadline goes first.
            Event::Move(_) | Event::Leave(_) if is_overdue => {
                self.award_nearest(*now, clock)?;
                self.step(&Event::Tick, None, *now, clock)?;
            }
            _ => {}
        }
        self.step(event, mover.as_ref(), *now, clock)
    }

    fn award_nearest(&mut self, now: Millis, clock: Millis) -> Result<()> {
        let allowance_of = |player| self.allowances.get(&player).copied();
        for award in self.stored.game.awards(allowance_of) {
            if award
                .player()
                .is_some_and(|player| !self.banned.contains(&player))
            {
                self.step(&award, None, now, clock)?;
            }
        }
        Ok(())
    }

    fn step(
        &mut self,
        event: &Event,
        mover: Option<&Mover>,
        now: Millis,
        clock: Millis,
    ) -> Result<Effect> {
        let transition = self.stored.game.apply(event, &mut self.parts, now)?;
        let Transition {
            response,
            posts,
            records,
        } = transition;
        self.stored.version += 1;
        let news = response.as_ref().and_then(Response::news);
        let mut posts = match mover {
            Some(mover) => mover
                .route
                .posts(mover.request, &self.stored, news, posts, clock),
            None => Post::all_of(&self.stored, posts, Delivery::Posted, clock),
        };
        let replaces_source =
            mover.is_some_and(|mover| mover.take_place_of_source(news, &mut posts));
        let has_posts = posts.iter().any(|post| post.reply.is_none());
        self.change.posts.extend(posts);
        self.change.records.extend(records.iter().cloned());
        let part = event
            .player()
            .and_then(|player| self.parts.get(&player).cloned());
        if let Some(player) = event.player() {
            self.change.parts.insert(player, part.clone());
            if let Some(mover) = mover {
                self.change.causes.push(mover.request);
                if let Some(identity) = &mover.identity {
                    self.change.identities.insert(player, identity.clone());
                }
            }
        }
        Ok(Effect {
            response,
            records,
            part: part.unwrap_or_default(),
            has_posts,
            replaces_source,
        })
    }

    pub async fn save(self, store: &Store, now: Millis) -> Result<(Saved, Stored), StoreError> {
        let Self {
            stored,
            mut change,
            identities,
            settings,
            ..
        } = self;
        if change.old_version == Some(stored.version) {
            return Ok((Saved::Done, stored));
        }
        change
            .identities
            .retain(|player, new| identities.get(player) != Some(new));
        let saved = store.save(&stored, change, &settings.calendar(now)).await?;
        Ok((saved, stored))
    }
}

impl Mover {
    /// Whether a result can go where its puzzle stood. If so, that is withdrawn only should the reply be lost.
    fn take_place_of_source(&self, news: Option<&Notice>, posts: &mut [Post]) -> bool {
        match (self.source, news) {
            (Some(Source::Private), Some(_)) => true,
            (Some(Source::Public(message)), Some(Notice::Closed { .. })) => {
                let withdrawal = Notice::Withdraw { message };
                let Some(post) = posts.iter_mut().find(|post| post.notice == withdrawal) else {
                    return false;
                };
                post.reply = Some(self.request);
                true
            }
            _ => false,
        }
    }
}
