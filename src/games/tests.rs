use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::calendar::{Calendar, Day, Period};
use super::*;
use crate::core::Budget;
use crate::core::twenty_four::Answer;

const START: Millis = 1_800_000_000_000;
const HOUR: Millis = 3_600_000;

fn random_game(rng: &mut SmallRng) -> Game {
    let mode = *Mode::ALL.choose(rng).unwrap();
    let difficulty = (mode.traits().goal != Goal::EverySolution && rng.random_ratio(1, 3))
        .then_some(Difficulty::Wild);
    let rounds = if mode == Mode::Daily {
        1
    } else {
        rng.random_range(1..=5)
    };
    let setup = Setup {
        difficulty,
        rounds,
        seconds: 30,
        ..Setup::of(mode)
    };
    let hands = setup.dealer().deal(rounds, Budget::default(), rng).unwrap();
    let mut game = Game::new(Id::at(START, 0), Id(100), Id(200), Id(11), setup, hands);
    game.duel = (mode == Mode::Duel).then(|| Duel::between(Id(11), Id(12)));
    game.day = (mode == Mode::Daily).then(|| Calendar::new(START, TimeZone::UTC).day(None));
    game.start(START, true);
    game
}

fn random_event(game: &Game, rng: &mut SmallRng) -> Event {
    let round = rng.random_range(0..game.rounds.len());
    let solutions = game.rounds[round].dealt.puzzle.solutions();
    let typed = |text: &str| Attempt::Expression(Answer::parse(text).unwrap());
    let deed = match rng.random_range(0..40) {
        0..=19 => Deed::Answer(
            solutions
                .choose(rng)
                .map_or(Attempt::NoSolution, |expr| typed(&expr.to_string())),
        ),
        20..=22 => Deed::Answer(typed("1+1")),
        23..=24 => Deed::Answer(Attempt::NoSolution),
        25..=27 => Deed::Hint,
        28..=29 => Deed::Skip {
            moderator: rng.random_ratio(1, 5),
        },
        30 if rng.random() => Deed::Stop {
            moderator: rng.random_ratio(1, 5),
        },
        31 if rng.random_ratio(1, 4) => Deed::Decline,
        30..=36 => Deed::Accept {
            ratings: rng.random_ratio(3, 4).then_some([1100, 950]),
        },
        _ => return Event::Tick,
    };
    Event::Act {
        player: Id(rng.random_range(11..15)),
        round: rng.random::<bool>().then_some(round),
        deed,
        lone_rounds: rng.random_range(8..12),
    }
}

#[test]
fn random_play_has_one_winner_a_round_adds_up_and_ends() {
    let mut scored = 0;
    for seed in 0..600 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let (mut game, mut now, mut records) = (random_game(rng), START, Vec::new());
        let (mut unposted, mut closings) = (Vec::new(), Vec::new());
        for step in 0.. {
            assert!(step < 200, "seed {seed}: the game does not end");
            now += if step < 80 {
                rng.random_range(0..3000)
            } else {
                24 * HOUR
            };
            let event = match unposted.pop() {
                Some(round) => Event::Posted {
                    round: Some(round),
                    message: Id(now),
                },
                None if step < 80 => random_event(&game, rng),
                None if game.is_open() => Event::Tick,
                None => break,
            };
            let before = game.clone();
            let Ok(transition) = game.apply(&event, now) else {
                assert_eq!(
                    game, before,
                    "seed {seed}: a rejected {event:?} changed the game"
                );
                continue;
            };
            let said = transition.said.into_iter().filter_map(|said| {
                if let Said::Notice(notice) = said {
                    Some(notice)
                } else {
                    None
                }
            });
            for notice in said.chain(transition.posts) {
                match notice {
                    Notice::Puzzle { round } => unposted.push(round),
                    Notice::Closed { last: true, .. } => closings.push(now),
                    _ => {}
                }
            }
            records.extend(transition.records);
            assert_eq!(
                serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(),
                game
            );
        }
        assert!(game.locks() == Locks::default() && game.open_rounds().next().is_none());
        assert!(
            closings.len() == 1 || game.setup.mode.is_private() && closings.is_empty(),
            "seed {seed}"
        );

        let (mut points, mut wins, mut rating) = (BTreeMap::new(), 0, 0);
        for record in records {
            match record {
                Record::Solve {
                    player,
                    points: more,
                    ..
                } => *points.entry(player).or_insert(0) += more,
                Record::Win { .. } => wins += 1,
                Record::DuelResult { shift, .. } => rating += shift,
                _ => {}
            }
        }
        let ranked = game
            .standings()
            .into_iter()
            .filter(|_| game.setup.mode.traits().ranked);
        assert_eq!(
            points,
            ranked.map(|total| (total.player, total.points)).collect(),
            "seed {seed}"
        );
        let solved = game
            .rounds
            .iter()
            .filter(|round| !round.solves.is_empty())
            .count();
        assert_eq!(
            wins,
            if game.setup.mode.is_private() {
                0
            } else {
                solved
            },
            "seed {seed}"
        );
        assert_eq!(rating, 0, "seed {seed}");
        if game.setup.mode.traits().goal == Goal::FirstAnswer {
            assert!(
                game.rounds.iter().all(|round| round.solves.len() <= 1),
                "seed {seed}"
            );
        }
        scored += solved;
    }
    assert!(scored > 500, "the events hardly ever solve anything");
}

#[test]
fn ratings_move_by_elo() {
    let shift = |ratings, winner| {
        Duel {
            ratings: Some(ratings),
            ..Duel::between(Id(1), Id(2))
        }
        .settle(winner)
        .shift
    };
    assert_eq!(shift([1000, 1000], Some(Id(1))), 16);
    assert_eq!(shift([1400, 1000], Some(Id(1))), 3);
    assert_eq!(shift([1400, 1000], Some(Id(2))), -29);
    assert_eq!(shift([1400, 1000], None), -13);
}

fn calendar(moment: &str, zone: &str) -> Calendar {
    Calendar::new(
        moment.parse::<jiff::Timestamp>().unwrap().as_millisecond(),
        TimeZone::get(zone).unwrap(),
    )
}

#[test]
fn periods_follow_the_servers_clock_and_weeks_start_on_monday() {
    let keys = |zone| {
        [Period::Day, Period::Week, Period::Month]
            .map(|period| calendar("2027-01-31T20:00Z", zone).key(period))
    };
    assert_eq!(keys("UTC"), ["2027-01-31", "2027-W04", "2027-01"]);
    assert_eq!(keys("Asia/Taipei"), ["2027-02-01", "2027-W05", "2027-02"]);
}

/// The dailies that a player who looks every hour sees, in a zone that changes after three days.
fn dailies(start: &str, zones: [&str; 2]) -> Vec<Day> {
    let (start, mut days) = (calendar(start, "UTC").now, Vec::<Day>::new());
    for hour in 0..24 * 8 {
        let zone = TimeZone::get(zones[usize::from(hour > 72)]).unwrap();
        let day = Calendar::new(start + hour * HOUR, zone).day(days.last().copied());
        days.extend((days.last() != Some(&day)).then_some(day));
    }
    days
}

#[test]
fn no_daily_is_skipped_or_repeated() {
    let far = ["Pacific/Pago_Pago", "Pacific/Kiritimati"];
    let cases = [
        ("2027-03-11T00:00Z", ["America/New_York"; 2]),
        ("2027-11-04T00:00Z", ["America/New_York"; 2]),
        ("2027-09-02T00:00Z", ["America/Santiago"; 2]),
        ("2027-06-01T00:00Z", far),
        ("2027-06-01T00:00Z", [far[1], far[0]]),
    ];
    for (start, zones) in cases {
        let days = dailies(start, zones);
        assert!(days.len() >= 7);
        assert!(
            days.windows(2)
                .all(|pair| pair[1].number == pair[0].number + 1 && pair[1].date > pair[0].date),
            "{days:?}"
        );
    }
}

#[test]
fn a_day_that_nobody_drew_still_counts_as_missed() {
    let monday = calendar("2027-01-04T12:00Z", "UTC").day(None);
    assert_eq!(
        calendar("2027-01-06T00:00Z", "UTC")
            .day(Some(monday))
            .number,
        monday.number + 2
    );
}

#[test]
fn a_weekly_event_keeps_its_hour_across_daylight_saving() {
    let next =
        calendar("2027-03-07T23:00Z", "America/New_York").next(jiff::civil::Weekday::Sunday, 18);
    assert_eq!(next, calendar("2027-03-14T22:00Z", "UTC").now);
}
