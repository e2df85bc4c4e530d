//! The dice are fair.

use crisscross_engine::qwixx::{Dice, DiceError, Game, Sheet};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::helpers::{A, rolled};

/// Fair dice exceed this once in 10,000 tries, with the 35 degrees of freedom of a pair.
const CHI_SQUARED_LIMIT: f64 = 74.9;

/// How far pairs of faces are from falling evenly.
fn chi_squared(pairs: impl Iterator<Item = (u8, u8)>) -> f64 {
    let mut counts = [0.0; 36];
    pairs.for_each(|(a, b)| counts[usize::from((a - 1) * 6 + b - 1)] += 1.0);
    let expected = counts.iter().sum::<f64>() / 36.0;
    counts.iter().map(|count| (count - expected).powi(2) / expected).sum()
}

#[test]
fn every_die_is_even_and_independent_of_the_others_and_of_the_roll_before() {
    let (game, mut rng) = (Game::new(Sheet::Classic, 2, A), StdRng::seed_from_u64(1));
    let rolls: Vec<_> =
        (0..36_000).map(|_| game.throw(&mut rng).faces().map(Option::unwrap)).collect();
    for die in 0..6 {
        for other in 0..die {
            let together = chi_squared(rolls.iter().map(|roll| (roll[die], roll[other])));
            assert!(together < CHI_SQUARED_LIMIT, "dice {other} and {die}: {together}");
        }
        let in_turn = chi_squared(rolls.chunks(2).map(|two| (two[0][die], two[1][die])));
        assert!(in_turn < CHI_SQUARED_LIMIT, "die {die}: {in_turn}");
    }
}

#[test]
fn the_die_of_a_locked_row_is_not_thrown() {
    let game = rolled(Sheet::Classic, "G12 11 10 9 8 2", "1 1 1 1 - 1");
    let thrown = game.throw(&mut StdRng::seed_from_u64(1)).faces().map(|face| face.is_some());
    assert_eq!(thrown, [true, true, true, true, false, true]);
}

#[test]
fn faces_are_checked() {
    assert_eq!(Dice::new([1, 2, 3, 4, 5, 7].map(Some)), Err(DiceError::Face(7)));
    assert_eq!(Dice::new([0, 2, 3, 4, 5, 6].map(Some)), Err(DiceError::Face(0)));
    assert_eq!(Dice::new([Some(1), None, None, None, None, None]), Err(DiceError::WhiteMissing));
}
