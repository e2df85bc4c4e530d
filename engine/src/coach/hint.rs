//! The best move, for a person who asks.

use std::time::Duration;

use rand::Rng;

use super::Play;
use crate::qwixx::{self, Choice};
use crate::tictactoe::{Mastermind, Value};
use crate::{Budget, Position, Seat};

/// What the coach advises for the decision at hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The coach is still thinking.
    Pending,
    /// Mark a cell. The value is what that gets with best play, if it is proven.
    Mark(Play, Option<Value>),
    /// Cross these boxes, which for a roller are those of the whole turn.
    Crosses(Choice),
}

impl Hint {
    /// The longest that somebody waits for a hint.
    pub(crate) const THINKING_TIME: Duration = Duration::from_secs(1);

    pub(crate) fn find(
        position: &Position,
        seat: Seat,
        budget: &Budget,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        match position {
            Position::TicTacToe(duel) => {
                let advice = Mastermind::new().choose(duel.board(), budget, rng)?;
                Some(Self::Mark(Play::advised(duel.board(), advice)?, advice.value))
            }
            Position::Qwixx(game) => {
                qwixx::weigh(game, seat).first().map(|&(choice, _)| Self::Crosses(choice))
            }
        }
    }
}
