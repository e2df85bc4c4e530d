//! A round of Tic Tac Toe, as the table plays it.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Analysis, Board, ExplainedMove, Mark, Mastermind, Status, choose, record};
use crate::coach::{Grade, Hint, Review};
use crate::game::{self, GameInfo, Playable};
use crate::record::Contents;
use crate::{Budget, Certainty, Level, Move, Position, Refusal, Seat, Seats, Step};

pub(crate) static INFO: GameInfo = GameInfo {
    title: "Tic Tac Toe",
    keyword: "tictactoe",
    seat_counts: 2..=2,
    is_scored: false,
    has_stand_ins: false,
    is_simultaneous: false,
    reader: record::READER,
};

/// A Tic Tac Toe board between two seats. Whoever starts plays X.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    board: Board,
    starter: Seat,
}

impl Game {
    /// `board`, with `starter` playing X.
    pub const fn new(board: Board, starter: Seat) -> Self {
        Self { board, starter }
    }

    /// The board.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The mark that `seat` plays in this round.
    pub fn mark(&self, seat: Seat) -> Mark {
        if seat == self.starter { Mark::X } else { Mark::O }
    }

    /// The seat that plays `mark` in this round.
    pub fn seat(&self, mark: Mark) -> Seat {
        match mark {
            Mark::X => self.starter,
            Mark::O => self.starter.next(2),
        }
    }
}

impl Playable for Game {
    fn beginning(&self) -> Position {
        Position::TicTacToe(Self::new(Board::new(self.board.rules().clone()), self.starter))
    }

    fn starter(&self) -> Seat {
        self.starter
    }

    fn active_seat(&self) -> Seat {
        self.seat(self.board.turn())
    }

    fn waiting(&self) -> Seats {
        if self.board.status() == Status::Playing { self.active_seat().into() } else { Seats::NONE }
    }

    fn winners(&self) -> Option<Seats> {
        match self.board.status() {
            Status::Playing => None,
            Status::Won(mark) => Some(self.seat(mark).into()),
            Status::Drawn => Some(Seats::NONE),
        }
    }

    fn progress(&self) -> usize {
        self.board.moves().len()
    }

    fn steps(&self) -> Vec<Step> {
        let seats = [Mark::X, Mark::O].map(|mark| self.seat(mark)).into_iter().cycle();
        seats.zip(self.board.moves()).map(|(seat, &cell)| Step::Mark(seat, cell)).collect()
    }

    fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        let Step::Mark(seat, cell) = step else { return Err(Refusal::OutOfPlace) };
        if self.board.status() == Status::Playing && seat != self.active_seat() {
            return Err(Refusal::NotYourTurn);
        }
        Ok(self.board.play(cell)?)
    }

    fn seen_by(&self, _viewers: Seats) -> Position {
        Position::TicTacToe(self.clone())
    }

    fn step(&self, seat: Seat, asked: Move, _rng: &mut dyn Rng) -> Result<Step, Refusal> {
        let Move::Mark(cell) = asked else { return Err(Refusal::OutOfPlace) };
        Ok(Step::Mark(seat, cell))
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<Move> {
        self.board.legal_moves().into_iter().map(Move::Mark).collect()
    }

    fn timeout_move(&self, seat: Seat, rng: &mut dyn Rng) -> Option<Move> {
        self.legal_moves(seat).choose(rng).copied()
    }

    fn computer_move(
        &self,
        _seat: Seat,
        level: Level,
        budget: &Budget,
        mut rng: &mut dyn Rng,
    ) -> Option<(Move, Certainty)> {
        let advice = choose(&self.board, level, budget, &mut rng)?;
        // The lower levels may know a position's value, and still play against it.
        let is_proven = level == Level::Mastermind && advice.value.is_some();
        let certainty = if is_proven { Certainty::Proven } else { Certainty::BestFound };
        Some((Move::Mark(advice.cell), certainty))
    }

    fn hint(&self, _seat: Seat, budget: &Budget, mut rng: &mut dyn Rng) -> Option<Hint> {
        let advice = Mastermind::new().choose(&self.board, budget, &mut rng)?;
        Some(Hint::Mark(ExplainedMove::advised(&self.board, advice)?, advice.value))
    }

    fn analyse(&self, played: &[Step], budget: &Budget) -> game::Analysis {
        let cell = if let &[Step::Mark(_, cell)] = played { Some(cell) } else { None };
        game::Analysis::TicTacToe(Analysis::new(self, cell, budget))
    }

    fn grade(&self, review: &Review, moment: usize, seat: Seat) -> Option<Grade> {
        review.mark(moment).filter(|_| review.mover(moment - 1) == seat).map(|mark| mark.grade)
    }

    fn record(&self, _seats: &[Seat]) -> Contents {
        record::write(&self.board)
    }
}
