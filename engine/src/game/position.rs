//! What can be asked of a round of any game.

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use super::{Certainty, Move, Position, Refusal, Step};
use crate::{Budget, Level, Seat, Seats};

impl Position {
    /// The beginning of the round that this position is part of.
    #[must_use]
    pub fn beginning(&self) -> Self {
        self.game().beginning()
    }

    /// Who began the round.
    pub fn starter(&self) -> Seat {
        self.game().starter()
    }

    /// Whose turn it is: the roller, or whoever is to move. Others may be [waiting] as well, and
    /// nobody is once the round is over.
    ///
    /// [waiting]: Self::waiting
    pub fn active_seat(&self) -> Seat {
        self.game().active_seat()
    }

    /// Who may act now.
    pub fn waiting(&self) -> Seats {
        self.game().waiting()
    }

    /// Who has won, once the rules have ended the round: nobody in a draw, several in a tie.
    pub fn winners(&self) -> Option<Seats> {
        self.game().winners()
    }

    /// The points that `seat` has so far, in a game that [is scored](super::Rules::is_scored).
    pub fn score(&self, seat: Seat) -> Option<i32> {
        self.game().score(seat)
    }

    /// How far the round has come: marks placed, or Qwixx turns finished.
    pub fn progress(&self) -> usize {
        self.game().progress()
    }

    /// Numbers the decision at hand. It grows through a round, and stays the same for as long as
    /// the same thing is asked of the seats.
    pub fn decision(&self) -> usize {
        self.game().decision()
    }

    /// Whether the round cannot go on before [`Move::Roll`].
    pub fn awaits_roll(&self) -> bool {
        self.game().awaits_roll()
    }

    /// Steps that lead from [`Position::start`] to this position. They give away nothing that is
    /// hidden in it: a choice that its viewer cannot see appears as a pass.
    pub fn steps(&self) -> Vec<Step> {
        self.game().steps()
    }

    /// Whether `seat` is to act and has something to choose, which a roll or a forced pass is not.
    pub fn has_choice(&self, seat: Seat) -> bool {
        self.waiting().contains(seat)
            && !self.awaits_roll()
            && self.game().forced_move(seat).is_none()
    }

    /// Every move with which `seat` can settle the decision at hand.
    pub fn moves(&self, seat: Seat) -> Vec<Move> {
        if self.waiting().contains(seat) { self.game().legal_moves(seat) } else { Vec::new() }
    }

    /// Whether the rules allow `seat` this move now.
    ///
    /// # Errors
    /// With the refusal that a table would give.
    pub fn check(&self, seat: Seat, asked: Move) -> Result<(), Refusal> {
        // The dice are thrown away with the copy, so their seed does not matter.
        self.clone().apply(self.game().step(seat, asked, &mut SmallRng::seed_from_u64(0))?)
    }

    /// Moves the round on by one step.
    ///
    /// # Errors
    /// If the step breaks a rule. Nothing has then changed.
    pub fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        self.game_mut().apply(step)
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
        self.game().computer_move(seat, level, budget, rng)
    }
}
