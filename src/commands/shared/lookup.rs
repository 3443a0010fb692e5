//! What the lookups share.

use std::path::Path;
use std::sync::Arc;

use crate::app::Request;
use crate::config::read_rule_file;
use crate::core::cards::{Card, TypedCards, parse_cards, parse_hands, split_board};
use crate::core::hands::Rules;
use crate::error::{Error, Result};
use crate::views::{Action, Reply, say};

#[derive(Debug, Default, clap::Args)]
pub struct Common {
    #[arg(long)]
    pub rules: Option<String>,
    #[arg(long)]
    pub private: bool,
}

/// The rule set that is named, or else the server's, or else the host's.
pub async fn rules(request: &Request, named: Option<&str>) -> Result<Arc<Rules>> {
    let all = &request.app.config.rules;
    let find = |id: &str| {
        all.iter()
            .find(|rules| rules.id().eq_ignore_ascii_case(id.trim()))
            .cloned()
    };
    let Some(named) = named else {
        let chosen = request
            .if_stored(|store| store.settings(request.server))
            .await
            .rules;
        return Ok(chosen
            .as_deref()
            .and_then(find)
            .unwrap_or_else(|| all[0].clone()));
    };
    match find(named) {
        Some(rules) => Ok(rules),
        // Only the person at the terminal may name a file.
        None if request.is_terminal() && named.contains(['.', '/', '\\']) => {
            read_rule_file(Path::new(named))
                .map(Arc::new)
                .map_err(|error| Error::RuleFile(error.to_string()))
        }
        None => {
            let choices = all
                .iter()
                .map(|rules| rules.id())
                .collect::<Vec<_>>()
                .join(", ");
            Err(Error::BadValue {
                option: "rules".to_owned(),
                value: named.to_owned(),
                choices,
            })
        }
    }
}

/// Makes a reply private if that was asked, with a button that runs `line` again in public.
pub fn shareable(request: &Request, reply: Reply, private: bool, line: String) -> Reply {
    if private && !request.is_terminal() {
        reply
            .private(true)
            .with_button(say!(request.language, "button-share"), Action::Run(line))
    } else {
        reply
    }
}

/// The line of a button whose reply is as private as the one that it is under.
pub fn as_private(line: &str, private: bool) -> String {
    format!("{line}{}", if private { " private:true" } else { "" })
}

/// The text of the hands and of the board, wherever the board was put.
pub fn texts(hands: &[String], board: &[String]) -> (String, String) {
    let text = hands.join(" ");
    let (hands, pasted) = split_board(&text);
    (
        hands.to_owned(),
        format!("{pasted} {}", board.join(" ")).trim().to_owned(),
    )
}

pub fn cards(text: &str) -> Result<TypedCards> {
    parse_cards(text).map_err(|error| Error::Cards(text.to_owned(), error))
}

pub fn hands(text: &str) -> Result<Vec<TypedCards>> {
    parse_hands(text).map_err(|error| Error::Cards(text.to_owned(), error))
}

pub fn suited(text: &str) -> Result<Vec<Card>> {
    match cards(text)? {
        TypedCards::Suited(cards) => Ok(cards),
        TypedCards::Bare(_) => Err(Error::SuitsWanted),
    }
}

/// Cards in their shortest spelling, since a button's command line has only 100 characters.
pub fn spelled(cards: &TypedCards) -> String {
    match cards {
        TypedCards::Suited(cards) => cards.iter().map(Card::to_string).collect(),
        TypedCards::Bare(ranks) => ranks.iter().map(|rank| rank.letter()).collect(),
    }
}

pub fn line(command: &str, hands: &[TypedCards], board: &TypedCards, rules: &Rules) -> String {
    let board = if board.is_empty() {
        String::new()
    } else {
        format!(" board:{}", spelled(board))
    };
    format!(
        "{command} {}{board} rules:{}",
        hands.iter().map(spelled).collect::<Vec<_>>().join("|"),
        rules.id()
    )
}
