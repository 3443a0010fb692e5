//! Contests, small and large.

use futures_util::{StreamExt, stream};
use serde_json::json;

use super::bare;
use crate::stand_in::{MEMBER, Person};
use crate::{AT_ONCE, Bench};

/// The players of the one large server.
const CROWD: usize = 2000;

pub async fn contests(bench: &Bench) {
    let season = |_| json!({ "name": "Spring" });
    bench
        .command("season-start", 400, "has begun", "season start", &season)
        .await;
    let knockout = |_| json!({ "mode": "knockout" });
    bench
        .command("knockout", 400, "Sign-up", "challenge", &knockout)
        .await;
    bench
        .button(
            "Join",
            "You are in",
            "challenge",
            &|| json!({ "mode": "knockout" }),
        )
        .await;
    let adjust = |_| json!({ "user": "42", "points": 5 });
    bench
        .command("moderate", 400, "changed", "moderate adjust", &adjust)
        .await;
    bench
        .command("export", 400, ".csv", "moderate export", &bare)
        .await;
    let results = async |host| {
        let puzzle = bench.run(host, "challenge", json!({ "rounds": 1 })).await;
        bench.after(bench.answer(host, puzzle.right())).await;
        bench.slash(host, "results", json!({}))
    };
    bench.job("results", 200, "1 player", results).await;
}

/// One server in which thousands play the same game.
pub async fn crowd(bench: &Bench) {
    if ![
        "right-crowd",
        "leaderboard-crowd",
        "stats-crowd",
        "season-crowd",
        "export-crowd",
        "results-crowd",
    ]
    .iter()
    .any(|job| bench.wants(job))
    {
        return;
    }
    let host = bench.newcomer();
    bench
        .run(host, "season start", json!({ "name": "Spring" }))
        .await;
    let right = bench
        .run(host, "challenge", json!({ "mode": "server", "rounds": 10 }))
        .await
        .right();
    let answer = || bench.answer(bench.beside(host), right.clone());
    bench.after(bench.answer(host, right.clone())).await;
    stream::iter(1..CROWD)
        .for_each_concurrent(AT_ONCE, async |_| _ = bench.after(answer()).await)
        .await;
    let export = async |_| {
        let other_host = bench.beside(host);
        bench.slash(other_host, "moderate export", json!({}))
    };
    bench.job("export-crowd", 50, ".csv", export).await;
    bench
        .job("right-crowd", 100, "solver number", async |_| answer())
        .await;
    bench
        .job("leaderboard-crowd", 400, "Page 1", async |_| {
            bench.slash(host, "leaderboard", json!({}))
        })
        .await;
    bench
        .job("stats-crowd", 400, "place 1", async |_| {
            bench.slash(host, "stats", json!({}))
        })
        .await;
    let ask = |person, name| async move |_| bench.slash(person, name, json!({}));
    bench
        .job("season-crowd", 400, "Spring", ask(host, "season show"))
        .await;
    let question = bench.run(host, "stop", json!({})).await;
    bench.after(host.presses(&question, "Stop the game")).await;
    let member = Person {
        permissions: MEMBER,
        ..host
    };
    bench
        .job("results-crowd", 400, "Page 1", ask(member, "results"))
        .await;
}
