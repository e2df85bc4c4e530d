//! A bitboard solver for four in a row, which is far quicker than the general one. It never
//! guesses.

mod bitboards;
mod null_window;
#[cfg(test)]
mod tests;

use self::bitboards::{Bitboards, Layout};
use self::null_window::{Bounds, BusyNodes, Worker};
use super::{Limits, Plies, Proof, SharedTable, Square, Stopped, Value};
use crate::tictactoe::Board;

/// The nodes to spend on a quicker win or a longer defence, once the value is known.
const DISTANCE_NODES: u64 = 60_000;

/// One position of four in a row, and all that has been found out about what follows it.
#[derive(Debug)]
pub(super) struct ConnectFourSolver {
    layout: Layout,
    root: Bitboards,
    table: SharedTable<Bounds>,
    busy: BusyNodes,
}

impl ConnectFourSolver {
    /// A solver that remembers about so many `entries`, if `board` is four in a row and small
    /// enough. The player to move must not be able to win on the spot.
    pub(super) fn new(board: &Board, entries: usize) -> Option<Self> {
        let layout = Layout::new(board.rules())?;
        let root = Self::position_of(&layout, board);
        // The work roughly doubles with each free cell and a half.
        let useful = 1 << (layout.free_cells(root) * 2 / 3).min(30);
        let table = SharedTable::new(entries.min(useful).max(SharedTable::<Bounds>::EXACT));
        Some(Self { layout, root, table, busy: BusyNodes::new() })
    }

    fn position_of(layout: &Layout, board: &Board) -> Bitboards {
        let play =
            |position, &cell| layout.after(position, layout.bit(board.rules().size().index(cell)));
        board.moves().iter().fold(Bitboards::default(), play)
    }

    /// Turns to another position under the same rules, and keeps what has been found out.
    pub(super) fn set_root(&mut self, board: &Board) {
        self.root = Self::position_of(&self.layout, board);
    }

    /// Iterative deepening, which finds the quickest win or the longest defence among such `moves`
    /// as [`solve`](Self::solve) takes.
    pub(super) fn solve_shortest(&self, mut moves: &[Square], limits: Limits) -> Option<Proof> {
        let (mut worker, free) = (Worker::new(self, limits), self.layout.free_cells(self.root));
        for plies in 3..=free {
            let (score, is_attack) = (1 + (free - plies) / 2, plies % 2 == 1);
            let proof = |square, value| Some(Proof::within(plies as Plies, square, value));
            match worker.first_above(moves, if is_attack { score - 1 } else { -score }).ok()? {
                Some(index) if is_attack => return proof(moves[index], Value::Win),
                Some(index) => moves = &moves[index..],
                None if is_attack => {}
                None => return proof(moves[0], Value::Loss),
            }
        }
        Some(Proof::new(moves[0], Value::Draw))
    }

    /// Proves the position, taking the first of equally good `moves`, none of which may lose at
    /// once. If it gives up, it has still taken the moves that it found to lose out of `moves`.
    pub(super) fn solve(
        &self,
        moves: &mut Vec<Square>,
        threads: usize,
        limits: &Limits,
    ) -> Option<Proof> {
        let results = limits.run_in_parallel(threads, |_, limits| {
            let mut moves = moves.clone();
            (self.value(limits, &mut moves), moves)
        });
        // The thread that got furthest has a proof, or else the fewest moves left.
        let (proof, left) =
            results.into_iter().min_by_key(|(proof, left)| (proof.is_err(), left.len()))?;
        *moves = left;
        let limits = limits.percent(50).max_nodes(DISTANCE_NODES);
        Some(self.improve_distance(proof.ok()?, moves, limits))
    }

    /// A win within a few moves, which a search to the end of the game can take long to notice.
    pub(super) fn short_win(&self, moves: &[Square], limits: Limits) -> Option<Proof> {
        let mut worker = Worker::new(self, limits);
        for alpha in (0..=self.layout.free_cells(self.root) / 2).rev() {
            if let Some(index) = worker.first_above(moves, alpha).ok()? {
                return Some(Proof::new(moves[index], Value::Win));
            }
        }
        None
    }

    fn value(&self, limits: Limits, moves: &mut Vec<Square>) -> Result<Proof, Stopped> {
        let (mut worker, all) = (Worker::new(self, limits), moves.clone());
        while worker.first_above(&moves[..1], -1)?.is_none() {
            if moves.len() == 1 {
                *moves = all;
                return Ok(Proof::new(moves[0], Value::Loss));
            }
            moves.remove(0);
        }
        Ok(match worker.first_above(moves, 0)? {
            Some(index) => Proof::new(moves[index], Value::Win),
            None => Proof::new(moves[0], Value::Draw),
        })
    }

    /// Swaps the move of `proof` for one that wins sooner or loses later, within `limits`.
    fn improve_distance(&self, mut proof: Proof, moves: &[Square], limits: Limits) -> Proof {
        let mut worker = Worker::new(self, limits);
        let alphas = match proof.value {
            Value::Win => 1..self.layout.free_cells(self.root),
            Value::Loss => -self.layout.free_cells(self.root) / 2..-1,
            Value::Draw => return proof,
        };
        for alpha in alphas {
            let Ok(Some(index)) = worker.first_above(moves, alpha) else { break };
            proof.square = moves[index];
        }
        proof
    }
}
