//! What one server feels of another's heaviest commands, which sixteen of its hosts send without pause.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::stand_in::{Discord, Home, Message, Person, SERVER};

const HOSTS: i64 = 16;
/// The quiet and the flood take turns, so that a machine whose speed drifts favours neither.
const TURNS: usize = 3;
const SAMPLES_A_TURN: usize = 400;
const TIMERS_A_TURN: i64 = 50;
/// People's requests come apart, and so each has to wake the bot.
const GAP: Duration = Duration::from_millis(2);
/// The pause before a race's next round.
const PAUSE: Duration = Duration::from_secs(4);
const BOARD: i64 = 20_000;
const NEIGHBOUR: Person = Person {
    server: SERVER + (1 << 22),
    channel: 900,
    ..Person::new(9).managing()
};

/// Each flood's name, its command and that command's options.
fn floods() -> [(&'static str, &'static str, Value); 6] {
    let slow_hands = (2..51).map(|low| format!("{low} 9 81 81 = 6"));
    // The last has no solution, so all the work is done and no game is left in the way.
    let puzzles = Vec::from_iter(slow_hands).join(";") + ";1 1 1 1 = 9973";
    let knockout =
        json!({ "mode": "knockout", "rounds": 5, "variant": "powers", "puzzles": puzzles });
    let powers = json!({ "numbers": "9 16 36 81", "target": 9973, "variant": "powers" });
    let table = ["random"; 10].join(" vs ");
    [
        ("knockout", "challenge", knockout),
        (
            "rare-six",
            "challenge",
            json!({ "cards": 6, "target": 9973, "difficulty": "easy", "rounds": 20 }),
        ),
        (
            "rare-four",
            "challenge",
            json!({ "target": 9973, "rounds": 20 }),
        ),
        ("powers", "solve", powers),
        ("odds", "odds", json!({ "hands": table })),
        ("export", "moderate export", json!({})),
    ]
}

/// How long the neighbour has waited for each kind of thing.
#[derive(Default)]
struct Waits {
    /// Four numbers, which need no worker.
    lookup: Vec<Duration>,
    /// Odds on a flop, which do.
    worker: Vec<Duration>,
    answer: Vec<Duration>,
    /// How late a next round comes.
    timer: Vec<Duration>,
}

impl Waits {
    fn percentiles(mut self) -> [(&'static str, Duration); 4] {
        let p99 = |times: &mut Vec<Duration>| {
            times.sort_unstable();
            times[times.len() * 99 / 100]
        };
        [
            ("lookup", p99(&mut self.lookup)),
            ("worker", p99(&mut self.worker)),
            ("answer", p99(&mut self.answer)),
            ("timer", p99(&mut self.timer)),
        ]
    }
}

struct Neighbour<'a> {
    discord: &'a Discord,
    /// The solution of its server game.
    right: String,
    /// It gives each answer a new player, and each race a new channel.
    rng: StdRng,
}

pub async fn run(only: Option<&str>) {
    let home = Home::new().await;
    let (discord, bot) = crate::start(&home).await;
    discord.add_bot_to(NEIGHBOUR.server);
    home.execute(&format!(
        "WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < {BOARD})
        INSERT INTO scores SELECT {SERVER}, 'points', 'all', id, id, 0 FROM ids"
    ))
    .await;
    let puzzle = discord
        .slash(NEIGHBOUR, "challenge", json!({ "mode": "server" }))
        .await;
    let mut neighbour = Neighbour {
        discord: &discord,
        right: puzzle.right(),
        rng: StdRng::seed_from_u64(24),
    };
    let is_wanted = |name: &str| only.is_none_or(|only| only == name);
    for (name, command, options) in floods().into_iter().filter(|flood| is_wanted(flood.0)) {
        let command = discord.command(command, &options);
        let mut quiet = Waits::default();
        let mut flooded = Waits::default();
        let mut served = 0;
        for _ in 0..TURNS {
            bot.settled().await;
            neighbour.measure(&mut quiet).await;
            let is_over = Cell::new(false);
            let measure = async {
                neighbour.measure(&mut flooded).await;
                is_over.set(true);
            };
            served += tokio::join!(flood(&discord, &command, &is_over), measure).0;
            discord.forget_messages();
        }
        print!("{name:<10} served={served:<5}");
        for ((kind, quiet), (_, flooded)) in
            quiet.percentiles().into_iter().zip(flooded.percentiles())
        {
            let ratio = flooded.div_duration_f64(quiet);
            print!(" {kind}={flooded:.1?}/{quiet:.1?}={ratio:.2}");
        }
        println!();
    }
}

/// Returns how many of the commands were worked on, and not refused as one too many.
async fn flood(discord: &Discord, command: &Value, is_over: &Cell<bool>) -> usize {
    let host = async |id| {
        let host = Person::new(id).at(id).managing();
        let mut served = 0;
        while !is_over.get() {
            let reply = discord.interact(host.runs(command.clone())).await;
            served += usize::from(!reply.text().contains("busy"));
        }
        served
    };
    join_all((100..100 + HOSTS).map(host))
        .await
        .into_iter()
        .sum()
}

impl Neighbour<'_> {
    fn somebody(&mut self) -> Person {
        let id = self.rng.random_range(1 << 57..1 << 60);
        Person {
            id,
            channel: id,
            ..NEIGHBOUR
        }
    }

    async fn timed(&mut self, command: &str, options: Value) -> (Duration, Message) {
        sleep(GAP).await;
        let interaction = self
            .somebody()
            .runs(self.discord.command(command, &options));
        let sent = Instant::now();
        let reply = self.discord.interact(interaction).await;
        (sent.elapsed(), reply)
    }

    async fn measure(&mut self, waits: &mut Waits) {
        for _ in 0..SAMPLES_A_TURN {
            // No game deals numbers over 13, so none of these is locked.
            let numbers = [(); 4].map(|()| self.rng.random_range(14..40).to_string());
            let (time, reply) = self
                .timed("solve", json!({ "numbers": numbers.join(" ") }))
                .await;
            reply.says_publicly("24");
            waits.lookup.push(time);
            let spot = json!({ "hands": "AsKs vs 15%", "board": "2c7d9h" });
            let (time, reply) = self.timed("odds", spot).await;
            reply.says_publicly("Exact");
            waits.worker.push(time);
            let (time, reply) = self
                .timed("answer", json!({ "expression": self.right }))
                .await;
            reply.says("solver number");
            waits.answer.push(time);
        }
        let players = Vec::from_iter((0..TIMERS_A_TURN).map(|_| self.somebody()));
        let races = players
            .into_iter()
            .zip(0..)
            .map(|(player, place)| self.next_round(player, place));
        waits.timer.extend(join_all(races).await);
    }

    /// How late the second round of a race comes. It has six cards, so its timer needs a worker.
    async fn next_round(&self, player: Person, place: u32) -> Duration {
        let discord = self.discord;
        // The races end at all moments between two of the bot's looks at its deadlines.
        sleep(Duration::from_millis(50) * place).await;
        let puzzle = discord
            .slash(player, "challenge", json!({ "cards": 6, "rounds": 2 }))
            .await;
        let right = puzzle.right();
        let answered = Instant::now();
        discord.answer(player, &right).await.says("won");
        sleep(PAUSE.saturating_sub(answered.elapsed())).await;
        let is_next = |message: &Message| {
            message.channel == player.channel && message.text().contains("2 of 2")
        };
        discord
            .until("the next round comes", |state| {
                let mut later = state.messages.range(puzzle.id..);
                later.any(|(_, message)| is_next(message)).then_some(())
            })
            .await;
        let late = answered.elapsed().saturating_sub(PAUSE);
        discord.bare(player, "stop").await;
        late
    }
}
