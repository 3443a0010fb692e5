//! What an answer to a server game costs with 100 solvers, and with 100,000: `cargo bench --bench crowd`.
//!
//! Two copies of the real binary take turns. The ratio is the large one's cost over the small one's, so lower is better.
//! It runs on SQLite, or with `SUANPAI_TEST_POSTGRES` on PostgreSQL. Memory is read from Linux's `/proc`.

#[path = "../tests/bot/stand_in/mod.rs"]
mod stand_in;

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::json;
use stand_in::{Discord, Home, Person, Process};

const SMALL: usize = 100;
const LARGE: usize = 100_000;
const TURNS: usize = 40;
/// How many answers are timed in each turn.
const SAMPLES: usize = 32;
/// How many come at once in a rush.
const RUSH: usize = 1000;

struct Side {
    discord: Discord,
    process: Process,
    _home: Home,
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
            _home: home,
            host: Person::new(11).managing(),
            right: String::new(),
        }
    }

    /// Starts a game in a new server, and has a crowd solve it.
    async fn gather(&mut self, solvers: usize) {
        self.host.server += 1 << 22;
        self.discord.add_bot_to(self.host.server);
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
        self.discord.state().messages.clear();
        taken
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut small = Side::start().await;
    let mut large = Side::start().await;
    large.gather(LARGE).await;
    for (job, at_once) in [("one-by-one", 1), ("at-once", SAMPLES)] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..TURNS {
            small.gather(SMALL).await;
            times[0].push(small.answer(SAMPLES, at_once).await / SAMPLES as u32);
            times[1].push(large.answer(SAMPLES, at_once).await / SAMPLES as u32);
        }
        let [small, large] = times.map(median);
        println!(
            "{job:<10} 100={small:.0?} 100k={large:.0?} ratio={:.2}",
            large.div_duration_f64(small)
        );
    }
    let rush = large.answer(RUSH, RUSH).await;
    println!(
        "rush       {RUSH} more at once in {rush:.2?} peak-memory={}MB",
        large.process.megabytes("VmHWM")
    );
}
