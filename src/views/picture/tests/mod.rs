mod bracket;
mod grid;
mod odds;
mod puzzle;
mod scores;
mod streets;

use std::collections::HashSet;

use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::art::{CARD_HEIGHT, CARD_WIDTH};
use super::palette::{NIGHT, PAPER};
use super::parts::{GAP, MARGIN, PANEL_WIDTH};
use super::shares::percent;
use super::stats::clock;
use super::*;
use crate::core::cards::CardSet;

const WEEK: i64 = 7 * 24 * 3_600_000;

fn png(scene: Scene) -> Vec<u8> {
    let alt = String::new();
    Picture { scene, alt }.png()
}

/// A scene's width, and its pixels.
fn pixels(scene: Scene) -> (usize, Vec<[u8; 4]>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png(scene)));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width;
    (width as usize, bytes.as_chunks().0.to_vec())
}

fn cards(text: &str) -> Vec<Card> {
    text.split(' ').map(|card| card.parse().unwrap()).collect()
}

#[track_caller]
fn assert_all_differ(scenes: impl IntoIterator<Item = Scene>) {
    let mut seen = HashSet::new();
    for scene in scenes {
        assert!(seen.insert(png(scene.clone())), "{scene:?}");
    }
}

/// Checks that nothing reaches a picture's edge, where it would be cut off.
#[track_caller]
fn assert_whole(scene: Scene) {
    let (width, pixels) = pixels(scene.clone());
    let height = pixels.len() / width;
    for corner in [0, width - 1, pixels.len() - width, pixels.len() - 1] {
        assert_eq!(pixels[corner][3], 0, "{scene:?}");
    }
    // This ring lies in the clear margin of cards, and just inside the rim of a panel.
    let inset = MARGIN as usize - 1;
    let corner = 28;
    let mut ring = Vec::new();
    for x in corner..width.saturating_sub(corner) {
        ring.extend([(x, inset), (x, height - 1 - inset)]);
    }
    for y in corner..height.saturating_sub(corner) {
        ring.extend([(inset, y), (width - 1 - inset, y)]);
    }
    for (x, y) in ring {
        let pixel = pixels[y * width + x];
        assert!(pixel[3] == 0 || pixel == NIGHT, "{x}, {y} of {scene:?}");
    }
}

/// Makes scenes at random, with the ends of each range more likely than they would be.
struct Dice(SmallRng);

impl Dice {
    fn several<T>(&mut self, least: usize, most: usize, one: fn(&mut Self) -> T) -> Vec<T> {
        let count = self.0.random_range(least..=most);
        (0..count).map(|_| one(self)).collect()
    }

    fn maybe<T>(&mut self, one: fn(&mut Self) -> T) -> Option<T> {
        self.0.random_bool(0.7).then(|| one(self))
    }

    fn cards(&mut self, least: usize, most: usize) -> Vec<Card> {
        let mut deck: Vec<Card> = CardSet::DECK.iter().collect();
        deck.shuffle(&mut self.0);
        deck.truncate(self.0.random_range(least..=most));
        deck
    }

    fn number(&mut self) -> i64 {
        self.0.random::<i64>() >> self.0.random_range(0..64)
    }

    fn share(&mut self) -> f64 {
        [0.0, 1e-9, 1.0 - 1e-9, 1.0, self.0.random()][self.0.random_range(0..5)]
    }

    fn group(&mut self) -> Group {
        let mut faces = Vec::new();
        for card in self.cards(0, 13) {
            let kinds = [
                Face::Card(card),
                Face::Rank(card.rank()),
                Face::Tile(self.0.random()),
            ];
            let emphases = [Emphasis::Plain, Emphasis::Lifted, Emphasis::Dimmed];
            faces.push((
                kinds[self.0.random_range(0..3)],
                emphases[self.0.random_range(0..3)],
            ));
        }
        let badge = self.maybe(|dice| (usize::from(dice.number() as u16), dice.0.random()));
        Group {
            badge,
            low: self.0.random(),
            faces,
        }
    }

    fn seat(&mut self) -> Seat {
        Seat {
            holding: match self.0.random_range(0..4) {
                0 => Holding::Range,
                1 => Holding::Random,
                _ => Holding::Cards(self.cards(2, 6)),
            },
            win: self.share(),
            tie: self.share(),
            equity: self.share(),
            outs: self.cards(0, 30),
        }
    }

    fn step(&mut self) -> Step {
        Step {
            place: self.0.random_range(1..=3),
            points: self.number(),
        }
    }

    fn times(&mut self) -> Times {
        Times {
            best: WEEK >> self.0.random_range(0..32),
            median: self.number(),
        }
    }

    fn one_scene_of_each_kind(&mut self) -> [Scene; 8] {
        [
            Scene::Table {
                board: self.group(),
                hands: self.several(0, 10, Self::group),
            },
            self.puzzle(),
            self.grid(),
            self.streets(),
            self.bracket(),
            Scene::Odds {
                board: self.cards(0, 5),
                seats: self.several(1, 10, Self::seat),
                grids: self.several(0, 2, |dice| (dice.0.random_range(0..10), dice.cells())),
            },
            Scene::Podium(self.several(1, 3, Self::step)),
            Scene::Stats(StatsCard {
                points: self.number(),
                place: self.maybe(Self::number),
                wins: self.number(),
                streak: self.number(),
                rating: self.maybe(Self::number),
                times: std::array::from_fn(|_| self.maybe(Self::times)),
            }),
        ]
    }
}

#[test]
fn random_scenes_decode_and_are_whole() {
    let mut dice = Dice(SmallRng::seed_from_u64(24));
    for _ in 0..100 {
        for scene in dice.one_scene_of_each_kind() {
            assert_whole(scene);
        }
    }
}

#[test]
fn empty_scenes_are_still_pictures() {
    pixels(Scene::Table {
        board: Group::default(),
        hands: Vec::new(),
    });
    pixels(Scene::Odds {
        board: Vec::new(),
        seats: Vec::new(),
        grids: Vec::new(),
    });
    pixels(Scene::Podium(Vec::new()));
}

#[test]
fn a_fan_shows_two_lifted_cards_whole() {
    // Only a card that is not dimmed has pixels of plain paper.
    let paper = |faces: Vec<(Face, Emphasis)>| {
        let hands = vec![
            Group {
                badge: None,
                low: false,
                faces
            };
            10
        ];
        let (_, pixels) = pixels(Scene::Table {
            board: Group::default(),
            hands,
        });
        pixels.iter().filter(|&&pixel| pixel == PAPER).count()
    };
    let lifted = (Face::Tile(7), Emphasis::Lifted);
    let dimmed = (Face::Tile(8), Emphasis::Dimmed);
    let whole = paper(vec![lifted]);
    assert!(whole as i32 > 10 * CARD_WIDTH * CARD_HEIGHT / 2);
    assert_eq!(paper(vec![lifted, dimmed, lifted, dimmed]), 2 * whole);
    assert_eq!(paper(vec![lifted, lifted, dimmed, dimmed]), 2 * whole);
}

#[test]
fn a_hand_can_win_either_half_of_a_pot_or_both() {
    let mut scenes = Vec::new();
    for badge in [None, Some((1, false)), Some((1, true))] {
        for low in [false, true] {
            let faces = vec![(Face::Tile(7), Emphasis::Plain); 6];
            scenes.push(Scene::Table {
                board: Group::default(),
                hands: vec![Group { badge, low, faces }],
            });
        }
    }
    assert_all_differ(scenes);
}

#[test]
fn a_split_hand_shows_its_plays_and_who_leads() {
    let split = |sizes: [usize; 2], badge, is_bare| {
        let mut faces = cards("9s 9d Tc")
            .into_iter()
            .map(|card| Face::of(card, is_bare));
        let plays = sizes.map(|size| faces.by_ref().take(size).collect()).into();
        Scene::Plays(vec![SplitHand { badge, plays }])
    };
    assert_all_differ([
        split([2, 1], None, false),
        split([2, 1], None, true),
        split([1, 2], None, false),
        split([2, 1], Some((1, false)), false),
        split([2, 1], Some((1, true)), false),
    ]);
}

#[test]
fn only_certainty_shows_as_all_or_nothing() {
    for (share, shown) in [
        (0.0, "0%"),
        (1e-12, "<0.1%"),
        (0.001, "0.1%"),
        (0.4567, "45.7%"),
        (0.999, "99.9%"),
        (0.9996, ">99.9%"),
        (1.0, "100%"),
    ] {
        assert_eq!(percent(share), shown);
    }
}
