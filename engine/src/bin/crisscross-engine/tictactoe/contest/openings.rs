//! The positions that the games of a match start from.

use crisscross_engine::tictactoe::{Board, Cell, Rules, Status};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// Marks, as steps to the right and down from the centre.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Opening(Vec<(i8, i8)>);

impl Opening {
    /// Reads one opening a line, written like `0,0, 1,-1, 2,0`.
    pub(super) fn read_all(text: &str) -> Result<Vec<Self>, String> {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let read = |(number, line)| {
            Self::read(line).ok_or(format!("line {number}: an opening is written like 0,0, 1,-1"))
        };
        lines.map(read).collect()
    }

    fn read(line: &str) -> Option<Self> {
        let numbers = line.split(',').map(|number| number.trim().parse().ok());
        let numbers: Vec<i8> = numbers.collect::<Option<_>>()?;
        let (pairs, []) = numbers.as_chunks() else { return None };
        Some(Self(pairs.iter().map(|&pair| pair.into()).collect()))
    }

    /// The game after these marks in one of eight `symmetries`, unless they do not fit or end it.
    pub(super) fn game(&self, rules: &Rules, symmetry: usize) -> Option<Board> {
        let mut board = Board::new(rules.clone());
        let place = |side: u8, steps: i8, flips: bool| {
            let place = (side / 2).checked_add_signed(steps)?;
            if flips { (side - 1).checked_sub(place) } else { Some(place) }
        };
        let (width, height) = (rules.size().width(), rules.size().height());
        let is_transposed = symmetry & 4 != 0 && width == height;
        for &(right, down) in &self.0 {
            let (right, down) = if is_transposed { (down, right) } else { (right, down) };
            let x = place(width, right, symmetry & 1 != 0)?;
            let y = place(height, down, symmetry & 2 != 0)?;
            board.play(Cell { x, y }).ok()?;
        }
        (board.status() == Status::Playing).then_some(board)
    }
}

/// A game after two to five marks that lie close together, anywhere on the board.
pub(super) fn random(rules: &Rules, rng: &mut impl Rng) -> Board {
    let size = rules.size();
    let (x, y) = (rng.random_range(1..size.width() - 1), rng.random_range(1..size.height() - 1));
    let is_near = |cell: &Cell| cell.x.abs_diff(x).max(cell.y.abs_diff(y)) <= 2;
    let near: Vec<_> = size.cells().filter(is_near).collect();
    let mut board = Board::new(rules.clone());
    let marks = rng.random_range(2..=5);
    for &cell in near.sample(rng, marks) {
        // The cells are free, and too few for a line.
        let _ = board.play(cell);
    }
    board
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn rules() -> Rules {
        Rules::classic("15x15x5".parse().unwrap())
    }

    #[test]
    fn an_opening_is_counted_from_the_centre_and_has_eight_symmetries() {
        let openings = Opening::read_all("0,0, 1,-2\r\n\n-8,0\n0,0,0,0").unwrap();
        let moves = |symmetry| openings[0].game(&rules(), symmetry).unwrap().moves().to_vec();
        assert_eq!(moves(0), [Cell { x: 7, y: 7 }, Cell { x: 8, y: 5 }]);
        assert_eq!((0..8).map(moves).collect::<HashSet<_>>().len(), 8);
        assert!(openings[1..].iter().all(|opening| opening.game(&rules(), 0).is_none()));
    }

    #[test]
    fn a_faulty_line_is_named() {
        for text in ["0,0\n1,2,3", "0,0\nh8", "0,0\n999,0"] {
            assert!(Opening::read_all(text).unwrap_err().starts_with("line 2"), "{text}");
        }
    }
}
