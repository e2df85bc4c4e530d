//! Null-window alpha-beta for four in a row: it asks only whether the score is above `alpha`.
//!
//! A draw scores 0. A win scores 1, and 1 more for every two cells that it leaves free. A loss
//! scores as much below 0.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::ConnectFourSolver;
use super::bitboards::{Bitboard, Bitboards, Layout};
use crate::tictactoe::computer::{Cpu, Limits, PackedEntry, SharedTable, Square, Stopped};

/// A transposition table's entry: what is known about a position's score.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bounds {
    lower: i32,
    upper: i32,
    /// The logarithm of the nodes that it took to find out.
    work: u32,
}

impl Bounds {
    const LIMIT: i32 = 31;
    const UNKNOWN: Self = Self { lower: -Self::LIMIT, upper: Self::LIMIT, work: 0 };

    #[inline(always)]
    const fn exceeds(self, alpha: i32) -> Option<bool> {
        if self.lower > alpha || self.upper <= alpha { Some(self.lower > alpha) } else { None }
    }
}

impl PackedEntry for Bounds {
    const BITS: u32 = 17;

    #[inline(always)]
    fn pack(self) -> u64 {
        let biased = |score| (score + Self::LIMIT + 1) as u64;
        biased(self.lower) | biased(self.upper) << 6 | u64::from(self.work.min(31)) << 12
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        let score = |biased: u64| (biased % 64) as i32 - Self::LIMIT - 1;
        Self { lower: score(bits), upper: score(bits >> 6), work: (bits >> 12) as u32 % 32 }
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
struct Child {
    position: Bitboards,
    key: u64,
}

/// One thread's search.
pub(super) struct Worker<'a> {
    layout: &'a Layout,
    root: &'a Bitboards,
    table: &'a SharedTable<Bounds>,
    busy: &'a BusyNodes,
    limits: Limits,
    cpu: Cpu,
    nodes: u64,
    /// For each number of free cells, the moves of the position that is being searched.
    children: Vec<[Child; Layout::MAX_WIDTH]>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(solver: &'a ConnectFourSolver, limits: Limits) -> Self {
        let ConnectFourSolver { layout, root, table, busy } = solver;
        let children = vec![[Child::default(); _]; Bitboard::BITS as usize];
        Self { layout, root, table, busy, limits, cpu: Cpu::detect(), nodes: 0, children }
    }

    /// The index of the first of the root's `moves` that scores more than `alpha`.
    pub(super) fn first_above(
        &mut self,
        moves: &[Square],
        alpha: i32,
    ) -> Result<Option<usize>, Stopped> {
        for (index, &square) in moves.iter().enumerate() {
            let position = self.layout.after(*self.root, self.layout.bit(square));
            let child_exceeds = match self.static_answer(position, -alpha - 1) {
                Some(answer) => answer,
                None => {
                    self.search(Child { position, key: self.layout.key(position) }, -alpha - 1)?
                }
            };
            if !child_exceeds {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn static_answer(&self, position: Bitboards, alpha: i32) -> Option<bool> {
        let free = self.layout.free_cells(position);
        if self.layout.non_losing_moves(position) == 0 {
            return Some(-(free / 2) > alpha);
        }
        // Neither side wins with its next move.
        let trivial = Bounds { lower: -((free - 2).max(0) / 2), upper: (free - 1) / 2, work: 0 };
        match trivial.exceeds(alpha) {
            None if alpha >= -1 => {
                self.layout.claimeven_bound(position).filter(|&upper| upper <= alpha).map(|_| false)
            }
            answer => answer,
        }
    }

    /// Whether the player to move scores more than `alpha`.
    fn search(&mut self, Child { position, key }: Child, alpha: i32) -> Result<bool, Stopped> {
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
                bounds.work = bounds.work.max((self.nodes - before).ilog2());
                self.table.store(key, bounds);
                Ok(exceeds)
            },
        )
    }

    /// Lists the moves after which it takes a search to tell whether the opponent exceeds `alpha`.
    /// It gives `None` if there is a move after which they are known not to.
    #[inline(always)]
    fn expand(&mut self, position: Bitboards, alpha: i32) -> Option<Sorter> {
        let free = self.layout.free_cells(position) as usize;
        let (mut moves, mut count) = (self.layout.non_losing_moves(position), 0);
        while moves != 0 {
            let next = self.layout.after(position, moves & moves.wrapping_neg());
            moves &= moves - 1;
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
            let score = if count > 1 { self.move_score(position, child.position) } else { 0 };
            sorter.0[index] = (1 + score) * Layout::MAX_WIDTH as u16 + index as u16;
        }
        // Enhanced transposition cutoff: a child that is in the table may settle it unsearched.
        for (index, child) in self.children[free][..count].iter().enumerate() {
            match self.table.probe(child.key).and_then(|bounds| bounds.exceeds(alpha)) {
                Some(false) => return None,
                Some(true) => sorter.0[index] = 0,
                None => {}
            }
        }
        Some(sorter)
    }

    /// Move ordering: how good the move from `before` to `after` looks.
    #[inline(always)]
    fn move_score(&self, before: Bitboards, after: Bitboards) -> u16 {
        let square = before.occupied ^ after.occupied;
        // A threat above one of the opponent's is unlikely ever to be played.
        let threats = after.opponent_threats & !(before.opponent_threats << 1);
        let parity = self.layout.parity_rows(after);
        let score = 16 * threats.count_ones()
            + 24 * (threats & parity & !self.layout.playable(after)).count_ones()
            + 20 * (threats & threats >> 1).count_ones()
            + 6 * u32::from(square & parity != 0)
            + 4 * self.layout.lines_through(square, !after.own)
            + self.layout.lines_through(square, !before.own);
        score as u16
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
                    deferred.0[index] = moves.0[index];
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

/// Gives the indices of a position's children, the most promising first.
///
/// Each entry is a move score followed by its own index, or 0 for no child.
#[derive(Debug, Clone, Copy, Default)]
struct Sorter([u16; Layout::MAX_WIDTH]);

impl Iterator for Sorter {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(0, u16::max);
        self.0 = self.0.map(|entry| if entry == best { 0 } else { entry });
        (best != 0).then_some(usize::from(best) % Layout::MAX_WIDTH)
    }
}
