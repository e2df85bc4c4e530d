//! The board as the computer players see it: quick to change, to change back and to question.
//!
//! It plays by the [`Properties`] of the rules, so that the searches built on it hardly need to.

mod grid;
mod heuristic;
mod keys;
mod outlook;
mod patterns;
mod spots;
#[cfg(test)]
mod tests;

pub(super) use grid::Grid;
use keys::Keys;
pub(super) use outlook::Outlook;
use patterns::{Patterns, Prospect};
use spots::Spots;

use super::{Arena, LIKELIER, Plies, Properties, Situation, Spot};
use crate::tictactoe::{Board, Mark, Rules, Size};

/// A game that is not over.
///
/// A move that makes a line is never played on it: [`Position::outlook`] reports such a move one
/// turn earlier.
#[derive(Debug, Clone)]
pub(super) struct Position {
    grid: Grid,
    properties: Properties,
    /// The cells that are not rocks.
    room: usize,
    moves: Vec<Spot>,
    playable: Spots,
    patterns: Patterns,
    mark_keys: Vec<[Keys; 2]>,
    keys: Keys,
    /// The keys before each of `moves`.
    earlier_keys: Vec<Keys>,
    /// How many of `moves` were made on the real board.
    real_moves: usize,
    /// The sorted keys of the positions that have stood twice on the real board.
    ///
    /// Coming back to one of them draws. No other repetition matters to a search, since whoever
    /// can force a win can do so without visiting any position twice.
    stood_twice: Vec<u64>,
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        let mut position = Self::empty(board.rules());
        let mut history = Vec::new();
        for &cell in board.moves() {
            position.play(board.rules().size().index(cell));
            history.push(position.keys.plain());
        }
        history.sort_unstable();
        let repeats = history.chunk_by(u64::eq).filter(|visits| visits.len() > 1);
        position.stood_twice = repeats.map(|visits| visits[0]).collect();
        position.real_moves = position.moves.len();
        position
    }

    fn empty(rules: &Rules) -> Self {
        let grid = Grid::new(rules);
        let area = rules.size().area();
        let mut playable = Spots::new(area);
        for cell in Board::new(rules.clone()).legal_moves() {
            playable.toggle(rules.size().index(cell));
        }
        Self {
            properties: Properties::of(rules),
            room: area - rules.rocks().len(),
            moves: Vec::new(),
            playable,
            patterns: Patterns::new(&grid),
            mark_keys: Keys::of_marks(rules),
            keys: Keys::default(),
            earlier_keys: Vec::new(),
            real_moves: 0,
            stood_twice: Vec::new(),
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

    pub(super) fn moves(&self) -> &[Spot] {
        &self.moves
    }

    /// The most moves that the game can still last, or `None` if marks vanish.
    pub(super) fn moves_left(&self) -> Option<Plies> {
        (!self.properties.marks_vanish).then(|| (self.room - self.moves.len()) as Plies)
    }

    /// The legal moves that pass `test`, in reading order.
    pub(super) fn select(&self, test: impl FnMut(Spot) -> bool) -> Vec<Spot> {
        self.playable.select(test)
    }

    /// How many lines `mark` could still make that miss exactly `missing` marks.
    pub(super) const fn open_lines(&self, mark: Mark, missing: usize) -> i32 {
        self.patterns.open(mark, missing)
    }

    pub(super) fn prospect(&self, mark: Mark, spot: Spot) -> Prospect {
        self.patterns.prospect(mark, spot)
    }

    /// How promising a move looks without any search: it builds own lines and blocks the
    /// opponent's or, where lines lose, does neither. The centre breaks ties.
    pub(super) fn promise(&self, spot: Spot) -> i32 {
        let mover = self.turn();
        let pull =
            5 * self.prospect(mover, spot).pull() + 4 * self.prospect(mover.other(), spot).pull();
        let promise = 64 * pull - i32::from(self.grid.remoteness(spot));
        if self.properties.line_loses { -promise } else { promise }
    }

    /// The `most` most promising of `moves`, the best first.
    pub(super) fn best_first(&self, mut moves: Vec<Spot>, most: usize) -> Vec<Spot> {
        let mut ranked: Vec<_> =
            moves.drain(..).map(|spot| (-self.promise(spot), spot as u16)).collect();
        if ranked.len() > most {
            ranked.select_nth_unstable(most);
            ranked.truncate(most);
        }
        ranked.sort_unstable();
        moves.extend(ranked.into_iter().map(|(_, spot)| Spot::from(spot)));
        moves
    }

    /// A key that is shared with the position's turned and mirrored forms, if they are worth the
    /// same.
    pub(super) fn canonical_key(&self) -> u64 {
        if self.stood_twice.is_empty() { self.keys.canonical() } else { self.key() }
    }

    fn toggle_playable(&mut self, spot: Spot) {
        self.playable.toggle(spot);
        let freed = if self.properties.has_gravity { self.grid.above(spot) } else { self.fading() };
        if let Some(freed) = freed {
            self.playable.toggle(freed);
        }
    }

    fn keys_after(&self, spot: Spot) -> Keys {
        let of_mark = |spot: Spot| self.mark_keys[spot][self.turn().index()];
        if !self.properties.marks_vanish {
            return self.keys.toggled(of_mark(spot));
        }
        let keys = self.keys.aged(1).toggled(of_mark(spot));
        self.fading().map_or(keys, |gone| keys.toggled(of_mark(gone).aged(2 * self.grid.line())))
    }

    /// The mark that the next move removes.
    fn fading(&self) -> Option<Spot> {
        self.own_mark_from(self.grid.line())
    }

    /// The mark that the next move leaves as the oldest of a full hand. It will be gone before it
    /// can be part of a line, so the patterns forget it while it still takes up its cell.
    fn doomed(&self) -> Option<Spot> {
        self.own_mark_from(self.grid.line() - 1)
    }

    /// The mover's mark from `turns` turns ago, if marks vanish.
    fn own_mark_from(&self, turns: usize) -> Option<Spot> {
        let index = self.moves.len().checked_sub(2 * turns)?;
        self.properties.marks_vanish.then(|| self.moves[index])
    }

    fn draws_by_repetition(&self, keys: Keys) -> bool {
        self.stood_twice.binary_search(&keys.plain()).is_ok()
    }
}

impl Arena for Position {
    /// Open lines are too rough a guide.
    const SWING: Option<i32> = None;

    fn play(&mut self, spot: Spot) {
        let mover = self.turn();
        self.earlier_keys.push(self.keys);
        self.keys = self.keys_after(spot);
        self.patterns.change(&self.grid, spot, mover, 1);
        if let Some(doomed) = self.doomed() {
            self.patterns.change(&self.grid, doomed, mover, -1);
        }
        self.toggle_playable(spot);
        self.moves.push(spot);
    }

    fn take_back(&mut self) {
        let Some((spot, keys)) = self.moves.pop().zip(self.earlier_keys.pop()) else { return };
        let mover = self.turn();
        self.toggle_playable(spot);
        if let Some(doomed) = self.doomed() {
            self.patterns.change(&self.grid, doomed, mover, 1);
        }
        self.patterns.change(&self.grid, spot, mover, -1);
        self.keys = keys;
    }

    fn key(&self) -> u64 {
        self.keys.plain()
    }

    fn key_after(&self, spot: Spot) -> u64 {
        self.keys_after(spot).plain()
    }

    fn situation(&self) -> Situation {
        match self.outlook() {
            Outlook::Win { plies, .. } => Situation::Won(plies),
            Outlook::Loss { plies, .. } => Situation::Lost(plies),
            Outlook::Draw => Situation::Drawn,
            Outlook::Forced(spot) => Situation::Forced(spot),
            Outlook::Among(_) if self.properties.is_gomoku_like => Situation::Pressed,
            Outlook::Among(_) | Outlook::Quiet => Situation::Quiet,
        }
    }

    fn score(&self) -> i32 {
        heuristic::score(self)
    }

    fn allows(&self, spot: Spot) -> bool {
        spot < self.grid.size().area()
            && self.playable.contains(spot)
            && !self.prospect(self.turn(), spot).completes()
    }

    fn each_move(&self, mut visit: impl FnMut(Spot, i32)) {
        // Under gravity, every column.
        let breadth = if self.properties.has_gravity { Size::MAX_SIDE.into() } else { 14 };
        for (rank, spot) in (0..).zip(self.best_first(self.candidates(), breadth)) {
            visit(spot, -rank * LIKELIER / 4);
        }
    }
}
