//! The store by itself.

use futures_util::future::join_all;
use suanpai::games::{Board, Game, Id, Mode, Notice, Record, ServerSettings, Setup};
use suanpai::store::{Change, Saved, Store};

use crate::stand_in::{Home, MONDAY_NOON, SERVER};

/// On SQLite these wait together, and so share commits.
#[tokio::test]
async fn among_changes_made_at_once_each_stands_or_falls_alone() {
    let home = Home::new().await;
    let (store, calendar) = (
        Store::open(&home.database).await.unwrap(),
        ServerSettings::default().calendar(MONDAY_NOON),
    );
    let day = calendar.day(None);
    let save = async |n: i64| {
        // Each channel is wanted twice, and every fifth change breaks a key with its last record.
        let game = Game::new(
            Id(100 + n),
            Id(SERVER),
            Id(n / 2),
            Id(n),
            Setup::of(Mode::Race),
            Vec::new(),
        );
        let mut records = vec![Record::Solve {
            player: Id(n),
            points: 2,
            time: 1000,
        }];
        records.extend(vec![
            Record::Daily {
                player: Id(n),
                day,
                time: 1000
            };
            if n % 5 == 0 { 2 } else { 0 }
        ]);
        let change = Change {
            records: &records,
            posts: &[Notice::Invitation],
            cause: Some(game.id),
            ..Change::new(&game, &calendar)
        };
        store.save(change).await.ok()
    };
    let outcomes = join_all((10..110).map(save)).await;
    let count = |outcome| outcomes.iter().filter(|&&own| own == outcome).count() as i64;
    assert!(
        count(Some(Saved::Done)) == 50 && count(Some(Saved::Conflict)) > 0 && count(None) > 0,
        "{outcomes:?}"
    );
    for (n, outcome) in (10..).zip(outcomes) {
        let scored = store
            .entry(Id(SERVER), Board::Points, "all", Id(n))
            .await
            .unwrap()
            .is_some();
        let traces = [
            scored,
            store.game(Id(100 + n)).await.unwrap().is_some(),
            store.was_handled(Id(100 + n)).await.unwrap(),
        ];
        assert_eq!(traces, [outcome == Some(Saved::Done); 3], "{n}");
    }
    assert_eq!(
        [home.count("solves").await, home.count("outbox").await],
        [50, 50]
    );
}

#[tokio::test]
async fn settings_changed_at_once_are_all_kept() {
    let home = Home::new().await;
    let store = Store::open(&home.database).await.unwrap();
    let add = async |n| {
        store
            .change_settings(Id(SERVER), |settings| settings.channels.push(Id(n)))
            .await
            .unwrap()
    };
    join_all((0..20).map(add)).await;
    assert_eq!(store.settings(Id(SERVER)).await.unwrap().channels.len(), 20);
}
