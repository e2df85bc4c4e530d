//! Tic Tac Toe, on any board.

mod advice;
pub(super) mod analysis;
mod board;
mod choices;
pub(super) mod errors;
pub(super) mod how_to_play;
mod lobby;
mod marks;
mod preset;
pub(crate) mod preview;
pub(crate) mod puzzles;
pub(super) mod setup;
mod speech;
pub(super) mod table;
mod terms;
mod tips;
mod ultimate;

use std::convert::Infallible;

use crisscross_engine::tictactoe::{Board, Cell, Game, Mode, Rules, Size, SmallBoards};
use crisscross_engine::{Position, Table};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub(super) use choices::{Choices, as_board};

use super::{Info, PositionView};
use crate::art::personality::Occasion;
use crate::chibi::Reaction;
use crate::component::prelude::*;
use crate::component::table::Readout;
use crate::component::tip::Tip;
use crate::key::Key;
use crate::sound::Sound;
use board::BoardView;

pub(super) const INFO: Info = Info {
    title: || phrase!("tictactoe"),
    tagline: || tr!("tictactoe-tagline"),
    emblem: Art::TicTacToeTile,
    symbol: Icon::Grid,
    level_title: terms::level,
    timer: |time| tr!("tictactoe-timer", time),
    record: |records| records.tictactoe,
    variants: crisscross_progress::Variant::BOARDS,
    home_tip: |_, _| Some(|| phrase!("tictactoe-tip-fork")),
    lesson: None,
    progress: |count| tr!("tictactoe-progress", count),
    readout_keys: || tr!("reader-keys-tictactoe"),
};

impl PositionView for Game {
    fn thumbnail(&self, _: Seat) -> Element<'static, Infallible> {
        BoardView {
            is_swapped: marks::are_swapped(self),
            ..BoardView::picture(self.board().clone())
        }
        .into()
    }

    /// O sounds lower than X.
    fn sounds(&self, before: &Position, _: Seats, skins: Skins) -> Vec<Sound> {
        let marks = self.board().moves().len();
        let sound = skins.marks.sound.transposed(if marks % 2 == 1 { 0 } else { -4 });
        (marks > before.progress()).then_some(sound).into_iter().collect()
    }

    fn announcements(&self, before: &Position, setup: &Setup) -> Vec<String> {
        let Position::TicTacToe(before) = before else { return Vec::new() };
        speech::since(before.board(), self, setup)
    }

    fn read_out(&self, readout: Readout, snapshot: &Snapshot, _: Seat) -> String {
        speech::read_out(readout, self, snapshot)
    }

    fn reaction(&self, before: &Position, seat: Seat) -> Option<Reaction> {
        let has_moved =
            before.waiting().contains(seat) && self.board().moves().len() > before.progress();
        has_moved.then_some((Occasion::Pleased, 6))
    }

    fn urgent_tips(&self, snapshot: &Snapshot) -> Vec<Tip> {
        tips::urgent(self.board(), snapshot)
    }

    fn quiet_tips(&self, snapshot: &Snapshot) -> Vec<Tip> {
        tips::quiet(self.board(), snapshot)
    }
}

/// The moves of the table's latest round as the screen names them, such as `h8 i7`.
pub(crate) fn move_names(table: &Table) -> Option<String> {
    let Position::TicTacToe(game) = table.position() else { return None };
    Some(names_of_moves(game.board()))
}

fn names_of_moves(board: &Board) -> String {
    Vec::from_iter(board.moves().iter().map(|&cell| board.rules().size().name(cell))).join(" ")
}

/// Rules of that kind, with any rocks always in the same places.
pub(super) fn example_rules(size: Size, mode: Mode) -> Rules {
    Rules::drawn(size, mode, &mut StdRng::seed_from_u64(0))
}

/// The square that a digit stands for. On 3 × 3 they are in reading order, or as the number pad has
/// them, and so they are in the small board that must be played in. On a larger board with gravity
/// a digit is a column, and 0 the tenth.
fn cell_for(key: Key, board: &Board) -> Option<Cell> {
    let (size, falls) = (board.rules().size(), board.rules().mode() == Mode::Gravity);
    let required = board.small_boards().and_then(SmallBoards::required);
    let cell = match (key, required.or(is_three_by_three(size).then_some(0))) {
        (Key::Digit(digit @ 1..=9), Some(small)) => SmallBoards::cell(small, (digit - 1).into()),
        (Key::Pad(digit @ 1..=9), Some(small)) => {
            SmallBoards::cell(small, (6 - (digit - 1) / 3 * 3 + (digit - 1) % 3).into())
        }
        (Key::Digit(digit) | Key::Pad(digit), _) if falls => Cell { x: (digit + 9) % 10, y: 0 },
        _ => return None,
    };
    size.contains(cell).then(|| board.landing(cell))
}

const fn is_three_by_three(size: Size) -> bool {
    size.width() == 3 && size.height() == 3
}
