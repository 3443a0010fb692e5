use super::*;

const CLASSIC: Pieces = Pieces::Cards {
    letters: [1, 11, 12, 13],
};
const TENS: Pieces = Pieces::Cards {
    letters: [1, 10, 10, 10],
};

fn puzzle(numbers: &[u8], target: u16, pieces: Pieces) -> Scene {
    Scene::Puzzle {
        numbers: numbers.to_vec(),
        target,
        pieces,
    }
}

impl Dice {
    pub fn puzzle(&mut self) -> Scene {
        let house_rule = Pieces::Cards {
            letters: std::array::from_fn(|_| self.0.random_range(0..=20)),
        };
        let kinds = [CLASSIC, TENS, house_rule, Pieces::Digits, Pieces::Tiles];
        Scene::Puzzle {
            numbers: self.several(1, 6, |dice| dice.number() as u8),
            target: self.0.random_range(0..=9999),
            pieces: kinds[self.0.random_range(0..kinds.len())],
        }
    }
}

#[test]
fn puzzles_show_every_number_and_target() {
    for pieces in [CLASSIC, TENS, Pieces::Digits, Pieces::Tiles] {
        let targets = (0..200).chain(9990..=9999);
        assert_all_differ((0..=100).map(|number| puzzle(&[3, number], 24, pieces)));
        assert_all_differ(targets.map(|target| puzzle(&[3, 8], target, pieces)));
    }
}

#[test]
fn puzzles_of_no_numbers_or_the_largest_are_whole() {
    for pieces in [CLASSIC, Pieces::Digits, Pieces::Tiles] {
        assert_whole(puzzle(&[], u16::MAX, pieces));
        assert_whole(puzzle(&[u8::MAX; 6], u16::MAX, pieces));
    }
}

#[test]
fn tens_are_a_mix_of_ranks() {
    // The top of a card's corner has its rank, and not its suit.
    let (width, pixels) = pixels(puzzle(&[10; 4], 24, TENS));
    let mut ranks = HashSet::new();
    for card in 0..4 {
        let left = (MARGIN + card * (CARD_WIDTH + GAP)) as usize;
        let rows = pixels.chunks(width).take(46);
        let corner: Vec<_> = rows.flat_map(|row| &row[left..left + 36]).collect();
        ranks.insert(corner);
    }
    assert_eq!(ranks.len(), 4);
}

#[test]
fn a_value_shows_as_the_letter_that_has_it_or_else_as_a_tile() {
    let fourteen = |letters| puzzle(&[14], 24, Pieces::Cards { letters });
    assert_all_differ([
        fourteen([14, 11, 12, 13]),
        fourteen([1, 14, 12, 13]),
        fourteen([1, 11, 14, 13]),
        fourteen([1, 11, 12, 14]),
        fourteen([1, 11, 12, 13]),
    ]);
    let king = png(puzzle(&[13], 24, CLASSIC));
    assert_ne!(png(puzzle(&[13], 24, TENS)), king);
}

fn list(number: usize, numbers: &[u8], target: u16) -> Scene {
    let listed = ListedPuzzle {
        number,
        numbers: numbers.to_vec(),
        target,
    };
    Scene::PuzzleList(vec![listed; 4])
}

#[test]
fn lists_show_every_value_and_are_whole() {
    assert_all_differ((1..=10).map(|number| list(number, &[3, 8], 24)));
    assert_all_differ((0..=100).map(|number| list(1, &[3, number], 24)));
    assert_all_differ((0..30).map(|target| list(1, &[3, 8], target)));
    assert_whole(list(10, &[u8::MAX; 6], u16::MAX));
    assert_whole(list(1, &[], 0));
}
