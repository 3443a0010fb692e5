//! Games, and their buttons.

use serde_json::json;

use super::bare;
use crate::Bench;
use crate::stand_in::Person;

pub async fn games(bench: &Bench) {
    bench.command("24-race", 500, "Ends", "24", &bare).await;
    bench
        .command("challenge", 500, "1 of 5", "challenge", &bare)
        .await;
    bench
        .command(
            "challenge-large",
            20,
            "1 of 20",
            "challenge",
            &|_| json!({ "rounds": 20, "cards": 6 }),
        )
        .await;
    bench
        .command(
            "challenge-server",
            100,
            "#10",
            "challenge",
            &|_| json!({ "mode": "server", "rounds": 10 }),
        )
        .await;
    bench.command("daily", 500, "Daily", "daily", &bare).await;
    bench
        .command("practice", 500, "Practice", "practice", &bare)
        .await;
    bench
        .command(
            "duel",
            500,
            "challenges",
            "duel",
            &|_| json!({ "opponent": "42" }),
        )
        .await;
    bench
        .solve("right-next", 1000, "won in", "challenge", json!({}))
        .await;
    bench
        .solve(
            "right-large",
            20,
            "won in",
            "challenge",
            json!({ "rounds": 20, "cards": 6 }),
        )
        .await;
    bench
        .solve(
            "right-all",
            500,
            "found",
            "challenge",
            json!({ "mode": "all" }),
        )
        .await;
    bench
        .solve("right-daily", 500, "streak", "daily", json!({}))
        .await;
    bench
        .solve("right-practice", 500, "best time", "practice", json!({}))
        .await;
    let wrong =
        async |person| bench.answer(person, bench.run(person, "24", json!({})).await.wrong());
    bench.job("wrong", 500, "❌", wrong).await;
    for (name, words) in [("hint", "💡"), ("skip", "Skipped"), ("stop", "stopped")] {
        let control = async |person| {
            bench.run(person, "challenge", json!({})).await;
            bench.slash(person, name, json!({}))
        };
        bench.job(name, 400, words, control).await;
    }
}

pub async fn game_buttons(bench: &Bench) {
    for (label, words) in [
        ("Answer", "Your answer"),
        ("Hint", "💡"),
        ("Skip", "Skipped"),
    ] {
        bench.button(label, words, "challenge", &|| json!({})).await;
    }
    bench
        .button(
            "No solution",
            "solution",
            "challenge",
            &|| json!({ "difficulty": "wild" }),
        )
        .await;
    let form = async |person: Person| {
        let puzzle = bench.run(person, "24", json!({})).await;
        person.submits(
            &bench.after(person.presses(&puzzle, "Answer")).await,
            &puzzle,
            &puzzle.right(),
        )
    };
    bench.job("form", 1000, "won in", form).await;
    bench
        .button("Keypad", "Undo", "challenge", &|| json!({}))
        .await;
    let again = async |person: Person| {
        let puzzle = bench.run(person, "24", json!({})).await;
        person.presses(
            &bench.after(bench.answer(person, puzzle.right())).await,
            "Play again",
        )
    };
    bench.job("button-play", 400, "Ends", again).await;
    for (job, label, words) in [
        ("button-accept", "Accept", "Get ready"),
        ("button-decline", "Decline", "is off"),
    ] {
        let reply = async |person| {
            let opponent = bench.beside(person);
            opponent.presses(
                &bench
                    .run(
                        person,
                        "duel",
                        json!({ "opponent": opponent.id.to_string() }),
                    )
                    .await,
                label,
            )
        };
        bench.job(job, 400, words, reply).await;
    }
}
