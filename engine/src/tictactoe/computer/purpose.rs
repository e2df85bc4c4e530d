//! What a move does, as a person would put it.

use super::{Position, Properties, ultimate};
use crate::tictactoe::cell::DIRECTIONS;
use crate::tictactoe::{Board, Cell, Mark, Status};

/// The most telling thing that a move does. It is a fact about the board, and no judgement.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It makes a line, and wins.
    Wins,
    /// It makes a line, where that loses.
    Loses,
    /// It ends the game in a draw.
    Draws,
    /// It leaves the opponent a win on this cell.
    Allows(Cell),
    /// It stops one win, but the opponent has another on this cell.
    BlocksOneOfTwo(Cell),
    /// It threatens to win in two places.
    Forks,
    /// It stops a win, and threatens one on this cell.
    BlocksAndThreatens(Cell),
    /// It stops a win.
    Blocks,
    /// It threatens to win on this cell.
    Threatens(Cell),
    /// It cuts this many lines that the opponent has begun.
    Cuts(u8),
    /// It adds to this many lines that the mover has begun.
    Builds(u8),
    /// It takes the middle of the board.
    Centre,
    /// It takes a corner.
    Corner,
    /// It lies on this many lines that the mover could still make.
    Opens(u8),
    /// Where lines lose, it makes none, and leaves the opponent this many cells that make none.
    StaysSafe(u16),
}

impl Purpose {
    /// What marking `cell` does, if that is a legal move on `board`.
    ///
    /// ```
    /// use crisscross_engine::tictactoe::{Board, Purpose, Rules};
    ///
    /// let mut board = Board::new(Rules::default());
    /// for cell in ["0,0", "1,1", "1,0"] {
    ///     board.play(cell.parse()?)?;
    /// }
    /// assert_eq!(Purpose::of(&board, "2,2".parse()?), Some(Purpose::Allows("2,0".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(board: &Board, cell: Cell) -> Option<Self> {
        let mut after = board.clone();
        after.play(cell).ok()?;
        Some(match after.status() {
            Status::Won(winner) if winner == board.turn() => Self::Wins,
            Status::Won(_) => Self::Loses,
            Status::Drawn => Self::Draws,
            Status::Playing if let Some(boards) = board.small_boards() => {
                ultimate::purpose(boards, cell)
            }
            Status::Playing if Properties::of(board.rules()).line_loses => {
                let unsafe_cells = completions(&after, after.turn()).len();
                Self::StaysSafe(after.legal_moves().len().saturating_sub(unsafe_cells) as u16)
            }
            Status::Playing => {
                Self::urgent(board, &after, cell).unwrap_or_else(|| Self::quiet(board, cell))
            }
        })
    }

    /// What the move does about wins that are one move away.
    fn urgent(before: &Board, after: &Board, cell: Cell) -> Option<Self> {
        let (mover, opponent) = (before.turn(), after.turn());
        let blocks = completions(before, opponent).contains(&cell);
        let (dangers, threats) = (completions(after, opponent), completions(after, mover));
        let is_new = |threat| !completions(before, mover).contains(&threat);
        Some(match (&dangers[..], &threats[..]) {
            (&[danger, ..], _) if blocks => Self::BlocksOneOfTwo(danger),
            (&[danger, ..], _) => Self::Allows(danger),
            (_, [_, _, ..]) => Self::Forks,
            (_, &[threat]) if is_new(threat) && blocks => Self::BlocksAndThreatens(threat),
            (_, &[threat]) if is_new(threat) => Self::Threatens(threat),
            _ => blocks.then_some(Self::Blocks)?,
        })
    }

    fn quiet(board: &Board, cell: Cell) -> Self {
        let size = board.rules().size();
        let [own, other] =
            [board.turn(), board.turn().other()].map(|mark| marks_in_open_lines(board, mark, cell));
        // Only the longest lines through the cell are worth a mention.
        let longest = own.iter().chain(&other).copied().max().unwrap_or(0).max(1);
        let count = |lines: &[u8]| lines.iter().filter(|&&marks| marks == longest).count() as u8;
        let (built, cut) = (count(&own), count(&other));
        // Beyond three in a row, where a cell lies matters only until there are marks near it.
        let is_early = built.max(cut) <= u8::from(size.line() == 3);
        let is_middle = |at: u8, side: u8| (2 * at + 1).abs_diff(side) <= 1;
        let is_end = |at: u8, side: u8| at == 0 || at + 1 == side;
        if is_early && is_middle(cell.x, size.width()) && is_middle(cell.y, size.height()) {
            Self::Centre
        } else if is_early && is_end(cell.x, size.width()) && is_end(cell.y, size.height()) {
            Self::Corner
        } else if cut > built {
            Self::Cuts(cut)
        } else if built > 0 {
            Self::Builds(built)
        } else {
            Self::Opens(own.len() as u8)
        }
    }
}

/// The cells on which `mark` would make a line with its next move.
fn completions(board: &Board, mark: Mark) -> Vec<Cell> {
    let position = Position::new(board);
    position.completions(mark).into_iter().map(|square| position.grid().cell(square)).collect()
}

/// For each direction in which `mark` could still make a line through `cell`, the most marks that
/// it has in such a line.
fn marks_in_open_lines(board: &Board, mark: Mark, cell: Cell) -> Vec<u8> {
    let size = board.rules().size();
    let length = size.line() as i8;
    let most_along = |direction| {
        let marks_on = |offset| {
            let other = cell.moved(direction, offset).filter(|&other| size.contains(other))?;
            let is_open = !board.is_rock(other) && board.get(other) != Some(mark.other());
            is_open.then(|| u8::from(board.get(other).is_some()))
        };
        (1 - length..=0)
            .filter_map(|first| (first..first + length).map(marks_on).sum::<Option<u8>>())
            .max()
    };
    DIRECTIONS.into_iter().filter_map(most_along).collect()
}
