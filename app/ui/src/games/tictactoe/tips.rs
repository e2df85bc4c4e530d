//! What Fae may say at the board, and when.

use crisscross_engine::Snapshot;
use crisscross_engine::tictactoe::{Board, Mode, Rules, Size};

use crate::component::tip::{Tip, applying};
use crate::words::phrase;

pub(super) fn urgent(board: &Board, snapshot: &Snapshot) -> Vec<Tip> {
    let keeps_drawing = snapshot.winners.is_some() && snapshot.tally.draws() >= 2;
    let is_plain = *board.rules() == Rules::default();
    let is_new_to_ultimate = board.rules().is_ultimate() && board.moves().len() < 2;
    applying([
        (is_plain && keeps_drawing, || phrase!("tictactoe-tip-bigger-board")),
        (is_new_to_ultimate, || phrase!("ultimate-tip-rule")),
    ])
}

pub(super) fn quiet(board: &Board, snapshot: &Snapshot) -> Vec<Tip> {
    let (size, goes_on) = (board.rules().size(), snapshot.winners.is_none());
    let is_under_way = |mode| goes_on && board.rules().mode() == mode && board.moves().len() >= 4;
    let is_settled_in = size == Size::default() && goes_on && snapshot.tally.rounds().len() >= 2;
    applying([
        (board.fading().is_some(), || phrase!("tictactoe-tip-vanishing")),
        (is_under_way(Mode::Gravity), || phrase!("tictactoe-tip-gravity")),
        (is_under_way(Mode::Gravity) && size != Size::default(), || {
            phrase!("tictactoe-tip-columns")
        }),
        (is_under_way(Mode::Misere), || phrase!("tictactoe-tip-misere")),
        (is_under_way(Mode::Exact), || phrase!("tictactoe-tip-exact")),
        (is_under_way(Mode::Rocks), || phrase!("tictactoe-tip-rocks")),
        (size.line() == 5 && is_under_way(Mode::Classic), || phrase!("tictactoe-tip-open-three")),
        (size.is_ultimate() && is_under_way(Mode::Classic), || phrase!("ultimate-tip-sending")),
        (is_settled_in, || phrase!("tictactoe-tip-digits")),
    ])
}
