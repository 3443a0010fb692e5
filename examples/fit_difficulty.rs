//! Fits the difficulty model to people's solving times, and prints its cross-validated score and
//! its coefficients.
//!
//!     cargo run --release --example fit_difficulty -- times.csv
//!
//! The file has a header, then a row for each classic hand: `1 1 3 8,4.45`, the second column being
//! seconds.

use std::error::Error;

use suanpai::core::twenty_four::difficulty::{FEATURES, Features, Model, ways};
use suanpai::core::twenty_four::{Puzzle, parse_numbers};

const FOLDS: usize = 10;
const ROUNDS: usize = 6000;
const LEARNING_RATE: f64 = 1.5;
const MOMENTUM: f64 = 0.9;
/// Pulls the weights towards zero, so that those which the data cannot tell apart stay small.
const RIDGE: f64 = 3e-5;

struct Hand {
    ways: Vec<Features>,
    /// The share of hands that people solve faster.
    slowness: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args()
        .nth(1)
        .ok_or("give the path of the solving times")?;
    let hands = read_hands(&std::fs::read_to_string(path)?)?;
    let slowness: Vec<f64> = hands.iter().map(|hand| hand.slowness).collect();
    let spearman = correlation(&quantiles(&cross_validate(&hands)), &slowness);
    println!(
        "{} hands; Spearman over {FOLDS} folds: {spearman:.3}",
        hands.len()
    );
    println!("{:.3?}", fit(&hands.iter().collect::<Vec<_>>()));
    Ok(())
}

fn read_hands(csv: &str) -> Result<Vec<Hand>, Box<dyn Error>> {
    let mut puzzles = Vec::new();
    let mut seconds = Vec::new();
    for row in csv.lines().skip(1) {
        let mut cells = row.split(',');
        let numbers = parse_numbers(cells.next().unwrap_or_default())?;
        puzzles.push(Puzzle::new(&numbers, 24)?);
        seconds.push(cells.next().unwrap_or_default().trim().parse()?);
    }
    let hands = puzzles
        .iter()
        .zip(quantiles(&seconds))
        .map(|(puzzle, slowness)| Hand {
            ways: ways(puzzle),
            slowness,
        });
    Ok(hands.collect())
}

/// The difficulty of each hand, by a model that was fitted without it.
fn cross_validate(hands: &[Hand]) -> Vec<f64> {
    let mut difficulties = vec![0.0; hands.len()];
    for fold in 0..FOLDS {
        let training: Vec<&Hand> = (0..hands.len())
            .filter(|index| index % FOLDS != fold)
            .map(|index| &hands[index])
            .collect();
        let model = fit(&training);
        for index in (fold..hands.len()).step_by(FOLDS) {
            difficulties[index] = model.difficulty(ease(&model, &hands[index]));
        }
    }
    difficulties
}

fn ease(model: &Model, hand: &Hand) -> f64 {
    hand.ways.iter().map(|way| (-model.cost(way)).exp()).sum()
}

/// Least squares, by gradient descent with momentum.
fn fit(hands: &[&Hand]) -> Model {
    let mut model = Model {
        intercept: 0.0,
        slope: 0.5,
        weights: [0.0; FEATURES],
    };
    let mut velocity = [0.0; FEATURES + 2];
    for _ in 0..ROUNDS {
        let mut gradient = [0.0; FEATURES + 2];
        for hand in hands {
            let ease = ease(&model, hand);
            let difficulty = model.difficulty(ease);
            let error =
                (difficulty - hand.slowness) * difficulty * (1.0 - difficulty) / hands.len() as f64;
            for way in &hand.ways {
                let pull = error * model.slope * (-model.cost(way)).exp() / ease;
                for (slope, amount) in gradient.iter_mut().zip(way) {
                    *slope += pull * amount;
                }
            }
            gradient[FEATURES] += error;
            gradient[FEATURES + 1] -= error * ease.ln();
        }
        for (slope, weight) in gradient.iter_mut().zip(model.weights) {
            *slope += RIDGE * weight;
        }
        let coefficients = model
            .weights
            .iter_mut()
            .chain([&mut model.intercept, &mut model.slope]);
        for ((coefficient, velocity), slope) in coefficients.zip(&mut velocity).zip(gradient) {
            *velocity = MOMENTUM * *velocity - LEARNING_RATE * slope;
            *coefficient += *velocity;
        }
    }
    model
}

/// Each value's rank, from 0 to 1; equal values share theirs.
fn quantiles(values: &[f64]) -> Vec<f64> {
    let rank = |value: f64| {
        values
            .iter()
            .map(|&other| f64::from(other < value) + f64::from(other == value) / 2.0)
            .sum::<f64>()
    };
    values
        .iter()
        .map(|&value| rank(value) / values.len() as f64)
        .collect()
}

/// Pearson's coefficient of two lists of quantiles, whose mean is a half.
fn correlation(xs: &[f64], ys: &[f64]) -> f64 {
    let moment = |xs: &[f64], ys: &[f64]| {
        xs.iter()
            .zip(ys)
            .map(|(x, y)| (x - 0.5) * (y - 0.5))
            .sum::<f64>()
    };
    moment(xs, ys) / (moment(xs, xs) * moment(ys, ys)).sqrt()
}
