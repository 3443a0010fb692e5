//! Times every command, button and form through the gateway and REST: `cargo bench --bench bot [-- JOB…]`.
//!
//! The real binary and a bare serenity handler take turns at the same interactions, each against a stand-in for Discord.
//! The ratio is our throughput over the baseline's. CPU time is read from Linux's `/proc`.

mod baseline;
mod inputs;
mod jobs;
#[path = "../../tests/bot/stand_in/mod.rs"]
mod stand_in;

use std::cell::Cell;
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::Value;
use stand_in::{
    Discord, Home, Interaction, MANAGE_SERVER, MEMBER, Message, Person, Process, eventually,
};

/// The baseline is this executable, and must allocate as the bot does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How many interactions are under way at any moment.
const AT_ONCE: usize = 32;

struct Bench {
    home: Home,
    ours: Side,
    baseline: Side,
    /// After one more, which warms both sides up and is not counted.
    passes: usize,
    wanted: Vec<String>,
    latest_id: Cell<i64>,
}

struct Side {
    discord: Discord,
    process: Process,
}

#[derive(Default)]
struct Tally {
    wall: Duration,
    cpu: Duration,
    waits: Vec<Duration>,
}

fn main() {
    match std::env::var(baseline::VARIABLE) {
        Ok(api) => baseline::run(api),
        Err(_) => jobs::all(),
    }
}

impl Bench {
    /// Both sides start afresh, and ours with an empty database.
    async fn new() -> Self {
        let home = Home::with_sqlite();
        let bare = |discord: &Discord| {
            let mut command = Command::new(std::env::current_exe().expect("this executable"));
            command.env_clear().env(baseline::VARIABLE, discord.url());
            command
        };
        let ours = Side::start(&home, |discord| home.binary_for(discord)).await;
        let baseline = Side::start(&home, bare).await;
        ours.process.settled().await;
        let wanted = std::env::args()
            .skip(1)
            .filter(|word| !word.starts_with('-'))
            .collect();
        Self {
            home,
            ours,
            baseline,
            passes: 4,
            wanted,
            latest_id: Cell::new(1000),
        }
    }

    fn wants(&self, job: &str) -> bool {
        self.wanted.is_empty() || self.wanted.iter().any(|wanted| wanted == job)
    }

    fn new_id(&self) -> i64 {
        self.latest_id.replace(self.latest_id.get() + 1)
    }

    /// Somebody new, who manages a server of their own.
    fn newcomer(&self) -> Person {
        let id = self.new_id();
        self.ours.discord.add_bot_to(id << 22);
        Person {
            server: id << 22,
            channel: id,
            permissions: MEMBER | MANAGE_SERVER,
            ..Person::new(id)
        }
    }

    fn slash(&self, person: Person, name: &str, options: Value) -> Interaction {
        person.runs(self.ours.discord.command(name, &options))
    }

    /// A step on the way to what is timed.
    async fn after(&self, interaction: Interaction) -> Message {
        self.ours.discord.interact(interaction).await
    }

    /// Times `count` interactions a pass, each prepared for a newcomer. Every reply of ours must have `words`.
    async fn job(
        &self,
        name: &str,
        count: usize,
        words: &str,
        prepare: impl AsyncFn(Person) -> Interaction,
    ) {
        if !self.wants(name) {
            return;
        }
        let (mut ours, mut baseline) = (Tally::default(), Tally::default());
        for pass in 0..=self.passes {
            if pass == 1 {
                (ours, baseline) = Default::default();
            }
            let people = stream::iter(0..count).map(|_| prepare(self.newcomer()));
            let interactions: Vec<Interaction> = people.buffered(AT_ONCE).collect().await;
            self.pauses_passed().await;
            // This comes well before the timing, as the allocator tidies up only some time after.
            self.ours.discord.forget_messages();
            self.baseline.discord.forget_messages();
            self.posted_all().await;
            self.baseline
                .time(interactions.clone(), async {}, &mut baseline)
                .await;
            for reply in self
                .ours
                .time(interactions, self.posted_all(), &mut ours)
                .await
            {
                assert!(
                    reply.body.to_string().contains(words),
                    "{name}: {words:?} is not in {}",
                    reply.body
                );
            }
        }
        println!(
            "{name:<18} {:>5.0}/s median={:<7.1?} p99={:<7.1?} cpu={:<8.2?} baseline={:.0}/s,{:.0?} ratio={:.3}",
            ours.rate(),
            ours.percentile(50),
            ours.percentile(99),
            ours.cpu_each(),
            baseline.rate(),
            baseline.cpu_each(),
            ours.rate() / baseline.rate(),
        );
    }

    /// The puzzles that follow one pass's answers must not be posted in the next.
    async fn pauses_passed(&self) {
        let soon = jiff::Timestamp::now().as_millisecond() + 10_000;
        let paused = format!("games WHERE ended = 0 AND due < {soon}");
        eventually("no game pauses", async || {
            self.home.count(&paused).await == 0
        })
        .await;
    }

    /// A job is not done until the posts and edits that follow its replies are.
    async fn posted_all(&self) {
        self.home.posted_all().await;
    }
}

impl Side {
    async fn start(home: &Home, command: impl Fn(&Discord) -> Command) -> Self {
        let discord = Discord::on_the_real_clock().await;
        Self {
            process: Process::start(&discord, command(&discord), &home.folder.path().join("log"))
                .await,
            discord,
        }
    }

    async fn time(
        &self,
        interactions: Vec<Interaction>,
        rest: impl Future,
        tally: &mut Tally,
    ) -> Vec<Message> {
        let cpu = self.process.cpu();
        let start = Instant::now();
        let timed = async |interaction| {
            let sent = Instant::now();
            let reply = self.discord.interact(interaction).await;
            (
                sent.elapsed(),
                Message {
                    file: None,
                    ..reply
                },
            )
        };
        let (waits, replies): (Vec<_>, _) = stream::iter(interactions)
            .map(timed)
            .buffer_unordered(AT_ONCE)
            .unzip()
            .await;
        rest.await;
        tally.wall += start.elapsed();
        tally.cpu += self.process.cpu() - cpu;
        tally.waits.extend(waits);
        tally.waits.sort_unstable();
        replies
    }
}

impl Tally {
    fn rate(&self) -> f64 {
        self.waits.len() as f64 / self.wall.as_secs_f64()
    }

    fn cpu_each(&self) -> Duration {
        self.cpu / self.waits.len() as u32
    }

    fn percentile(&self, percent: usize) -> Duration {
        self.waits[self.waits.len() * percent / 100]
    }
}
