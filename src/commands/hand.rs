use super::shared::lookup::{self, Common};
use super::{Reach, Run};
use crate::app::Request;
use crate::core::hands::Table;
use crate::error::{Error, Result};
use crate::views::{Reply, hands};

#[derive(Debug, clap::Args)]
pub struct Hand {
    #[arg(required = true)]
    cards: Vec<String>,
    #[arg(long, num_args = 1..)]
    board: Vec<String>,
    #[command(flatten)]
    common: Common,
}

impl Run for Hand {
    const REACH: Reach = Reach::Anywhere;

    fn is_private(&self) -> Option<bool> {
        Some(self.common.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let (own, board) = lookup::texts(&self.cards, &self.board);
        let (own, board) = ([lookup::cards(&own)?], lookup::cards(&board)?);
        let (language, rules) = (
            request.language,
            lookup::rules(request, self.common.rules.as_deref()).await?,
        );
        let table = Table::seat(&rules, &own, &board)
            .map_err(|error| Error::Hands(rules.clone(), error))?;
        let line = lookup::line("hand", &own, &board, &rules);
        let reply = request.compute(rules.is_slow() || !board.is_empty(), move |_| {
            let (own, board) = (&table.hands[0], &table.board);
            let play = rules.best(own, board);
            let share = if board.is_empty() {
                rules.share(&play)
            } else {
                rules.share_on_board(own, board)
            };
            Ok(hands::hand(language, &rules, &table, &play, share))
        });
        Ok(lookup::shareable(
            request,
            reply.await?,
            self.common.private,
            line,
        ))
    }
}
