use super::Request;
use crate::error::Result;
use crate::games::Id;
use crate::views::{Reply, boards};

#[derive(Debug, clap::Args)]
pub struct Stats {
    #[arg(value_name = "USER")]
    user: Option<Id>,
}

impl Stats {
    pub async fn run(self, request: &Request) -> Result<Reply> {
        let (server, store, player) = (request.boards()?, request.store().await?, self.user.unwrap_or(request.player));
        let latest = store.daily_up_to(server, i64::MAX).await?.map(|daily| daily.day);
        let today = store.settings(server).await?.calendar(request.now()).day(latest);
        Ok(boards::stats(request.language, player, &store.stats(server, player, today).await?))
    }
}
