use super::shared::solved;
use super::shared::start::{Plan, start};
use super::{Reach, Run};
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::{self, Event, Mode, Scope, Setup};
use crate::views::Reply;

#[derive(Debug, clap::Args)]
pub struct Daily {
    #[arg(long, hide = true)]
    share: bool,
}

impl Run for Daily {
    const REACH: Reach = Reach::Servers;

    fn is_private(&self) -> Option<bool> {
        Some(!self.share)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        request.require_server()?;
        let (store, setup) = (request.store().await?, Setup::of(Mode::Daily));
        let latest = store.latest_daily(request.server).await?;
        let day = request
            .settings()
            .await?
            .calendar(request.now())
            .day(latest.as_ref().map(|daily| daily.day));
        match (solved::daily(request, day, self.share).await?, self.share) {
            (Some(result), _) => return Ok(result),
            (None, true) => return Err(Error::DailyUnsolved),
            (None, false) => {}
        }
        let daily = match latest.filter(|daily| daily.day == day) {
            Some(daily) => daily,
            None => {
                let hand = request.app.deal(&setup, request.player).await?.remove(0);
                store
                    .draw_daily(request.server, games::Daily { day, hand })
                    .await?
            }
        };
        let plan = Plan {
            hands: Some(vec![daily.hand]),
            day: Some(daily.day),
            shows_running: true,
            ..Plan::new(setup)
        };
        let shown = start(request, plan).await?;
        // The player's own solve may have landed meanwhile, and then this game is one too many.
        let Some(result) = solved::daily(request, day, false).await? else {
            return Ok(shown);
        };
        if let Some(extra) = store
            .open_game(request.server, Scope::Player(Mode::Daily, request.player))
            .await?
        {
            request
                .app
                .advance(extra.id, Event::Abandon, request.now())
                .await?;
        }
        Ok(result)
    }
}
