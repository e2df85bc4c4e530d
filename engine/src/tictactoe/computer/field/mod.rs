//! The board of five in a row and its kin: for each free cell, what a mark there would make.
//!
//! It covers the plain modes with lines of four to six. A move updates only the shapes that it
//! changes, and with them the running totals that the static heuristic and the threats are read
//! from.

mod cells;
mod fours;
mod lanes;
mod moves;
mod ripples;
mod shape;
#[cfg(test)]
mod tests;
mod weights;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::cells::Cells;
use self::lanes::Lanes;
use self::moves::Nearness;
use self::ripples::{Ripple, Ripples};
pub(super) use self::shape::Crossing;
use self::shape::{Goal, Shape, Stretch};
pub(super) use self::weights::Weights;
#[cfg(any(test, feature = "tuning"))]
pub(super) use self::{moves::Traits, weights::sigmoid};
use super::{Arena, BLOCK, CELLS, Cpu, Plies, Properties, Situation, Spot};
use crate::tictactoe::{Board, Mark};

/// Room for every shape pair's number, as a power of two.
const CROSSINGS: usize = 64;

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
    const fn swap(&mut self, old: Self, new: Self) {
        self.points_to_move += new.points_to_move - old.points_to_move;
        self.points_waiting += new.points_waiting - old.points_waiting;
        self.fives += new.fives - old.fives;
        self.forks += new.forks - old.forks;
    }
}

/// What each cell offers one side. A cell that is not free offers nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Offers {
    /// A shape for each direction.
    shapes: [u16; CELLS],
    crossings: [u8; CELLS],
}

/// What taking a move back restores.
#[derive(Debug, Clone, Copy)]
struct Turn {
    spot: Spot,
    totals: [Totals; 2],
    changes: usize,
}

/// A cell's offer before it changed.
#[derive(Debug, Clone, Copy)]
struct Change {
    spot: u16,
    shapes: u16,
    crossing: u8,
    side: Mark,
}

/// A game that is not over. As on a [`Position`](super::Position), no line is ever made.
#[derive(Debug, Clone)]
pub(super) struct Field {
    cpu: Cpu,
    goal: Goal,
    area: usize,
    lanes: Lanes,
    ripples: Ripples,
    nearness: Nearness,
    weights: Weights,
    crossing_of: &'static [u8; 1 << 16],
    totals_of: [Totals; CROSSINGS],
    mark_keys: Vec<[u64; 2]>,
    key: u64,
    offers: Box<[Offers; 2]>,
    totals: [Totals; 2],
    turns: Vec<Turn>,
    changes: Vec<Change>,
}

impl Field {
    /// The field of `board`, if its rules have shapes.
    pub(super) fn new(board: &Board, weights: &Weights) -> Option<Self> {
        let (rules, size) = (board.rules(), board.rules().size());
        let properties = Properties::of(rules);
        let goal = Goal { line: size.line().into(), is_exact: !properties.overlines_count };
        if !properties.is_gomoku_like || !(Goal::SHORTEST..=Goal::LONGEST).contains(&goal.line) {
            return None;
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let nothing = Offers { shapes: [0; _], crossings: [0; _] };
        let mut field = Self {
            cpu: Cpu::detect(),
            goal,
            area: size.area(),
            lanes: Lanes::new(rules),
            ripples: Ripples::new(goal, Cpu::detect()),
            nearness: Nearness::new(size),
            weights: weights.clone(),
            crossing_of: Crossing::table(),
            totals_of: std::array::from_fn(|number| Totals {
                points_to_move: weights.to_move.get(number).map_or(0, |&points| points),
                points_waiting: weights.waiting.get(number).map_or(0, |&points| points),
                fives: (number >= Crossing::FIVE.index()).into(),
                forks: (number >= Crossing::FORK.index()).into(),
            }),
            mark_keys: size.cells().map(|_| rng.random()).collect(),
            key: rng.random(),
            offers: Box::new([nothing.clone(), nothing]),
            totals: Default::default(),
            turns: Vec::new(),
            changes: Vec::new(),
        };
        field.survey();
        for &cell in board.moves() {
            field.play(size.index(cell));
        }
        Some(field)
    }

    /// Notes the shapes of the empty board, where a short line gives a lone mark some.
    fn survey(&mut self) {
        for (spot, direction) in (0..self.area).flat_map(|spot| (0..4).map(move |way| (spot, way)))
        {
            let shape =
                self.lanes.stretch(spot, direction, Mark::X).shape(self.goal, Stretch::MIDDLE);
            let ripple = (shape as Ripple) << (Shape::BITS * self.goal.reach());
            self.spread(ripple, spot, direction, Mark::X);
            self.spread(ripple, spot, direction, Mark::O);
        }
    }

    pub(super) const fn turn(&self) -> Mark {
        Mark::after(self.turns.len())
    }

    /// The move that was made so many plies `ago`, 1 for the last.
    pub(super) fn move_from(&self, ago: usize) -> Option<Spot> {
        Some(self.turns[self.turns.len().checked_sub(ago)?].spot)
    }

    #[inline(always)]
    pub(super) const fn crossing(&self, mark: Mark, spot: Spot) -> Crossing {
        Crossing(self.offers[mark.index()].crossings[spot % CELLS])
    }

    /// What `spot` adds to the points of `mark`.
    pub(super) fn points(&self, mark: Mark, spot: Spot) -> i32 {
        let totals = self.totals_of[self.crossing(mark, spot).index()];
        if mark == self.turn() { totals.points_to_move } else { totals.points_waiting }
    }

    /// The cells on which `mark` would make the crossing `least` or a better one.
    #[inline(always)]
    pub(super) fn cells(&self, mark: Mark, least: Crossing) -> Cells {
        let blocks =
            &self.offers[mark.index()].crossings.as_chunks().0[..self.area.div_ceil(BLOCK)];
        Cells::from_blocks(
            blocks.len(),
            #[inline(always)]
            |index| self.cpu.at_least(&blocks[index], least.0),
        )
    }

    /// Changes the shapes of `side` around `middle`, in one direction.
    #[inline(always)]
    fn spread(&mut self, mut ripple: Ripple, middle: Spot, direction: usize, side: Mark) {
        let offers = &mut self.offers[side.index()];
        let mut totals = self.totals[side.index()];
        let lowest = Stretch::MIDDLE - self.goal.reach();
        while ripple != 0 {
            let cell = ripple.trailing_zeros() / Shape::BITS;
            let flips = ripple >> (cell * Shape::BITS) & Shape::MASK;
            ripple ^= flips << (cell * Shape::BITS);

            let spot = self.lanes.spot_at(middle, direction, lowest + cell) % CELLS;
            let (shapes, crossing) = (offers.shapes[spot], offers.crossings[spot]);
            self.changes.push(Change { spot: spot as u16, shapes, crossing, side });
            let new_shapes = shapes ^ (flips as u16) << (direction as u32 * Shape::BITS);
            let new_crossing = self.crossing_of[usize::from(new_shapes)];
            (offers.shapes[spot], offers.crossings[spot]) = (new_shapes, new_crossing);
            let totals_of = |crossing| self.totals_of[usize::from(crossing) % CROSSINGS];
            totals.swap(totals_of(crossing), totals_of(new_crossing));
        }
        self.totals[side.index()] = totals;
    }

    #[inline(always)]
    fn toggle(&mut self, spot: Spot) {
        self.lanes.toggle(spot, self.turn());
        self.key = self.key_after(spot);
    }

    #[inline(always)]
    const fn own_and_other(&self) -> (Totals, Totals) {
        (self.totals[self.turn().index()], self.totals[self.turn().other().index()])
    }
}

impl Arena for Field {
    const SWING: Option<i32> = Some(Weights::ODDS);

    fn play(&mut self, spot: Spot) {
        self.cpu.run(
            #[inline(always)]
            || {
                let mover = self.turn();
                let turn = Turn { spot, totals: self.totals, changes: self.changes.len() };
                for side in [mover, mover.other()] {
                    for direction in 0..4 {
                        let stretch = self.lanes.stretch(spot, direction, side);
                        let ripple = self.ripples.of(stretch, side == mover);
                        self.spread(ripple, spot, direction, side);
                    }
                }
                self.toggle(spot);
                self.turns.push(turn);
            },
        );
    }

    fn take_back(&mut self) {
        let Some(Turn { spot, totals, changes }) = self.turns.pop() else { return };
        self.toggle(spot);
        self.totals = totals;
        for change in self.changes.drain(changes..).rev() {
            let (offers, spot) =
                (&mut self.offers[change.side.index()], usize::from(change.spot) % CELLS);
            (offers.shapes[spot], offers.crossings[spot]) = (change.shapes, change.crossing);
        }
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn key_after(&self, spot: Spot) -> u64 {
        self.key ^ self.mark_keys[spot][self.turn().index()]
    }

    /// Proofs rest on this, so nothing here is a guess.
    #[inline(always)]
    fn situation(&self) -> Situation {
        let (own, other) = self.own_and_other();
        match other.fives {
            _ if own.fives > 0 => Situation::Won(1),
            0 if own.forks > 0 => Situation::Won(3),
            0 if other.forks > 0 => Situation::Pressed,
            0 => Situation::Quiet,
            1 => {
                let block = self.cells(self.turn().other(), Crossing::FIVE).next();
                block.map_or(Situation::Quiet, Situation::Forced)
            }
            _ => Situation::Lost(2),
        }
    }

    #[inline(always)]
    fn score(&self) -> i32 {
        let (own, other) = self.own_and_other();
        self.weights.turn + own.points_to_move - other.points_waiting
    }

    fn allows(&self, spot: Spot) -> bool {
        self.lanes.is_free(spot)
    }

    #[inline(always)]
    fn each_move(&self, mut visit: impl FnMut(Spot, i32)) {
        let traits = self.traits();
        for spot in self.candidates() {
            visit(spot, self.weights.priority(traits(spot)));
        }
    }

    fn quick_win(&mut self) -> Option<Plies> {
        self.glance_at_fours()
    }
}
