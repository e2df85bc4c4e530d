//! Which moves are worth a thought, and what their priority is judged by.

use super::cells::Cells;
use super::shape::{Crossing, Shape, Stretch};
use super::{CELLS, Field};
use crate::tictactoe::computer::Spot;
use crate::tictactoe::{Mark, Size};

/// All that a move's priority depends on.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Traits {
    pub(crate) builds: Crossing,
    pub(crate) blocks: Crossing,
    /// The [kind of nearness](Nearness) to the opponent's last move.
    pub(crate) near_last: u8,
    /// The same, to the mover's own last move.
    pub(crate) near_own: u8,
}

/// How two cells lie to each other: 0 for far apart, 1 to 4 for so many steps along a line, and
/// 5 or 6 for two or three steps off any line.
#[derive(Debug, Clone)]
pub(crate) struct Nearness {
    /// For each cell, a number such that each way of lying has its own difference.
    codes: Box<[u16; CELLS]>,
    kinds: Box<[u8; Self::DIFFERENCES]>,
}

impl Nearness {
    pub(crate) const KINDS: usize = 7;
    const ROW: u16 = 64;
    const DIFFERENCES: usize = (Self::ROW as usize).pow(2);
    /// The code of a move that was never made, which is far from every cell.
    const NOWHERE: u16 = Self::ROW / 2;

    pub(super) fn new(size: Size) -> Self {
        let mut nearness = Self { codes: Box::new([0; _]), kinds: Box::new([0; _]) };
        for (code, cell) in nearness.codes.iter_mut().zip(size.cells()) {
            *code = u16::from(cell.y) * Self::ROW + u16::from(cell.x);
        }
        for (right, down) in
            (-4..=4_i16).flat_map(|right| (-4..=4_i16).map(move |down| (right, down)))
        {
            let steps = right.abs().max(down.abs()) as u8;
            let is_in_line = right == 0 || down == 0 || right.abs() == down.abs();
            let difference = (down * Self::ROW as i16 + right) as usize % Self::DIFFERENCES;
            nearness.kinds[difference] = match steps {
                _ if is_in_line => steps,
                2 | 3 => steps + 3,
                _ => 0,
            };
        }
        nearness
    }

    /// A way to tell how any cell lies to `spot`.
    #[inline(always)]
    fn to(&self, spot: Option<Spot>) -> impl Fn(Spot) -> u8 {
        let code = spot.map_or(Self::NOWHERE, |spot| self.codes[spot % CELLS]);
        move |other| {
            self.kinds
                [usize::from(self.codes[other % CELLS].wrapping_sub(code)) % Self::DIFFERENCES]
        }
    }
}

impl Field {
    /// Whether two cells are within four steps of each other along a line.
    #[inline(always)]
    pub(crate) fn are_in_line(&self, one: Spot, other: Spot) -> bool {
        (1..=4).contains(&self.nearness.to(Some(one))(other))
    }

    /// A way to tell any move's traits.
    #[inline(always)]
    pub(crate) fn traits(&self) -> impl Fn(Spot) -> Traits {
        let mover = self.turn();
        let (to_last, to_own) =
            (self.nearness.to(self.move_from(1)), self.nearness.to(self.move_from(2)));
        move |spot| Traits {
            builds: self.crossing(mover, spot),
            blocks: self.crossing(mover.other(), spot),
            near_last: to_last(spot),
            near_own: to_own(spot),
        }
    }

    /// Sorts `moves` by priority, and leaves equal ones in their order.
    pub(crate) fn put_likeliest_first(&self, moves: &mut [Spot]) {
        let traits = self.traits();
        moves.sort_by_key(|&spot| -self.weights.priority(traits(spot)));
    }

    /// The moves to think about, where nobody can make a line and the mover cannot fork.
    ///
    /// If the opponent is about to fork, these are all the moves that do not lose at once.
    #[inline(always)]
    pub(crate) fn candidates(&self) -> Cells {
        let (mover, opponent) = (self.turn(), self.turn().other());
        if self.totals[opponent.index()].forks == 0 {
            let builds = self.cells(mover, Crossing::of(Shape::Two, Shape::Two));
            return builds.union(&self.cells(opponent, Crossing::of(Shape::OpenTwo, Shape::Two)));
        }
        let mut stoppers: Option<Cells> = None;
        for fork in self.cells(opponent, Crossing::FORK) {
            let these = self.stoppers(opponent, fork);
            stoppers = Some(stoppers.map_or(these.clone(), |those| those.intersection(&these)));
        }
        self.cells(mover, Crossing::FOUR).union(&stoppers.unwrap_or_default())
    }

    /// A fork is stopped on its own cell or, if it has just two prongs, on either of those.
    #[inline(always)]
    fn stoppers(&self, mark: Mark, fork: Spot) -> Cells {
        let shapes = u64::from(self.offers[mark.index()].shapes[fork % CELLS]);
        let (mut stoppers, mut count) = (Cells::default(), 0);
        for direction in 0..4 {
            if shapes >> (direction as u32 * Shape::BITS) & Shape::MASK >= Shape::Four as u64 {
                let mut prongs =
                    self.lanes.stretch(fork, direction, mark).prongs(self.goal, Stretch::MIDDLE);
                while prongs != 0 {
                    stoppers.insert(self.lanes.spot_at(fork, direction, prongs.trailing_zeros()));
                    prongs &= prongs - 1;
                    count += 1;
                }
            }
        }
        if count > 2 {
            stoppers = Cells::default();
        }
        stoppers.insert(fork);
        stoppers
    }
}
