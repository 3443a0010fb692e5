//! The table that a rule set can keep for two players before the flop, held against counting.

use std::sync::LazyLock;

use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use suanpai::core::Budget;
use suanpai::core::cards::{Card, CardSet};
use suanpai::core::hands::Rules;
use suanpai::core::odds::*;

use super::poker;
use crate::{cards, choices};

static PREPARED_POKER: LazyLock<Rules> = LazyLock::new(|| prepared(poker()));

fn prepared(rules: Rules) -> Rules {
    let budget = Budget {
        threads: 2,
        ..Budget::default()
    };
    assert!(rules.prepare_preflop_odds(budget));
    rules
}

fn spot<'a>(rules: &'a Rules, hands: &str, board: &str, dead: &str) -> Spot<'a> {
    let ranges = parse_ranges(hands, rules).unwrap();
    Spot::new(rules, ranges, &cards(board), &cards(dead)).unwrap()
}

fn exact(spot: &Spot<'_>, work: u64) -> Odds {
    let budget = Budget { work, threads: 1 };
    let odds = spot.odds(budget, &mut SmallRng::seed_from_u64(0)).unwrap();
    assert_eq!(odds.margin, None);
    odds
}

/// Without weights, every sum is of whole numbers, so the two agree to the last bit.
fn assert_same(one: &Spot<'_>, other: &Spot<'_>) {
    let [one, other] = [one, other].map(|spot| exact(spot, Budget::default().work));
    assert_eq!(one.players, other.players);
    assert_eq!(one.grids, other.grids);
}

/// Weights may be added up in another order, which moves the last bits.
fn assert_close(one: &Odds, other: &Odds) {
    let figures = |odds: &Odds| {
        let mut all = Vec::new();
        for player in &odds.players {
            all.extend([player.equity, player.win, player.tie]);
        }
        all
    };
    for (one, other) in figures(one).into_iter().zip(figures(other)) {
        assert!((one - other).abs() < 1e-12, "{one} is not {other}");
    }
    assert_eq!(one.grids, other.grids);
}

#[test]
fn typed_ranges_get_the_same_odds_for_far_less_work() {
    let poker = poker();
    for hands in [
        "AsKs vs QhQd",
        "7c2d vs 77+,AJo+",
        "77+,AJo+ vs AhJh",
        "5s4s vs random",
        "AA vs AK",
        "QQ+,AKs vs JJ,AQs,76s",
    ] {
        let looked_up = spot(&PREPARED_POKER, hands, "", "");
        let counted = spot(&poker, hands, "", "");
        assert_same(&looked_up, &counted);
        assert!(looked_up.work() * 50 < counted.work(), "{hands}");
    }
}

#[test]
fn known_hands_against_weighted_ranges_get_the_same_odds() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let short = || Rules::built_in("shortdeck").unwrap();
    let prepared_short = prepared(short());
    for (with_table, without) in [(&*PREPARED_POKER, poker()), (&prepared_short, short())] {
        let mut deck: Vec<Card> = without.deck().iter().collect();
        for _ in 0..12 {
            deck.shuffle(rng);
            let share = *[0.01, 0.05, 0.3].choose(rng).unwrap();
            let mut combos = Vec::new();
            choices(&deck, 2, &mut Vec::new(), &mut |cards| {
                if rng.random_bool(share) {
                    let cards = CardSet::of(cards);
                    let weight = rng.random_range(0.001..=1.0);
                    combos.push(Combo { cards, weight });
                }
            });
            let mut ranges = vec![
                Range::hand(&deck[..2]),
                Range::weighted(String::new(), combos),
            ];
            ranges.shuffle(rng);
            let odds = |rules| {
                let spot = Spot::new(rules, ranges.clone(), &[], &[]).unwrap();
                exact(&spot, Budget::default().work)
            };
            assert_close(&odds(with_table), &odds(&without));
        }
    }
}

#[test]
fn a_board_a_dead_card_or_a_third_player_is_counted_as_without_it() {
    let poker = poker();
    for (hands, board, dead) in [
        ("AsKs vs TT+", "", "Qs"),
        ("AsKs vs QhQd", "", "2c"),
        ("AsKs vs TT+", "Qs7s2d", ""),
        ("AsKs vs QhQd vs JJ", "", ""),
        ("AsKs vs QhQd vs JcTc", "", ""),
    ] {
        let with_table = spot(&PREPARED_POKER, hands, board, dead);
        let without = spot(&poker, hands, board, dead);
        assert_same(&with_table, &without);
        assert_eq!(with_table.work(), without.work(), "{hands}");
    }
}

#[test]
fn the_work_that_is_foretold_is_enough_to_look_odds_up() {
    for hands in ["AsKs vs QhQd", "AsKs vs 77+,AJo+", "15% vs 30%"] {
        let spot = spot(&PREPARED_POKER, hands, "", "");
        exact(&spot, spot.work());
    }
}

#[test]
fn only_preparing_within_the_budget_makes_a_table() {
    let poker = poker();
    let spot = spot(&poker, "AsKs vs TT+", "", "");
    let work = spot.work();
    exact(&spot, work);
    assert!(!poker.prepare_preflop_odds(Budget { work, threads: 1 }));
    assert_eq!(spot.work(), work);
}

#[test]
fn games_that_are_not_played_as_holdem_have_no_table() {
    let with_low = Rules::parse("deuce", "based-on = 'poker'\n[low]").unwrap();
    assert!(!with_low.prepare_preflop_odds(Budget::default()));
    for id in Rules::built_in_ids().filter(|id| !["poker", "shortdeck"].contains(id)) {
        let rules = Rules::built_in(id).unwrap();
        assert!(!rules.prepare_preflop_odds(Budget::default()), "{id}");
    }
}
