//! The five levels below Mastermind. The ladder's own rungs are tested beside it.

use std::collections::HashMap;

use crisscross_engine::Level;
use crisscross_engine::tictactoe::{Board, Mark, Mode, Rules, Status, Value};

use crate::support::{cell, game, seeded, unhurried};

#[test]
fn idiot_picks_evenly_among_the_free_cells_even_when_it_could_win() {
    let board = game("3x3x3 classic", "a1 a2 b1 b2");
    let mut rng = seeded(1);
    let mut picks = HashMap::new();
    for _ in 0..5000 {
        *picks.entry(unhurried(&board, Level::Idiot, &mut rng).cell).or_insert(0) += 1;
    }
    assert_eq!(picks.len(), 5);
    assert!(picks.values().all(|count| (900..1100).contains(count)), "{picks:?}");
}

#[test]
fn each_level_follows_the_ladder_as_often_as_it_says() {
    // The ladder wins here, and so does one random move in five.
    let board = game("3x3x3 classic", "a1 a2 b1 b2");
    let mut rng = seeded(2);
    for (level, percent) in
        [(Level::Easy, 30), (Level::Medium, 55), (Level::Hard, 75), (Level::Impossible, 95)]
    {
        let wins =
            (0..5000).filter(|_| unhurried(&board, level, &mut rng).cell == cell(&board, "c1"));
        let (wins, expected) = (wins.count(), 50 * percent + 10 * (100 - percent));
        assert!(wins.abs_diff(expected) < 100, "{level}: {wins}");
    }
}

#[test]
fn the_value_describes_the_position_whatever_the_level_plays() {
    for level in Level::ALL {
        let value = |moves| unhurried(&game("3x3x3 classic", moves), level, &mut seeded(3)).value;
        assert_eq!(
            ["", "b2 b1", "b2 b1 a1"].map(value),
            [Value::Draw, Value::Win, Value::Loss].map(Some)
        );
    }
    assert_eq!(
        unhurried(&game("15x15x5 classic", ""), Level::Impossible, &mut seeded(3)).value,
        None
    );
}

#[test]
fn each_level_beats_the_one_below_on_larger_boards_in_every_mode() {
    let mut rng = seeded(4);
    let boards =
        Mode::ALL.map(|mode| ("7x6x4", mode)).into_iter().chain([("11x11x5", Mode::Classic)]);
    for (size, mode) in boards {
        for (&weaker, &stronger) in Level::ALL.iter().zip(&Level::ALL[1..5]) {
            let mut lead = 0;
            for side in [Mark::X, Mark::O].repeat(60) {
                let mut board = Board::new(Rules::drawn(size.parse().unwrap(), mode, &mut rng));
                while board.status() == Status::Playing {
                    let level = if board.turn() == side { stronger } else { weaker };
                    board.play(unhurried(&board, level, &mut rng).cell).unwrap();
                }
                if let Status::Won(winner) = board.status() {
                    lead += if winner == side { 1 } else { -1 };
                }
            }
            assert!(lead > 10, "{stronger} leads {weaker} by {lead} on {size} {mode}");
        }
    }
}
