//! Mastermind: a proof if one can be had in time, and otherwise the best move found.

mod schedule;
#[cfg(test)]
mod tests;
mod ultimate;

use std::num::NonZeroUsize;
use std::thread;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{
    Advice, Limits, Plies, Position, Proof, Search, Solver, Square, Tactics, Value, Weights,
    retrograde, shared_table,
};
use crate::Budget;
use crate::tictactoe::{Board, Rules, Size, Status};

/// With this many free cells or fewer, a position is solved exactly.
pub(super) const ENDGAME: Plies = 12;
/// A glance goes by nodes, so that it is no stronger on a faster computer.
const GLANCE_NODES: u64 = 50;
/// How many moves the heuristic search chooses from.
pub(super) const MAX_ROOT_MOVES: usize = 32;

/// The strongest computer player, for those who want to set its limits or to keep it for a game.
///
/// It remembers its search from one move to the next, which makes it a little stronger than
/// [`choose`](super::choose). It takes memory only as it thinks, and frees it when it is dropped.
///
/// ```
/// use std::num::NonZeroUsize;
/// use std::time::Duration;
///
/// use crisscross_engine::Budget;
/// use crisscross_engine::tictactoe::{Board, Mastermind, Rules, Value};
///
/// let mut mastermind = Mastermind::new();
/// mastermind.set_threads(NonZeroUsize::MIN);
/// let budget = Budget::new(Duration::from_secs(1));
/// let advice = mastermind.choose(&Board::new(Rules::default()), &budget, &mut rand::rng());
/// assert_eq!(advice.and_then(|advice| advice.value), Some(Value::Draw));
/// ```
#[derive(Debug)]
pub struct Mastermind {
    /// `None` for as many as suit this computer.
    threads: Option<NonZeroUsize>,
    max_entries: usize,
    uses_book: bool,
    /// The rules under which the search filled its table.
    rules: Rules,
    search: Search,
    /// The score that the search gave the latest move, if it came to a search.
    last_score: Option<i32>,
}

impl Mastermind {
    /// More cores than this are left to the rest of the computer, unless they are asked for.
    const DEFAULT_THREADS: usize = 4;
    const MAX_THREADS: usize = 64;
    const MAX_MEMORY: usize = 256 << 20;

    /// A player that thinks on up to four cores, and within 256 MB.
    pub fn new() -> Self {
        Self {
            threads: None,
            max_entries: Self::entries_within(Self::MAX_MEMORY),
            uses_book: true,
            rules: Rules::default(),
            search: Search::default(),
            last_score: None,
        }
    }

    /// Sets how many threads it thinks on, up to 64.
    pub const fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = Some(threads);
    }

    /// Sizes its tables to keep within so many `bytes`. It never takes more than 256 MB, and may
    /// need 20 MB whatever the limit.
    pub fn set_memory(&mut self, bytes: usize) {
        let max_entries = Self::entries_within(bytes);
        if max_entries < self.max_entries {
            self.search = Search::default();
        }
        self.max_entries = max_entries;
    }

    /// Makes it prove the openings of four in a row afresh, to measure the solver.
    #[doc(hidden)]
    pub const fn disable_book(&mut self) {
        self.uses_book = false;
    }

    /// The largest table gets half, and all the others together need less.
    fn entries_within(bytes: usize) -> usize {
        1 << (bytes.min(Self::MAX_MEMORY) / 2 / shared_table::ENTRY_BYTES).max(1).ilog2()
    }

    /// Its move on `board` within `budget`, or `None` if the game is over. It answers as soon as it
    /// has a proof. Even a spent budget gives a legal move.
    pub fn choose(&mut self, board: &Board, budget: &Budget, rng: &mut impl Rng) -> Option<Advice> {
        let nodes = match board.rules().is_ultimate() {
            _ if !budget.is_glance() => u64::MAX,
            true => super::ultimate::GLANCE_NODES,
            false => GLANCE_NODES,
        };
        let limits = Limits::new(budget).max_nodes(nodes);
        (board.status() == Status::Playing).then(|| self.decide(board, &limits, rng))
    }

    /// How it rated the position of its latest move for the mover, from 0 for lost to 1 for won.
    /// There is no rating of a position that offers no choice, or is proven without a search.
    pub(crate) fn rating(&self) -> Option<f32> {
        self.last_score.map(Weights::win_chance)
    }

    pub(super) fn decide(&mut self, board: &Board, limits: &Limits, rng: &mut impl Rng) -> Advice {
        self.last_score = None;
        if self.rules != *board.rules() {
            (self.rules, self.search) = (board.rules().clone(), Search::default());
        }
        if let Some(&boards) = board.small_boards() {
            let (square, value) = self.play_ultimate(boards, limits, rng);
            return Advice { cell: Size::ULTIMATE.cell(square), value };
        }
        let mut position = Position::new(board);
        let mut moves = position.candidates();
        // Every search takes the first of equally good moves, so this is what varies the play.
        moves.shuffle(rng);
        if !is_endgame(&position) {
            // A proof comes much sooner from a promising move, so only near rivals change places.
            moves.sort_by_cached_key(|&square| {
                -i64::from(position.move_score(square)) * rng.random_range(100..120)
            });
        }
        let proof = prove_cheaply(&mut position, &moves, limits)
            .or_else(|| self.solve_or_search(board, &mut position, &mut moves, limits));
        let cell = position.grid().cell(proof.map_or_else(|| moves[0], |proof| proof.square));
        Advice { cell, value: proof.map(|proof| proof.value) }
    }

    fn threads(&self) -> usize {
        let default =
            || thread::available_parallelism().map_or(1, usize::from).min(Self::DEFAULT_THREADS);
        self.threads.map_or_else(default, usize::from).min(Self::MAX_THREADS)
    }
}

impl Default for Mastermind {
    fn default() -> Self {
        Self::new()
    }
}

/// The proofs that take next to no time: static tactics, and endgames. `moves` are the position's
/// candidates, in any order.
pub(super) fn prove_cheaply(
    position: &mut Position,
    moves: &[Square],
    limits: &Limits,
) -> Option<Proof> {
    let value = match position.tactics() {
        Tactics::Win { .. } => Value::Win,
        Tactics::Loss { .. } => Value::Loss,
        Tactics::Draw => Value::Draw,
        _ if !is_endgame(position) => return None,
        _ if position.properties().marks_vanish => return retrograde::solve(position, moves),
        _ => {
            // 3x3 takes under a millisecond, and must be perfect however busy the computer is.
            let is_tiny = position.grid().size() == Size::default();
            let limits = if is_tiny { Limits::unlimited() } else { limits.percent(95) };
            return Solver::new().solve_shortest(position, moves, limits);
        }
    };
    Some(Proof::new(moves[0], value))
}

fn is_endgame(position: &Position) -> bool {
    position.moves_left().map_or(position.grid().size() == Size::default(), |left| left <= ENDGAME)
}
