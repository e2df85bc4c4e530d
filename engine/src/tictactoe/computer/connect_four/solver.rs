//! From questions about one score to a position's value and its best move.

use std::cmp::Reverse;

use super::bitboards::{Bitboard, Bitboards, Layout};
use super::move_ordering::move_score;
use super::null_window::{Bounds, BusyNodes, Worker};
use super::{Book, ConnectFourSolver};
use crate::tictactoe::Board;
use crate::tictactoe::computer::{Limits, Plies, Proof, SharedTable, Square, Stopped, Value};

/// The nodes to spend on a quicker win or a longer defence, once the value is known.
const DISTANCE_NODES: u64 = 60_000;
/// The nodes to spend on finding which defence is hardest to meet.
pub(super) const DEFENCE_NODES: u64 = 300_000;

/// The solver for boards that fit in a `B`.
#[derive(Debug)]
pub(super) struct BitboardSolver<B> {
    pub(super) layout: Layout<B>,
    pub(super) root: Bitboards<B>,
    pub(super) table: SharedTable<Bounds>,
    pub(super) busy: BusyNodes,
    pub(super) book: Book,
}

impl<B: Bitboard> BitboardSolver<B> {
    pub(super) fn new(board: &Board, entries: usize, book: Book) -> Option<Self> {
        let layout = Layout::new(board.rules())?;
        let root = layout.position(board);
        // The work roughly doubles with each free cell and a half.
        let useful = 1 << (layout.free_cells(root) * 2 / 3).min(30);
        let table = SharedTable::new(entries.min(useful).max(SharedTable::<Bounds>::EXACT));
        Some(Self { layout, root, table, busy: BusyNodes::new(), book })
    }

    fn free_cells(&self) -> i32 {
        self.layout.free_cells(self.root)
    }

    pub(super) fn after(&self, square: Square) -> Bitboards<B> {
        self.layout.after(self.root, self.layout.bit(square))
    }

    /// The index of the first of `moves` that scores more than `alpha`.
    pub(super) fn first_above(
        &self,
        worker: &mut Worker<B>,
        moves: &[Square],
        alpha: i32,
    ) -> Result<Option<usize>, Stopped> {
        for (index, &square) in moves.iter().enumerate() {
            if !worker.exceeds(self.after(square), -alpha - 1)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    pub(super) fn value(&self, limits: Limits, moves: &mut Vec<Square>) -> Result<Proof, Stopped> {
        let (mut worker, all) = (Worker::new(self, limits), moves.clone());
        while self.first_above(&mut worker, &moves[..1], -1)?.is_none() {
            if moves.len() == 1 {
                *moves = all;
                return Ok(Proof::new(moves[0], Value::Loss));
            }
            moves.remove(0);
        }
        Ok(match self.first_above(&mut worker, moves, 0)? {
            Some(index) => Proof::new(moves[index], Value::Win),
            None => Proof::new(moves[0], Value::Draw),
        })
    }

    /// Of the `alphas`, in turn, the last that one of `moves` is found to exceed, and that move.
    fn raise_alpha(
        &self,
        alphas: impl Iterator<Item = i32>,
        moves: &[Square],
        limits: &Limits,
    ) -> Option<(i32, Square)> {
        let mut worker = Worker::new(self, limits.percent(50).max_nodes(DISTANCE_NODES));
        let exceed =
            |alpha| Some((alpha, moves[self.first_above(&mut worker, moves, alpha).ok()??]));
        alphas.map_while(exceed).last()
    }

    /// Of the losing `moves` that hold out for as long as a short search sees, the one that leaves
    /// the winner the smallest share of replies that still win. Replies that lose at once do not
    /// count, so a threat that only forces a block sets no trap.
    pub(super) fn hardest_defence(&self, moves: &[Square], limits: &Limits) -> Square {
        let Some((held, mut hardest)) = self.raise_alpha(-self.free_cells() / 2..-1, moves, limits)
        else {
            return moves[0];
        };
        let (mut worker, mut least) = (Worker::new(self, limits.clone()), 1.0);
        for &square in moves {
            match self.winning_share(&mut worker, square, held, least) {
                Ok(Some(share)) => (hardest, least) = (square, share),
                Ok(None) => {}
                Err(Stopped) => break,
            }
        }
        hardest
    }

    /// The share of replies that win against `square`, if that is below `least` and the move scores
    /// more than `held`.
    fn winning_share(
        &self,
        worker: &mut Worker<B>,
        square: Square,
        held: i32,
        least: f32,
    ) -> Result<Option<f32>, Stopped> {
        if self.first_above(worker, &[square], held)?.is_none() {
            return Ok(None);
        }
        let position = self.after(square);
        let replies = self.layout.non_losing_moves(position);
        let share = |wins: u32| wins as f32 / replies.count_ones() as f32;
        let mut wins = 0;
        for reply in replies.cells() {
            // At least one reply wins.
            if share(wins.max(1)) >= least {
                return Ok(None);
            }
            wins += u32::from(!worker.exceeds(self.layout.after(position, reply), -1)?);
        }
        Ok(Some(share(wins)).filter(|&share| share < least))
    }
}

impl<B: Bitboard> ConnectFourSolver for BitboardSolver<B> {
    fn set_root(&mut self, board: &Board) {
        self.root = self.layout.position(board);
    }

    fn sort(&self, moves: &mut [Square]) {
        moves.sort_by_key(|&square| {
            Reverse(move_score(&self.layout, self.root, self.after(square)))
        });
    }

    fn short_win(&self, moves: &[Square], limits: Limits) -> Option<Proof> {
        let mut worker = Worker::new(self, limits);
        for alpha in (0..=self.free_cells() / 2).rev() {
            if let Some(index) = self.first_above(&mut worker, moves, alpha).ok()? {
                return Some(Proof::new(moves[index], Value::Win));
            }
        }
        None
    }

    fn solve(&self, moves: &mut Vec<Square>, threads: usize, limits: &Limits) -> Option<Proof> {
        let results = limits.run_in_parallel(threads, |_, limits| {
            let mut moves = moves.clone();
            (self.value(limits, &mut moves), moves)
        });
        // The thread that got furthest has a proof, or else the fewest moves left.
        let (proof, left) =
            results.into_iter().min_by_key(|(proof, left)| (proof.is_err(), left.len()))?;
        *moves = left;
        let Proof { square, value, .. } = proof.ok()?;
        let square = match value {
            Value::Win => {
                self.raise_alpha(1..self.free_cells(), moves, limits).map_or(square, |it| it.1)
            }
            Value::Draw => square,
            Value::Loss => {
                self.hardest_defence(moves, &limits.percent(50).max_nodes(DEFENCE_NODES))
            }
        };
        Some(Proof::new(square, value))
    }

    fn solve_shortest(&self, mut moves: &[Square], limits: Limits) -> Option<Proof> {
        let (mut worker, free) = (Worker::new(self, limits), self.free_cells());
        for plies in 3..=free {
            let (score, is_attack) = (1 + (free - plies) / 2, plies % 2 == 1);
            let proof = |square, value| Some(Proof::within(plies as Plies, square, value));
            let alpha = if is_attack { score - 1 } else { -score };
            match self.first_above(&mut worker, moves, alpha).ok()? {
                Some(index) if is_attack => return proof(moves[index], Value::Win),
                Some(index) => moves = &moves[index..],
                None if is_attack => {}
                None => return proof(moves[0], Value::Loss),
            }
        }
        Some(Proof::new(moves[0], Value::Draw))
    }
}
