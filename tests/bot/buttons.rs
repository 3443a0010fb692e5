//! The codec between a button's action and its `custom_id`.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use strum::VariantArray;
use suanpai::call::{Call, Value};
use suanpai::core::twenty_four::Puzzle;
use suanpai::games::keypad::{Key, Pad};
use suanpai::ids::GameId;
use suanpai::views::{Action, Tap, Verb};

use crate::stand_in::*;

fn random_call(rng: &mut SmallRng) -> Call {
    let pieces = [
        "a", " ", ";", "%", "%3B", ":", "=", "#", "!", "\n", "\"", "--", "♠", "黑桃",
    ];
    let mut call = Call::new(*["deal", "24", "privacy delete"].choose(rng).unwrap());
    for option in ["hands", "rules", "page"]
        .into_iter()
        .take(rng.random_range(0..=3))
    {
        let value = match rng.random_range(0..4) {
            0 => Value::Flag(true),
            1 => Value::Integer(rng.random()),
            _ => Value::Text(
                (0..rng.random_range(0..6))
                    .map(|_| *pieces.choose(rng).unwrap())
                    .collect(),
            ),
        };
        call = call.with(option, value);
    }
    call
}

fn random_action(rng: &mut SmallRng) -> Action {
    let game = GameId(rng.random_range(0..i64::MAX));
    let round = rng.random_range(0..20);
    match rng.random_range(0..5) {
        0 => {
            let numbers: Vec<u32> = (0..6).map(|_| rng.random_range(0..=100)).collect();
            let puzzle = Puzzle::new(&numbers, rng.random_range(0..10_000)).unwrap();
            let round = rng.random::<bool>().then_some(round);
            Action::Answer {
                game,
                round,
                puzzle: round.and(rng.random::<bool>().then_some(puzzle)),
            }
        }
        1 => Action::Play {
            verb: *Verb::VARIANTS.choose(rng).unwrap(),
            game,
            round: rng.random::<bool>().then_some(round),
        },
        2 => {
            let letters: Vec<char> = "012345+-*/uxno".chars().collect();
            let mut key = || Key::of_letter(*letters.choose(rng).unwrap()).unwrap();
            let pad = (0..15).fold(Pad::default(), |pad, _| pad.after(key()));
            Action::Tap(Tap {
                game,
                round,
                pad,
                key: key(),
            })
        }
        3 => Action::Run(random_call(rng)),
        _ => Action::Replace(random_call(rng)),
    }
}

#[test]
fn every_action_reads_back_as_itself() {
    let mut rng = SmallRng::seed_from_u64(1);
    for _ in 0..5000 {
        let action = random_action(&mut rng);
        assert_eq!(Action::decode(&action.encode()), Some(action));
    }
}

#[tokio::test]
async fn a_button_that_this_version_never_made_is_out_of_date() {
    let bot = Bot::start().await;
    let player = Person::new(11);
    let dealt = bot.bare(player, "deal").await;
    for id in [
        "run:deal 2",
        "replace:24 3388 page:2",
        "new;gone",
        "new;deal;gone#1",
        "hint:x:0",
        "",
        "new;deal;players",
    ] {
        let press = player
            .presses(&dealt, "Deal again")
            .with("/data/custom_id", json!(id));
        bot.interact(press).await.says_privately("out of date");
    }
}
