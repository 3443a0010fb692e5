//! The cap on points, and the locks on puzzles in play.

use futures_util::future::join_all;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;
use suanpai::core::Budget;
use suanpai::core::twenty_four::Variant;
use suanpai::games::{Difficulty, Locks, Mode, Setup};

use crate::stand_in::*;

const ONE: Person = Person::new(11);
const TWO: Person = Person::new(12);
const HOST: Person = Person::new(14).managing();

async fn look_up(bot: &Bot, person: Person, numbers: impl ToString) -> Message {
    bot.slash(person, "solve", json!({ "numbers": numbers.to_string() }))
        .await
}

#[tokio::test]
async fn games_that_members_start_count_on_the_boards_only_up_to_the_cap() {
    let bot = Bot::start().await;
    bot.bare(HOST, "settings show")
        .await
        .says("**Daily cap:** 100 points");
    bot.slash(HOST, "settings cap", json!({ "points": 25 }))
        .await;
    let win = async |starter: Person| {
        let options = json!({ "rounds": 1, "difficulty": "expert" });
        let puzzle = bot.slash(starter, "challenge", options).await;
        let won = bot.answer(ONE.at(starter.channel), &puzzle.right()).await;
        won.says("(+10)").text().contains("cap of 25")
    };
    let board = async || bot.bare(ONE, "leaderboard").await;
    let capped = join_all((810..816).map(|channel| win(TWO.at(channel)))).await;
    assert_eq!(capped.iter().filter(|&&was_capped| was_capped).count(), 4);
    board().await.says("25 points · 3 won");
    assert!(!win(HOST).await);
    board().await.says("35 points · 4 won");
    bot.pass(86_400);
    assert!(!win(TWO).await);
    bot.slash(HOST, "settings cap", json!({ "points": 0 }))
        .await;
    for _ in 0..3 {
        assert!(!win(TWO).await);
    }
    board().await.says("75 points · 8 won");
}

#[test]
fn at_most_a_third_of_wild_hands_have_no_solution_whatever_the_target() {
    let mut rng = SmallRng::seed_from_u64(3);
    for (target, rounds, games) in [(24, 20, 5), (397, 12, 5), (397, 1, 200)] {
        let setup = Setup {
            difficulty: Some(Difficulty::Wild),
            target: Some(target),
            rounds,
            ..Setup::of(Mode::Race)
        };
        let deal = |_| {
            setup
                .deal(
                    &Variant::classic().into(),
                    &Locks::default(),
                    Budget::default(),
                    &mut rng,
                )
                .unwrap()
        };
        let hands: Vec<_> = (0..games).flat_map(deal).collect();
        let unsolvable = hands
            .iter()
            .filter(|hand| hand.dealt.solutions == 0)
            .count();
        // A game of one round is left to chance.
        let most = if rounds == 1 {
            games * 2 / 5
        } else {
            hands.len() / 3
        };
        assert!((1..=most).contains(&unsolvable), "{target}: {unsolvable}");
    }
}

#[tokio::test]
async fn an_open_puzzle_is_locked_with_any_padding_and_for_its_servers_players_anywhere() {
    let bot = Bot::start().await;
    let earlier = bot.bare(TWO, "24").await;
    bot.answer(TWO, &earlier.wrong()).await;
    bot.bare(TWO, "stop").await;
    let open = bot.bare(ONE, "24").await.puzzle();
    for padding in ["", "0", "1 100"] {
        let options = json!({ "numbers": format!("{padding} {open}"), "target": 124 });
        bot.slash(Person::new(13), "24", options)
            .await
            .says_privately("no peeking");
    }
    let in_private = |person| Person {
        server: 0,
        ..person
    };
    look_up(&bot, in_private(TWO), &open)
        .await
        .says("no peeking");
    look_up(&bot, in_private(Person::new(13)), &open)
        .await
        .says("solution");
    let [a, b, c, _] = *open.numbers() else {
        panic!()
    };
    look_up(&bot, ONE, format!("{a} {b} {c} 99"))
        .await
        .says_publicly("→ 24");
}

#[tokio::test]
async fn no_other_game_deals_an_open_puzzle() {
    let bot = Bot::start().await;
    // Only one hand makes this.
    let rare = json!({ "target": 9801 });
    bot.slash(ONE, "24", rare.clone()).await.says("`9 9 11 11`");
    bot.slash(TWO, "practice", rare.clone())
        .await
        .says_privately("No hand fits");
    bot.slash(TWO.at(801), "24", rare)
        .await
        .says_privately("No hand fits");
}

#[tokio::test]
async fn locks_hold_while_the_database_is_down_even_after_a_restart() {
    let mut bot = Bot::start().await;
    let older = bot.bare(ONE, "24").await;
    bot.restart(0).await;
    let store = bot.app.store().await.unwrap();
    let free = suanpai::core::twenty_four::Puzzle::new(&[97, 98, 99, 100], 24).unwrap();
    eventually("the locks are read", async || !store.may_be_locked(&free)).await;
    let newer = bot.bare(ONE.at(801), "24").await;
    let daily = bot.bare(ONE, "daily").await;
    bot.home.execute("ALTER TABLE locks RENAME TO lost").await;
    for puzzle in [older, newer, daily] {
        look_up(&bot, TWO, puzzle.puzzle())
            .await
            .says_privately("may be in play");
    }
    look_up(&bot, TWO, free).await.says_publicly("→ 24");
}

#[tokio::test]
async fn a_newcomer_who_looks_an_open_puzzle_up_elsewhere_cannot_score_it() {
    let bot = Bot::start().await;
    let host = Person::new(9).managing();
    let in_dm = |player| Person {
        server: 0,
        channel: 5,
        ..player
    };
    let [early, direct, padded, hosting, other] = [21, 22, 23, 24, 25].map(Person::new);
    let look_up =
        |player, numbers: &str| bot.slash(in_dm(player), "solve", json!({ "numbers": numbers }));
    look_up(early, "3 3 8 8").await;
    let options = json!({ "mode": "server", "puzzles": "3 3 8 8; 1 5 5 5" });
    let begun = bot.slash(host, "challenge", options).await;
    bot.post_after(&begun, "1 5 5 5").await;

    look_up(other, "4 4 7 7").await;
    assert_eq!(bot.home.count("traces").await, 0);
    look_up(direct, "3 3 8 8").await.says("8 ÷ (3 − 8 ÷ 3)");
    look_up(padded, "1 3 3 8 8").await;
    let own_server = Person {
        server: SERVER + (1 << 22),
        channel: 900,
        ..hosting.managing()
    };
    bot.slash(own_server, "challenge", json!({ "puzzles": "3 3 8 8" }))
        .await;
    for player in [direct, padded, hosting] {
        bot.answer(player, "8/(3-8/3)")
            .await
            .says_privately("looked these numbers up");
        bot.answer(player, "5*(5-1/5)").await.says("solver number");
    }
    for player in [early, other] {
        bot.answer(player, "8/(3-8/3)").await.says("solver number");
    }
    bot.pass(2 * 86_400);
    bot.app.tidy().await.unwrap();
    assert_eq!(bot.home.count("traces").await, 0);
}

#[tokio::test]
async fn a_lookup_of_some_of_an_open_countdowns_tiles_counts_too() {
    let bot = Bot::start().await;
    let options = json!({ "variant": "countdown", "puzzles": "100 75 50 25 10 2 = 975" });
    let begun = bot
        .slash(Person::new(9).managing(), "challenge", options)
        .await;
    bot.post_after(&begun, "975").await;
    let newcomer = Person::new(21);
    let part = json!({ "numbers": "100 10 25 2", "target": 975, "variant": "countdown" });
    bot.slash(
        Person {
            server: 0,
            ..newcomer
        },
        "solve",
        part,
    )
    .await;
    bot.answer(newcomer, "100*10-25")
        .await
        .says_privately("looked these numbers up");
}
