//! Channel posts, which are stored with the change that causes them and removed once Discord has them.

use super::{Json, Result, Statement, Store, Territory, sql, to_json};
use crate::games::{Game, Id, Millis, Notice};

/// The most notices that one change can post, with room to spare.
const POSTS_PER_VERSION: i64 = 1000;

#[derive(Clone, Debug)]
pub struct Post {
    /// The game, or for a recap the server.
    pub source: Id,
    pub sequence: i64,
    pub server: Id,
    pub channel: Id,
    pub made: Millis,
    pub due: Millis,
    pub tries: i64,
    pub notice: Notice,
}

impl Post {
    /// One of the posts that a version of a game makes. They go out by `place`.
    pub(super) fn of(
        game: &Game,
        version: i64,
        place: i64,
        notice: Notice,
        made: Millis,
        due: Millis,
    ) -> Self {
        let (source, sequence) = (game.id, version * POSTS_PER_VERSION + place);
        Self {
            source,
            sequence,
            server: game.server,
            channel: game.channel,
            made,
            due,
            tries: 0,
            notice,
        }
    }

    pub(super) fn insert(self) -> Result<Statement> {
        let Self {
            source,
            sequence,
            server,
            channel,
            made,
            due,
            tries,
            notice,
        } = self;
        let text =
            "INSERT INTO outbox VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
        Ok(sql!(
            text,
            source,
            sequence,
            server,
            channel,
            made,
            due,
            tries,
            to_json(&notice)?
        ))
    }
}

impl Store {
    /// The channels in which every waiting post is due.
    pub async fn channels_with_posts(&self, territory: &Territory, now: Millis) -> Result<Vec<Id>> {
        let here = territory.condition();
        let text = format!(
            "SELECT channel FROM outbox WHERE {here} GROUP BY channel HAVING MAX(due) <= $1 LIMIT 500"
        );
        self.database.column(sql!(text, now)).await
    }

    /// A channel's waiting posts, in the order in which they must appear.
    pub async fn posts(&self, channel: Id) -> Result<Vec<Post>> {
        let text = "SELECT source, sequence, server, made, due, tries, notice FROM outbox WHERE channel = $1
                    ORDER BY source, sequence";
        let post = |(source, sequence, server, made, due, tries, Json(notice))| Post {
            source,
            sequence,
            server,
            channel,
            made,
            due,
            tries,
            notice,
        };
        Ok(self
            .database
            .all(sql!(text, channel))
            .await?
            .into_iter()
            .map(post)
            .collect())
    }

    /// Queues a notice ahead of the other posts of this version of a game.
    pub async fn post_first(
        &self,
        game: &Game,
        version: i64,
        notice: Notice,
        now: Millis,
    ) -> Result<()> {
        self.write(Post::of(game, version, 0, notice, now, now).insert()?)
            .await
    }

    pub async fn remove_post(&self, post: &Post) -> Result<()> {
        self.write(sql!(
            "DELETE FROM outbox WHERE source = $1 AND sequence = $2",
            post.source,
            post.sequence
        ))
        .await
    }

    pub async fn postpone(&self, post: &Post, due: Millis) -> Result<()> {
        let text =
            "UPDATE outbox SET due = $3, tries = tries + 1 WHERE source = $1 AND sequence = $2";
        self.write(sql!(text, post.source, post.sequence, due))
            .await
    }

    pub async fn remove_posts_of(&self, source: Id) -> Result<()> {
        self.write(sql!("DELETE FROM outbox WHERE source = $1", source))
            .await
    }
}
