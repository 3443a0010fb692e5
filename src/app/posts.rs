//! Sending what waits in the outbox, through whichever front end has the channel.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

use futures_util::FutureExt;

use super::{App, lock};
use crate::error::{Error, Result};
use crate::games::calendar::Day;
use crate::games::season::RoleTrouble;
use crate::games::{Event, Notice};
use crate::ids::{ChannelId, GameId, HOUR, MessageId, Millis, SECOND, Venue};
use crate::store::{Post, Ranking, Store};
use crate::views::games::GameView;
use crate::views::{Language, Reply, boards, schedule, seasons};

/// A post that still fails after this long is given up.
const GIVE_UP_AFTER: Millis = 6 * HOUR;
/// The time may have passed while the bot was down, so a post also gets this many tries.
const FEWEST_TRIES: i64 = 10;
const FIRST_PAUSE: Millis = SECOND / 2;
const LONGEST_PAUSE: Millis = 30 * SECOND;
const RECAP_PLACES: i64 = 10;
const SEASON_PLACES: usize = 3;

/// A front end's way of putting a post in a channel.
pub trait Outlet: Sync {
    /// Posts a reply, or does what a notice with no words asks. Returns the id of a message that it posts.
    fn send(
        &self,
        post: &Post,
        reply: Reply,
    ) -> impl Future<Output = Result<Option<MessageId>, Undelivered>> + Send;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undelivered {
    /// It may work later, though not for this long.
    Delayed(Millis),
    /// This post never will.
    Rejected,
    /// No post will: the channel is gone, or closed to the bot.
    ChannelClosed,
    /// A role cannot be moved until a host mends this.
    Role(RoleTrouble),
}

/// The channels whose posts are being sent, and for each whether more have come since its last pass began.
#[derive(Default)]
pub(super) struct Deliveries(Mutex<HashMap<ChannelId, bool>>);

/// The right to send a channel's posts. Dropping it frees the channel, however its task ends.
struct Claim<'a> {
    deliveries: &'a Deliveries,
    /// `None` once it has been given up.
    channel: Option<ChannelId>,
}

impl Deliveries {
    /// `None` if another task has the channel. That task is told to make one more pass.
    fn claim(&self, channel: ChannelId) -> Option<Claim<'_>> {
        match lock(&self.0).entry(channel) {
            Entry::Occupied(mut has_more) => {
                has_more.insert(true);
                None
            }
            Entry::Vacant(free) => {
                free.insert(true);
                Some(Claim {
                    deliveries: self,
                    channel: Some(channel),
                })
            }
        }
    }
}

impl Claim<'_> {
    /// Whether to make another pass. If not, the channel is freed in the same step, so that no post is left behind.
    fn has_more(&mut self) -> bool {
        let Some(channel) = self.channel else {
            return false;
        };
        let mut deliveries = lock(&self.deliveries.0);
        if deliveries.insert(channel, false) == Some(true) {
            return true;
        }
        deliveries.remove(&channel);
        self.channel = None;
        false
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if let Some(channel) = self.channel {
            lock(&self.deliveries.0).remove(&channel);
        }
    }
}

impl App {
    /// Sends a channel's posts in order. If that is already under way, it makes sure that none is left behind.
    pub async fn deliver(self: &Arc<Self>, channel: ChannelId, outlet: &impl Outlet) {
        let Some(mut claim) = self.deliveries.claim(channel) else {
            return;
        };
        while claim.has_more() {
            if let Err(error) = self.deliver_waiting(channel, outlet).await {
                tracing::warn!(%channel, ?error, "could not go through the outbox");
            }
        }
    }

    async fn deliver_waiting(
        self: &Arc<Self>,
        channel: ChannelId,
        outlet: &impl Outlet,
    ) -> Result<()> {
        let store = self.store().await?;
        let posts = store.posts(channel).await?;
        for post in &posts {
            let is_due = post.due <= self.now();
            if post.tries > 0 && !is_due {
                break;
            }
            // Its reply may still come: from this process, or until it is due from another.
            if post
                .reply
                .is_some_and(|request| !is_due || self.is_under_way(request))
            {
                continue;
            }
            let sending = AssertUnwindSafe(self.send_post(store, post, outlet)).catch_unwind();
            let sent = sending.await.unwrap_or_else(|_| {
                tracing::error!(%channel, "a post panicked");
                Ok(Err(Undelivered::Rejected))
            });
            match sent? {
                Ok(()) => store.remove_post(post).await?,
                Err(Undelivered::Delayed(at_least)) if !is_hopeless(post, self.now()) => {
                    let pause = LONGEST_PAUSE.min(FIRST_PAUSE << post.tries.clamp(0, 10));
                    return Ok(store
                        .postpone(post, self.now() + pause.max(at_least))
                        .await?);
                }
                Err(undelivered) if let Some(change) = post.notice.role_change() => {
                    let trouble = match undelivered {
                        Undelivered::Role(trouble) => trouble,
                        _ => RoleTrouble::Unanswered,
                    };
                    store
                        .report_role(post, change, trouble, self.new_id())
                        .await?;
                }
                // A game whose puzzle cannot be shown would wait for ever.
                Err(Undelivered::Rejected) if post.notice.prompt().is_some() => {
                    self.give_up(store, post).await?;
                }
                Err(Undelivered::Rejected | Undelivered::Role(_)) => {
                    store.remove_post(post).await?
                }
                Err(Undelivered::Delayed(_) | Undelivered::ChannelClosed) => {
                    tracing::warn!(%channel, "giving up on a channel's posts and games");
                    self.give_up(store, post).await?;
                    // A role can be given even where its news cannot.
                    for other in posts.iter().filter(|other| !other.notice.changes_a_role()) {
                        self.give_up(store, other).await?;
                    }
                    break;
                }
            }
        }
        Ok(())
    }

    /// The inner error is the outlet's.
    async fn send_post(
        self: &Arc<Self>,
        store: &Store,
        post: &Post,
        outlet: &impl Outlet,
    ) -> Result<Result<(), Undelivered>> {
        // The list was read a while ago, and the reply may have come since.
        if post.reply.is_some() && !store.has_post(post).await? {
            return Ok(Ok(()));
        }
        let Some(mut reply) = self.render(store, post).await? else {
            return Ok(Ok(()));
        };
        self.name_players(post.venue, &mut reply).await;
        let Some((game, prompt)) = post.game().zip(post.notice.prompt()) else {
            return Ok(outlet.send(post, reply).await.map(drop));
        };
        let _showing = self.begin_showing(game).await;
        let sent = outlet.send(post, reply).await;
        if let Ok(Some(message)) = sent {
            // The message may be from an earlier try, so it does not prove a clock fast.
            let at = message.moment();
            self.time.note_past(at);
            self.note_shown(game, prompt, Some(message), at).await?;
        }
        Ok(sent.map(drop))
    }

    /// Drops a post, and ends its game.
    async fn give_up(self: &Arc<Self>, store: &Store, post: &Post) -> Result<()> {
        if let Some(game) = post.game() {
            match self.advance(game, Event::Abandon, self.now()).await {
                Ok(_) | Err(Error::Rejected(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(store.remove_post(post).await?)
    }

    /// `None` if there is no longer anything to say.
    async fn render(&self, store: &Store, post: &Post) -> Result<Option<Reply>> {
        if let Some(change) = post.notice.role_change() {
            let is_wanted = store.is_still_wanted(post.venue, change).await?;
            return Ok(is_wanted.then(Reply::default));
        }
        match post.notice {
            Notice::Missed {
                host,
                mode,
                due,
                ref language,
            } => {
                return Ok(Some(schedule::missed(
                    Language::nearest(language),
                    host,
                    mode,
                    due,
                )));
            }
            Notice::RoleFailed {
                host,
                change,
                trouble,
            } => {
                let language = public_language(store, post.venue).await?;
                return Ok(Some(seasons::role_failed(language, host, change, trouble)));
            }
            Notice::Recap(day) => return recap(store, post.venue, day).await,
            Notice::SeasonEnded { number } => return season_end(store, post.venue, number).await,
            _ if !post.notice.has_words() => return Ok(Some(Reply::default())),
            _ => {}
        }
        let Some(stored) = store.game(GameId(post.source)).await? else {
            return Ok(None);
        };
        let game = &stored.game;
        if post
            .notice
            .prompt()
            .is_some_and(|prompt| !game.is_live(prompt))
        {
            return Ok(None);
        }
        let mut view = GameView::new(Language::nearest(&game.language), game, self.now());
        if view.needs_standings(&post.notice) {
            view.standings = store.standings(game.id).await?;
        }
        Ok(view.notice(&post.notice))
    }
}

fn is_hopeless(post: &Post, now: Millis) -> bool {
    now - post.made >= GIVE_UP_AFTER && post.tries >= FEWEST_TRIES
}

async fn public_language(store: &Store, venue: Venue) -> Result<Language> {
    let settings = store.settings(venue).await?;
    Ok(Language::nearest(settings.public_language()))
}

async fn season_end(store: &Store, venue: Venue, number: i64) -> Result<Option<Reply>> {
    let Some(season) = store.past_seasons(venue, number, 1).await?.pop() else {
        return Ok(None);
    };
    let settings = store.settings(venue).await?;
    let language = Language::nearest(settings.public_language());
    let best = store.contenders(venue, number, SEASON_PLACES).await?;
    let next = settings.seasons.running.as_ref();
    Ok(Some(seasons::announcement(language, &season, &best, next)))
}

async fn recap(store: &Store, venue: Venue, day: Day) -> Result<Option<Reply>> {
    let daily = store.daily_up_to(venue, day.number).await?;
    let Some(daily) = daily.filter(|daily| daily.day == day) else {
        return Ok(None);
    };
    let language = public_language(store, venue).await?;
    let ranking = Ranking::of_daily(venue, day);
    let fastest = store.entries(&ranking, 0, RECAP_PLACES).await?;
    let solved = store.count_entries(&ranking).await?;
    Ok(Some(boards::recap(language, &daily, &fastest, solved)))
}
