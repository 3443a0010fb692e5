//! What the lookups have in common: choosing a rule set, reading cards, and sharing a private reply.

pub mod dispute;
pub mod named_game;
pub mod question;

use std::path::Path;
use std::sync::Arc;

use crate::app::{App, Cost, Request};
use crate::call::Call;
use crate::config::{Config, read_rule_file};
use crate::core::cards::{Card, TypedCards, parse_cards, parse_hands, split_board};
use crate::core::hands::{FIVE, HandError, House, Rules, Table};
use crate::core::odds::{Range, Spot};
use crate::error::{Error, Result};
use crate::options::{Cards, RulesName};
use crate::views::odds::{Bet, Report, odds};
use crate::views::{Action, Language, Reply, say};

/// Odds that take at most this much work, about 20 ms, do not queue behind heavier ones.
const QUICK_ODDS: u64 = 20_000_000;

/// The rule set that is named, or else the server's, or else the host's, with the server's house rules.
pub async fn rules(request: &Request, named: Option<&RulesName>) -> Result<Arc<Rules>> {
    let config = &request.app.config;
    let named = named.map(|named| rules_named(request, named)).transpose()?;
    if let Some(rules) = named.clone().filter(|rules| rules.dealt().is_none()) {
        return Ok(rules);
    }
    let settings = request.settings_if_stored().await;
    let chosen = named.or_else(|| config.rules_with_id(settings.rules.as_ref()?));
    let rules = chosen.unwrap_or_else(|| config.rule_sets[0].clone());
    Ok(with_house(&request.app, rules, settings.house))
}

/// A rule set that is no shedding game, or that a house's differences do not fit, stays as it is.
fn with_house(app: &App, rules: Arc<Rules>, house: House) -> Arc<Rules> {
    if rules.dealt().is_none() || house == House::default() {
        return rules;
    }
    let key = (rules.id().to_owned(), house.clone());
    app.houses.get(&key).unwrap_or_else(|| {
        let changed = rules.with_house(&house).map_or(rules, Arc::new);
        app.houses.keep(key, changed)
    })
}

/// The server's own shedding game, or else the Big Two that is usual where the language is spoken.
pub async fn big_two(request: &Request) -> Result<Arc<Rules>> {
    let own = rules(request, None).await?;
    if own.dealt().is_some() {
        return Ok(own);
    }
    rules(request, Some(&usual_big_two(request.language))).await
}

pub fn usual_big_two(language: Language) -> RulesName {
    RulesName(say!(language, "usual-big-two").to_string())
}

/// Seats the hands. Where they have the wrong size for these rules but fit Big Two, the error offers `again` under that.
pub async fn seat(
    request: &Request,
    rules: &Arc<Rules>,
    hands: &[TypedCards],
    board: &TypedCards,
    again: impl FnOnce() -> Call,
) -> Result<Table> {
    let refusal = match Table::seat(rules, hands, board) {
        Ok(table) => return Ok(table),
        Err(refusal) => refusal,
    };
    let may_be_big_two =
        matches!(refusal, HandError::Size { .. }) && board.is_empty() && rules.dealt().is_none();
    let error = Error::Hands(rules.clone(), refusal);
    if !may_be_big_two {
        return Err(error);
    }
    let rules = big_two(request).await?;
    let are_plays = Table::seat(&rules, hands, board).is_ok_and(|table| {
        let mut hands = table.hands.iter();
        hands.all(|hand| rules.why_no_play(hand).is_none())
    });
    let is_whole_hand = matches!(hands, [only] if only.len() > FIVE && rules.hold(only).is_ok());
    if !are_plays && !is_whole_hand {
        return Err(error);
    }
    Err(Error::FitsBigTwo {
        error: Box::new(error),
        again: again(),
        rules,
    })
}

fn rules_named(request: &Request, RulesName(named): &RulesName) -> Result<Arc<Rules>> {
    let config = &request.app.config;
    if let Some(rules) = config.rules_named(named) {
        return Ok(rules);
    }
    if names_a_file(request, named) {
        return Ok(Arc::new(read_rule_file(Path::new(named))?));
    }
    Err(Error::BadValue {
        option: "rules".to_owned(),
        value: named.clone(),
        choices: config
            .rule_sets
            .iter()
            .map(|rules| rules.id().to_owned())
            .collect(),
    })
}

/// Only the person at the terminal may name a file.
pub fn names_a_file(request: &Request, name: &str) -> bool {
    request.is_terminal() && name.contains(['.', '/', '\\'])
}

/// Omaha in place of poker, if no rule set was named and every player holds four to six cards of their own.
pub fn omaha_if_meant(
    request: &Request,
    named: Option<&RulesName>,
    rules: Arc<Rules>,
    own_cards: impl IntoIterator<Item = usize>,
) -> Arc<Rules> {
    let mut sizes = own_cards.into_iter().peekable();
    let is_omaha = sizes.peek().is_some() && sizes.all(|size| (4..=6).contains(&size));
    if is_omaha && named.is_none() && rules.id() == "poker" {
        request.app.config.rules_with_id("omaha").unwrap_or(rules)
    } else {
        rules
    }
}

/// The rules for what only a game with a board has. Where a server's usual game has none, that is hold'em.
pub async fn rules_with_board(request: &Request, named: Option<&RulesName>) -> Result<Arc<Rules>> {
    let rules = rules(request, named).await?;
    if named.is_none() && rules.hole().is_empty() {
        return Ok(rules_for_ranges(&request.app.config).clone());
    }
    Ok(rules)
}

/// The rules to read ranges by, where it is not yet known which will judge them.
pub fn rules_for_ranges(config: &Config) -> &Arc<Rules> {
    let mut sets = config.rule_sets.iter();
    let hold_em = sets.find(|rules| rules.hole() == [2] && rules.deck().len() == 52);
    hold_em.unwrap_or(&config.rule_sets[0])
}

/// How a button names the rules that were used: as they were named, which may be by a file's path.
pub fn rules_for_button(named: Option<RulesName>, rules: &Rules) -> Option<RulesName> {
    named.or_else(|| Some(RulesName(rules.id().to_owned())))
}

pub fn cost_of_ranking(rules: &Rules) -> Cost {
    if rules.is_slow() {
        Cost::Heavy
    } else {
        Cost::Trivial
    }
}

pub fn cost_of_odds(rules: &Rules, work: u64) -> Cost {
    if work <= QUICK_ODDS && !rules.is_slow() {
        Cost::Quick
    } else {
        Cost::Heavy
    }
}

/// Makes a reply private if that was asked, with a button that makes the call `in_public`.
pub fn shareable(request: &Request, reply: Reply, is_private: bool, in_public: Call) -> Reply {
    if !is_private || request.is_terminal() {
        return reply;
    }
    let label = say!(request.language, "button-share");
    reply
        .private(true)
        .with_button(label, Action::Run(in_public))
}

/// The text of the hands, and the board from wherever it was put: after them, or in its own option.
pub fn hands_and_board<'a>(hands: &'a str, board: Option<&Cards>) -> Result<(&'a str, TypedCards)> {
    let (hands, pasted) = split_board(hands);
    let given = board.map_or("", |board| &board.0);
    Ok((hands, cards(format!("{pasted} {given}").trim())?))
}

pub fn cards(text: &str) -> Result<TypedCards> {
    parse_cards(text).map_err(|error| Error::Cards(text.to_owned(), error))
}

pub fn hands(text: &str) -> Result<Vec<TypedCards>> {
    parse_hands(text).map_err(|error| Error::Cards(text.to_owned(), error))
}

pub fn suited(cards: TypedCards) -> Result<Vec<Card>> {
    match cards {
        TypedCards::Suited(cards) => Ok(cards),
        TypedCards::Bare(_) => Err(Error::SuitsWanted),
    }
}

/// Cards in their shortest spelling, since a button has only 100 characters.
pub fn spelled(cards: &TypedCards) -> String {
    match cards {
        TypedCards::Suited(cards) => cards.iter().map(Card::to_string).collect(),
        TypedCards::Bare(ranks) => ranks.iter().map(|rank| rank.letter()).collect(),
    }
}

/// The value of an option for cards that may be left out.
pub fn spelled_if_any(cards: &TypedCards) -> Option<Cards> {
    (!cards.is_empty()).then(|| Cards(spelled(cards)))
}

/// Players in one text. At the terminal people read it and type it, so it need not be as short as can be.
pub fn versus(request: &Request, players: impl IntoIterator<Item = String>) -> String {
    let between = if request.is_terminal() { " vs " } else { "|" };
    Vec::from_iter(players).join(between)
}

/// The shorter of a range's spellings.
pub fn range_for_button(range: &Range) -> String {
    let reading = range
        .reading()
        .filter(|own| own.len() < range.label().len());
    reading.unwrap_or(range.label()).to_owned()
}

/// The reply of `/odds`. Mistakes are found before the queue, so that they are told at once.
pub async fn work_out_odds(
    request: &Request,
    rules: Arc<Rules>,
    ranges: Vec<Range>,
    board: Vec<Card>,
    dead: Vec<Card>,
    bet: Option<Bet>,
) -> Result<Reply> {
    let spot = Spot::shared(rules.clone(), ranges, &board, &dead)
        .map_err(|error| Error::Odds(rules.clone(), String::new(), error))?;
    let cost = cost_of_odds(&rules, spot.work());
    let language = request.language;
    let mut rng = request.app.rng();
    let job = move |budget| {
        let chances = spot.odds(budget, &mut rng);
        let report = Report {
            odds: chances.map_err(|error| Error::Odds(rules.clone(), String::new(), error))?,
            outs: spot.outs(),
            rules: &rules,
            ranges: spot.ranges(),
            board: &board,
            dead: &dead,
            bet,
        };
        Ok(odds(language, &report))
    };
    request.compute(cost, job).await
}
