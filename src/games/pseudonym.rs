//! What stands for a player who has deleted their data, until deleting it can gain them nothing.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::ids::UserId;

/// A hash of some players, salted with what it is about, so that no two uses can be linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pseudonym(pub i64);

impl Pseudonym {
    pub fn new(subject: &str, players: &[UserId]) -> Self {
        let mut hash = Sha256::new_with_prefix(subject);
        for player in players {
            hash.update(player.0.to_be_bytes());
        }
        let digest = hash.finalize();
        Self(i64::from_be_bytes(std::array::from_fn(|byte| digest[byte])))
    }
}
