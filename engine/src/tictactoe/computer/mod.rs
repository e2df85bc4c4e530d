//! The computer players, which `docs/mastermind.md` describes.

mod candidates;
mod connect_four;
mod cpu;
mod ladder;
mod limits;
mod local_table;
mod mastermind;
mod position;
mod properties;
mod prover;
mod purpose;
mod puzzle;
mod retrograde;
mod rival;
mod search;
mod searchable;
mod shapes;
mod shared_table;
mod solver;
#[cfg(test)]
mod testing;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;
mod ultimate;
mod vct;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

pub(crate) use self::candidates::Analyst;
pub use self::candidates::{Candidate, Candidates};
use self::cpu::{BLOCK, Cpu};
use self::limits::{Limits, Stopped};
pub use self::mastermind::Mastermind;
pub use self::position::Threat;
use self::position::{Position, Tactics};
use self::properties::Properties;
pub use self::prover::ForcedWin;
use self::prover::Prover;
pub use self::purpose::Purpose;
pub use self::puzzle::{Goal, Outcome, Puzzle};
use self::search::{DECISIVE, Margins, Search, Selectivity};
use self::searchable::{MOVE_KINDS, PRIORITY_SCALE, Searchable, ThreatState};
use self::shapes::{ShapeBoard, ShapePair, Weights};
use self::shared_table::{PackedEntry, SharedTable};
use self::solver::Solver;
pub use self::ultimate::{Effect, Gain};
use super::{Board, Cell, Mark, Size, Status};
use crate::{Budget, Level};

/// A cell's number in reading order.
type Square = usize;
/// A number of moves, counting both sides'.
type Plies = u16;

/// Room for every square of the largest board. A power of two lets a mask replace a bounds check.
const SQUARES: usize = (Size::MAX_SIDE as usize).pow(2).next_power_of_two();

/// What perfect play by both sides gives the player to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Value {
    /// They can force a win.
    Win,
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss,
}

impl Value {
    /// How the game on `board` has ended for the player who would move next, if it has.
    pub(crate) fn of_finished(board: &Board) -> Option<Self> {
        match board.status() {
            Status::Playing => None,
            Status::Drawn => Some(Self::Draw),
            Status::Won(winner) if winner == board.turn() => Some(Self::Win),
            Status::Won(_) => Some(Self::Loss),
        }
    }

    /// The same position's value for the other player.
    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

/// A computer player's decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move, which is always legal.
    pub cell: Cell,
    /// The value of the position before the move, if it was proven. Only Mastermind's move is
    /// sure to get that value.
    pub value: Option<Value>,
}

/// A position's value, and a move that gets it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Proof {
    square: Square,
    value: Value,
    /// The game is won within so many plies, if the search could tell.
    plies: Option<Plies>,
}

impl Proof {
    const fn new(square: Square, value: Value) -> Self {
        Self { square, value, plies: None }
    }

    const fn within(plies: Plies, square: Square, value: Value) -> Self {
        Self { square, value, plies: Some(plies) }
    }
}

/// The move that `level` makes on `board` within `budget`, or `None` if the game is over.
///
/// Mastermind answers as soon as it has a proof, and otherwise uses its budget. The other levels
/// answer at once, and give a value only where that takes no time to speak of: on 3x3, with up to
/// 12 free cells, or a few moves from the end. Even a spent budget gives a legal move.
pub fn choose(board: &Board, level: Level, budget: &Budget, rng: &mut impl Rng) -> Option<Advice> {
    if level == Level::Mastermind {
        return Mastermind::new().choose(board, budget, rng);
    } else if board.status() != Status::Playing {
        return None;
    } else if let Some(&boards) = board.small_boards() {
        return ultimate::advise(boards, level, &Limits::new(budget), rng);
    }
    let mut position = Position::new(board);
    let square = play_at(level, board, &mut position, rng)?;
    let sensible = position.candidates();
    let proof = mastermind::prove_cheaply(&mut position, &sensible, &Limits::new(budget));
    Some(Advice { cell: position.grid().cell(square), value: proof.map(|proof| proof.value) })
}

/// The move of a `level` below Mastermind on `board`, which `position` stands for.
fn play_at(
    level: Level,
    board: &Board,
    position: &mut Position,
    rng: &mut impl Rng,
) -> Option<Square> {
    let is_careful = level.ladder_percent().is_some_and(|percent| rng.random_ratio(percent, 100));
    if level != Level::Idiot && board.rules().size() != Size::default() {
        return Some(rival::choose(board, position, level, is_careful, rng));
    }
    let moves = if is_careful { ladder::moves(board, position) } else { position.legal_moves() };
    moves.choose(rng).copied()
}

/// What the player to move would threaten with a mark on `cell`.
pub(super) fn threat_on(board: &Board, cell: Cell) -> Option<Threat> {
    position_for(board, cell)?.threat(board.turn(), board.rules().size().index(cell))
}

/// The opponent's threat that such a mark would prevent.
pub(super) fn threat_stopped_on(board: &Board, cell: Cell) -> Option<Threat> {
    position_for(board, cell)?.threat_stopped(board.rules().size().index(cell))
}

/// The position in which to look for threats on `cell`. Those of Ultimate depend on where a
/// player is sent, and are part of an [`Effect`].
fn position_for(board: &Board, cell: Cell) -> Option<Position> {
    (board.check(cell).is_ok() && !board.rules().is_ultimate()).then(|| Position::new(board))
}

/// How good `board` looks to Mastermind without looking ahead: above 0 if the player to move seems
/// to stand better. It is `None` if the game is over. The scale may change between versions.
pub fn static_score(board: &Board) -> Option<i32> {
    (board.status() == Status::Playing).then(|| match ShapeBoard::new(board, &Weights::TUNED) {
        Some(shapes) => shapes.evaluate(),
        None if let Some(boards) = board.small_boards() => ultimate::evaluate(boards),
        None => Position::new(board).evaluate(),
    })
}

/// The part of `mark`'s points in [`static_score`] that comes from `cell`. It is `None` if the game
/// is over or has no such cell, and under rules that are not scored by squares.
pub fn square_points(board: &Board, mark: Mark, cell: Cell) -> Option<i32> {
    let size = board.rules().size();
    let shapes = (board.status() == Status::Playing && size.contains(cell))
        .then(|| ShapeBoard::new(board, &Weights::TUNED))??;
    Some(shapes.points(mark, size.index(cell)))
}
