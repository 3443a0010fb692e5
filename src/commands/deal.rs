use std::sync::Arc;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use strum::{IntoStaticStr, VariantArray};

use super::Run;
use crate::app::{Cost, Request};
use crate::call::Choice;
use crate::core::hands::{HandError, MAX_HANDS, Rules, Table};
use crate::error::{Error, Result};
use crate::lookup;
use crate::options::{Declared, Reach, RulesName, Within, command};
use crate::views::{Action, Language, Reply, hands, say};

command! {
    "deal", Reach::Anywhere,
    pub struct Deal {
        players: Option<Within<usize, 1, { MAX_HANDS as i64 }>>,
        game: Option<CardGame>,
        rules: Option<RulesName>,
        private: bool,
        #[only_for(Terminal)]
        seed: Option<u64>,
    }
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CardGame {
    Five,
    Holdem,
    Omaha,
    Thirteen,
}

impl Choice for CardGame {}

impl CardGame {
    fn goes_with(self, rules: &Rules) -> bool {
        match self {
            Self::Five => rules.from_hole().is_none(),
            Self::Holdem => rules.from_hole().is_none() && !rules.hole().is_empty(),
            Self::Omaha => rules.from_hole().is_some(),
            Self::Thirteen => rules.dealt().is_some(),
        }
    }
}

impl Run for Deal {
    fn is_private(&self) -> Option<bool> {
        Some(self.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let language = request.language;
        let (game, rules) = self.game_and_rules(request).await?;
        let players = self.players(game, &rules)?;
        let seed = self.seed.unwrap_or_else(|| request.app.rng().next_u64());
        let again = Self {
            players: Some(Within(players)),
            game: Some(game),
            rules: lookup::rules_for_button(self.rules, &rules),
            private: self.private,
            seed: None,
        };
        let cost = match game {
            CardGame::Thirteen => Cost::Trivial,
            _ => lookup::cost_of_ranking(&rules),
        };
        let dealt = request.compute(cost, move |_| {
            deal(language, &rules, players, game, seed).map_err(|error| Error::Hands(rules, error))
        });
        let reply = dealt.await?.with_button(
            say!(language, "button-deal-again"),
            Action::Run(again.call()),
        );
        let in_public = Self {
            private: false,
            seed: Some(seed),
            ..again
        };
        Ok(lookup::shareable(
            request,
            reply,
            self.private,
            in_public.call(),
        ))
    }
}

impl Deal {
    fn players(&self, game: CardGame, rules: &Rules) -> Result<usize> {
        let given = self.players.map(Within::get);
        let Some(dealt) = rules.dealt().filter(|_| game == CardGame::Thirteen) else {
            return Ok(given.unwrap_or(2));
        };
        let seats = (rules.deck().len() / dealt).min(MAX_HANDS);
        match given.unwrap_or(seats.min(4)) {
            players if (2..=seats).contains(&players) => Ok(players),
            _ => Err(Error::OutOfRange {
                option: "players",
                range: 2..=seats as i64,
            }),
        }
    }

    /// Either option implies the other where that is left out.
    async fn game_and_rules(&self, request: &Request) -> Result<(CardGame, Arc<Rules>)> {
        let mut rules = lookup::rules(request, self.rules.as_ref()).await?;
        let mut special = [CardGame::Omaha, CardGame::Thirteen].into_iter();
        let implied = special.find(|game| game.goes_with(&rules));
        let game = self.game.or(implied).unwrap_or(CardGame::Five);
        if self.rules.is_none() && !game.goes_with(&rules) {
            let config = &request.app.config;
            rules = match game {
                CardGame::Thirteen => lookup::big_two(request).await?,
                CardGame::Omaha => config.rules_with_id("omaha").unwrap_or(rules),
                CardGame::Five | CardGame::Holdem => config.rules_with_id("poker").unwrap_or(rules),
            };
        }
        if !game.goes_with(&rules) {
            return Err(Error::GameNeedsRules {
                game: game.name(),
                rules,
            });
        }
        Ok((game, rules))
    }
}

fn deal(
    language: Language,
    rules: &Rules,
    players: usize,
    game: CardGame,
    seed: u64,
) -> Result<Reply, HandError> {
    let mut rng = StdRng::seed_from_u64(seed);
    if game == CardGame::Thirteen {
        let hands = rules.deal_hands(players, &mut rng)?;
        return Ok(hands::split_deal(language, rules, &hands));
    }
    let has_board = game != CardGame::Five;
    let table = Table::deal(rules, players, has_board, &mut rng)?;
    Ok(hands::showdown(
        language,
        rules,
        &table,
        &table.showdown(rules)?,
    ))
}
