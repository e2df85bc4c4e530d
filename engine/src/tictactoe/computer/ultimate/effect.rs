//! What a move of Ultimate does, as a person would put it.

use crate::tictactoe::ultimate::nine::{self, LINES};
use crate::tictactoe::{Cell, Purpose, SmallBoards, Status};

/// What a mark does in its own small board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    /// It wins the board.
    Board,
    /// It stops the opponent's line there.
    Block,
    /// It makes two in a row, with the third square free.
    Pair,
    /// None of these.
    Nothing,
}

/// The two sides of a move of Ultimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    /// What it does where it is made.
    pub gain: Gain,
    /// The small board that it sends the opponent to, unless it gives them a choice.
    pub sends_to: Option<u8>,
    /// Whether the opponent can then win a small board at once.
    pub offers_board: bool,
}

impl Effect {
    /// That of the legal move on `cell`.
    pub(in crate::tictactoe) fn of(boards: &SmallBoards, cell: Cell) -> Self {
        let ((board, place), mover, after) =
            (SmallBoards::locate(cell), boards.turn(), boards.after(cell));
        let gain = if after.status(board) == Status::Won(mover) {
            Gain::Board
        } else if nine::has(boards.winning_places(mover.other(), board), place) {
            Gain::Block
        } else if after.winning_places(mover, board) & !boards.winning_places(mover, board) != 0 {
            Gain::Pair
        } else {
            Gain::Nothing
        };
        let offers_board = after.playable().any(|it| after.winning_places(after.turn(), it) != 0);
        Self { gain, sends_to: after.required().map(|board| board as u8), offers_board }
    }
}

/// The purpose of a legal move that does not end the game. Its lines are those of its small board.
pub(in crate::tictactoe::computer) fn purpose(boards: &SmallBoards, cell: Cell) -> Purpose {
    let ((board, place), mover) = (SmallBoards::locate(cell), boards.turn());
    let holds =
        |mark, line: &[usize; 3]| line.iter().any(|&it| nine::has(boards.marks(mark, board), it));
    let open = || LINES.iter().filter(|line| line.contains(&place) && !holds(mover.other(), line));
    match (boards.after(cell).winning_move(), open().filter(|line| holds(mover, line)).count()) {
        (Some(win), _) => Purpose::Allows(win),
        (None, 0) => Purpose::Opens(open().count() as u8),
        (None, begun) => Purpose::Builds(begun as u8),
    }
}
