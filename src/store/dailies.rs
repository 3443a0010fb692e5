use super::{Json, Post, Result, Saved, Store, Territory, sql, to_json};
use crate::games::calendar::Day;
use crate::games::{Daily, Id, Millis, Notice};

impl Store {
    pub async fn latest_daily(&self, server: Id) -> Result<Option<Daily>> {
        self.daily_up_to(server, i64::MAX).await
    }

    /// The latest daily whose number is at most `number`.
    pub async fn daily_up_to(&self, server: Id, number: i64) -> Result<Option<Daily>> {
        let text = "SELECT day, hand FROM dailies WHERE server = $1 AND number <= $2 ORDER BY number DESC LIMIT 1";
        Ok(self
            .database
            .first(sql!(text, server, number))
            .await?
            .map(|(Json(day), Json(hand))| Daily { day, hand }))
    }

    /// Stores a daily unless the day has one, and returns the one that stands.
    pub async fn draw_daily(&self, server: Id, drawn: Daily) -> Result<Daily> {
        let Daily { day, hand } = &drawn;
        let text = "INSERT INTO dailies VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        self.write(sql!(
            text,
            server,
            day.number,
            to_json(day)?,
            to_json(hand)?,
            day.ends
        ))
        .await?;
        Ok(self.daily_up_to(server, day.number).await?.unwrap_or(drawn))
    }

    pub async fn ended_dailies(
        &self,
        territory: &Territory,
        now: Millis,
    ) -> Result<Vec<(Id, Day)>> {
        let text = format!(
            "SELECT server, day FROM dailies WHERE due <= $1 AND {} LIMIT 500",
            territory.condition()
        );
        Ok(self
            .database
            .all(sql!(text, now))
            .await?
            .into_iter()
            .map(|(server, Json(day))| (server, day))
            .collect())
    }

    /// Marks a daily as done and queues its recap, once however many processes try.
    pub async fn close_daily(
        &self,
        server: Id,
        day: Day,
        recap_channel: Option<Id>,
        now: Millis,
    ) -> Result<()> {
        let text =
            "UPDATE dailies SET due = NULL WHERE server = $1 AND number = $2 AND due IS NOT NULL";
        let mut statements = vec![sql!(text, server, day.number).must_touch(Saved::Repeat)];
        if let Some(channel) = recap_channel {
            let (source, sequence, notice) = (server, day.number, Notice::Recap(day));
            statements.push(
                Post {
                    source,
                    sequence,
                    server,
                    channel,
                    made: now,
                    due: now,
                    tries: 0,
                    notice,
                }
                .insert()?,
            );
        }
        self.database.commit(statements).await.map(drop)
    }
}
