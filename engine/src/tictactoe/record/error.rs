//! What can be wrong with a line of a Tic Tac Toe record, in any format.

use crate::Refusal;
use crate::record::KINDS;
use crate::tictactoe::{ParseCellError, RulesError};

#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    Rules(RulesError),
    #[error(transparent)]
    Cell(ParseCellError),
    #[error(transparent)]
    Refused(Refusal),
    #[error("Move {number}: {refusal}")]
    ColumnRefused { number: usize, refusal: Refusal },
    #[error("A record can have up to {most} moves")]
    TooManyMoves { most: usize },
    #[error(
        "In Caro, five in a row with both ends blocked does not win. \
             Crisscross does not have that rule"
    )]
    CaroBlocked,
    #[error("A move is a column, a row and a time, like 10,11,250")]
    PsqMove,
    #[error("This SGF file holds another game. {KINDS}")]
    SgfOtherGame,
    #[error("A board's size is a number, like 15")]
    SgfSize,
    #[error("A move is two letters, like hh")]
    SgfMove,
    #[error("Stones cannot be added or removed in play")]
    SgfSetupInPlay,
    #[error("The players take turns")]
    SgfOutOfTurn,
    #[error("Variations can nest up to {most} deep")]
    SgfTooDeep { most: usize },
    #[error("The game ends here, but moves follow. In a comment, write ] as \\]")]
    SgfEarlyEnd,
    #[error("This does not belong in an SGF file")]
    SgfStrayCharacter,
    #[error("The file ends in the middle of the game")]
    SgfCutShort,
}
