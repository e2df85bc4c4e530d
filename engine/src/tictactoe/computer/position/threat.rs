//! The shapes that players have names for, as one more mark would make them.

use super::{Position, Square};
use crate::tictactoe::{Cell, Mark};

/// What a move threatens. The names are those of five in a row, and hold for any length of line:
/// a *four* is one mark short of a line, and an *open three* is one mark short of an open four.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Threat {
    /// Two winning squares, at the ends of one line.
    OpenFour,
    /// Two winning squares, in different lines.
    Double,
    /// Under gravity, a winning square with another right above it.
    Stacked,
    /// A four, and an open three that is still there after the block.
    FourThree,
    /// Open threes in two directions.
    DoubleThree,
    /// A win on this square with the next move.
    Four(Cell),
    /// One open three.
    OpenThree,
    /// Two winning squares with the next move, which is on this square.
    Fork(Cell),
    /// Under gravity, a winning square that is not yet in reach, and must not be played under.
    Waiting(Cell),
}

impl Threat {
    /// Whether one block is not enough to meet it.
    pub const fn is_double(self) -> bool {
        matches!(
            self,
            Self::OpenFour | Self::Double | Self::Stacked | Self::FourThree | Self::DoubleThree
        )
    }

    /// Whether it wins with the next move, unless it is blocked.
    pub const fn is_immediate(self) -> bool {
        matches!(
            self,
            Self::OpenFour | Self::Double | Self::Stacked | Self::FourThree | Self::Four(_)
        )
    }
}

impl Position {
    /// The strongest new threat that `mark` would make on the playable `square`, whoever is to
    /// move. Where lines lose or marks vanish, shapes mean something else, and there is none.
    pub(crate) fn threat(&mut self, mark: Mark, square: Square) -> Option<Threat> {
        if !self.has_threats() || !self.playable.contains(square) || self.completes(mark, square) {
            return None;
        }
        let (wins, forks, waiting) =
            (self.completions(mark), self.forks(mark), self.waiting_wins(mark));
        self.with_mark(mark, square, |after| match after.completions(mark)[..] {
            ref now if now.iter().all(|it| wins.contains(it)) => {
                let waiting = after.waiting_wins(mark).into_iter().find(|it| !waiting.contains(it));
                let waiting = waiting.map(|it| Threat::Waiting(after.grid.cell(it)));
                after.fork_threat(mark, square, &forks).or(waiting)
            }
            [win] if after.is_stacked(mark, win) => Some(Threat::Stacked),
            [win] => {
                let rest =
                    after.with_mark(mark.other(), win, |it| it.fork_threat(mark, square, &forks));
                Some(match rest {
                    Some(Threat::OpenThree | Threat::DoubleThree) => Threat::FourThree,
                    _ => Threat::Four(after.grid.cell(win)),
                })
            }
            ref now if after.are_both_ends(square, now) => Some(Threat::OpenFour),
            _ => Some(Threat::Double),
        })
    }

    /// The threat that the opponent could have made, had the player to move not taken `square`.
    pub(crate) fn threat_stopped(&mut self, square: Square) -> Option<Threat> {
        let (mover, opponent) = (self.turn(), self.turn().other());
        let forks = if self.has_threats() { self.forks(opponent) } else { Vec::new() };
        // An open three can also be blocked at its end, which is no square of the open four's.
        let is_defence =
            self.has_threats() && self.with_mark(mover, square, |it| it.forks(opponent).is_empty());
        let fork = forks.first().filter(|_| is_defence && !forks.contains(&square));
        self.threat(opponent, fork.copied().unwrap_or(square))
    }

    const fn has_threats(&self) -> bool {
        !self.properties.line_loses && !self.properties.marks_vanish
    }

    /// Looks at the open lines and playable squares that there are with `mark` on `square`.
    fn with_mark<T>(
        &mut self,
        mark: Mark,
        square: Square,
        visit: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.lines.change(&self.grid, square, mark, 1);
        self.toggle_playable(square);
        let result = visit(self);
        self.toggle_playable(square);
        self.lines.change(&self.grid, square, mark, -1);
        result
    }

    /// What the forks amount to that the mark on `square` has added to the `earlier` ones.
    fn fork_threat(&self, mark: Mark, square: Square, earlier: &[Square]) -> Option<Threat> {
        let mut forks = self.forks(mark);
        forks.retain(|fork| !earlier.contains(fork));
        let is_open = |fork, axis| {
            let wins = self.threats_after(mark, fork).into_iter();
            wins.filter(|&win| self.axis(fork, win) == Some(axis)).count() > 1
        };
        let open = |&fork: &Square| self.axis(square, fork).filter(|&axis| is_open(fork, axis));
        let mut axes: Vec<_> = forks.iter().filter_map(open).collect();
        axes.sort_unstable();
        axes.dedup();
        match axes.len() {
            0 => forks.first().map(|&fork| Threat::Fork(self.grid.cell(fork))),
            1 => Some(Threat::OpenThree),
            _ => Some(Threat::DoubleThree),
        }
    }

    /// Whether two of `wins` lie a line's length apart, on a line through `square`.
    fn are_both_ends(&self, square: Square, wins: &[Square]) -> bool {
        let is_pair = |one: Square, other: Square| {
            let (from, to) = (self.grid.cell(one), self.grid.cell(other));
            usize::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))) == self.grid.line()
                && self.axis(one, other).is_some_and(|axis| self.axis(one, square) == Some(axis))
        };
        wins.iter().any(|&one| wins.iter().any(|&other| is_pair(one, other)))
    }

    fn is_stacked(&self, mark: Mark, win: Square) -> bool {
        self.properties.has_gravity
            && self.grid.above(win).is_some_and(|it| self.completes(mark, it))
    }

    /// Under gravity, the free squares that win for `mark` and are not yet playable.
    fn waiting_wins(&self, mark: Mark) -> Vec<Square> {
        let lowest = self.moves_where(|_| self.properties.has_gravity).into_iter();
        let column =
            |square| std::iter::successors(self.grid.above(square), |&it| self.grid.above(it));
        lowest.flat_map(column).filter(|&square| self.completes(mark, square)).collect()
    }

    /// A number for the direction of the line through two squares, if they share one.
    fn axis(&self, one: Square, other: Square) -> Option<usize> {
        let (from, to) = (self.grid.cell(one), self.grid.cell(other));
        let (right, down) = (to.x as i8 - from.x as i8, to.y as i8 - from.y as i8);
        [down == 0, right == 0, right == down, right == -down].into_iter().position(|is_on| is_on)
    }
}
