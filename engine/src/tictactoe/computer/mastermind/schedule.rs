//! Which searches run in each kind of game, in what order, and for what share of the time left.
//!
//! Each schedule gives a proof, or else leaves the best move that it found first in `moves`.

use super::{GLANCE_NODES, MAX_ROOT_MOVES, Mastermind};
use crate::tictactoe::Board;
use crate::tictactoe::computer::connect_four::{self, Book, ConnectFourSolver};
use crate::tictactoe::computer::vct::VctSearch;
use crate::tictactoe::computer::{
    DECISIVE, Limits, Plies, Position, Proof, Search, Searchable, ShapeBoard, Solver, Square,
    Weights, rival,
};

/// With this many free cells or fewer, a proof is worth most of the time.
const PROVABLE: Plies = 49;
/// The nodes to spend on making sure that no quick win is missed.
const SHORT_NODES: u64 = 30_000;

impl Mastermind {
    pub(super) fn solve_or_search(
        &mut self,
        board: &Board,
        position: &mut Position,
        moves: &mut Vec<Square>,
        limits: &Limits,
    ) -> Option<Proof> {
        // A glance is meant to be beaten.
        let has_book = self.uses_book && limits.nodes_left() > GLANCE_NODES;
        let book = if has_book { Book::of(board.rules()) } else { Book::default() };
        if let Some(proof) = book.proof(board, moves) {
            Some(proof)
        } else if let Some(solver) = connect_four::solver(board, self.entries(limits), book) {
            self.run_connect_four(solver, position, moves, limits)
        } else if let Some(mut shapes) = ShapeBoard::new(board, &Weights::TUNED) {
            self.run_with_shapes(board, &mut shapes, position, moves, limits)
        } else {
            self.run_with_open_lines(position, moves, limits)
        }
    }

    fn run_connect_four(
        &mut self,
        solver: Box<dyn ConnectFourSolver>,
        position: &Position,
        moves: &mut Vec<Square>,
        limits: &Limits,
    ) -> Option<Proof> {
        // There is room for only one large table at a time.
        self.search = Search::default();
        solver.sort(moves);
        let percent = if is_provable(position) { 88 } else { 20 };
        let proof = (solver.short_win(moves, limits.percent(10).max_nodes(SHORT_NODES)))
            .or_else(|| solver.solve(moves, self.threads(), &limits.percent(percent)));
        drop(solver);
        if proof.is_none() {
            self.search(position, moves, limits);
        }
        proof
    }

    fn run_with_shapes(
        &mut self,
        board: &Board,
        shapes: &mut ShapeBoard,
        position: &mut Position,
        moves: &mut Vec<Square>,
        limits: &Limits,
    ) -> Option<Proof> {
        let (mut solver, mut vct) = (Solver::new(), VctSearch::new());
        let (nodes, percent) = if is_provable(position) { (SHORT_NODES, 70) } else { (0, 1) };

        let proof = (solver.solve_shortest(position, moves, limits.percent(10).max_nodes(nodes)))
            .or_else(|| vct.prove_win(shapes, moves, limits.percent(3)))
            .or_else(|| vct.prove_loss(shapes, moves, limits.percent(1)))
            .or_else(|| solver.solve(position, moves, limits.percent(percent)));
        if proof.is_some() {
            return proof;
        }

        let score = if position.moves().is_empty() {
            // The search cannot see far enough to tell what room is worth, so it starts centrally.
            moves.sort_by_key(|&square| -position.move_score(square));
            let central = moves.len().min(9);
            self.search(shapes, &mut moves[..central], limits)
        } else {
            shapes.sort_by_priority(moves);
            let is_far = |&square: &Square| !rival::is_near(board, position.grid().cell(square));
            moves.sort_by_key(is_far);
            let near =
                moves.iter().position(is_far).filter(|&near| near > 1).unwrap_or(moves.len());
            self.search(shapes, &mut moves[..near], limits)
        };
        // The search prunes, so its win or loss is no proof until VCT confirms it.
        if score >= DECISIVE {
            vct.prove_win(shapes, &moves[..1], limits.percent(50))
        } else if score <= -DECISIVE {
            vct.prove_loss(shapes, moves, limits.percent(50))
        } else {
            None
        }
    }

    fn run_with_open_lines(
        &mut self,
        position: &mut Position,
        moves: &mut Vec<Square>,
        limits: &Limits,
    ) -> Option<Proof> {
        let mut solver = Solver::new();
        let proof = if position.properties().marks_vanish {
            solver.solve_shortest(position, moves, limits.percent(40))
        } else {
            let percent = if is_provable(position) { 70 } else { 2 };
            (solver.solve_shortest(position, moves, limits.percent(10).max_nodes(SHORT_NODES)))
                .or_else(|| solver.solve(position, moves, limits.percent(percent)))
        };
        if proof.is_none() {
            self.search(position, moves, limits);
        }
        proof
    }

    /// Puts the best of the first few `moves` first and gives its score, unless there is no choice.
    fn search(&mut self, position: &impl Searchable, moves: &mut [Square], limits: &Limits) -> i32 {
        let length = moves.len().min(MAX_ROOT_MOVES);
        self.search_all(position, &mut moves[..length], limits)
    }

    pub(super) fn search_all(
        &mut self,
        position: &impl Searchable,
        moves: &mut [Square],
        limits: &Limits,
    ) -> i32 {
        if moves.len() < 2 {
            return 0;
        }
        let (threads, entries) = (self.threads(), self.entries(limits));
        let score = self.search.run(position, moves, threads, entries, limits);
        *self.last_score.insert(score)
    }

    fn entries(&self, limits: &Limits) -> usize {
        limits.table_entries().min(self.max_entries)
    }
}

fn is_provable(position: &Position) -> bool {
    position.moves_left().is_some_and(|left| left <= PROVABLE)
}
