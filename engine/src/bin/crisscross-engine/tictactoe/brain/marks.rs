//! The marks that a manager has told of, which need not be a game that anybody could have played.

use std::iter::zip;

use crisscross_engine::tictactoe::{Board, Cell, Refusal, Rules, Size};

/// Whose mark it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Brain,
    Opponent,
}

#[derive(Debug, Clone)]
pub(super) struct Marks {
    pub(super) size: Size,
    placed: Vec<(Cell, Owner)>,
}

impl Marks {
    pub(super) const fn new(size: Size) -> Self {
        Self { size, placed: Vec::new() }
    }

    pub(super) fn place(&mut self, cell: Cell, owner: Owner) -> Result<(), Refusal> {
        if !self.size.contains(cell) {
            return Err(Refusal::OffBoard);
        } else if self.placed.iter().any(|&(taken, _)| taken == cell) {
            return Err(Refusal::Taken);
        }
        self.placed.push((cell, owner));
        Ok(())
    }

    /// Takes the mark off `cell`, if there is one.
    pub(super) fn remove(&mut self, cell: Cell) -> Option<(Cell, Owner)> {
        self.placed.extract_if(.., |&mut (taken, _)| taken == cell).next()
    }

    /// A game that has these marks, with the brain to move.
    ///
    /// The two sides must take turns, so one that is short of marks gets more, as far from all
    /// others as can be.
    pub(super) fn game(&self, rules: Rules) -> Result<Board, Refusal> {
        let mut even = self.clone();
        while let Some(owner) = even.short_side() {
            even.place(even.most_isolated().ok_or(Refusal::GameOver)?, owner)?;
        }
        let (own, mut others) = (even.of(Owner::Brain), even.of(Owner::Opponent));
        let first = (others.len() > own.len()).then(|| others.remove(0));
        let mut board = Board::new(rules);
        for cell in first.into_iter().chain(zip(own, others).flat_map(<[Cell; 2]>::from)) {
            board.play(cell)?;
        }
        Ok(board)
    }

    fn of(&self, owner: Owner) -> Vec<Cell> {
        self.placed.iter().filter(|mark| mark.1 == owner).map(|mark| mark.0).collect()
    }

    fn short_side(&self) -> Option<Owner> {
        match self.of(Owner::Opponent).len().checked_sub(self.of(Owner::Brain).len()) {
            None => Some(Owner::Opponent),
            Some(0 | 1) => None,
            Some(_) => Some(Owner::Brain),
        }
    }

    fn most_isolated(&self) -> Option<Cell> {
        let distance =
            |one: Cell, other: Cell| one.x.abs_diff(other.x).max(one.y.abs_diff(other.y));
        let room = |&cell: &Cell| self.placed.iter().map(|mark| distance(mark.0, cell)).min();
        self.size.cells().max_by_key(room).filter(|cell| room(cell) != Some(0))
    }
}
