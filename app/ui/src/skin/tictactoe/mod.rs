//! The skins that only Tic Tac Toe wears.

pub(crate) mod board;
pub(crate) mod marks;
pub(crate) mod win;

use crisscross_engine::tictactoe::Mode;

use super::Skins;

impl Skins {
    /// The rule that new games of Tic Tac Toe must have, if the player has asked for the board's.
    pub(crate) fn rule(self) -> Option<Mode> {
        self.plays_by_board_rule.then_some(self.board.rule)
    }
}
