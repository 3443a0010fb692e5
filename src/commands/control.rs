//! `/hint`, `/skip` and `/stop`, and the buttons that do the same.

use super::shared::play;
use super::{Reach, Run, answer, duel};
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::{Attempt, Audience, Deed, Game, Id, Rejection};
use crate::views::{Reply, Verb};

macro_rules! controls {
    ($($name:ident),*) => {$(
        #[derive(Debug, clap::Args)]
        pub struct $name {}

        impl Run for $name {
            const REACH: Reach = Reach::Anywhere;

            async fn run(self, request: &Request) -> Result<Reply> {
                on_nearest_game(request, Verb::$name).await
            }
        }
    )*};
}

controls!(Hint, Skip, Stop);

async fn on_nearest_game(request: &Request, verb: Verb) -> Result<Reply> {
    let games = request.games().await?;
    // A daily can be neither skipped nor stopped, so it must not stand in the way of practice, which can.
    let is_fixed = |game: &&Game| !game.setup.mode.traits().stoppable && verb != Verb::Hint;
    let game = games.iter().filter(|game| game.is_open()).min_by_key(is_fixed).ok_or(Error::NoGame)?;
    perform(request, verb, game, None, "").await
}

pub async fn press(request: &Request, verb: Verb, game: Id, round: Option<usize>, text: &str) -> Result<Reply> {
    let stored = request.store().await?.game(game).await?.filter(|stored| stored.game.server == request.server);
    perform(request, verb, &stored.ok_or(Rejection::TooLate(None))?.game, round, text).await
}

async fn perform(request: &Request, verb: Verb, game: &Game, round: Option<usize>, text: &str) -> Result<Reply> {
    let moderator = async || -> Result<bool> {
        Ok(request.is_host(&request.settings().await?)
            || request.access.manages_messages && game.audience() != Audience::Server)
    };
    let deed = match verb {
        Verb::Answer => return answer::submit(request, game, round, text).await,
        Verb::NoSolution => answer::deed(request, game, Attempt::NoSolution).await?,
        Verb::Hint => Deed::Hint,
        Verb::Skip => Deed::Skip { moderator: moderator().await? },
        Verb::Stop => Deed::Stop { moderator: moderator().await? },
        Verb::Accept => {
            Deed::Accept { ratings: duel::stakes(request, game.duel.as_ref().ok_or(Error::NoGame)?.players).await? }
        }
        Verb::Decline => Deed::Decline,
    };
    play::act(request, game, round, deed, text).await
}
