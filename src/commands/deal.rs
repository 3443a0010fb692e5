use std::sync::Arc;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use strum::{IntoStaticStr, VariantArray};

use super::Run;
use crate::app::Request;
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
}

impl Choice for CardGame {}

impl CardGame {
    fn goes_with(self, rules: &Rules) -> bool {
        match self {
            Self::Five => rules.from_hole().is_none(),
            Self::Holdem => rules.from_hole().is_none() && !rules.hole().is_empty(),
            Self::Omaha => rules.from_hole().is_some(),
        }
    }
}

impl Run for Deal {
    fn is_private(&self) -> Option<bool> {
        Some(self.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let language = request.language;
        let players = self.players.map_or(2, Within::get);
        let (game, rules) = self.game_and_rules(request).await?;
        let seed = self.seed.unwrap_or_else(|| request.app.rng().next_u64());
        let again = Self {
            players: Some(Within(players)),
            game: Some(game),
            rules: lookup::rules_for_button(self.rules, &rules),
            private: self.private,
            seed: None,
        };
        let dealt = request.compute(lookup::cost_of_ranking(&rules), move |_| {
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
    /// Either option implies the other where that is left out.
    async fn game_and_rules(&self, request: &Request) -> Result<(CardGame, Arc<Rules>)> {
        let mut rules = lookup::rules(request, self.rules.as_ref()).await?;
        let implied = if CardGame::Omaha.goes_with(&rules) {
            CardGame::Omaha
        } else {
            CardGame::Five
        };
        let game = self.game.unwrap_or(implied);
        if self.rules.is_none() && !game.goes_with(&rules) {
            let usual = if game == CardGame::Omaha {
                "omaha"
            } else {
                "poker"
            };
            rules = request.app.config.rules_named(usual).unwrap_or(rules);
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
    let has_board = game != CardGame::Five;
    let table = Table::deal(rules, players, has_board, &mut StdRng::seed_from_u64(seed))?;
    Ok(hands::showdown(
        language,
        rules,
        &table,
        &table.showdown(rules)?,
    ))
}
