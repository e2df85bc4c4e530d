//! The variants, trophies and sample games of Tic Tac Toe.

use std::collections::HashSet;
use std::iter;

use crisscross_engine::tictactoe::{Board, Cell, Mark, Mode, Rules, Size};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::career::PlayerGame;
use crate::trophy::Feats;
use crate::{Outcome, Trophy, Variant};

/// What counts towards the trophies that take more than a round's moves.
#[derive(Debug, Clone, Default)]
pub(crate) struct Tracker {
    pub(crate) modes_won: HashSet<Mode>,
    pub(crate) has_held_mastermind: bool,
}

impl Tracker {
    pub(super) fn add(&mut self, size: Size, mode: Mode, played: &PlayerGame<'_>) {
        let has_won_mode = played.outcome == Some(Outcome::Win) && !size.is_ultimate();
        self.modes_won.extend(has_won_mode.then_some(mode));
        self.has_held_mastermind |=
            played.against_mastermind().is_some_and(|it| it != Outcome::Loss);
    }
}

pub(super) const fn variant(size: Size) -> Variant {
    match (size.width(), size.height(), size.line()) {
        _ if size.is_ultimate() => Variant::Ultimate,
        (3, 3, _) => Variant::ThreeByThree,
        (_, _, 4) => Variant::FourInARow,
        (_, _, 5) => Variant::FiveInARow,
        _ => Variant::OtherBoard,
    }
}

/// The feats of the winner, who played `mark`.
pub(super) fn feats(end: &Board, mark: Mark) -> Feats {
    let (size, mode) = (end.rules().size(), end.rules().mode());
    // In the one it is the loser who makes the line, and in the other a line of marks ends nothing.
    if mode == Mode::Misere || size.is_ultimate() {
        return Feats::default();
    }
    let rival = if mark == Mark::X { Mark::O } else { Mark::X };
    let (mut board, mut blocks, mut threats) = (Board::new(end.rules().clone()), 0, 0);
    // Where marks vanish, three in a row may be no threat at all.
    let moves = if mode == Mode::Vanishing { &[] } else { end.moves() };
    for (number, &cell) in moves.iter().enumerate() {
        if number + 2 == moves.len() {
            let cells = board.legal_moves().into_iter();
            threats = cells.filter(|&cell| would_win(&board, cell, mark)).count();
        }
        blocks += usize::from(board.turn() == mark && would_win(&board, cell, rival));
        if board.play(cell).is_err() {
            break;
        }
    }
    let is_full = size.cells().all(|cell| end.get(cell).is_some() || end.is_rock(cell));
    let gave_up_the_middle = size == Size::default() && end.get(Cell { x: 1, y: 1 }) == Some(rival);
    Feats::among(&[
        (Trophy::Fork, threats >= 2),
        (Trophy::TwoBirds, end.lines().len() >= 2),
        (Trophy::Goalkeeper, blocks >= 3),
        (Trophy::LastWord, is_full),
        (Trophy::Outsider, gave_up_the_middle),
        (Trophy::BigPicture, size.width().min(size.height()) >= 13 && size.line() >= 5),
    ])
}

/// Whether `mark` in the free `cell` would make a line, whoever is to move.
fn would_win(board: &Board, cell: Cell, mark: Mark) -> bool {
    let (size, is_exact) = (board.rules().size(), board.rules().mode() == Mode::Exact);
    let run = |across: i8, down: i8| {
        let next = |cell: &Cell| {
            let (x, y) = (cell.x.checked_add_signed(across)?, cell.y.checked_add_signed(down)?);
            Some(Cell { x, y }).filter(|&next| size.contains(next) && board.get(next) == Some(mark))
        };
        iter::successors(next(&cell), next).count()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(across, down)| {
        let (length, line) = (1 + run(across, down) + run(-across, -down), size.line().into());
        length == line || (length > line && !is_exact)
    })
}

/// A larger board, for the sample history.
pub(super) fn sample(rng: &mut impl Rng) -> Option<Rules> {
    let mode = *[Mode::Classic, Mode::Gravity, Mode::Rocks].choose(rng)?;
    Some(Rules::drawn(Size::new(7, 6, 4).ok()?, mode, rng))
}
