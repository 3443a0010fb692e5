//! Boards and results as CSV files that Excel opens rightly.

use std::fmt::NumBuffer;

use csv::IntoInnerError;

use super::text::{small, without_controls};
use super::{File, Language, Reply, say};
use crate::games::Game;
use crate::games::calendar::Period;
use crate::games::modes::duel::START_RATING;
use crate::games::results::Results;
use crate::games::results::TeamTotal;
use crate::games::{Board, NamedEntry, ServerSettings};
use crate::ids::{Millis, RoleId, UserId};

/// Without it, Excel takes the file for the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The most that Discord takes from a bot in any server.
const LARGEST_FILE: usize = 10 << 20;

/// Excel would read a cell that begins so as a formula, a number or a date.
fn is_special(c: char) -> bool {
    c.is_numeric() || "=+-@＝＋－＠".contains(c)
}

#[derive(Clone, Copy)]
enum Cell<'a> {
    Empty,
    Number(i64),
    Seconds(Millis),
    /// Excel rounds bare digits to fifteen. A mention stays whole, and can be pasted into Discord.
    User(UserId),
    Role(RoleId),
    /// A user's text, which must stay text.
    Text(&'a str),
}

impl Cell<'_> {
    fn write(self, field: &mut String) {
        let mut digits = NumBuffer::new();
        match self {
            Self::Empty => {}
            Self::Number(number) => field.push_str(number.format_into(&mut digits)),
            Self::Seconds(millis) => *field += &format!("{}.{:03}", millis / 1000, millis % 1000),
            Self::User(player) => field.extend(["<@", player.0.format_into(&mut digits), ">"]),
            Self::Role(role) => field.extend(["<@&", role.0.format_into(&mut digits), ">"]),
            Self::Text(text) => write_guarded(field, text),
        }
    }
}

fn write_guarded(field: &mut String, text: &str) {
    // In much of Europe, Excel parts cells at a semicolon, even one within quotes.
    for piece in without_controls(text).trim().split_inclusive(';') {
        if piece.trim_start_matches([' ', '"']).starts_with(is_special) {
            field.push('\'');
        }
        field.push_str(piece);
    }
}

/// A role that is no longer a team has only its id left.
fn team_cell(team: Option<RoleId>, settings: &ServerSettings) -> Cell<'_> {
    let Some(role) = team else {
        return Cell::Empty;
    };
    let team = settings.team(role);
    team.map_or(Cell::Role(role), |team| Cell::Text(&team.name))
}

fn headings(language: Language, ids: &[&str]) -> Vec<String> {
    ids.iter()
        .map(|id| say!(language, id).to_string())
        .collect()
}

fn player_cells<'a>(
    place: i64,
    player: UserId,
    name: Option<&'a str>,
    team: Option<RoleId>,
    settings: &'a ServerSettings,
) -> impl Iterator<Item = Cell<'a>> {
    let name = name.map_or(Cell::Empty, Cell::Text);
    let team = team_cell(team, settings);
    [Cell::Number(place), name, Cell::User(player), team].into_iter()
}

fn player_headings(language: Language, others: &[&str]) -> Vec<String> {
    let first = ["column-place", "column-name", "column-user", "column-team"];
    headings(language, &[&first, others].concat())
}

fn file<'a>(
    name: &'static str,
    headings: Vec<String>,
    rows: impl Iterator<Item = impl IntoIterator<Item = Cell<'a>>>,
) -> File {
    let bytes = csv_of(headings, rows).expect("the rows are all as long, and memory takes them");
    let contents = String::from_utf8(bytes).expect("the cells are text");
    File { name, contents }
}

fn csv_of<'a>(
    headings: Vec<String>,
    rows: impl Iterator<Item = impl IntoIterator<Item = Cell<'a>>>,
) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(headings)?;
    let mut record = csv::ByteRecord::new();
    let mut field = String::new();
    for row in rows {
        record.clear();
        for cell in row {
            field.clear();
            cell.write(&mut field);
            record.push_field(field.as_bytes());
        }
        writer.write_byte_record(&record)?;
    }
    Ok(writer.into_inner().map_err(IntoInnerError::into_error)?)
}

/// Adds a file to a reply, or says why it cannot.
pub fn attached(language: Language, mut reply: Reply, file: File) -> Reply {
    if file.contents.len() > LARGEST_FILE {
        return reply.with_line(small(say!(language, "file-too-large")));
    }
    reply.file = Some(file);
    reply
}

pub fn board(
    language: Language,
    board: Board,
    period: Period,
    entries: &[NamedEntry],
    settings: &ServerSettings,
) -> File {
    let is_rating = board == Board::Duels && period == Period::All;
    let columns = match board {
        Board::Daily => ["column-solved", "column-seconds"],
        Board::Duels if is_rating => ["column-rating", "column-wins"],
        Board::Duels => ["column-gain", "column-wins"],
        _ => ["column-points", "column-wins"],
    };
    let base = if is_rating { START_RATING } else { 0 };
    let rows = entries.iter().map(|NamedEntry { entry, name, team }| {
        let score = Cell::Number(base + entry.score);
        let detail = match board {
            Board::Daily => Cell::Seconds(-entry.detail),
            _ => Cell::Number(entry.detail),
        };
        player_cells(
            entry.place,
            entry.player,
            name.as_deref(),
            team.filter(|&role| settings.team(role).is_some()),
            settings,
        )
        .chain([score, detail])
    });
    file(
        "suanpai-board.csv",
        player_headings(language, &columns),
        rows,
    )
}

pub fn teams(language: Language, totals: &[TeamTotal], settings: &ServerSettings) -> File {
    let row = |total: &TeamTotal| {
        [
            Cell::Number(total.place_among(totals)),
            team_cell(Some(total.team), settings),
            Cell::Number(total.points),
            Cell::Number(total.players),
        ]
    };
    let columns = [
        "column-place",
        "column-team",
        "column-points",
        "column-players",
    ];
    file(
        "suanpai-teams.csv",
        headings(language, &columns),
        totals.iter().map(row),
    )
}

/// It has a column for each puzzle, with the seconds that each player took.
pub fn results(
    language: Language,
    game: &Game,
    results: &Results,
    settings: &ServerSettings,
) -> File {
    let columns = [
        "column-points",
        "column-solved",
        "column-seconds",
        "column-too-quick",
    ];
    let mut headings = player_headings(language, &columns);
    for round in &game.rounds {
        let puzzle = round.puzzle();
        headings.push(format!("{puzzle} → {}", puzzle.target()));
    }
    let rows = results.players.iter().map(|own| {
        let total = own.standing;
        let name = own.name.as_deref();
        let totals = [
            Cell::Number(total.points),
            Cell::Number(total.solves),
            Cell::Seconds(total.millis),
            Cell::Number(own.too_quick() as i64),
        ];
        let times = own.times.iter();
        player_cells(own.place as i64, total.player, name, own.team, settings)
            .chain(totals)
            .chain(times.map(|time| time.map_or(Cell::Empty, Cell::Seconds)))
    });
    file("suanpai-results.csv", headings, rows)
}

#[cfg(test)]
#[test]
fn no_name_becomes_a_formula_or_a_number() {
    for (name, cell) in [
        ("小明", "小明"),
        ("a-b; c", "a-b; c"),
        ("=1+1", "'=1+1"),
        ("\t +1", "'+1"),
        ("＠SUM(1)", "'＠SUM(1)"),
        ("007", "'007"),
        ("a;=1+1", "a;'=1+1"),
        ("a;\"=1+1", "a;'\"=1+1"),
    ] {
        let mut field = String::new();
        Cell::Text(name).write(&mut field);
        assert_eq!(field, cell);
    }
}
