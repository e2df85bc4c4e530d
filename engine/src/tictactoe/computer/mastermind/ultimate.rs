//! Mastermind's schedule in Ultimate.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Mastermind;
use crate::tictactoe::SmallBoards;
use crate::tictactoe::computer::ultimate::{self, SearchBoard, UltimateSolver};
use crate::tictactoe::computer::{DECISIVE, Limits, Plies, Proof, Square, Value};

/// With this many free cells or fewer, a proof is worth much of the time.
const PROVABLE: Plies = 32;
/// The nodes to spend on a quicker win or a longer defence, once the value is known.
const DISTANCE_NODES: u64 = 100_000;

impl Mastermind {
    /// The move, and the position's value if that is proven.
    pub(super) fn play_ultimate(
        &mut self,
        boards: SmallBoards,
        limits: &Limits,
        rng: &mut impl Rng,
    ) -> (Square, Option<Value>) {
        let mut moves = ultimate::ranked_moves(&boards);
        // The search takes the first of equally good moves, so this is what varies the play.
        let likeliest = moves.len().min(4);
        moves[..likeliest].shuffle(rng);
        match self.prove_or_search(boards, &mut moves, limits) {
            Some(proof) => (proof.square, Some(proof.value)),
            None => (moves[0], None),
        }
    }

    fn prove_or_search(
        &mut self,
        boards: SmallBoards,
        moves: &mut Vec<Square>,
        limits: &Limits,
    ) -> Option<Proof> {
        if let Some(proof) = ultimate::prove_cheaply(boards, moves, limits) {
            return Some(proof);
        }
        let percent = if ultimate::free_cells(&boards) <= PROVABLE { 40 } else { 1 };
        let mut solver = UltimateSolver::new(limits.percent(percent));
        let proof = solver.solve(boards, moves).or_else(|| {
            // The search prunes, so its win or loss is no proof until the solver confirms it.
            let score = self.search_all(&SearchBoard::new(boards), moves, limits);
            (score.abs() >= DECISIVE).then_some(())?;
            solver.limited_to(limits.percent(60)).solve_shortest(boards, moves)
        })?;
        if proof.value == Value::Draw || proof.plies.is_some() {
            return Some(proof);
        }
        let limits = limits.percent(50).max_nodes(DISTANCE_NODES);
        solver.limited_to(limits).solve_shortest(boards, moves).or(Some(match proof.value {
            Value::Loss => Proof { square: moves[0], ..proof },
            _ => proof,
        }))
    }
}
