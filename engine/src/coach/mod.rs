//! The coach: hints during a round, and the review of one afterwards.
//!
//! It deals in facts and figures, and leaves the words to the screen. `docs/coach.md` tells how it
//! judges.
//!
//! ```
//! use crisscross_engine::coach::{Grade, Review};
//! use crisscross_engine::{Seat, Viewer, record};
//!
//! let table = record::read(b"game: tictactoe\nplayers: Ann, Bob\nb2 b3 a3 c1 a2 a1 c2")?;
//! let mut review = Review::new(&table.snapshot(Viewer::Humans));
//! while let Some(study) = review.next_study(0) {
//!     review.accept(study.carry_out());
//! }
//! assert_eq!(review.grade(2, Seat::SECOND), Some(Grade::Blunder), "a side loses to the centre");
//! # Ok::<(), record::ReadError>(())
//! ```

mod review;

pub use review::{Finding, Review, Study};

pub use crate::compat::coach::*;
pub use crate::game::{Hint, Standing};

/// How a move or a choice compares with the best one, from good to bad.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Nothing better was found.
    Best,
    /// It cost little.
    Fine,
    /// It cost a good deal.
    Mistake,
    /// It changed the likely result, or the proven one.
    Blunder,
}

impl Grade {
    /// Whether it is a mistake or worse.
    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }

    /// The grade of a `cost`, given where each grade below the best begins.
    pub(crate) fn of(cost: f32, [fine, mistake, blunder]: [f32; 3]) -> Self {
        let grades = [(blunder, Self::Blunder), (mistake, Self::Mistake), (fine, Self::Fine)];
        grades.into_iter().find(|&(least, _)| cost >= least).map_or(Self::Best, |(_, grade)| grade)
    }
}
