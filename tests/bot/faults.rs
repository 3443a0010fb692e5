//! What Discord and the database can do wrong, and what comes of each.

use serde_json::json;
use suanpai::discord::BotError;

use crate::stand_in::*;

const ONE: Person = Person::new(11);

async fn timed_round(bot: &Bot, channel: i64) -> Message {
    let puzzle = bot
        .slash(
            ONE.at(channel),
            "challenge",
            json!({ "rounds": 1, "seconds": 10 }),
        )
        .await;
    bot.noted(&puzzle).await;
    puzzle
}

fn calls(bot: &Bot, prefix: &str) -> usize {
    bot.state()
        .calls
        .iter()
        .filter(|call| call.starts_with(prefix))
        .count()
}

/// Moves the clock on until the bot's back-off is over.
async fn while_time_passes<T>(bot: &Bot, wait: impl Future<Output = T>) -> T {
    let mut wait = std::pin::pin!(wait);
    loop {
        match tokio::time::timeout(std::time::Duration::from_millis(200), &mut wait).await {
            Ok(done) => return done,
            Err(_) => bot.pass(5),
        }
    }
}

#[tokio::test]
async fn a_post_is_tried_again_and_shows_once() {
    let bot = Bot::start().await;
    for (channel, status, applied) in [(801, 429, false), (802, 502, false), (803, 502, true)] {
        let puzzle = timed_round(&bot, channel).await;
        bot.state().faults.push(Fault {
            prefix: format!("POST /channels/{channel}"),
            status,
            times: 2,
            applied,
        });
        while_time_passes(&bot, bot.greyed_out(&puzzle)).await;
        assert_eq!(calls(&bot, &format!("POST /channels/{channel}")), 3);
    }
    assert_eq!(bot.count_public("Time is up"), 3);
}

#[tokio::test]
async fn a_hung_channel_delays_no_other_and_is_tried_again() {
    let bot = Bot::start().await;
    let stuck = timed_round(&bot, 801).await;
    bot.fail("POST /channels/801", 0, 1);
    bot.pass(11);
    bot.until("the request hangs", |state| {
        (state.faults[0].times == 0).then_some(())
    })
    .await;
    let other = timed_round(&bot, 802).await;
    bot.pass(11);
    assert_eq!(bot.post_after(&other, "Time is up").await.channel, 802);
    while_time_passes(&bot, bot.greyed_out(&stuck)).await;
}

#[tokio::test]
async fn a_closed_or_deleted_channel_is_given_up() {
    let bot = Bot::start().await;
    for (channel, status) in [(801, 403), (802, 404)] {
        let first = bot.bare(ONE.at(channel), "challenge").await;
        bot.fail(format!("POST /channels/{channel}"), status, usize::MAX);
        bot.answer(ONE.at(channel), &first.right())
            .await
            .says("won");
        while !bot
            .bare(ONE.at(channel), "hint")
            .await
            .text()
            .contains("No puzzle is open")
        {}
        assert!(calls(&bot, &format!("POST /channels/{channel}")) <= 2);
    }
    bot.bare(ONE, "leaderboard").await.says("2 won");
}

#[tokio::test]
async fn a_deleted_puzzle_does_not_stop_its_game() {
    let bot = Bot::start().await;
    let first = bot.bare(ONE, "challenge").await;
    bot.state().messages.remove(&first.id);
    bot.answer(ONE, &first.right()).await;
    let second = bot.post_after(&first, "2 of 5").await;
    bot.answer(ONE, &second.right()).await;
    bot.post_after(&second, "3 of 5").await;
}

#[tokio::test]
async fn a_reply_is_tried_again_and_an_expired_interaction_loses_nothing() {
    let bot = Bot::start().await;
    bot.fail("POST /interactions", 502, 2);
    let first = bot.bare(ONE, "challenge").await;
    bot.fail("POST /interactions", 404, 1);
    drop(bot.send(
        ONE.runs(bot.command("answer", &json!({ "expression": first.right() }))),
        1,
    ));
    bot.post_after(&first, "<@11> won").await;
    bot.post_after(&first, "2 of 5").await;
    bot.bare(ONE, "leaderboard").await.says("1 won");
}

#[tokio::test]
async fn an_interaction_delivered_twice_counts_once() {
    let bot = Bot::start().await;
    let puzzle = bot
        .send(
            ONE.runs(bot.command("challenge", &json!({ "difficulty": "expert" }))),
            3,
        )
        .await
        .unwrap();
    bot.send(ONE.runs(bot.command("hint", &json!({}))), 3)
        .await
        .unwrap()
        .says("worth 5 points");
    bot.send(
        ONE.runs(bot.command("answer", &json!({ "expression": puzzle.right() }))),
        3,
    )
    .await
    .unwrap()
    .says_publicly("won");
    bot.bare(ONE, "leaderboard").await.says("5 points · 1 won");
}

#[tokio::test]
async fn a_dropped_gateway_is_resumed_or_identified_anew() {
    let bot = Bot::start().await;
    for refuses in [false, true] {
        let puzzle = timed_round(&bot, 800).await;
        bot.state().refuses_resumes = refuses;
        bot.close_gateway(4000);
        bot.until("the shard is back", |state| {
            state.sessions.first().map(drop)
        })
        .await;
        bot.pass(11);
        bot.greyed_out(&puzzle).await;
    }
    bot.bare(ONE, "help").await;
    assert_eq!(
        (bot.count_public("Time is up"), bot.state().resumes),
        (2, 1)
    );
}

#[tokio::test]
async fn a_shard_that_stays_dead_is_restarted() {
    let bot = Bot::start().await;
    bot.bare(ONE, "help").await;
    bot.state().ignores_resumes = true;
    bot.close_gateway(4000);
    bot.until("it tries to resume", |state| {
        (state.resumes > 0).then_some(())
    })
    .await;
    while_time_passes(
        &bot,
        bot.until("it identifies anew", |state| {
            state.sessions.first().map(drop)
        }),
    )
    .await;
    bot.bare(ONE, "help").await;
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_bot_with_its_reason() {
    for code in [4004, 4014] {
        let bot = Bot::start().await;
        bot.close_gateway(code);
        assert!(matches!(
            (code, bot.ended().await),
            (4004, Err(BotError::Token)) | (4014, Err(BotError::Intents))
        ));
    }
}

#[tokio::test]
async fn a_deadline_missed_while_down_is_announced_once() {
    let mut bot = Bot::start().await;
    let puzzle = timed_round(&bot, 800).await;
    bot.restart(3600).await;
    bot.greyed_out(&puzzle).await;
    bot.restart(0).await;
    bot.answer_by_form(ONE, &puzzle, &puzzle.right())
        .await
        .says_privately("Too late");
    assert_eq!(bot.count_public("Time is up"), 1);
}

#[tokio::test]
async fn without_its_database_the_bot_says_so_keeps_looking_up_and_recovers() {
    let bot = Bot::start().await;
    let puzzle = bot.bare(ONE, "24").await;
    bot.noted(&puzzle).await;
    bot.home
        .execute(
            "ALTER TABLE scores RENAME TO gone; ALTER TABLE locks RENAME TO lost; ALTER TABLE servers RENAME TO away",
        )
        .await;
    bot.answer(ONE, &puzzle.right())
        .await
        .says_privately("The database cannot be reached")
        .says("(Error ");
    bot.slash(ONE, "24", json!({ "numbers": "3388" }))
        .await
        .says("8 ÷");
    bot.bare(ONE, "deal").await.says("Rules: Poker");
    bot.home
        .execute(
            "ALTER TABLE gone RENAME TO scores; ALTER TABLE lost RENAME TO locks; ALTER TABLE away RENAME TO servers",
        )
        .await;
    bot.answer(ONE, &puzzle.right()).await.says_publicly("won");
}
