//! How X and O, and lists of their moves, look beside the board, whatever its skin.

use crisscross_engine::tictactoe::Mark;

use crate::component::prelude::*;

pub(crate) const fn paint(mark: Mark) -> Paint {
    match mark {
        Mark::X => RED,
        Mark::O => BLUE,
    }
}

pub(crate) const fn icon(mark: Mark) -> Icon {
    match mark {
        Mark::X => Icon::Cross,
        Mark::O => Icon::Ring,
    }
}

/// The face of a row in a striped list of moves.
pub(super) const fn row_face(index: usize, is_current: bool) -> Face {
    match index {
        _ if is_current => Face::CHOSEN_ROW,
        _ if index.is_multiple_of(2) => Face::WELL,
        _ => Face::OPTION,
    }
}
