//! Easy to Impossible beyond 3x3: players who look a few moves ahead, and err as people do.

use std::cmp::Reverse;

use rand::{Rng, RngExt};

use super::{Limits, Plies, Position, Solver, Square};
use crate::Level;
use crate::tictactoe::cell::DIRECTIONS;
use crate::tictactoe::{Board, Cell};

/// How far from the nearest mark a move still counts as near the action.
const NEAR: u8 = 2;
/// The look ahead ends after so many nodes, so that a move comes at once on any board.
const NODES: u64 = 3000;
/// What blocking a line weighs, where building one weighs 5. People defend more than Mastermind.
const BLOCKING: i32 = 8;

/// How one level plays. `docs/mastermind.md` has what these figures come to.
#[derive(Debug, Clone, Copy)]
struct Skill {
    /// How far it looks ahead when it takes care, and when it does not.
    careful: Plies,
    careless: Plies,
    /// How far it plans its own win with lines of four or fewer, unless marks fall. There the starter
    /// wins so easily that a longer plan would leave nothing between the levels.
    short_line_attack: Plies,
    /// The percentage of careless moves on which it minds only its own lines, if the opponent is
    /// one mark short of an unbroken row or column.
    misses_plain: u32,
    /// The same if that line is a diagonal, or has a gap.
    misses_hidden: u32,
    /// The same if there is no such line.
    misses_deeper: u32,
    /// By how many percent it may underrate a square.
    misjudges: i64,
}

impl Skill {
    const fn of(level: Level) -> Self {
        let (
            [careful, careless, short_line_attack],
            [misses_plain, misses_hidden, misses_deeper],
            misjudges,
        ) = match level {
            Level::Idiot | Level::Easy => ([2, 2, 1], [50, 72, 90], 170),
            Level::Medium => ([4, 2, 3], [25, 45, 80], 110),
            Level::Hard => ([4, 4, 3], [7, 14, 65], 70),
            Level::Impossible | Level::Mastermind => ([8, 4, 3], [2, 6, 35], 15),
        };
        Self {
            careful,
            careless,
            short_line_attack,
            misses_plain,
            misses_hidden,
            misses_deeper,
            misjudges,
        }
    }
}

/// The move of `level` on `board`, whose game is not over and which `position` stands for.
pub(super) fn choose(
    board: &Board,
    position: &mut Position,
    level: Level,
    is_careful: bool,
    rng: &mut impl Rng,
) -> Square {
    let skill = Skill::of(level);
    let misses = match position.completions(board.turn().other())[..] {
        [] => skill.misses_deeper,
        [square, ..] if is_plain(board, position.grid().cell(square)) => skill.misses_plain,
        _ => skill.misses_hidden,
    };
    let ignores_opponent = !is_careful && rng.random_ratio(misses, 100);
    let moves = ranked(board, position, ignores_opponent, skill.misjudges, rng);
    let plies = if is_careful { skill.careful } else { skill.careless };
    let plies = if ignores_opponent { 1 } else { plies };
    let is_short = position.grid().line() <= 4 && !position.properties().has_gravity;
    look_ahead(position, &moves, plies, if is_short { skill.short_line_attack } else { plies })
}

/// Whether the opponent's line through `cell` is a row or a column, with `cell` at its end.
fn is_plain(board: &Board, cell: Cell) -> bool {
    let is_theirs =
        |cell: Option<Cell>| cell.and_then(|it| board.get(it)) == Some(board.turn().other());
    let length = board.rules().size().line() as i8;
    DIRECTIONS[..2].iter().any(|&direction| {
        [1, -1]
            .into_iter()
            .any(|sign| (1..length).all(|it| is_theirs(cell.moved(direction, sign * it))))
    })
}

/// Whether `cell` is at most [`NEAR`] steps from a mark.
pub(super) fn is_near(board: &Board, cell: Cell) -> bool {
    let around = |at: u8| at.saturating_sub(NEAR)..=at + NEAR;
    around(cell.y).any(|y| around(cell.x).any(|x| board.get(Cell { x, y }).is_some()))
}

/// Every legal move, the likeliest first and those far from the action last.
fn ranked(
    board: &Board,
    position: &Position,
    ignores_opponent: bool,
    misjudges: i64,
    rng: &mut impl Rng,
) -> Vec<Square> {
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&square| {
        let own = position.weighted_score(square, if ignores_opponent { 0 } else { BLOCKING });
        // On an empty board many squares lie on equally many lines, and a person starts centrally.
        let remoteness =
            if board.moves().is_empty() { position.grid().centre_distance(square) } else { 0 };
        let score = i64::from(own) * (100 - rng.random_range(0..=misjudges));
        Reverse((is_near(board, position.grid().cell(square)), remoteness <= 4, score))
    });
    moves
}

/// The first of `moves` that wins soonest within `attack`, or else the first that holds longest
/// within `plies`.
fn look_ahead(
    position: &mut Position,
    mut moves: &[Square],
    plies: Plies,
    attack: Plies,
) -> Square {
    let mut solver = Solver::within(Limits::unlimited().max_nodes(NODES));
    let mover = position.turn();
    for plies in 1..=plies {
        // A game ends on the winner's move, or on the loser's where lines lose.
        let is_attack = (plies % 2 == 1) != position.properties().line_loses;
        if is_attack && plies > attack {
            continue;
        }
        let side = if is_attack { mover } else { mover.other() };
        let found = moves.iter().enumerate().find_map(|(index, &square)| {
            match solver.wins_after(position, square, side, plies) {
                Ok(wins) => (wins == is_attack).then_some(Ok(index)),
                Err(stopped) => Some(Err(stopped)),
            }
        });
        match found {
            Some(Ok(index)) if is_attack => return moves[index],
            Some(Ok(index)) => moves = &moves[index..],
            None if is_attack => {}
            // Of two threats, a person still blocks one.
            None if plies == 2 => {
                return position.completions(side).first().copied().unwrap_or(moves[0]);
            }
            None | Some(Err(_)) => break,
        }
    }
    moves[0]
}
