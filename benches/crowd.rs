//! What an answer to a server game costs with 100 solvers, and with 100,000: `cargo bench --bench crowd`.
//!
//! Both games are played in one server, so its boards are equally long for both. A second copy of the binary, whose
//! database is nearly empty, takes turns with each, which evens out a machine whose speed drifts. Lower ratios are better.
//! It runs on SQLite, or with `SUANPAI_TEST_POSTGRES` on PostgreSQL. Memory is read from Linux's `/proc`.

#[path = "../tests/bot/stand_in/mod.rs"]
mod stand_in;

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::json;
use stand_in::{Discord, Home, Person, Process, eventually};

const SMALL: usize = 100;
const LARGE: usize = 100_000;
const TURNS: u32 = 30;
/// How many answers are timed in each turn.
const SAMPLES: usize = 32;
/// How many come at once in a rush.
const RUSH: usize = 1000;

struct Side {
    discord: Discord,
    process: Process,
    home: Home,
    host: Person,
    right: String,
}

impl Side {
    async fn start() -> Self {
        let discord = Discord::on_the_real_clock().await;
        let home = Home::new().await;
        let process = Process::start(&discord, home.binary_for(&discord), &home.path("log")).await;
        Self {
            discord,
            process,
            home,
            host: Person::new(11).managing(),
            right: String::new(),
        }
    }

    /// Stops any game, starts another, and has a crowd solve that.
    async fn gather(&mut self, solvers: usize) {
        if !self.right.is_empty() {
            let question = self.discord.bare(self.host, "stop").await;
            self.discord
                .press(self.host, &question, "Stop the game")
                .await;
            eventually("the result is posted", async || {
                self.home.count("outbox").await == 0
            })
            .await;
        }
        let puzzle = self
            .discord
            .slash(self.host, "challenge", json!({ "mode": "server" }))
            .await;
        self.right = puzzle.right();
        for _ in 0..solvers.div_ceil(RUSH) {
            self.answer(solvers.min(RUSH), RUSH).await;
        }
    }

    /// Returns how long so many newcomers' right answers take. Their ids are random, as real ones are to an index.
    async fn answer(&self, count: usize, at_once: usize) -> Duration {
        let command = self
            .discord
            .command("answer", &json!({ "expression": self.right }));
        let solve = async |_| {
            let id = rand::random_range(1 << 57..1 << 60);
            let reply = self
                .discord
                .interact(Person { id, ..self.host }.runs(command.clone()))
                .await;
            reply.says("solver number");
        };
        let start = Instant::now();
        stream::iter(0..count)
            .for_each_concurrent(at_once, solve)
            .await;
        let taken = start.elapsed();
        self.discord.forget_messages();
        taken
    }
}

/// The mean cost of an answer, here and on the nearly empty side.
#[derive(Default)]
struct Costs {
    own: Duration,
    empty: Duration,
}

impl Costs {
    /// With `is_small`, each turn has a new game of 100.
    async fn measure(side: &mut Side, empty: &mut Side, is_small: bool, at_once: usize) -> Self {
        let mut costs = Self::default();
        let answers = TURNS * SAMPLES as u32;
        for _ in 0..TURNS {
            empty.gather(SMALL).await;
            costs.empty += empty.answer(SAMPLES, at_once).await / answers;
            if is_small {
                side.gather(SMALL).await;
            }
            costs.own += side.answer(SAMPLES, at_once).await / answers;
        }
        costs
    }

    fn over_empty(&self) -> f64 {
        self.own.div_duration_f64(self.empty)
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let jobs = [("one-by-one", 1), ("at-once", SAMPLES)];
    let mut side = Side::start().await;
    let mut empty = Side::start().await;
    side.gather(LARGE).await;
    let rush = side.answer(RUSH, RUSH).await;
    let memory = side.process.megabytes("VmHWM");
    println!("rush       {RUSH} more at once in {rush:.2?} peak-memory={memory}MB");
    let mut large = Vec::new();
    for (_, at_once) in jobs {
        large.push(Costs::measure(&mut side, &mut empty, false, at_once).await);
    }
    for ((job, at_once), large) in jobs.into_iter().zip(large) {
        let small = Costs::measure(&mut side, &mut empty, true, at_once).await;
        println!(
            "{job:<10} 100={:.2?} 100k={:.2?} ratio={:.2} over-empty-database={:.2}",
            small.own,
            large.own,
            large.over_empty() / small.over_empty(),
            large.over_empty(),
        );
    }
}
