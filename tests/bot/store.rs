//! The store by itself.

use futures_util::future::join_all;
use suanpai::games::modes::race::Race;
use suanpai::games::{
    Board, Difficulty, Game, Mode, ModeState, Notice, Record, ServerSettings, Setup, Start,
};
use suanpai::ids::{ChannelId, GameId, RequestId, ServerId, UserId, Venue};
use suanpai::store::{Change, Delivery, Post, Ranking, Saved, Stored};

use crate::stand_in::{Home, MONDAY_NOON, SERVER, eventually};

const VENUE: Venue = Venue::Server(ServerId(SERVER));

fn race(id: GameId, channel: ChannelId) -> Stored {
    let start = Start {
        id,
        venue: VENUE,
        channel,
        starter: None,
        setup: Setup::of(Mode::Race),
        language: "en".to_owned(),
        pictures: true,
        is_solo: false,
        keeps_results: false,
        is_capped: false,
        mode: ModeState::Race(Race),
    };
    let game = Game::new(start, Vec::new());
    Stored { game, version: 0 }
}

/// These wait together, and so share commits.
#[tokio::test]
async fn among_changes_made_at_once_each_stands_or_falls_alone() {
    let home = Home::new().await;
    let store = home.store().await;
    let calendar = ServerSettings::default().calendar(MONDAY_NOON);
    let save = async |n: i64| {
        // Each channel is wanted twice, and every fifth change breaks a key with its last record.
        let stored = race(GameId(n), ChannelId(n / 2));
        let player = UserId(n);
        let time = 1000;
        let mut records = vec![Record::Solve {
            player,
            points: 2,
            time,
            difficulty: Difficulty::Easy,
        }];
        if n % 5 == 0 {
            let day = calendar.day(None);
            records.extend(vec![Record::Daily { player, day, time }; 2]);
        }
        let change = Change {
            records,
            posts: Post::all_of(
                &stored,
                vec![Notice::Invitation],
                Delivery::Posted,
                MONDAY_NOON,
            ),
            causes: vec![RequestId(n)],
            ..Change::default()
        };
        store.save(&stored, change, &calendar).await.ok()
    };
    let outcomes = join_all((10..110).map(save)).await;
    let count = |outcome| outcomes.iter().filter(|&&own| own == outcome).count();
    assert_eq!(count(Some(Saved::Done)), 50, "{outcomes:?}");
    assert!(
        count(Some(Saved::Conflict)) > 0 && count(None) > 0,
        "{outcomes:?}"
    );
    let ranking = Ranking {
        venue: VENUE,
        board: Board::Points,
        period: "all".to_owned(),
    };
    for (n, outcome) in (10..).zip(outcomes) {
        let traces = [
            store.entry(&ranking, UserId(n)).await.unwrap().is_some(),
            store.game(GameId(n)).await.unwrap().is_some(),
            store.was_handled(RequestId(n)).await.unwrap(),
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
    let store = home.store().await;
    let add = async |n| {
        let change = |settings: &mut ServerSettings| settings.channels.push(ChannelId(n));
        store.change_settings(VENUE, change).await.unwrap()
    };
    join_all((0..20).map(add)).await;
    assert_eq!(store.settings(VENUE).await.unwrap().channels.len(), 20);
}

#[tokio::test]
async fn lookups_made_at_once_each_get_their_own_rows_in_order() {
    let home = Home::new().await;
    let store = home.store().await;
    let calendar = ServerSettings::default().calendar(MONDAY_NOON);
    let notices =
        |n: i64| Vec::from_iter((0..n as usize % 7).map(|round| Notice::Puzzle { round }));
    let save = async |n: i64| {
        // Each channel is wanted twice, so half of these are undone, and none fails.
        let stored = race(GameId(n), ChannelId(n / 2));
        let mut posts = Post::all_of(&stored, notices(n), Delivery::Posted, MONDAY_NOON);
        posts.reverse();
        let change = Change {
            posts,
            causes: vec![RequestId(n)],
            ..Change::default()
        };
        store.save(&stored, change, &calendar).await.unwrap()
    };
    let outcomes = join_all((10..210).map(save)).await;
    let winners = (10..)
        .zip(outcomes)
        .filter(|&(_, saved)| saved == Saved::Done);
    let check = async |(n, _): (i64, Saved)| {
        let posts = store.posts(ChannelId(n / 2)).await.unwrap();
        assert_eq!(
            Vec::from_iter(posts.into_iter().map(|post| post.notice)),
            notices(n)
        );
    };
    assert_eq!(join_all(winners.map(check)).await.len(), 100);
    assert_eq!(home.count("handled").await, 100);
    if home.is_postgres() {
        // It goes with its connection if a group fails, and then all is slow but still right.
        let function = "pg_proc WHERE proname = 'commit_group'";
        assert_eq!(home.count(function).await, 1);
    }
}

#[tokio::test]
async fn postgres_is_reached_again_after_it_has_dropped_every_connection() {
    let home = Home::new().await;
    if !home.is_postgres() {
        return;
    }
    let store = home.store().await;
    let add = async || {
        let change = |settings: &mut ServerSettings| settings.channels.push(ChannelId(1));
        store.change_settings(VENUE, change).await
    };
    add().await.unwrap();
    let others =
        "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    home.execute(&format!("SELECT pg_terminate_backend(pid, 5000) {others}"))
        .await;
    eventually("it works again", async || add().await.is_ok()).await;
    assert_eq!(store.settings(VENUE).await.unwrap().channels.len(), 2);
}
