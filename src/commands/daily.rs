use super::shared::lookup;
use super::shared::play::{self, Plan};
use super::{Reach, Run};
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::calendar::Day;
use crate::games::{self, Board, Event, Mode, Scope, Setup};
use crate::views::{Reply, boards};

#[derive(Debug, clap::Args)]
pub struct Daily {
    #[arg(long, hide = true)]
    share: bool,
}

impl Run for Daily {
    const REACH: Reach = Reach::Servers;

    async fn run(self, request: &Request) -> Result<Reply> {
        request.require_server()?;
        let (store, setup) = (request.store().await?, Setup::of(Mode::Daily));
        let latest = store.latest_daily(request.server).await?;
        let day = request.settings().await?.calendar(request.now()).day(latest.as_ref().map(|daily| daily.day));
        match (result(request, day).await?, self.share) {
            (Some(result), share) => return Ok(lookup::shareable(request, result, !share, SHARE.to_owned())),
            (None, true) => return Err(Error::DailyUnsolved),
            (None, false) => {}
        }
        let daily = match latest.filter(|daily| daily.day == day) {
            Some(daily) => daily,
            None => {
                let hand = request.app.deal(&setup, request.player).await?.remove(0);
                store.draw_daily(request.server, games::Daily { day, hand }).await?
            }
        };
        let plan =
            Plan { hands: Some(vec![daily.hand]), day: Some(daily.day), shows_running: true, ..Plan::new(setup) };
        let shown = play::start(request, plan).await?;
        // The player's own solve may have landed meanwhile, and then this game is one too many.
        let Some(result) = result(request, day).await? else { return Ok(shown) };
        if let Some(extra) = store.open_game(request.server, Scope::Player(Mode::Daily, request.player)).await? {
            request.app.advance(extra.id, &Event::Abandon, request.now()).await?;
        }
        Ok(lookup::shareable(request, result, true, SHARE.to_owned()))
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
    Ok(lookup::shareable(request, reply.with_line(&result.text), true, SHARE.to_owned()))
}
