//! Null-window alpha-beta for four in a row: it asks only whether the score is above `alpha`.
//!
//! A draw scores 0. A win scores 1, and 1 more for every two cells that it leaves free. A loss
//! scores as much below 0.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Book;
use super::bitboards::{Bitboard, Bitboards, Layout, MAX_WIDTH};
use super::move_ordering::{Sorter, move_score};
use super::solver::BitboardSolver;
use crate::tictactoe::computer::{Cpu, Limits, PackedEntry, SharedTable, Stopped, Value};

/// A transposition table's entry: what is known about a position's score.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bounds {
    lower: i32,
    upper: i32,
    /// The logarithm to base 4 of the nodes that it took to find out.
    work: u32,
}

impl Bounds {
    const LIMIT: i32 = 63;
    const UNKNOWN: Self = Self { lower: -Self::LIMIT, upper: Self::LIMIT, work: 0 };

    #[inline(always)]
    const fn exceeds(self, alpha: i32) -> Option<bool> {
        if self.lower > alpha || self.upper <= alpha { Some(self.lower > alpha) } else { None }
    }
}

impl PackedEntry for Bounds {
    const BITS: u32 = 18;

    #[inline(always)]
    fn pack(self) -> u64 {
        let biased = |score| (score + Self::LIMIT + 1) as u64;
        biased(self.lower) | biased(self.upper) << 7 | u64::from(self.work.min(15)) << 14
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        let score = |biased: u64| (biased % 128) as i32 - Self::LIMIT - 1;
        Self { lower: score(bits), upper: score(bits >> 7), work: (bits >> 14) as u32 % 16 }
    }

    #[inline(always)]
    fn keep_priority(self, _: Self) -> i32 {
        self.work as i32
    }
}

/// For ABDADA: the keys of positions that some thread is working on, so that the others take
/// another first.
#[derive(Debug)]
pub(super) struct BusyNodes([AtomicU64; 256]);

impl BusyNodes {
    /// With fewer free cells, a position is over too soon to be worth sharing out.
    const MIN_FREE_CELLS: i32 = 22;

    pub(super) const fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    const fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(key >> 56) as usize]
    }
}

/// The position after a move.
#[derive(Debug, Clone, Copy, Default)]
struct Child<B> {
    position: Bitboards<B>,
    key: u64,
}

/// One thread's search.
pub(super) struct Worker<'a, B> {
    layout: &'a Layout<B>,
    table: &'a SharedTable<Bounds>,
    busy: &'a BusyNodes,
    book: Book,
    limits: Limits,
    cpu: Cpu,
    nodes: u64,
    /// For each number of free cells, the moves of the position that is being searched.
    children: Vec<[Child<B>; MAX_WIDTH]>,
}

impl<'a, B: Bitboard> Worker<'a, B> {
    /// With fewer free cells, a position is too seldom in the book to be worth looking up.
    const MIN_BOOK_CELLS: i32 = 30;

    pub(super) fn new(solver: &'a BitboardSolver<B>, limits: Limits) -> Self {
        let &BitboardSolver { ref layout, root, ref table, ref busy, book } = solver;
        let children = vec![[Child::default(); _]; layout.free_cells(root) as usize];
        Self { layout, table, busy, book, limits, cpu: Cpu::detect(), nodes: 0, children }
    }

    /// Whether the player to move scores more than `alpha`, in a `position` that follows the root.
    pub(super) fn exceeds(&mut self, position: Bitboards<B>, alpha: i32) -> Result<bool, Stopped> {
        match self.static_answer(position, alpha) {
            Some(answer) => Ok(answer),
            None => self.search(Child { position, key: self.layout.key(position) }, alpha),
        }
    }

    #[inline(always)]
    fn static_answer(&self, position: Bitboards<B>, alpha: i32) -> Option<bool> {
        let free = self.layout.free_cells(position);
        if self.layout.non_losing_moves(position).is_zero() {
            return Some(-(free / 2) > alpha);
        }
        // Neither side wins with its next move.
        let mut bounds = Bounds { lower: -((free - 2).max(0) / 2), upper: (free - 1) / 2, work: 0 };
        if free >= Self::MIN_BOOK_CELLS && !self.book.is_empty() {
            match self.book.value(self.layout, position) {
                Some(Value::Win) => bounds.lower = 1,
                Some(Value::Draw) => (bounds.lower, bounds.upper) = (0, 0),
                Some(Value::Loss) => bounds.upper = -1,
                None => {}
            }
        }
        match bounds.exceeds(alpha) {
            None if alpha >= -1 => {
                self.layout.claimeven_bound(position).filter(|&upper| upper <= alpha).map(|_| false)
            }
            answer => answer,
        }
    }

    /// Whether the player to move scores more than `alpha`.
    fn search(&mut self, Child { position, key }: Child<B>, alpha: i32) -> Result<bool, Stopped> {
        self.cpu.run(
            #[inline(always)]
            || {
                self.limits.count_node()?;
                let mut bounds = self.table.probe(key).unwrap_or(Bounds::UNKNOWN);
                if let Some(answer) = bounds.exceeds(alpha) {
                    return Ok(answer);
                }
                let before = self.nodes;
                self.nodes += 1;
                let free = self.layout.free_cells(position);
                let exceeds = match self.expand(position, -alpha - 1) {
                    None => true,
                    Some(moves) if free >= BusyNodes::MIN_FREE_CELLS => {
                        self.search_in_parallel(key, free, moves, alpha)?
                    }
                    Some(moves) => self.search_in_order(free, moves, alpha)?,
                };
                if exceeds {
                    bounds.lower = alpha + 1;
                } else {
                    bounds.upper = alpha;
                }
                bounds.work = bounds.work.max((self.nodes - before).ilog2().div_ceil(2));
                self.table.store(key, bounds);
                Ok(exceeds)
            },
        )
    }

    /// Lists the moves after which it takes a search to tell whether the opponent exceeds `alpha`.
    /// It gives `None` if there is a move after which they are known not to.
    #[inline(always)]
    fn expand(&mut self, position: Bitboards<B>, alpha: i32) -> Option<Sorter> {
        let (free, mut count) = (self.layout.free_cells(position) as usize, 0);
        for square in self.layout.non_losing_moves(position).cells() {
            let next = self.layout.after(position, square);
            match self.static_answer(next, alpha) {
                Some(false) => return None,
                Some(true) => {}
                None => {
                    let key = self.layout.key(next);
                    self.table.prefetch(key);
                    self.children[free][count] = Child { position: next, key };
                    count += 1;
                }
            }
        }
        let mut sorter = Sorter::default();
        // This also gives the table's entries time to arrive.
        for (index, child) in self.children[free][..count].iter().enumerate() {
            let score =
                if count > 1 { move_score(self.layout, position, child.position) } else { 1 };
            sorter.insert(index, score);
        }
        // Enhanced transposition cutoff: a child that is in the table may settle it unsearched.
        for (index, child) in self.children[free][..count].iter().enumerate() {
            match self.table.probe(child.key).and_then(|bounds| bounds.exceeds(alpha)) {
                Some(false) => return None,
                Some(true) => sorter.remove(index),
                None => {}
            }
        }
        Some(sorter)
    }

    #[inline(always)]
    fn search_in_order(&mut self, free: i32, moves: Sorter, alpha: i32) -> Result<bool, Stopped> {
        for index in moves {
            if !self.search(self.children[free as usize][index], -alpha - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Simplified ABDADA: moves that another thread is busy with are deferred, so threads split up.
    /// All of them try the first move, since it often makes the others needless.
    fn search_in_parallel(
        &mut self,
        key: u64,
        free: i32,
        moves: Sorter,
        alpha: i32,
    ) -> Result<bool, Stopped> {
        let mut deferred = Sorter::default();
        for (move_index, index) in moves.enumerate() {
            let child = self.children[free as usize][index];
            let busy_key = self.busy.slot(child.key);
            if move_index > 0 {
                if let Some(answer) = self.table.probe(key).and_then(|bounds| bounds.exceeds(alpha))
                {
                    return Ok(answer);
                } else if busy_key.load(Relaxed) == child.key {
                    deferred.insert(index, (MAX_WIDTH - move_index) as u16);
                    continue;
                }
                busy_key.store(child.key, Relaxed);
            }
            let child_exceeds = self.search(child, -alpha - 1);
            if move_index > 0 {
                busy_key.store(0, Relaxed);
            }
            if !child_exceeds? {
                return Ok(true);
            }
        }
        self.search_in_order(free, deferred, alpha)
    }
}
