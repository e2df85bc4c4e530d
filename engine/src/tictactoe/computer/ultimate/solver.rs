//! Proofs in Ultimate. The heuristic only orders the moves.

use super::{SIZE, evaluate, free_cells};
use crate::tictactoe::computer::local_table::LocalTable;
use crate::tictactoe::computer::{Limits, Plies, Proof, Square, Stopped, Value};
use crate::tictactoe::ultimate::nine::{self, LINES};
use crate::tictactoe::{Mark, SmallBoards, Status};

/// Longer than any game.
const TO_THE_END: Plies = 200;

/// What is known of one side's win in one position.
#[derive(Debug, Clone, Copy, Default)]
struct Known {
    /// It wins within so many plies.
    within: Option<Plies>,
    /// It does not win within so many.
    not_within: Plies,
}

#[derive(Debug)]
pub(in crate::tictactoe::computer) struct UltimateSolver {
    table: LocalTable<Known>,
    limits: Limits,
    /// The positions after the moves of each position on the way to this one, with their scores.
    children: Vec<(i32, SmallBoards)>,
}

impl UltimateSolver {
    pub(in crate::tictactoe::computer) fn new(limits: Limits) -> Self {
        Self { table: LocalTable::new(8), limits, children: Vec::new() }
    }

    /// The same solver, with all that it has found out, but with other `limits`.
    pub(in crate::tictactoe::computer) fn limited_to(&mut self, limits: Limits) -> &mut Self {
        self.limits = limits;
        self
    }

    /// Iterative deepening: the first of the quickest wins or the longest defences among `moves`,
    /// or else of the draws. If it gives up, the move that has held longest is left first.
    pub(in crate::tictactoe::computer) fn solve_shortest(
        &mut self,
        boards: SmallBoards,
        moves: &mut Vec<Square>,
    ) -> Option<Proof> {
        for plies in 1..=free_cells(&boards) {
            if plies % 2 == 0 {
                if !self.drop_losing_moves(boards, moves, plies).ok()? {
                    return Some(Proof::within(plies, moves[0], Value::Loss));
                }
            } else if let Some(square) = self.winning_move(boards, moves, plies).ok()? {
                return Some(Proof::within(plies, square, Value::Win));
            }
        }
        Some(Proof::new(moves[0], Value::Draw))
    }

    /// The value, with the first of `moves` that gets it. If it gives up, it has still taken the
    /// moves that it found to lose out of `moves`.
    pub(in crate::tictactoe::computer) fn solve(
        &mut self,
        boards: SmallBoards,
        moves: &mut Vec<Square>,
    ) -> Option<Proof> {
        if !self.drop_losing_moves(boards, moves, TO_THE_END).ok()? {
            return Some(Proof::new(moves[0], Value::Loss));
        }
        Some(match self.winning_move(boards, moves, TO_THE_END).ok()? {
            Some(square) => Proof::new(square, Value::Win),
            None => Proof::new(moves[0], Value::Draw),
        })
    }

    /// The first of `moves` that wins within `plies`.
    pub(super) fn winning_move(
        &mut self,
        boards: SmallBoards,
        moves: &[Square],
        plies: Plies,
    ) -> Result<Option<Square>, Stopped> {
        self.children.clear();
        for &square in moves {
            if self.wins(boards.after(SIZE.cell(square)), boards.turn(), plies - 1)? {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    /// Drops the first of `moves` for as long as it loses within `plies`, and tells whether one
    /// holds. If none does, they all stay.
    fn drop_losing_moves(
        &mut self,
        boards: SmallBoards,
        moves: &mut Vec<Square>,
        plies: Plies,
    ) -> Result<bool, Stopped> {
        self.children.clear();
        let all = moves.clone();
        while let Some(&square) = moves.first() {
            if !self.wins(boards.after(SIZE.cell(square)), boards.turn().other(), plies - 1)? {
                return Ok(true);
            }
            moves.remove(0);
        }
        *moves = all;
        Ok(false)
    }

    /// Whether `side` can force a win within `plies`.
    fn wins(&mut self, boards: SmallBoards, side: Mark, plies: Plies) -> Result<bool, Stopped> {
        let is_attack = boards.turn() == side;
        if boards.outcome() != Status::Playing {
            return Ok(boards.outcome() == Status::Won(side));
        } else if marks_needed(&boards, side) > (plies + Plies::from(is_attack)) / 2 {
            return Ok(false);
        } else if boards.winning_move().is_some() {
            return Ok(is_attack);
        }
        self.limits.count_node()?;
        // Any depth that reaches the end of the game is as good as another.
        let (key, plies) = (boards.key() ^ side as u64, plies.min(free_cells(&boards)));
        let mut known = self.table.probe(key).unwrap_or_default();
        if known.within.is_some_and(|within| within <= plies) || plies <= known.not_within {
            return Ok(plies > known.not_within);
        }

        let start = self.children.len();
        let children = boards.moves().map(|cell| boards.after(cell));
        self.children.extend(
            children.filter(|it| it.winning_move().is_none()).map(|it| (evaluate(&it), it)),
        );
        self.children[start..].sort_unstable_by_key(|&(score, _)| score);
        // Each move that was left out loses at once.
        let mut wins = !is_attack && plies >= 2;
        for index in start..self.children.len() {
            wins = self.wins(self.children[index].1, side, plies - 1)?;
            if wins == is_attack {
                break;
            }
        }
        self.children.truncate(start);
        if wins {
            known.within = Some(plies);
        } else {
            known.not_within = plies;
        }
        self.table.store(key, known);
        Ok(wins)
    }
}

/// No fewer marks than this make a line of small boards for `side`.
fn marks_needed(boards: &SmallBoards, side: Mark) -> Plies {
    let needed: [Plies; 9] = std::array::from_fn(|board| {
        let (own, free) = (boards.marks(side, board), boards.free(board));
        match nine::has(boards.closed(), board) {
            _ if nine::has(boards.won(side), board) => 0,
            false if nine::completions(own) & free != 0 => 1,
            false if nine::has_line(own | free) => 2 + Plies::from(own == 0),
            _ => TO_THE_END,
        }
    });
    LINES.iter().map(|&[a, b, c]| needed[a] + needed[b] + needed[c]).fold(TO_THE_END, Plies::min)
}
