//! `/duel`, and the buttons that accept it, decline it and ask for a rematch.

use super::Run;
use crate::app::Request;
use crate::call::User;
use crate::error::{Error, Result};
use crate::games::modes::duel::{self, DuelMove};
use crate::games::{Mode, ModeState, MoveKind, Rejection};
use crate::ids::GameId;
use crate::options::{Reach, VariantName, command};
use crate::play::moves;
use crate::play::start::{NewGame, PuzzleOptions, start};
use crate::views::Reply;

command! {
    "duel", Reach::Servers,
    pub struct Duel {
        opponent: User,
        variant: Option<VariantName>,
    }
}

impl Run for Duel {
    async fn run(self, request: &Request) -> Result<Reply> {
        let opponent = self.opponent;
        if request.is_terminal() {
            return Err(Error::DiscordOnly);
        }
        if opponent.id == request.player || opponent.is_bot {
            return Err(Error::NoOpponent);
        }
        let store = request.store().await?;
        if store.is_banned(request.venue, opponent.id).await? {
            return Err(Error::OpponentBanned);
        }
        let state = ModeState::Duel(duel::Duel::between(request.player, opponent.id));
        let options = PuzzleOptions {
            variant: self.variant,
            ..PuzzleOptions::default()
        };
        let mut new = NewGame::new(request, Mode::Duel, state, options).await?;
        if let Some(name) = opponent.name {
            new.names.insert(opponent.id, name);
        }
        start(request, new).await
    }
}

pub async fn accept(request: &Request, game: GameId) -> Result<Reply> {
    let store = request.store().await?;
    let today = request.settings().await?.calendar(request.now());
    loop {
        let stored = moves::named_game(request, game).await?;
        let ModeState::Duel(duel) = &stored.game.mode else {
            return Err(Rejection::NotYourGame.into());
        };
        let players = duel.players().ok_or(Rejection::TooLate)?;
        let ratings = store.duel_ratings(request.venue, players, &today).await?;
        match moves::make(
            request,
            stored,
            None,
            MoveKind::Duel(DuelMove::Accept { ratings }),
        )
        .await
        {
            // The pair has just used its last rated duel in another channel.
            Err(Error::Stale) => {}
            outcome => return outcome,
        }
    }
}

/// Either of a duel's players challenges the other again.
pub async fn rematch(request: &Request, game: GameId) -> Result<Reply> {
    let stored = request
        .store()
        .await?
        .game(game)
        .await?
        .ok_or(Error::OutdatedButton)?;
    let ModeState::Duel(duel) = &stored.game.mode else {
        return Err(Error::OutdatedButton);
    };
    let side = duel.side_of(request.player).ok_or(Rejection::NotYourGame)?;
    let id = duel
        .duellist(side.other())
        .player
        .ok_or(Error::NoOpponent)?;
    let opponent = User {
        id,
        name: None,
        is_bot: false,
    };
    let variant = Some(VariantName(stored.game.setup.variant_id().to_owned()));
    Duel { opponent, variant }.run(request).await
}

pub async fn decline(request: &Request, game: GameId) -> Result<Reply> {
    let stored = moves::named_game(request, game).await?;
    moves::make(request, stored, None, MoveKind::Duel(DuelMove::Decline)).await
}
