//! Alpha-beta for four in a row, cut down to one question: is the score above this bar?
//!
//! A draw scores 0. A win scores 1, and 1 more for every two cells that it leaves free. A loss
//! scores as much below 0.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::FourInARow;
use super::grid::{Bits, Grid, Stacks};
use crate::tictactoe::computer::{Clock, Cpu, Packed, Shared, Spent};

/// What is known about a position's score.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bounds {
    least: i32,
    most: i32,
    /// The logarithm of the positions that it took to find out.
    work: u32,
}

impl Bounds {
    const LIMIT: i32 = 31;
    const UNKNOWN: Self = Self { least: -Self::LIMIT, most: Self::LIMIT, work: 0 };

    #[inline(always)]
    const fn exceeds(self, bar: i32) -> Option<bool> {
        if self.least > bar || self.most <= bar { Some(self.least > bar) } else { None }
    }
}

impl Packed for Bounds {
    const BITS: u32 = 17;

    #[inline(always)]
    fn pack(self) -> u64 {
        let field = |score| (score + Self::LIMIT + 1) as u64;
        field(self.least) | field(self.most) << 6 | u64::from(self.work.min(31)) << 12
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        let score = |field: u64| (field % 64) as i32 - Self::LIMIT - 1;
        Self { least: score(bits), most: score(bits >> 6), work: (bits >> 12) as u32 % 32 }
    }

    #[inline(always)]
    fn worth(self, _: Self) -> i32 {
        self.work as i32
    }
}

/// The keys of positions that some thread is working on, so that the others take another first.
#[derive(Debug)]
pub(super) struct Claims([AtomicU64; 256]);

impl Claims {
    /// With fewer free cells, a position is over too soon to be worth sharing out.
    const FREE_CELLS: i32 = 22;

    pub(super) const fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    const fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(key >> 56) as usize]
    }
}

/// The position after a move.
#[derive(Debug, Clone, Copy, Default)]
struct Child {
    stacks: Stacks,
    key: u64,
}

/// One thread's search.
pub(super) struct Prover<'a> {
    grid: &'a Grid,
    bounds: &'a Shared<Bounds>,
    claims: &'a Claims,
    clock: Clock,
    cpu: Cpu,
    visited: u64,
    /// For each number of free cells, the moves of the position that is being searched.
    children: Vec<[Child; Grid::WIDEST]>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        FourInARow { grid, bounds, claims, .. }: &'a FourInARow,
        clock: Clock,
    ) -> Self {
        let children = vec![[Child::default(); _]; Bits::BITS as usize];
        Self { grid, bounds, claims, clock, cpu: Cpu::detect(), visited: 0, children }
    }

    /// Whether the player to move scores more than `bar`.
    pub(super) fn exceeds(&mut self, stacks: Stacks, bar: i32) -> Result<bool, Spent> {
        match self.at_a_glance(stacks, bar) {
            Some(answer) => Ok(answer),
            None => self.search(Child { stacks, key: self.grid.key(stacks) }, bar),
        }
    }

    #[inline(always)]
    fn at_a_glance(&self, stacks: Stacks, bar: i32) -> Option<bool> {
        let free = self.grid.free_cells(stacks);
        if self.grid.safe_moves(stacks) == 0 {
            return Some(-(free / 2) > bar);
        }
        // Neither side wins with its next move.
        let plain = Bounds { least: -((free - 2).max(0) / 2), most: (free - 1) / 2, work: 0 };
        match plain.exceeds(bar) {
            None if bar >= -1 => {
                self.grid.against_follower(stacks).filter(|&most| most <= bar).map(|_| false)
            }
            answer => answer,
        }
    }

    fn search(&mut self, Child { stacks, key }: Child, bar: i32) -> Result<bool, Spent> {
        self.cpu.run(
            #[inline(always)]
            || {
                self.clock.tick()?;
                let mut bounds = self.bounds.get(key).unwrap_or(Bounds::UNKNOWN);
                if let Some(answer) = bounds.exceeds(bar) {
                    return Ok(answer);
                }
                let before = self.visited;
                self.visited += 1;
                let free = self.grid.free_cells(stacks);
                let exceeds = match self.open_children(stacks, -bar - 1) {
                    None => true,
                    Some(order) if free >= Claims::FREE_CELLS => {
                        self.share_out(key, free, order, bar)?
                    }
                    Some(order) => self.try_in_turn(free, order, bar)?,
                };
                if exceeds {
                    bounds.least = bar + 1;
                } else {
                    bounds.most = bar;
                }
                bounds.work = bounds.work.max((self.visited - before).ilog2());
                self.bounds.put(key, bounds);
                Ok(exceeds)
            },
        )
    }

    /// Lists the moves after which it takes a search to tell whether the opponent exceeds `bar`.
    /// It gives `None` if there is a move after which they are known not to.
    #[inline(always)]
    fn open_children(&mut self, stacks: Stacks, bar: i32) -> Option<Order> {
        let free = self.grid.free_cells(stacks) as usize;
        let (mut moves, mut count) = (self.grid.safe_moves(stacks), 0);
        while moves != 0 {
            let next = self.grid.after(stacks, moves & moves.wrapping_neg());
            moves &= moves - 1;
            match self.at_a_glance(next, bar) {
                Some(false) => return None,
                Some(true) => {}
                None => {
                    let key = self.grid.key(next);
                    self.bounds.prefetch(key);
                    self.children[free][count] = Child { stacks: next, key };
                    count += 1;
                }
            }
        }
        let mut order = Order::default();
        // This also gives the table's entries time to arrive.
        for (index, child) in self.children[free][..count].iter().enumerate() {
            let promise = if count > 1 { self.promise(stacks, child.stacks) } else { 0 };
            order.0[index] = (1 + promise) * Grid::WIDEST as u16 + index as u16;
        }
        for (index, child) in self.children[free][..count].iter().enumerate() {
            match self.bounds.get(child.key).and_then(|bounds| bounds.exceeds(bar)) {
                Some(false) => return None,
                Some(true) => order.0[index] = 0,
                None => {}
            }
        }
        Some(order)
    }

    /// How good the move from `before` to `after` looks. It decides only when the move is tried.
    #[inline(always)]
    fn promise(&self, before: Stacks, after: Stacks) -> u16 {
        let cell = before.taken ^ after.taken;
        // A threat above one of the opponent's is unlikely ever to be played.
        let threats = after.dangers & !(before.dangers << 1);
        let timely = self.grid.timely_rows(after);
        let promise = 16 * threats.count_ones()
            + 24 * (threats & timely & !self.grid.playable(after)).count_ones()
            + 20 * (threats & threats >> 1).count_ones()
            + 6 * u32::from(cell & timely != 0)
            + 4 * self.grid.lines_through(cell, !after.own)
            + self.grid.lines_through(cell, !before.own);
        promise as u16
    }

    #[inline(always)]
    fn try_in_turn(&mut self, free: i32, order: Order, bar: i32) -> Result<bool, Spent> {
        for index in order {
            if !self.search(self.children[free as usize][index], -bar - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Like [`try_in_turn`](Self::try_in_turn), but puts off moves that another thread is busy with.
    /// All threads try the first move, since it often makes the others needless.
    fn share_out(&mut self, key: u64, free: i32, order: Order, bar: i32) -> Result<bool, Spent> {
        let mut put_off = Order::default();
        for (rank, index) in order.enumerate() {
            let child = self.children[free as usize][index];
            let claim = self.claims.slot(child.key);
            if rank > 0 {
                if let Some(answer) = self.bounds.get(key).and_then(|bounds| bounds.exceeds(bar)) {
                    return Ok(answer);
                } else if claim.load(Relaxed) == child.key {
                    put_off.0[index] = order.0[index];
                    continue;
                }
                claim.store(child.key, Relaxed);
            }
            let holds = self.search(child, -bar - 1);
            if rank > 0 {
                claim.store(0, Relaxed);
            }
            if !holds? {
                return Ok(true);
            }
        }
        self.try_in_turn(free, put_off, bar)
    }
}

/// Gives the places of a position's children, the most promising first.
///
/// Each entry is a promise followed by its own place, or 0 for no child.
#[derive(Debug, Clone, Copy, Default)]
struct Order([u16; Grid::WIDEST]);

impl Iterator for Order {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(0, u16::max);
        self.0 = self.0.map(|entry| if entry == best { 0 } else { entry });
        (best != 0).then_some(usize::from(best) % Grid::WIDEST)
    }
}
