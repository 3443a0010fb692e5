use super::shared::play::{self, Plan};
use super::{Reach, Run};
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::{self, Id, Mode, RATED_PER_DAY, Setup};
use crate::views::Reply;

#[derive(Debug, clap::Args)]
pub struct Duel {
    #[arg(value_name = "USER")]
    opponent: Id,
}

impl Run for Duel {
    const REACH: Reach = Reach::Servers;

    async fn run(self, request: &Request) -> Result<Reply> {
        if request.is_terminal() {
            return Err(Error::DiscordOnly);
        }
        if self.opponent == request.player || request.access.bots.contains(&self.opponent) {
            return Err(Error::NoOpponent);
        }
        let duel = Some(games::Duel::between(request.player, self.opponent));
        play::start(request, Plan { duel, ..Plan::new(Setup::of(Mode::Duel)) }).await
    }
}

/// The players' ratings, unless the pair has had its rated duels for the day.
pub async fn stakes(request: &Request, players: [Id; 2]) -> Result<Option<[i64; 2]>> {
    let (store, server) = (request.store().await?, request.server);
    if store.rated_duels(server, players, &request.settings().await?.calendar(request.now())).await? >= RATED_PER_DAY {
        return Ok(None);
    }
    Ok(Some([store.rating(server, players[0]).await?, store.rating(server, players[1]).await?]))
}
