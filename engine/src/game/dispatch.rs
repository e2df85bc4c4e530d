//! The types that hold something of either game, and the only code that asks which game it is.

use rand::Rng;

use super::{GameInfo, Playable, Standings};
use crate::record::HeaderError;
use crate::{Seat, qwixx, tictactoe};

/// Every game.
pub(crate) static GAMES: [&GameInfo; 2] = [&tictactoe::INFO, &qwixx::INFO];

/// Which game is played, and how.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rules {
    /// Tic Tac Toe on this board, in this mode.
    TicTacToe(tictactoe::Rules),
    /// Qwixx on this sheet.
    Qwixx(qwixx::Sheet),
}

impl Rules {
    pub(crate) const fn info(&self) -> &'static GameInfo {
        match self {
            Self::TicTacToe(_) => &tictactoe::INFO,
            Self::Qwixx(_) => &qwixx::INFO,
        }
    }

    /// The same rules with whatever is random in them, such as blocked cells, drawn afresh.
    #[must_use]
    pub fn redrawn(&self, rng: &mut impl Rng) -> Self {
        match self {
            Self::TicTacToe(rules) => Self::TicTacToe(rules.redrawn(rng)),
            Self::Qwixx(_) => self.clone(),
        }
    }

    /// The same rules without whatever is random in them: only what the players chose.
    #[must_use]
    pub fn undrawn(&self) -> Self {
        match self {
            Self::TicTacToe(rules) => Self::TicTacToe(rules.undrawn()),
            Self::Qwixx(_) => self.clone(),
        }
    }
}

/// The state of one round.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a table holds two of these, not thousands")]
pub enum Position {
    /// A Tic Tac Toe board, and who plays which mark.
    TicTacToe(tictactoe::Game),
    /// The Qwixx cards and dice.
    Qwixx(qwixx::Game),
}

impl Position {
    /// The beginning of a round.
    pub fn start(rules: &Rules, seat_count: usize, starter: Seat) -> Self {
        match rules {
            Rules::TicTacToe(rules) => {
                Self::TicTacToe(tictactoe::Game::new(tictactoe::Board::new(rules.clone()), starter))
            }
            Rules::Qwixx(sheet) => Self::Qwixx(qwixx::Game::new(*sheet, seat_count, starter)),
        }
    }

    pub(crate) fn game(&self) -> &dyn Playable {
        match self {
            Self::TicTacToe(game) => game,
            Self::Qwixx(game) => game,
        }
    }

    pub(super) fn game_mut(&mut self) -> &mut dyn Playable {
        match self {
            Self::TicTacToe(game) => game,
            Self::Qwixx(game) => game,
        }
    }
}

/// What a seat asks to do. People, computers and remote players all act through this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Put a mark in a cell.
    Mark(tictactoe::Cell),
    /// Have the table roll the dice.
    Roll,
    /// Pick or confirm crosses.
    Qwixx(qwixx::Move),
    /// Tell the table how [real dice](crate::HouseRules::real_dice) have fallen.
    Rolled(qwixx::Dice),
}

/// A move as the rules see it, with chance already decided, so that it replays the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// A seat's mark.
    Mark(Seat, tictactoe::Cell),
    /// The dice as they fell.
    Roll(qwixx::Dice),
    /// A seat's crosses.
    Qwixx(Seat, qwixx::Move),
}

impl Step {
    /// This roll, with each die that was part of the `earlier` one showing the same again.
    pub(crate) fn repeating(self, earlier: Self) -> Self {
        match (self, earlier) {
            (Self::Roll(dice), Self::Roll(earlier)) => Self::Roll(dice.repeating(earlier)),
            _ => self,
        }
    }

    /// Who made this step, and by which move, unless it is a roll.
    pub(crate) const fn played(self) -> Option<(Seat, Move)> {
        match self {
            Self::Mark(seat, cell) => Some((seat, Move::Mark(cell))),
            Self::Qwixx(seat, chosen) => Some((seat, Move::Qwixx(chosen))),
            Self::Roll(_) => None,
        }
    }

    /// Who committed themselves by this step.
    pub(crate) const fn decider(self) -> Option<Seat> {
        match self {
            Self::Roll(_) | Self::Qwixx(_, qwixx::Move::Pick(_)) => None,
            Self::Mark(seat, _) | Self::Qwixx(seat, _) => Some(seat),
        }
    }
}

/// Why the table did not do as asked. Nothing has changed, and the message is fit to show.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks a rule of Tic Tac Toe.
    #[error(transparent)]
    TicTacToe(#[from] tictactoe::Refusal),
    /// The move breaks a rule of Qwixx.
    #[error(transparent)]
    Qwixx(#[from] qwixx::Refusal),
    /// Someone else is to act.
    #[error("It is not your turn")]
    NotYourTurn,
    /// The round has ended.
    #[error("The game is over")]
    GameOver,
    /// The round has not ended.
    #[error("This round is not over yet")]
    RoundNotOver,
    /// The game is paused.
    #[error("The game is paused")]
    Paused,
    /// The move belongs to another game, or to another part of the turn.
    #[error("That cannot be played now")]
    OutOfPlace,
    /// The table has fewer seats.
    #[error("There is no such seat")]
    NoSuchSeat,
    /// There is no move to undo, or none to redo.
    #[error("There is no move to go to")]
    NoSuchMove,
}

/// What the coach advises for the decision at hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The coach is still thinking.
    Pending,
    /// Mark a cell. The value is what that gets with best play, if it is proven.
    Mark(tictactoe::ExplainedMove, Option<tictactoe::Value>),
    /// Cross these boxes, which for a roller are those of the whole turn.
    Crosses(qwixx::Choice),
}

/// What the coach found at one moment of a review.
#[derive(Debug, Clone)]
pub(crate) enum Analysis {
    TicTacToe(tictactoe::Analysis),
    Qwixx(qwixx::Analysis),
}

impl Analysis {
    /// How things stand at this moment, given how they stand at the `next`.
    pub(crate) fn standings(&self, next: &Standings) -> Standings {
        match self {
            Self::TicTacToe(analysis) => analysis.standings(next),
            Self::Qwixx(analysis) => analysis.standings(),
        }
    }
}

/// What is wrong with a line of a record.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Header(#[from] HeaderError),
    #[error(transparent)]
    TicTacToe(#[from] tictactoe::RecordError),
    #[error(transparent)]
    Qwixx(#[from] qwixx::RecordError),
}
