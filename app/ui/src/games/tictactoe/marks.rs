//! How X and O, and lists of their moves, look beside the board.
//!
//! A colour belongs to a seat, so a player keeps theirs while the marks change hands each round.

use crisscross_engine::tictactoe::{Game, Mark};

use crate::component::prelude::*;
use crate::skin::sketch::MIDDLE;
use crate::widget::sketched;

pub(crate) const fn paint(seat: Seat) -> Paint {
    if seat.index() == 0 { RED } else { BLUE }
}

/// Whether X has the second seat's colour in `game`, and O the first's.
pub(crate) fn are_swapped(game: &Game) -> bool {
    game.seat(Mark::X) != Seat::FIRST
}

/// The plain letter, for places too small for a skin.
pub(crate) const fn icon(mark: Mark) -> Icon {
    match mark {
        Mark::X => Icon::Cross,
        Mark::O => Icon::Ring,
    }
}

/// `mark` as the board has it: in the player's skin, and on a square of the board's own.
pub(crate) fn symbol<'a, Message: 'a>(
    mark: Mark,
    is_swapped: bool,
    side: f32,
) -> Element<'a, Message> {
    sketched(side, (mark, is_swapped), move |sketch, look, bounds| {
        let Skins { board, marks, .. } = look.skins;
        let square = &mut sketch.at((bounds.center_x(), bounds.center_y()), bounds.width);
        square.rect(MIDDLE, (1.0, 1.0), 0.26, board.colours.cell);
        marks.draw(square, mark, board.inks.swapped_if(is_swapped), 1.0);
    })
}
