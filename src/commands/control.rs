//! `/hint`, `/skip` and `/stop`: the same as the buttons under the nearest puzzle.

use super::shared::moves;
use super::{Reach, Run};
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::Game;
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
    let game = games
        .iter()
        .filter(|game| game.is_open())
        .min_by_key(is_fixed)
        .ok_or(Error::NoGame)?;
    moves::make(request, verb, game, None, "").await
}
