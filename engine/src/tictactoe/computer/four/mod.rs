//! A solver for four in a row, which is far quicker than the general one. It never guesses.

mod grid;
mod prover;
#[cfg(test)]
mod tests;

use self::grid::{Grid, Stacks};
use self::prover::{Bounds, Claims, Prover};
use super::{Clock, Proof, Shared, Spent, Spot, Value};
use crate::tictactoe::Board;

/// The positions to spend on a quicker win or a longer defence, once the value is known.
const POLISH: u64 = 60_000;

/// One position of four in a row, and all that has been found out about what follows it.
#[derive(Debug)]
pub(super) struct FourInARow {
    grid: Grid,
    stacks: Stacks,
    bounds: Shared<Bounds>,
    claims: Claims,
}

/// How far one thread got.
#[derive(Debug)]
struct Progress {
    /// The moves that are not known to lose.
    moves: Vec<Spot>,
    proof: Result<Proof, Spent>,
}

impl FourInARow {
    /// A solver that remembers about so many `entries`, if `board` is four in a row and small enough.
    /// The player to move must not be able to win on the spot.
    pub(super) fn new(board: &Board, entries: usize) -> Option<Self> {
        let grid = Grid::new(board.rules())?;
        let play = |stacks, &cell| grid.after(stacks, grid.bit(board.rules().size().index(cell)));
        let stacks = board.moves().iter().fold(Stacks::default(), play);
        // The work roughly doubles with each free cell and a half.
        let most = 1 << (grid.free_cells(stacks) * 2 / 3).min(30);
        let bounds = Shared::new(entries.min(most).max(Shared::<Bounds>::EXACT));
        Some(Self { grid, stacks, bounds, claims: Claims::new() })
    }

    /// Proves the position, taking the first of equally good `moves`, none of which may lose at
    /// once. If it gives up, it has still taken the moves that it found to lose out of `moves`.
    pub(super) fn solve(
        &self,
        moves: &mut Vec<Spot>,
        threads: usize,
        clock: &Clock,
    ) -> Option<Proof> {
        let progress = clock.race(threads, |_, clock| {
            let mut moves = moves.clone();
            let proof = self.value(&mut Prover::new(self, clock), &mut moves);
            Progress { moves, proof }
        });
        let furthest =
            progress.into_iter().min_by_key(|done| (done.proof.is_err(), done.moves.len()))?;
        *moves = furthest.moves;
        Some(self.polish(furthest.proof.ok()?, moves, clock.share(50).at_most(POLISH)))
    }

    /// A win within a few moves, which a search to the end of the game can take long to notice.
    pub(super) fn quick_win(&self, moves: &[Spot], clock: Clock) -> Option<Proof> {
        let mut prover = Prover::new(self, clock);
        for bar in (0..=self.grid.free_cells(self.stacks) / 2).rev() {
            if let Some(index) = self.first_above(&mut prover, moves, bar).ok()? {
                return Some(Proof { spot: moves[index], value: Value::Win });
            }
        }
        None
    }

    fn value(&self, prover: &mut Prover, moves: &mut Vec<Spot>) -> Result<Proof, Spent> {
        let all = moves.clone();
        while self.first_above(prover, &moves[..1], -1)?.is_none() {
            if moves.len() == 1 {
                *moves = all;
                return Ok(Proof { spot: moves[0], value: Value::Loss });
            }
            moves.remove(0);
        }
        Ok(match self.first_above(prover, moves, 0)? {
            Some(index) => Proof { spot: moves[index], value: Value::Win },
            None => Proof { spot: moves[0], value: Value::Draw },
        })
    }

    /// Swaps the move of `proof` for one that wins sooner or loses later, while `clock` lasts.
    fn polish(&self, mut proof: Proof, moves: &[Spot], clock: Clock) -> Proof {
        let mut prover = Prover::new(self, clock);
        let bars = match proof.value {
            Value::Win => 1..self.grid.free_cells(self.stacks),
            Value::Loss => -self.grid.free_cells(self.stacks) / 2..-1,
            Value::Draw => return proof,
        };
        for bar in bars {
            let Ok(Some(index)) = self.first_above(&mut prover, moves, bar) else { break };
            proof.spot = moves[index];
        }
        proof
    }

    /// The place in `moves` of the first that scores more than `bar`.
    fn first_above(
        &self,
        prover: &mut Prover,
        moves: &[Spot],
        bar: i32,
    ) -> Result<Option<usize>, Spent> {
        for (index, &spot) in moves.iter().enumerate() {
            if !prover.exceeds(self.grid.after(self.stacks, self.grid.bit(spot)), -bar - 1)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}
