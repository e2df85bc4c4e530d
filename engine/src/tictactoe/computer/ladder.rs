//! The rule ladder.

use crate::tictactoe::{Board, Cell, Status};

/// The moves on the first rung that has any: win, do not lose at once, stay near the centre.
pub(super) fn candidates(board: &Board) -> Vec<Cell> {
    let size = board.rules().size();
    let after = |board: &Board, cell| {
        let mut next = board.clone();
        next.play(cell).ok().map(|()| next)
    };
    let rank = |&cell: &Cell| {
        let next = after(board, cell)?;
        let lost = Status::Won(board.turn().other());
        let loses = next.status() == lost
            || next
                .legal_moves()
                .into_iter()
                .filter_map(|reply| after(&next, reply))
                .any(|end| end.status() == lost);
        let lines = size.lines().filter(|line| line.cells().any(|other| other == cell)).count();
        Some((next.status() == Status::Won(board.turn()), !loses, lines))
    };
    let ranked: Vec<_> = board.legal_moves().into_iter().map(|cell| (rank(&cell), cell)).collect();
    let best = ranked.iter().map(|&(rank, _)| rank).max();
    ranked.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, cell)| cell).collect()
}
