//! Released names that have moved or changed. Each is re-exported at its old path.
#![allow(deprecated)]

use crate::coach::Review;
use crate::{Seat, qwixx, tictactoe};

/// The former name of [`tictactoe::Game`].
#[deprecated(note = "use `tictactoe::Game`")]
pub type Duel = tictactoe::Game;

pub(crate) mod coach {
    use crate::{qwixx, tictactoe};

    /// The former path of [`qwixx::ChoiceVerdict`].
    #[deprecated(note = "use `qwixx::ChoiceVerdict`")]
    pub type ChoiceVerdict = qwixx::ChoiceVerdict;

    /// The former name of [`qwixx::Breakdown`].
    #[deprecated(note = "use `qwixx::Breakdown`")]
    pub type Ledger = qwixx::Breakdown;

    /// The former path of [`tictactoe::MarkVerdict`].
    #[deprecated(note = "use `tictactoe::MarkVerdict`")]
    pub type MarkVerdict = tictactoe::MarkVerdict;

    /// The former name of [`tictactoe::ExplainedMove`].
    #[deprecated(note = "use `tictactoe::ExplainedMove`")]
    pub type Play = tictactoe::ExplainedMove;
}

impl Review {
    /// The former name of [`Review::breakdown`].
    #[deprecated(note = "use `Review::breakdown`")]
    pub fn ledger(&self, seat: Seat) -> Option<qwixx::Breakdown> {
        self.breakdown(seat)
    }
}
