//! Ultimate as the search sees it.

use super::{SIZE, evaluate};
use crate::tictactoe::computer::{Margins, Searchable, Selectivity, Square, ThreatState};
use crate::tictactoe::ultimate::nine;
use crate::tictactoe::{Cell, SmallBoards};

/// A position, and those before it. A move is taken back by dropping a copy.
#[derive(Debug, Clone)]
pub(in crate::tictactoe::computer) struct SearchBoard {
    now: SmallBoards,
    earlier: Vec<SmallBoards>,
}

impl SearchBoard {
    pub(in crate::tictactoe::computer) const fn new(now: SmallBoards) -> Self {
        Self { now, earlier: Vec::new() }
    }
}

/// Move ordering: what `cell` does in its own board, less what it hands the opponent.
#[inline(always)]
pub(super) fn priority(boards: &SmallBoards, cell: Cell) -> i32 {
    let ((board, place), mover) = (SmallBoards::locate(cell), boards.turn());
    let own = boards.marks(mover, board);
    let threats =
        nine::completions(own | 1 << place) & !nine::completions(own) & boards.free(board);
    let wins = nine::has(boards.winning_places(mover, board), place);
    let is_free = nine::has(boards.closed(), place) || (wins && place == board);
    let gives_board = !is_free && boards.winning_places(mover.other(), place) != 0;
    let gives_game = gives_board && nine::has(nine::completions(boards.won(mover.other())), place);
    120 * i32::from(wins)
        + 60 * i32::from(nine::has(boards.winning_places(mover.other(), board), place))
        + 40 * i32::from(threats != 0)
        - 130 * i32::from(is_free)
        - 70 * i32::from(gives_board)
        - 300 * i32::from(gives_game)
}

impl Searchable for SearchBoard {
    const SELECTIVITY: Selectivity = Selectivity {
        margins: Some(Margins {
            window: 16,
            loss: 40,
            threatened_loss: 140,
            first_gain: 80,
            gain: 140,
            moves: 3,
        }),
        ..Selectivity::CAUTIOUS
    };

    #[inline(always)]
    fn play(&mut self, square: Square) {
        self.earlier.push(self.now);
        self.now = self.now.after(SIZE.cell(square));
    }

    #[inline(always)]
    fn take_back(&mut self) {
        self.now = self.earlier.pop().unwrap_or(self.now);
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.now.key()
    }

    #[inline(always)]
    fn key_after(&self, square: Square) -> u64 {
        self.now.after(SIZE.cell(square)).key()
    }

    #[inline(always)]
    fn threat_state(&self) -> ThreatState {
        match self.now.playable().next() {
            None => ThreatState::Drawn,
            Some(_) if self.now.winning_move().is_some() => ThreatState::Won(1),
            Some(_) => ThreatState::Quiet,
        }
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        evaluate(&self.now)
    }

    #[inline(always)]
    fn is_legal(&self, square: Square) -> bool {
        let (board, place) = SmallBoards::locate(SIZE.cell(square));
        square < SIZE.area()
            && self.now.check(SIZE.cell(square)).is_ok()
            && nine::has(self.now.free(board), place)
    }

    #[inline(always)]
    fn for_each_move(&self, mut visit: impl FnMut(Square, i32)) {
        self.now.moves().for_each(|cell| visit(SIZE.index(cell), priority(&self.now, cell)));
    }
}
