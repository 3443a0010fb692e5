//! `/replay`. Nothing is stored, so a reply that has buttons carries the history along as a file.

use std::sync::Arc;

use rand::Rng;
use serde_json::json;

use super::Run;
use crate::app::{Cost, Request};
use crate::call::{Call, Upload};
use crate::core::Budget;
use crate::core::cards::TypedCards;
use crate::core::hands::{Rules, Table};
use crate::core::history::{
    History, HistoryError, MAX_HISTORY, looks_like_history, read_histories,
};
use crate::core::odds::{Range, Spot};
use crate::error::{Error, Result};
use crate::lookup;
use crate::options::{Declared, HandHistory, PageNumber, Reach, Within, command};
use crate::views::replay::{self, STREETS};
use crate::views::text::small;
use crate::views::{Action, File, Page, Reply, errors, say};

/// A text of up to so many bytes is read in less than it would take to hand over.
const SHORT_TEXT: usize = 4096;

command! {
    "replay", Reach::Anywhere,
    pub struct Replay {
        text: Option<HandHistory>,
        file: Option<Upload>,
        hand: Option<PageNumber>,
        private: bool,
    }
}

impl Replay {
    pub fn of_text(text: String, private: bool) -> Self {
        Self {
            text: Some(HandHistory(text)),
            file: None,
            hand: None,
            private,
        }
    }

    /// The call of a button, which finds the history in its own message.
    fn showing(hand: usize, private: bool) -> Call {
        let replay = Self {
            text: None,
            file: None,
            hand: Some(Within(hand)),
            private,
        };
        replay.call()
    }

    async fn history_text(&self, request: &Request) -> Result<String> {
        let upload = match (&self.text, &self.file) {
            (Some(_), Some(_)) => return Err(Error::TextAndFile),
            (None, Some(upload)) => upload.clone(),
            (Some(HandHistory(path)), None)
                if request.is_terminal() && !looks_like_history(path) =>
            {
                Upload::at(path)
            }
            (Some(HandHistory(text)), None) => return Ok(text.clone()),
            (None, None) => request
                .source_file
                .clone()
                .ok_or(Error::MissingOption("file".to_owned()))?,
        };
        let bytes = request.fetch(upload, MAX_HISTORY).await?;
        let too_long = Error::History(HistoryError::TooLong(MAX_HISTORY + 1));
        Ok(encoding_rs::UTF_8
            .decode(&bytes.ok_or(too_long)?)
            .0
            .into_owned())
    }
}

impl Run for Replay {
    fn is_private(&self) -> Option<bool> {
        // A file of several hands is leafed through in private.
        self.private.then_some(true)
    }

    fn form(&self) -> Option<Call> {
        (self.text.is_none() && self.file.is_none()).then(|| self.call())
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let language = request.language;
        let text: Arc<str> = self.history_text(request).await?.into();
        let cost = if text.len() <= SHORT_TEXT {
            Cost::Trivial
        } else {
            Cost::Quick
        };
        let to_read = text.clone();
        let read = move |_| read_histories(&to_read).map_err(Error::History);
        let mut hands = request.compute(cost, read).await?;
        let count = hands.len();
        let number = self.hand.map_or(1, Within::get);
        if number > count {
            return Err(Error::OutOfRange {
                option: "hand",
                range: 1..=count as i64,
            });
        }
        let is_leafing = count > 1 && (self.hand.is_none() || self.private);
        let mut reply = match hands.swap_remove(number - 1) {
            Ok(history) => work_out(request, history).await?,
            // One hand that cannot be read must not bar the way to the others.
            Err(error) if is_leafing && !request.is_terminal() => Reply::new(
                [errors::message(language, &Error::History(error))],
                json!({}),
            ),
            Err(error) if count > 1 => {
                return Err(Error::InHand(number, Box::new(Error::History(error))));
            }
            Err(error) => return Err(Error::History(error)),
        };
        reply.json["hand"] = number.into();
        reply.json["hands"] = count.into();
        if request.is_terminal() {
            let line = small(say!(language, "hand-of", hand = number, hands = count));
            reply.lines.extend((count > 1).then_some(line));
            return Ok(reply);
        }
        if !is_leafing && !self.private {
            return Ok(reply);
        }
        reply.file = Some(File {
            name: "hands.txt",
            contents: text.to_string(),
        });
        let page = Page::of(count, 1, Some(number));
        let reply = page.add_turning_by(language, reply, |hand| {
            Action::Replace(Self::showing(hand, true))
        });
        Ok(lookup::shareable(
            request,
            reply,
            true,
            Self::showing(number, false),
        ))
    }
}

async fn work_out(request: &Request, history: History) -> Result<Reply> {
    let language = request.language;
    let rules = request
        .app
        .config
        .rules_with_id(history.rules)
        .ok_or(Error::Bug)?;
    let spots = spots(&rules, &history)?;
    let cost = lookup::cost_of_odds(
        &rules,
        spots.iter().map(Spot::work).fold(0, u64::saturating_add),
    );
    let mut rng = request.app.rng();
    let job = move |budget| Ok(replay(&rules, &history, &spots, budget, &mut rng)?.reply(language));
    request.compute(cost, job).await
}

/// The streets that the first board reached.
fn spots(rules: &Arc<Rules>, history: &History) -> Result<Vec<Spot<'static>>> {
    let hands = history
        .players
        .iter()
        .map(|player| Range::hand(&player.cards));
    let hands: Vec<Range> = hands.collect();
    let boards = STREETS
        .iter()
        .filter_map(|&(.., cards)| history.boards[0].get(..cards));
    let spots = boards.map(|board| Spot::shared(rules.clone(), hands.clone(), board, &[]));
    let spots: Result<Vec<_>, _> = spots.collect();
    spots.map_err(|error| Error::Odds(rules.clone(), String::new(), error))
}

fn replay<'a>(
    rules: &'a Arc<Rules>,
    history: &'a History,
    spots: &[Spot<'_>],
    budget: Budget,
    rng: &mut impl Rng,
) -> Result<replay::Replay<'a>> {
    let suited = |cards: &[_]| TypedCards::Suited(cards.to_vec());
    let hands: Vec<_> = history
        .players
        .iter()
        .map(|player| suited(&player.cards))
        .collect();
    let mut showdowns = Vec::new();
    for board in history.boards.iter().filter(|board| !board.is_empty()) {
        let showdown =
            Table::seat(rules, &hands, &suited(board)).and_then(|table| table.showdown(rules));
        showdowns.push(showdown.map_err(|error| Error::Hands(rules.clone(), error))?);
    }
    let each = Budget {
        work: budget.work / spots.len() as u64,
        ..budget
    };
    let streets: Result<Vec<_>, _> = spots.iter().map(|spot| spot.odds(each, rng)).collect();
    Ok(replay::Replay {
        rules,
        history,
        showdowns,
        streets: streets.map_err(|error| Error::Odds(rules.clone(), String::new(), error))?,
    })
}
