//! Whatever can be seated can be ranked, under every rule set.

#![no_main]

use std::sync::LazyLock;

use suanpai::core::cards::{parse_cards, parse_hands, split_board};
use suanpai::core::hands::{Rules, Table};

static RULES: LazyLock<Vec<Rules>> =
    LazyLock::new(|| Rules::built_in_ids().filter_map(Rules::built_in).collect());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (hands, board) = text.split_once('@').unwrap_or_else(|| split_board(text));
    let (Ok(hands), Ok(board)) = (parse_hands(hands), parse_cards(board)) else {
        return;
    };
    for rules in RULES.iter() {
        if let Ok(showdown) =
            Table::seat(rules, &hands, &board).and_then(|table| table.showdown(rules))
        {
            assert!(
                showdown
                    .winners
                    .iter()
                    .all(|&hand| rules.rank(&showdown.plays[hand]).is_some())
            );
        }
    }
});
