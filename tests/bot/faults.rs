//! What Discord and the database can do wrong, and what comes of each.

use std::assert_matches;

use serde_json::json;
use suanpai::app::{Origin, Outlet, Undelivered};
use suanpai::config::Shards;
use suanpai::discord::BotError;
use suanpai::ids::{MessageId, RequestId};
use suanpai::input::Task;
use suanpai::store::Post;
use suanpai::views::{Language, Reply};
use tokio::sync::Notify;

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
        bot.while_time_passes(bot.withdrawn(&puzzle)).await;
        assert_eq!(bot.calls(&format!("POST /channels/{channel}")), 3);
    }
    assert_eq!(bot.count_public("Time is up"), 3);
    assert_eq!(bot.state().hasty_retries, 0);
}

#[tokio::test]
async fn a_hung_channel_delays_no_other_and_is_tried_again() {
    let bot = Bot::start().await;
    let stuck = timed_round(&bot, 801).await;
    bot.fail("POST /channels/801", 0, 1);
    bot.pass(11);
    bot.faults_met().await;
    let other = timed_round(&bot, 802).await;
    bot.pass(11);
    assert_eq!(bot.post_after(&other, "Time is up").await.channel, 802);
    bot.while_time_passes(bot.withdrawn(&stuck)).await;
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
        bot.pass(4);
        let is_over = async || {
            let hint = bot.bare(ONE.at(channel), "hint").await;
            hint.text().contains("No puzzle is open")
        };
        eventually("the game is given up", is_over).await;
        assert!(bot.calls(&format!("POST /channels/{channel}")) <= 2);
    }
    bot.bare(ONE, "leaderboard").await.says("2 won");
}

#[tokio::test]
async fn a_deleted_puzzle_does_not_stop_its_game() {
    let bot = Bot::start().await;
    let first = bot.bare(ONE, "challenge").await;
    bot.state().messages.remove(&first.id);
    bot.answer(ONE, &first.right()).await;
    let second = bot.after_pause(&first, "2 of 5").await;
    bot.answer(ONE, &second.right()).await;
    bot.after_pause(&second, "3 of 5").await;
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
    bot.post_after(&first, "Player11 won").await;
    bot.after_pause(&first, "2 of 5").await;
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
        .await;
    bot.send(ONE.runs(bot.command("hint", &json!({}))), 3)
        .await
        .says("worth 5 points");
    bot.send(
        ONE.runs(bot.command("answer", &json!({ "expression": puzzle.right() }))),
        3,
    )
    .await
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
        bot.withdrawn(&puzzle).await;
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
    bot.while_time_passes(bot.until("it identifies anew", |state| {
        state.sessions.first().map(drop)
    }))
    .await;
    bot.bare(ONE, "help").await;
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_bot_with_its_reason() {
    for code in [4004, 4014] {
        let mut bot = Bot::start().await;
        bot.close_gateway(code);
        assert_matches!(
            (code, bot.ended().await),
            (4004, Err(BotError::Token)) | (4014, Err(BotError::Intents))
        );
    }
}

#[tokio::test]
async fn a_deadline_missed_while_down_is_announced_once() {
    let mut bot = Bot::start().await;
    let puzzle = timed_round(&bot, 800).await;
    bot.restart(3600).await;
    bot.withdrawn(&puzzle).await;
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
    bot.slash(ONE, "hand", json!({ "cards": "AsKsQsJsTs" }))
        .await
        .says("Royal flush");
    bot.bare(ONE, "deal").await.says("Rules: Poker");
    bot.home
        .execute(
            "ALTER TABLE gone RENAME TO scores; ALTER TABLE lost RENAME TO locks; ALTER TABLE away RENAME TO servers",
        )
        .await;
    bot.answer(ONE, &puzzle.right()).await.says_publicly("won");
}

#[tokio::test]
async fn a_reply_waits_as_long_as_discord_asks() {
    let bot = Bot::start().await;
    bot.fail("POST /interactions", 429, 2);
    bot.bare(ONE, "help").await.says("24 game");
    assert_eq!(bot.calls("POST /interactions"), 3);
    assert_eq!(bot.state().hasty_retries, 0);
}

#[tokio::test]
async fn a_shard_that_discord_keeps_refusing_ends_the_bot() {
    let mut bot = Bot::stopped(Home::new().await).await;
    bot.state().refuses_identifies = Some(4011);
    let mut config = bot.home.config();
    config.shards = Some(Shards::all(1));
    bot.configure(config);
    bot.launch().await;
    let ended = bot.ended();
    let outcome = bot.while_time_passes(ended).await;
    assert_matches!(outcome, Err(BotError::TooFewShards(1)));
}

#[tokio::test]
async fn an_outage_at_the_start_is_waited_out() {
    let mut bot = Bot::stopped(Home::new().await).await;
    bot.fail("GET /oauth2", 503, 1);
    bot.fail("PUT /applications", 502, 1);
    bot.launch().await;
    bot.bare(ONE, "help").await.says("24 game");
}

#[tokio::test]
async fn an_unreadable_game_is_set_aside_and_holds_up_nothing() {
    let bot = Bot::start().await;
    let broken = timed_round(&bot, 801).await;
    let overdue = timed_round(&bot, 802).await;
    let forgotten = timed_round(&bot, 803).await;
    let sound = timed_round(&bot, 804).await;
    let ids = [&broken, &overdue, &forgotten].map(|puzzle| puzzle.game().to_string());
    let damage = format!(
        "UPDATE games SET state = '{{' WHERE id IN ({})",
        ids.join(", ")
    );
    bot.home.execute(&damage).await;
    bot.bare(ONE.at(801), "24").await.says_publicly("Ends");
    bot.press(ONE, &broken, "Hint")
        .await
        .says_privately("Too late");
    bot.pass(11);
    assert_eq!(bot.post_after(&sound, "Time is up").await.channel, 804);
    let question = bot.bare(ONE, "privacy delete").await;
    bot.press(ONE, &question, "Delete my data")
        .await
        .says("has been deleted");
    let unreadable = "games WHERE state = '{'";
    eventually("all are set aside", async || {
        bot.home.count(unreadable).await == 0
    })
    .await;
}

#[tokio::test]
async fn a_player_whose_part_is_unreadable_cannot_score_twice_and_can_be_forgotten() {
    let bot = Bot::start().await;
    let solver = Person::new(1_098_765_432_109_876_543);
    let puzzle = bot
        .slash(ONE.managing(), "challenge", json!({ "mode": "server" }))
        .await;
    bot.answer(solver, &puzzle.right())
        .await
        .says("solver number 1");
    bot.home
        .execute("UPDATE parts SET state = '{' WHERE solves > 0")
        .await;
    bot.answer(solver, &puzzle.right())
        .await
        .says("ended this round for you");
    bot.home.run("privacy delete --confirm");
    assert_eq!(
        bot.home.count("unreadable").await,
        1,
        "the terminal's player took it along"
    );
    let question = bot.bare(solver, "privacy delete").await;
    bot.press(solver, &question, "Delete my data").await;
    assert!(!bot.dump().await.contains(&solver.id.to_string()));
}

#[tokio::test]
async fn a_late_answer_does_not_shut_out_one_that_was_sent_in_time() {
    let bot = Bot::start().await;
    let puzzle = timed_round(&bot, 800).await;
    let sent_after = async |millis: i64| {
        let id = RequestId::at(MONDAY_NOON + millis, 0).to_string();
        let answer = ONE.runs(bot.command("answer", &json!({ "expression": puzzle.right() })));
        bot.interact(answer.with("/id", json!(id))).await
    };
    sent_after(10_200).await.says_privately("Too late");
    sent_after(9_900).await.says_publicly("won in 9.9 s");
}

#[tokio::test]
async fn one_servers_broken_settings_do_not_end_the_sweep_for_others() {
    let bot = Bot::start().await;
    let mut saved = Message::default();
    for (server, channel) in [(SERVER - (1 << 22), "801"), (SERVER, "802")] {
        bot.add_bot_to(server);
        let manager = Person {
            server,
            ..ONE.managing()
        };
        let options = json!({ "channel": channel, "day": "tuesday" });
        saved = bot.slash(manager, "settings event", options).await;
    }
    let damage = format!("UPDATE servers SET settings = '[' WHERE server < {SERVER}");
    bot.home.execute(&damage).await;
    bot.pass(86_400);
    assert_eq!(bot.post_after(&saved, "Server puzzle").await.channel, 802);
    let is_set_aside = async || bot.home.count("unreadable").await == 1;
    eventually("the broken settings are set aside", is_set_aside).await;
}

enum Flaky<'a> {
    /// It tells when it has begun to hang.
    Hanging(&'a Notify),
    Panicking,
    Working,
}

impl Outlet for Flaky<'_> {
    async fn send(&self, _: &Post, _: Reply) -> Result<Option<MessageId>, Undelivered> {
        match self {
            Self::Hanging(begun) => {
                begun.notify_one();
                std::future::pending().await
            }
            Self::Panicking => panic!("on purpose"),
            Self::Working => Ok(Some(MessageId(7))),
        }
    }
}

#[tokio::test]
async fn a_post_that_panics_or_is_cut_off_does_not_stop_its_channel() {
    let bot = Bot::stopped(Home::new().await).await;
    let app = &bot.app;
    let leave_a_post = async || {
        let mut follow_up = None;
        for line in ["/challenge", "/skip"] {
            let origin = Origin::Terminal {
                is_chat: false,
                boards_of: None,
                has_pages: true,
            };
            let request = suanpai::terminal::request(app, Language::default(), origin);
            follow_up = Task::of_chat(line).run(&request).await.unwrap().follow_up;
        }
        assert!(bot.home.count("outbox").await > 0);
        follow_up.unwrap().channel
    };
    let channel = leave_a_post().await;
    let begun = Notify::new();
    let hanging = Flaky::Hanging(&begun);
    tokio::select! {
        () = app.deliver(channel, &hanging) => panic!("the post was not tried"),
        () = patiently("it hangs", begun.notified()) => {}
    }
    app.deliver(channel, &Flaky::Panicking).await;
    leave_a_post().await;
    app.deliver(channel, &Flaky::Working).await;
    assert_eq!(bot.home.count("outbox").await, 0);
}
