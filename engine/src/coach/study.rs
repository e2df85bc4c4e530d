//! The analysis of one position of a review, which is done away from the window's thread.

use super::{crosses, marks};
use crate::Budget;
use crate::qwixx::{Game, Turn};
use crate::tictactoe::{Board, Cell};

/// A position to be analysed on any thread.
#[derive(Debug)]
pub struct Study {
    pub(super) ticket: u64,
    pub(super) subject: Subject,
    pub(super) budget: Budget,
}

/// A position, and what was played in it.
#[derive(Debug)]
pub(super) enum Subject {
    Marks(Box<Board>, Option<Cell>),
    Crosses(Box<Game>, Option<Turn>),
}

/// What came of a [`Study`], to be handed to [`Review::accept`](super::Review::accept).
#[derive(Debug, Clone)]
pub struct Finding {
    pub(super) ticket: u64,
    pub(super) notes: Notes,
}

#[derive(Debug, Clone)]
pub(super) enum Notes {
    Marks(marks::Notes),
    Crosses(crosses::Notes),
}

impl Study {
    /// Analyses the position, in a fraction of a second. A search stops once its review is dropped.
    pub fn carry_out(self) -> Finding {
        let notes = match self.subject {
            Subject::Marks(board, played) => {
                Notes::Marks(marks::Notes::take(&board, played, &self.budget))
            }
            Subject::Crosses(game, turn) => Notes::Crosses(crosses::Notes::take(&game, turn)),
        };
        Finding { ticket: self.ticket, notes }
    }
}
