//! Which searches run in each kind of game, in what order, and for what share of the time left.
//!
//! A plan gives a proof, or else leaves the best move that it found first in `moves`.

use super::{Mastermind, SHORTLIST};
use crate::tictactoe::Board;
use crate::tictactoe::computer::four::FourInARow;
use crate::tictactoe::computer::threats::Threats;
use crate::tictactoe::computer::{
    Arena, Clock, DECISIVE, Field, Plies, Position, Proof, Search, Solver, Spot, Weights,
};

/// With this many free cells or fewer, a proof is worth most of the time.
const PROVABLE: Plies = 49;
/// The positions to spend on making sure that no quick win is missed.
const QUICK_LOOK: u64 = 30_000;

impl Mastermind {
    pub(super) fn think(
        &mut self,
        board: &Board,
        position: &mut Position,
        moves: &mut Vec<Spot>,
        clock: &Clock,
    ) -> Option<Proof> {
        if self.rules != *board.rules() {
            (self.rules, self.search) = (board.rules().clone(), Search::default());
        }
        if let Some(four) = FourInARow::new(board, self.entries(clock)) {
            self.think_in_columns(four, position, moves, clock)
        } else if let Some(mut field) = Field::new(board, &Weights::TUNED) {
            self.think_in_shapes(&mut field, position, moves, clock)
        } else {
            self.think_in_lines(position, moves, clock)
        }
    }

    fn think_in_columns(
        &mut self,
        four: FourInARow,
        position: &Position,
        moves: &mut Vec<Spot>,
        clock: &Clock,
    ) -> Option<Proof> {
        // There is room for only one large table at a time.
        self.search = Search::default();
        let proof = (four.quick_win(moves, clock.share(10).at_most(QUICK_LOOK)))
            .or_else(|| four.solve(moves, self.threads(), &clock.share(88)));
        drop(four);
        if proof.is_none() {
            self.search(position, moves, clock);
        }
        proof
    }

    fn think_in_shapes(
        &mut self,
        field: &mut Field,
        position: &mut Position,
        moves: &mut Vec<Spot>,
        clock: &Clock,
    ) -> Option<Proof> {
        let (mut solver, mut threats) = (Solver::new(), Threats::new());
        let is_small = is_provable(position);
        let quick_look = clock.share(10).at_most(if is_small { QUICK_LOOK } else { 0 });
        let proof = (solver.solve_shortest(position, moves, quick_look))
            .or_else(|| threats.prove_win(field, moves, clock.share(3)))
            .or_else(|| threats.prove_loss(field, moves, clock.share(1)))
            .or_else(|| solver.solve(position, moves, clock.share(if is_small { 70 } else { 1 })));
        if proof.is_some() {
            return proof;
        }

        let score = if position.moves().is_empty() {
            // The search cannot see far enough to tell what room is worth, so it starts centrally.
            moves.sort_by_key(|&spot| -position.promise(spot));
            let central = moves.len().min(9);
            self.search(field, &mut moves[..central], clock)
        } else {
            field.put_likeliest_first(moves);
            self.search(field, moves, clock)
        };
        // A win or a loss is only the search's opinion, until a chain of threats bears it out.
        if score >= DECISIVE {
            threats.prove_win(field, &moves[..1], clock.share(50))
        } else if score <= -DECISIVE {
            threats.prove_loss(field, moves, clock.share(50))
        } else {
            None
        }
    }

    fn think_in_lines(
        &mut self,
        position: &mut Position,
        moves: &mut Vec<Spot>,
        clock: &Clock,
    ) -> Option<Proof> {
        let mut solver = Solver::new();
        let proof = if position.moves_left().is_none() {
            solver.solve_shortest(position, moves, clock.share(40))
        } else {
            let share = if is_provable(position) { 70 } else { 2 };
            (solver.solve_shortest(position, moves, clock.share(10).at_most(QUICK_LOOK)))
                .or_else(|| solver.solve(position, moves, clock.share(share)))
        };
        if proof.is_none() {
            self.search(position, moves, clock);
        }
        proof
    }

    /// Puts the best of the first few `moves` first and gives its score, unless there is no choice.
    fn search(&mut self, arena: &impl Arena, moves: &mut [Spot], clock: &Clock) -> i32 {
        let length = moves.len().min(SHORTLIST);
        if length < 2 {
            return 0;
        }
        let (threads, entries) = (self.threads(), self.entries(clock));
        let score =
            self.search.put_best_first(arena, &mut moves[..length], threads, entries, clock);
        *self.opinion.insert(score)
    }

    fn entries(&self, clock: &Clock) -> usize {
        clock.positions_to_remember().min(self.most_entries)
    }
}

fn is_provable(position: &Position) -> bool {
    position.moves_left().is_some_and(|left| left <= PROVABLE)
}
