//! Leaderboards, statistics and the results of dailies.

use serde_json::{Value, json};

use super::games::duel;
use super::picture::{self, Picture, Scene, StatsCard, Step};
use super::text::{self, Span, body, equation, heading, player, small, text};
use super::{Action, Language, Line, Reply, Text, say};
use crate::call::{Call, Choice};
use crate::games::calendar::{Day, Period};
use crate::games::modes::daily::DailyPuzzle;
use crate::games::results::TeamTotal;
use crate::games::{Board, Difficulty, Entry, Mode, Standing, Stats, Times};
use crate::ids::{SECOND, UserId};

/// A daily's result has one green square, and another for each of these many seconds that it was under.
const GREEN_SQUARES: [i64; 4] = [15, 30, 60, 180];

/// What a board says of one entry, to people and to scripts.
pub struct Figures {
    pub text: Text,
    pub json: Value,
}

fn figures(language: Language, board: Board, period: Period, entry: &Entry) -> Figures {
    let Entry { score, detail, .. } = *entry;
    match board {
        Board::Points | Board::Teams | Board::Capped | Board::Owed => {
            let points = say!(language, "points", points = score);
            // Points also come from the daily, and from being second to solve.
            let text = match detail {
                0 => points,
                wins => say!(language, "row-points", points = points, wins = wins),
            };
            Figures {
                text,
                json: json!({ "points": score, "wins": detail }),
            }
        }
        Board::Daily => {
            let average = language.duration(-detail / score.max(1));
            Figures {
                text: say!(language, "row-daily", solved = score, time = average),
                json: json!({ "solved": score, "milliseconds": -detail }),
            }
        }
        Board::OneDaily => Figures {
            text: language.duration(-detail),
            json: json!({ "milliseconds": -detail }),
        },
        Board::Duels => duel::board_figures(language, period, entry),
    }
}

fn row(entry: &Entry, figures: Text) -> Text {
    text![
        text::place(entry.place),
        " ",
        player(entry.player),
        " · ",
        figures
    ]
}

pub fn title(language: Language, board: Board, period: Period) -> Line {
    heading(text![
        language.choice("board", board),
        " · ",
        language.choice("period", period)
    ])
}

/// Some rows of a board of points.
pub fn point_lines(language: Language, entries: &[Entry]) -> impl Iterator<Item = Line> {
    let text = move |entry| figures(language, Board::Points, Period::All, entry).text;
    entries
        .iter()
        .map(move |entry| body(row(entry, text(entry))))
}

/// A player's total in one game.
pub fn standing(language: Language, total: &Standing) -> Text {
    let id = if total.solves == 0 {
        "standing-unsolved"
    } else {
        "standing"
    };
    say!(
        language,
        id,
        player = player(total.player),
        points = say!(language, "points", points = total.points),
        solves = total.solves,
        time = language.duration(total.millis)
    )
}

/// The first three of some places, each with its points. `None` if there are none.
pub fn podium(language: Language, places: impl Iterator<Item = (usize, i64)>) -> Option<Picture> {
    let steps = places.take(3).map(|(place, points)| Step { place, points });
    let steps: Vec<Step> = steps.filter(|step| step.points >= 0).collect();
    (!steps.is_empty()).then(|| Picture {
        scene: Scene::Podium(steps),
        alt: say!(language, "podium-alt").to_string(),
    })
}

pub fn team_lines(language: Language, totals: &[TeamTotal]) -> impl Iterator<Item = Line> {
    totals.iter().map(move |total| {
        let points = say!(language, "points", points = total.points);
        let figures = say!(
            language,
            "row-team",
            points = points,
            players = total.players
        );
        let place = text::place(total.place_among(totals));
        body(text![place, " ", Span::Role(total.team), " · ", figures])
    })
}

pub fn teams_json(totals: &[TeamTotal]) -> Value {
    let team = |total: &TeamTotal| {
        json!({
            "role": total.team.to_string(),
            "place": total.place_among(totals),
            "points": total.points,
            "players": total.players,
        })
    };
    totals.iter().map(team).collect()
}

pub fn teams(language: Language, period: Period, totals: &[TeamTotal]) -> Reply {
    let mut lines = vec![title(language, Board::Teams, period)];
    lines.extend(team_lines(language, totals));
    if totals.is_empty() {
        lines.push(body(say!(language, "teams-empty")));
    }
    Reply::new(lines, json!({ "teams": teams_json(totals) }))
}

/// One page of a board. The caller's own entry is shown too, wherever it is.
pub fn leaderboard(
    language: Language,
    board: Board,
    period: Period,
    entries: &[Entry],
    own: Option<Entry>,
) -> Reply {
    let mut lines = vec![title(language, board, period)];
    let mut players = Vec::new();
    for entry in entries {
        let Figures { text, mut json } = figures(language, board, period, entry);
        lines.push(body(row(entry, text)));
        json["user"] = entry.player.to_string().into();
        json["place"] = entry.place.into();
        players.push(json);
    }
    if entries.is_empty() {
        lines.push(body(say!(language, "board-empty")));
    }
    if let Some(own) = own.filter(|own| !entries.contains(own)) {
        let row = row(&own, figures(language, board, period, &own).text);
        lines.push(small(say!(language, "your-place", row = row)));
    }
    Reply::new(lines, json!({ "players": players }))
}

pub fn stats(language: Language, of: UserId, stats: &Stats) -> Reply {
    let mut lines = vec![heading(player(of))];
    lines.push(body(match stats.points {
        Some(entry) => say!(
            language,
            "stats-points",
            points = say!(language, "points", points = entry.score),
            place = entry.place,
            wins = entry.detail
        ),
        None => say!(language, "stats-empty"),
    }));
    if let (Some(best), Some(median)) = (stats.best, stats.median) {
        lines.push(body(say!(
            language,
            "stats-times",
            solves = stats.solves,
            best = language.duration(best),
            median = language.duration(median)
        )));
    }
    let mut by_level = json!({});
    let mut alt = Vec::new();
    for (level, times) in Difficulty::LEVELS.into_iter().zip(stats.by_level) {
        let Some(Times { best, median }) = times else {
            continue;
        };
        let difficulty = Difficulty::from(level);
        by_level[difficulty.name()] =
            json!({ "best_milliseconds": best, "median_milliseconds": median });
        let line = say!(
            language,
            "stats-level",
            level = language.choice("difficulty", difficulty),
            best = language.duration(best),
            median = language.duration(median)
        );
        alt.push(line.to_string());
        lines.push(small(text!["★".repeat(difficulty as usize + 1), " ", line]));
    }
    if stats.dailies > 0 {
        lines.push(body(say!(
            language,
            "stats-dailies",
            solved = stats.dailies,
            streak = stats.streak,
            best = stats.best_streak
        )));
    }
    if let Some(career) = stats.duels {
        lines.push(body(duel::career(language, career)));
    }
    let json = json!({
        "user": of.to_string(),
        "points": stats.points.map_or(0, |entry| entry.score),
        "wins": stats.points.map_or(0, |entry| entry.detail),
        "solves": stats.solves,
        "best_milliseconds": stats.best,
        "median_milliseconds": stats.median,
        "by_difficulty": by_level,
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "rating": stats.duels.map(|career| career.rating),
    });
    alt.insert(0, say!(language, "stats-alt").to_string());
    let picture = Picture {
        scene: card(stats),
        alt: alt.join("; "),
    };
    Reply {
        picture: (stats.solves > 0).then_some(picture),
        ..Reply::new(lines, json)
    }
}

fn card(stats: &Stats) -> Scene {
    let drawn = |Times { best, median }| picture::Times { best, median };
    Scene::Stats(StatsCard {
        points: stats.points.map_or(0, |entry| entry.score),
        place: stats.points.map(|entry| entry.place),
        wins: stats.points.map_or(0, |entry| entry.detail),
        streak: stats.streak,
        rating: stats.duels.map(|career| career.rating),
        times: stats.by_level.map(|times| times.map(drawn)),
    })
}

fn daily_title(language: Language, day: Day) -> Line {
    heading(text![
        language.choice("mode", Mode::Daily),
        format!(" · {}", day.date)
    ])
}

/// A player's result for a daily, with nothing that would spoil it.
pub fn daily_result(language: Language, day: Day, entry: Entry, streak: i64) -> Reply {
    let time = -entry.detail;
    let beaten = GREEN_SQUARES
        .iter()
        .filter(|&&seconds| time < seconds * SECOND)
        .count();
    let squares = "🟩".repeat(beaten + 1) + &"⬜".repeat(GREEN_SQUARES.len() - beaten);
    let result = say!(
        language,
        "daily-result",
        time = language.duration(time),
        place = entry.place,
        streak = streak
    );
    let lines = [
        daily_title(language, day),
        body(text![squares, " ", player(entry.player)]),
        body(result),
        small(say!(
            language,
            "daily-next",
            when = Span::Countdown(day.ends)
        )),
    ];
    let json = json!({
        "date": day.date,
        "milliseconds": time,
        "place": entry.place,
        "streak": streak,
    });
    Reply::new(lines, json)
}

pub fn recap(language: Language, daily: &DailyPuzzle, fastest: &[Entry], solved: i64) -> Reply {
    let mut lines = vec![daily_title(language, daily.day)];
    if let Some(easiest) = daily.hand.solutions.first() {
        let equation = equation(easiest, daily.hand.dealt.puzzle.target());
        lines.push(body(say!(language, "one-solution", equation = equation)));
    }
    lines.push(body(say!(language, "solved-by", solved = solved)));
    for entry in fastest {
        let time = figures(language, Board::OneDaily, Period::Day, entry).text;
        lines.push(body(row(entry, time)));
    }
    let play = Action::Run(Call::new("daily"));
    Reply::new(lines, Value::Null).with_button(say!(language, "button-daily"), play)
}
