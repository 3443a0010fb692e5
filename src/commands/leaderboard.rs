use super::{Reach, Run};
use crate::app::Request;
use crate::error::Result;
use crate::games::Board;
use crate::games::calendar::Period;
use crate::views::{Page, Reply, boards};

#[derive(Debug, clap::Args)]
pub struct Leaderboard {
    #[arg(ignore_case = true)]
    period: Option<Period>,
    #[arg(long, ignore_case = true)]
    board: Option<Board>,
    #[arg(long, hide = true)]
    page: Option<usize>,
}

impl Run for Leaderboard {
    const REACH: Reach = Reach::Servers;

    fn is_private(&self) -> Option<bool> {
        Some(false)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let (server, store) = (request.boards()?, request.store().await?);
        let (board, period) = (
            self.board.unwrap_or_default(),
            self.period.unwrap_or_default(),
        );
        let key = store
            .settings(server)
            .await?
            .calendar(request.now())
            .key(period);
        let count = store.count_entries(server, board, &key).await? as usize;
        let page = Page::of(
            count,
            request.page_size().unwrap_or(count.max(1)),
            self.page,
        );
        let entries = store
            .entries(server, board, &key, page.skipped() as i64, page.size as i64)
            .await?;
        let own = store.entry(server, board, &key, request.player).await?;
        Ok(boards::leaderboard(
            request.language,
            board,
            period,
            &entries,
            own,
            page,
        ))
    }
}
