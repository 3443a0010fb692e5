use super::Run;
use crate::app::Request;
use crate::error::Result;
use crate::games::MoveKind;
use crate::options::{Reach, command};
use crate::play::{find, moves};
use crate::views::Reply;

command! {
    "hint", Reach::Anywhere,
    pub struct Hint {}
}

impl Run for Hint {
    async fn run(self, request: &Request) -> Result<Reply> {
        let game = find::current_game(request).await?;
        moves::make(request, game, None, MoveKind::Hint).await
    }
}
