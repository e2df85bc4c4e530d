//! The board of five in a row and its kin: for each free cell, what a mark there would make.
//!
//! It covers the gomoku-like modes with lines of four to six. Evaluation is incremental: a move
//! updates only the shapes that it changes, and with them the totals of points and threats.

mod bitboards;
mod movegen;
mod shape;
mod shape_deltas;
mod square_set;
#[cfg(test)]
mod tests;
mod vcf;
mod weights;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::bitboards::RotatedBitboards;
use self::movegen::Proximity;
pub(super) use self::shape::ShapePair;
use self::shape::{Goal, Segment, Shape};
use self::shape_deltas::{ShapeDelta, ShapeDeltaCache};
use self::square_set::SquareSet;
pub(super) use self::weights::Weights;
#[cfg(any(test, feature = "tuning"))]
pub(super) use self::{movegen::MoveFeatures, weights::sigmoid};
use super::{
    BLOCK, Cpu, Margins, Plies, Properties, SQUARES, Searchable, Selectivity, Square, ThreatState,
};
use crate::tictactoe::{Board, Mark};

/// Room for every shape pair's number, as a power of two.
const PAIRS: usize = 64;

/// What a cell adds to its side's totals, or those totals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
struct Totals {
    points_to_move: i32,
    points_waiting: i32,
    fives: i32,
    /// Fives count as forks too.
    forks: i32,
}

impl Totals {
    #[inline(always)]
    const fn replace(&mut self, old: Self, new: Self) {
        self.points_to_move += new.points_to_move - old.points_to_move;
        self.points_waiting += new.points_waiting - old.points_waiting;
        self.fives += new.fives - old.fives;
        self.forks += new.forks - old.forks;
    }
}

/// What a mark on each cell would make for one side. A cell that is not free has no shapes.
#[derive(Debug, Clone, PartialEq, Eq)]
struct ShapeTable {
    /// A shape for each direction.
    shapes: [u16; SQUARES],
    pairs: [u8; SQUARES],
}

/// What taking a move back restores.
#[derive(Debug, Clone, Copy)]
struct Undo {
    square: Square,
    totals: [Totals; 2],
    changes: usize,
}

/// A cell's shapes before they changed.
#[derive(Debug, Clone, Copy)]
#[repr(align(8))]
struct ShapeChange {
    square: u16,
    shapes: u16,
    pair: u8,
    side: Mark,
}

/// A game that is not over. As on a [`Position`](super::Position), no line is ever made.
#[derive(Debug, Clone)]
pub(super) struct ShapeBoard {
    cpu: Cpu,
    goal: Goal,
    area: usize,
    bitboards: RotatedBitboards,
    deltas: ShapeDeltaCache,
    /// For each byte of four deltas, how far its cell is from the mark.
    steps: [isize; BLOCK],
    proximity: Proximity,
    weights: Weights,
    pair_of: &'static [u8; 1 << 16],
    totals_of: [Totals; PAIRS],
    zobrist: Vec<[u64; 2]>,
    key: u64,
    tables: Box<[ShapeTable; 2]>,
    totals: [Totals; 2],
    undo_stack: Vec<Undo>,
    changes: Vec<ShapeChange>,
}

impl ShapeBoard {
    /// The shapes of `board`, if its rules have shapes.
    pub(super) fn new(board: &Board, weights: &Weights) -> Option<Self> {
        let (rules, size) = (board.rules(), board.rules().size());
        let properties = Properties::of(rules);
        let goal = Goal { line: size.line().into(), is_exact: !properties.overlines_count };
        if !properties.is_gomoku_like || !(Goal::SHORTEST..=Goal::LONGEST).contains(&goal.line) {
            return None;
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let nothing = ShapeTable { shapes: [0; _], pairs: [0; _] };
        let bitboards = RotatedBitboards::new(rules);
        let step = |byte: usize| {
            let (direction, cell) =
                (byte / size_of::<ShapeDelta>(), byte % size_of::<ShapeDelta>());
            let at = Segment::MIDDLE - goal.reach() + cell as u32;
            bitboards.square_at(0, direction, at).cast_signed()
        };
        let mut shape_board = Self {
            cpu: Cpu::detect(),
            goal,
            area: size.area(),
            steps: std::array::from_fn(step),
            bitboards,
            deltas: ShapeDeltaCache::new(goal, Cpu::detect()),
            proximity: Proximity::new(size),
            weights: weights.clone(),
            pair_of: ShapePair::table(),
            totals_of: std::array::from_fn(|number| Totals {
                points_to_move: weights.to_move.get(number).copied().unwrap_or(0),
                points_waiting: weights.waiting.get(number).copied().unwrap_or(0),
                fives: (number >= ShapePair::FIVE.index()).into(),
                forks: (number >= ShapePair::FORK.index()).into(),
            }),
            zobrist: size.cells().map(|_| rng.random()).collect(),
            key: rng.random(),
            tables: Box::new([nothing.clone(), nothing]),
            totals: Default::default(),
            undo_stack: Vec::new(),
            changes: Vec::new(),
        };
        shape_board.init_shapes();
        for &cell in board.moves() {
            shape_board.play(size.index(cell));
        }
        Some(shape_board)
    }

    /// Fills in the shapes of the empty board, where a short line gives a lone mark some.
    fn init_shapes(&mut self) {
        for square in 0..self.area {
            let shape = |way| {
                self.bitboards.segment(square, way, Mark::X).shape(self.goal, Segment::MIDDLE)
            };
            let shapes = (0..4).rev().fold(0, |all, way| all << Shape::BITS | shape(way) as u16);
            self.change(Mark::X, [(square, shapes)]);
            self.change(Mark::O, [(square, shapes)]);
        }
    }

    pub(super) const fn turn(&self) -> Mark {
        Mark::after(self.undo_stack.len())
    }

    /// The move that was made so many plies `ago`, 1 for the last.
    pub(super) fn move_from(&self, ago: usize) -> Option<Square> {
        Some(self.undo_stack[self.undo_stack.len().checked_sub(ago)?].square)
    }

    #[inline(always)]
    pub(super) const fn pair(&self, mark: Mark, square: Square) -> ShapePair {
        ShapePair(self.tables[mark.index()].pairs[square % SQUARES])
    }

    /// What `square` adds to the points of `mark`.
    pub(super) fn points(&self, mark: Mark, square: Square) -> i32 {
        let totals = self.totals_of[self.pair(mark, square).index()];
        if mark == self.turn() { totals.points_to_move } else { totals.points_waiting }
    }

    /// The cells on which `mark` would make the pair `min` or a better one.
    #[inline(always)]
    pub(super) fn squares(&self, mark: Mark, min: ShapePair) -> SquareSet {
        let blocks = &self.tables[mark.index()].pairs.as_chunks().0[..self.area.div_ceil(BLOCK)];
        SquareSet::from_blocks(
            blocks.len(),
            #[inline(always)]
            |index| self.cpu.at_least(&blocks[index], min.0),
        )
    }

    /// Changes the shapes of `side` for the mark that the mover is about to put on `middle`.
    #[inline(always)]
    fn change_around(&mut self, middle: Square, side: Mark) {
        let mut deltas = [ShapeDelta::default(); 4];
        for (direction, delta) in deltas.iter_mut().enumerate() {
            let segment = self.bitboards.segment(middle, direction, side);
            *delta = self.deltas.of(segment, side == Mark::after(self.undo_stack.len()));
        }
        // One loop over the cells of all four directions is mispredicted once, not four times.
        let flips: [u8; BLOCK] = bytemuck::cast(deltas);
        let (mut bytes, steps) = (self.cpu.at_least(&flips, 1), self.steps);
        let around = std::iter::from_fn(
            #[inline(always)]
            || {
                let byte = std::num::NonZero::new(bytes)?.trailing_zeros() as usize;
                bytes &= bytes - 1;
                let shift = (byte / size_of::<ShapeDelta>()) as u32 * Shape::BITS;
                Some((middle.wrapping_add_signed(steps[byte]), u16::from(flips[byte]) << shift))
            },
        );
        self.change(side, [(middle, self.tables[side.index()].shapes[middle % SQUARES])]);
        self.change(side, around);
    }

    /// Flips these bits of the shapes that `side` has on these cells.
    #[inline(always)]
    fn change(&mut self, side: Mark, flips: impl IntoIterator<Item = (Square, u16)>) {
        let table = &mut self.tables[side.index()];
        let mut totals = self.totals[side.index()];
        for (square, flips) in flips {
            let square = square % SQUARES;
            let (shapes, pair) = (table.shapes[square], table.pairs[square]);
            self.changes.push(ShapeChange { square: square as u16, shapes, pair, side });
            let new_pair = self.pair_of[usize::from(shapes ^ flips)];
            (table.shapes[square], table.pairs[square]) = (shapes ^ flips, new_pair);
            let totals_of = |pair| self.totals_of[usize::from(pair) % PAIRS];
            totals.replace(totals_of(pair), totals_of(new_pair));
        }
        self.totals[side.index()] = totals;
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square) {
        self.bitboards.toggle(square, self.turn());
        self.key = self.key_after(square);
    }

    #[inline(always)]
    const fn own_and_other(&self) -> (Totals, Totals) {
        (self.totals[self.turn().index()], self.totals[self.turn().other().index()])
    }
}

impl Searchable for ShapeBoard {
    const SELECTIVITY: Selectivity = Selectivity {
        threat_cost: 4,
        threat_horizon: 30,
        unstored_cost: 24,
        by_index: 38,
        by_priority: 31,
        margins: Some(Margins {
            window: 70,
            loss: 230,
            threatened_loss: 880,
            first_gain: 305,
            gain: 470,
            moves: 2,
        }),
    };

    fn play(&mut self, square: Square) {
        self.cpu.run(
            #[inline(always)]
            || {
                let mover = self.turn();
                let undo = Undo { square, totals: self.totals, changes: self.changes.len() };
                self.change_around(square, mover);
                self.change_around(square, mover.other());
                self.toggle(square);
                self.undo_stack.push(undo);
            },
        );
    }

    fn take_back(&mut self) {
        let Some(Undo { square, totals, changes }) = self.undo_stack.pop() else { return };
        self.toggle(square);
        self.totals = totals;
        // A move changes each cell once at most, so the order does not matter.
        let tables = &mut *self.tables;
        for change in &self.changes[changes..] {
            let (table, square) =
                (&mut tables[change.side.index()], usize::from(change.square) % SQUARES);
            (table.shapes[square], table.pairs[square]) = (change.shapes, change.pair);
        }
        self.changes.truncate(changes);
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn key_after(&self, square: Square) -> u64 {
        self.key ^ self.zobrist[square][self.turn().index()]
    }

    /// Proofs rest on this, so nothing here is a guess.
    #[inline(always)]
    fn threat_state(&self) -> ThreatState {
        let (own, other) = self.own_and_other();
        match other.fives {
            _ if own.fives > 0 => ThreatState::Won(1),
            0 if own.forks > 0 => ThreatState::Won(3),
            0 if other.forks > 0 => ThreatState::ForkThreat,
            0 => ThreatState::Quiet,
            1 => {
                let block = self.squares(self.turn().other(), ShapePair::FIVE).next();
                block.map_or(ThreatState::Quiet, ThreatState::Forced)
            }
            _ => ThreatState::Lost(2),
        }
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let (own, other) = self.own_and_other();
        self.weights.tempo + own.points_to_move - other.points_waiting
    }

    fn is_legal(&self, square: Square) -> bool {
        self.bitboards.is_free(square)
    }

    #[inline(always)]
    fn for_each_move(&self, mut visit: impl FnMut(Square, i32)) {
        let features = self.features();
        for square in self.candidates() {
            visit(square, self.weights.priority(features(square)));
        }
    }

    #[inline(always)]
    fn move_kind(&self, square: Square) -> Option<usize> {
        let (own, other) = (self.pair(self.turn(), square), self.pair(self.turn().other(), square));
        Some(own.best() * Shape::COUNT + other.best())
    }

    #[inline(always)]
    fn refined_priority(&mut self, square: Square, priority: i32) -> i32 {
        // The evaluation after a threat says little, since the answer is yet to come.
        let trust = match self.pair(self.turn(), square) {
            pair if pair >= ShapePair::FOUR => 4,
            pair if pair >= ShapePair::OPEN_THREE => 13,
            _ => 38,
        };
        // Having the move counts once for each side in this sum, and so cancels out.
        let before_and_after = self.evaluate() - self.with_move(square, |next| next.evaluate());
        priority * 45 / 64 + before_and_after.clamp(-2400, 2400) * trust / 256
    }

    fn quick_win(&mut self) -> Option<Plies> {
        self.quick_vcf()
    }
}
