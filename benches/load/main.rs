//! The real binary under load: `cargo bench --bench load [-- servers | knockout | neighbours [FLOOD]]`.
//!
//! With `SUANPAI_TEST_POSTGRES`, `servers` compares PostgreSQL with SQLite, and the others run on PostgreSQL.
//! Memory and CPU are read from Linux's `/proc`.

mod neighbours;
#[path = "../../tests/bot/stand_in/mod.rs"]
mod stand_in;

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::json;
use stand_in::{Discord, Home, Interaction, Message, Person, Process, eventually};

const SERVERS: usize = 10_000;
/// How many interactions are under way at any moment.
const AT_ONCE: usize = 32;
const FIELD: i64 = 1024;
const TURNS: usize = 5;
const IDLE: Duration = Duration::from_secs(10);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut words = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'));
    let wanted = words.next();
    let wants = |job: &str| wanted.as_ref().is_none_or(|wanted| wanted == job);
    if wants("servers") {
        Box::pin(servers()).await;
    }
    if wants("knockout") {
        Box::pin(knockout()).await;
    }
    if wants("neighbours") {
        Box::pin(neighbours::run(words.next().as_deref())).await;
    }
}

async fn start(home: &Home) -> (Discord, Process) {
    let discord = Discord::on_the_real_clock().await;
    let bot = Process::start(
        &discord,
        home.binary_for(&discord),
        &home.folder.path().join("log"),
    )
    .await;
    bot.settled().await;
    (discord, bot)
}

/// A full field plays one round a stage, and everyone who is still in answers each.
async fn knockout() {
    let home = Home::new().await;
    let (discord, bot) = start(&home).await;
    let host = Person::new(9).managing();
    discord.add_bot_to(host.server);
    let options = json!({ "mode": "knockout", "rounds": 1, "signup": 10 });
    let mut latest = discord.slash(host, "challenge", options).await;
    let mut players: Vec<Person> = (1000..1000 + FIELD).map(Person::new).collect();
    let joins = players.iter().map(|player| player.presses(&latest, "Join"));
    drive("join", &discord, &bot, joins.collect()).await;
    while players.len() > 1 {
        latest = discord.post_after(&latest, "⏳ Ends").await;
        let right = discord.command("answer", &json!({ "expression": latest.right() }));
        let answers = players.iter().map(|player| player.runs(right.clone()));
        let stage = format!("of {}", players.len());
        let replies = drive(&stage, &discord, &bot, answers.collect()).await;
        let mut replies = replies.iter();
        players.retain(|_| replies.next().is_some_and(|own| own.text().contains('✅')));
    }
    discord.post_after(&latest, "is the champion").await;
    println!(
        "total    posts={} peak-memory={}MB",
        discord.calls("POST /channels"),
        bot.megabytes("VmHWM")
    );
}

/// Ten thousand servers with a game open, and answers as fast as the binary takes them.
/// The databases take turns, so that a machine whose speed drifts favours neither.
async fn servers() {
    let mut sides = vec![Servers::start("sqlite", Home::with_sqlite()).await];
    if std::env::var_os("SUANPAI_TEST_POSTGRES").is_some() {
        sides.push(Servers::start("postgres", Home::new().await).await);
    }
    for turn in 0..TURNS {
        for side in &mut sides {
            side.answer(turn).await;
        }
    }
    for side in &sides {
        println!(
            "{:<8} total={:.0}/s ratio={:.2} recorded={} peak-memory={}MB",
            side.name,
            SERVERS as f64 / side.answering.as_secs_f64(),
            sides[0].answering.div_duration_f64(side.answering),
            side.home.count("solves").await,
            side.bot.megabytes("VmHWM"),
        );
    }
}

struct Servers {
    name: &'static str,
    discord: Discord,
    bot: Process,
    home: Home,
    /// The right answer in each server.
    answers: Vec<Interaction>,
    answering: Duration,
}

impl Servers {
    async fn start(name: &'static str, home: Home) -> Self {
        let (discord, bot) = start(&home).await;
        let cpu = bot.cpu();
        tokio::time::sleep(IDLE).await;
        println!(
            "{name:<8} idle memory={}MB cpu={:.1}%",
            bot.megabytes("VmRSS"),
            100.0 * (bot.cpu() - cpu).div_duration_f64(IDLE)
        );

        let players: Vec<Person> = (1..=SERVERS as i64)
            .map(|n| Person {
                server: (1000 + n) << 22,
                channel: 1000 + n,
                ..Person::new(1000 + n)
            })
            .collect();
        for player in &players {
            discord.add_bot_to(player.server);
        }
        let is_noted = async || home.count("servers").await >= SERVERS as i64;
        eventually("the bot has noted its servers", is_noted).await;
        let start = discord.command("challenge", &json!({ "rounds": 2, "seconds": 600 }));
        let starts = players.iter().map(|player| player.runs(start.clone()));
        let puzzles = drive("start", &discord, &bot, starts.collect()).await;
        bot.settled().await;
        let answer = |(&player, puzzle): (&Person, &Message)| {
            player.runs(discord.command("answer", &json!({ "expression": puzzle.right() })))
        };
        Self {
            answers: players.iter().zip(&puzzles).map(answer).collect(),
            answering: Duration::ZERO,
            name,
            discord,
            bot,
            home,
        }
    }

    /// Times one share of the answers. It then waits for their next puzzles, which must not take the other side's time.
    async fn answer(&mut self, turn: usize) {
        let share = SERVERS / TURNS;
        let answers = self.answers[turn * share..][..share].to_vec();
        let start = Instant::now();
        let replies = drive(self.name, &self.discord, &self.bot, answers).await;
        self.answering += start.elapsed();
        assert!(replies.iter().all(|reply| reply.text().contains("won")));
        let are_posted = async || {
            tokio::time::sleep(Duration::from_millis(500)).await;
            self.discord.count_public("2 of 2") == (turn + 1) * share
        };
        eventually("the next puzzles are posted", are_posted).await;
        self.bot.settled().await;
    }
}

/// The time is to the whole reply, so it is at least that to the acknowledgement.
async fn drive(
    name: &str,
    discord: &Discord,
    bot: &Process,
    interactions: Vec<Interaction>,
) -> Vec<Message> {
    let start = Instant::now();
    let timed = async |interaction| {
        let sent = Instant::now();
        let reply = discord.interact(interaction).await;
        (
            sent.elapsed(),
            Message {
                file: None,
                ..reply
            },
        )
    };
    let (mut times, replies): (Vec<Duration>, Vec<Message>) = stream::iter(interactions)
        .map(timed)
        .buffered(AT_ONCE)
        .unzip()
        .await;
    times.sort_unstable();
    let [median, slowest] =
        [times[times.len() / 2], times[times.len() - 1]].map(|time| time.as_millis());
    let rate = replies.len() as f64 / start.elapsed().as_secs_f64();
    println!(
        "{name:<8} {rate:.0}/s median={median}ms slowest={slowest}ms memory={}MB",
        bot.megabytes("VmRSS")
    );
    replies
}
