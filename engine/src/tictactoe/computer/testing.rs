//! Positions for the unit tests of the computer players.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Position, Square, Tactics};
use crate::tictactoe::{Board, Mode, Rules, Size, Status};

/// A game under `rules` such as `5x5x4 rocks a1 b2`.
pub(super) fn board(rules: &str, moves: &str) -> Board {
    let words: Vec<_> = rules.split(' ').collect();
    let size: Size = words[0].parse().unwrap();
    let rocks: Vec<_> = words[2..].iter().map(|rock| size.parse_cell(rock).unwrap()).collect();
    let mut board = Board::new(Rules::new(size, words[1].parse().unwrap(), &rocks).unwrap());
    moves.split_whitespace().for_each(|cell| board.play(size.parse_cell(cell).unwrap()).unwrap());
    board
}

pub(super) fn position(rules: &str, moves: &str) -> Position {
    Position::new(&board(rules, moves))
}

/// Every unfinished position in the first 60 moves of seeded random games: so many `games` for
/// each of `sizes` in each mode.
pub(super) fn random_games(sizes: &[&str], games: usize) -> impl Iterator<Item = Board> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut boards = Vec::new();
    for (size, mode) in sizes.iter().flat_map(|size| Mode::ALL.map(|mode| (size, mode))) {
        for _ in 0..games {
            let mut board = Board::new(Rules::drawn(size.parse().unwrap(), mode, &mut rng));
            while board.status() == Status::Playing && board.moves().len() < 60 {
                boards.push(board.clone());
                board.play(*board.legal_moves().choose(&mut rng).unwrap()).unwrap();
            }
        }
    }
    boards.into_iter()
}

/// Those of [`random_games`] that take a search to decide, each with its candidate moves.
pub(super) fn undecided(
    sizes: &[&str],
    games: usize,
) -> impl Iterator<Item = (Board, Position, Vec<Square>)> {
    random_games(sizes, games).filter_map(|board| {
        let position = Position::new(&board);
        let moves = position.candidates();
        matches!(position.tactics(), Tactics::Forced(_) | Tactics::Only(_) | Tactics::Quiet)
            .then_some((board, position, moves))
    })
}
