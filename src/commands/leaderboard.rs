use super::Run;
use crate::app::Request;
use crate::error::Result;
use crate::games::Board;
use crate::games::calendar::Period;
use crate::options::{Declared, PageNumber, Reach, Within, command};
use crate::store::Ranking;
use crate::views::{Page, Reply, boards};

command! {
    "leaderboard", Reach::Servers,
    pub struct Leaderboard {
        period: Option<Period>,
        board: Option<Board>,
        #[only_for(Buttons)]
        page: Option<PageNumber>,
    }
}

impl Run for Leaderboard {
    fn is_private(&self) -> Option<bool> {
        Some(false)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let venue = request.boards().await?;
        let store = request.store().await?;
        let board = self.board.unwrap_or_default();
        let period = self.period.unwrap_or_default();
        let settings = request.boards_settings().await?;
        let ranking = Ranking {
            venue,
            board,
            period: settings.calendar(request.now()).key(period),
        };
        if board == Board::Teams {
            let totals = store.team_totals(&ranking, &settings).await?;
            return Ok(boards::teams(request.language, period, &totals));
        }
        let count = store.count_entries(&ranking).await? as usize;
        let size = request.page_size().unwrap_or(count.max(1));
        let page = Page::of(count, size, self.page.map(Within::get));
        let entries = store
            .entries(&ranking, page.skipped() as i64, size as i64)
            .await?;
        let own = store.entry(&ranking, request.player).await?;
        let reply = boards::leaderboard(request.language, board, period, &entries, own);
        Ok(page.add_turning(request.language, reply, &Self { page: None, ..self }.call()))
    }
}
