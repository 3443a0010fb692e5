use super::shared::start::{Plan, start};
use super::{Reach, Run};
use crate::app::Request;
use crate::error::Result;
use crate::games::{Difficulty, Event, Mode, Scope, Setup};
use crate::views::Reply;

#[derive(Debug, Default, clap::Args)]
pub struct Practice {
    #[arg(ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    #[arg(long, value_name = "4-6")]
    pub cards: Option<usize>,
    #[arg(long, value_name = "0-9999")]
    pub target: Option<u32>,
}

impl Run for Practice {
    const REACH: Reach = Reach::Anywhere;

    fn is_private(&self) -> Option<bool> {
        Some(true)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let Self {
            difficulty,
            cards,
            target,
        } = self;
        let default = Setup::of(Mode::Practice);
        let setup = Setup {
            difficulty,
            cards: cards.unwrap_or(default.cards),
            target: target.unwrap_or(default.target),
            ..default
        };
        let mut plan = Plan {
            shows_running: true,
            ..Plan::new(setup)
        };
        let has_options = difficulty.is_some() || cards.is_some() || target.is_some();
        let running = request
            .store()
            .await?
            .open_game(
                request.server,
                Scope::Player(Mode::Practice, request.player),
            )
            .await?;
        if let Some(running) = running.filter(|running| has_options && running.setup != plan.setup)
        {
            // Dealt first, so that options which cannot be dealt cost the player nothing.
            plan.hands = Some(request.app.deal(&plan.setup, request.player).await?);
            request
                .app
                .advance(running.id, Event::Abandon, request.now())
                .await?;
        }
        start(request, plan).await
    }
}
