use std::sync::Arc;

use super::shared::lookup::{self, Common};
use super::{Reach, Run};
use crate::app::Request;
use crate::core::cards::Card;
use crate::core::hands::Rules;
use crate::core::odds::{Spot, parse_ranges};
use crate::error::{Error, Result};
use crate::views::{Reply, odds};

#[derive(Debug, clap::Args)]
pub struct Odds {
    #[arg(required = true)]
    hands: Vec<String>,
    #[arg(long, num_args = 1..)]
    board: Vec<String>,
    #[arg(long, num_args = 1..)]
    dead: Vec<String>,
    #[command(flatten)]
    common: Common,
}

impl Run for Odds {
    const REACH: Reach = Reach::Anywhere;

    fn is_private(&self) -> Option<bool> {
        Some(self.common.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let (text, board) = lookup::texts(&self.hands, &self.board);
        let (board, dead) = (
            lookup::suited(&board)?,
            lookup::suited(&self.dead.join(" "))?,
        );
        let rules = lookup::rules(request, self.common.rules.as_deref()).await?;
        let [board_text, dead_text] =
            [&board, &dead].map(|cards| cards.iter().map(Card::to_string).collect::<String>());
        let line = format!(
            "odds {text} board:{board_text} dead:{dead_text} rules:{}",
            rules.id()
        );
        Ok(lookup::shareable(
            request,
            compute(request, rules, text, board, dead).await?,
            self.common.private,
            line,
        ))
    }
}

pub async fn compute(
    request: &Request,
    rules: Arc<Rules>,
    text: String,
    board: Vec<Card>,
    dead: Vec<Card>,
) -> Result<Reply> {
    let (language, mut rng) = (request.language, request.app.rng());
    let explain = {
        let (rules, text) = (rules.clone(), text.clone());
        move |error| Error::Odds(rules.clone(), text.clone(), error)
    };
    // Mistakes are found before the queue, so that they are told at once.
    let ranges = parse_ranges(&text, &rules).map_err(&explain)?;
    Spot::new(&rules, ranges.clone(), &board, &dead).map_err(&explain)?;
    let reply = request.compute(true, move |budget| {
        let spot = Spot::new(&rules, ranges, &board, &dead).map_err(&explain)?;
        Ok(odds::odds(
            language,
            &rules,
            &spot,
            [&board, &dead],
            &spot.odds(budget, &mut rng).map_err(&explain)?,
        ))
    });
    reply.await
}
