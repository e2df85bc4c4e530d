//! What the games have in common, so that all other code is written once.
//!
//! Each game describes itself in a [`GameInfo`] and implements [`Playable`], as a game fills in
//! `struct game` in Simon Tatham's Puzzles. Only [`dispatch`] knows which games there are.

mod dispatch;
mod position;
mod standing;

use std::ops::RangeInclusive;

use rand::Rng;

pub(crate) use dispatch::{Analysis, GAMES};
pub use dispatch::{Cause, Hint, Move, Position, Refusal, Rules, Step};
pub use standing::Standing;
pub(crate) use standing::Standings;

use crate::coach::{Grade, Review};
use crate::{Budget, Level, Seat, Seats, record};

/// What holds for a game whatever its options. [`Rules`] says what each fact means.
pub(crate) struct GameInfo {
    pub(crate) title: &'static str,
    pub(crate) keyword: &'static str,
    pub(crate) seat_counts: RangeInclusive<usize>,
    pub(crate) is_scored: bool,
    pub(crate) has_stand_ins: bool,
    pub(crate) is_simultaneous: bool,
    pub(crate) reader: record::Reader,
}

impl Rules {
    /// The game's name.
    pub const fn title(&self) -> &'static str {
        self.info().title
    }

    /// The game's name in records and other text for programs, in small letters without spaces.
    pub const fn keyword(&self) -> &'static str {
        self.info().keyword
    }

    /// How many can play.
    pub const fn seat_counts(&self) -> RangeInclusive<usize> {
        *self.info().seat_counts.start()..=*self.info().seat_counts.end()
    }

    /// Whether a round ends with a score for each seat, rather than with a plain win or draw.
    pub const fn is_scored(&self) -> bool {
        self.info().is_scored
    }

    /// Whether a computer plays for an absent player, so that the game goes on. Otherwise the
    /// other side may claim the win.
    pub const fn has_stand_ins(&self) -> bool {
        self.info().has_stand_ins
    }

    /// Whether everybody chooses at once, in secret, rather than in turn.
    pub const fn is_simultaneous(&self) -> bool {
        self.info().is_simultaneous
    }
}

/// One round of a game. A method without a comment answers the one of its name on [`Position`].
pub(crate) trait Playable {
    fn beginning(&self) -> Position;
    fn starter(&self) -> Seat;
    fn active_seat(&self) -> Seat;
    fn waiting(&self) -> Seats;
    fn winners(&self) -> Option<Seats>;
    fn progress(&self) -> usize;
    fn steps(&self) -> Vec<Step>;
    fn apply(&mut self, step: Step) -> Result<(), Refusal>;

    fn score(&self, _seat: Seat) -> Option<i32> {
        None
    }

    fn decision(&self) -> usize {
        self.progress()
    }

    fn awaits_roll(&self) -> bool {
        false
    }

    /// The round without the choices that are hidden from `viewers`.
    fn seen_by(&self, viewers: Seats) -> Position;

    /// Turns a seat's request into a step, throwing the dice if that is what it asks for.
    fn step(&self, seat: Seat, asked: Move, rng: &mut dyn Rng) -> Result<Step, Refusal>;

    /// Every move of a `seat` that is waited for.
    fn legal_moves(&self, seat: Seat) -> Vec<Move>;

    /// The pass of a seat that has no choice, which nobody should have to click for.
    fn forced_move(&self, _seat: Seat) -> Option<Move> {
        None
    }

    /// Whether `seat` has chosen something that it can still change.
    fn has_pencilled(&self, _seat: Seat) -> bool {
        false
    }

    /// The steps that make final what every waiting seat has pencilled.
    fn settling_steps(&self) -> Vec<Step> {
        Vec::new()
    }

    /// What is played for a seat whose time has run out, so that the game goes on.
    fn timeout_move(&self, seat: Seat, rng: &mut dyn Rng) -> Option<Move>;

    fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        budget: &Budget,
        rng: &mut dyn Rng,
    ) -> Option<(Move, Certainty)>;

    /// A safer move than `chosen` for a stand-in to make, if the absent player would mind that one.
    fn stand_in_move(&self, _seat: Seat, _chosen: Move) -> Option<Move> {
        None
    }

    /// The coach's advice for `seat`.
    fn hint(&self, seat: Seat, budget: &Budget, rng: &mut dyn Rng) -> Option<Hint>;

    /// Analyses this moment of a review, and the steps that were `played` to reach the next.
    fn analyse(&self, played: &[Step], budget: &Budget) -> Analysis;

    /// The grade of what `seat` did to reach `moment`, in the `review` of this round.
    fn grade(&self, review: &Review, moment: usize, seat: Seat) -> Option<Grade>;

    /// The round as a text record has it, with the players in the order of `seats`.
    fn record(&self, seats: &[Seat]) -> record::Contents;
}

/// How sure a computer player is of its move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    /// It has proved how the game ends with best play, and that no move does better.
    Proven,
    /// It is the best that was found in the time.
    BestFound,
}
