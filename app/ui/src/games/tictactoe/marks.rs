//! The colour and the symbol that stand for X and O beside the board, whatever its skin.

use crisscross_engine::tictactoe::Mark;

use crate::art::Icon;
use crate::palette::{BLUE, Paint, RED};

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
