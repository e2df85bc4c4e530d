//! From marks that were set up by hand to a game that leads to them.

use std::collections::HashSet;

use super::cell::DIRECTIONS;
use super::{Board, Cell, Mark, Mode, Rules, Status};

/// Under gravity there can be very many orders to try. A real position needs few.
const MOST_TRIES: usize = 20_000;

/// Why no game leads to a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArrangementError {
    /// That side lacks so many marks. X has as many as O, or one more.
    TooFew(Mark, usize),
    /// A side has more marks than stay, where they vanish.
    TooMany,
    /// There is a line already, or no free square.
    Finished,
    /// The marks cannot have been made in turn.
    NoOrder,
}

impl Board {
    /// A game that is not over and has just these `marks`, played in their order as far as that
    /// can be done. In Ultimate the order decides where to play, so no other is tried.
    ///
    /// # Errors
    /// If there is no such game.
    #[doc(hidden)]
    pub fn arranged(rules: &Rules, marks: &[(Cell, Mark)]) -> Result<Self, ArrangementError> {
        let crosses = marks.iter().filter(|(_, mark)| *mark == Mark::X).count();
        let (rings, size) = (marks.len() - crosses, rules.size());
        if crosses < rings {
            Err(ArrangementError::TooFew(Mark::X, rings - crosses))
        } else if crosses > rings + 1 {
            Err(ArrangementError::TooFew(Mark::O, crosses - rings - 1))
        } else if rules.is_ultimate() {
            play_in_order(Self::new(rules.clone()), marks)
        } else if rules.mode() == Mode::Vanishing && crosses > size.line().into() {
            Err(ArrangementError::TooMany)
        } else if marks.len() + rules.rocks().len() >= size.area() || has_line(rules, marks) {
            Err(ArrangementError::Finished)
        } else {
            play_in_turn(&Self::new(rules.clone()), marks).ok_or(ArrangementError::NoOrder)
        }
    }
}

fn has_line(rules: &Rules, marks: &[(Cell, Mark)]) -> bool {
    let length = rules.size().line() as i8;
    let starts_line = |&(start, side): &(Cell, Mark), direction| {
        let is_own =
            |steps| start.moved(direction, steps).is_some_and(|it| marks.contains(&(it, side)));
        (1..length).all(is_own) && (rules.mode() != Mode::Exact || !(is_own(-1) || is_own(length)))
    };
    marks.iter().any(|mark| DIRECTIONS.into_iter().any(|direction| starts_line(mark, direction)))
}

fn play_in_order(mut board: Board, marks: &[(Cell, Mark)]) -> Result<Board, ArrangementError> {
    match marks.iter().all(|&(cell, mark)| mark == board.turn() && board.play(cell).is_ok()) {
        true if board.status() == Status::Playing => Ok(board),
        true => Err(ArrangementError::Finished),
        false => Err(ArrangementError::NoOrder),
    }
}

/// A depth-first search for an order, which looks at each set of marks once.
fn play_in_turn(start: &Board, marks: &[(Cell, Mark)]) -> Option<Board> {
    let (mut path, mut seen) = (vec![(start.clone(), marks.iter())], HashSet::new());
    while seen.len() < MOST_TRIES {
        let (board, untried) = path.last_mut()?;
        if board.moves().len() == marks.len() {
            return Some(board.clone());
        }
        let Some(&(cell, _)) =
            untried.find(|&&(cell, mark)| mark == board.turn() && board.check(cell).is_ok())
        else {
            path.pop();
            continue;
        };
        let mut next = board.clone();
        next.play(cell).ok()?;
        let placed: Vec<bool> = marks.iter().map(|&(cell, _)| next.get(cell).is_some()).collect();
        if next.status() == Status::Playing && seen.insert(placed) {
            path.push((next, marks.iter()));
        }
    }
    None
}
