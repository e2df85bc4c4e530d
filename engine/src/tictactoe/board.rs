//! A game in progress, and the rules that move it on.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::cell::{DIRECTIONS, Direction};
use super::{Cell, Line, Mark, Mode, Rules, Size, SmallBoards};

/// Whether a game is still going, and how it ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// This mark won. In [`Mode::Misere`] it is the one that did not make the line.
    Won(Mark),
    /// There is no square left to mark, or a position has stood three times.
    Drawn,
}

/// Why a move cannot be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("The game is over")]
    GameOver,
    /// The board has no such cell.
    #[error("That square is not on the board")]
    OffBoard,
    /// A mark is there already.
    #[error("That square is taken")]
    Taken,
    /// A rock is there.
    #[error("There is a rock on that square")]
    Rock,
    /// The mark that this move would remove is there.
    #[error("That mark is still fading, so pick another square")]
    Fading,
    /// Under gravity, the column has no room.
    #[error("That column is full")]
    ColumnFull,
    /// Under gravity, the cell below is free.
    #[error("A mark falls to the lowest free square of its column")]
    Floating,
    /// In Ultimate, the last move named another small board.
    #[error("The last move sends you to another small board")]
    OtherBoard,
    /// In Ultimate, the small board is won or full.
    #[error("That small board is finished")]
    BoardClosed,
}

/// One bit for each cell of the largest board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
struct Bitboard([u32; Size::MAX_SIDE as usize]);

impl Bitboard {
    fn contains(&self, cell: Cell) -> bool {
        cell.x < Size::MAX_SIDE
            && self.0.get(usize::from(cell.y)).is_some_and(|row| row >> cell.x & 1 == 1)
    }

    fn toggle(&mut self, cell: Cell) {
        self.0[usize::from(cell.y)] ^= 1 << cell.x;
    }
}

/// A game: its rules, and the moves made so far.
///
/// ```
/// use crisscross_engine::tictactoe::{Board, Cell, Mark, Refusal, Rules};
///
/// let mut board = Board::new(Rules::default());
/// let centre = Cell { x: 1, y: 1 };
/// board.play(centre)?;
/// assert_eq!(board.get(centre), Some(Mark::X));
/// assert_eq!(board.play(centre), Err(Refusal::Taken));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    marks: [Bitboard; 2],
    moves: Vec<Cell>,
    repetitions: Repetitions,
    small_boards: Option<SmallBoards>,
    status: Status,
}

impl Board {
    /// An empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self {
            small_boards: rules.is_ultimate().then_some(SmallBoards::EMPTY),
            rules,
            marks: Default::default(),
            moves: Vec::new(),
            repetitions: Repetitions::default(),
            status: Status::Playing,
        }
    }

    /// The rules that this game is played by.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The mark on `cell`, if there is one.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|mark| self.marks[mark.index()].contains(cell))
    }

    /// Whether a rock blocks `cell`.
    pub fn is_rock(&self, cell: Cell) -> bool {
        self.rules.is_rock(cell)
    }

    /// Who is to move, or would be if the game had not ended.
    pub fn turn(&self) -> Mark {
        Mark::after(self.moves.len())
    }

    /// Every move so far, the first one first, those whose marks have vanished included.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Whether the game goes on, and how it ended.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// The lines that ended the game, each at its full length. One move can make several. In Ultimate
    /// a line runs between the middles of two small boards.
    pub fn lines(&self) -> Vec<Line> {
        let middle = |Cell { x, y }| Cell { x: 3 * x + 1, y: 3 * y + 1 };
        match &self.small_boards {
            Some(boards) => {
                boards.lines().map(|it| Line { from: middle(it.from), to: middle(it.to) }).collect()
            }
            None => self.lines_of_last_move().collect(),
        }
    }

    /// The state of the small boards, in Ultimate.
    #[doc(hidden)]
    pub const fn small_boards(&self) -> Option<&SmallBoards> {
        self.small_boards.as_ref()
    }

    /// Every cell that [`play`](Self::play) accepts, in reading order.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.rules.size().cells().filter(|&cell| self.check(cell).is_ok()).collect()
    }

    /// Where a click on `cell` puts a mark: under gravity the lowest free cell of its column, if
    /// there is one, and otherwise `cell` itself.
    pub fn landing(&self, cell: Cell) -> Cell {
        let falls = self.rules.mode() == Mode::Gravity && self.rules.size().contains(cell);
        falls.then(|| self.lowest_free(cell.x)).flatten().unwrap_or(cell)
    }

    /// The mark that the next move removes, in [`Mode::Vanishing`].
    pub fn fading(&self) -> Option<Cell> {
        if self.rules.mode() != Mode::Vanishing || self.status != Status::Playing {
            return None;
        }
        Some(self.moves[self.moves.len().checked_sub(self.lifetime())?])
    }

    /// Whether the player to move may mark `cell`.
    ///
    /// # Errors
    /// With the rule that the move would break.
    pub fn check(&self, cell: Cell) -> Result<(), Refusal> {
        let falls = self.rules.mode() == Mode::Gravity;
        if self.status != Status::Playing {
            Err(Refusal::GameOver)
        } else if !self.rules.size().contains(cell) {
            Err(Refusal::OffBoard)
        } else if self.is_rock(cell) {
            Err(Refusal::Rock)
        } else if self.fading() == Some(cell) {
            Err(Refusal::Fading)
        } else if falls && self.lowest_free(cell.x).is_none() {
            Err(Refusal::ColumnFull)
        } else if self.get(cell).is_some() {
            Err(Refusal::Taken)
        } else if self.landing(cell) != cell {
            Err(Refusal::Floating)
        } else {
            self.small_boards.as_ref().map_or(Ok(()), |boards| boards.check(cell))
        }
    }

    /// Puts the mark of the player to move on `cell`.
    ///
    /// # Errors
    /// As [`check`](Self::check); the board is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check(cell)?;
        let mover = self.turn();
        if let Some(oldest) = self.fading() {
            self.marks[mover.index()].toggle(oldest);
        }
        self.marks[mover.index()].toggle(cell);
        self.moves.push(cell);

        if let Some(boards) = &mut self.small_boards {
            *boards = boards.after(cell);
            self.status = boards.outcome();
        } else if self.lines_of_last_move().next().is_some() {
            let loses = self.rules.mode() == Mode::Misere;
            self.status = Status::Won(if loses { mover.other() } else { mover });
        } else if self.ends_in_draw() {
            self.status = Status::Drawn;
        }
        Ok(())
    }

    /// For how many moves a mark stays in [`Mode::Vanishing`].
    fn lifetime(&self) -> usize {
        2 * usize::from(self.rules.size().line())
    }

    fn lowest_free(&self, x: u8) -> Option<Cell> {
        let column = (0..self.rules.size().height()).map(|y| Cell { x, y });
        column.take_while(|&cell| self.get(cell).is_none()).last()
    }

    /// To be asked once after each move, since it counts the position.
    fn ends_in_draw(&mut self) -> bool {
        if self.rules.mode() == Mode::Vanishing {
            let lifetime = self.lifetime();
            self.repetitions.is_third_visit(&self.moves, lifetime)
        } else {
            self.moves.len() + self.rules.rocks().len() == self.rules.size().area()
        }
    }

    fn lines_of_last_move(&self) -> impl Iterator<Item = Line> {
        let last = self.moves.last().copied();
        DIRECTIONS.into_iter().filter_map(move |direction| self.line_through(last?, direction))
    }

    /// The run of equal marks through `cell`, if it counts as a line.
    fn line_through(&self, cell: Cell, direction: Direction) -> Option<Line> {
        let marks = &self.marks[self.get(cell)?.index()];
        let reach = |sign: i8| {
            let onwards = (1..).map_while(|count| cell.moved(direction, sign * count));
            onwards.take_while(|&next| marks.contains(next)).count() as i8
        };
        let (back, forth) = (reach(-1), reach(1));
        let surplus = back + 1 + forth - self.rules.size().line() as i8;
        if surplus < 0 || (surplus > 0 && self.rules.mode() == Mode::Exact) {
            return None;
        }
        Some(Line { from: cell.moved(direction, -back)?, to: cell.moved(direction, forth)? })
    }
}

/// How often each digest of a position has come up, so that a move in a very long game costs no
/// more than one in a short game.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
struct Repetitions(HashMap<u64, u8>);

impl Repetitions {
    /// Counts the position after `moves`, and tells whether it has now stood three times with the
    /// same player to move. The last `lifetime` moves are the whole of a position.
    fn is_third_visit(&mut self, moves: &[Cell], lifetime: usize) -> bool {
        let mut positions = moves.windows(lifetime).rev().step_by(2);
        let Some(now) = positions.next() else { return false };
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one((moves.len() % 2, now));
        let visits = self.0.entry(digest).or_default();
        *visits = visits.saturating_add(1);
        // Two positions can share a digest, so the moves themselves have the last word.
        *visits >= 3 && positions.filter(|&then| then == now).nth(1).is_some()
    }
}
