use super::Request;
use super::play::Plan;
use crate::error::{Error, Result};
use crate::games::calendar::Day;
use crate::games::{Mode, Setup};
use crate::store::{self, Board};
use crate::views::{Reply, boards};

#[derive(Debug, clap::Args)]
pub struct Daily {
    #[arg(long, hide = true)]
    share: bool,
}

impl Daily {
    pub async fn run(self, request: &Request) -> Result<Reply> {
        request.require_server()?;
        let (store, setup) = (request.store().await?, Setup::of(Mode::Daily));
        let latest = store.daily_up_to(request.server, i64::MAX).await?;
        let day = request.settings().await?.calendar(request.now()).day(latest.as_ref().map(|daily| daily.day));
        match (result(request, day).await?, self.share) {
            (Some(result), share) => return Ok(request.shareable(result, !share, SHARE.to_owned())),
            (None, true) => return Err(Error::DailyUnsolved),
            (None, false) => {}
        }
        let daily = match latest.filter(|daily| daily.day == day) {
            Some(daily) => daily,
            None => {
                store
                    .draw_daily(request.server, store::Daily { day, hand: request.deal(&setup).await?.remove(0) })
                    .await?
            }
        };
        request
            .start(Plan {
                hands: Some(vec![daily.hand]),
                day: Some(daily.day),
                shows_running: true,
                ..Plan::new(setup)
            })
            .await
    }
}

const SHARE: &str = "daily share:true";

async fn result(request: &Request, day: Day) -> Result<Option<Reply>> {
    let store = request.store().await?;
    let Some(entry) = store.entry(request.server, Board::OneDaily, &day.number.to_string(), request.player).await?
    else {
        return Ok(None);
    };
    let streak = store.stats(request.server, request.player, day).await?.streak;
    Ok(Some(boards::daily_result(request.language, day, entry, streak)))
}

/// Adds the result to the reply to a solve.
pub async fn with_result(request: &Request, day: Day, reply: Reply) -> Result<Reply> {
    let result = result(request, day).await?.unwrap_or_default();
    Ok(request.shareable(reply.with_line(&result.text), true, SHARE.to_owned()))
}
