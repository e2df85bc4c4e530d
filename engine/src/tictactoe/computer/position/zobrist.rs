//! Zobrist hashing: a key is the XOR of a random number for each mark, so a move updates it at
//! once.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::tictactoe::computer::Properties;
use crate::tictactoe::{Cell, Mark, Rules, Size};

/// A square board can be turned and mirrored in eight ways.
const SYMMETRIES: usize = 8;

/// A position's key under each symmetry of the board, the identity first.
///
/// One that would change the rules, by moving a rock or turning gravity, repeats the identity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct ZobristKeys([u64; SYMMETRIES]);

impl ZobristKeys {
    /// The keys of a lone X and of a lone O, on each cell.
    pub(super) fn of_marks(rules: &Rules) -> Vec<[Self; 2]> {
        let size = rules.size();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let randoms: Vec<[u64; 2]> = size.cells().map(|_| rng.random()).collect();
        let or_identity = |symmetry| if preserves_rules(rules, symmetry) { symmetry } else { 0 };
        let symmetries: [_; SYMMETRIES] = std::array::from_fn(or_identity);
        let keys = |cell, mark: Mark| {
            let images = symmetries.map(|symmetry| size.index(transformed(size, symmetry, cell)));
            Self(images.map(|square| randoms[square][mark.index()]))
        };
        size.cells().map(|cell| [keys(cell, Mark::X), keys(cell, Mark::O)]).collect()
    }

    /// These keys with a mark added, or taken out again.
    pub(super) fn toggled(self, mark: Self) -> Self {
        Self(std::array::from_fn(|symmetry| self.0[symmetry] ^ mark.0[symmetry]))
    }

    /// These keys with every mark older by `moves`, for the mode in which age matters.
    pub(super) fn aged(self, moves: usize) -> Self {
        Self(self.0.map(|key| key.rotate_left(moves as u32)))
    }

    pub(super) const fn identity(self) -> u64 {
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

fn transformed(size: Size, symmetry: usize, Cell { x, y }: Cell) -> Cell {
    let x = if symmetry & MIRRORED == 0 { x } else { size.width() - 1 - x };
    let y = if symmetry & UPSIDE_DOWN == 0 { y } else { size.height() - 1 - y };
    if symmetry & TRANSPOSED == 0 { Cell { x, y } } else { Cell { x: y, y: x } }
}

fn preserves_rules(rules: &Rules, symmetry: usize) -> bool {
    let size = rules.size();
    (symmetry & TRANSPOSED == 0 || size.width() == size.height())
        && (symmetry & !MIRRORED == 0 || !Properties::of(rules).has_gravity)
        && rules.rocks().iter().all(|&rock| rules.is_rock(transformed(size, symmetry, rock)))
}
