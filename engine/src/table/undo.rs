//! Undo and redo: where they stop, and when they count as help.

use super::timeline::Kind;
use super::{Entry, Table};
use crate::{HouseRules, Refusal, Seats};

impl Table {
    /// Goes back to the last turn of a person, and across a roll only under
    /// [`HouseRules::undo_past_roll`]. At an open table it also takes back a pencilled choice, and
    /// with real dice a roll. Between computers it goes back one move and pauses, or they would
    /// play it again at once.
    ///
    /// # Errors
    /// If there is no such turn.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.seek(self.undo_target())
    }

    /// Takes back an undo.
    ///
    /// # Errors
    /// If nothing was undone, or a move was made since.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.seek(self.redo_target())
    }

    /// Takes back the latest roll of real dice, and all that followed it, so that it can be
    /// entered again.
    ///
    /// # Errors
    /// If the table rolls the dice itself, or none have fallen yet.
    pub fn take_back_roll(&mut self) -> Result<(), Refusal> {
        self.seek(self.latest_roll().filter(|_| self.setup.house_rules().real_dice))
    }

    /// Takes back the latest decision of any of `seats`, and all that followed it. Dice that have
    /// fallen since then come again.
    ///
    /// # Errors
    /// Unless [`Table::can_take_back`].
    pub fn take_back(&mut self, seats: Seats) -> Result<(), Refusal> {
        self.seek(self.latest_decision(seats))
    }

    /// Whether the round goes on, and one of `seats` has decided something in it.
    pub fn can_take_back(&self, seats: Seats) -> bool {
        self.latest_decision(seats).is_some()
    }

    fn latest_decision(&self, seats: Seats) -> Option<usize> {
        let is_theirs = |kind| matches!(kind, Kind::Decision(seat) if seats.contains(seat));
        let latest = self.timeline.kinds().take(self.timeline.played()).rposition(is_theirs);
        latest.filter(|_| self.winners().is_none())
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        let floor =
            self.latest_roll().filter(|_| !self.setup.house_rules().undo_past_roll).unwrap_or(0);
        let latest = self.stops().take_while(|&stop| stop < self.timeline.played()).last();
        latest.filter(|&stop| stop >= floor)
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let end = self.timeline.kinds().len();
        self.stops().chain([end]).find(|&stop| stop > self.timeline.played())
    }

    fn latest_roll(&self) -> Option<usize> {
        self.timeline.kinds().take(self.timeline.played()).rposition(|kind| kind == Kind::Roll)
    }

    /// The seats whose moves are undone one at a time.
    fn undoing_seats(&self) -> Seats {
        let humans = self.setup.humans();
        if humans.is_empty() { self.setup.seats() } else { humans }
    }

    /// The steps that undo and redo stop in front of.
    fn stops(&self) -> impl Iterator<Item = usize> {
        let HouseRules { real_dice, undo_past_roll, .. } = self.setup.house_rules();
        let (seats, is_open) = (self.undoing_seats(), self.setup.is_open_table());
        let mut was_final = false;
        (0..).zip(self.timeline.kinds()).filter_map(move |(index, kind)| {
            let is_final =
                matches!(kind, Kind::Decision(seat) | Kind::Forced(seat) if seats.contains(seat));
            let follows_final = std::mem::replace(&mut was_final, is_final);
            let is_stop = match kind {
                Kind::Roll => real_dice,
                Kind::Pencil => is_open,
                // One press settles an open table's turn for everybody.
                _ if is_open => is_final && !follows_final,
                // The table would only pass again, with the slip still further back.
                Kind::Forced(_) => is_final && !undo_past_roll,
                Kind::Decision(_) => is_final,
            };
            is_stop.then_some(index)
        })
    }

    fn seek(&mut self, target: Option<usize>) -> Result<(), Refusal> {
        let target = target.ok_or(Refusal::NoSuchMove)?;
        if self.is_cut_short() {
            return Err(Refusal::GameOver);
        }
        // Rubbing out a pencilled choice or correcting a roll is no help.
        let seats = self.undoing_seats();
        let is_help = (self.timeline.kinds().take(self.timeline.played()).skip(target))
            .any(|kind| matches!(kind, Kind::Decision(seat) if seats.contains(seat)));
        if is_help && !self.is_assisted {
            self.is_assisted = true;
            self.log.push(Entry::Assist);
        }
        self.commit(Entry::Seek(target))?;
        if self.setup.humans().is_empty() {
            self.set_paused(true);
        }
        Ok(())
    }
}
