//! Servers: their settings, and whether the bot is still in them.

use serde::Deserialize;

use super::tables::TABLES;
use super::{Partition, Result, Saved, Statement, Store, sql};
use crate::games::ServerSettings;
use crate::ids::{DAY, HOUR, Millis, ServerId, Venue};

/// How long a server's data outlives both the bot's removal and its last use there.
const KEPT_AFTER_REMOVAL: Millis = 30 * DAY;
const DEFAULT_SETTINGS: &str = "{}";

/// Lists a venue, unless it is listed.
pub(super) fn enlist(venue: Venue) -> Statement {
    let text = "INSERT INTO servers (server, settings) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sql!(text, venue, DEFAULT_SETTINGS)
}

/// It is a conflict unless the stored text is still `old`.
pub(super) fn replace_settings(
    venue: Venue,
    settings: &ServerSettings,
    old: String,
) -> Result<Statement> {
    let text =
        "INSERT INTO servers (server, settings, event_due, season_due) VALUES ($1, $2, $3, $4)
        ON CONFLICT (server) DO UPDATE SET settings = $2, event_due = $3, season_due = $4
        WHERE servers.settings = $5";
    let event_due = settings.event.as_ref().map(|event| event.next);
    let season_due = settings.seasons.running.as_ref().map(|season| season.ends);
    let new = serde_json::to_string(settings)?;
    Ok(sql!(text, venue, new, event_due, season_due, old).must_touch(Saved::Conflict))
}

impl Store {
    pub async fn settings(&self, venue: Venue) -> Result<ServerSettings> {
        Ok(self.settings_and_text(venue).await?.0)
    }

    pub(super) async fn settings_and_text(&self, venue: Venue) -> Result<(ServerSettings, String)> {
        let query = sql!("SELECT settings FROM servers WHERE server = $1", venue);
        if let Some(text) = self.database.value::<String>(query).await? {
            if let Ok(settings) = serde_json::from_str(&text) {
                return Ok((settings, text));
            }
            let reset = "UPDATE servers SET settings = $2, event_due = NULL, season_due = NULL WHERE server = $1";
            let resets = vec![sql!(reset, venue, DEFAULT_SETTINGS)];
            let origin = format!("the settings of server {}", i64::from(venue));
            Box::pin(self.set_aside(origin, venue, text, resets)).await?;
        }
        Ok((ServerSettings::default(), DEFAULT_SETTINGS.to_owned()))
    }

    /// `change` runs again if somebody else changed them meanwhile.
    pub async fn change_settings(
        &self,
        venue: Venue,
        change: impl Fn(&mut ServerSettings),
    ) -> Result<ServerSettings> {
        loop {
            let (mut settings, old) = self.settings_and_text(venue).await?;
            change(&mut settings);
            let write = replace_settings(venue, &settings, old)?;
            if self.database.commit(vec![write]).await? == Saved::Done {
                return Ok(settings);
            }
        }
    }

    pub async fn venues_with_events_due(
        &self,
        partition: &Partition,
        now: Millis,
    ) -> Result<Vec<Venue>> {
        let here = partition.condition();
        let text = format!(
            "SELECT server FROM servers WHERE event_due <= $1 AND removed IS NULL AND {here} LIMIT 500"
        );
        self.database.column(sql!(text, now)).await
    }

    /// Notes when the bot was found to be out of a server.
    pub async fn note_removed(&self, server: ServerId, now: Millis) -> Result<()> {
        let text = "INSERT INTO servers (server, settings, removed) VALUES ($1, $2, $3)
            ON CONFLICT (server) DO UPDATE SET removed = $3 WHERE servers.removed IS NULL";
        self.write(sql!(text, server, DEFAULT_SETTINGS, now)).await
    }

    /// Starts the count to a server's deletion anew, because its commands are in use though the bot is not in it.
    pub async fn note_used(&self, server: ServerId, now: Millis) -> Result<()> {
        const OUTDATED: &str = "WHERE server = $1 AND removed < $2";
        let query = sql!(
            format!("SELECT server FROM servers {OUTDATED}"),
            server,
            now
        );
        if self.database.finds(query).await? {
            // It is set an hour ahead, so that no other use in that hour needs a write.
            let text = format!("UPDATE servers SET removed = $3 {OUTDATED}");
            self.write(sql!(text, server, now, now + HOUR)).await?;
        }
        Ok(())
    }

    /// Every start brings this for every server, so it writes only where something changes.
    pub async fn note_present(&self, server: ServerId) -> Result<()> {
        let known = "SELECT server FROM servers WHERE server = $1 AND removed IS NULL";
        if self.database.finds(sql!(known, server)).await? {
            return Ok(());
        }
        let text = "INSERT INTO servers (server, settings) VALUES ($1, $2)
            ON CONFLICT (server) DO UPDATE SET removed = NULL";
        self.write(sql!(text, server, DEFAULT_SETTINGS)).await
    }

    /// The servers that the bot is thought to be in.
    pub async fn present_servers(&self, partition: &Partition) -> Result<Vec<ServerId>> {
        self.servers_where(partition, "removed IS NULL".to_owned())
            .await
    }

    /// The servers that the bot has been out of, and unused in, for so long that their data should go.
    pub async fn lapsed_servers(
        &self,
        partition: &Partition,
        now: Millis,
    ) -> Result<Vec<ServerId>> {
        let condition = format!("removed <= {}", now - KEPT_AFTER_REMOVAL);
        self.servers_where(partition, condition).await
    }

    /// Deletes everything of a server, unless it has come back into use.
    pub async fn forget_server(&self, server: ServerId, now: Millis) -> Result<()> {
        let text = "DELETE FROM servers WHERE server = $1 AND removed <= $2";
        let unlist = sql!(text, server, now - KEPT_AFTER_REMOVAL);
        let mut statements = vec![unlist.must_touch(Saved::Conflict)];
        for table in TABLES.iter().filter(|table| table.has("server")) {
            let text = format!("DELETE FROM {} WHERE server = $1", table.name);
            statements.push(sql!(text, server));
        }
        statements.push(super::bookkeeping::note_deletion());
        self.database.commit_bulk(statements).await?;
        Ok(())
    }

    async fn servers_where(
        &self,
        partition: &Partition,
        condition: String,
    ) -> Result<Vec<ServerId>> {
        #[derive(Deserialize)]
        struct Listed {
            server: ServerId,
        }

        let here = partition.condition();
        let text = format!("SELECT server FROM servers WHERE {condition} AND {here}");
        let listed: Vec<Listed> = self.database.scan(sql!(text)).await?;
        Ok(listed.into_iter().map(|listed| listed.server).collect())
    }
}
