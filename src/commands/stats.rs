use super::Run;
use crate::app::Request;
use crate::call::User;
use crate::error::Result;
use crate::options::{Reach, command};
use crate::views::{Reply, boards};

command! {
    "stats", Reach::Servers,
    pub struct Stats {
        user: Option<User>,
    }
}

impl Run for Stats {
    fn is_private(&self) -> Option<bool> {
        Some(false)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let venue = request.boards().await?;
        let store = request.store().await?;
        let player = self.user.as_ref().map_or(request.player, |user| user.id);
        let latest = store.latest_daily(venue).await?.map(|daily| daily.day);
        let settings = request.boards_settings().await?;
        let today = settings.calendar(request.now()).day(latest);
        let stats = store.stats(venue, player, today).await?;
        let mut reply = boards::stats(request.language, player, &stats);
        if let Some(name) = self.user.and_then(|user| user.name) {
            reply.names.insert(player, name);
        }
        Ok(reply)
    }
}
