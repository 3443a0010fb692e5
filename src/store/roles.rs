//! The role that a season's champions hold: moving it, taking it back, and reporting what Discord refuses.

use serde::Deserialize;

use super::{Hosted, Post, Result, Statement, Store, outbox, sql};
use crate::games::Notice;
use crate::games::season::{RoleChange, RoleTrouble};
use crate::ids::{Millis, RequestId, RoleId, UserId, Venue};

impl Store {
    /// What moves a role from those who hold it to the new champions.
    pub(super) async fn role_changes(
        &self,
        venue: Venue,
        role: RoleId,
        champions: &[UserId],
    ) -> Result<Vec<Notice>> {
        let mut holders = self.holders(venue, role).await?;
        holders.retain(|holder| !champions.contains(holder));
        let taken = holders
            .into_iter()
            .map(|player| Notice::TakeRole { player, role });
        let given = champions
            .iter()
            .map(|&player| Notice::GiveRole { player, role });
        Ok(taken.chain(given).collect())
    }

    /// Whether a change that has waited in the outbox is still what the list of champions calls for.
    pub async fn is_still_wanted(&self, venue: Venue, change: RoleChange) -> Result<bool> {
        let holders = self.holders(venue, change.role).await?;
        Ok(holders.contains(&change.player) == change.is_given)
    }

    async fn holders(&self, venue: Venue, role: RoleId) -> Result<Vec<UserId>> {
        let text = "SELECT player FROM champions WHERE server = $1 AND role = $2";
        self.database.column(sql!(text, venue, role)).await
    }

    /// The posts that take a champion's roles back, where their titles are about to be deleted.
    /// `only_in` keeps that to one venue.
    pub(super) async fn uncrowning(
        &self,
        player: UserId,
        only_in: Option<Venue>,
        now: Millis,
    ) -> Result<Vec<Statement>> {
        #[derive(Deserialize)]
        struct Held {
            server: Venue,
            season: i64,
            role: RoleId,
        }

        let text =
            "SELECT server, season, role FROM champions WHERE player = $1 AND role IS NOT NULL";
        let mut statements = Vec::new();
        for held in self.database.all::<Held>(sql!(text, player)).await? {
            if only_in.is_none_or(|venue| venue == held.server) {
                let id = RequestId::at(now, player.0.wrapping_add(held.season));
                let notice = Notice::TakeRole {
                    player,
                    role: held.role,
                };
                statements.push(Post::of_role(held.server, id, notice).insert()?);
            }
        }
        Ok(statements)
    }

    /// Puts word for the season's host in the place of a change that cannot be made. `id` is for that post.
    pub async fn report_role(
        &self,
        failed: &Post,
        change: RoleChange,
        trouble: RoleTrouble,
        id: RequestId,
    ) -> Result<()> {
        let venue = failed.venue;
        let mut statements = vec![outbox::removal(failed.source, failed.sequence)];
        if let Some(channel) = self.settings(venue).await?.seasons.news_channel() {
            let notice = Notice::RoleFailed {
                host: self.host_of(venue, Hosted::Seasons).await?,
                change,
                trouble,
            };
            statements.push(Post::alone(id, venue, channel, notice, id.moment()).insert()?);
        }
        self.write_all(statements).await
    }
}
