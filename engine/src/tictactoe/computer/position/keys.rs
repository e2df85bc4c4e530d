//! Hash keys that stand for positions in the search tables.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::tictactoe::computer::{Properties, Spot};
use crate::tictactoe::{Cell, Mark, Rules, Size};

/// A square can be turned and mirrored in eight ways.
const VIEWS: usize = 8;

/// A position's key as seen from each side of the board, the plain view first.
///
/// A view that would change the rules, by moving a rock or by turning gravity, repeats the plain
/// one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Keys([u64; VIEWS]);

impl Keys {
    /// The keys of a lone X and of a lone O, on each cell.
    pub(super) fn of_marks(rules: &Rules) -> Vec<[Self; 2]> {
        let size = rules.size();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let plain: Vec<[u64; 2]> = size.cells().map(|_| rng.random()).collect();
        let views: [_; VIEWS] =
            std::array::from_fn(|view| if keeps(rules, view) { view } else { 0 });
        let keys = |cell, mark: Mark| {
            let images: [Spot; VIEWS] = views.map(|view| size.index(seen(size, view, cell)));
            Self(images.map(|spot| plain[spot][mark.index()]))
        };
        size.cells().map(|cell| [keys(cell, Mark::X), keys(cell, Mark::O)]).collect()
    }

    /// These keys with a mark added, or taken out again.
    pub(super) fn toggled(self, mark: Self) -> Self {
        Self(std::array::from_fn(|view| self.0[view] ^ mark.0[view]))
    }

    /// These keys with every mark older by `moves`, for the mode in which age matters.
    pub(super) fn aged(self, moves: usize) -> Self {
        Self(self.0.map(|key| key.rotate_left(moves as u32)))
    }

    pub(super) const fn plain(self) -> u64 {
        self.0[0]
    }

    /// One key for all the turned and mirrored forms of the position.
    pub(super) fn canonical(self) -> u64 {
        self.0.into_iter().fold(u64::MAX, u64::min)
    }
}

const MIRRORED: usize = 1;
const UPSIDE_DOWN: usize = 2;
const TRANSPOSED: usize = 4;

fn seen(size: Size, view: usize, Cell { x, y }: Cell) -> Cell {
    let x = if view & MIRRORED == 0 { x } else { size.width() - 1 - x };
    let y = if view & UPSIDE_DOWN == 0 { y } else { size.height() - 1 - y };
    if view & TRANSPOSED == 0 { Cell { x, y } } else { Cell { x: y, y: x } }
}

fn keeps(rules: &Rules, view: usize) -> bool {
    let size = rules.size();
    (view & TRANSPOSED == 0 || size.width() == size.height())
        && (view & !MIRRORED == 0 || !Properties::of(rules).has_gravity)
        && rules.rocks().iter().all(|&rock| rules.is_rock(seen(size, view, rock)))
}
