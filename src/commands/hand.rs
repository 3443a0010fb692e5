use super::Run;
use crate::app::{Cost, Request};
use crate::error::{Error, Result};
use crate::lookup;
use crate::options::{Cards, Declared, Reach, RulesName, command};
use crate::views::{Reply, hands};

command! {
    "hand", Reach::Anywhere,
    pub struct Hand {
        cards: Cards,
        board: Option<Cards>,
        rules: Option<RulesName>,
        private: bool,
    }
}

impl Run for Hand {
    fn is_private(&self) -> Option<bool> {
        Some(self.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let language = request.language;
        let (own, board) = lookup::hands_and_board(&self.cards.0, self.board.as_ref())?;
        let own = lookup::cards(own)?;
        let mut rules = lookup::rules(request, self.rules.as_ref()).await?;
        if !board.is_empty() {
            rules = lookup::omaha_if_meant(request, self.rules.as_ref(), rules, [own.len()]);
        }
        let in_public = Self {
            cards: Cards(lookup::spelled(&own)),
            board: lookup::spelled_if_any(&board),
            rules: lookup::rules_for_button(self.rules, &rules),
            private: false,
        };
        let share = |reply| lookup::shareable(request, reply, self.private, in_public.call());
        if board.is_empty() && rules.dealt().is_some() && own.len() > *rules.sizes().end() {
            let cards = rules
                .hold(&own)
                .map_err(|error| Error::Hands(rules.clone(), error))?;
            let split = move |_| Ok(hands::split_hand(language, &rules, &cards, own.is_bare()));
            return Ok(share(request.compute(Cost::Quick, split).await?));
        }
        let again = || {
            let private = self.private;
            Self {
                private,
                ..in_public.clone()
            }
            .call()
        };
        let table = lookup::seat(request, &rules, &[own], &board, again).await?;
        // On a board, the hand is held against everything that an opponent could have.
        let cost = match lookup::cost_of_ranking(&rules) {
            Cost::Trivial if !board.is_empty() => Cost::Quick,
            cost => cost,
        };
        let ranked = request.compute(cost, move |_| {
            let own = &table.hands[0];
            let play = rules.best(own, &table.board);
            let share = if table.board.is_empty() {
                rules.share(&play)
            } else {
                rules.share_on_board(own, &table.board)
            };
            Ok(hands::hand(language, &rules, &table, &play, share))
        });
        Ok(share(ranked.await?))
    }
}
