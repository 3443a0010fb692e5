//! The real binary under load: `cargo bench --bench load [-- servers | knockout]`.
//!
//! With `SUANPAI_TEST_POSTGRES`, `servers` compares PostgreSQL with SQLite, and `knockout` runs on PostgreSQL.
//! Memory and CPU are read from Linux's `/proc`.

#[path = "../tests/bot/stand_in/mod.rs"]
mod stand_in;

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::json;
use stand_in::{Discord, Home, Interaction, Message, Person, Process, eventually};

const SERVERS: usize = 10_000;
/// How many interactions are under way at any moment.
const AT_ONCE: usize = 32;
const FIELD: i64 = 1024;
const REPORTS: usize = 5;
const IDLE: Duration = Duration::from_secs(10);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let wants = |job: &str| wanted.as_ref().is_none_or(|wanted| wanted == job);
    if wants("servers") {
        let on_sqlite = Box::pin(servers(Home::with_sqlite())).await;
        if std::env::var_os("SUANPAI_TEST_POSTGRES").is_some() {
            let on_postgres = Box::pin(servers(Home::new().await)).await;
            println!("postgres/sqlite={:.2}", on_postgres / on_sqlite);
        }
    }
    if wants("knockout") {
        Box::pin(knockout()).await;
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

/// Ten thousand servers with a game open, and answers as fast as the binary takes them. Returns the answers a second.
async fn servers(home: Home) -> f64 {
    let (discord, bot) = start(&home).await;
    let cpu = bot.cpu();
    tokio::time::sleep(IDLE).await;
    println!(
        "idle     memory={}MB cpu={:.1}%",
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
    let puzzles = drive(
        "start",
        &discord,
        &bot,
        players
            .iter()
            .map(|&player| player.runs(start.clone()))
            .collect(),
    )
    .await;
    let answer = |(&player, puzzle): (&Person, &Message)| {
        player.runs(discord.command("answer", &json!({ "expression": puzzle.right() })))
    };
    let answers: Vec<_> = players.iter().zip(&puzzles).map(answer).collect();
    let mut announced = 0;
    let answering = Instant::now();
    for part in answers.chunks(SERVERS / REPORTS) {
        announced += drive("answer", &discord, &bot, part.to_vec())
            .await
            .iter()
            .filter(|reply| reply.text().contains("won"))
            .count();
    }
    let rate = SERVERS as f64 / answering.elapsed().as_secs_f64();
    let waiting = Instant::now();
    while discord.count_public("2 of 2") < SERVERS && waiting.elapsed() < Duration::from_secs(120) {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    let recorded = home.count("solves").await;
    println!(
        "total    {rate:.0}/s announced={announced} recorded={recorded} next-puzzles={} (the last {:.1}s after) peak-memory={}MB",
        discord.count_public("2 of 2"),
        waiting.elapsed().as_secs_f64(),
        bot.megabytes("VmHWM"),
    );
    rate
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
