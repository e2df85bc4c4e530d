//! The board as a page shows it.

use crisscross_engine::tictactoe::{Cell, Game, Mark, SmallBoards, Status};
use crisscross_engine::{Move, Seat};
use serde::Serialize;

use crate::protocol::field::Field;

#[derive(Serialize)]
pub(crate) struct View {
    width: u8,
    height: u8,
    line: u8,
    mode: String,
    /// The seats that play X and O.
    marks: [usize; 2],
    /// One letter for each cell, in reading order: `x`, `o`, `#` for a rock, or `.`.
    cells: String,
    /// What the screen calls each column, and each row from the top.
    columns: Vec<String>,
    rows: Vec<String>,
    /// The rest name cells by their place in `cells`.
    last: Option<usize>,
    fading: Option<usize>,
    lines: Vec<Vec<usize>>,
    /// For each cell, which of `moves` a tap on it makes. Both are empty unless it is the receiver's turn.
    taps: Vec<Option<usize>>,
    moves: Vec<MoveView>,
    /// In Ultimate, one letter for each small board: `x` or `o` if it is won, `-` if it is full, `*`
    /// if the next mark may go there, or `.`.
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<String>,
}

#[derive(Serialize)]
struct MoveView {
    cell: usize,
    play: String,
    /// In Ultimate, the small boards in which the reply may be made.
    #[serde(skip_serializing_if = "Option::is_none")]
    sends: Option<Vec<usize>>,
}

fn letters(boards: &SmallBoards) -> String {
    let letter = |board| match boards.status(board) {
        Status::Won(Mark::X) => 'x',
        Status::Won(Mark::O) => 'o',
        Status::Drawn => '-',
        Status::Playing if boards.playable().any(|it| it == board) => '*',
        Status::Playing => '.',
    };
    (0..9).map(letter).collect()
}

impl View {
    pub(in crate::games) fn of(game: &Game, chooser: Option<Seat>) -> Self {
        let board = game.board();
        let size = board.rules().size();
        let place =
            |cell: Cell| usize::from(cell.y) * usize::from(size.width()) + usize::from(cell.x);
        let letter = |cell| match board.get(cell) {
            Some(Mark::X) => 'x',
            Some(Mark::O) => 'o',
            None if board.is_rock(cell) => '#',
            None => '.',
        };
        let name = |x, y, is_letter: bool| {
            let name = size.name(Cell { x, y });
            name.chars().filter(|sign| sign.is_alphabetic() == is_letter).collect()
        };
        let legal = chooser.map(|_| board.legal_moves()).unwrap_or_default();
        let tap = |cell| legal.iter().position(|&legal| legal == board.landing(cell));
        let as_move = |&cell: &Cell| MoveView {
            cell: place(cell),
            play: Move::Mark(cell).write(),
            sends: board.small_boards().map(|boards| boards.after(cell).playable().collect()),
        };
        Self {
            width: size.width(),
            height: size.height(),
            line: size.line(),
            mode: board.rules().named_mode().to_string(),
            marks: [Mark::X, Mark::O].map(|mark| game.seat(mark).index()),
            cells: size.cells().map(letter).collect(),
            columns: (0..size.width()).map(|x| name(x, 0, true)).collect(),
            rows: (0..size.height()).map(|y| name(0, y, false)).collect(),
            last: board.moves().last().copied().map(place),
            fading: board.fading().map(place),
            lines: board.lines().into_iter().map(|it| it.cells().map(place).collect()).collect(),
            taps: size.cells().filter(|_| chooser.is_some()).map(tap).collect(),
            moves: legal.iter().map(as_move).collect(),
            boards: board.small_boards().map(letters),
        }
    }
}
