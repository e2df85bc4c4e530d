//! One puzzle, from its first move to its last.

use std::time::{Duration, Instant};

use crisscross_engine::tictactoe::{Board, Cell, Outcome, Puzzle, Status, Value};
use crisscross_progress::{PuzzleKind, PuzzleResult};

use crate::games::tictactoe::board::Animation;
use crate::motion::Motion;

/// How long the player's move stands alone before the defender answers.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Debug)]
pub(super) struct Attempt {
    pub(super) kind: PuzzleKind,
    pub(super) puzzle: Puzzle,
    /// After the right moves so far, with their answers.
    board: Board,
    /// How many marks are left to win with.
    pub(super) marks: u8,
    pub(super) stage: Stage,
    pub(super) hint: Option<Cell>,
    is_helped: bool,
    /// The board as it is shown, and as it was before its last move arrived.
    shown: Board,
    arrival: Option<(Board, Motion)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Asking,
    /// The last move was right, though it may have been a slower way.
    GoingOn {
        is_slower: bool,
    },
    Checking,
    Wrong {
        reply: Option<Cell>,
        value: Option<Value>,
    },
    Solved,
}

impl Attempt {
    pub(super) fn new(kind: PuzzleKind, puzzle: Puzzle) -> Self {
        let (board, marks) = (puzzle.board().clone(), puzzle.marks());
        let (stage, shown) = (Stage::Asking, board.clone());
        Self {
            kind,
            puzzle,
            board,
            marks,
            stage,
            hint: None,
            is_helped: false,
            shown,
            arrival: None,
        }
    }

    pub(super) const fn board(&self) -> &Board {
        &self.board
    }

    pub(super) const fn awaits_move(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::GoingOn { .. })
    }

    pub(super) fn is_solved(&self) -> bool {
        self.stage == Stage::Solved
    }

    /// Whether the board that is shown has a finished game.
    pub(super) fn is_over(&self) -> bool {
        self.shown.status() != Status::Playing
    }

    pub(super) const fn result(&self) -> PuzzleResult {
        if self.is_helped { PuzzleResult::SolvedWithHelp } else { PuzzleResult::Solved }
    }

    /// Makes the move if it is legal, and gives the work of checking it.
    pub(super) fn try_mark(&mut self, cell: Cell) -> Option<impl FnOnce() -> Outcome + use<>> {
        if !self.awaits_move() || self.shown.play(cell).is_err() {
            return None;
        }
        (self.stage, self.hint, self.arrival) = (Stage::Checking, None, None);
        let (puzzle, board, marks) = (self.puzzle.clone(), self.board.clone(), self.marks);
        Some(move || puzzle.outcome(&board, marks, cell))
    }

    pub(super) fn on_outcome(&mut self, outcome: Outcome, now: Instant) {
        let (before, mut pause) = (self.shown.clone(), PAUSE);
        let reply = match outcome {
            Outcome::Solved => {
                (self.stage, pause) = (Stage::Solved, Duration::ZERO);
                None
            }
            Outcome::GoesOn { reply, marks } => {
                (self.stage, self.marks) =
                    (Stage::GoingOn { is_slower: marks >= self.marks }, marks);
                Some(reply)
            }
            Outcome::Wrong { reply, value } => {
                (self.stage, self.is_helped) = (Stage::Wrong { reply, value }, true);
                reply
            }
        };
        if reply.is_some_and(|reply| self.shown.play(reply).is_ok()) || self.is_solved() {
            self.arrival = Some((before, Motion::new(now + pause, Animation::length(&self.shown))));
        }
        if self.awaits_move() {
            self.board = self.shown.clone();
        }
    }

    /// Takes a wrong move back, and tells whether there was one.
    pub(super) fn take_back(&mut self) -> bool {
        let is_wrong = matches!(self.stage, Stage::Wrong { .. });
        if is_wrong {
            (self.stage, self.shown, self.arrival) = (Stage::Asking, self.board.clone(), None);
        }
        is_wrong
    }

    /// The work of finding a right move, if one is wanted.
    pub(super) fn find_hint(&mut self) -> Option<impl FnOnce() -> Option<Cell> + use<>> {
        self.take_back();
        let (puzzle, board) = (self.puzzle.clone(), self.board.clone());
        self.is_helped |= self.awaits_move();
        self.awaits_move().then_some(move || puzzle.hint(&board))
    }

    /// The puzzle, for somebody who is about to see its solution.
    pub(super) const fn reveal(&mut self) -> &Puzzle {
        self.is_helped = true;
        &self.puzzle
    }

    pub(super) fn motion(&self) -> Option<Motion> {
        self.arrival.as_ref().map(|&(_, motion)| motion)
    }

    /// The board to draw at `now`, and how far its last move has come.
    pub(super) fn picture(&self, now: Instant, reduced_motion: bool) -> (&Board, Animation) {
        match &self.arrival {
            Some((before, motion)) if motion.elapsed(now).is_zero() && !reduced_motion => {
                (before, Animation::DONE)
            }
            Some((_, motion)) if !motion.is_over(now) && !reduced_motion => {
                (&self.shown, Animation::at(&self.shown, motion.elapsed(now)))
            }
            _ => (&self.shown, Animation::DONE),
        }
    }
}
