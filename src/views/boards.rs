//! Leaderboards, statistics and the results of dailies.

use serde_json::{Value, json};

use super::markup::{self, heading, player, relative, small};
use super::{Action, Language, Page, Reply, choice, say};
use crate::games::calendar::{Day, Period};
use crate::games::{Board, Daily, Entry, Id, START_RATING, Stats};

fn row(language: Language, board: Board, period: Period, entry: &Entry) -> (String, Value) {
    let Entry {
        place,
        score,
        detail,
        ..
    } = *entry;
    let (text, mut json) = match board {
        Board::Daily => (
            say!(
                language,
                "row-daily",
                solved = score,
                time = language.duration(-detail / score.max(1))
            ),
            json!({ "solved": score, "milliseconds": -detail }),
        ),
        Board::OneDaily => (
            language.duration(-detail),
            json!({ "milliseconds": -detail }),
        ),
        Board::Duels if period == Period::All => (
            say!(
                language,
                "row-duels",
                rating = START_RATING + score,
                wins = detail
            ),
            json!({ "rating": START_RATING + score, "wins": detail }),
        ),
        Board::Duels => (
            say!(
                language,
                "row-duels",
                rating = markup::signed(score),
                wins = detail
            ),
            json!({ "gain": score, "wins": detail }),
        ),
        Board::Points | Board::Lone => {
            let points = say!(language, "points", points = score);
            (
                say!(language, "row-points", points = points, wins = detail),
                json!({ "points": score, "wins": detail }),
            )
        }
    };
    (json["user"], json["place"]) = (entry.player.to_string().into(), place.into());
    (
        format!("{} {} · {text}", markup::place(place), player(entry.player)),
        json,
    )
}

/// One page of a board. The caller's own entry is shown too, wherever it is.
pub fn leaderboard(
    language: Language,
    board: Board,
    period: Period,
    entries: &[Entry],
    own: Option<Entry>,
    page: Page,
) -> Reply {
    let (rows, players): (Vec<_>, Vec<_>) = entries
        .iter()
        .map(|entry| row(language, board, period, entry))
        .unzip();
    let (board_name, period_name) = (
        language.choice("board", &choice(&board)),
        language.choice("period", &choice(&period)),
    );
    let mut lines = vec![heading(format!("{board_name} · {period_name}"))];
    lines.extend(
        rows.into_iter()
            .chain(entries.is_empty().then(|| say!(language, "board-empty"))),
    );
    if let Some(own) = own.filter(|own| !entries.contains(own)) {
        lines.push(small(say!(
            language,
            "your-place",
            row = row(language, board, period, &own).0
        )));
    }
    let line = format!("leaderboard {} board:{}", choice(&period), choice(&board));
    page.turnable(
        language,
        Reply::new(lines, json!({ "players": players })),
        &line,
    )
}

pub fn stats(language: Language, of: Id, stats: &Stats) -> Reply {
    let Entry {
        place,
        score,
        detail: wins,
        ..
    } = stats.points.unwrap_or_default();
    let mut lines = vec![heading(player(of))];
    lines.push(match stats.points {
        Some(_) => say!(
            language,
            "stats-points",
            points = say!(language, "points", points = score),
            place = place,
            wins = wins
        ),
        None => say!(language, "stats-empty"),
    });
    if let Some((best, median)) = stats.best.zip(stats.median) {
        lines.push(say!(
            language,
            "stats-times",
            solves = stats.solves,
            best = language.duration(best),
            median = language.duration(median)
        ));
    }
    if stats.dailies > 0 {
        lines.push(say!(
            language,
            "stats-dailies",
            solved = stats.dailies,
            streak = stats.streak,
            best = stats.best_streak
        ));
    }
    lines.extend(stats.rating.map(|rating| {
        say!(
            language,
            "stats-duels",
            rating = rating,
            wins = stats.duels_won
        )
    }));
    let json = json!({
        "user": of.to_string(), "points": score, "wins": wins, "solves": stats.solves,
        "best_milliseconds": stats.best, "median_milliseconds": stats.median,
        "streak": stats.streak, "best_streak": stats.best_streak, "rating": stats.rating,
    });
    Reply::new(lines, json)
}

fn daily_title(language: Language, day: Day) -> String {
    heading(format!(
        "{} · {}",
        language.choice("mode", "daily"),
        day.date
    ))
}

/// A player's result for a daily, with nothing that would spoil it.
pub fn daily_result(language: Language, day: Day, entry: Entry, streak: i64) -> Reply {
    const SQUARES: [i64; 4] = [15, 30, 60, 180];
    let green = 1 + SQUARES
        .iter()
        .filter(|&&seconds| -entry.detail < seconds * 1000)
        .count();
    let squares = "🟩".repeat(green) + &"⬜".repeat(SQUARES.len() + 1 - green);
    let lines = [
        daily_title(language, day),
        format!("{squares} {}", player(entry.player)),
        say!(
            language,
            "daily-result",
            time = language.duration(-entry.detail),
            place = entry.place,
            streak = streak
        ),
        small(say!(language, "daily-next", when = relative(day.ends))),
    ];
    Reply::new(
        lines,
        json!({ "date": day.date, "milliseconds": -entry.detail, "place": entry.place, "streak": streak }),
    )
}

pub fn recap(language: Language, daily: &Daily, fastest: &[Entry], solved: i64) -> Reply {
    let puzzle = &daily.hand.puzzle;
    let easiest = puzzle
        .analyse()
        .solutions
        .first()
        .map(ToString::to_string)
        .unwrap_or_default();
    let solution = say!(
        language,
        "one-solution",
        expression = easiest,
        target = puzzle.target()
    );
    let mut lines = vec![
        daily_title(language, daily.day),
        solution,
        say!(language, "solved-by", solved = solved),
    ];
    lines.extend(
        fastest
            .iter()
            .map(|entry| row(language, Board::OneDaily, Period::Day, entry).0),
    );
    Reply::new(lines, Value::Null).with_button(
        say!(language, "button-daily"),
        Action::Run("daily".to_owned()),
    )
}
