//! Times the binary: its start-up against `--version`, and the slowest inputs known: `cargo bench --bench terminal`.

use std::process::{Command, Stdio};
use std::time::Instant;

const JOBS: [(&str, usize); 17] = [
    ("--version", 200),
    ("24 3 3 8 8", 200),
    ("hand AsKsQsJs9s", 200),
    ("hand AsKs --board 2c7d9h4s5s", 200),
    ("hand AsKsQsJsTs --rules bigtwo-hk", 200),
    ("hand AsAhKsKh --board 7d6c2s9hTh --rules omaha", 50),
    ("deal 10 --game holdem", 200),
    ("odds AsKs vs QhQd", 50),
    ("24 0 1 2 3 4 6 --target 1", 5),
    ("24 0 0 1 2 3 4 --target 0", 5),
    ("24 1 2 3 4 6 12 --target 1", 5),
    ("24 100 99 98 97 96 95 --target 9973", 5),
    ("challenge --cards 6 --target 9973 --rounds 20 --difficulty easy", 1),
    ("odds QQ+ vs AK vs random", 1),
    ("odds random vs random --board 2c7d9h", 1),
    ("odds random|random|random|random|random|random|random|random|random|random", 1),
    ("odds AsAhKsKh|random|random|random --rules omaha", 1),
];

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut baseline = None;
    for (words, runs) in JOBS {
        let once = |_| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_suanpai"));
            command.args(words.split(' ')).current_dir(folder.path()).env("DATABASE_URL", "sqlite://bench.db");
            let start = Instant::now();
            command.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("the binary runs");
            start.elapsed()
        };
        let mut times: Vec<_> = (0..runs).map(once).collect();
        let median = times.select_nth_unstable(runs / 2).1.as_secs_f64() * 1e3;
        println!("{words:<76} {median:>8.1}ms ratio={:.1}", median / *baseline.get_or_insert(median));
    }
}
