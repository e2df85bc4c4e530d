//! Forced wins with their length and their line, by whichever search suits the rules.

use super::connect_four::{self, Book, ConnectFourSolver};
use super::ultimate::{self, UltimateSolver};
use super::vct::VctSearch;
use super::{
    Limits, Plies, Position, Proof, ShapeBoard, Solver, Square, Tactics, Threat, Value, Weights,
    threat_on,
};
use crate::tictactoe::{Board, Cell, Mark, Status};

/// Where there are chains of threats to look for, the exact solver gets no more nodes than this.
const EXACT_NODES: u64 = 20_000;
const TABLE_ENTRIES: usize = 1 << 20;

/// A win that one side can force.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ForcedWin {
    /// Whose it is.
    pub winner: Mark,
    /// How many more marks the winner needs, at most.
    pub marks: u16,
    /// The moves of both sides, with the longest defence that was found.
    pub line: Vec<Cell>,
    /// The winner's first move of the line that makes more threats than one block can meet.
    pub key: Option<(Cell, Threat)>,
}

impl ForcedWin {
    /// The same win, as it is one move earlier: on `board`, before the move on `cell`.
    pub(super) fn preceded_by(mut self, board: &Board, cell: Cell) -> Self {
        if board.turn() == self.winner {
            self.marks += 1;
            self.key = double_threat(board, cell).or(self.key);
        }
        self.line.insert(0, cell);
        self
    }
}

fn double_threat(board: &Board, cell: Cell) -> Option<(Cell, Threat)> {
    Some((cell, threat_on(board, cell).filter(|threat| threat.is_double())?))
}

/// Proves positions of one set of rules, and remembers what it has found.
#[derive(Debug)]
pub(super) struct Prover {
    solver: Solver,
    vct: VctSearch,
    connect_four: Option<Box<dyn ConnectFourSolver>>,
    ultimate: UltimateSolver,
}

impl Prover {
    pub(super) fn new() -> Self {
        Self {
            solver: Solver::new(),
            vct: VctSearch::new(),
            connect_four: None,
            ultimate: UltimateSolver::new(Limits::unlimited()),
        }
    }

    /// The win that either side has on `board`, if one is found. Each move of its line gets `limits`.
    pub(super) fn forced_win(&mut self, board: &Board, limits: &Limits) -> Option<ForcedWin> {
        if let Status::Won(winner) = board.status() {
            return Some(ForcedWin { winner, marks: 0, line: Vec::new(), key: None });
        }
        let Proof { square, value, plies } = self.prove(board, limits)?;
        let winner = match value {
            Value::Win => board.turn(),
            Value::Loss => board.turn().other(),
            Value::Draw => return None,
        };
        let (mut next, cell) = (board.clone(), board.rules().size().cell(square));
        next.play(cell).ok()?;
        let marks = (plies? + Plies::from(winner == board.turn())) / 2;
        let rest = self.forced_win(&next, limits);
        let rest = rest.unwrap_or(ForcedWin { winner, marks: 0, line: Vec::new(), key: None });
        let win = rest.preceded_by(board, cell);
        // A chain of threats need not be the shortest, so its later part may be found to take longer.
        Some(ForcedWin { marks: win.marks.max(marks), ..win })
    }

    /// The quickest win or the longest defence that can be found.
    pub(super) fn prove(&mut self, board: &Board, limits: &Limits) -> Option<Proof> {
        if board.status() != Status::Playing {
            return None;
        } else if let Some(&boards) = board.small_boards() {
            return self
                .ultimate
                .limited_to(limits.clone())
                .solve_shortest(boards, &mut ultimate::ranked_moves(&boards));
        }
        let mut position = Position::new(board);
        let moves = position.best_moves(position.candidates(), usize::MAX);
        match position.tactics() {
            Tactics::Win { plies, .. } => Some(Proof::within(plies, moves[0], Value::Win)),
            Tactics::Loss { plies, .. } => Some(Proof::within(plies, moves[0], Value::Loss)),
            Tactics::Draw => Some(Proof::new(moves[0], Value::Draw)),
            _ => self.search(board, &mut position, &moves, limits),
        }
    }

    fn search(
        &mut self,
        board: &Board,
        position: &mut Position,
        moves: &[Square],
        limits: &Limits,
    ) -> Option<Proof> {
        match &mut self.connect_four {
            Some(solver) => solver.set_root(board),
            none => *none = connect_four::solver(board, TABLE_ENTRIES, Book::default()),
        }
        if let Some(solver) = &self.connect_four {
            return solver.solve_shortest(moves, limits.clone());
        }
        let Some(mut shapes) = ShapeBoard::new(board, &Weights::TUNED) else {
            return self.solver.solve_shortest(position, moves, limits.clone());
        };
        (self.solver.solve_shortest(position, moves, limits.percent(30).max_nodes(EXACT_NODES)))
            .or_else(|| self.vct.prove_win(&mut shapes, moves, limits.percent(35)))
            .or_else(|| self.vct.prove_loss(&mut shapes, moves, limits.percent(35)))
    }
}
