//! Times boards and answers with ten thousand recorded answers in one server, and with a million: `cargo bench --bench boards`.
//!
//! The ratio is the time with a million over the time with ten thousand, so lower is better.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use suanpai::app::{App, Origin, Request, wall_clock};
use suanpai::config::Config;
use suanpai::core::twenty_four::Puzzle;
use suanpai::games::modes::race::Race;
use suanpai::games::{
    Difficulty, Ending, EndingReason, Game, Mode, ModeState, Record, ServerSettings, Setup, Start,
};
use suanpai::ids::{ChannelId, GameId, Millis, UserId, Venue};
use suanpai::input::Task;
use suanpai::store::{Change, Saved, Stored};
use suanpai::terminal;
use suanpai::views::{Language, Reply, Status};

const PLAYERS: i64 = 1000;
const BATCH: usize = 1000;
const SAMPLES: usize = 300;
const YEAR: i64 = 365 * 86_400_000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut apps = Vec::new();
    for answers in [10_000, 1_000_000] {
        let url = format!("sqlite://{}/{answers}.db", folder.path().display());
        let app = App::new(
            Config::from_sources(None, &HashMap::from([("DATABASE_URL".to_owned(), url)]))
                .expect("settings"),
            wall_clock(),
        );
        fill(&app, answers).await;
        apps.push(app);
    }
    for job in [
        "leaderboard",
        "leaderboard page:40",
        "leaderboard month",
        "stats",
        "answer",
    ] {
        let mut times = [Vec::new(), Vec::new()];
        for sample in 0..SAMPLES {
            for (app, times) in apps.iter().zip(&mut times) {
                times.push(time(app, job, UserId(2 + sample as i64)).await);
            }
        }
        let [small, large] =
            times.map(|mut times| times.select_nth_unstable(SAMPLES / 2).1.as_secs_f64() * 1e6);
        println!(
            "{job:<20} 10k={small:.0}us 1M={large:.0}us ratio={:.2}",
            large / small
        );
    }
}

/// Records answers the way games do, spread over the past year.
async fn fill(app: &App, answers: usize) {
    let store = app.store().await.expect("a database");
    let mut rng = SmallRng::seed_from_u64(24);
    for batch in 0..answers / BATCH {
        let now = app.now() - YEAR * batch as i64 / (answers / BATCH) as i64;
        let solve = |_| Record::Solve {
            player: UserId(rng.random_range(2..PLAYERS + 2)),
            points: rng.random_range(2..=10),
            time: rng.random_range(2000..90_000),
            difficulty: Difficulty::Medium,
        };
        let records: Vec<Record> = (0..BATCH).map(solve).collect();
        let change = Change {
            records,
            ..Change::default()
        };
        let calendar = ServerSettings::default().calendar(now);
        let saved = store.save(&ended_race(now), change, &calendar).await;
        assert_eq!(saved.expect("it saves"), Saved::Done);
    }
    app.tidy().await.expect("it tidies");
}

fn ended_race(at: Millis) -> Stored {
    let start = Start {
        id: GameId::at(at, 0),
        venue: Venue::Terminal,
        channel: ChannelId(2),
        starter: None,
        setup: Setup::of(Mode::Race),
        language: "en".to_owned(),
        pictures: false,
        is_solo: true,
        keeps_results: false,
        is_capped: false,
        mode: ModeState::Race(Race),
    };
    let mut game = Game::new(start, Vec::new());
    let reason = EndingReason::PlayedOut;
    game.ending = Some(Ending { reason, at });
    Stored { game, version: 0 }
}

async fn run(app: &Arc<App>, line: String, player: UserId) -> Reply {
    let origin = Origin::Terminal {
        is_chat: false,
        boards_of: None,
        has_pages: true,
    };
    let request = Request {
        player,
        ..terminal::request(app, Language::default(), origin)
    };
    let reply = Task::of_chat(&line).run(&request).await.expect("a reply");
    assert_eq!(reply.status, Status::Answered, "{}", reply.json);
    reply
}

async fn time(app: &Arc<App>, job: &str, player: UserId) -> Duration {
    let mut line = job.to_owned();
    if job == "answer" {
        let numbers: Vec<u32> =
            serde_json::from_value(run(app, "/24".to_owned(), player).await.json["numbers"].take())
                .expect("a puzzle");
        line = format!(
            "answer {}",
            Puzzle::new(&numbers, 24)
                .ok()
                .and_then(|puzzle| puzzle.first_solution())
                .expect("a solution")
        );
    }
    let start = Instant::now();
    run(app, line, player).await;
    start.elapsed()
}
