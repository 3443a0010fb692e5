//! Deleting what nothing can show any more.

use jiff::tz::TimeZone;

use super::save::KEPT;
use super::{Lease, Result, Store, sql};
use crate::call::Choice;
use crate::games::Board;
use crate::games::calendar::{Calendar, Period};
use crate::ids::{DAY, Millis, RequestId};

/// How long a value that was set aside is kept.
const UNREADABLE_KEPT: Millis = 30 * DAY;
const MODERATION_KEPT: Millis = 365 * DAY;

impl Store {
    pub async fn prune(&self, now: Millis) -> Result<()> {
        const OVER: &str = "due <= $1 AND ended <> 0 AND id NOT IN (SELECT source FROM outbox)";
        let parts = format!("DELETE FROM parts WHERE game IN (SELECT id FROM games WHERE {OVER})");
        self.database
            .commit_bulk(vec![
                sql!(parts, now),
                sql!(format!("DELETE FROM games WHERE {OVER}"), now),
                // Discord does not deliver an interaction again after so long.
                sql!(
                    "DELETE FROM handled WHERE id < $1",
                    RequestId::at(now - KEPT, 0)
                ),
                sql!("DELETE FROM traces WHERE expires <= $1", now),
            ])
            .await?;
        if self.take_lease(Lease::Pruning, now, DAY).await? {
            self.prune_history(now).await?;
        }
        Ok(())
    }

    /// These read whole tables, so they run once a day, and each by itself so that answers can be saved between them.
    async fn prune_history(&self, now: Millis) -> Result<()> {
        // The margins cover every time zone, and leave the period before the present one.
        let key =
            |period, days_ago: i64| Calendar::new(now - days_ago * DAY, TimeZone::UTC).key(period);
        let periods = "DELETE FROM scores WHERE (period LIKE '____-__-__' AND period < $1)
            OR (period LIKE '____-W__' AND period < $2) OR (period LIKE '____-__' AND period < $3)";
        // The latest daily numbers the next, and the one before it may still have its recap to post.
        let dailies = "DELETE FROM dailies WHERE due IS NULL AND number <
            (SELECT MAX(number) - 1 FROM dailies AS own WHERE own.server = dailies.server)
            AND server NOT IN (SELECT source FROM outbox)";
        let daily_times = "DELETE FROM scores WHERE board = $1 AND period NOT IN
            (SELECT CAST(number AS TEXT) FROM dailies WHERE dailies.server = scores.server)";
        let names = "DELETE FROM names
            WHERE NOT EXISTS (SELECT 1 FROM scores WHERE scores.player = names.player AND scores.server + 0 = names.server)
            AND NOT EXISTS (SELECT 1 FROM parts WHERE parts.player = names.player AND parts.server = names.server)
            AND NOT EXISTS (SELECT 1 FROM champions WHERE champions.player = names.player AND champions.server + 0 = names.server)
            AND NOT EXISTS (SELECT 1 FROM moderation WHERE moderation.server + 0 = names.server
                AND (moderation.player = names.player OR moderation.host = names.player))";
        for statement in [
            sql!(
                periods,
                key(Period::Day, 2),
                key(Period::Week, 8),
                key(Period::Month, 32)
            ),
            sql!(
                "DELETE FROM rated_duels WHERE day < $1",
                key(Period::Day, 2)
            ),
            sql!(dailies),
            sql!(daily_times, Board::OneDaily.name()),
            sql!(
                "DELETE FROM moderation WHERE id < $1",
                RequestId::at(now - MODERATION_KEPT, 0)
            ),
            sql!(names),
            sql!("DELETE FROM unreadable WHERE expires <= $1", now),
            sql!(
                "UPDATE unreadable SET expires = $1 WHERE expires IS NULL",
                now + UNREADABLE_KEPT
            ),
        ] {
            self.database.commit_bulk(vec![statement]).await?;
        }
        Ok(())
    }
}
