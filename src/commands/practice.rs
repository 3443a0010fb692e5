use super::challenge::Challenge;
use super::shared::play::{self, Plan};
use super::{Reach, Run};
use crate::app::Request;
use crate::error::Result;
use crate::games::{Difficulty, Event, Game, Millis, Mode, Scope};
use crate::views::{Reply, markup, say};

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
        let Self { difficulty, cards, target } = self;
        let setup =
            Challenge { mode: Some(Mode::Practice), difficulty, cards, target, ..Challenge::default() }.setup()?;
        let mut plan = Plan { shows_running: true, ..Plan::new(setup) };
        let has_options = difficulty.is_some() || cards.is_some() || target.is_some();
        let running =
            request.store().await?.open_game(request.server, Scope::Player(Mode::Practice, request.player)).await?;
        if let Some(running) = running.filter(|running| has_options && running.setup != plan.setup) {
            // Dealt first, so that options which cannot be dealt cost the player nothing.
            plan.hands = Some(request.app.deal(&plan.setup, request.player).await?);
            request.app.advance(running.id, &Event::Abandon, request.now()).await?;
        }
        play::start(request, plan).await
    }
}

/// Adds the player's best time to the reply to a solve.
pub async fn with_best(request: &Request, game: &Game, time: Millis, reply: Reply) -> Result<Reply> {
    let best = request.store().await?.practice_best(request.player, &game.setup).await?.unwrap_or(time);
    let id = if best == time { "new-best" } else { "best-time" };
    let line = markup::small(say!(request.language, id, time = request.language.duration(best)));
    Ok(Reply { text: reply.text.replacen('\n', &format!("\n{line}\n"), 1), ..reply })
}
