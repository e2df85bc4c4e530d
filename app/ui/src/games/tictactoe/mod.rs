//! Tic Tac Toe, on any board.

mod advice;
mod board;
mod choices;
pub(super) mod errors;
pub(super) mod how_to_play;
mod lobby;
mod marks;
pub(crate) mod preview;
mod review;
pub(super) mod setup;
pub(super) mod table;
mod terms;
mod tips;

use std::convert::Infallible;

use crisscross_engine::tictactoe::{Game, Mode, Rules, Size};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub(super) use choices::Choices;

use super::{Info, PositionView};
use crate::art::personality::Occasion;
use crate::chibi::Reaction;
use crate::component::prelude::*;
use crate::component::review::{Parts, Reviewer};
use crate::component::tip::Tip;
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
};

impl PositionView for Game {
    fn thumbnail(&self, _: Seat) -> Element<'static, Infallible> {
        BoardView::picture(self.board().clone()).into()
    }

    fn review<'a>(&'a self, reviewer: &'a Reviewer, fit: Fit) -> Parts<'a> {
        review::parts(reviewer, self, fit)
    }

    /// O sounds lower than X.
    fn sounds(&self, before: &Position, _: Seats, skins: Skins) -> Vec<Sound> {
        let marks = self.board().moves().len();
        let sound = skins.marks.sound.transposed(if marks % 2 == 1 { 0 } else { -4 });
        (marks > before.progress()).then_some(sound).into_iter().collect()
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

/// Rules of that kind, with any rocks always in the same places.
pub(super) fn example_rules(size: Size, mode: Mode) -> Rules {
    Rules::drawn(size, mode, &mut StdRng::seed_from_u64(0))
}

const fn is_three_by_three(size: Size) -> bool {
    size.width() == 3 && size.height() == 3
}
