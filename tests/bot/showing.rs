//! A puzzle is open only once it is shown, and is timed from then by Discord's clock.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;
use suanpai::app::App;

use crate::stand_in::*;

const HOST: Person = Person::new(9).managing();
const ONE: Person = Person::new(11);
const SOLUTION: &str = "8/(3-8/3)";

/// Waits until a post has failed, and will not be tried again before the clock moves.
async fn post_fails(bot: &Bot) {
    let is_put_off = async || bot.home.count("outbox WHERE tries > 0").await > 0;
    eventually("a post fails", is_put_off).await;
}

#[tokio::test]
async fn no_move_reaches_a_puzzle_before_its_post() {
    for mode in ["race", "server"] {
        let bot = Bot::start().await;
        bot.fail("POST /channels", 503, 1);
        let options = json!({ "mode": mode, "puzzles": "3 3 8 8" });
        let begun = bot.slash(HOST, "challenge", options).await;
        post_fails(&bot).await;
        for reply in [
            bot.bare(ONE, "hint").await,
            bot.bare(HOST, "skip").await,
            bot.answer(ONE, "1+2+3+4").await,
            bot.answer(ONE, SOLUTION).await,
        ] {
            reply.says_privately("on its way");
        }
        assert_eq!(bot.home.count("scores").await, 0);

        bot.pass(20);
        bot.post_after(&begun, "3 3 8 8").await;
        bot.pass(7);
        bot.answer(ONE, SOLUTION).await.says("7.0 s");
    }
}

#[tokio::test]
async fn a_game_whose_reply_is_lost_opens_only_with_its_post() {
    let bot = Bot::start().await;
    bot.fail("POST /interactions", 404, 1);
    bot.fail("POST /channels", 503, 1);
    drop(bot.send(HOST.runs(bot.command("24", &json!({}))), 1));
    post_fails(&bot).await;
    bot.bare(ONE, "hint").await.says_privately("on its way");
    bot.bare(ONE, "24").await.says_privately("on its way");

    bot.pass(20);
    let puzzle = bot.post_after(&Message::default(), "⏳ Ends").await;
    bot.pass(3);
    bot.answer(ONE, &puzzle.right()).await.says("3.0 s");
}

#[tokio::test]
async fn an_answer_that_was_sent_before_the_post_does_not_count_after_it() {
    let bot = Bot::start().await;
    let early_id = bot.new_id(&mut bot.state());
    bot.pass(1);
    let begun = bot
        .slash(HOST, "challenge", json!({ "puzzles": "3 3 8 8" }))
        .await;
    bot.post_after(&begun, "3 3 8 8").await;
    let answer = ONE.runs(bot.command("answer", &json!({ "expression": SOLUTION })));
    let early = answer.with("/id", early_id.to_string().into());
    bot.interact(early).await.says_privately("on its way");
}

#[tokio::test]
async fn stopping_a_game_shows_no_puzzle_that_was_never_posted() {
    let bot = Bot::start().await;
    bot.fail("POST /channels", 503, 1);
    bot.slash(HOST, "challenge", json!({ "puzzles": "3 3 8 8" }))
        .await;
    post_fails(&bot).await;
    let stopped = bot.bare(HOST, "stop").await;
    assert!(!stopped.text().contains('÷'), "{}", stopped.text());
}

#[tokio::test]
async fn a_round_has_its_whole_time_whatever_the_hosts_clock_says() {
    for skew in [90_000, -90_000] {
        let mut bot = Bot::stopped(Home::new().await).await;
        let discords = bot.clock.clone();
        let hosts = Arc::new(move || discords() + skew);
        bot.app = App::with(bot.home.config(), hosts, StdRng::seed_from_u64(1));
        bot.launch().await;
        assert!((bot.app.now() - MONDAY_NOON).abs() <= 1000, "{skew}");

        let puzzle = bot.slash(ONE, "challenge", json!({ "seconds": 60 })).await;
        bot.noted(&puzzle).await;
        assert_eq!(bot.app.now(), MONDAY_NOON);
        bot.pass(59);
        bot.bare(ONE, "hint").await.says("💡");
        bot.pass(3);
        bot.post_after(&puzzle, "Time").await;
    }
}

#[tokio::test]
async fn a_puzzles_own_button_opens_it_where_discords_answer_was_lost() {
    let bot = Bot::start().await;
    bot.fail("POST /channels", 503, 1);
    bot.state().faults[0].applied = true;
    let begun = bot
        .slash(HOST, "challenge", json!({ "puzzles": "3 3 8 8" }))
        .await;
    post_fails(&bot).await;
    let puzzle = bot.post_after(&begun, "3 3 8 8").await;
    bot.answer(ONE, SOLUTION).await.says_privately("on its way");
    bot.answer_by_form(ONE, &puzzle, SOLUTION).await.says("won");
}
