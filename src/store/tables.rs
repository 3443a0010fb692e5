//! What backups and deletions need to know of each table. A test holds this list against the schema.

pub struct Table {
    pub name: &'static str,
    pub has_server: bool,
    /// The condition for the rows about player `$1`.
    pub about_player: Option<&'static str>,
}

const fn table(name: &'static str, has_server: bool, about_player: Option<&'static str>) -> Table {
    Table {
        name,
        has_server,
        about_player,
    }
}

/// `servers` comes last, since forgetting a server looks there. A player's locks go with their games.
pub const TABLES: &[Table] = &[
    table("outbox", true, None),
    table("games", true, None),
    table("locks", true, None),
    table("handled", false, None),
    table("scores", true, Some("player = $1")),
    table("solves", true, Some("player = $1")),
    table("players", true, Some("player = $1")),
    table("practice_bests", false, Some("player = $1")),
    table(
        "rated_duels",
        true,
        Some("low_player = $1 OR high_player = $1"),
    ),
    table("dailies", true, None),
    table("servers", true, None),
];

#[cfg(test)]
#[tokio::test]
async fn the_list_is_that_of_the_schema() {
    use super::{Store, sql};

    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&format!("sqlite://{}/bot.db", folder.path().display()))
        .await
        .unwrap();
    let text = "SELECT name, sql LIKE '% server BIGINT%', sql LIKE '%player BIGINT%' AND name <> 'locks'
                FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations' ORDER BY name";
    let schema: Vec<(String, u8, u8)> = store.database.all(sql!(text)).await.unwrap();
    let facts = |table: &Table| {
        (
            table.name.to_owned(),
            table.has_server.into(),
            table.about_player.is_some().into(),
        )
    };
    let mut listed: Vec<_> = TABLES.iter().map(facts).collect();
    listed.sort();
    assert_eq!(listed, schema);
}
