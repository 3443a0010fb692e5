//! What `/hand`, `/compare` and `/deal` say.

mod categories;
mod describe;
mod picture;
mod plays;

use serde_json::{Value, json};

pub use self::categories::{Named, best_category, order};
pub(super) use self::describe::describe;
use self::describe::{reason, why_no_play};
use self::picture::picture;
pub use self::plays::{split_deal, split_hand};
use super::study::{draw_id, nickname_id};
use super::text::{body, bold, cards, heading, percent, small, text};
use super::{Action, Button, Language, Line, Reply, Text, say};
use crate::call::{self, Call};
use crate::core::cards::Card;
use crate::core::hands::{FIVE, Play, Rules, Share, Showdown, Table};
use crate::core::study::{self, Draw, Nickname};

/// A button that makes a call again, under other rules.
pub fn ask_under(language: Language, rules: &Rules, mut call: Call) -> Button {
    call.take("rules");
    let call = call.with("rules", call::Value::text(rules.id()));
    let name = language.name(rules.name());
    let label = say!(language, "button-ask-under", rules = name);
    Button::new(label, Action::Run(call))
}

pub(super) fn rules_line(language: Language, rules: &Rules) -> Text {
    let id = if rules.has_house() {
        "rules-used-with-house"
    } else {
        "rules-used"
    };
    say!(language, id, rules = language.name(rules.name()))
}

/// Cards as they were typed: without the suits, if those were made up.
fn shown(held: &[Card], is_bare: bool) -> Text {
    if is_bare {
        Text::join(held.iter().map(|card| card.rank().label()), " ")
    } else {
        cards(held)
    }
}

fn play_json(rules: &Rules, own: &[Card], play: &Play) -> Value {
    let category = rules
        .category(play)
        .map_or("unplayable", |category| &category.id);
    json!({ "cards": own, "category": category, "best": play.cards[..], "rank": rules.rank(play) })
}

fn board_text(language: Language, table: &Table) -> Option<Text> {
    if table.board.is_empty() {
        return None;
    }
    Some(say!(
        language,
        "board",
        cards = shown(&table.board, table.bare_board)
    ))
}

fn assumes_suits(table: &Table) -> bool {
    table.bare.contains(&true) || table.bare_board
}

fn small_print(language: Language, rules: &Rules, table: &Table) -> Vec<Line> {
    let mut lines = Vec::new();
    if assumes_suits(table) {
        lines.push(small(say!(language, "read-as-mixed-suits")));
    }
    if table.separate_decks {
        lines.push(small(say!(language, "separate-decks")));
    }
    lines.push(small(rules_line(language, rules)));
    lines
}

/// What players call a hand on a board, and its draws. Suits that were made up tell nothing of flushes.
fn in_players_words(rules: &Rules, table: &Table) -> (Option<Nickname>, Vec<Draw>) {
    let own = &table.hands[0];
    let mut nickname = study::nickname(rules, own, &table.board);
    let mut draws = study::draws(rules, own, &table.board);
    if assumes_suits(table) {
        nickname = nickname.filter(|&nickname| nickname != Nickname::NutFlush);
        draws.retain(|draw| matches!(draw, Draw::OpenEnded | Draw::Gutshot));
    }
    (nickname, draws)
}

/// `None` if the game has no low.
fn low_text(language: Language, rules: &Rules, low: Option<&Play>, is_bare: bool) -> Option<Text> {
    rules.low()?;
    Some(match low {
        Some(low) => say!(language, "best-low", cards = shown(&low.cards, is_bare)),
        None => say!(language, "no-low"),
    })
}

/// The best play of its size may still lose to a bomb of another size.
fn what_beats_the_best(language: Language, rules: &Rules, play: &Play) -> Text {
    let stronger = rules.categories_that_beat(play);
    if stronger.is_empty() {
        return say!(language, "unbeatable");
    }
    let names = stronger.iter().map(|own| language.name(&own.name));
    say!(
        language,
        "beaten-only-by",
        categories = language.list(names)
    )
}

/// One hand, and the share of others that it beats.
pub fn hand(language: Language, rules: &Rules, table: &Table, play: &Play, share: Share) -> Reply {
    let is_bare = assumes_suits(table);
    let mut lines = vec![
        heading(describe(language, rules, play)),
        body(shown(&play.cards, is_bare)),
    ];
    let why = why_no_play(language, rules, play);
    for text in [why.clone(), board_text(language, table)]
        .into_iter()
        .flatten()
    {
        lines.push(body(text));
    }
    let (nickname, draws) = in_players_words(rules, table);
    let ids = nickname
        .map(nickname_id)
        .into_iter()
        .chain(draws.iter().copied().map(draw_id));
    let names: Vec<Text> = ids.map(|id| bold(say!(language, &id))).collect();
    if !names.is_empty() {
        lines.push(body(Text::join(names, " · ")));
    }
    let low = rules.best_low(&table.hands[0], &table.board);
    lines.extend(low_text(language, rules, low.as_ref(), is_bare).map(body));
    if let Some(rank) = rules.rank(play) {
        let size = play.cards.len();
        // Suits that were made up cannot show that a play is the best.
        if rank == 1 && !is_bare {
            lines.push(body(what_beats_the_best(language, rules, play)));
        } else {
            let id = if table.board.is_empty() {
                "beats-hands"
            } else {
                "beats-holdings"
            };
            let share = percent(share.fraction());
            lines.push(body(say!(language, id, share = share, size = size)));
        }
        lines.push(small(say!(
            language,
            "rank-of",
            rank = rank,
            ranks = rules.ranks_of_size(size)
        )));
    }
    lines.extend(small_print(language, rules, table));
    let mut json = play_json(rules, &table.hands[0], play);
    json["suits_assumed"] = is_bare.into();
    json["nickname"] = nickname.map(Nickname::id).into();
    json["draws"] = draws.into_iter().map(Draw::id).collect();
    if rules.low().is_some() {
        json["low"] = json!(low.as_ref().map(|low| &low.cards[..]));
    }
    if let Some(why) = why {
        json["reason"] = why.to_string().into();
    }
    json["beats"] = share.fraction().into();
    json["rules"] = rules.id().into();
    Reply {
        picture: Some(picture(
            language,
            rules,
            table,
            std::slice::from_ref(play),
            &[0],
            &[],
            &[0],
        )),
        ..Reply::new(lines, json)
    }
}

/// Hands from best to worst, with who wins and why.
pub fn showdown(language: Language, rules: &Rules, table: &Table, showdown: &Showdown) -> Reply {
    let Showdown { plays, winners, .. } = showdown;
    let mut lines = vec![heading(verdict(language, rules, table, showdown))];
    let why = (plays.len() > 1).then(|| reason(language, rules, showdown));
    let hands = table.hands.iter().zip(plays);
    let mut json = json!({
        "board": table.board,
        "winners": winners.iter().map(|hand| hand + 1).collect::<Value>(),
        "hands": hands.map(|(own, play)| play_json(rules, own, play)).collect::<Value>(),
        "reason": why.as_ref().map(Text::to_string),
        "suits_assumed": assumes_suits(table),
        "rules": rules.id(),
    });
    if rules.low().is_some() {
        json["low_winners"] = showdown.low_winners.iter().map(|hand| hand + 1).collect();
    }
    for text in [why, board_text(language, table)].into_iter().flatten() {
        lines.push(body(text));
    }
    for &hand in &showdown.order {
        lines.extend(hand_lines(language, rules, table, showdown, hand));
    }
    lines.extend(small_print(language, rules, table));
    Reply {
        picture: Some(picture(
            language,
            rules,
            table,
            plays,
            winners,
            &showdown.low_winners,
            &showdown.order,
        )),
        ..Reply::new(lines, json)
    }
}

fn verdict(language: Language, rules: &Rules, table: &Table, showdown: &Showdown) -> Text {
    if let [only] = &showdown.plays[..] {
        return describe(language, rules, only);
    }
    if !showdown.low_winners.is_empty() {
        let high = describe::seats(language, &showdown.winners);
        let low = describe::seats(language, &showdown.low_winners);
        return say!(language, "high-and-low", high = high, low = low);
    }
    let has_cards_to_come = (1..FIVE).contains(&table.board.len());
    let id = match (showdown.winners.len(), has_cards_to_come) {
        (0, _) => return say!(language, "no-winner"),
        (1, false) => "hand-wins",
        (1, true) => "hand-leads",
        (_, false) => "hands-tie",
        (_, true) => "hands-level",
    };
    say!(
        language,
        id,
        hands = describe::seats(language, &showdown.winners)
    )
}

fn hand_lines(
    language: Language,
    rules: &Rules,
    table: &Table,
    showdown: &Showdown,
    hand: usize,
) -> Vec<Line> {
    let own = &table.hands[hand];
    let play = &showdown.plays[hand];
    let plays_all = table.board.is_empty() && own.len() <= FIVE;
    let mut line = shown(if plays_all { &play.cards } else { own }, table.bare[hand]);
    if showdown.plays.len() > 1 {
        let mut name = describe(language, rules, play);
        if showdown.winners.contains(&hand) {
            name = bold(name);
        }
        line = text![bold(format!("{}.", hand + 1)), " ", line, " · ", name];
    }
    let mut lines = vec![body(line)];
    lines.extend(why_no_play(language, rules, play).map(small));
    if !plays_all {
        let best = shown(&play.cards, table.bare[hand] || table.bare_board);
        lines.push(small(say!(language, "best-five", cards = best)));
    }
    let is_bare = table.bare[hand] || table.bare_board;
    lines.extend(low_text(language, rules, showdown.low_plays[hand].as_ref(), is_bare).map(small));
    lines
}
