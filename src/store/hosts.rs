//! Whom to tell when something that runs by itself goes wrong.

use super::{Result, Statement, Store, sql};
use crate::ids::{GameId, UserId, Venue};

/// What a host has set going.
#[derive(Clone, Copy)]
pub enum Hosted {
    Scheduled(GameId),
    /// The server's latest season, and so its champions' role.
    Seasons,
}

impl Hosted {
    fn subject(self) -> i64 {
        match self {
            Self::Scheduled(game) => game.0,
            Self::Seasons => 0,
        }
    }
}

pub(super) fn noting(venue: Venue, hosted: Hosted, host: UserId) -> Statement {
    let text = "INSERT INTO hosts (server, subject, player) VALUES ($1, $2, $3)
        ON CONFLICT (server, subject) DO UPDATE SET player = $3";
    sql!(text, venue, hosted.subject(), host)
}

pub(super) fn removal(venue: Venue, hosted: Hosted) -> Statement {
    let text = "DELETE FROM hosts WHERE server = $1 AND subject = $2";
    sql!(text, venue, hosted.subject())
}

impl Store {
    pub async fn note_host(&self, venue: Venue, hosted: Hosted, host: UserId) -> Result<()> {
        self.write(noting(venue, hosted, host)).await
    }

    /// `None` if they have deleted their data, or an earlier version did not note them.
    pub(super) async fn host_of(&self, venue: Venue, hosted: Hosted) -> Result<Option<UserId>> {
        let text = "SELECT player FROM hosts WHERE server = $1 AND subject = $2";
        self.database
            .value(sql!(text, venue, hosted.subject()))
            .await
    }
}
