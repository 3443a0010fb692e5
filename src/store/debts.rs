//! Penalties that have left a player below zero. Deleting their data must not lift those.
//!
//! Such totals wait on a board of their own, under a pseudonym, until the player is next seen in that server.

use super::{Result, Statement, Store, sql};
use crate::call::Choice;
use crate::games::Board;
use crate::games::moderation::debtor;
use crate::ids::{UserId, Venue};

/// The statements that put a returning player's debts back on the boards. For anybody else they do nothing.
pub(super) fn collection(venue: Venue, player: UserId) -> [Statement; 2] {
    // The sum makes it start from the pseudonym's few rows.
    const OWED: &str = "FROM scores WHERE player = $1 AND server + 0 = $2 AND board = $3";
    let put_back = format!(
        "INSERT INTO scores (server, board, period, player, score, detail) SELECT server, $4, period, $5, score, 0 {OWED}
        ON CONFLICT (server, board, period, player) DO UPDATE SET score = scores.score + excluded.score"
    );
    let debtor = debtor(venue, player);
    let owed = Board::Owed.name();
    [
        sql!(put_back, debtor, venue, owed, Board::Points.name(), player),
        sql!(format!("DELETE {OWED}"), debtor, venue, owed),
    ]
}

impl Store {
    /// The statements that set a player's debts aside, before their rows are deleted.
    pub(super) async fn keeping_debts(&self, player: UserId) -> Result<Vec<Statement>> {
        const IN_DEBT: &str = "WHERE player = $1 AND board = $2 AND score + 0 < 0";
        let points = Board::Points.name();
        let query = sql!(
            format!("SELECT DISTINCT server FROM scores {IN_DEBT}"),
            player,
            points
        );
        let venues: Vec<Venue> = self.database.column(query).await?;
        let set_aside = |venue: Venue| {
            let text = format!(
                "UPDATE scores SET player = $4, board = $5, detail = 0 {IN_DEBT} AND server + 0 = $3"
            );
            sql!(
                text,
                player,
                points,
                venue,
                debtor(venue, player),
                Board::Owed.name()
            )
        };
        let mut statements = Vec::new();
        for venue in venues {
            // Any earlier debt is put back first, so that the two become one.
            statements.extend(collection(venue, player));
            statements.push(set_aside(venue));
        }
        Ok(statements)
    }
}
