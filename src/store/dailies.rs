use super::outbox::enqueue;
use super::{Result, Store, Territory, from_json, in_territory, sql, to_json};
use crate::core::twenty_four::Dealt;
use crate::games::calendar::Day;
use crate::games::{Id, Millis, Notice};

/// A server's puzzle for one day.
#[derive(Clone, Debug)]
pub struct Daily {
    pub day: Day,
    pub hand: Dealt,
}

impl Store {
    /// The latest daily whose number is at most `number`.
    pub async fn daily_up_to(&self, server: Id, number: i64) -> Result<Option<Daily>> {
        let text = "SELECT day, hand FROM dailies WHERE server = $1 AND number <= $2 ORDER BY number DESC LIMIT 1";
        let row = sql!(<(String, String)> text, server.0, number).fetch_optional(&self.pool).await?;
        row.map(|(day, hand)| Ok(Daily { day: from_json(&day)?, hand: from_json(&hand)? })).transpose()
    }

    /// Stores a daily unless the day has one, and returns the one that stands.
    pub async fn draw_daily(&self, server: Id, drawn: Daily) -> Result<Daily> {
        let text = "INSERT INTO dailies VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        self.write_one(sql!(
            text,
            server.0,
            drawn.day.number,
            to_json(&drawn.day)?,
            to_json(&drawn.hand)?,
            drawn.day.ends
        ))
        .await?;
        Ok(self.daily_up_to(server, drawn.day.number).await?.unwrap_or(drawn))
    }

    pub async fn ended_dailies(&self, territory: &Territory, now: Millis) -> Result<Vec<(Id, Day)>> {
        let [a, b, c, d] = territory.parameters();
        let text = in_territory!("SELECT server, day FROM dailies WHERE", "AND due <= $5 LIMIT 500");
        let rows = sql!(<(i64, String)> text, a, b, c, d, now).fetch_all(&self.pool).await?;
        rows.into_iter().map(|(server, day)| Ok((Id(server), from_json(&day)?))).collect()
    }

    /// Marks a daily as done and queues its recap, once however many processes try.
    pub async fn close_daily(&self, server: Id, day: Day, recap_channel: Option<Id>, now: Millis) -> Result<()> {
        let mut writer = self.write().await?;
        let text = "UPDATE dailies SET due = NULL WHERE server = $1 AND number = $2 AND due IS NOT NULL";
        let closed = sql!(text, server.0, day.number).execute(&mut *writer).await?.rows_affected() == 1;
        if let Some(channel) = recap_channel.filter(|_| closed) {
            enqueue(&mut writer, [server, server, channel], day.number, &Notice::Recap(day), now, now).await?;
        }
        writer.commit().await
    }
}
