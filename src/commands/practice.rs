use super::Run;
use crate::app::Request;
use crate::error::Result;
use crate::games::modes::practice;
use crate::games::{Difficulty, Event, Mode, ModeState, Scope, Setup};
use crate::options::{CardCount, Reach, Target, Within, command};
use crate::play::start::{NewGame, start};
use crate::views::Reply;

command! {
    "practice", Reach::Anywhere,
    pub struct Practice {
        difficulty: Option<Difficulty>,
        cards: Option<CardCount>,
        target: Option<Target>,
    }
}

impl Run for Practice {
    fn is_private(&self) -> Option<bool> {
        Some(true)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let default = Setup::of(Mode::Practice);
        let setup = Setup {
            difficulty: self.difficulty,
            cards: self.cards.map_or(default.cards, Within::get),
            target: self.target.map_or(default.target, Within::get),
            ..default
        };
        let mut new = NewGame {
            shows_running: true,
            ..NewGame::new(setup, ModeState::Practice(practice::Practice))
        };
        if self.difficulty.is_some() || self.cards.is_some() || self.target.is_some() {
            replace_other_kind(request, &mut new).await?;
        }
        start(request, new).await
    }
}

/// Ends the player's practice if it is of another kind of puzzle than they now ask for.
async fn replace_other_kind(request: &Request, new: &mut NewGame) -> Result<()> {
    let scope = Scope::Player(Mode::Practice, request.player);
    let Some(running) = request
        .store()
        .await?
        .open_game(request.venue, scope)
        .await?
    else {
        return Ok(());
    };
    let rounds = new.setup.rounds;
    if new.setup
        != (Setup {
            rounds,
            ..running.game.setup
        })
    {
        // The hands are dealt first, so that options which cannot be dealt cost the player nothing.
        new.hands = Some(request.deal(&new.setup).await?);
        request
            .app
            .advance(running.game.id, Event::Abandon, request.now())
            .await?;
    }
    Ok(())
}
