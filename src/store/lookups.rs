//! Who has been told the solutions of a puzzle while it was in play, in a place where it was not locked for them.

use serde::Deserialize;

use super::{Result, Statement, Store, privacy};
use crate::core::twenty_four::Puzzle;
use crate::games::modes::server::LONGEST;
use crate::games::{Lock, Pseudonym};
use crate::ids::{GameId, Millis, UserId, Venue};

#[derive(Deserialize)]
struct InPlay {
    game: GameId,
    numbers: String,
    server: Venue,
    due: Millis,
}

fn pseudonym(game: GameId, lock: &Lock, player: UserId) -> Pseudonym {
    Pseudonym::new(&format!("lookup of {lock} in game {game}"), &[player])
}

/// The public puzzles of any server that have only these numbers, and those that may leave numbers over.
pub(super) fn in_play(puzzle: &Puzzle) -> Statement {
    const PUBLIC: &str =
        "SELECT game, numbers, server, (SELECT due FROM games WHERE id = game) AS due
        FROM locks WHERE is_public = 1";
    let locks = Lock::all_within(puzzle);
    let slots = Vec::from_iter((1..=locks.len()).map(|slot| format!("${slot}"))).join(", ");
    let text = format!(
        "{PUBLIC} AND numbers IN ({slots}) UNION ALL {PUBLIC} AND numbers LIKE '% in part'"
    );
    let values = locks.iter().map(|lock| lock.to_string().into());
    Statement::new(text, values.collect())
}

impl Store {
    /// Stores nothing unless the puzzle's solutions would serve in an open game.
    pub async fn note_lookup(&self, puzzle: &Puzzle, player: UserId, now: Millis) -> Result<()> {
        let mut traces = Vec::new();
        for row in self.database.all::<InPlay>(in_play(puzzle)).await? {
            if let Some(lock) = Lock::read(&row.numbers).filter(|lock| lock.covers(puzzle)) {
                // A round that waits for its post has no deadline yet.
                let expires = row.due.min(now + LONGEST);
                let pseudonym = pseudonym(row.game, &lock, player);
                traces.push(privacy::trace(pseudonym, row.server, 1, expires));
            }
        }
        if traces.is_empty() {
            return Ok(());
        }
        self.write_all(traces).await
    }

    pub async fn has_looked_up(
        &self,
        game: GameId,
        puzzle: &Puzzle,
        player: UserId,
    ) -> Result<bool> {
        let pseudonym = pseudonym(game, &Lock::of(puzzle), player);
        Ok(self.traced_uses(pseudonym).await? > 0)
    }
}
