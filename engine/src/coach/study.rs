//! The analysis of one position of a review, which is done away from the window's thread.

use std::panic::{self, AssertUnwindSafe};

use crate::game::Analysis;
use crate::{Budget, Position, Step};

/// A position to be analysed on any thread.
#[derive(Debug)]
pub struct Study {
    pub(super) id: u64,
    pub(super) position: Box<Position>,
    /// The steps that led on to the next moment.
    pub(super) played: Vec<Step>,
    pub(super) budget: Budget,
}

/// What came of a [`Study`], to be handed to [`Review::accept`](super::Review::accept).
#[derive(Debug, Clone)]
pub struct Finding {
    pub(super) id: u64,
    /// None if the analysis panicked.
    pub(super) analysis: Option<Analysis>,
}

impl Finding {
    /// Whether the analysis went wrong, so that its position gets no verdict.
    pub const fn has_failed(&self) -> bool {
        self.analysis.is_none()
    }
}

impl Study {
    /// Analyses the position, in a fraction of a second. A search stops once its review is dropped.
    pub fn carry_out(self) -> Finding {
        let analyse = || self.position.game().analyse(&self.played, &self.budget);
        Finding { id: self.id, analysis: panic::catch_unwind(AssertUnwindSafe(analyse)).ok() }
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
            review.accept(Finding { id: study.id, analysis: None });
            assert_eq!(review.remaining(), remaining);
        }
        assert!(review.next_study(0).is_none());
    }
}
