use super::{Reach, Run};
use crate::app::Request;
use crate::error::Result;
use crate::games::Id;
use crate::views::{Reply, boards};

#[derive(Debug, clap::Args)]
pub struct Stats {
    #[arg(value_name = "USER")]
    user: Option<Id>,
}

impl Run for Stats {
    const REACH: Reach = Reach::Servers;

    fn is_private(&self) -> Option<bool> {
        Some(false)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let (server, store, player) = (
            request.boards()?,
            request.store().await?,
            self.user.unwrap_or(request.player),
        );
        let latest = store.latest_daily(server).await?.map(|daily| daily.day);
        let today = store
            .settings(server)
            .await?
            .calendar(request.now())
            .day(latest);
        Ok(boards::stats(
            request.language,
            player,
            &store.stats(server, player, today).await?,
        ))
    }
}
