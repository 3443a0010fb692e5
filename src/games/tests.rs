use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use jiff::tz::TimeZone;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::calendar::{Calendar, Day, Period};
use super::modes::daily::Daily;
use super::modes::duel::{Duel, DuelMove, DuelRecord, Outcome, Ratings, Side};
use super::modes::knockout::{Knockout, KnockoutMove};
use super::modes::practice::Practice;
use super::*;
use crate::core::Budget;
use crate::core::twenty_four::{Answer, Variant};
use crate::ids::{ChannelId, DAY, GameId, HOUR, MessageId, Millis, RequestId, UserId, Venue};

const START: Millis = 1_800_000_000_000;
const STARTER: UserId = UserId(11);

/// With so few numbers, and so wide a margin, most answers that miss are near.
static CLOSEST_WINS: LazyLock<Arc<Variant>> = LazyLock::new(|| {
    let file = "based-on = 'classic'\nname = { en = 'Near' }\nclosest-within = 10";
    Arc::new(Variant::parse("near", file).unwrap())
});

fn random_game(rng: &mut SmallRng) -> Game {
    let mode = *Mode::VARIANTS.choose(rng).unwrap();
    let is_wild = mode != Mode::All && rng.random_ratio(1, 3);
    let variant = if rng.random_ratio(1, 3) {
        CLOSEST_WINS.clone()
    } else {
        Arc::new(Variant::classic())
    };
    let mut setup = Setup {
        variant: KeptVariant::of(&variant),
        difficulty: is_wild.then_some(Difficulty::Wild),
        rounds: rng.random_range(1..=if mode == Mode::Daily { 1 } else { 5 }),
        seconds: 30,
        ..Setup::of(mode)
    };
    let day = Calendar::new(START, TimeZone::UTC).day(None);
    let state = match mode {
        Mode::Duel => ModeState::Duel(Duel::between(STARTER, UserId(12))),
        Mode::Daily => ModeState::Daily(Daily { day }),
        Mode::Practice => ModeState::Practice(Practice),
        Mode::Knockout => {
            let best_of = setup.rounds;
            setup.rounds = 2 * best_of + 2;
            ModeState::Knockout(Knockout::new(best_of, 25_000))
        }
        _ => mode.challenge_state().unwrap(),
    };
    let hands = setup
        .deal(&variant, &Locks::default(), Budget::default(), rng)
        .unwrap();
    let start = Start {
        id: GameId::at(START, 0),
        venue: Venue::DirectMessages,
        channel: ChannelId(200),
        starter: Some(STARTER),
        setup,
        language: "en".to_owned(),
        pictures: true,
        is_solo: mode.is_private(),
        keeps_results: false,
        is_capped: false,
        mode: state,
    };
    Game::new(start, hands)
}

fn random_event(game: &Game, rng: &mut SmallRng) -> Event {
    let player = UserId(rng.random_range(11..15));
    let round = rng.random_range(0..game.rounds.len().max(1));
    let solutions = game
        .rounds
        .get(round)
        .map(|round| round.puzzle().solutions());
    let solution = solutions
        .unwrap_or_default()
        .choose(rng)
        .map(ToString::to_string);
    let sum = game
        .rounds
        .get(round)
        .map(|round| round.puzzle().to_string().replace(' ', "+"));
    let allowance = None;
    let answer = |text: Option<&str>| {
        let expression = text.map(|text| Attempt::Expression(Answer::parse(text).unwrap()));
        let attempt = expression.unwrap_or(Attempt::NoSolution);
        MoveKind::Answer {
            attempt,
            allowance,
            looked_up: Vec::new(),
        }
    };
    let authority = Authority {
        is_host: rng.random_ratio(1, 5),
        manages_messages: rng.random_ratio(1, 9),
        is_confirmed: rng.random(),
    };
    let ratings = rng.random_ratio(3, 4).then_some(Ratings {
        challenger: 1100,
        opponent: 950,
    });
    let is_signing_up = game.setup.mode == Mode::Knockout && game.is_inviting();
    let kind = match rng.random_range(0..42) {
        0 if is_signing_up => MoveKind::Knockout(KnockoutMove::Withdraw),
        1..=19 if is_signing_up => MoveKind::Knockout(KnockoutMove::Join { rating: 1000 }),
        0..=19 => answer(solution.as_deref()),
        20 => answer(Some("1+1")),
        21..=22 => answer(sum.as_deref()),
        23..=24 => answer(None),
        25..=27 => MoveKind::Hint,
        28..=29 => MoveKind::Skip(authority),
        30 if rng.random() => MoveKind::Stop(authority),
        31 if rng.random_ratio(1, 4) => MoveKind::Duel(DuelMove::Decline),
        30..=36 => MoveKind::Duel(DuelMove::Accept { ratings }),
        37 if rng.random() => MoveKind::Choose,
        37 => MoveKind::Look,
        38 if rng.random_ratio(1, 6) && !game.is_private() => return Event::Leave(player),
        39 if rng.random_ratio(1, 6) => return Event::Ban(player),
        _ => return Event::Tick,
    };
    let round = rng.random::<bool>().then_some(round);
    Event::Move(Move {
        request: RequestId(1),
        player,
        round,
        kind,
    })
}

/// A game that random events have played to its end.
struct Played {
    game: Game,
    parts: Parts,
    records: Vec<Record>,
    /// How often its end was announced.
    endings: usize,
    has_lost_a_player: bool,
}

fn play_at_random(seed: u64) -> Played {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let mut game = random_game(rng);
    let (notices, parts) = game.begin(START, None);
    let mut unposted: Vec<Prompt> = notices.iter().filter_map(Notice::prompt).collect();
    let mut played = Played {
        game,
        parts,
        records: Vec::new(),
        endings: 0,
        has_lost_a_player: false,
    };
    let mut now = START;
    for step in 0..200 {
        now += if step < 80 {
            rng.random_range(0..3000)
        } else {
            DAY
        };
        // A post can be slow, and players do not wait for it.
        let is_slow = step < 80 && rng.random_ratio(1, 3);
        let event = match unposted.pop_if(|_| !is_slow) {
            Some(prompt) => Event::Posted {
                prompt,
                message: Some(MessageId::at(now, 0)),
            },
            None if step < 80 => random_event(&played.game, rng),
            None if played.game.is_open() => Event::Tick,
            None => return played,
        };
        if matches!(event, Event::Tick) && played.game.is_overdue(now) {
            for award in played.game.awards(|_| None) {
                let transition = played.game.apply(&award, &mut played.parts, now);
                played.records.extend(transition.unwrap().records);
            }
        }
        let before = (played.game.clone(), played.parts.clone());
        let Ok(transition) = played.game.apply(&event, &mut played.parts, now) else {
            let is_unchanged = before == (played.game.clone(), played.parts.clone());
            assert!(
                is_unchanged,
                "seed {seed}: a rejected {event:?} changed the game"
            );
            continue;
        };
        let news = transition.response.as_ref().and_then(Response::news);
        for notice in news.into_iter().chain(&transition.posts) {
            unposted.extend(notice.prompt());
            played.endings += usize::from(matches!(notice, Notice::Closed { last: true, .. }));
        }
        let is_untouched = |round: &Round| round.counts == Default::default();
        let mut unshown = played.game.rounds.iter().filter(|round| !round.is_shown);
        assert!(unshown.all(is_untouched), "seed {seed}: {event:?}");
        played.records.extend(transition.records);
        played.has_lost_a_player |= matches!(event, Event::Leave(_));
        let stored = serde_json::to_string(&played.game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&stored).unwrap(), played.game);
    }
    panic!("seed {seed}: the game does not end");
}

#[test]
fn random_play_has_one_winner_a_round_adds_up_and_ends() {
    let mut scored = 0;
    let mut near_wins = 0;
    for seed in 0..800 {
        let Played {
            game,
            parts,
            records,
            endings,
            has_lost_a_player,
        } = play_at_random(seed);
        assert!(game.locks().is_empty() && game.live_rounds().next().is_none());
        assert!(
            endings == 1 || game.is_private() && endings == 0,
            "seed {seed}"
        );
        let joined = parts.values().filter(|part| part.has_joined).count();
        assert_eq!(game.players, joined, "seed {seed}");
        if !matches!(game.setup.mode, Mode::All | Mode::Server | Mode::Knockout) {
            assert!(
                game.rounds.iter().all(|round| round.counts.solved <= 1),
                "seed {seed}"
            );
        }
        // The records of a player who has left are deleted with them.
        if has_lost_a_player {
            continue;
        }

        let mut recorded = BTreeMap::new();
        let mut wins = 0;
        let mut rating_gained = 0;
        for record in records {
            match record {
                Record::Solve { player, points, .. } | Record::Points { player, points } => {
                    *recorded.entry(player).or_insert(0) += points
                }
                Record::Win { .. } => wins += 1,
                Record::Duel(DuelRecord::Settled { gain, .. }) => rating_gained += gain,
                _ => {}
            }
        }
        let has_scored = |part: &Part| part.rounds.values().any(RoundPart::has_solved);
        let totals: BTreeMap<_, _> = parts
            .iter()
            .filter(|(_, part)| has_scored(part) && game.profile().is_ranked)
            .map(|(&player, part)| (player, part.standing(player).points))
            .collect();
        assert_eq!(recorded, totals, "seed {seed}");
        let solved = game
            .rounds
            .iter()
            .filter(|round| !round.scorers.is_empty())
            .count();
        let rounds_won = match &game.mode {
            ModeState::Knockout(knockout) => {
                let is_played_out = game.ending.unwrap().reason == EndingReason::PlayedOut;
                assert_eq!(
                    knockout.bracket.champion.is_some(),
                    is_played_out,
                    "seed {seed}"
                );
                let stages = knockout.bracket.stages.iter();
                let seats = stages.flat_map(|stage| stage.matches.as_flattened());
                seats.map(|seat| seat.rounds_won).sum()
            }
            _ if game.is_private() => 0,
            _ => solved,
        };
        assert_eq!(wins, rounds_won, "seed {seed}");
        assert_eq!(rating_gained, 0, "seed {seed}");
        scored += solved;
        let is_near_win = |round: &&Round| round.scorers.len() > round.solutions_found();
        near_wins += game.rounds.iter().filter(is_near_win).count();
    }
    assert!(scored > 500, "the events hardly ever solve anything");
    assert!(near_wins > 0, "no near answer ever wins");
}

#[test]
fn a_bracket_gives_its_byes_to_the_best_and_keeps_them_apart() {
    for players in 2..=70 {
        let mut bracket = bracket::Bracket::draw((0..players).map(UserId).collect());
        let has_bye = |seats: &&bracket::Match| bracket.is_bye(seats[1]);
        let byes = bracket.matches().iter().filter(has_bye);
        let mut lucky: Vec<usize> = byes.map(|seats| seats[0].seed).collect();
        lucky.sort_unstable();
        let spare = (players as usize).next_power_of_two() - players as usize;
        assert_eq!(lucky, Vec::from_iter(0..spare));
        // With nobody playing, the higher seed always goes through.
        while bracket.champion.is_none() {
            assert!(bracket.advance(0, 0));
        }
        assert_eq!(bracket.stages.len(), bracket.stage_count());
        for (UserId(seed), place) in bracket.places() {
            let expected = seed.checked_ilog2().map_or(1, |log| (1 << log) + 1);
            assert_eq!(place, expected, "{seed} of {players}");
        }
    }
}

#[test]
fn ratings_move_by_elo() {
    let challengers_gain = |rating, outcome| {
        let mut duel = Duel::between(UserId(1), UserId(2));
        duel.challenger.rating = Some(rating);
        duel.opponent.rating = Some(1000);
        duel.outcome = Some(outcome);
        duel.gain(Side::Challenger)
    };
    assert_eq!(
        challengers_gain(1000, Outcome::Won(Side::Challenger)),
        Some(16)
    );
    assert_eq!(
        challengers_gain(1400, Outcome::Forfeited(Side::Opponent)),
        Some(3)
    );
    assert_eq!(
        challengers_gain(1400, Outcome::Won(Side::Opponent)),
        Some(-29)
    );
    assert_eq!(challengers_gain(1400, Outcome::Drawn), Some(-13));
    assert_eq!(challengers_gain(1400, Outcome::Void), None);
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
