//! Ultimate Tic Tac Toe: nine small boards in a 3x3, on which each move says where the next is made.

pub(super) mod nine;

use self::nine::{ALL, Nine};
use super::{Cell, Line, Mark, Refusal, Status};

/// The rules' state. Small boards, and the cells within one, count from 0 in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SmallBoards {
    marks: [[Nine; 9]; 2],
    won: [Nine; 2],
    /// Those that are won or full.
    closed: Nine,
    /// Those in which the next mark may be made.
    playable: Nine,
    turn: Mark,
}

impl SmallBoards {
    pub(super) const EMPTY: Self =
        Self { marks: [[0; 9]; 2], won: [0; 2], closed: 0, playable: ALL, turn: Mark::X };

    /// The small board that holds `cell`, and the cell's place in it.
    #[inline(always)]
    pub const fn locate(Cell { x, y }: Cell) -> (usize, usize) {
        ((y / 3 * 3 + x / 3) as usize, (y % 3 * 3 + x % 3) as usize)
    }

    /// The cell at `place` in a small `board`.
    #[inline(always)]
    pub const fn cell(board: usize, place: usize) -> Cell {
        Cell { x: (board % 3 * 3 + place % 3) as u8, y: (board / 3 * 3 + place / 3) as u8 }
    }

    /// Whether a small `board` is still open, and how it ended.
    pub fn status(&self, board: usize) -> Status {
        match [Mark::X, Mark::O].into_iter().find(|&mark| nine::has(self.won(mark), board)) {
            Some(winner) => Status::Won(winner),
            None if nine::has(self.closed, board) => Status::Drawn,
            None => Status::Playing,
        }
    }

    /// The small boards in which the next mark may be made. There are none once the game is over.
    #[inline(always)]
    pub fn playable(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        nine::places(self.playable)
    }

    /// The small board in which the next mark must be made, if there is no choice.
    #[inline(always)]
    pub fn required(&self) -> Option<usize> {
        self.playable.is_power_of_two().then(|| self.playable.trailing_zeros() as usize)
    }

    /// The state after a mark on `cell`, which must be legal.
    #[must_use]
    #[inline(always)]
    pub fn after(mut self, cell: Cell) -> Self {
        let ((board, place), mover) = (Self::locate(cell), self.turn.index());
        self.marks[mover][board] |= 1 << place;
        if nine::has_line(self.marks[mover][board]) {
            self.won[mover] |= 1 << board;
            self.closed |= 1 << board;
        } else if self.free(board) == 0 {
            self.closed |= 1 << board;
        }
        self.playable = match nine::has(self.closed, place) {
            _ if nine::has_line(self.won[mover]) => 0,
            true => ALL & !self.closed,
            false => 1 << place,
        };
        self.turn = self.turn.other();
        self
    }

    /// The lines of small boards that ended the game, on the 3x3 that those boards make.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let (won, at) = (self.won(self.turn.other()), |board| Self::cell(0, board));
        let is_won = move |line: &[usize; 3]| line.iter().all(|&board| nine::has(won, board));
        nine::LINES
            .into_iter()
            .filter(is_won)
            .map(move |[from, _, to]| Line { from: at(from), to: at(to) })
    }

    /// Whether the small board of `cell` takes the next mark.
    pub(super) fn check(&self, cell: Cell) -> Result<(), Refusal> {
        match Self::locate(cell).0 {
            board if nine::has(self.playable, board) => Ok(()),
            board if nine::has(self.closed, board) => Err(Refusal::BoardClosed),
            _ => Err(Refusal::OtherBoard),
        }
    }

    #[inline(always)]
    pub(super) fn outcome(&self) -> Status {
        match self.turn.other() {
            _ if self.playable != 0 => Status::Playing,
            last if nine::has_line(self.won(last)) => Status::Won(last),
            _ => Status::Drawn,
        }
    }

    #[inline(always)]
    pub(super) const fn turn(&self) -> Mark {
        self.turn
    }

    #[inline(always)]
    pub(super) const fn marks(&self, mark: Mark, board: usize) -> Nine {
        self.marks[mark.index()][board]
    }

    #[inline(always)]
    pub(super) const fn free(&self, board: usize) -> Nine {
        ALL & !(self.marks[0][board] | self.marks[1][board])
    }

    #[inline(always)]
    pub(super) const fn won(&self, mark: Mark) -> Nine {
        self.won[mark.index()]
    }

    #[inline(always)]
    pub(super) const fn closed(&self) -> Nine {
        self.closed
    }

    /// Every legal move.
    #[inline(always)]
    pub(super) fn moves(self) -> impl Iterator<Item = Cell> {
        self.playable().flat_map(move |board| {
            nine::places(self.free(board)).map(move |it| Self::cell(board, it))
        })
    }

    /// The places on which `mark` would win a small `board` that is open.
    #[inline(always)]
    pub(super) fn winning_places(&self, mark: Mark, board: usize) -> Nine {
        nine::completions(self.marks(mark, board)) & self.free(board)
    }

    /// A move that wins the game on the spot.
    #[inline(always)]
    pub(super) fn winning_move(&self) -> Option<Cell> {
        nine::places(self.playable & nine::completions(self.won(self.turn))).find_map(|board| {
            Some(Self::cell(board, nine::places(self.winning_places(self.turn, board)).next()?))
        })
    }

    /// A hash of all that matters to the rest of the game, which a closed board's marks do not.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let mix = |key: u64, word: u64| {
            let product = u128::from(key ^ word) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        };
        let pack = |words: [Nine; 6]| words.into_iter().fold(0, |all, it| all << 9 | u64::from(it));
        let own = |board| if nine::has(self.closed, board) { 0 } else { self.marks[0][board] };
        let other = |board| if nine::has(self.closed, board) { 0 } else { self.marks[1][board] };
        let row =
            |at| pack([own(at), own(at + 1), own(at + 2), other(at), other(at + 1), other(at + 2)]);
        let rest =
            pack([1, self.won[0], self.won[1], self.closed, self.playable, self.turn as Nine]);
        [rest, row(0), row(3), row(6), 0].into_iter().fold(0, mix)
    }
}
