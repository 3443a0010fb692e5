use super::{Result, Store, Territory, from_json, in_territory, sql, to_json};
use crate::games::{Id, Millis, ServerSettings};

impl Store {
    pub async fn settings(&self, server: Id) -> Result<ServerSettings> {
        let row = sql!(<(String,)> "SELECT settings FROM servers WHERE server = $1", server.0)
            .fetch_optional(&self.pool)
            .await?;
        row.map_or_else(|| Ok(ServerSettings::default()), |row| from_json(&row.0))
    }

    pub async fn change_settings(
        &self,
        server: Id,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result<ServerSettings> {
        let mut writer = self.write().await?;
        let claim =
            "INSERT INTO servers (server, settings) VALUES ($1, '{}') ON CONFLICT (server) DO UPDATE SET server = $1
                     RETURNING settings";
        let mut settings: ServerSettings =
            from_json(&sql!(<(String,)> claim, server.0).fetch_one(&mut *writer).await?.0)?;
        change(&mut settings);
        let due = settings.event.as_ref().map_or(Millis::MAX, |event| event.next);
        let text = "UPDATE servers SET settings = $2, event_due = $3 WHERE server = $1";
        sql!(text, server.0, to_json(&settings)?, due).execute(&mut *writer).await?;
        writer.commit().await?;
        Ok(settings)
    }

    pub async fn servers_with_events_due(&self, territory: &Territory, now: Millis) -> Result<Vec<Id>> {
        let [a, b, c, d] = territory.parameters();
        let text =
            in_territory!("SELECT server FROM servers WHERE", "AND event_due <= $5 AND removed IS NULL LIMIT 500");
        Ok(sql!(<(i64,)> text, a, b, c, d, now).fetch_all(&self.pool).await?.into_iter().map(|row| Id(row.0)).collect())
    }

    /// Notes when the bot was removed from a server.
    pub async fn note_removed(&self, server: Id, now: Millis) -> Result<()> {
        let text = "INSERT INTO servers (server, settings, removed) VALUES ($1, '{}', $2)
                    ON CONFLICT (server) DO UPDATE SET removed = $2 WHERE servers.removed IS NULL";
        self.write_one(sql!(text, server.0, now)).await.map(drop)
    }

    pub async fn note_present(&self, server: Id) -> Result<()> {
        let known = sql!(<(i64,)> "SELECT COALESCE(removed, 0) FROM servers WHERE server = $1", server.0);
        if known.fetch_optional(&self.pool).await? != Some((0,)) {
            let text = "INSERT INTO servers (server, settings) VALUES ($1, '{}') ON CONFLICT (server) DO UPDATE SET removed = NULL";
            self.write_one(sql!(text, server.0)).await?;
        }
        Ok(())
    }

    /// The servers that the bot is thought to be in.
    pub async fn present_servers(&self, territory: &Territory) -> Result<Vec<Id>> {
        let [a, b, c, d] = territory.parameters();
        let text = in_territory!("SELECT server FROM servers WHERE", "AND removed IS NULL");
        Ok(sql!(<(i64,)> text, a, b, c, d).fetch_all(&self.pool).await?.into_iter().map(|row| Id(row.0)).collect())
    }
}
