//! The board's rows, columns and diagonals, as bits.

use super::shape::Stretch;
use crate::tictactoe::cell::DIRECTIONS;
use crate::tictactoe::computer::Spot;
use crate::tictactoe::{Cell, Mark, Rules, Size};

/// The most lanes in one direction: the diagonals of the largest board.
const PER_DIRECTION: usize = 2 * Size::MAX_SIDE as usize - 1;

/// Where a cell lies, in one direction.
#[derive(Debug, Clone, Copy)]
struct Place {
    lane: u8,
    along: u8,
}

/// One row, column or diagonal. Its cells start at bit [`Stretch::MIDDLE`].
#[derive(Debug, Clone, Copy, Default)]
struct Lane {
    marks: [u64; 2],
    /// The cells that are on the board, and not rocks.
    floor: u64,
}

#[derive(Debug, Clone)]
pub(super) struct Lanes {
    lanes: Box<[Lane; 256]>,
    places: Vec<[Place; 4]>,
    strides: [isize; 4],
}

impl Lanes {
    pub(super) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let places: Vec<_> = size.cells().map(places_of).collect();
        let mut lanes = Box::new([Lane::default(); _]);
        for (_, places) in size.cells().zip(&places).filter(|&(cell, _)| !rules.is_rock(cell)) {
            for place in places {
                lanes[usize::from(place.lane)].floor |= place.bit();
            }
        }
        let width = isize::from(size.width());
        let strides =
            DIRECTIONS.map(|(right, down)| isize::from(right) + isize::from(down) * width);
        Self { lanes, places, strides }
    }

    /// Puts `mark` on `spot`, or takes it off again.
    #[inline(always)]
    pub(super) fn toggle(&mut self, spot: Spot, mark: Mark) {
        for place in self.places[spot] {
            self.lanes[usize::from(place.lane)].marks[mark.index()] ^= place.bit();
        }
    }

    /// The cells around `spot` in one direction, as `mark` sees them.
    #[inline(always)]
    pub(super) fn stretch(&self, spot: Spot, direction: usize, mark: Mark) -> Stretch {
        let Place { lane, along } = self.places[spot][direction];
        let Lane { marks, floor } = &self.lanes[usize::from(lane)];
        Stretch {
            own: (marks[mark.index()] >> along) as u32,
            room: ((floor & !marks[mark.other().index()]) >> along) as u32,
        }
    }

    /// The cell at bit `at` of a [stretch](Self::stretch) around `spot`.
    #[inline(always)]
    pub(super) const fn spot_at(&self, spot: Spot, direction: usize, at: u32) -> Spot {
        spot.wrapping_add_signed((at as isize - Stretch::MIDDLE as isize) * self.strides[direction])
    }

    pub(super) fn is_free(&self, spot: Spot) -> bool {
        self.places.get(spot).is_some_and(|[place, ..]| {
            let Lane { marks: [x, o], floor } = self.lanes[usize::from(place.lane)];
            floor & !x & !o & place.bit() != 0
        })
    }
}

impl Place {
    const fn bit(self) -> u64 {
        1 << (Stretch::MIDDLE + self.along as u32)
    }
}

/// In the order of [`DIRECTIONS`].
fn places_of(Cell { x, y }: Cell) -> [Place; 4] {
    let places = [(y, x), (x, y), (x + Size::MAX_SIDE - 1 - y, x), (x + y, x)];
    std::array::from_fn(|direction| {
        let (lane, along) = places[direction];
        Place { lane: (direction * PER_DIRECTION) as u8 + lane, along }
    })
}
