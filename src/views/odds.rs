//! What `/odds` says.

use std::cmp::Reverse;

use serde_json::json;

use super::hands::rules_line;
use super::markup::{cards, heading, percent, quote, small};
use super::picture::{Emphasis, Face, Group, Picture};
use super::{Language, Reply, say};
use crate::core::cards::{Card, CardSet};
use crate::core::hands::Rules;
use crate::core::odds::{Odds, Outs, Range, Spot};

const BAR: usize = 10;

fn high_first(held: impl IntoIterator<Item = Card>) -> Vec<Card> {
    let mut held: Vec<Card> = held.into_iter().collect();
    held.sort_by_key(|card| Reverse((card.rank(), card.suit())));
    held
}

fn label(language: Language, range: &Range) -> String {
    match (range, range.known()) {
        (_, Some(known)) => cards(&high_first(known.iter())),
        (Range::OneOf { label, holdings }, _) => say!(
            language,
            "range",
            range = quote(label),
            count = holdings.len()
        ),
        (Range::Random, _) => say!(language, "random-hand"),
    }
}

fn bar(share: f64) -> String {
    let filled = (share * BAR as f64).round() as usize;
    format!("`{}{}`", "█".repeat(filled), "░".repeat(BAR - filled))
}

fn outs_lines(language: Language, outs: &Outs) -> impl Iterator<Item = String> {
    let kinds = [
        ("outs-to-lead", &outs.to_lead),
        ("outs-to-tie", &outs.to_tie),
    ]
    .into_iter()
    .filter(|kind| !kind.1.is_empty());
    kinds.map(move |(id, outs)| {
        small(say!(
            language,
            id,
            count = outs.len(),
            cards = cards(&high_first(outs.iter().copied()))
        ))
    })
}

pub fn odds(
    language: Language,
    rules: &Rules,
    spot: &Spot<'_>,
    [board, dead]: [&[Card]; 2],
    odds: &Odds,
) -> Reply {
    let (outs, mut players) = (spot.outs(), Vec::new());
    let mut lines = vec![heading(say!(language, "odds-title"))];
    for (id, known) in [("board", board), ("dead-cards", dead)] {
        lines.extend((!known.is_empty()).then(|| say!(language, id, cards = cards(known))));
    }
    for (seat, (range, chances)) in spot.ranges().iter().zip(&odds.players).enumerate() {
        let [equity, win, tie] = [chances.equity, chances.win, chances.tie].map(percent);
        lines.push(format!("**{}.** {}", seat + 1, label(language, range)));
        lines.push(say!(
            language,
            "chances",
            bar = bar(chances.equity),
            equity = equity,
            win = win,
            tie = tie
        ));
        let mut player = json!(chances);
        if let Some(outs) = outs.as_ref().map(|outs| &outs[seat]) {
            lines.extend(outs_lines(language, outs));
            (player["outs"], player["outs_to_tie"]) = (json!(outs.to_lead), json!(outs.to_tie));
        }
        players.push(player);
    }
    let mut json =
        json!({ "exact": odds.margin.is_none(), "players": players, "rules": rules.id() });
    let method = match odds.margin {
        None => say!(language, "odds-exact"),
        Some(margin) => {
            json["margin"] = margin.into();
            say!(language, "odds-sampled", margin = percent(margin))
        }
    };
    lines.push(small(format!("{} · {method}", rules_line(language, rules))));
    let known: Option<Vec<CardSet>> = spot.ranges().iter().map(Range::known).collect();
    Reply {
        picture: known.map(|hands| picture(board, &hands)),
        ..Reply::new(lines, json)
    }
}

fn picture(board: &[Card], hands: &[CardSet]) -> Picture {
    let hands: Vec<Vec<Card>> = hands.iter().map(|hand| high_first(hand.iter())).collect();
    let group = |badge, held: &[Card]| Group {
        badge,
        faces: held
            .iter()
            .map(|&card| (Face::Card(card), Emphasis::Plain))
            .collect(),
    };
    let rows = hands
        .iter()
        .map(Vec::as_slice)
        .chain([board])
        .filter(|row| !row.is_empty());
    Picture {
        board: group(None, board),
        hands: (1..)
            .zip(&hands)
            .map(|(seat, hand)| group(Some((seat, false)), hand))
            .collect(),
        alt: rows.map(cards).collect::<Vec<_>>().join("; "),
    }
}
