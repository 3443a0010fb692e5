//! What backups, exports and deletions need to know of each table. A test holds this list against the schema.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::database::{Cell, Row};
use crate::core::twenty_four::Dealt;
use crate::games::calendar::Day;
use crate::games::moderation::Sanction;
use crate::games::{Game, KeptVariant, Notice, Part, ServerSettings};

pub struct Table {
    pub name: &'static str,
    pub columns: &'static [(&'static str, Kind)],
    /// The columns that may be null.
    pub optional: &'static [&'static str],
    /// The condition for the rows about player `$1`.
    pub about_player: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Id,
    Number,
    Text,
    /// Text that this function can read.
    Json(fn(&str) -> bool),
}

/// Tools such as `jq` hold a JSON number in a float, which rounds those from here up.
pub const FIRST_ROUNDED: u64 = 1 << 53;

use Kind::{Id, Json, Number, Text};

fn reads_as<T: DeserializeOwned>(text: &str) -> bool {
    serde_json::from_str::<T>(text).is_ok()
}

const fn table(name: &'static str, columns: &'static [(&'static str, Kind)]) -> Table {
    Table {
        name,
        columns,
        optional: &[],
        about_player: None,
    }
}

const fn players_table(name: &'static str, columns: &'static [(&'static str, Kind)]) -> Table {
    Table {
        about_player: Some("player = $1"),
        ..table(name, columns)
    }
}

#[rustfmt::skip]
pub const TABLES: &[Table] = &[
    Table {
        optional: &["results"],
        ..table("games", &[
            ("id", Id), ("server", Id), ("scope", Text), ("ended", Id), ("version", Number), ("due", Number),
            ("state", Json(reads_as::<Game>)), ("format", Number), ("results", Number),
        ])
    },
    table("schedule", &[("id", Id), ("server", Id), ("due", Number), ("state", Json(reads_as::<Game>))]),
    Table {
        optional: &["seen", "team"],
        ..players_table("parts", &[
            ("game", Id), ("player", Id), ("server", Id), ("seen", Id), ("points", Number),
            ("solves", Number), ("millis", Number), ("state", Json(reads_as::<Part>)), ("team", Id),
        ])
    },
    table("locks", &[("game", Id), ("numbers", Text), ("server", Id), ("is_public", Number)]),
    players_table("hosts", &[("server", Id), ("subject", Id), ("player", Id)]),
    table("handled", &[("id", Id)]),
    Table {
        optional: &["reply"],
        ..table("outbox", &[
            ("source", Id), ("sequence", Number), ("server", Id), ("channel", Id), ("made", Number),
            ("due", Number), ("tries", Number), ("notice", Json(reads_as::<Notice>)), ("reply", Id),
        ])
    },
    players_table("scores", &[
        ("server", Id), ("board", Text), ("period", Text), ("player", Id), ("score", Number),
        ("detail", Number),
    ]),
    players_table("solves", &[
        ("server", Id), ("player", Id), ("moment", Number), ("millis", Number), ("difficulty", Text),
    ]),
    players_table("players", &[
        ("player", Id), ("server", Id), ("solves", Number), ("best_millis", Number), ("streak", Number),
        ("best_streak", Number), ("last_daily", Number),
    ]),
    Table {
        optional: &["team"],
        ..players_table("names", &[("player", Id), ("server", Id), ("name", Text), ("team", Id)])
    },
    table("seasons", &[("server", Id), ("number", Number), ("name", Text), ("ended", Number)]),
    Table {
        optional: &["role"],
        ..players_table("champions", &[
            ("server", Id), ("season", Number), ("player", Id), ("points", Number), ("role", Id),
        ])
    },
    Table {
        optional: &["host"],
        ..players_table("moderation", &[
            ("id", Id), ("server", Id), ("host", Id), ("player", Id), ("action", Json(reads_as::<Sanction>)),
        ])
    },
    players_table("practice_bests", &[("player", Id), ("kind", Text), ("millis", Number)]),
    Table {
        about_player: Some("low_player = $1 OR high_player = $1"),
        ..table("rated_duels", &[
            ("server", Id), ("day", Text), ("low_player", Id), ("high_player", Id), ("duels", Number),
        ])
    },
    table("traces", &[("pseudonym", Id), ("server", Id), ("uses", Number), ("expires", Number)]),
    Table {
        optional: &["due", "solutions", "variant"],
        ..table("dailies", &[
            ("server", Id), ("number", Number), ("day", Json(reads_as::<Day>)),
            ("hand", Json(reads_as::<Dealt>)), ("due", Number), ("solutions", Json(reads_as::<Vec<String>>)),
            ("variant", Json(reads_as::<KeptVariant>)),
        ])
    },
    Table {
        optional: &["expires"],
        // The terminal's player is 1, which would match nearly everything.
        about_player: Some("$1 > 1 AND contents LIKE '%' || CAST($1 AS TEXT) || '%'"),
        ..table("unreadable", &[("origin", Text), ("server", Id), ("contents", Text), ("expires", Number)])
    },
    Table {
        optional: &["event_due", "removed", "season_due"],
        ..table("servers", &[
            ("server", Id), ("settings", Json(reads_as::<ServerSettings>)), ("event_due", Number),
            ("removed", Number), ("season_due", Number),
        ])
    },
];

impl Table {
    pub fn kind(&self, column: &str) -> Option<Kind> {
        let found = self.columns.iter().find(|(name, _)| *name == column);
        found.map(|&(_, kind)| kind)
    }

    pub fn has(&self, column: &str) -> bool {
        self.kind(column).is_some()
    }

    /// A row as JSON that any tool can pass on unharmed: ids, and numbers too large for a float, are strings.
    pub fn to_json(&self, row: Row<'_>) -> Map<String, Value> {
        let mut json = Map::new();
        for (column, cell) in row {
            let is_id = matches!(self.kind(column), Some(Id));
            let value = match cell {
                Cell::Null => Value::Null,
                Cell::Integer(number) if is_id || number.unsigned_abs() >= FIRST_ROUNDED => {
                    number.to_string().into()
                }
                Cell::Integer(number) => number.into(),
                Cell::Text(text) => text.into(),
            };
            json.insert(column.to_owned(), value);
        }
        json
    }
}

#[cfg(test)]
#[tokio::test]
async fn the_list_is_that_of_the_schema() {
    use super::{DatabaseUrl, Opening, Store, sql};

    let folder = tempfile::tempdir().unwrap();
    let url = DatabaseUrl::Sqlite(folder.path().join("bot.db"));
    let store = Store::open(&url, Opening::Shared).await.unwrap();
    let text =
        "SELECT t.name || '.' || c.name || ' ' || c.type || IIF(c.\"notnull\" OR c.pk, '', '?')
        FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' AND t.name NOT IN ('_sqlx_migrations', 'bookkeeping') ORDER BY 1";
    let schema: Vec<String> = store.database.column(sql!(text)).await.unwrap();
    let mut listed = Vec::new();
    for table in TABLES {
        for (column, kind) in table.columns {
            let kind = if matches!(kind, Id | Number) {
                "BIGINT"
            } else {
                "TEXT"
            };
            let mark = if table.optional.contains(column) {
                "?"
            } else {
                ""
            };
            listed.push(format!("{}.{column} {kind}{mark}", table.name));
            assert!(!column.ends_with("player") || table.about_player.is_some());
        }
    }
    listed.sort();
    assert_eq!(listed, schema);
}
