//! The computer players of Ultimate. They share Mastermind's search with the other boards, and have
//! their own heuristic, solver and rivals.

mod effect;
mod evaluation;
mod rival;
mod search_board;
mod solver;

use rand::Rng;

pub(super) use self::effect::purpose;
pub use self::effect::{Effect, Gain};
pub(super) use self::evaluation::evaluate;
pub(super) use self::search_board::SearchBoard;
use self::search_board::priority;
pub(super) use self::solver::UltimateSolver;
use super::mastermind::ENDGAME;
use super::{Advice, Limits, Plies, Proof, Square, Value};
use crate::Level;
use crate::tictactoe::ultimate::nine;
use crate::tictactoe::{Board, Cell, Rules, Size, SmallBoards};

const SIZE: Size = Size::ULTIMATE;
/// A glance must see further here than elsewhere, to lie between Impossible and Mastermind.
pub(super) const GLANCE_NODES: u64 = 5000;

/// How many cells are free in the open boards. No game lasts longer.
pub(super) fn free_cells(boards: &SmallBoards) -> Plies {
    nine::places(nine::ALL & !boards.closed()).map(|it| boards.free(it).count_ones() as Plies).sum()
}

/// How good the legal move on `cell` looks without a search.
pub(super) fn move_score(boards: &SmallBoards, cell: Cell) -> i32 {
    let after = boards.after(cell);
    priority(boards, cell) - evaluate(&after)
        + if after.playable().next().is_none() { 5000 } else { 0 }
}

/// Every legal move, the likeliest first.
pub(super) fn ranked_moves(boards: &SmallBoards) -> Vec<Square> {
    let mut moves: Vec<_> = boards.moves().map(|cell| SIZE.index(cell)).collect();
    moves.sort_by_cached_key(|&square| -move_score(boards, SIZE.cell(square)));
    moves
}

/// The proofs that take next to no time: a win on the spot, and endgames.
pub(super) fn prove_cheaply(
    boards: SmallBoards,
    moves: &mut Vec<Square>,
    limits: &Limits,
) -> Option<Proof> {
    match boards.winning_move() {
        Some(cell) => Some(Proof::within(1, SIZE.index(cell), Value::Win)),
        None if free_cells(&boards) > ENDGAME => None,
        None => UltimateSolver::new(limits.percent(95)).solve_shortest(boards, moves),
    }
}

/// The move of a `level` below Mastermind, in a game that is not over.
pub(super) fn advise(
    boards: SmallBoards,
    level: Level,
    limits: &Limits,
    rng: &mut impl Rng,
) -> Option<Advice> {
    let value = prove_cheaply(boards, &mut ranked_moves(&boards), limits).map(|proof| proof.value);
    Some(Advice { cell: rival::choose(boards, level, rng)?, value })
}

/// From games between rivals: a position that is won with so many `marks` and no fewer, and every
/// first move that does so.
pub(super) fn puzzle(marks: u8, rng: &mut impl Rng) -> Option<(Board, Vec<Cell>)> {
    const GAMES: usize = 200;
    let (plies, limits) = (2 * Plies::from(marks) - 1, Limits::unlimited().max_nodes(50_000));
    let mut solver = UltimateSolver::new(limits.clone());
    let mut wins = |boards: SmallBoards, square, plies| {
        let found = solver.limited_to(limits.clone()).winning_move(boards, &[square], plies);
        found.ok().map(|found| found.is_some())
    };
    let mut solutions = |boards: SmallBoards| {
        let mut found = Vec::new();
        for square in ranked_moves(&boards) {
            if wins(boards, square, plies)? {
                (plies == 1 || !wins(boards, square, plies - 2)?).then_some(())?;
                found.push(SIZE.cell(square));
            }
        }
        Some(found).filter(|found| !found.is_empty())
    };
    for _ in 0..GAMES {
        let mut board = Board::new(Rules::classic(SIZE));
        while let Some(cell) = rival::choose(*board.small_boards()?, Level::Hard, rng) {
            if let Some(found) =
                board.small_boards().copied().filter(|it| it.closed() != 0).and_then(&mut solutions)
            {
                return Some((board, found));
            }
            board.play(cell).ok()?;
        }
    }
    None
}
