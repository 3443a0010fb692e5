//! Channel posts, which are stored with the change that causes them and removed once Discord has them.

use serde::Deserialize;

use super::{Partition, Result, Statement, Store, Stored, sql};
use crate::games::Notice;
use crate::games::calendar::Day;
use crate::ids::{ChannelId, GameId, Millis, RequestId, SECOND, Venue};

/// The most notices that one event can post, with room to spare.
const POSTS_PER_VERSION: i64 = 1000;
/// A server's own posts are numbered from here for its seasons, and below for its dailies.
const FIRST_OF_SEASONS: i64 = 1 << 28;
/// How long posts wait for the reply that should come before them. Normally they are sent as soon as it is.
const REPLY_HEAD_START: Millis = 3 * SECOND;

#[derive(Clone, Debug)]
pub struct Post {
    /// The id of its game, or else of its server. With `sequence`, it tells the post from all others.
    pub source: i64,
    pub sequence: i64,
    pub venue: Venue,
    pub channel: ChannelId,
    pub made: Millis,
    pub due: Millis,
    pub tries: i64,
    /// The request whose reply carries the same notice. The post goes out only if that reply is lost.
    pub reply: Option<RequestId>,
    pub notice: Notice,
}

/// How the notices of one event reach the channel.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    /// They are all posted at once.
    Posted,
    /// They are all posted, after a reply that says something else or says it elsewhere.
    AfterReply,
    /// The first is the reply to this request, and the others follow that.
    FirstInReply(RequestId),
}

#[derive(Deserialize)]
struct PostRow {
    source: i64,
    sequence: i64,
    server: Venue,
    made: Millis,
    due: Millis,
    tries: i64,
    reply: Option<RequestId>,
    notice: String,
}

impl Post {
    /// The posts of the event that brought a game to its present version.
    pub fn all_of(
        stored: &Stored,
        notices: Vec<Notice>,
        delivery: Delivery,
        now: Millis,
    ) -> Vec<Self> {
        let post = |(place, notice): (i64, Notice)| Self {
            source: stored.game.id.0,
            sequence: stored.version * POSTS_PER_VERSION + place,
            venue: stored.game.venue,
            channel: stored.game.channel,
            made: now,
            due: match delivery {
                Delivery::Posted => 0,
                _ => now + REPLY_HEAD_START,
            },
            tries: 0,
            reply: match delivery {
                Delivery::FirstInReply(request) if place == 0 => Some(request),
                _ => None,
            },
            notice,
        };
        (0..).zip(notices).map(post).collect()
    }

    pub(super) fn recap(venue: Venue, channel: ChannelId, day: Day, now: Millis) -> Self {
        Self::of_venue(venue, channel, day.number, Notice::Recap(day), now)
    }

    pub(super) fn of_season(
        venue: Venue,
        channel: ChannelId,
        number: i64,
        notices: Vec<Notice>,
        now: Millis,
    ) -> Vec<Self> {
        let first = FIRST_OF_SEASONS + number * POSTS_PER_VERSION;
        let post = |(sequence, notice)| Self::of_venue(venue, channel, sequence, notice, now);
        (first..).zip(notices).map(post).collect()
    }

    pub(super) fn of_role(venue: Venue, id: RequestId, notice: Notice) -> Self {
        Self::of_venue(venue, role_queue(venue), id.0, notice, id.moment())
    }

    /// A post that is no part of a series, and has an id of its own.
    pub(super) fn alone(
        id: RequestId,
        venue: Venue,
        channel: ChannelId,
        notice: Notice,
        now: Millis,
    ) -> Self {
        Self {
            source: id.0,
            ..Self::of_venue(venue, channel, 0, notice, now)
        }
    }

    fn of_venue(
        venue: Venue,
        channel: ChannelId,
        sequence: i64,
        notice: Notice,
        now: Millis,
    ) -> Self {
        Self {
            source: venue.into(),
            sequence,
            venue,
            channel: if notice.changes_a_role() {
                role_queue(venue)
            } else {
                channel
            },
            made: now,
            due: now,
            tries: 0,
            reply: None,
            notice,
        }
    }

    pub fn game(&self) -> Option<GameId> {
        self.notice
            .belongs_to_a_game()
            .then_some(GameId(self.source))
    }

    pub(super) fn insert(&self) -> Result<Statement> {
        let text = "INSERT INTO outbox (source, sequence, server, channel, made, due, tries, reply, notice)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
        Ok(sql!(
            text,
            self.source,
            self.sequence,
            self.venue,
            self.channel,
            self.made,
            self.due,
            self.tries,
            self.reply,
            serde_json::to_string(&self.notice)?
        ))
    }
}

/// A change of roles needs no channel. All of a server's queue under its own id, so that none can overtake another.
fn role_queue(venue: Venue) -> ChannelId {
    ChannelId(venue.into())
}

pub(super) fn removal(source: i64, sequence: i64) -> Statement {
    let text = "DELETE FROM outbox WHERE source = $1 AND sequence = $2";
    sql!(text, source, sequence)
}

impl Store {
    /// The channels in which every waiting post is due.
    pub async fn channels_with_posts(
        &self,
        partition: &Partition,
        now: Millis,
    ) -> Result<Vec<ChannelId>> {
        let here = partition.condition();
        let text = format!(
            "SELECT channel FROM outbox WHERE {here} GROUP BY channel HAVING MAX(due) <= $1 LIMIT 500"
        );
        self.database.column(sql!(text, now)).await
    }

    /// A channel's waiting posts, in the order in which they must appear.
    pub async fn posts(&self, channel: ChannelId) -> Result<Vec<Post>> {
        let text = "SELECT source, sequence, server, made, due, tries, reply, notice FROM outbox
            WHERE channel = $1 ORDER BY source, sequence";
        let mut posts = Vec::new();
        for row in self.database.all::<PostRow>(sql!(text, channel)).await? {
            let Ok(notice) = serde_json::from_str(&row.notice) else {
                let origin = format!("a post for channel {channel}");
                let removals = vec![removal(row.source, row.sequence)];
                Box::pin(self.set_aside(origin, row.server, row.notice, removals)).await?;
                continue;
            };
            posts.push(Post {
                source: row.source,
                sequence: row.sequence,
                venue: row.server,
                channel,
                made: row.made,
                due: row.due,
                tries: row.tries,
                reply: row.reply,
                notice,
            });
        }
        Ok(posts)
    }

    pub async fn has_post(&self, post: &Post) -> Result<bool> {
        let text = "SELECT source FROM outbox WHERE source = $1 AND sequence = $2";
        self.database
            .finds(sql!(text, post.source, post.sequence))
            .await
    }

    pub async fn remove_post(&self, post: &Post) -> Result<()> {
        self.write(removal(post.source, post.sequence)).await
    }

    pub async fn postpone(&self, post: &Post, due: Millis) -> Result<()> {
        let text =
            "UPDATE outbox SET due = $3, tries = tries + 1 WHERE source = $1 AND sequence = $2";
        self.write(sql!(text, post.source, post.sequence, due))
            .await
    }

    /// Drops the post that stood by for a reply, now that the reply is there.
    pub async fn confirm_reply(&self, channel: ChannelId, request: RequestId) -> Result<()> {
        let text = "DELETE FROM outbox WHERE channel = $1 AND reply = $2";
        self.write(sql!(text, channel, request)).await
    }

    /// Lets the post that stood by for a reply go out, now that the reply has failed.
    pub async fn replace_reply(&self, channel: ChannelId, request: RequestId) -> Result<()> {
        let text = "UPDATE outbox SET reply = NULL WHERE channel = $1 AND reply = $2";
        self.write(sql!(text, channel, request)).await
    }
}
