//! Pictures of cards and scores, drawn from the project's own shapes with no font.
//!
//! Each card, figure and icon is drawn once and kept. A picture is then only those copied into
//! place, and compressed. It holds no words, so it serves every language.

mod art;
mod board;
mod bracket;
mod cache;
mod canvas;
mod encode;
mod grid;
mod heat;
mod icons;
mod lettering;
mod odds;
mod palette;
mod parts;
mod pen;
mod plays;
mod podium;
mod puzzle;
mod puzzle_list;
mod shapes;
mod shares;
mod small_cards;
mod sprite;
mod stats;
mod stencil;
mod streets;
mod table;
#[cfg(test)]
mod tests;

use self::encode::{Effort, encode};
use crate::core::cards::{Card, Rank};

/// What to draw. Only a front end that can show it pays for drawing it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub scene: Scene,
    pub alt: String,
}

#[derive(Clone, Debug)]
pub enum Scene {
    /// The board goes above the hands, if it has any cards. The hands keep their order.
    Table {
        board: Group,
        hands: Vec<Group>,
    },
    /// Hands of a shedding game, each in its plays.
    Plays(Vec<SplitHand>),
    Puzzle {
        numbers: Vec<u8>,
        target: u16,
        pieces: Pieces,
    },
    PuzzleList(Vec<ListedPuzzle>),
    /// The seats are numbered from 1, in order.
    Odds {
        board: Vec<Card>,
        seats: Vec<Seat>,
        /// These are ranges to show by equity below the seats, each with its seat's index.
        grids: Vec<(usize, Box<Cells>)>,
    },
    /// A range's starting hands, below the board if it has any cards.
    Grid {
        board: Vec<Card>,
        cells: Box<Cells>,
        shading: Shading,
    },
    /// A hand history. The seats are numbered from 1, and there are several boards if it was run
    /// more than once.
    Streets {
        boards: Vec<Vec<Card>>,
        seats: Vec<Runner>,
    },
    /// A knockout from its last sixteen at most. Each stage is half the one before, down to the
    /// final.
    Bracket {
        stages: Vec<Vec<Pairing>>,
    },
    /// A game's first three at most, with the best first.
    Podium(Vec<Step>),
    Stats(StatsCard),
}

/// What a puzzle's numbers are shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// `letters` is what A, J, Q and K are worth. A number that no card has shows as a tile.
    Cards { letters: [u8; 4] },
    /// The number on a train ticket, as in Make 10.
    Digits,
    /// Tiles, as in Countdown.
    Tiles,
}

#[derive(Clone, Debug)]
pub struct ListedPuzzle {
    /// Its place among its game's puzzles, from 1.
    pub number: usize,
    pub numbers: Vec<u8>,
    pub target: u16,
}

#[derive(Clone, Debug, Default)]
pub struct Group {
    /// A hand's number, and whether it wins.
    pub badge: Option<(usize, bool)>,
    /// Whether the hand wins the low half of a hi-lo pot.
    pub low: bool,
    pub faces: Vec<(Face, Emphasis)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Card(Card),
    /// A card whose suit is not known.
    Rank(Rank),
    /// A number that no card has.
    Tile(u8),
}

impl Face {
    /// `is_bare` is for a card whose suit was made up.
    pub fn of(card: Card, is_bare: bool) -> Self {
        if is_bare {
            Self::Rank(card.rank())
        } else {
            Self::Card(card)
        }
    }
}

#[derive(Clone, Debug)]
pub struct SplitHand {
    /// A hand's number, and whether it leads.
    pub badge: Option<(usize, bool)>,
    pub plays: Vec<Vec<Face>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    Plain,
    Lifted,
    Dimmed,
}

/// One player's chances. Each is a share from 0 to 1.
#[derive(Clone, Debug)]
pub struct Seat {
    pub holding: Holding,
    pub win: f64,
    pub tie: f64,
    pub equity: f64,
    pub outs: Vec<Card>,
}

/// A range or a random hand shows as the backs of cards.
#[derive(Clone, Debug)]
pub enum Holding {
    Cards(Vec<Card>),
    Range,
    Random,
}

/// The starting hands by row and column, with aces first and suited hands above the diagonal. A
/// hand that is not in the range is `None`.
pub type Cells = [[Option<Cell>; 13]; 13];

/// One starting hand of a range. Each value is a share from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub weight: f32,
    pub equity: Option<f32>,
}

/// What the inks of a grid tell. Either way, a partial weight shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    Weight,
    Equity,
}

/// One player in a hand history.
#[derive(Clone, Debug)]
pub struct Runner {
    pub holding: Holding,
    /// These are shares for pre-flop, the flop, the turn and the river, as far as the first board
    /// goes.
    pub equity: Vec<f64>,
    pub wins: bool,
    /// Whether the player wins the low half of a hi-lo pot.
    pub wins_low: bool,
}

/// One match of a knockout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// `None` is a bye, or a player who is not yet known.
    pub seeds: [Option<u16>; 2],
    pub wins: [u8; 2],
    /// This is 0 or 1, once the match is decided.
    pub winner: Option<usize>,
}

/// One player on a podium. Several can share a place.
#[derive(Clone, Debug)]
pub struct Step {
    pub place: usize,
    pub points: i64,
}

/// One player's record.
#[derive(Clone, Debug)]
pub struct StatsCard {
    pub points: i64,
    pub place: Option<i64>,
    pub wins: i64,
    pub streak: i64,
    pub rating: Option<i64>,
    /// These are for easy, medium, hard and expert puzzles.
    pub times: [Option<Times>; 4],
}

/// How long a player takes to solve a puzzle, in milliseconds.
#[derive(Clone, Debug)]
pub struct Times {
    pub best: i64,
    pub median: i64,
}

impl Picture {
    /// The picture as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let (canvas, effort) = match &self.scene {
            Scene::Table { board, hands } => (table::draw(board, hands), Effort::Fast),
            Scene::Puzzle {
                numbers,
                target,
                pieces,
            } => (puzzle::draw(numbers, *target, *pieces), Effort::Fast),
            Scene::PuzzleList(puzzles) => (puzzle_list::draw(puzzles), Effort::Fast),
            Scene::Odds {
                board,
                seats,
                grids,
            } => (odds::draw(board, seats, grids), Effort::Fast),
            Scene::Grid {
                board,
                cells,
                shading,
            } => (grid::draw(board, cells, *shading), Effort::Small),
            Scene::Streets { boards, seats } => (streets::draw(boards, seats), Effort::Small),
            Scene::Bracket { stages } => (bracket::draw(stages), Effort::Small),
            Scene::Plays(hands) => (plays::draw(hands), Effort::Small),
            Scene::Podium(steps) => (podium::draw(steps), Effort::Small),
            Scene::Stats(card) => (stats::draw(card), Effort::Small),
        };
        encode(&canvas, effort).expect("memory takes any picture")
    }
}
