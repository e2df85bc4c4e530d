//! Move generation, and the features by which moves are ordered.

use super::shape::{Segment, Shape, ShapePair};
use super::square_set::SquareSet;
use super::{SQUARES, ShapeBoard};
use crate::tictactoe::computer::Square;
use crate::tictactoe::{Mark, Size};

/// All that a move's priority depends on.
#[derive(Debug, Clone, Copy)]
pub(crate) struct MoveFeatures {
    pub(crate) builds: ShapePair,
    pub(crate) blocks: ShapePair,
    /// The [`Proximity`] to the opponent's last move.
    pub(crate) near_last: u8,
    /// The same, to the mover's own last move.
    pub(crate) near_own: u8,
}

/// How two cells lie to each other: 0 for far apart, 1 to 4 for so many steps along a line, and
/// 5 or 6 for two or three steps off any line.
#[derive(Debug, Clone)]
pub(crate) struct Proximity {
    /// For each cell, a number such that each way of lying has its own difference.
    codes: Box<[u16; SQUARES]>,
    classes: Box<[u8; Self::DIFFERENCES]>,
}

impl Proximity {
    pub(crate) const CLASSES: usize = 7;
    const ROW: u16 = 64;
    const DIFFERENCES: usize = (Self::ROW as usize).pow(2);
    /// The code of a move that was never made, which is far from every cell.
    const NOWHERE: u16 = Self::ROW / 2;

    pub(super) fn new(size: Size) -> Self {
        let mut proximity = Self { codes: Box::new([0; _]), classes: Box::new([0; _]) };
        for (code, cell) in proximity.codes.iter_mut().zip(size.cells()) {
            *code = u16::from(cell.y) * Self::ROW + u16::from(cell.x);
        }
        for (right, down) in
            (-4..=4_i16).flat_map(|right| (-4..=4_i16).map(move |down| (right, down)))
        {
            let steps = right.abs().max(down.abs()) as u8;
            let is_in_line = right == 0 || down == 0 || right.abs() == down.abs();
            let difference = (down * Self::ROW as i16 + right) as usize % Self::DIFFERENCES;
            proximity.classes[difference] = match steps {
                _ if is_in_line => steps,
                2 | 3 => steps + 3,
                _ => 0,
            };
        }
        proximity
    }

    /// A way to tell how any cell lies to `square`.
    #[inline(always)]
    fn to(&self, square: Option<Square>) -> impl Fn(Square) -> u8 {
        let code = square.map_or(Self::NOWHERE, |square| self.codes[square % SQUARES]);
        move |other| {
            self.classes
                [usize::from(self.codes[other % SQUARES].wrapping_sub(code)) % Self::DIFFERENCES]
        }
    }
}

impl ShapeBoard {
    /// Whether two cells are within four steps of each other along a line.
    #[inline(always)]
    pub(crate) fn are_in_line(&self, one: Square, other: Square) -> bool {
        (1..=4).contains(&self.proximity.to(Some(one))(other))
    }

    /// A way to tell any move's features.
    #[inline(always)]
    pub(crate) fn features(&self) -> impl Fn(Square) -> MoveFeatures {
        let mover = self.turn();
        let (to_last, to_own) =
            (self.proximity.to(self.move_from(1)), self.proximity.to(self.move_from(2)));
        #[inline(always)]
        move |square| MoveFeatures {
            builds: self.pair(mover, square),
            blocks: self.pair(mover.other(), square),
            near_last: to_last(square),
            near_own: to_own(square),
        }
    }

    /// Sorts `moves` by priority, and leaves equal ones in their order.
    pub(crate) fn sort_by_priority(&self, moves: &mut [Square]) {
        let features = self.features();
        moves.sort_by_key(|&square| -self.weights.priority(features(square)));
    }

    /// The moves to search, where nobody can make a line and the mover cannot fork.
    ///
    /// If the opponent is about to fork, these are all the moves that do not lose at once.
    #[inline(always)]
    pub(crate) fn candidates(&self) -> SquareSet {
        let (mover, opponent) = (self.turn(), self.turn().other());
        if self.totals[opponent.index()].forks == 0 {
            let builds = self.squares(mover, ShapePair::of(Shape::Two, Shape::Two));
            let blocks = self.squares(opponent, ShapePair::of(Shape::OpenTwo, Shape::Two));
            return builds.union(&blocks);
        }
        let mut defences: Option<SquareSet> = None;
        for fork in self.squares(opponent, ShapePair::FORK) {
            let these = self.defences(opponent, fork);
            defences = Some(defences.map_or(these.clone(), |those| those.intersection(&these)));
        }
        self.squares(mover, ShapePair::FOUR).union(&defences.unwrap_or_default())
    }

    /// A fork is stopped on its own cell or, if it makes just two threats, on either of those.
    #[inline(always)]
    fn defences(&self, mark: Mark, fork: Square) -> SquareSet {
        let shapes = u64::from(self.tables[mark.index()].shapes[fork % SQUARES]);
        let (mut defences, mut count) = (SquareSet::default(), 0);
        for direction in 0..4 {
            if shapes >> (direction as u32 * Shape::BITS) & Shape::MASK >= Shape::Four as u64 {
                let segment = self.bitboards.segment(fork, direction, mark);
                let mut threats = segment.threats_after(self.goal, Segment::MIDDLE);
                while threats != 0 {
                    let at = threats.trailing_zeros();
                    defences.insert(self.bitboards.square_at(fork, direction, at));
                    threats &= threats - 1;
                    count += 1;
                }
            }
        }
        if count > 2 {
            defences = SquareSet::default();
        }
        defences.insert(fork);
        defences
    }
}
