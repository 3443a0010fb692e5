use super::*;

#[test]
fn podiums_show_every_value() {
    let podium = |(place, points)| {
        Scene::Podium(vec![
            Step {
                place: 1,
                points: 9,
            },
            Step { place, points },
        ])
    };
    assert_all_differ([(1, 9), (2, 9), (3, 9), (2, 6), (2, -6), (2, 60)].map(podium));
}

#[test]
fn stats_show_every_value() {
    let changes: [fn(&mut StatsCard); 12] = [
        |_| {},
        |card| card.points = 2,
        |card| card.place = Some(1),
        |card| card.place = Some(2),
        |card| card.wins = 2,
        |card| card.streak = 2,
        |card| card.rating = Some(1),
        |card| card.rating = Some(2),
        |card| {
            card.times[0] = Some(Times {
                best: 900,
                median: WEEK,
            })
        },
        |card| {
            card.times[3] = Some(Times {
                best: 900,
                median: WEEK,
            })
        },
        |card| {
            card.times[3] = Some(Times {
                best: 800,
                median: WEEK,
            })
        },
        |card| {
            card.times[3] = Some(Times {
                best: 800,
                median: WEEK - 1000,
            })
        },
    ];
    assert_all_differ(changes.map(|change| {
        let mut card = StatsCard {
            points: 1,
            place: None,
            wins: 1,
            streak: 1,
            rating: None,
            times: Default::default(),
        };
        change(&mut card);
        Scene::Stats(card)
    }));
}

#[test]
fn times_read_like_a_clock() {
    for (milliseconds, shown) in [
        (420, "0.4s"),
        (59_999, "59.9s"),
        (60_000, "1:00"),
        (3_599_000, "59:59"),
        (3_600_000, "1:00:00"),
        (WEEK, "168:00:00"),
    ] {
        assert_eq!(clock(milliseconds), shown);
    }
}
