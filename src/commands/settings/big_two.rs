//! `/settings big-two`: where a server's Big Two differs from its rule set.

use strum::{IntoStaticStr, VariantArray};

use super::{change, require_discord_manager};
use crate::app::Request;
use crate::call::Choice;
use crate::commands::Run;
use crate::core::hands::{House, RunOrder};
use crate::error::{Error, Result};
use crate::games::ServerSettings;
use crate::options::{Reach, SuitOrder, command};
use crate::views::Reply;

command! {
    "settings big-two", Reach::Managers,
    pub struct SetBigTwo {
        suits: Option<SuitOrder>,
        runs: Option<RunOrder>,
        flushes: Option<Counts>,
        triples: Option<Counts>,
    }
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Counts {
    Yes,
    No,
}

impl Choice for Counts {}

impl Run for SetBigTwo {
    async fn run(self, request: &Request) -> Result<Reply> {
        require_discord_manager(request)?;
        let read = |SuitOrder(typed)| House::parse_suits(&typed).ok_or(Error::BadSuitOrder(typed));
        let given = House {
            suits: self.suits.map(read).transpose()?,
            runs: self.runs,
            flushes: self.flushes.map(|counts| counts == Counts::Yes),
            triples: self.triples.map(|counts| counts == Counts::Yes),
        };
        if given == House::default() {
            return change(request, |settings| settings.house = House::default()).await;
        }
        change(request, |ServerSettings { house, .. }| {
            house.suits = given.suits.or(house.suits);
            house.runs = given.runs.or(house.runs);
            house.flushes = given.flushes.or(house.flushes);
            house.triples = given.triples.or(house.triples);
        })
        .await
    }
}
