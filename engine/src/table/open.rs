//! The open table, where people pencil their choices and one press settles the turn.

use std::time::Duration;

use super::{Change, Table};
use crate::{Refusal, Seat};

impl Table {
    /// Makes all that the people at an [open table](crate::Setup::is_open_table) have pencilled
    /// final, as soon as the computer players have chosen too. An empty choice is a pass.
    ///
    /// # Errors
    /// If the table is not open or is paused, or no person has a choice to settle.
    pub fn settle(&mut self) -> Result<(), Refusal> {
        let is_asked = !self.waiting().and(self.setup.humans()).is_empty();
        if self.paused {
            return Err(Refusal::Paused);
        } else if !self.setup.is_open_table() || !is_asked || self.position().awaits_roll() {
            return Err(Refusal::OutOfPlace);
        }
        self.is_settling = true;
        self.announce(&[Change::TableChanged]);
        self.advance(Duration::ZERO);
        Ok(())
    }

    /// How long until the choice of the person in `seat` is settled, if anything is going to.
    pub(super) fn settles_in(&self, seat: Seat) -> Option<Duration> {
        // People come last and all at once, so that undo finds their steps together.
        if self.waiting().and(self.setup.humans()) != self.waiting() {
            None
        } else if self.is_settling {
            Some(Duration::ZERO)
        } else {
            self.clock(seat).filter(|clock| clock.running).map(|clock| clock.left)
        }
    }

    pub(super) fn take_settling_steps(&mut self) -> Result<(), Refusal> {
        let is_late = !std::mem::take(&mut self.is_settling);
        let pencilled = self.position().clone();
        for step in pencilled.game().settling_steps() {
            let is_idle = |&seat: &Seat| !pencilled.game().has_pencilled(seat);
            let late = step.decider().filter(|&seat| is_late && pencilled.has_choice(seat));
            late.filter(is_idle).map(|seat| self.time_out(seat)).transpose()?;
            self.take_step(step)?;
        }
        Ok(())
    }
}
