//! Short ways to write games, and a plain minimax to check the real one against.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;

use crisscross_engine::tictactoe::{Advice, Board, Cell, Mark, Rules, Size, Status, Value, choose};
use crisscross_engine::{Budget, Level};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

pub(crate) fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// A game under `rules` such as `5x5x4 rocks a1 b2`.
pub(crate) fn game(rules: &str, moves: &str) -> Board {
    let words: Vec<_> = rules.split(' ').collect();
    let size: Size = words[0].parse().unwrap();
    let rocks: Vec<_> = words[2..].iter().map(|rock| size.parse_cell(rock).unwrap()).collect();
    let board = Board::new(Rules::new(size, words[1].parse().unwrap(), &rocks).unwrap());
    moves
        .split_whitespace()
        .fold(board, |board, cell| after(&board, size.parse_cell(cell).unwrap()))
}

pub(crate) fn cell(board: &Board, name: &str) -> Cell {
    board.rules().size().parse_cell(name).unwrap()
}

pub(crate) fn after(board: &Board, cell: Cell) -> Board {
    let mut next = board.clone();
    next.play(cell).unwrap();
    next
}

/// A move with no limit on time, so that nothing depends on the machine's speed.
pub(crate) fn unhurried(board: &Board, level: Level, rng: &mut StdRng) -> Advice {
    choose(board, level, &Budget::new(Duration::MAX), rng).unwrap()
}

/// The sorted names of the different moves that `level` makes in 100 tries.
pub(crate) fn repertoire(board: &Board, level: Level) -> String {
    let name = |seed| board.rules().size().name(unhurried(board, level, &mut seeded(seed)).cell);
    Vec::from_iter((0..100).map(name).collect::<BTreeSet<_>>()).join(" ")
}

/// Plays at random, avoiding the end of the game, until `moves` have been made or it cannot.
pub(crate) fn wander(rules: Rules, moves: usize, rng: &mut StdRng) -> Option<Board> {
    (0..moves).try_fold(Board::new(rules), |board, _| {
        let next = board.legal_moves().into_iter().map(|cell| after(&board, cell));
        next.filter(|next| next.status() == Status::Playing)
            .collect::<Vec<_>>()
            .choose(rng)
            .cloned()
    })
}

/// What stands on each cell, whatever the order of the moves.
pub(crate) fn picture(board: &Board) -> Vec<Option<Mark>> {
    board.rules().size().cells().map(|cell| board.get(cell)).collect()
}

/// One game for each position that can follow `start`, the finished ones included.
pub(crate) fn positions_from(start: Board) -> Vec<Board> {
    let mut found = vec![start];
    let mut seen = HashSet::new();
    let mut index = 0;
    while let Some(board) = found.get(index).cloned() {
        let next = board.legal_moves().into_iter().map(|cell| after(&board, cell));
        found.extend(next.filter(|next| seen.insert(picture(next))));
        index += 1;
    }
    found
}

/// The score of a win on the spot. A win or a loss is a point nearer 0 for each move before it.
pub(crate) const WIN: i32 = 1000;

pub(crate) const fn value_of(score: i32) -> Value {
    match score {
        1.. => Value::Win,
        0 => Value::Draw,
        _ => Value::Loss,
    }
}

/// The score of a finished game, for whoever would move next.
pub(crate) fn final_score(board: &Board) -> Option<i32> {
    match board.status() {
        Status::Playing => None,
        Status::Drawn => Some(0),
        Status::Won(mark) => Some(if mark == board.turn() { WIN } else { -WIN }),
    }
}

/// Minimax over every legal move, with no pruning, for one set of rules in which marks stay.
#[derive(Default)]
pub(crate) struct Minimax(HashMap<Vec<Option<Mark>>, i32>);

impl Minimax {
    pub(crate) fn score(&mut self, board: &Board) -> i32 {
        let key = picture(board);
        if let Some(known) = final_score(board).or_else(|| self.0.get(&key).copied()) {
            return known;
        }
        let moves = board.legal_moves().into_iter();
        let best = moves.map(|cell| self.score_of_move(board, cell)).max().unwrap();
        self.0.insert(key, best);
        best
    }

    pub(crate) fn score_of_move(&mut self, board: &Board, cell: Cell) -> i32 {
        let reply = self.score(&after(board, cell));
        reply.signum() - reply
    }
}
