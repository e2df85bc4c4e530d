//! Finding puzzles near the ends of games between the rivals.
//!
//! All work is counted in nodes, so a seed gives the same puzzle on every computer.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Goal, Puzzle};
use crate::Level;
use crate::tictactoe::computer::{
    Limits, Position, Searchable, Solver, Tactics, play_at, ultimate,
};
use crate::tictactoe::{Board, Rules, Size, Status};

/// How many of a game's last positions are tried.
const POSITIONS: usize = 24;
/// With more moves than this and no threat to narrow them, only short wins can be proven in time.
const WIDE: usize = 64;
const MOST_MARKS_IF_WIDE: u8 = 4;
/// A game of vanishing marks is broken off here.
const MOST_MOVES: usize = 200;
/// A win that has more first moves than this is found by accident.
const MOST_SOLUTIONS: usize = 3;

/// How many nodes a search for a puzzle may take.
#[derive(Debug, Clone, Copy)]
struct Effort {
    /// In one position.
    each: u64,
    /// Before it settles for the best so far.
    enough: u64,
    /// Before it gives up.
    most: u64,
}

impl Puzzle {
    /// The longest win that [`Puzzle::winning_in`] looks for.
    pub const MOST_MARKS: u8 = 9;

    /// A win with exactly so many `marks`, unless a long search finds none.
    pub fn winning_in(rules: &Rules, marks: u8, seed: u64) -> Option<Self> {
        const EFFORT: Effort = Effort { each: 30_000, enough: 1_000_000, most: 20_000_000 };
        if !(1..=Self::MOST_MARKS).contains(&marks) {
            None
        } else if rules.is_ultimate() {
            let (board, solutions) =
                ultimate::puzzle(marks, &mut Xoshiro256PlusPlus::seed_from_u64(seed))?;
            Some(Self { board, goal: Goal::Win, marks, solutions })
        } else {
            Self::search(rules, Goal::Win, marks..=marks, EFFORT, seed)
        }
    }

    /// The longest puzzle of two to so many `marks` that turns up in a moment. Ultimate has none.
    pub fn quickly(rules: &Rules, goal: Goal, marks: u8, seed: u64) -> Option<Self> {
        const EFFORT: Effort = Effort { each: 12_000, enough: 70_000, most: 1_000_000 };
        Self::search(rules, goal, 2..=marks, EFFORT, seed)
    }

    /// The same with a second or two to look, which more often gives the whole length.
    pub fn thoroughly(rules: &Rules, goal: Goal, marks: u8, seed: u64) -> Option<Self> {
        const EFFORT: Effort = Effort { each: 30_000, enough: 1_000_000, most: 1_000_000 };
        Self::search(rules, goal, 2..=marks, EFFORT, seed)
    }

    fn search(
        rules: &Rules,
        goal: Goal,
        marks: std::ops::RangeInclusive<u8>,
        effort: Effort,
        seed: u64,
    ) -> Option<Self> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        if rules.is_ultimate() {
            return None;
        }
        let (mut best, mut spent): (Option<Self>, u64) = (None, 0);
        let (mut solver, most) = (Solver::new(), *marks.end());
        while spent < if best.is_some() { effort.enough } else { effort.most } {
            let boards = game(rules, rng);
            // A move takes about as long as a node for each square.
            spent += (boards.len() * rules.size().area()) as u64;
            // One is never offered a position from before both sides have begun a line.
            let has_begun =
                |board: &&Board| board.moves().len() + 4 >= 2 * usize::from(rules.size().line());
            for board in boards.iter().rev().take(POSITIONS).filter(has_begun) {
                if best.is_some() && spent >= effort.enough {
                    break;
                }
                let least = best
                    .as_ref()
                    .map_or(*marks.start(), |best| best.marks + u8::from(best.is_good()));
                let range = least..=most.min(provable_marks(board, goal));
                if range.is_empty() {
                    continue;
                }
                *solver.limits() = Limits::unlimited().max_nodes(effort.each);
                let found = Self::prove(board, goal, range, &mut solver);
                spent += effort.each - solver.limits().nodes_left();
                match found.ok().flatten() {
                    Some(puzzle) if puzzle.marks == most && puzzle.is_good() => {
                        return Some(puzzle);
                    }
                    Some(puzzle) if puzzle.is_good() || best.is_none() => best = Some(puzzle),
                    _ => {}
                }
            }
        }
        best
    }

    /// Whether there is something to find: few moves are right, and a win starts with no forced block.
    fn is_good(&self) -> bool {
        let position = Position::new(&self.board);
        self.solutions.len() <= MOST_SOLUTIONS
            && 2 * self.solutions.len() < position.legal_moves().len()
            && (self.goal == Goal::Defend || !matches!(position.tactics(), Tactics::Forced(_)))
    }
}

/// The longest puzzle that is worth looking for on `board`.
fn provable_marks(board: &Board, goal: Goal) -> u8 {
    let position = Position::new(board);
    let is_wide = position.tactics() == Tactics::Quiet && position.legal_moves().len() > WIDE;
    match goal {
        _ if !is_wide => u8::MAX,
        Goal::Win => MOST_MARKS_IF_WIDE,
        Goal::Defend => 0,
    }
}

/// The unfinished positions of one game. On 3x3 only the weaker levels leave anything to find.
fn game(rules: &Rules, rng: &mut Xoshiro256PlusPlus) -> Vec<Board> {
    let level = if rules.size() == Size::default() { Level::Easy } else { Level::Hard };
    let mut board = Board::new(rules.clone());
    let (mut position, mut boards) = (Position::new(&board), Vec::new());
    while boards.len() < MOST_MOVES
        && let Some(square) = play_at(level, &board, &mut position, rng)
    {
        boards.push(board.clone());
        if board.play(position.grid().cell(square)).is_err() || board.status() != Status::Playing {
            break;
        }
        position.play(square);
    }
    boards
}
