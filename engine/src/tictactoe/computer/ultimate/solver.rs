//! Proofs in Ultimate. The heuristic only orders the moves.

use super::search_board::cell_of;
use super::{evaluate, free_cells};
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

    /// The same solver, with all that it has found out, within other `limits`.
    pub(in crate::tictactoe::computer) fn within(&mut self, limits: Limits) -> &mut Self {
        self.limits = limits;
        self
    }

    /// Iterative deepening: the first of the quickest wins or the longest defences among `moves`,
    /// or else of the draws.
    pub(in crate::tictactoe::computer) fn solve_shortest(
        &mut self,
        boards: SmallBoards,
        mut moves: &[Square],
    ) -> Option<Proof> {
        for plies in 1..=free_cells(&boards) {
            let is_attack = plies % 2 == 1;
            match self.first_that_holds(boards, moves, is_attack, plies).ok()? {
                Some(index) if is_attack => {
                    return Some(Proof::within(plies, moves[index], Value::Win));
                }
                Some(index) => moves = &moves[index..],
                None if is_attack => {}
                None => return Some(Proof::within(plies, moves[0], Value::Loss)),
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
        let Some(safe) = self.first_that_holds(boards, moves, false, TO_THE_END).ok()? else {
            return Some(Proof::new(moves[0], Value::Loss));
        };
        moves.drain(..safe);
        Some(match self.first_that_holds(boards, moves, true, TO_THE_END).ok()? {
            Some(index) => Proof::new(moves[index], Value::Win),
            None => Proof::new(moves[0], Value::Draw),
        })
    }

    /// The index of the first of `moves` that, within `plies`, wins or else does not lose.
    pub(super) fn first_that_holds(
        &mut self,
        boards: SmallBoards,
        moves: &[Square],
        is_attack: bool,
        plies: Plies,
    ) -> Result<Option<usize>, Stopped> {
        let side = if is_attack { boards.turn() } else { boards.turn().other() };
        self.children.clear();
        for (index, &square) in moves.iter().enumerate() {
            if self.wins(boards.after(cell_of(square)), side, plies - 1)? == is_attack {
                return Ok(Some(index));
            }
        }
        Ok(None)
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
        *(if wins { known.within.insert(0) } else { &mut known.not_within }) = plies;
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
