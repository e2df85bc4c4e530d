//! Puzzles, each of which the solver has proven. `docs/puzzles.md` describes them.

mod generator;

use super::{Limits, Plies, Position, Proof, Prover, Solver, Square, Stopped, Tactics, Value};
use crate::tictactoe::{Board, Cell, Mark, Status};

/// The nodes in which a puzzle that was set by hand, or missed in a game, must be proven.
const PROOF_NODES: u64 = 20_000;
/// The nodes in which to find a slower win than the puzzle's. Four in a row has a quicker solver.
const SLOWER_WIN_NODES: u64 = 100_000;
const SLOWER_WIN_NODES_UNDER_GRAVITY: u64 = 1_500_000;
/// The nodes in which a defence must not be found to lose after all.
const DEFENCE_NODES: u64 = 10_000;

/// What a puzzle asks of the player to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// To force a win.
    Win,
    /// To find the one move after which the opponent cannot.
    Defend,
}

/// A position, and what there is to find in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    goal: Goal,
    marks: u8,
    solutions: Vec<Cell>,
}

/// What comes of a move in a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It ends the game with a win, or is the defence.
    Solved,
    /// It wins, with so many more `marks` after the longest defence, which begins with `reply`.
    GoesOn {
        /// The defender's move.
        reply: Cell,
        /// How many more marks the winner needs, at most.
        marks: u8,
    },
    /// No win is found after it, or it is not the defence.
    Wrong {
        /// The opponent's best answer, unless the game is over.
        reply: Option<Cell>,
        /// How the game then ends for the puzzle's player, if that is proven.
        value: Option<Value>,
    },
}

impl Puzzle {
    /// The puzzle on `board`, if it is one of that kind within so many `marks`.
    pub fn new(board: &Board, goal: Goal, marks: u8) -> Option<Self> {
        let mut solver = Solver::within(Limits::unlimited().max_nodes(PROOF_NODES));
        Self::prove(board, goal, 1..=marks, &mut solver).ok()?
    }

    /// What the player of `mark` failed to find in the game on `end`, within so many `marks`.
    pub fn missed_in(end: &Board, mark: Mark, marks: u8) -> Vec<Self> {
        let (mut board, mut missed) = (Board::new(end.rules().clone()), Vec::new());
        for &cell in end.moves() {
            let puzzle = [Goal::Win, Goal::Defend].into_iter().filter(|_| board.turn() == mark);
            let puzzle = puzzle.filter_map(|goal| Self::new(&board, goal, marks)).next();
            missed.extend(
                puzzle.filter(|it| {
                    matches!(it.outcome(&board, it.marks, cell), Outcome::Wrong { .. })
                }),
            );
            if board.play(cell).is_err() {
                break;
            }
        }
        missed
    }

    /// The position.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// What is asked.
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// How many more marks the quickest win takes. In a defence, every other move loses within so
    /// many of the opponent's.
    pub const fn marks(&self) -> u8 {
        self.marks
    }

    /// Every first move of a quickest win, or the one defence.
    pub fn solutions(&self) -> &[Cell] {
        &self.solutions
    }

    /// A right move on `board`, which is the puzzle's or one that right moves have led to.
    pub fn hint(&self, board: &Board) -> Option<Cell> {
        if *board == self.board {
            return self.solutions.first().copied();
        }
        let proof = Prover::new().prove(board, &slower_win_limits(board))?;
        Some(board.rules().size().cell(proof.square))
    }

    /// What comes of marking `cell` on such a `board`, where so many `marks` are left to win with.
    pub fn outcome(&self, board: &Board, marks: u8, cell: Cell) -> Outcome {
        let mut after = board.clone();
        let value = match after.play(cell).map(|()| after.status()) {
            Ok(_) if self.goal == Goal::Defend && self.solutions.contains(&cell) => {
                return Outcome::Solved;
            }
            Ok(Status::Won(winner)) if winner == board.turn() => return Outcome::Solved,
            Ok(Status::Playing) => return self.reply(board, &after, marks),
            Ok(Status::Won(_)) => Some(Value::Loss),
            Ok(Status::Drawn) => Some(Value::Draw),
            Err(_) => None,
        };
        Outcome::Wrong { reply: None, value }
    }

    /// What is proven `after` the player's move, and the likeliest reply if nothing is.
    fn prove_reply(&self, before: &Board, after: &Board, marks: u8) -> (Option<Proof>, Square) {
        let slowly = || Prover::new().prove(after, &slower_win_limits(after));
        if let Some(boards) = after.small_boards() {
            return (slowly(), super::ultimate::ranked_moves(boards)[0]);
        }
        let mut position = Position::new(after);
        let moves = position.best_moves(position.candidates(), usize::MAX);
        // Within the puzzle's own depth, the exact solver settles it as it did for the puzzle.
        let (winner, plies) = match self.goal {
            Goal::Win => (before.turn(), plies_for(&position, marks) - 1),
            Goal::Defend => (after.turn(), plies_for(&position, marks)),
        };
        let mut solver = Solver::new();
        let is_exact = marks <= self.marks
            && !matches!(position.tactics(), Tactics::Win { .. } | Tactics::Loss { .. })
            && solver.wins(&mut position, winner, plies).is_ok_and(|length| length.is_some());
        let proof = match is_exact {
            true => solver.solve_shortest(&mut position, &moves, Limits::unlimited()),
            false => slowly(),
        };
        (proof, moves[0])
    }

    fn reply(&self, before: &Board, after: &Board, marks: u8) -> Outcome {
        let (proof, likeliest) = self.prove_reply(before, after, marks);
        let reply = after.rules().size().cell(proof.map_or(likeliest, |proof| proof.square));
        match proof {
            Some(Proof { value: Value::Loss, plies: Some(plies), .. })
                if self.goal == Goal::Win =>
            {
                Outcome::GoesOn { reply, marks: u8::try_from(plies / 2).unwrap_or(u8::MAX) }
            }
            _ => Outcome::Wrong {
                reply: Some(reply),
                value: proof.map(|proof| proof.value.opposite()),
            },
        }
    }

    /// The puzzle on `board`, if the marks that it takes are in `range`.
    fn prove(
        board: &Board,
        goal: Goal,
        range: std::ops::RangeInclusive<u8>,
        solver: &mut Solver,
    ) -> Result<Option<Self>, Stopped> {
        if board.status() != Status::Playing || board.rules().is_ultimate() {
            return Ok(None);
        }
        let position = &mut Position::new(board);
        let found = match goal {
            Goal::Win => quickest_wins(position, &range, solver)?,
            Goal::Defend => only_defence(position, *range.end(), solver)?,
        };
        let found = found.filter(|(marks, _)| range.contains(marks));
        let puzzle = found.map(|(marks, squares)| {
            let solutions =
                squares.into_iter().map(|square| position.grid().cell(square)).collect();
            Self { board: board.clone(), goal, marks, solutions }
        });
        Ok(puzzle.filter(|puzzle| goal == Goal::Win || puzzle.is_sound_defence()))
    }

    /// Whether the defence saves the game, as far as a longer search can tell, without winning it.
    fn is_sound_defence(&self) -> bool {
        let mut after = self.board.clone();
        let limits = Limits::unlimited().max_nodes(DEFENCE_NODES);
        after.play(self.solutions[0]).is_ok()
            && after.status() == Status::Playing
            && Prover::new().prove(&after, &limits).is_none_or(|proof| proof.value == Value::Draw)
    }
}

fn slower_win_limits(board: &Board) -> Limits {
    let has_gravity = super::Properties::of(board.rules()).has_gravity;
    Limits::unlimited().max_nodes(if has_gravity {
        SLOWER_WIN_NODES_UNDER_GRAVITY
    } else {
        SLOWER_WIN_NODES
    })
}

/// How long a win with so many `marks` takes the player to move. Where lines lose, the loser ends it.
fn plies_for(position: &Position, marks: u8) -> Plies {
    2 * Plies::from(marks.max(1)) - 1 + Plies::from(position.properties().line_loses)
}

/// The fewest marks with which the player to move wins and, if that is in `range`, each first move.
fn quickest_wins(
    position: &mut Position,
    range: &std::ops::RangeInclusive<u8>,
    solver: &mut Solver,
) -> Result<Option<(u8, Vec<Square>)>, Stopped> {
    let mover = position.turn();
    for marks in 1..=*range.end() {
        let plies = plies_for(position, marks);
        if solver.wins(position, mover, plies)?.is_some() {
            let mut wins = Vec::new();
            for square in position.moves_where(|_| range.contains(&marks)) {
                wins.extend(solver.wins_after(position, square, mover, plies)?.then_some(square));
            }
            return Ok(Some((marks, wins)));
        }
    }
    Ok(None)
}

/// The fewest of the opponent's marks within which every move but one loses, and that move.
fn only_defence(
    position: &mut Position,
    most: u8,
    solver: &mut Solver,
) -> Result<Option<(u8, Vec<Square>)>, Stopped> {
    let opponent = position.turn().other();
    let mut moves = position.best_moves(position.legal_moves(), usize::MAX);
    // With two moves to choose from, guessing is too easy.
    if moves.len() < 3 {
        return Ok(None);
    }
    for marks in 1..=most {
        let plies = plies_for(position, marks) + 1;
        let (mut holding, mut rest) = (Vec::new(), moves.into_iter());
        while holding.len() < 2
            && let Some(square) = rest.next()
        {
            holding
                .extend((!solver.wins_after(position, square, opponent, plies)?).then_some(square));
        }
        if holding.len() < 2 {
            return Ok((holding.len() == 1).then_some((marks, holding)));
        }
        moves = holding.into_iter().chain(rest).collect();
    }
    Ok(None)
}
