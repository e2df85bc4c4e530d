//! The analysis of one position of a review, which is done away from the window's thread.

use std::panic::{self, AssertUnwindSafe};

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
    /// None if the analysis panicked.
    pub(super) notes: Option<Notes>,
}

impl Finding {
    /// Whether the analysis went wrong, so that its position gets no verdict.
    pub const fn has_failed(&self) -> bool {
        self.notes.is_none()
    }
}

#[derive(Debug, Clone)]
pub(super) enum Notes {
    Marks(marks::Notes),
    Crosses(crosses::Notes),
}

impl Study {
    /// Analyses the position, in a fraction of a second. A search stops once its review is dropped.
    pub fn carry_out(self) -> Finding {
        let analyse = || match self.subject {
            Subject::Marks(board, played) => {
                Notes::Marks(marks::Notes::take(&board, played, &self.budget))
            }
            Subject::Crosses(game, turn) => Notes::Crosses(crosses::Notes::take(&game, turn)),
        };
        Finding { ticket: self.ticket, notes: panic::catch_unwind(AssertUnwindSafe(analyse)).ok() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Review;
    use crate::{Viewer, record};

    #[test]
    fn a_review_goes_on_past_a_study_that_fails() {
        let table = record::read(b"game: tictactoe\nplayers: Ann, Bob\nb2 a1").expect("a game");
        let mut review = Review::new(&table.snapshot(Viewer::Humans));
        for remaining in [2, 1, 0] {
            let study = review.next_study(0).expect("a moment is left");
            review.accept(Finding { ticket: study.ticket, notes: None });
            assert_eq!(review.remaining(), remaining);
        }
        assert!(review.next_study(0).is_none());
    }
}
