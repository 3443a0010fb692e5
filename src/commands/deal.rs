use std::sync::Arc;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::shared::lookup::{self, Common};
use super::{Reach, Run, TERMINAL_ONLY};
use crate::app::Request;
use crate::core::hands::{Rules, Table};
use crate::error::{Error, Result};
use crate::views::{Action, Reply, choice, hands, say};

#[derive(Debug, clap::Args)]
pub struct Deal {
    #[arg(value_name = "PLAYERS 1-10")]
    players: Option<usize>,
    #[arg(long, ignore_case = true)]
    game: Option<Game>,
    #[command(flatten)]
    common: Common,
    #[arg(long, help_heading = TERMINAL_ONLY)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Game {
    Five,
    Holdem,
    Omaha,
}

impl Game {
    fn suits(self, rules: &Rules) -> bool {
        match self {
            Self::Five => rules.from_hole().is_none(),
            Self::Holdem => rules.from_hole().is_none() && !rules.hole().is_empty(),
            Self::Omaha => rules.from_hole().is_some(),
        }
    }
}

impl Run for Deal {
    const REACH: Reach = Reach::Anywhere;

    fn is_private(&self) -> Option<bool> {
        Some(self.common.private)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let (language, players) = (request.language, self.players.unwrap_or(2));
        let (game, rules) = self.game_and_rules(request).await?;
        let seed = self.seed.unwrap_or_else(|| request.app.rng().next_u64());
        let line = format!("deal {players} game:{} rules:{}", choice(&game), rules.id());
        let reply = request.compute(rules.is_slow(), move |_| {
            let dealt = Table::deal(
                &rules,
                players,
                game != Game::Five,
                &mut StdRng::seed_from_u64(seed),
            );
            let shown = dealt.and_then(|table| {
                Ok(hands::showdown(
                    language,
                    &rules,
                    &table,
                    &table.showdown(&rules)?,
                ))
            });
            shown.map_err(|error| Error::Hands(rules, error))
        });
        let again = Action::Run(lookup::as_private(&line, self.common.private));
        let reply = reply
            .await?
            .with_button(say!(language, "button-deal-again"), again);
        Ok(lookup::shareable(
            request,
            reply,
            self.common.private,
            format!("{line} seed:{seed}"),
        ))
    }
}

impl Deal {
    /// Either option implies the other where that is left out.
    async fn game_and_rules(&self, request: &Request) -> Result<(Game, Arc<Rules>)> {
        let mut rules = lookup::rules(request, self.common.rules.as_deref()).await?;
        let game = self.game.unwrap_or(if Game::Omaha.suits(&rules) {
            Game::Omaha
        } else {
            Game::Five
        });
        if self.common.rules.is_none() && !game.suits(&rules) {
            rules = lookup::rules(
                request,
                Some(if game == Game::Omaha {
                    "omaha"
                } else {
                    "poker"
                }),
            )
            .await?;
        }
        if game.suits(&rules) {
            Ok((game, rules))
        } else {
            Err(Error::GameNeedsRules {
                game: choice(&game),
                rules,
            })
        }
    }
}
