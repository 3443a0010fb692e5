//! What an answer to a server game costs with 100 solvers, and with 100,000: `cargo bench --bench crowd`.
//!
//! Three copies of the real binary take turns. Two have had a game of 100,000, so that their boards are equally long, and
//! one of those goes on with it. The third starts with an empty database. Lower ratios are better.
//! It runs on SQLite, or with `SUANPAI_TEST_POSTGRES` on PostgreSQL. Memory is read from Linux's `/proc`.

#[path = "../tests/bot/stand_in/mod.rs"]
mod stand_in;

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::json;
use stand_in::{Discord, Home, Person, Process, eventually};

const SMALL: usize = 100;
const LARGE: usize = 100_000;
const TURNS: u32 = 8;
/// How many answers are timed in each turn. With fewer, SQLite's checkpoints would fall only between a small game's turns.
const SAMPLES: usize = 256;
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

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut large = Side::start().await;
    let mut small = Side::start().await;
    let mut new = Side::start().await;
    tokio::join!(large.gather(LARGE), small.gather(LARGE));
    let rush = large.answer(RUSH, RUSH).await;
    let memory = large.process.megabytes("VmHWM");
    println!("rush       {RUSH} more at once in {rush:.2?} peak-memory={memory}MB");
    for (job, at_once) in [("at-once", 32), ("one-by-one", 1)] {
        let mut costs = [Duration::ZERO; 3];
        for _ in 0..TURNS {
            small.gather(SMALL).await;
            new.gather(SMALL).await;
            for (side, cost) in [&large, &small, &new].into_iter().zip(&mut costs) {
                *cost += side.answer(SAMPLES, at_once).await / (TURNS * SAMPLES as u32);
            }
        }
        let [large, small, new] = costs;
        println!(
            "{job:<10} 100={small:.2?} 100k={large:.2?} ratio={:.2} over-new-database={:.2}",
            large.div_duration_f64(small),
            large.div_duration_f64(new),
        );
    }
}
