//! The board for any rules, updated incrementally as moves are made and taken back.
//!
//! It plays by the [`Properties`] of the rules, so that the searches built on it hardly need to.

mod bit_set;
mod evaluation;
mod grid;
mod open_lines;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;
mod zobrist;

use bit_set::BitSet;
pub(super) use grid::Grid;
use open_lines::{OpenLines, SquareLines};
pub(super) use tactics::Tactics;
pub use threat::Threat;
use zobrist::ZobristKeys;

use super::{PRIORITY_SCALE, Plies, Properties, Searchable, Selectivity, Square, ThreatState};
use crate::tictactoe::{Board, Mark, Rules, Size};

/// A game that is not over.
///
/// A move that makes a line is never played on it: [`Position::tactics`] reports such a move one
/// turn earlier.
#[derive(Debug, Clone)]
pub(super) struct Position {
    grid: Grid,
    properties: Properties,
    /// The cells that are not rocks.
    square_count: usize,
    moves: Vec<Square>,
    playable: BitSet,
    lines: OpenLines,
    zobrist: Vec<[ZobristKeys; 2]>,
    keys: ZobristKeys,
    /// The keys before each of `moves`.
    earlier_keys: Vec<ZobristKeys>,
    /// How many of `moves` were made on the real board.
    real_moves: usize,
    /// The sorted keys of the positions that have stood twice on the real board.
    ///
    /// Coming back to one of them draws. No other repetition matters to a search, since whoever
    /// can force a win can do so without visiting any position twice.
    repeated_keys: Vec<u64>,
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        debug_assert!(!board.rules().is_ultimate(), "its lines are not those of one board");
        let mut position = Self::empty(board.rules());
        let mut history = Vec::new();
        for &cell in board.moves() {
            position.play(board.rules().size().index(cell));
            history.push(position.keys.identity());
        }
        history.sort_unstable();
        let repeats = history.chunk_by(u64::eq).filter(|visits| visits.len() > 1);
        position.repeated_keys = repeats.map(|visits| visits[0]).collect();
        position.real_moves = position.moves.len();
        position
    }

    fn empty(rules: &Rules) -> Self {
        let grid = Grid::new(rules);
        let area = rules.size().area();
        let mut playable = BitSet::new(area);
        for cell in Board::new(rules.clone()).legal_moves() {
            playable.toggle(rules.size().index(cell));
        }
        Self {
            properties: Properties::of(rules),
            square_count: area - rules.rocks().len(),
            moves: Vec::new(),
            playable,
            lines: OpenLines::new(&grid),
            zobrist: ZobristKeys::of_marks(rules),
            keys: ZobristKeys::default(),
            earlier_keys: Vec::new(),
            real_moves: 0,
            repeated_keys: Vec::new(),
            grid,
        }
    }

    pub(super) const fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) const fn properties(&self) -> Properties {
        self.properties
    }

    pub(super) const fn turn(&self) -> Mark {
        Mark::after(self.moves.len())
    }

    pub(super) fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The most moves that the game can still last, or `None` if marks vanish.
    pub(super) fn moves_left(&self) -> Option<Plies> {
        (!self.properties.marks_vanish).then(|| (self.square_count - self.moves.len()) as Plies)
    }

    pub(super) fn legal_moves(&self) -> Vec<Square> {
        self.moves_where(|_| true)
    }

    /// The legal moves that pass `test`, in reading order.
    pub(super) fn moves_where(&self, test: impl FnMut(Square) -> bool) -> Vec<Square> {
        self.playable.select(test)
    }

    /// How many lines `mark` could still make that miss exactly `missing` marks.
    pub(super) const fn open_lines(&self, mark: Mark, missing: usize) -> i32 {
        self.lines.open[mark.index()][missing]
    }

    pub(super) fn lines_through(&self, mark: Mark, square: Square) -> SquareLines {
        self.lines.by_square[square][mark.index()]
    }

    /// Whether `mark` would make a line on `square`.
    pub(super) fn completes(&self, mark: Mark, square: Square) -> bool {
        self.lines_through(mark, square).missing(1) > 0
    }

    /// Static move ordering: a good move builds own lines and blocks the opponent's or, where lines
    /// lose, does neither. The centre breaks ties.
    pub(super) fn move_score(&self, square: Square) -> i32 {
        self.weighted_score(square, 4)
    }

    /// The same with so much weight on `blocking`, against 5 on building.
    pub(super) fn weighted_score(&self, square: Square, blocking: i32) -> i32 {
        let mover = self.turn();
        let weight = 5 * self.lines_through(mover, square).weight()
            + blocking * self.lines_through(mover.other(), square).weight();
        let score = 64 * weight - i32::from(self.grid.centre_distance(square));
        if self.properties.line_loses { -score } else { score }
    }

    /// The most promising of `moves`, `max` at most, the best first.
    pub(super) fn best_moves(&self, mut moves: Vec<Square>, max: usize) -> Vec<Square> {
        let mut ranked: Vec<_> =
            moves.drain(..).map(|square| (-self.move_score(square), square as u16)).collect();
        if ranked.len() > max {
            ranked.select_nth_unstable(max);
            ranked.truncate(max);
        }
        ranked.sort_unstable();
        moves.extend(ranked.into_iter().map(|(_, square)| Square::from(square)));
        moves
    }

    /// Symmetry reduction: one key for all turned and mirrored forms, if they are worth the same.
    pub(super) fn canonical_key(&self) -> u64 {
        if self.repeated_keys.is_empty() { self.keys.canonical() } else { self.key() }
    }

    fn toggle_playable(&mut self, square: Square) {
        self.playable.toggle(square);
        let freed =
            if self.properties.has_gravity { self.grid.above(square) } else { self.vanishing() };
        if let Some(freed) = freed {
            self.playable.toggle(freed);
        }
    }

    fn keys_after(&self, square: Square) -> ZobristKeys {
        let of_mark = |square: Square| self.zobrist[square][self.turn().index()];
        if !self.properties.marks_vanish {
            return self.keys.toggled(of_mark(square));
        }
        let keys = self.keys.aged(1).toggled(of_mark(square));
        self.vanishing().map_or(keys, |gone| keys.toggled(of_mark(gone).aged(2 * self.grid.line())))
    }

    /// The mark that the next move removes.
    fn vanishing(&self) -> Option<Square> {
        self.own_mark_from(self.grid.line())
    }

    /// The mark that the next move leaves as its side's oldest and next to vanish. It will be gone
    /// before it can be part of a line, so the open lines leave it out while it still takes up its
    /// cell.
    fn next_to_vanish(&self) -> Option<Square> {
        self.own_mark_from(self.grid.line() - 1)
    }

    /// The mover's mark from `turns` turns ago, if marks vanish.
    fn own_mark_from(&self, turns: usize) -> Option<Square> {
        let index = self.moves.len().checked_sub(2 * turns)?;
        self.properties.marks_vanish.then(|| self.moves[index])
    }

    fn draws_by_repetition(&self, keys: ZobristKeys) -> bool {
        self.repeated_keys.binary_search(&keys.identity()).is_ok()
    }
}

impl Searchable for Position {
    const SELECTIVITY: Selectivity = Selectivity::CAUTIOUS;

    fn play(&mut self, square: Square) {
        let mover = self.turn();
        self.earlier_keys.push(self.keys);
        self.keys = self.keys_after(square);
        self.lines.change(&self.grid, square, mover, 1);
        if let Some(oldest) = self.next_to_vanish() {
            self.lines.change(&self.grid, oldest, mover, -1);
        }
        self.toggle_playable(square);
        self.moves.push(square);
    }

    fn take_back(&mut self) {
        let Some((square, keys)) = self.moves.pop().zip(self.earlier_keys.pop()) else { return };
        let mover = self.turn();
        self.toggle_playable(square);
        if let Some(oldest) = self.next_to_vanish() {
            self.lines.change(&self.grid, oldest, mover, 1);
        }
        self.lines.change(&self.grid, square, mover, -1);
        self.keys = keys;
    }

    fn key(&self) -> u64 {
        self.keys.identity()
    }

    fn key_after(&self, square: Square) -> u64 {
        self.keys_after(square).identity()
    }

    fn threat_state(&self) -> ThreatState {
        match self.tactics() {
            Tactics::Win { plies, .. } => ThreatState::Won(plies),
            Tactics::Loss { plies, .. } => ThreatState::Lost(plies),
            Tactics::Draw => ThreatState::Drawn,
            Tactics::Forced(square) => ThreatState::Forced(square),
            Tactics::Only(_) if self.properties.is_gomoku_like => ThreatState::ForkThreat,
            Tactics::Only(_) | Tactics::Quiet => ThreatState::Quiet,
        }
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(self)
    }

    fn is_legal(&self, square: Square) -> bool {
        square < self.grid.size().area()
            && self.playable.contains(square)
            && !self.completes(self.turn(), square)
    }

    fn for_each_move(&self, mut visit: impl FnMut(Square, i32)) {
        // Forward pruning to the likeliest few moves, but under gravity every column.
        let breadth = if self.properties.has_gravity { Size::MAX_SIDE.into() } else { 14 };
        for (rank, square) in (0..).zip(self.best_moves(self.candidates(), breadth)) {
            visit(square, -rank * PRIORITY_SCALE / 4);
        }
    }
}
