use super::{Json, Result, Saved, Store, Territory, sql, to_json};
use crate::games::{Id, Millis, ServerSettings};

const SETTINGS: &str = "SELECT settings FROM servers WHERE server = $1";

impl Store {
    pub async fn settings(&self, server: Id) -> Result<ServerSettings> {
        Ok(self
            .database
            .value(sql!(SETTINGS, server))
            .await?
            .map(|Json(settings)| settings)
            .unwrap_or_default())
    }

    /// `change` runs again if somebody else changed them meanwhile.
    pub async fn change_settings(
        &self,
        server: Id,
        change: impl Fn(&mut ServerSettings),
    ) -> Result<ServerSettings> {
        loop {
            let old: String = self
                .database
                .value(sql!(SETTINGS, server))
                .await?
                .unwrap_or_else(|| "{}".to_owned());
            let mut settings: ServerSettings = serde_json::from_str(&old)?;
            change(&mut settings);
            let due = settings
                .event
                .as_ref()
                .map_or(Millis::MAX, |event| event.next);
            let text = "INSERT INTO servers (server, settings, event_due) VALUES ($1, $2, $3)
                        ON CONFLICT (server) DO UPDATE SET settings = $2, event_due = $3 WHERE servers.settings = $4";
            let write =
                sql!(text, server, to_json(&settings)?, due, old).must_touch(Saved::Conflict);
            if self.database.commit([write]).await? == Saved::Done {
                return Ok(settings);
            }
        }
    }

    pub async fn servers_with_events_due(
        &self,
        territory: &Territory,
        now: Millis,
    ) -> Result<Vec<Id>> {
        let here = territory.condition();
        let text = format!(
            "SELECT server FROM servers WHERE event_due <= $1 AND removed IS NULL AND {here} LIMIT 500"
        );
        self.database.column(sql!(text, now)).await
    }

    /// Notes when the bot was removed from a server.
    pub async fn note_removed(&self, server: Id, now: Millis) -> Result<()> {
        let text = "INSERT INTO servers (server, settings, removed) VALUES ($1, '{}', $2)
                    ON CONFLICT (server) DO UPDATE SET removed = $2 WHERE servers.removed IS NULL";
        self.write(sql!(text, server, now)).await
    }

    /// Every start brings this for every server, so it writes only where something changes.
    pub async fn note_present(&self, server: Id) -> Result<()> {
        let known = "SELECT server FROM servers WHERE server = $1 AND removed IS NULL";
        if self
            .database
            .value::<Id>(sql!(known, server))
            .await?
            .is_some()
        {
            return Ok(());
        }
        let text = "INSERT INTO servers (server, settings) VALUES ($1, '{}') ON CONFLICT (server) DO UPDATE SET removed = NULL";
        self.write(sql!(text, server)).await
    }

    /// The servers that the bot is thought to be in.
    pub async fn present_servers(&self, territory: &Territory) -> Result<Vec<Id>> {
        let text = format!(
            "SELECT server FROM servers WHERE removed IS NULL AND {}",
            territory.condition()
        );
        Ok(self
            .database
            .scan(sql!(text))
            .await?
            .into_iter()
            .map(|(server,)| server)
            .collect())
    }
}
