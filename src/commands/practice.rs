use super::Request;
use super::challenge::Challenge;
use super::play::Plan;
use crate::error::Result;
use crate::games::{Difficulty, Event, Game, Mode, Scope};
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

impl Practice {
    pub async fn run(self, request: &Request) -> Result<Reply> {
        let Self { difficulty, cards, target } = self;
        let setup =
            Challenge { mode: Some(Mode::Practice), difficulty, cards, target, ..Challenge::default() }.setup()?;
        let mut plan = Plan { shows_running: true, ..Plan::new(setup) };
        let has_options = difficulty.is_some() || cards.is_some() || target.is_some();
        let running = request.store().await?.open_game(request.server, Scope::Practice(request.player)).await?;
        if let Some(running) = running.filter(|running| has_options && running.game.setup != plan.setup) {
            // Dealt first, so that options which cannot be dealt cost the player nothing.
            plan.hands = Some(request.deal(&plan.setup).await?);
            request.app.advance(running.game.id, &Event::Abandon, request.now(), None).await?;
        }
        request.start(plan).await
    }
}

/// Adds the player's best time to the reply to a solve.
pub async fn with_best(request: &Request, game: &Game, time: crate::games::Millis, reply: Reply) -> Result<Reply> {
    let best = request.store().await?.practice_best(request.player, &game.setup).await?.unwrap_or(time);
    let id = if best == time { "new-best" } else { "best-time" };
    let line = markup::small(say!(request.language, id, time = request.language.duration(best)));
    Ok(Reply { text: reply.text.replacen('\n', &format!("\n{line}\n"), 1), ..reply })
}
