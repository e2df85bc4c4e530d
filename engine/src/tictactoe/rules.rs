//! Everything that is settled before the first move.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Cell, Line, Mode, Size};

/// A board's size, its mode and its rocks. The default is classic 3x3.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Default)]
pub struct Rules {
    size: Size,
    mode: Mode,
    /// In reading order, and shared between all the boards of a game.
    rocks: Arc<[Cell]>,
}

/// Why a game cannot be set up like that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is not `WIDTHxHEIGHTxLINE`.
    #[error("A board is written as width, height and line, like 7x6x4")]
    Notation,
    /// A side is too short or too long.
    #[error("A side of the board can have {} to {} squares", Size::MIN_SIDE, Size::MAX_SIDE)]
    Side,
    /// The line is too short, or does not fit.
    #[error("A line needs at least {} marks, and this board fits {longest}", Size::MIN_SIDE)]
    Line {
        /// The longest line that fits.
        longest: u8,
    },
    /// The text names no mode.
    #[error("A mode is classic, exact, misere, gravity, vanishing, rocks or ultimate")]
    UnknownMode,
    /// There are rocks, in a mode that has none.
    #[error("Only the rocks mode has rocks")]
    UnwantedRocks,
    /// A rock lies outside the board.
    #[error("The rock at {0} is not on the board")]
    RockOffBoard(Cell),
    /// Rocks cover every cell.
    #[error("The rocks leave no square to play on")]
    NoRoom,
    /// Ultimate was given another board, or a twist.
    #[error("Ultimate is always played on 9x9x3, with no other mode")]
    UltimateIsFixed,
}

impl Rules {
    /// A scattering has one rock for this many cells, and at least one.
    const CELLS_PER_ROCK: usize = 12;
    /// Even the largest board gets only a few rocks.
    const MOST_ROCKS: usize = 20;

    /// Rules with exactly these rocks, in any order. A rock that is named twice counts once.
    ///
    /// # Errors
    /// If there are rocks in another mode than [`Mode::Rocks`], off the board, or on every cell,
    /// or if Ultimate has any but the classic mode.
    pub fn new(size: Size, mode: Mode, rocks: &[Cell]) -> Result<Self, RulesError> {
        if size.is_ultimate() && mode != Mode::Classic {
            return Err(RulesError::UltimateIsFixed);
        }
        if mode != Mode::Rocks && !rocks.is_empty() {
            return Err(RulesError::UnwantedRocks);
        }
        if let Some(&rock) = rocks.iter().find(|&&rock| !size.contains(rock)) {
            return Err(RulesError::RockOffBoard(rock));
        }
        let rules = Self::in_reading_order(size, mode, rocks);
        if rules.rocks.len() == size.area() { Err(RulesError::NoRoom) } else { Ok(rules) }
    }

    /// The classic game on a board of this size.
    pub fn classic(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// Rules for a new game: in [`Mode::Rocks`], with a few rocks scattered at random.
    ///
    /// The rocks leave more than half of the board's possible lines, so there is always
    /// something to play for. Ultimate is classic, whatever the `mode`.
    pub fn drawn(size: Size, mode: Mode, rng: &mut impl Rng) -> Self {
        let mode = if size.is_ultimate() { Mode::Classic } else { mode };
        let rocks = if mode == Mode::Rocks { Self::scatter(size, rng) } else { Vec::new() };
        Self::in_reading_order(size, mode, &rocks)
    }

    /// The board's shape.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The way to play.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether the game is Ultimate: nine small boards, of which three in a row must be won. Each
    /// mark's place in its small board names the board in which the reply must be made, unless that
    /// one is won or full. Its rules are `Rules::classic(Size::ULTIMATE)`.
    pub const fn is_ultimate(&self) -> bool {
        self.size.is_ultimate()
    }

    /// The blocked cells, in reading order.
    pub fn rocks(&self) -> &[Cell] {
        &self.rocks
    }

    pub(crate) fn redrawn(&self, rng: &mut impl Rng) -> Self {
        Self { rocks: Self::drawn(self.size, self.mode, rng).rocks, ..self.clone() }
    }

    pub(crate) fn undrawn(&self) -> Self {
        Self { rocks: Arc::default(), ..self.clone() }
    }

    pub(super) fn is_rock(&self, cell: Cell) -> bool {
        self.rocks.binary_search_by_key(&(cell.y, cell.x), |rock| (rock.y, rock.x)).is_ok()
    }

    fn in_reading_order(size: Size, mode: Mode, rocks: &[Cell]) -> Self {
        let rocks: BTreeSet<_> = rocks.iter().map(|rock| (rock.y, rock.x)).collect();
        Self { size, mode, rocks: rocks.into_iter().map(|(y, x)| Cell { x, y }).collect() }
    }

    fn scatter(size: Size, rng: &mut impl Rng) -> Vec<Cell> {
        let wanted = (size.area() / Self::CELLS_PER_ROCK).clamp(1, Self::MOST_ROCKS);
        let mut open: Vec<Line> = size.lines().collect();
        let half = open.len() / 2;
        let mut places: Vec<Cell> = size.cells().collect();
        places.shuffle(rng);

        let leaves_enough = |&rock: &Cell| {
            let spared = |line: &Line| line.cells().all(|cell| cell != rock);
            let left: Vec<Line> = open.iter().copied().filter(spared).collect();
            let enough = left.len() > half;
            if enough {
                open = left;
            }
            enough
        };
        places.into_iter().filter(leaves_enough).take(wanted).collect()
    }
}
