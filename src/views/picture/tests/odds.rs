use super::*;

#[test]
fn odds_show_every_value() {
    let changes: [fn(&mut Vec<Card>, &mut Seat); 10] = [
        |_, _| {},
        |board, _| *board = cards("2c 7d 9h"),
        |board, _| *board = cards("2c 7d 9d"),
        |_, seat| seat.holding = Holding::Random,
        |_, seat| seat.holding = Holding::Cards(cards("As Ks")),
        |_, seat| seat.win = 0.52,
        |_, seat| seat.tie = 0.12,
        |_, seat| seat.equity = 0.551,
        |_, seat| seat.outs = cards("Qh"),
        |_, seat| seat.outs = cards("Qd"),
    ];
    assert_all_differ(changes.map(|change| {
        let mut board = Vec::new();
        let mut seat = Seat {
            holding: Holding::Range,
            win: 0.5,
            tie: 0.1,
            equity: 0.55,
            outs: Vec::new(),
        };
        change(&mut board, &mut seat);
        Scene::Odds {
            board,
            seats: vec![seat],
            grids: Vec::new(),
        }
    }));
}

/// Odds with no board, in which each seat has the same holding.
fn odds(holding: Holding, seats: usize, grids: Vec<(usize, Box<Cells>)>) -> Scene {
    let seat = Seat {
        holding,
        win: 0.1,
        tie: 0.0,
        equity: 0.1,
        outs: Vec::new(),
    };
    Scene::Odds {
        board: Vec::new(),
        seats: vec![seat; seats],
        grids,
    }
}

#[test]
fn odds_show_each_grid_and_its_seat() {
    let aces = |seat, weight, equity| (seat, grid::only(0, 0, weight, Some(equity)));
    let grids = [
        vec![],
        vec![aces(0, 1.0, 0.9)],
        vec![aces(1, 1.0, 0.9)],
        vec![aces(0, 1.0, 0.91)],
        vec![aces(0, 1.0, 0.9), aces(1, 1.0, 0.9)],
        vec![aces(0, 1.0, 0.9), aces(1, 0.5, 0.9)],
        vec![aces(0, 1.0, 0.9), aces(1, 1.0, 0.1)],
    ];
    assert_all_differ(grids.map(|grids| odds(Holding::Range, 2, grids)));
}

#[test]
fn odds_of_six_card_hands_are_no_wider_than_a_panel() {
    for seats in 2..=7 {
        let hand = Holding::Cards(cards("As Ks Qd Jd Th 9h"));
        let (width, _) = pixels(odds(hand, seats, Vec::new()));
        assert_eq!(width as i32, PANEL_WIDTH);
    }
}
