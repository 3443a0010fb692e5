//! Channel posts, which are stored with the change that causes them and removed once Discord has them.

use sqlx::AnyConnection;

use super::{Result, Store, Territory, from_json, in_territory, sql, to_json};
use crate::games::{Id, Millis, Notice};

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

pub(super) async fn enqueue(
    connection: &mut AnyConnection,
    [source, server, channel]: [Id; 3],
    sequence: i64,
    notice: &Notice,
    made: Millis,
    due: Millis,
) -> Result<()> {
    let text = "INSERT INTO outbox VALUES ($1, $2, $3, $4, $5, $6, 0, $7) ON CONFLICT DO NOTHING";
    sql!(text, source.0, sequence, server.0, channel.0, made, due, to_json(notice)?).execute(connection).await?;
    Ok(())
}

impl Store {
    /// The channels in which every waiting post is due.
    pub async fn channels_with_posts(&self, territory: &Territory, now: Millis) -> Result<Vec<Id>> {
        let [a, b, c, d] = territory.parameters();
        let text =
            in_territory!("SELECT channel FROM outbox WHERE", "GROUP BY channel HAVING MAX(due) <= $5 LIMIT 500");
        Ok(sql!(<(i64,)> text, a, b, c, d, now).fetch_all(&self.pool).await?.into_iter().map(|row| Id(row.0)).collect())
    }

    /// A channel's waiting posts, in the order in which they must appear.
    pub async fn posts(&self, channel: Id) -> Result<Vec<Post>> {
        let rows = sql!(<(i64, i64, i64, i64, i64, i64, String)>
            "SELECT source, sequence, server, made, due, tries, notice FROM outbox WHERE channel = $1 ORDER BY source, sequence",
            channel.0,
        );
        let post = |(source, sequence, server, made, due, tries, notice): (_, _, _, _, _, _, String)| {
            Ok(Post {
                source: Id(source),
                sequence,
                server: Id(server),
                channel,
                made,
                due,
                tries,
                notice: from_json(&notice)?,
            })
        };
        rows.fetch_all(&self.pool).await?.into_iter().map(post).collect()
    }

    pub async fn remove_post(&self, post: &Post) -> Result<()> {
        self.write_one(sql!("DELETE FROM outbox WHERE source = $1 AND sequence = $2", post.source.0, post.sequence))
            .await?;
        Ok(())
    }

    pub async fn postpone(&self, post: &Post, due: Millis) -> Result<()> {
        let text = "UPDATE outbox SET due = $3, tries = tries + 1 WHERE source = $1 AND sequence = $2";
        self.write_one(sql!(text, post.source.0, post.sequence, due)).await?;
        Ok(())
    }

    pub async fn remove_posts_of(&self, source: Id) -> Result<()> {
        self.write_one(sql!("DELETE FROM outbox WHERE source = $1", source.0)).await?;
        Ok(())
    }
}
