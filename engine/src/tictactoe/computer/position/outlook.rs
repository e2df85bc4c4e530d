//! What can be seen in a position at a glance.
//!
//! Proofs rest on this, so nothing here is a guess: a move is left out only if one that is kept
//! is at least as good, down to the length of the win or the defence.

use super::{Plies, Position, Spot};
use crate::tictactoe::Mark;

/// How things stand for the player to move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// Each of `moves` wins, and the game ends `plies` from now.
    Win { plies: Plies, moves: Vec<Spot> },
    /// The game is lost `plies` from now, and each of `moves` holds out for that long.
    Loss { plies: Plies, moves: Vec<Spot> },
    /// No line can be made any more, or the position has stood three times.
    Draw,
    /// The opponent is about to make a line, and only this move will do.
    Forced(Spot),
    /// Only these moves are worth a look. In a plain mode, the opponent is about to fork.
    Among(Vec<Spot>),
    /// Nothing is threatened in a plain mode; see [`Position::quiet_moves`].
    Quiet,
}

impl Position {
    pub(crate) fn outlook(&self) -> Outlook {
        let mover = self.turn();
        if self.is_drawn() {
            return Outlook::Draw;
        }
        if self.properties.line_loses {
            return self.misere_outlook();
        }
        let moves = self.completions(mover);
        if !moves.is_empty() {
            return Outlook::Win { plies: 1, moves };
        }
        let blocks = self.completions(mover.other());
        match blocks[..] {
            _ if self.properties.marks_vanish => self.vanishing_outlook(blocks),
            [_, _, ..] => Outlook::Loss { plies: 2, moves: blocks },
            _ if self.properties.has_gravity => self.gravity_outlook(blocks),
            [block] => Outlook::Forced(block),
            [] => self.fork_outlook(),
        }
    }

    /// The moves to choose from.
    pub(crate) fn candidates(&self) -> Vec<Spot> {
        self.moves_for(self.outlook())
    }

    /// The same, given the position's `outlook`.
    pub(crate) fn moves_for(&self, outlook: Outlook) -> Vec<Spot> {
        match outlook {
            Outlook::Win { moves, .. } | Outlook::Loss { moves, .. } | Outlook::Among(moves) => {
                moves
            }
            Outlook::Forced(spot) => vec![spot],
            Outlook::Quiet => self.quiet_moves(),
            Outlook::Draw => self.select(|_| true),
        }
    }

    /// The moves in a [quiet](Outlook::Quiet) position. A cell that lies in no open line is as
    /// good as a pass, which can help only in the exact mode, where a mark can spoil an own line.
    fn quiet_moves(&self) -> Vec<Spot> {
        self.select(|spot| !self.properties.overlines_count || !self.is_idle(spot))
    }

    fn is_idle(&self, spot: Spot) -> bool {
        self.prospect(Mark::X, spot).pull() + self.prospect(Mark::O, spot).pull() == 0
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
    pub(crate) fn completions(&self, mark: Mark) -> Vec<Spot> {
        if self.open_lines(mark, 1) == 0 {
            return Vec::new();
        }
        self.select(|spot| self.prospect(mark, spot).completes())
    }

    fn misere_outlook(&self) -> Outlook {
        // Idle cells are all alike, so one stands for the rest.
        let mut has_idle = false;
        let moves = self.select(|spot| {
            if self.is_idle(spot) {
                !std::mem::replace(&mut has_idle, true)
            } else {
                !self.prospect(self.turn(), spot).completes()
            }
        });
        if moves.is_empty() {
            Outlook::Loss { plies: 1, moves: self.select(|_| true) }
        } else {
            Outlook::Among(moves)
        }
    }

    fn gravity_outlook(&self, blocks: Vec<Spot>) -> Outlook {
        let opponent = self.turn().other();
        let is_safe = |spot| {
            self.grid.above(spot).is_none_or(|above| !self.prospect(opponent, above).completes())
        };
        match blocks[..] {
            [block] if is_safe(block) => Outlook::Forced(block),
            [] => match self.select(is_safe) {
                safe if safe.is_empty() => Outlook::Loss { plies: 2, moves: self.select(|_| true) },
                safe => Outlook::Among(safe),
            },
            _ => Outlook::Loss { plies: 2, moves: blocks },
        }
    }

    fn vanishing_outlook(&self, blocks: Vec<Spot>) -> Outlook {
        // The mover's fading mark frees a cell on which they cannot block.
        let opponent = self.turn().other();
        let exposed = self.fading().is_some_and(|spot| self.prospect(opponent, spot).completes());
        if blocks.is_empty() && !exposed {
            return Outlook::Among(self.select(|_| true));
        }
        let saving = self.select(|spot| {
            (blocks == [spot] && !exposed) || self.draws_by_repetition(self.keys_after(spot))
        });
        match saving[..] {
            [] if blocks.is_empty() => Outlook::Loss { plies: 2, moves: self.select(|_| true) },
            [] => Outlook::Loss { plies: 2, moves: blocks },
            [spot] => Outlook::Forced(spot),
            _ => Outlook::Among(saving),
        }
    }

    fn fork_outlook(&self) -> Outlook {
        let (mover, opponent) = (self.turn(), self.turn().other());
        let moves = self.forks(mover);
        if !moves.is_empty() {
            return Outlook::Win { plies: 3, moves };
        }
        let forks = self.forks(opponent);
        if forks.is_empty() {
            return Outlook::Quiet;
        }
        // A fork is stopped on its own cell or, if it has just two prongs, on either of those.
        let stoppers = |&fork: &Spot| match self.prongs(opponent, fork)[..] {
            [one, other] => [fork, one, other],
            _ => [fork; 3],
        };
        let stoppers: Vec<_> = forks.iter().map(stoppers).collect();
        let moves = self.select(|spot| {
            let gains_time = self.prospect(mover, spot).missing(2) > 0;
            gains_time || stoppers.iter().all(|stoppers| stoppers.contains(&spot))
        });
        if moves.is_empty() {
            Outlook::Loss { plies: 4, moves: forks }
        } else {
            Outlook::Among(moves)
        }
    }

    /// The cells on which `mark` would threaten to make a line in two places at once.
    fn forks(&self, mark: Mark) -> Vec<Spot> {
        if self.open_lines(mark, 2) < 2 {
            return Vec::new();
        }
        self.select(|spot| {
            self.prospect(mark, spot).missing(2) > 1 && self.prongs(mark, spot).len() > 1
        })
    }

    /// The cells on which `mark` would next make a line, after a move on `spot`.
    fn prongs(&self, mark: Mark, spot: Spot) -> Vec<Spot> {
        let mut prongs = Vec::new();
        for window in self.grid.windows_through(spot) {
            if self.patterns.misses(window, mark, 2) {
                let is_new = |other: &Spot| *other != spot && !prongs.contains(other);
                let prong = self
                    .grid
                    .spots_of(window)
                    .filter(|&other| self.playable.contains(other))
                    .find(is_new);
                prongs.extend(prong);
            }
        }
        prongs
    }
}
