//! Sending what waits in the outbox, through whichever front end has the channel.

use super::{App, lock};
use crate::error::{Error, Result};
use crate::games::{Board, Event, Id, Millis, Notice};
use crate::store::{Post, Store};
use crate::views::game::View;
use crate::views::{Language, News, Reply, boards};

/// A post that still fails after this long is given up.
const STALE: Millis = 6 * 3_600_000;
const LONGEST_PAUSE: Millis = 30_000;
const RECAP_PLACES: i64 = 10;

pub trait Courier: Sync {
    /// Posts a reply, or for [`Notice::Disable`] greys out its buttons. Returns the message's id.
    fn send(
        &self,
        post: &Post,
        reply: Reply,
    ) -> impl Future<Output = Result<Id, Undelivered>> + Send;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undelivered {
    /// It may work later.
    Delayed,
    /// This post never will.
    Rejected,
    /// No post will: the channel is gone, or closed to the bot.
    ChannelClosed,
}

impl App {
    /// Sends a channel's posts in order. If that is already under way, it makes sure that none is left behind.
    pub async fn deliver(&self, channel: Id, courier: &impl Courier) {
        if lock(&self.deliveries).insert(channel, true).is_some() {
            return;
        }
        loop {
            {
                let mut deliveries = lock(&self.deliveries);
                if deliveries.insert(channel, false) == Some(false) {
                    deliveries.remove(&channel);
                    return;
                }
            }
            if let Err(error) = self.deliver_waiting(channel, courier).await {
                tracing::warn!(%channel, ?error, "could not go through the outbox");
            }
        }
    }

    /// Tells a game which message shows it, so that its clock starts and its buttons can be greyed out.
    pub async fn note_posted(&self, (game, round): (Id, Option<usize>), message: Id) -> Result<()> {
        self.advance(game, Event::Posted { round, message }, message.moment())
            .await
            .map(drop)
    }

    /// Queues a game's news for its channel, after the reply that told it failed. Returns that channel.
    pub async fn post_instead(
        &self,
        News {
            game,
            version,
            notice,
        }: News,
    ) -> Result<Id> {
        let store = self.store().await?;
        let game = store.game(game).await?.ok_or(Error::NoGame)?.game;
        store.post_first(&game, version, notice, self.now()).await?;
        Ok(game.channel)
    }

    async fn deliver_waiting(&self, channel: Id, courier: &impl Courier) -> Result<()> {
        let store = self.store().await?;
        let posts = store.posts(channel).await?;
        for post in &posts {
            if post.tries > 0 && post.due > self.now() {
                break;
            }
            let Some(reply) = self.render(store, post).await? else {
                store.remove_post(post).await?;
                continue;
            };
            let tracked = reply.tracked;
            let must_abandon = match (courier.send(post, reply).await, tracked) {
                (Ok(message), Some(tracked)) => {
                    self.note_posted(tracked, message).await.map(|()| false)?
                }
                (Ok(_), None) | (Err(Undelivered::Rejected), None) => false,
                (Err(Undelivered::Delayed), _) if self.now() - post.made < STALE => {
                    return Ok(store
                        .postpone(
                            post,
                            self.now() + LONGEST_PAUSE.min(500 << post.tries.min(10)),
                        )
                        .await?);
                }
                // A game whose puzzle cannot be shown would wait for ever.
                (Err(_), _) => true,
            };
            if must_abandon {
                tracing::warn!(%channel, "giving up on a channel's posts and games");
                for post in &posts {
                    match self.advance(post.source, Event::Abandon, self.now()).await {
                        Ok(_) | Err(Error::Rejected(_)) => {
                            store.remove_posts_of(post.source).await?
                        }
                        Err(error) => return Err(error),
                    }
                }
                return Ok(());
            }
            store.remove_post(post).await?;
        }
        Ok(())
    }

    /// `None` if there is no longer anything to say.
    async fn render(&self, store: &Store, post: &Post) -> Result<Option<Reply>> {
        if let Notice::Recap(day) = post.notice {
            let (settings, number) = (store.settings(post.server).await?, day.number.to_string());
            let Some(daily) = store.daily_up_to(post.server, day.number).await? else {
                return Ok(None);
            };
            let fastest = store
                .entries(post.server, Board::OneDaily, &number, 0, RECAP_PLACES)
                .await?;
            let solved = store
                .count_entries(post.server, Board::OneDaily, &number)
                .await?;
            return Ok(Some(boards::recap(
                Language::nearest(settings.public_language()),
                &daily,
                &fastest,
                solved,
            )));
        }
        let Some(stored) = store.game(post.source).await? else {
            return Ok(None);
        };
        let game = &stored.game;
        let is_moot =
            matches!(post.notice, Notice::Puzzle { round } if !game.rounds[round].is_open());
        Ok((!is_moot).then(|| {
            View {
                language: Language::nearest(&game.language),
                game,
                now: self.now(),
            }
            .notice(&post.notice)
        }))
    }
}
