use std::sync::Arc;

use serde_json::json;

use super::Run;
use super::help::Help;
use super::odds::Odds;
use super::replay::Replay;
use crate::app::Request;
use crate::core::cards::TypedCards;
use crate::core::hands::{FIVE, Rules};
use crate::core::history::looks_like_history;
use crate::core::odds::{Range, parse_ranges};
use crate::error::{Error, Result};
use crate::lookup;
use crate::lookup::dispute::{Dispute, Sides};
use crate::lookup::named_game::{self, NamedGame};
use crate::options::{Cards, Declared, Hands, Ranges, Reach, RulesName, Topic, command};
use crate::views::hands::Named;
use crate::views::{Action, Language, Reply, hands, say};

command! {
    "compare", Reach::Anywhere,
    pub struct Compare {
        hands: Hands,
        board: Option<Cards>,
        rules: Option<RulesName>,
        private: bool,
    }
}

impl Run for Compare {
    fn is_private(&self) -> Option<bool> {
        Some(self.private)
    }

    async fn run(mut self, request: &Request) -> Result<Reply> {
        if looks_like_history(&self.hands.0) {
            return Box::pin(Replay::of_text(self.hands.0, self.private).run(request)).await;
        }
        self.take_rules_from_question(request).await?;
        let rules = lookup::rules(request, self.rules.as_ref()).await?;
        let Dispute { sides, text, board } = Dispute::read(
            &self.hands.0,
            self.board.as_ref(),
            &rules,
            &request.app.config,
        )?;
        let typed = match sides {
            Sides::Hands(typed) => typed,
            Sides::Categories(named) => return Ok(self.categories(request, &rules, &named)),
            Sides::Ranges(ranges) => {
                let sizes = ranges
                    .iter()
                    .filter_map(Range::known)
                    .map(|hand| hand.len());
                let rules = lookup::omaha_if_meant(request, self.rules.as_ref(), rules, sizes);
                return self.odds(request, rules, ranges, board).await;
            }
        };
        // With no board, five or more cards are a whole hand, and four are Omaha's only if they have their suits.
        let may_be_omaha =
            |hand: &TypedCards| !board.is_empty() || hand.len() == 4 && !hand.is_bare();
        let rules = if typed.iter().all(may_be_omaha) {
            lookup::omaha_if_meant(
                request,
                self.rules.as_ref(),
                rules,
                typed.iter().map(TypedCards::len),
            )
        } else {
            rules
        };
        if board.is_empty() && are_hole_cards(&rules, &typed) {
            let ranges = as_ranges(&rules, &text, &typed)?;
            let reply = self.odds(request, rules, ranges, board).await?;
            return self.offer_big_two(request, &typed, reply).await;
        }
        self.showdown(request, rules, &typed, &board).await
    }
}

fn are_hole_cards(rules: &Rules, hands: &[TypedCards]) -> bool {
    hands.iter().all(|hand| rules.hole().contains(&hand.len()))
}

/// Hole cards with no suits stand for every way to hold them, which only the reader of ranges knows.
fn as_ranges(rules: &Arc<Rules>, text: &str, hands: &[TypedCards]) -> Result<Vec<Range>> {
    let known = |hand: &TypedCards| match hand {
        TypedCards::Suited(cards) => Some(Range::hand(cards)),
        TypedCards::Bare(_) => None,
    };
    match hands.iter().map(known).collect() {
        Some(ranges) => Ok(ranges),
        None => parse_ranges(text, rules)
            .map_err(|error| Error::Odds(rules.clone(), text.to_owned(), error)),
    }
}

impl Compare {
    async fn take_rules_from_question(&mut self, request: &Request) -> Result<()> {
        let named = named_game::split_off(&self.hands.0, &request.app.config);
        let Some((game, question)) = named.filter(|_| self.rules.is_none()) else {
            return Ok(());
        };
        self.hands = Hands(question.to_owned());
        self.rules = Some(match game {
            NamedGame::Rules(name) => name,
            NamedGame::BigTwo => RulesName(lookup::big_two(request).await?.id().to_owned()),
        });
        Ok(())
    }

    /// Before the flop or between ranges, nobody is ahead, so the answer is the odds.
    async fn odds(
        &self,
        request: &Request,
        rules: Arc<Rules>,
        ranges: Vec<Range>,
        board: TypedCards,
    ) -> Result<Reply> {
        let in_public = Self {
            hands: Hands(lookup::versus(
                request,
                ranges.iter().map(lookup::range_for_button),
            )),
            board: lookup::spelled_if_any(&board),
            rules: lookup::rules_for_button(self.rules.clone(), &rules),
            private: false,
        };
        let mut reply = lookup::work_out_odds(
            request,
            rules,
            ranges,
            lookup::suited(board)?,
            Vec::new(),
            None,
        )
        .await?;
        reply.json["winners"] = json!([]);
        Ok(lookup::shareable(
            request,
            reply,
            self.private,
            in_public.call(),
        ))
    }

    /// `對2和對A哪個大` is a sound question in hold'em, but is likelier asked of Big Two.
    async fn offer_big_two(
        &self,
        request: &Request,
        typed: &[TypedCards],
        mut reply: Reply,
    ) -> Result<Reply> {
        let is_pair = |hand: &TypedCards| matches!(hand, TypedCards::Bare(ranks) if ranks[0] == ranks[ranks.len() - 1]);
        if self.rules.is_some() || self.hands.0.is_ascii() || !typed.iter().all(is_pair) {
            return Ok(reply);
        }
        let language = request.language;
        let rules = lookup::big_two(request).await?;
        let again = Self {
            hands: Hands(lookup::versus(request, typed.iter().map(lookup::spelled))),
            board: None,
            rules: None,
            private: self.private,
        };
        reply
            .buttons
            .push(hands::ask_under(language, &rules, again.call()));
        Ok(reply)
    }

    fn categories(&self, request: &Request, rules: &Rules, named: &[Named]) -> Reply {
        let language = request.language;
        let names = named
            .iter()
            .map(|named| named.name(Language::default(), rules));
        let in_public = Self {
            hands: Hands(lookup::versus(request, names)),
            board: None,
            rules: lookup::rules_for_button(self.rules.clone(), rules),
            private: false,
        };
        let order = Help {
            topic: Some(Topic(rules.id().to_owned())),
            share: false,
        };
        let reply = hands::best_category(language, rules, named)
            .with_button(say!(language, "button-order"), Action::Run(order.call()));
        lookup::shareable(request, reply, self.private, in_public.call())
    }

    async fn showdown(
        &self,
        request: &Request,
        rules: Arc<Rules>,
        typed: &[TypedCards],
        board: &TypedCards,
    ) -> Result<Reply> {
        let language = request.language;
        let has_suits = !typed.iter().chain([board]).any(TypedCards::is_bare);
        let has_odds = are_hole_cards(&rules, typed) && board.len() < FIVE && has_suits;
        let in_public = Self {
            hands: Hands(lookup::versus(request, typed.iter().map(lookup::spelled))),
            board: lookup::spelled_if_any(board),
            rules: lookup::rules_for_button(self.rules.clone(), &rules),
            private: false,
        };
        let again = || {
            let private = self.private;
            Self {
                private,
                ..in_public.clone()
            }
            .call()
        };
        let table = lookup::seat(request, &rules, typed, board, again).await?;
        let ranked = request.compute(lookup::cost_of_ranking(&rules), move |_| {
            match table.showdown(&rules) {
                Ok(showdown) => Ok(hands::showdown(language, &rules, &table, &showdown)),
                Err(error) => Err(Error::Hands(rules, error)),
            }
        });
        let mut reply = ranked.await?;
        if has_odds {
            let odds = Odds {
                hands: Ranges(in_public.hands.0.clone()),
                board: in_public.board.clone(),
                dead: None,
                pot: None,
                call: None,
                rules: in_public.rules.clone(),
                private: self.private,
            };
            reply = reply.with_button(say!(language, "button-odds"), Action::Run(odds.call()));
        }
        Ok(lookup::shareable(
            request,
            reply,
            self.private,
            in_public.call(),
        ))
    }
}
