//! Hints, the guide, and remembering that a round had help.

use super::{Entry, Table};
use crate::coach::Hint;
use crate::{Refusal, Seat, Setup, Step};

impl Table {
    /// Whether the present round has had a hint, a guide or a decision undone, or was taken up from
    /// a review. Nothing takes that back, and saves keep it. The next round starts without.
    pub const fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// Notes help that the table cannot see, such as a review of a round that is still going.
    pub fn mark_assisted(&mut self) {
        if !self.is_assisted() {
            // This entry is never refused.
            let _ = self.commit(Entry::Assist);
        }
    }

    /// Whether the present round is only practice, whose result is to count for nobody.
    #[doc(hidden)]
    pub const fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// Makes it so. Saves keep that, and the next round starts without.
    #[doc(hidden)]
    pub fn mark_practice(&mut self) {
        // This entry is never refused.
        let _ = self.commit(Entry::Practice);
    }

    /// Asks for the best move of the person in `seat`. It is worked out as one of the
    /// [`questions`](Self::questions), and stays in the snapshot until the decision is made.
    ///
    /// # Errors
    /// If the game is paused, or no person in that seat has anything to choose.
    pub fn ask_for_hint(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_in_play(seat)?;
        if self.paused {
            return Err(Refusal::Paused);
        } else if !self.setup.humans().contains(seat) || !self.position().has_choice(seat) {
            return Err(Refusal::NotYourTurn);
        }
        match &mut self.decisions[seat.index()] {
            Some(decision) if decision.hint.is_none() => decision.hint = Some(Hint::Pending),
            _ => return Ok(()),
        }
        self.commit(Entry::Assist)
    }

    /// Starts or stops guiding the present round. A guide gives people a hint for every choice, and
    /// neither rolls nor passes for them, so that there is time to read.
    pub fn set_guided(&mut self, is_guided: bool) {
        if self.is_guided != is_guided {
            // This entry is never refused.
            let _ = self.commit(Entry::Guide(is_guided));
        }
    }

    /// A new, assisted game in which `steps` have been played.
    pub(crate) fn continued_from(setup: Setup, steps: &[Step], seed: u64) -> Result<Self, Refusal> {
        let mut table = Self::seeded(setup, seed);
        table.mark_assisted();
        steps.iter().try_for_each(|&step| table.take_step(step))?;
        Ok(table)
    }

    pub(super) fn hint(&self, seat: Seat) -> Option<Hint> {
        self.decisions[seat.index()].as_ref()?.hint
    }

    pub(super) fn guides(&self, seat: Seat) -> bool {
        self.is_guided && self.setup.humans().contains(seat)
    }
}
