//! Tic Tac Toe's marks, given to seats.

use super::Refusal;
use crate::tictactoe::{Board, Cell, Mark, Status};
use crate::{Seat, Seats};

/// A Tic Tac Toe board between two seats. Whoever starts plays X.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    board: Board,
    starter: Seat,
}

impl Duel {
    /// `board`, with `starter` playing X.
    pub const fn new(board: Board, starter: Seat) -> Self {
        Self { board, starter }
    }

    /// The board.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The mark that `seat` plays in this round.
    pub fn mark(&self, seat: Seat) -> Mark {
        if seat == self.starter { Mark::X } else { Mark::O }
    }

    /// The seat that plays `mark` in this round.
    pub fn seat(&self, mark: Mark) -> Seat {
        match mark {
            Mark::X => self.starter,
            Mark::O => self.starter.next(2),
        }
    }

    pub(super) fn to_move(&self) -> Option<Seat> {
        (self.board.status() == Status::Playing).then(|| self.seat(self.board.turn()))
    }

    pub(super) fn winners(&self) -> Option<Seats> {
        match self.board.status() {
            Status::Playing => None,
            Status::Won(mark) => Some(self.seat(mark).into()),
            Status::Drawn => Some(Seats::NONE),
        }
    }

    pub(super) fn play(&mut self, seat: Seat, cell: Cell) -> Result<(), Refusal> {
        if self.to_move().is_some_and(|mover| mover != seat) {
            return Err(Refusal::NotYourTurn);
        }
        Ok(self.board.play(cell)?)
    }
}
