//! The levels below Mastermind in Ultimate: each looks further ahead, and misjudges less.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::evaluate;
use crate::Level;
use crate::tictactoe::{Cell, SmallBoards, Status};

const WIN: i32 = 10_000;

/// The move of `level`, in a game that is not over.
pub(super) fn choose(boards: SmallBoards, level: Level, rng: &mut impl Rng) -> Option<Cell> {
    // The plies that it sees with care and without, and by how many points it may overrate a move.
    let ([careful, careless], misjudges) = match level {
        Level::Idiot => return boards.moves().choose(rng),
        Level::Easy => ([1, 0], 120),
        Level::Medium => ([2, 1], 110),
        Level::Hard => ([3, 2], 50),
        Level::Impossible | Level::Mastermind => ([5, 3], 10),
    };
    let is_careful = level.ladder_percent().is_some_and(|percent| rng.random_ratio(percent, 100));
    let plies = if is_careful { careful } else { careless };
    let mut best = (-2 * WIN, None);
    for cell in boards.moves() {
        let (error, after) = (rng.random_range(0..=misjudges), boards.after(cell));
        let score = match plies {
            // A beginner goes for the board at hand, and forgets where that sends the opponent.
            0 => misjudges * i32::from(after.won(boards.turn()) != boards.won(boards.turn())),
            _ => -negamax(after, plies - 1, -2 * WIN, error - best.0),
        };
        if score + error > best.0 {
            best = (score + error, Some(cell));
        }
    }
    boards.winning_move().or(best.1)
}

/// Alpha-beta to a fixed depth.
fn negamax(boards: SmallBoards, plies: i32, mut alpha: i32, beta: i32) -> i32 {
    match boards.outcome() {
        Status::Won(_) => return -WIN - 200 * plies,
        Status::Drawn => return 0,
        Status::Playing if plies == 0 => return evaluate(&boards),
        Status::Playing => {}
    }
    for cell in boards.moves() {
        alpha = alpha.max(-negamax(boards.after(cell), plies - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
