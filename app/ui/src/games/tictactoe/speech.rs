//! The game in words, for a screen reader.

use crisscross_engine::tictactoe::{Board, Cell, Game, Mark, SmallBoards, Status};

use super::{terms, ultimate};
use crate::component::prelude::*;
use crate::component::table::Readout;

/// The move that led here from `before`, and what it did besides.
pub(super) fn since(before: &Board, game: &Game, setup: &Setup) -> Vec<String> {
    let board = game.board();
    let Some(&cell) = board.moves().last().filter(|_| board.moves().len() > before.moves().len())
    else {
        return Vec::new();
    };
    let vanished = before.fading().filter(|&it| board.get(it).is_none());
    let vanished = vanished.map(|it| tr!("reader-vanished", square = name(board, it)));
    let small = SmallBoards::locate(cell).0;
    let closed = board.small_boards().and_then(|boards| small_board(boards, small));
    [Some(last_move(game, setup)), vanished, closed].into_iter().flatten().collect()
}

pub(super) fn read_out(readout: Readout, game: &Game, snapshot: &Snapshot) -> String {
    let (board, setup) = (game.board(), &snapshot.setup);
    match readout {
        Readout::LastMove => last_move(game, setup),
        Readout::Turn if snapshot.winners.is_some() => tr!("refusal-game-over"),
        Readout::Turn => {
            let (mark, mover) = (board.turn(), setup.player(game.seat(board.turn())));
            let turn = tr!("reader-turn", name = words::name(mover), mark = mark.to_string());
            let rule = match board.small_boards() {
                Some(boards) => ultimate::prompt(boards, board.moves().is_empty()),
                None => terms::rule(board.rules()),
            };
            format!("{turn} {rule}")
        }
        Readout::Scores => words::sentences(setup.seats().iter().map(|seat| {
            let (name, count) = (words::name(setup.player(seat)), snapshot.tally.wins(seat));
            tr!("reader-wins", name, count)
        })),
        Readout::Part(index) => part(board, index),
    }
}

/// The whole board, the marks of X, those of O, or the free squares.
pub(super) fn part(board: &Board, index: usize) -> String {
    match index {
        0 => words::sentences(rows(board).chain(finished_boards(board))),
        1 => squares_of(Mark::X, board),
        2 => squares_of(Mark::O, board),
        _ => free_squares(board),
    }
}

/// The latest mark, where nobody has a name.
pub(super) fn last_mark(board: &Board) -> String {
    let value = board.turn().other().to_string();
    let named = |&cell| tr!("reader-named-value", name = name(board, cell), value);
    board.moves().last().map(named).unwrap_or_default()
}

fn last_move(game: &Game, setup: &Setup) -> String {
    let board = game.board();
    let Some(&cell) = board.moves().last() else { return tr!("reader-no-move") };
    let mark = board.turn().other();
    let (name, square) = (words::name(setup.player(game.seat(mark))), name(board, cell));
    tr!("reader-marked", name, mark = mark.to_string(), square)
}

/// Each row that holds anything, from the top.
fn rows(board: &Board) -> impl Iterator<Item = String> {
    let size = board.rules().size();
    let held = |cell| {
        let rock = || board.is_rock(cell).then(|| tr!("tictactoe-square-rock"));
        let value = board.get(cell).map(|mark| mark.to_string()).or_else(rock)?;
        Some(format!("{} {value}", name(board, cell)))
    };
    let row = move |y| Vec::from_iter((0..size.width()).filter_map(|x| held(Cell { x, y })));
    let rows = (0..size.height()).map(row).filter(|row| !row.is_empty());
    let rows: Vec<_> = rows.map(|row| row.join(", ") + ".").collect();
    let empty = rows.is_empty().then(|| tr!("reader-board-empty"));
    rows.into_iter().chain(empty)
}

fn finished_boards(board: &Board) -> impl Iterator<Item = String> {
    let each = |boards| (0..9).filter_map(move |index| small_board(boards, index));
    board.small_boards().into_iter().flat_map(each)
}

/// How that small board has ended, if it has.
fn small_board(boards: &SmallBoards, index: usize) -> Option<String> {
    let place = ultimate::place(index);
    match boards.status(index) {
        Status::Playing => None,
        Status::Won(mark) => Some(tr!("reader-board-won", place, mark = mark.to_string())),
        Status::Drawn => Some(tr!("reader-board-drawn", place)),
    }
}

fn squares_of(mark: Mark, board: &Board) -> String {
    let own = board.rules().size().cells().filter(|&cell| board.get(cell) == Some(mark));
    let own: Vec<_> = own.map(|cell| name(board, cell)).collect();
    tr!("reader-squares-of", mark = mark.to_string(), count = own.len(), squares = words::list(own))
}

/// The squares that can be played, or how many they are if nobody would want to hear them all.
fn free_squares(board: &Board) -> String {
    const MOST_NAMED: usize = 12;
    match board.legal_moves() {
        free if (1..=MOST_NAMED).contains(&free.len()) => {
            tr!("reader-free", squares = words::list(free.into_iter().map(|it| name(board, it))))
        }
        free => tr!("reader-free-count", count = free.len()),
    }
}

fn name(board: &Board, cell: Cell) -> String {
    board.rules().size().name(cell)
}
