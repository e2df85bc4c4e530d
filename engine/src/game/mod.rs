//! The seam between the games and everything that they share.
//!
//! The table, the saves and the room speak only in these types. A new game adds a variant to each.

mod duel;
mod remote;

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;

pub use duel::Duel;

use crate::qwixx::{self, Choice, Dice, Phase};
use crate::tictactoe::{self, Board, Cell};
use crate::{Budget, Level, Seat, Seats};

/// Which game is played, and how.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rules {
    /// Tic Tac Toe on this board, in this mode.
    TicTacToe(tictactoe::Rules),
    /// Qwixx on this sheet.
    Qwixx(qwixx::Sheet),
}

impl Rules {
    /// The game's name.
    pub const fn title(&self) -> &'static str {
        match self {
            Self::TicTacToe(_) => "Tic Tac Toe",
            Self::Qwixx(_) => "Qwixx",
        }
    }

    /// How many can play.
    pub const fn seat_counts(&self) -> RangeInclusive<usize> {
        match self {
            Self::TicTacToe(_) => 2..=2,
            Self::Qwixx(_) => 1..=Seat::LIMIT,
        }
    }

    /// Whether a round ends with a score for each seat, rather than with a plain win or draw.
    pub const fn is_scored(&self) -> bool {
        matches!(self, Self::Qwixx(_))
    }

    /// Whether a computer plays for an absent player, so that the game goes on. Otherwise the
    /// other side may claim the win.
    pub const fn has_stand_ins(&self) -> bool {
        matches!(self, Self::Qwixx(_))
    }

    /// Whether everybody chooses at once, in secret, rather than in turn.
    pub const fn is_simultaneous(&self) -> bool {
        matches!(self, Self::Qwixx(_))
    }

    /// The same rules with whatever is random in them, such as blocked cells, drawn afresh.
    #[must_use]
    pub fn redrawn(&self, rng: &mut impl Rng) -> Self {
        match self {
            Self::TicTacToe(rules) => {
                Self::TicTacToe(tictactoe::Rules::drawn(rules.size(), rules.mode(), rng))
            }
            Self::Qwixx(_) => self.clone(),
        }
    }

    /// The same rules without whatever is random in them: only what the players chose.
    #[must_use]
    pub fn undrawn(&self) -> Self {
        match self {
            Self::TicTacToe(rules) => Self::TicTacToe(rules.without_rocks()),
            Self::Qwixx(_) => self.clone(),
        }
    }
}

/// What a seat asks to do. People, computers and remote players all act through this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Put a mark in a cell.
    Mark(Cell),
    /// Have the table roll the dice.
    Roll,
    /// Pick or confirm crosses.
    Qwixx(qwixx::Move),
}

/// Why the table did not do as asked. Nothing has changed, and the message is fit to show.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks a rule of Tic Tac Toe.
    #[error(transparent)]
    TicTacToe(#[from] tictactoe::Refusal),
    /// The move breaks a rule of Qwixx.
    #[error(transparent)]
    Qwixx(#[from] qwixx::Refusal),
    /// Someone else is to act.
    #[error("It is not your turn")]
    NotYourTurn,
    /// The round has ended.
    #[error("The game is over")]
    GameOver,
    /// The round has not ended.
    #[error("This round is not over yet")]
    RoundNotOver,
    /// The game is paused.
    #[error("The game is paused")]
    Paused,
    /// The move belongs to another game, or to another part of the turn.
    #[error("That cannot be played now")]
    OutOfPlace,
    /// The table has fewer seats.
    #[error("There is no such seat")]
    NoSuchSeat,
    /// There is no move to undo, or none to redo.
    #[error("There is no move to go to")]
    NoSuchMove,
}

/// How sure a computer player is of its move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    /// It has proved how the game ends with best play, and that no move does better.
    Proven,
    /// It is the best that was found in the time.
    BestFound,
}

/// A move as the rules see it, with chance already decided, so that it replays the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// A seat's mark.
    Mark(Seat, Cell),
    /// The dice as they fell.
    Roll(Dice),
    /// A seat's crosses.
    Qwixx(Seat, qwixx::Move),
}

impl Step {
    /// Who committed themselves by this step. Undo stops only at such steps.
    pub(crate) const fn decider(self) -> Option<Seat> {
        match self {
            Self::Roll(_) | Self::Qwixx(_, qwixx::Move::Pick(_)) => None,
            Self::Mark(seat, _) | Self::Qwixx(seat, _) => Some(seat),
        }
    }
}

/// The state of one round.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a table holds two of these, not thousands")]
pub enum Position {
    /// A Tic Tac Toe board, and who plays which mark.
    TicTacToe(Duel),
    /// The Qwixx cards and dice.
    Qwixx(qwixx::Game),
}

impl Position {
    /// The beginning of a round.
    pub fn start(rules: &Rules, seat_count: usize, starter: Seat) -> Self {
        match rules {
            Rules::TicTacToe(rules) => {
                Self::TicTacToe(Duel::new(Board::new(rules.clone()), starter))
            }
            Rules::Qwixx(sheet) => Self::Qwixx(qwixx::Game::new(*sheet, seat_count, starter)),
        }
    }

    /// The beginning of the round that this position is part of.
    #[must_use]
    pub fn beginning(&self) -> Self {
        match self {
            Self::TicTacToe(duel) => {
                Self::start(&Rules::TicTacToe(duel.board().rules().clone()), 2, self.starter())
            }
            Self::Qwixx(game) => {
                Self::start(&Rules::Qwixx(game.sheet()), game.seats().len(), self.starter())
            }
        }
    }

    /// Who began the round.
    pub fn starter(&self) -> Seat {
        match self {
            Self::TicTacToe(duel) => duel.seat(tictactoe::Mark::X),
            Self::Qwixx(game) => game.turns().first().map_or(game.roller(), qwixx::Turn::roller),
        }
    }

    /// Whose turn it is: the roller, or whoever is to move. Others may be [waiting] as well, and
    /// nobody is once the round is over.
    ///
    /// [waiting]: Self::waiting
    pub fn active_seat(&self) -> Seat {
        match self {
            Self::TicTacToe(duel) => duel.seat(duel.board().turn()),
            Self::Qwixx(game) => game.roller(),
        }
    }

    /// The points that `seat` has so far, in a game that [is scored](Rules::is_scored).
    pub fn score(&self, seat: Seat) -> Option<i32> {
        match self {
            Self::TicTacToe(_) => None,
            Self::Qwixx(game) => Some(game.card(seat).score()),
        }
    }

    /// Whether `seat` is to act and has something to choose, which a roll or a forced pass is not.
    pub fn has_choice(&self, seat: Seat) -> bool {
        self.waiting().contains(seat) && !self.awaits_roll() && self.forced_move(seat).is_none()
    }

    /// Who may act now.
    pub fn waiting(&self) -> Seats {
        match self {
            Self::TicTacToe(duel) => duel.to_move().into_iter().collect(),
            Self::Qwixx(game) => game.waiting(),
        }
    }

    /// Who has won, once the rules have ended the round: nobody in a draw, several in a tie.
    pub fn winners(&self) -> Option<Seats> {
        match self {
            Self::TicTacToe(duel) => duel.winners(),
            Self::Qwixx(game) => (game.phase() == Phase::Over).then(|| game.winners()),
        }
    }

    /// How far the round has come: marks placed, or Qwixx turns finished.
    pub fn progress(&self) -> usize {
        match self {
            Self::TicTacToe(duel) => duel.board().moves().len(),
            Self::Qwixx(game) => game.turns().len(),
        }
    }

    /// Differs between two positions of a round unless they ask the same decision of the seats.
    pub(crate) fn stage(&self) -> (usize, Option<Phase>) {
        match self {
            Self::TicTacToe(_) => (self.progress(), None),
            Self::Qwixx(game) => (self.progress(), Some(game.phase())),
        }
    }

    /// Whether the round cannot go on before [`Move::Roll`].
    pub fn awaits_roll(&self) -> bool {
        matches!(self, Self::Qwixx(game) if game.phase() == Phase::Rolling)
    }

    pub(crate) fn seen_by(&self, seats: Seats) -> Self {
        match self {
            Self::TicTacToe(_) => self.clone(),
            Self::Qwixx(game) => Self::Qwixx(game.seen_by(seats)),
        }
    }

    /// Turns a seat's request into a step, throwing the dice if that is what it asks for.
    pub(crate) fn step(
        &self,
        seat: Seat,
        asked: Move,
        rng: &mut impl Rng,
    ) -> Result<Step, Refusal> {
        match (self, asked) {
            (Self::TicTacToe(_), Move::Mark(cell)) => Ok(Step::Mark(seat, cell)),
            (Self::Qwixx(_), Move::Qwixx(choice)) => Ok(Step::Qwixx(seat, choice)),
            (Self::Qwixx(game), Move::Roll) if seat == game.roller() => {
                Ok(Step::Roll(game.throw(rng)))
            }
            (Self::Qwixx(_), Move::Roll) => Err(Refusal::NotYourTurn),
            _ => Err(Refusal::OutOfPlace),
        }
    }

    /// Moves the round on by one step.
    ///
    /// # Errors
    /// If the step breaks a rule. Nothing has then changed.
    pub fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        match (self, step) {
            (Self::TicTacToe(duel), Step::Mark(seat, cell)) => duel.play(seat, cell),
            (Self::Qwixx(game), Step::Roll(dice)) => Ok(game.roll(dice)?),
            (Self::Qwixx(game), Step::Qwixx(seat, choice)) => Ok(game.play(seat, choice)?),
            _ => Err(Refusal::OutOfPlace),
        }
    }

    /// The pass of a seat that has no choice, which nobody should have to click for.
    pub(crate) fn forced_move(&self, seat: Seat) -> Option<Move> {
        match self {
            Self::Qwixx(game) if !self.awaits_roll() && game.must_pass(seat) => {
                Some(Move::Qwixx(qwixx::Move::Confirm(Choice::default())))
            }
            _ => None,
        }
    }

    /// What is played for a seat whose time has run out, so that the game goes on.
    pub(crate) fn late_move(&self, seat: Seat, rng: &mut impl Rng) -> Option<Move> {
        match self {
            Self::TicTacToe(duel) => {
                duel.board().legal_moves().choose(rng).copied().map(Move::Mark)
            }
            Self::Qwixx(game) => Some(Move::Qwixx(qwixx::Move::Confirm(game.pick(seat)))),
        }
    }

    /// What a computer of `level` plays for a waiting `seat`, unless a roll is awaited.
    #[doc(hidden)]
    pub fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        budget: &Budget,
        rng: &mut impl Rng,
    ) -> Option<(Move, Certainty)> {
        match self {
            Self::TicTacToe(duel) => {
                tictactoe::choose(duel.board(), level, budget, rng).map(|advice| {
                    // The lower levels may know a position's value, and still play against it.
                    let is_proven = level == Level::Mastermind && advice.value.is_some();
                    (
                        Move::Mark(advice.cell),
                        if is_proven { Certainty::Proven } else { Certainty::BestFound },
                    )
                })
            }
            Self::Qwixx(game) => Some((
                Move::Qwixx(qwixx::choose(game, seat, level, budget, rng)),
                Certainty::BestFound,
            )),
        }
    }
}
