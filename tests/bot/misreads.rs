//! The readers above the core drop no character either: changing or adding one changes the reading, or is refused.

use jiff::tz::TimeZone;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use suanpai::games::calendar::Calendar;
use suanpai::games::start_time;
use suanpai::lookup::dispute::{Dispute, Sides};

use crate::stand_in::*;

/// Every text with one of these characters added, or put in the place of another of them.
fn edits(text: &str, meaningful: &str) -> Vec<String> {
    let mut edits = Vec::new();
    for offset in (0..=text.len()).filter(|&offset| text.is_char_boundary(offset)) {
        let (before, after) = text.split_at(offset);
        for new in meaningful.chars() {
            edits.push(format!("{before}{new}{after}"));
            let is_other = |old: char| old != new && meaningful.contains(old);
            if let Some(rest) = after.strip_prefix(is_other) {
                edits.push(format!("{before}{new}{rest}"));
            }
        }
    }
    edits
}

#[track_caller]
fn check_edits<T: PartialEq>(text: &str, meaningful: &str, read: impl Fn(&str) -> Option<T>) {
    let reading = read(text);
    assert!(reading.is_some(), "{text} is refused");
    for edited in edits(text, meaningful) {
        assert!(read(&edited) != reading, "{edited} reads as {text} does");
    }
}

#[test]
fn no_digit_of_a_time_is_dropped() {
    let calendar = Calendar::new(MONDAY_NOON, TimeZone::UTC);
    let mut rng = StdRng::seed_from_u64(24);
    for _ in 0..20 {
        let hour = rng.random_range(5..=9);
        let minute = rng.random_range(10..60);
        for text in [
            format!("sat {hour}:{minute}pm"),
            format!("2027-02-1{hour} 1{hour}:{minute}"),
            format!("明天晚上{hour}点{minute}分"),
            format!("in {hour}h{minute}m"),
        ] {
            check_edits(&text, "123456789", |text| start_time::read(text, &calendar));
        }
    }
}

#[test]
fn no_card_of_a_question_is_dropped() {
    let config = Home::with_sqlite().config();
    let read = |text: &str| {
        let dispute = Dispute::read(text, None, &config.rule_sets[0], &config).ok()?;
        let sides = match dispute.sides {
            Sides::Hands(hands) => format!("{hands:?}"),
            Sides::Ranges(ranges) => format!("{ranges:?}"),
            Sides::Categories(named) => named.len().to_string(),
        };
        Some((sides, dispute.board))
    };
    let ranks = "23456789JQKA".chars();
    let mut deck = Vec::from_iter(
        ranks.flat_map(|rank| "♠♥♦♣".chars().map(move |suit| format!("{rank}{suit}"))),
    );
    let mut rng = StdRng::seed_from_u64(24);
    for _ in 0..5 {
        deck.shuffle(&mut rng);
        let [one, other, board] =
            [&deck[..2], &deck[2..4], &deck[4..7]].map(|cards| cards.concat());
        for text in [
            format!("who wins, {one} or {other} on {board}?"),
            format!("does {one} beat {other}"),
            format!("請問{one}和{other}比誰大？"),
        ] {
            check_edits(&text, "29QA♠♦*", read);
        }
    }
}

#[tokio::test]
async fn a_message_keeps_its_unknown_hands_and_its_weights() {
    let bot = Bot::start().await;
    for (message, equity) in [
        ("**AsAh** vs **KdKc**, who is ahead", "81.26%"),
        ("how good is AsAh vs ** on 2c7d9h", "85."),
        ("50%(QQ),KK vs AsAh here", "QQ:0.5"),
    ] {
        bot.right_click(Person::new(11), message)
            .await
            .says_publicly(equity);
    }
    let three_way = bot
        .right_click(Person::new(11), "I had AsAh vs KdKc vs ** lol")
        .await;
    three_way.says_publicly("random");
}
