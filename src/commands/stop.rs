use super::Run;
use crate::app::Request;
use crate::error::Result;
use crate::games::MoveKind;
use crate::options::{Reach, command};
use crate::play::{find, moves};
use crate::views::Reply;

command! {
    "stop", Reach::Anywhere,
    pub struct Stop {}
}

impl Run for Stop {
    async fn run(self, request: &Request) -> Result<Reply> {
        let game = find::current_game(request).await?;
        let authority = moves::authority(request, false).await?;
        moves::make(request, game, None, MoveKind::Stop(authority)).await
    }
}
