use super::shared::start::{Plan, start};
use super::{Reach, Run};
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::{self, Id, Mode, Setup};
use crate::views::Reply;

#[derive(Debug, clap::Args)]
pub struct Duel {
    #[arg(value_name = "OPPONENT USER")]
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
        start(
            request,
            Plan {
                duel,
                ..Plan::new(Setup::of(Mode::Duel))
            },
        )
        .await
    }
}
