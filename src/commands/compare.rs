use super::shared::lookup::{self, Common};
use super::{Reach, Run, odds};
use crate::app::Request;
use crate::core::cards::TypedCards;
use crate::core::hands::{FIVE, Table};
use crate::core::odds::parse_ranges;
use crate::error::{Error, Result};
use crate::views::{Action, Reply, hands, say};

#[derive(Debug, clap::Args)]
pub struct Compare {
    #[arg(required = true)]
    hands: Vec<String>,
    #[arg(long, num_args = 1..)]
    board: Vec<String>,
    #[command(flatten)]
    common: Common,
}

impl Run for Compare {
    const REACH: Reach = Reach::Anywhere;

    fn is_private(&self) -> Option<bool> {
        Some(self.common.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let (text, board) = lookup::texts(&self.hands, &self.board);
        let (language, rules) = (
            request.language,
            lookup::rules(request, self.common.rules.as_deref()).await?,
        );
        let (typed, board) = (lookup::hands(&text), lookup::cards(&board)?);
        let are_hole_cards = match &typed {
            Ok(typed) if typed.len() < 2 => return Err(Error::TooFewHands),
            Ok(typed) => typed.iter().all(|hand| rules.hole().contains(&hand.len())),
            // `AKs` and `random` are no cards, but it is plain what is asked.
            Err(_) => {
                !rules.hole().is_empty()
                    && parse_ranges(&text, &rules).is_ok_and(|ranges| ranges.len() > 1)
            }
        };
        if are_hole_cards && board.is_empty() {
            let line = format!("compare {text} rules:{}", rules.id());
            let mut reply = odds::compute(request, rules, text, Vec::new(), Vec::new()).await?;
            reply.json["winners"] = serde_json::json!([]);
            return Ok(lookup::shareable(request, reply, self.common.private, line));
        }
        let typed = typed?;
        let [line, odds_line] =
            ["compare", "odds"].map(|command| lookup::line(command, &typed, &board, &rules));
        let table = Table::seat(&rules, &typed, &board)
            .map_err(|error| Error::Hands(rules.clone(), error))?;
        let reply = request.compute(rules.is_slow(), move |_| match table.showdown(&rules) {
            Ok(showdown) => Ok(hands::showdown(language, &rules, &table, &showdown)),
            Err(error) => Err(Error::Hands(rules, error)),
        });
        let mut reply = reply.await?;
        if are_hole_cards
            && board.len() < FIVE
            && !typed.iter().chain([&board]).any(TypedCards::is_bare)
        {
            let show_odds = Action::Run(lookup::as_private(&odds_line, self.common.private));
            reply = reply.with_button(say!(language, "button-odds"), show_odds);
        }
        Ok(lookup::shareable(request, reply, self.common.private, line))
    }
}
