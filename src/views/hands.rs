//! What `/hand`, `/compare` and `/deal` say.

use serde_json::{Value, json};

use super::markup::{cards, escape, heading, percent, small};
use super::picture::{Emphasis, Face, Group, Picture};
use super::{Language, Reply, say};
use crate::core::cards::Card;
use crate::core::hands::{Comparing, FIVE, Play, Reason, Rules, Share, Showdown, Table, TieBreak};

pub fn rules_name(language: Language, rules: &Rules) -> String {
    escape(&language.name(rules.name()))
}

pub fn rules_line(language: Language, rules: &Rules) -> String {
    say!(language, "rules-used", rules = rules_name(language, rules))
}

fn category_name(language: Language, rules: &Rules, play: &Play) -> String {
    let Some(category) = rules.category(play) else {
        return say!(language, "unplayable");
    };
    escape(
        &language.name(
            category
                .top_name
                .as_ref()
                .filter(|_| rules.is_top_run(play))
                .unwrap_or(&category.name),
        ),
    )
}

fn rank(language: Language, id: &str, card: Card) -> String {
    say!(
        language,
        id,
        rank = card.rank().label(),
        name = format!("r{}", card.rank().letter())
    )
}

/// "Full house, kings over twos".
fn describe(language: Language, rules: &Rules, play: &Play) -> String {
    let name = category_name(language, rules, play);
    let Some(category) = rules.category(play) else {
        return name;
    };
    let set = |at: usize| rank(language, "rank-many", play.cards[at]);
    let by_one = |id, first: String| {
        say!(
            language,
            id,
            category = &name,
            name = &category.id,
            first = first
        )
    };
    match category.sets[..] {
        _ if category.size == 1 || category.top_name.is_some() && rules.is_top_run(play) => name,
        _ if category.run && rules.comparing() != Comparing::Any => by_one(
            "described-set",
            play.cards.iter().map(|card| card.rank().letter()).collect(),
        ),
        [first, second @ 2..=4, ..] => {
            let id = if first > second {
                "described-over"
            } else {
                "described-and"
            };
            say!(
                language,
                id,
                category = name,
                first = set(0),
                second = set(first)
            )
        }
        [2..=4, ..] => by_one("described-set", set(0)),
        _ => by_one("described-high", rank(language, "rank-one", play.lead())),
    }
}

/// Cards as they were typed: without the suits, if those were made up.
fn shown(held: &[Card], bare: bool) -> String {
    if bare {
        held.iter()
            .map(|card| card.rank().label())
            .collect::<Vec<_>>()
            .join(" ")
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

fn board_line(language: Language, table: &Table) -> Option<String> {
    (!table.board.is_empty()).then(|| {
        say!(
            language,
            "board",
            cards = shown(&table.board, table.bare_board)
        )
    })
}

fn assumes_suits(table: &Table) -> bool {
    table.bare.contains(&true) || table.bare_board
}

fn small_print(language: Language, rules: &Rules, table: &Table) -> String {
    let notes = [
        (assumes_suits(table), "read-as-mixed-suits"),
        (table.separate_decks, "separate-decks"),
    ];
    let notes = notes
        .into_iter()
        .filter(|note| note.0)
        .map(|note| say!(language, note.1));
    notes
        .chain([rules_line(language, rules)])
        .map(small)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The cards of the winning plays are lifted, and the rest are dimmed.
fn picture(
    language: Language,
    rules: &Rules,
    table: &Table,
    plays: &[Play],
    winners: &[usize],
) -> Picture {
    let is_uniform =
        table.board.is_empty() && table.hands.len() == 1 && table.hands[0].len() <= FIVE;
    let faces = |held: &[Card], bare: bool, owners: &[usize]| {
        let emphasis = |card| match owners
            .iter()
            .any(|&hand| winners.contains(&hand) && plays[hand].cards.contains(card))
        {
            _ if winners.is_empty() || is_uniform => Emphasis::Plain,
            true => Emphasis::Lifted,
            false => Emphasis::Dimmed,
        };
        held.iter()
            .map(|card| {
                (
                    if bare {
                        Face::Rank(card.rank())
                    } else {
                        Face::Card(*card)
                    },
                    emphasis(card),
                )
            })
            .collect()
    };
    let group = |(hand, own): (usize, &Vec<Card>)| Group {
        badge: (table.hands.len() > 1).then(|| (hand + 1, winners.contains(&hand))),
        faces: faces(
            if own.len() == plays[hand].cards.len() && table.board.is_empty() {
                &plays[hand].cards
            } else {
                own
            },
            table.bare[hand],
            &[hand],
        ),
    };
    let described = table.hands.iter().zip(&table.bare).zip(plays);
    let described = described.map(|((own, &bare), play)| {
        format!(
            "{}: {}",
            shown(own, bare),
            category_name(language, rules, play)
        )
    });
    Picture {
        board: Group {
            badge: None,
            faces: faces(&table.board, table.bare_board, winners),
        },
        hands: table.hands.iter().enumerate().map(group).collect(),
        alt: board_line(language, table)
            .into_iter()
            .chain(described)
            .collect::<Vec<_>>()
            .join("; "),
    }
}

/// One hand, and the share of others that it beats.
pub fn hand(language: Language, rules: &Rules, table: &Table, play: &Play, share: Share) -> Reply {
    let bare = table.bare[0] || table.bare_board;
    let mut lines = vec![
        heading(describe(language, rules, play)),
        shown(&play.cards, bare),
    ];
    lines.extend(board_line(language, table));
    if let Some(rank) = rules.rank(play) {
        let id = if table.board.is_empty() {
            "beats-hands"
        } else {
            "beats-holdings"
        };
        let size = play.cards.len();
        lines.push(say!(
            language,
            id,
            share = percent(share.fraction()),
            size = size
        ));
        lines.push(small(say!(
            language,
            "rank-of",
            rank = rank,
            ranks = rules.ranks_of_size(size)
        )));
    }
    lines.push(small_print(language, rules, table));
    let mut json = play_json(rules, &table.hands[0], play);
    json["suits_assumed"] = bare.into();
    (json["beats"], json["rules"]) = (share.fraction().into(), rules.id().into());
    Reply {
        picture: Some(picture(
            language,
            rules,
            table,
            std::slice::from_ref(play),
            &[0],
        )),
        ..Reply::new(lines, json)
    }
}

/// Hands from best to worst, with who wins and why.
pub fn showdown(language: Language, rules: &Rules, table: &Table, showdown: &Showdown) -> Reply {
    let Showdown {
        plays,
        order,
        winners,
        ..
    } = showdown;
    let is_early = (1..FIVE).contains(&table.board.len());
    let title = match winners.len() {
        _ if plays.len() == 1 => describe(language, rules, &plays[0]),
        0 => say!(language, "no-winner"),
        count => {
            let id = [["hand-wins", "hands-tie"], ["hand-leads", "hands-level"]]
                [usize::from(is_early)][usize::from(count > 1)];
            say!(
                language,
                id,
                hands = language.list(winners.iter().map(|hand| hand + 1))
            )
        }
    };
    let why = (plays.len() > 1).then(|| reason(language, rules, showdown));
    let mut lines = vec![heading(title)];
    lines.extend(why.clone().into_iter().chain(board_line(language, table)));
    for &hand in order {
        let (own, play, bare) = (&table.hands[hand], &plays[hand], table.bare[hand]);
        let plays_all = table.board.is_empty() && own.len() <= FIVE;
        let (held, name) = (
            shown(if plays_all { &play.cards } else { own }, bare),
            describe(language, rules, play),
        );
        lines.push(match hand + 1 {
            _ if plays.len() == 1 => held,
            seat if winners.contains(&hand) => format!("**{seat}.** {held} · **{name}**"),
            seat => format!("**{seat}.** {held} · {name}"),
        });
        let best = (!plays_all).then(|| shown(&play.cards, bare || table.bare_board));
        lines.extend(best.map(|best| small(say!(language, "best-five", cards = best))));
    }
    lines.push(small_print(language, rules, table));
    let json = json!({
        "board": table.board,
        "winners": winners.iter().map(|hand| hand + 1).collect::<Vec<_>>(),
        "hands": table.hands.iter().zip(plays).map(|(own, play)| play_json(rules, own, play)).collect::<Vec<_>>(),
        "reason": why,
        "suits_assumed": assumes_suits(table),
        "rules": rules.id(),
    });
    Reply {
        picture: Some(picture(language, rules, table, plays, winners)),
        ..Reply::new(lines, json)
    }
}

fn reason(language: Language, rules: &Rules, showdown: &Showdown) -> String {
    let name = |hand: usize| category_name(language, rules, &showdown.plays[hand]);
    let best = showdown.order[0];
    // Two hands of one category share its plain name, even where one of them is its top.
    let shared = rules
        .category(&showdown.plays[best])
        .map(|category| escape(&language.name(&category.name)))
        .unwrap_or_default();
    match showdown.reason {
        Reason::Unopposed => say!(language, "by-unopposed"),
        Reason::Category(other) => {
            say!(
                language,
                "by-category",
                winner = name(best),
                other = name(other).to_lowercase()
            )
        }
        Reason::Bomb(other) => say!(
            language,
            "by-bomb",
            winner = name(best),
            other = name(other).to_lowercase()
        ),
        Reason::Tie => say!(
            language,
            "by-nothing",
            category = &shared,
            same = shared.to_lowercase()
        ),
        Reason::NonePlayable => say!(language, "by-none-playable"),
        Reason::Incomparable(ref leaders) => {
            let id = if rules.comparing() == Comparing::SameSize {
                "by-different-sizes"
            } else {
                "by-different-categories"
            };
            say!(
                language,
                id,
                hands = language.list(leaders.iter().map(|hand| hand + 1))
            )
        }
        Reason::TieBreak {
            by: TieBreak::Suit,
            card,
            against,
            ..
        } => {
            let order = rules
                .suits()
                .map(|suit| suit.symbol().to_string())
                .join(" < ");
            say!(
                language,
                "by-suit",
                category = &shared,
                same = shared.to_lowercase(),
                winner = cards(&[card]),
                other = cards(&[against]),
                order = order
            )
        }
        // Where runs do not simply go by their top card, the house's order is what decided.
        Reason::TieBreak {
            by: TieBreak::Run, ..
        } if rules.comparing() != Comparing::Any => {
            let runs: Vec<String> = rules.runs().collect();
            let order = if runs.len() > 5 {
                [&runs[..2], &["…".to_owned()], &runs[runs.len() - 3..]].concat()
            } else {
                runs
            };
            say!(
                language,
                "by-run",
                category = &shared,
                same = shared.to_lowercase(),
                order = order.join(" < ")
            )
        }
        Reason::TieBreak {
            card,
            against,
            kicker,
            ..
        } => {
            let set = rules
                .category(&showdown.plays[best])
                .and_then(|category| category.sets.first());
            let is_set = !kicker && set.is_some_and(|&size| size > 1);
            let (id, form) = if is_set {
                ("by-set", "rank-many")
            } else {
                (
                    if kicker && set.is_some() {
                        "by-kicker"
                    } else {
                        "by-card"
                    },
                    "rank-one",
                )
            };
            say!(
                language,
                id,
                category = &shared,
                same = shared.to_lowercase(),
                winner = rank(language, form, card),
                other = rank(language, form, against)
            )
        }
    }
}
