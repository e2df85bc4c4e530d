//! The five levels below Mastermind, on 3x3. The ladder's own rungs are tested beside it.

use std::collections::HashMap;

use crisscross_engine::Level;
use crisscross_engine::tictactoe::Value;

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
