//! The jobs: a name, how many interactions make a pass, words that show a reply to be the right one, and the interaction.

use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::inputs::{numbers, solvable, table};
use crate::stand_in::{Interaction, Message, Person};
use crate::{AT_ONCE, Bench};

/// The players of the one large server.
const CROWD: usize = 2000;

/// Each group is over before its games run out of time, which would be work for the next.
#[tokio::main(flavor = "current_thread")]
pub async fn all() {
    // Many short turns even out a machine whose speed drifts.
    Box::pin(goals(&Bench {
        passes: 24,
        ..Bench::new().await
    }))
    .await;
    Box::pin(lookups(&Bench::new().await)).await;
    Box::pin(lookup_buttons(&Bench::new().await)).await;
    Box::pin(games(&Bench::new().await)).await;
    Box::pin(game_buttons(&Bench::new().await)).await;
    Box::pin(the_rest(&Bench::new().await)).await;
    Box::pin(crowd(&Bench::new().await)).await;
}

impl Bench {
    /// A job that is one command, with nothing before it.
    async fn command(
        &self,
        job: &str,
        count: usize,
        words: &str,
        name: &str,
        options: &dyn Fn(Person) -> Value,
    ) {
        self.job(job, count, words, async |person| {
            self.slash(person, name, options(person))
        })
        .await;
    }

    /// A job that presses a button under a command's reply.
    async fn button(&self, label: &str, words: &str, name: &str, options: &dyn Fn() -> Value) {
        let job = format!(
            "button-{}",
            label.split(' ').next().unwrap_or(label).to_lowercase()
        );
        self.job(&job, 400, words, async |person| {
            person.presses(&self.run(person, name, options()).await, label)
        })
        .await;
    }

    async fn run(&self, person: Person, name: &str, options: Value) -> Message {
        self.after(self.slash(person, name, options)).await
    }

    fn answer(&self, person: Person, expression: String) -> Interaction {
        self.slash(person, "answer", json!({ "expression": expression }))
    }

    /// A job that rightly answers the puzzle that a command shows.
    async fn solve(&self, job: &str, count: usize, words: &str, name: &str, options: Value) {
        let answer = async |person| {
            self.answer(
                person,
                self.run(person, name, options.clone()).await.right(),
            )
        };
        self.job(job, count, words, answer).await;
    }

    /// Somebody new, in the same channel.
    fn beside(&self, person: Person) -> Person {
        Person {
            id: self.new_id(),
            ..person
        }
    }
}

fn bare(_: Person) -> Value {
    json!({})
}

fn hands(count: usize, each: usize, board: usize) -> Value {
    let (hands, board) = table(count, each, board);
    json!({ "hands": hands, "board": board })
}

async fn goals(bench: &Bench) {
    bench
        .command(
            "text",
            2000,
            "→ 24",
            "24",
            &|_| json!({ "numbers": numbers(4, 13) }),
        )
        .await;
    let picture = async |person: Person| match (person.id % 4, rand::random_range(2..=4)) {
        (0, players) => bench.slash(person, "compare", hands(players, 5, 0)),
        (1, players) => bench.slash(person, "compare", hands(players, 2, 5)),
        (2, players) => bench.slash(person, "deal", json!({ "players": players })),
        (_, players) => bench.slash(
            person,
            "deal",
            json!({ "players": players, "game": "holdem" }),
        ),
    };
    bench.job("picture", 1000, "cards.png", picture).await;
    bench.solve("answer", 1000, "won in", "24", json!({})).await;
    // The tap that is timed completes a step, which is the most that one short of the last does.
    let tap = async |person: Person| {
        let options = json!({ "rounds": 5, "seconds": 600 });
        let puzzle = bench.run(person, "challenge", options).await;
        let mut pad = bench.after(person.presses(&puzzle, "Keypad")).await;
        let numbers = puzzle.puzzle().numbers().to_vec();
        for label in [&numbers[0].to_string(), "×"] {
            pad = bench.after(person.presses(&pad, label)).await;
        }
        person.presses(&pad, &numbers[3].to_string())
    };
    bench.job("keypad", 1000, "Undo", tap).await;
}

async fn lookups(bench: &Bench) {
    bench
        .command(
            "24-five",
            1000,
            "→ 24",
            "24",
            &|_| json!({ "numbers": numbers(5, 13) }),
        )
        .await;
    let large = |_| json!({ "numbers": numbers(6, 100), "target": rand::random_range(0..1000) });
    bench.command("24-six", 200, "→", "24", &large).await;
    let check = |_| {
        let (numbers, answer) = solvable(4, 1);
        json!({ "numbers": numbers, "answer": answer })
    };
    bench.command("24-check", 2000, "✅", "24", &check).await;
    bench
        .command(
            "24-mistake",
            2000,
            "not a number",
            "24",
            &|_| json!({ "numbers": numbers(3, 13) + " x" }),
        )
        .await;
    bench
        .command("deal", 1000, "cards.png", "deal", &bare)
        .await;
    bench
        .command(
            "deal-ten",
            400,
            "cards.png",
            "deal",
            &|_| json!({ "players": 10, "game": "omaha" }),
        )
        .await;
    bench
        .command(
            "hand",
            1000,
            "Rank ",
            "hand",
            &|_| json!({ "cards": table(1, 5, 0).0 }),
        )
        .await;
    for (job, count, each, rules) in [
        ("hand-board", 1000, 2, "poker"),
        ("hand-omaha", 50, 4, "omaha"),
    ] {
        let options = |_| {
            let (cards, board) = table(1, each, 5);
            json!({ "cards": cards, "board": board, "rules": rules })
        };
        bench.command(job, count, "Rank ", "hand", &options).await;
    }
    bench
        .command("compare", 1000, "cards.png", "compare", &|_| hands(2, 5, 0))
        .await;
    bench
        .command("compare-ten", 400, "cards.png", "compare", &|_| {
            hands(10, 5, 0)
        })
        .await;
    bench
        .command("odds", 400, "Exact", "odds", &|_| hands(2, 2, 0))
        .await;
    bench
        .command("odds-flop", 400, "Exact", "odds", &|_| hands(2, 2, 3))
        .await;
    bench
        .command("odds-ten", 200, "Exact", "odds", &|_| hands(10, 2, 0))
        .await;
    let ranges = |_| json!({ "hands": format!("{} vs 77+,AJo+", table(1, 2, 0).0) });
    bench
        .command("odds-range", 50, "Exact", "odds", &ranges)
        .await;
    let menu = async |person: Person| {
        person.right_clicks(&format!("so who takes it, {}?", table(2, 5, 0).0))
    };
    bench.job("menu", 1000, "cards.png", menu).await;
    let typing = |person: Person, name, options| {
        person.is_typing(bench.ours.discord.command(name, &options))
    };
    let cards = async |person| typing(person, "compare", json!({ "hands": table(2, 5, 0).0 }));
    bench.job("autocomplete", 2000, " vs ", cards).await;
    let zones = async |person| typing(person, "settings timezone", json!({ "zone": "an" }));
    bench.job("autocomplete-zone", 2000, "Africa/", zones).await;
}

async fn lookup_buttons(bench: &Bench) {
    bench
        .button(
            "Next",
            "Page 2",
            "24",
            &|| json!({ "numbers": solvable(5, 11).0 }),
        )
        .await;
    bench
        .button("Deal again", "cards.png", "deal", &|| json!({}))
        .await;
    bench
        .button("Show odds", "Exact", "compare", &|| hands(2, 2, 3))
        .await;
    bench
        .button(
            "Share to channel",
            "→ 24",
            "24",
            &|| json!({ "numbers": numbers(4, 13), "private": true }),
        )
        .await;
}

async fn games(bench: &Bench) {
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
            "1 of 10",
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

async fn game_buttons(bench: &Bench) {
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

async fn the_rest(bench: &Bench) {
    bench.command("help", 2000, "24 game", "help", &bare).await;
    let here = |person: Person| json!({ "channel": person.channel.to_string() });
    let settings: [(&str, &dyn Fn(Person) -> Value); 9] = [
        ("show", &bare),
        ("language", &|_| json!({ "language": "zh-TW" })),
        ("timezone", &|_| json!({ "zone": "Asia/Taipei" })),
        ("rules", &|_| json!({ "rules": "simple" })),
        ("channels", &here),
        ("daily", &here),
        ("event", &here),
        ("cap", &|_| json!({ "points": 50 })),
        ("host-role", &|_| json!({ "role": "42" })),
    ];
    for (name, options) in settings {
        bench
            .command(
                &format!("settings-{name}"),
                400,
                "Time zone",
                &format!("settings {name}"),
                options,
            )
            .await;
    }
    bench
        .button("Reset settings", "Time zone", "settings reset", &|| {
            json!({})
        })
        .await;
    let winner = async |person| {
        bench
            .after(bench.answer(person, bench.run(person, "24", json!({})).await.right()))
            .await
    };
    for (job, words, name) in [
        ("leaderboard", "1 won", "leaderboard"),
        ("stats", "place 1", "stats"),
        ("privacy-export", "suanpai-data.json", "privacy export"),
        ("privacy-delete", "cannot be undone", "privacy delete"),
    ] {
        let ask = async |person| {
            winner(person).await;
            bench.slash(person, name, json!({}))
        };
        bench.job(job, 200, words, ask).await;
    }
    let delete = async |person: Person| {
        winner(person).await;
        person.presses(
            &bench.run(person, "privacy delete", json!({})).await,
            "Delete my data",
        )
    };
    bench
        .job("button-delete", 200, "has been deleted", delete)
        .await;
}

/// One server in which thousands play the same game.
async fn crowd(bench: &Bench) {
    if !["right-crowd", "leaderboard-crowd", "stats-crowd"]
        .iter()
        .any(|job| bench.wants(job))
    {
        return;
    }
    let host = bench.newcomer();
    let right = bench
        .run(host, "challenge", json!({ "mode": "server", "rounds": 10 }))
        .await
        .right();
    let answer = || bench.answer(bench.beside(host), right.clone());
    bench.after(bench.answer(host, right.clone())).await;
    stream::iter(1..CROWD)
        .for_each_concurrent(AT_ONCE, async |_| _ = bench.after(answer()).await)
        .await;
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
}
