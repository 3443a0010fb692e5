//! What hosts can do to a player's standing.

use serde::{Deserialize, Serialize};

use super::Pseudonym;
use crate::ids::{RequestId, UserId, Venue};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sanction {
    /// Adds so many points, or takes them away.
    Adjust(i64),
    Void,
    Ban,
    Unban,
}

/// A line of a server's log.
#[derive(Clone, Copy, Debug)]
pub struct Logged {
    /// It also tells when.
    pub id: RequestId,
    /// `None` once they have deleted their data.
    pub host: Option<UserId>,
    pub player: UserId,
    pub sanction: Sanction,
}

/// What a total below zero is stored under, once its player has deleted their data.
pub fn debtor(venue: Venue, player: UserId) -> Pseudonym {
    Pseudonym::new(&format!("debt in {}", i64::from(venue)), &[player])
}

/// What a ban is stored under, so that it outlasts the deletion of its player's data.
pub fn banned(venue: Venue, player: UserId) -> Pseudonym {
    Pseudonym::new(&format!("ban in {}", i64::from(venue)), &[player])
}
