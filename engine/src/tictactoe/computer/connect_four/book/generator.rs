//! Makes the opening book, by following every game that Mastermind can get into.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};

use super::{Book, CODE_SHIFT, Entry, VALUES, WIDTH};
use crate::tictactoe::computer::connect_four::ConnectFourSolver;
use crate::tictactoe::computer::connect_four::null_window::Worker;
use crate::tictactoe::computer::connect_four::solver::{BitboardSolver, DEFENCE_NODES};
use crate::tictactoe::computer::{Limits, Position, Square, Tactics, Value};
use crate::tictactoe::{Board, Cell, Status};

/// A proof of more nodes than this is slow. Half a core manages ten times as many in a second,
/// which leaves room for a later position to be harder than the one that led to it.
const SLOW_NODES: u64 = 140_000;
/// With fewer marks, a game that is not won is followed however quick its proof, since a slip by
/// the opponent may make it slow again.
const FOLLOWED_MARKS: usize = 16;
/// With fewer marks, there are two moves to choose from where two are equally good.
const VARIED_MARKS: usize = 5;
const TABLE_ENTRIES: usize = 1 << 26;

/// A book in the making. It counts nodes on one thread, so it always comes out the same.
#[derive(Debug)]
pub struct BookGenerator {
    /// Keeps what it has found from one position to the next.
    solver: BitboardSolver<u64>,
    followed: HashSet<u64>,
    entries: BTreeMap<u64, Entry>,
}

impl BookGenerator {
    /// An empty book, if `board` is four in a row with seven columns.
    pub fn new(board: &Board) -> Option<Self> {
        let solver = BitboardSolver::new(board, TABLE_ENTRIES, Book::default())?;
        (usize::from(board.rules().size().width()) == WIDTH).then(|| Self {
            solver,
            followed: HashSet::new(),
            entries: BTreeMap::new(),
        })
    }

    /// Adds what Mastermind needs to play on from `board` against any replies.
    pub fn follow(&mut self, board: &Board) {
        if !self.followed.insert(self.code(board).0) {
            return;
        }
        let most = if board.moves().len() < VARIED_MARKS { 2 } else { 1 };
        for square in self.add(board, most, u64::MAX) {
            let played = after(board, [board.rules().size().cell(square)]);
            for next in played.iter().flat_map(|played| after(played, played.legal_moves())) {
                self.follow(&next);
            }
        }
    }

    /// Adds every slow position within so many `plies` of `board`, for hints and analysis. It comes last,
    /// since no game is followed on from these.
    pub fn cover(&mut self, board: &Board, plies: usize) {
        if let Some(fewer) = plies.checked_sub(1) {
            after(board, board.legal_moves()).iter().for_each(|next| self.cover(next, fewer));
        }
        let code = self.code(board).0;
        if !self.entries.contains_key(&code) && self.followed.insert(code) {
            self.add(board, 1, DEFENCE_NODES);
        }
    }

    /// The book's file.
    pub fn bytes(&self) -> Vec<u8> {
        let word = |(code, entry): (&u64, &Entry)| {
            let value = VALUES.iter().take_while(|&&value| value != entry.value).count() as u64;
            code << CODE_SHIFT | value << WIDTH | u64::from(entry.columns)
        };
        self.entries.iter().map(word).flat_map(u64::to_be_bytes).collect()
    }

    /// Adds `board` if it is needed, and gives the moves after which the book must go on.
    /// It gets up to `most` moves, and so many `nodes` for a defence if it is slow.
    fn add(&mut self, board: &Board, most: usize, nodes: u64) -> Vec<Square> {
        let (position, is_early) = (Position::new(board), board.moves().len() < FOLLOWED_MARKS);
        let mut moves = position.candidates();
        match position.tactics() {
            Tactics::Loss { .. } if is_early => return moves,
            Tactics::Win { .. } | Tactics::Loss { .. } | Tactics::Draw => return Vec::new(),
            _ => {}
        }
        self.solver.set_root(board);
        self.solver.sort(&mut moves);
        let quick = BitboardSolver::<u64>::new(board, 0, Book::default()).and_then(|fresh| {
            fresh.value(Limits::unlimited().max_nodes(SLOW_NODES), &mut moves.clone()).ok()
        });
        if quick.is_some_and(|proof| proof.value == Value::Win || !is_early) {
            return Vec::new();
        }
        let Ok(proof) = self.solver.value(Limits::unlimited(), &mut moves) else {
            return Vec::new();
        };
        let chosen: Vec<_> = if proof.value == Value::Loss {
            let nodes = if quick.is_some() { DEFENCE_NODES } else { nodes };
            vec![self.solver.hardest_defence(&moves, &Limits::unlimited().max_nodes(nodes))]
        } else {
            let mut worker = Worker::new(&self.solver, Limits::unlimited());
            let alpha = if proof.value == Value::Win { 0 } else { -1 };
            let keeps_value = |&square: &Square| {
                self.solver.first_above(&mut worker, &[square], alpha) == Ok(Some(0))
            };
            moves.into_iter().filter(keeps_value).take(most).collect()
        };
        self.insert(board, proof.value, &chosen);
        chosen
    }

    fn insert(&mut self, board: &Board, value: Value, moves: &[Square]) {
        let entry =
            Entry { value, columns: moves.iter().map(|square| 1 << (square % WIDTH)).sum() };
        let (code, image_order) = self.code(board);
        let columns = match image_order {
            Ordering::Less => entry.mirrored().columns,
            Ordering::Equal => entry.mirrored().columns | entry.columns,
            Ordering::Greater => entry.columns,
        };
        self.entries.insert(code, Entry { value, columns });
    }

    /// The code under which `board` is filed, and how its mirror image's compares with its own.
    fn code(&self, board: &Board) -> (u64, Ordering) {
        let code = self.solver.layout.position(board).code();
        let image = self.solver.layout.mirrored(code);
        (code.min(image), image.cmp(&code))
    }
}

/// The games that go on after one of `cells`.
fn after(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Vec<Board> {
    let play = |cell| {
        let mut next = board.clone();
        (next.play(cell).is_ok() && next.status() == Status::Playing).then_some(next)
    };
    cells.into_iter().filter_map(play).collect()
}
