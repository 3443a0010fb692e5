//! More requests than can be worked on at once. The tests hold the workers themselves, so speed plays no part.

use std::assert_matches;
use std::sync::Arc;

use futures_util::future::join_all;
use serde_json::json;
use suanpai::app::{
    Cost, Customer, MOST_OF_CUSTOMER, MOST_REQUESTS, MOST_WAITING, Origin, Request,
};
use suanpai::error::Error;
use suanpai::games::MoveKind;
use suanpai::ids::{RequestId, ServerId, UserId, Venue};
use suanpai::store::Partition;
use suanpai::views::Language;
use tokio::sync::{Semaphore, oneshot};

use crate::stand_in::*;

const ONE: Person = Person::new(11);
const TWO: Person = Person::new(12);
const NEIGHBOUR: Person = Person {
    server: SERVER + (1 << 22),
    channel: 900,
    ..Person::new(13)
};

fn request(bot: &Bot) -> Request {
    let origin = Origin::Terminal {
        is_chat: false,
        boards_of: None,
        has_pages: true,
    };
    suanpai::terminal::request(&bot.app, Language::default(), origin)
}

/// Gives the server more jobs than a lane has workers, which last until what this returns is dropped.
async fn hold_workers(bot: &Bot, cost: Cost) -> Vec<oneshot::Sender<()>> {
    let cores = std::thread::available_parallelism().unwrap().get();
    let count = if cost == Cost::Heavy { 3 } else { cores + 2 };
    let queued = Arc::new(Semaphore::new(0));
    let mut holds = Vec::new();
    for _ in 0..count {
        let (hold, released) = oneshot::channel();
        let queued = queued.clone();
        let request = Request {
            venue: Venue::Server(ServerId(SERVER)),
            ..request(bot)
        };
        // The runtime has one thread, so the job is queued before the permit is seen.
        tokio::spawn(async move {
            queued.add_permits(1);
            request
                .compute(cost, move |_| Ok(released.blocking_recv()))
                .await
        });
        holds.push(hold);
    }
    queued.acquire_many(count as u32).await.unwrap().forget();
    holds
}

async fn deferred(bot: &Bot, count: usize) {
    let is_placeholder = |message: &&Message| message.text().is_empty();
    bot.until("they are deferred", |state| {
        (state.messages.values().filter(is_placeholder).count() >= count).then_some(())
    })
    .await;
}

#[tokio::test]
async fn heavy_work_is_deferred_a_flood_of_it_is_refused_and_nothing_else_waits_for_it() {
    let bot = Bot::start().await;
    let holds = hold_workers(&bot, Cost::Heavy).await;
    let heavy = bot.command("odds", &json!({ "hands": "random vs random vs random" }));
    let waiting = [(); 2].map(|()| bot.send(ONE.runs(heavy.clone()), 1));
    deferred(&bot, 2).await;
    bot.interact(ONE.runs(heavy)).await.says_privately("busy");

    let puzzle = bot.bare(TWO, "24").await;
    bot.answer(TWO, &puzzle.right()).await.says_publicly("won");
    for board in ["", "2c7d9h"] {
        let options = json!({ "hands": "AsKs vs QhQd", "board": board });
        bot.slash(ONE, "odds", options).await.says("Exact");
    }
    assert_eq!(bot.count_public("Sampled"), 0);

    drop(holds);
    for reply in join_all(waiting).await {
        reply.says_publicly("Sampled, ±");
    }
}

#[tokio::test]
async fn a_refusal_that_comes_after_a_public_deferral_is_still_private() {
    let bot = Bot::start().await;
    let holds = hold_workers(&bot, Cost::Heavy).await;
    let tangled = bot.command("odds", &json!({ "hands": (["TT+"; 10].join(" vs ")) }));
    let reply = bot.send(ONE.runs(tangled), 1);
    deferred(&bot, 1).await;
    drop(holds);
    reply.await.says_privately("clash too often");
    bot.until("nothing public is left", |state| {
        state
            .messages
            .values()
            .all(|message| message.private)
            .then_some(())
    })
    .await;
}

#[tokio::test]
async fn past_the_bound_on_requests_the_reply_is_busy() {
    let bot = Bot::start().await;
    let admit = |ids: std::ops::Range<usize>, server| {
        let customer = Customer::Server(ServerId(server));
        Vec::from_iter(ids.map(|id| bot.app.admit(RequestId(id as i64), customer).unwrap()))
    };
    let of_server = admit(0..MOST_OF_CUSTOMER, SERVER);
    bot.bare(ONE, "deal").await.says_privately("busy");
    let of_others = admit(MOST_OF_CUSTOMER..MOST_REQUESTS - 2, 5);
    bot.bare(NEIGHBOUR, "deal").await.says("Rules: Poker");
    let mut last_places = Vec::new();
    eventually("all places are taken", async || {
        let id = RequestId((MOST_REQUESTS + last_places.len()) as i64);
        last_places.extend(bot.app.admit(id, Customer::Person(UserId(5))));
        last_places.len() == 2
    })
    .await;
    bot.bare(NEIGHBOUR, "deal").await.says_privately("busy");
    drop((of_server, of_others));
    bot.bare(ONE, "deal").await.says("Rules: Poker");
}

/// The runtime has one thread, so every move is queued before the first is applied.
#[tokio::test]
async fn past_the_bound_on_a_games_queue_a_move_is_refused_and_the_rest_count() {
    let bot = Bot::start().await;
    let puzzle = bot
        .slash(ONE.managing(), "challenge", json!({ "mode": "server" }))
        .await;
    bot.noted(&puzzle).await;
    bot.posted_all().await;
    let store = bot.app.store().await.unwrap();
    let stored = store.game(puzzle.game()).await.unwrap().unwrap();
    let hint = async |id| {
        let player = UserId(1000 + id as i64);
        let request = Request {
            player,
            venue: Venue::Server(ServerId(SERVER)),
            ..request(&bot)
        };
        request
            .apply(stored.clone(), None, MoveKind::Hint)
            .await
            .map(drop)
    };
    let mut moves: Vec<_> = (0..MOST_WAITING + 100)
        .map(|id| Box::pin(hint(id)))
        .collect();
    let mut refused = 0;
    moves.retain_mut(|made| match futures_util::FutureExt::now_or_never(made) {
        None => true,
        Some(outcome) => {
            assert_matches!(outcome, Err(Error::Busy));
            refused += 1;
            false
        }
    });
    assert!(
        refused >= 100 && moves.len() >= MOST_WAITING - 1,
        "{refused}"
    );
    let taken = join_all(moves).await;
    assert!(taken.iter().all(Result::is_ok));
    assert_eq!(
        bot.home.count("parts WHERE player >= 1000").await,
        taken.len() as i64
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_crowd_gets_a_place_each_and_does_not_grow_the_game() {
    let bot = Bot::start().await;
    let puzzle = bot
        .slash(ONE.managing(), "challenge", json!({ "mode": "server" }))
        .await;
    let right = puzzle.right();
    let replies = join_all((1000..1300).map(|id| bot.answer(Person::new(id), &right))).await;
    let place = |reply: &Message| {
        let (_, rest) = reply.text().split_once("solver number ").unwrap();
        rest.split('.').next().unwrap().parse::<i64>().unwrap()
    };
    let mut places: Vec<i64> = replies.iter().map(place).collect();
    places.sort_unstable();
    assert_eq!(places, Vec::from_iter(1..=300));
    assert_eq!(bot.home.count("games WHERE LENGTH(state) < 1000").await, 1);
    bot.pass(86_402);
    bot.post_after(&puzzle, "Solved by 300 players")
        .await
        .says("And 290 more");
}

#[tokio::test]
async fn a_server_that_fills_both_lanes_holds_up_no_other_and_no_timer() {
    let bot = Bot::start().await;
    let own_round = bot.slash(ONE, "challenge", json!({ "cards": 6 })).await;
    let _holds = [
        hold_workers(&bot, Cost::Quick).await,
        hold_workers(&bot, Cost::Heavy).await,
    ];

    let six = json!({ "numbers": "1 2 3 4 5 7" });
    bot.slash(NEIGHBOUR, "solve", six)
        .await
        .says_publicly("solutions");
    let round = bot
        .slash(NEIGHBOUR, "challenge", json!({ "cards": 6 }))
        .await;
    for (player, puzzle) in [(NEIGHBOUR, round), (ONE, own_round)] {
        let won = bot.answer(player, &puzzle.right()).await;
        assert_eq!(
            bot.after_pause(&won, "2 of 5").await.channel,
            player.channel
        );
    }
}

#[tokio::test]
async fn many_own_puzzles_with_powers_are_heavy_work() {
    let bot = Bot::start().await;
    let _holds = hold_workers(&bot, Cost::Quick).await;
    let options = json!({ "variant": "powers", "puzzles": "1 2 3 4; 3 3 8 8" });
    let begun = bot.slash(ONE.managing(), "challenge", options).await;
    begun.says_privately("has begun");
}

#[tokio::test]
async fn a_timer_that_is_stuck_holds_up_no_other() {
    let mut bot = Bot::start().await;
    let mut puzzles = Vec::new();
    for player in [ONE, NEIGHBOUR] {
        let puzzle = bot.bare(player, "24").await;
        bot.noted(&puzzle).await;
        puzzles.push(puzzle);
    }
    bot.stop().await;
    bot.pass(122);
    let all = Partition::Shards {
        own: 0..=0,
        total: 1,
    };
    let mut stuck = bot.app.due_timers(&all).await.unwrap();
    stuck.truncate(1);
    bot.launch().await;
    bot.post_after(&puzzles[1], "Time").await;
    assert_eq!(bot.home.count("games WHERE ended = 0").await, 1);
    drop(stuck);
    let have_ended = async || bot.home.count("games WHERE ended = 0").await == 0;
    eventually("both have ended", have_ended).await;
}

/// The runtime has one thread, so all the moves share a batch.
#[tokio::test]
async fn a_row_that_is_refused_fails_only_its_own_move() {
    let bot = Bot::start().await;
    let puzzle = bot
        .slash(ONE.managing(), "challenge", json!({ "mode": "server" }))
        .await;
    bot.noted(&puzzle).await;
    bot.posted_all().await;
    let refusal = if bot.home.is_postgres() {
        "ALTER TABLE parts ADD CHECK (player <> 1002)"
    } else {
        "CREATE TRIGGER refusal BEFORE INSERT ON parts WHEN new.player = 1002 BEGIN SELECT RAISE(ABORT, 'no'); END"
    };
    bot.home.execute(refusal).await;
    let store = bot.app.store().await.unwrap();
    let stored = store.game(puzzle.game()).await.unwrap().unwrap();
    let hint = async |id| {
        let request = Request {
            player: UserId(id),
            venue: Venue::Server(ServerId(SERVER)),
            ..request(&bot)
        };
        request
            .apply(stored.clone(), None, MoveKind::Hint)
            .await
            .is_ok()
    };
    let outcomes = join_all((1000..1005).map(hint)).await;
    assert_eq!(outcomes, [true, true, false, true, true]);
    assert_eq!(bot.home.count("parts WHERE player >= 1000").await, 4);
}
