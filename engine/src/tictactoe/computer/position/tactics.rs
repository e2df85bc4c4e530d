//! Static tactics: the wins, forced blocks and forks that show without a search.
//!
//! Proofs rest on this, so nothing here is a guess: a move is left out only if one that is kept
//! is at least as good, down to the length of the win or the defence.

use super::{Plies, Position, Square};
use crate::tictactoe::Mark;

/// How things stand for the player to move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Tactics {
    /// Each of `moves` wins, and the game ends `plies` from now.
    Win { plies: Plies, moves: Vec<Square> },
    /// The game is lost `plies` from now, and each of `moves` holds out for that long.
    Loss { plies: Plies, moves: Vec<Square> },
    /// No line can be made any more, or the position has stood three times.
    Draw,
    /// The opponent is about to make a line, and only this move will do.
    Forced(Square),
    /// Only these moves are worth a search. In a gomoku-like mode, the opponent is about to fork.
    Only(Vec<Square>),
    /// Nothing is threatened in a gomoku-like mode; see [`Position::quiet_moves`].
    Quiet,
}

impl Position {
    pub(crate) fn tactics(&self) -> Tactics {
        let mover = self.turn();
        if self.is_drawn() {
            return Tactics::Draw;
        }
        if self.properties.line_loses {
            return self.misere_tactics();
        }
        let moves = self.completions(mover);
        if !moves.is_empty() {
            return Tactics::Win { plies: 1, moves };
        }
        let blocks = self.completions(mover.other());
        match blocks[..] {
            _ if self.properties.marks_vanish => self.vanishing_tactics(blocks),
            [_, _, ..] => Tactics::Loss { plies: 2, moves: blocks },
            _ if self.properties.has_gravity => self.gravity_tactics(blocks),
            [block] => Tactics::Forced(block),
            [] => self.fork_tactics(),
        }
    }

    /// The moves to choose from.
    pub(crate) fn candidates(&self) -> Vec<Square> {
        self.moves_for(self.tactics())
    }

    /// The same, given the position's `tactics`.
    pub(crate) fn moves_for(&self, tactics: Tactics) -> Vec<Square> {
        match tactics {
            Tactics::Win { moves, .. } | Tactics::Loss { moves, .. } | Tactics::Only(moves) => {
                moves
            }
            Tactics::Forced(square) => vec![square],
            Tactics::Quiet => self.quiet_moves(),
            Tactics::Draw => self.legal_moves(),
        }
    }

    /// The moves in a [quiet](Tactics::Quiet) position. A dead cell, which lies in no open line, is
    /// as good as a pass, which can help only in the exact mode, where a mark can spoil an own
    /// line.
    fn quiet_moves(&self) -> Vec<Square> {
        self.moves_where(|square| !self.properties.overlines_count || !self.is_dead(square))
    }

    /// The moves that could threaten a line or a fork, without which nobody wins with three marks.
    pub(crate) fn threatening_moves(&self) -> Vec<Square> {
        // A fork takes two windows that miss two marks each.
        let needed = if self.open_lines(self.turn(), 2) > 0 { 1 } else { 2 };
        self.moves_where(|square| {
            let lines = self.lines_through(self.turn(), square);
            lines.missing(2) > 0 || lines.missing(3) >= needed
        })
    }

    fn is_dead(&self, square: Square) -> bool {
        let weight = |mark| self.lines_through(mark, square).weight();
        weight(Mark::X) + weight(Mark::O) == 0
    }

    fn is_drawn(&self) -> bool {
        let Some(left) = self.moves_left() else {
            return self.moves.len() > self.real_moves && self.draws_by_repetition(self.keys);
        };
        let can_make_line = |mark, moves: Plies| {
            (1..=self.grid.line().min(moves.into()))
                .any(|missing| self.open_lines(mark, missing) > 0)
        };
        !can_make_line(self.turn(), left.div_ceil(2))
            && !can_make_line(self.turn().other(), left / 2)
    }

    /// The playable cells on which `mark` would make a line.
    pub(crate) fn completions(&self, mark: Mark) -> Vec<Square> {
        if self.open_lines(mark, 1) == 0 {
            return Vec::new();
        }
        self.moves_where(|square| self.completes(mark, square))
    }

    fn misere_tactics(&self) -> Tactics {
        // Dead cells are all alike, so one stands for the rest.
        let mut has_dead = false;
        let moves = self.moves_where(|square| {
            if self.is_dead(square) {
                !std::mem::replace(&mut has_dead, true)
            } else {
                !self.completes(self.turn(), square)
            }
        });
        if moves.is_empty() {
            Tactics::Loss { plies: 1, moves: self.legal_moves() }
        } else {
            Tactics::Only(moves)
        }
    }

    fn gravity_tactics(&self, blocks: Vec<Square>) -> Tactics {
        let opponent = self.turn().other();
        let is_safe =
            |square| self.grid.above(square).is_none_or(|above| !self.completes(opponent, above));
        match blocks[..] {
            [block] if is_safe(block) => Tactics::Forced(block),
            [] => match self.moves_where(is_safe) {
                safe if safe.is_empty() => Tactics::Loss { plies: 2, moves: self.legal_moves() },
                safe => Tactics::Only(safe),
            },
            _ => Tactics::Loss { plies: 2, moves: blocks },
        }
    }

    fn vanishing_tactics(&self, blocks: Vec<Square>) -> Tactics {
        // The mover's vanishing mark frees a cell on which they cannot block.
        let opponent = self.turn().other();
        let exposed = self.vanishing().is_some_and(|square| self.completes(opponent, square));
        if blocks.is_empty() && !exposed {
            return Tactics::Only(self.legal_moves());
        }
        let saving = self.moves_where(|square| {
            (blocks == [square] && !exposed) || self.draws_by_repetition(self.keys_after(square))
        });
        match saving[..] {
            [] if blocks.is_empty() => Tactics::Loss { plies: 2, moves: self.legal_moves() },
            [] => Tactics::Loss { plies: 2, moves: blocks },
            [square] => Tactics::Forced(square),
            _ => Tactics::Only(saving),
        }
    }

    fn fork_tactics(&self) -> Tactics {
        let (mover, opponent) = (self.turn(), self.turn().other());
        let moves = self.forks(mover);
        if !moves.is_empty() {
            return Tactics::Win { plies: 3, moves };
        }
        let forks = self.forks(opponent);
        if forks.is_empty() {
            return Tactics::Quiet;
        }
        // A fork is stopped on its own cell or, if it makes just two threats, on either of those.
        let defences = |&fork: &Square| match self.threats_after(opponent, fork)[..] {
            [one, other] => [fork, one, other],
            _ => [fork; 3],
        };
        let defences: Vec<_> = forks.iter().map(defences).collect();
        let moves = self.moves_where(|square| {
            let makes_four = self.lines_through(mover, square).missing(2) > 0;
            makes_four || defences.iter().all(|defences| defences.contains(&square))
        });
        if moves.is_empty() {
            Tactics::Loss { plies: 4, moves: forks }
        } else {
            Tactics::Only(moves)
        }
    }

    /// The cells on which `mark` would threaten to make a line in two places at once.
    pub(super) fn forks(&self, mark: Mark) -> Vec<Square> {
        if self.open_lines(mark, 2) < 2 {
            return Vec::new();
        }
        self.moves_where(|square| {
            self.lines_through(mark, square).missing(2) > 1
                && self.threats_after(mark, square).len() > 1
        })
    }

    /// The cells on which `mark` would next make a line, after a move on `square`.
    pub(super) fn threats_after(&self, mark: Mark, square: Square) -> Vec<Square> {
        let mut threats = Vec::new();
        for window in self.grid.windows_through(square) {
            if self.lines.misses(window, mark, 2) {
                let is_new = |other: &Square| *other != square && !threats.contains(other);
                let mut free =
                    self.grid.squares_of(window).filter(|&it| self.playable.contains(it));
                threats.extend(free.find(is_new));
            }
        }
        threats
    }
}
