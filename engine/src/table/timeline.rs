//! The steps of a round that undo and redo move along.

use crate::{Position, Refusal, Seats, Step};

/// The steps since the round began or, in a game of chance, since the dice last fell.
#[derive(Debug)]
pub(super) struct Timeline {
    base: Position,
    steps: Vec<Step>,
    /// How many of the steps are in force. The rest can be redone.
    played: usize,
    position: Position,
}

impl Timeline {
    pub(super) fn new(position: Position) -> Self {
        Self { base: position.clone(), steps: Vec::new(), played: 0, position }
    }

    pub(super) const fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn push(&mut self, step: Step) -> Result<(), Refusal> {
        self.position.apply(step)?;
        if matches!(step, Step::Roll(_)) {
            // Nobody may undo a roll and try their luck again.
            *self = Self::new(self.position.clone());
        } else {
            self.steps.truncate(self.played);
            self.steps.push(step);
            self.played += 1;
        }
        Ok(())
    }

    /// Puts exactly the first `count` steps in force.
    pub(super) fn seek(&mut self, count: usize) -> Result<(), Refusal> {
        let mut position = self.base.clone();
        for &step in self.steps.get(..count).ok_or(Refusal::NoSuchMove)? {
            position.apply(step)?;
        }
        self.position = position;
        self.played = count;
        Ok(())
    }

    /// Where undo goes: to just before the latest decision by one of `seats`.
    pub(super) fn previous(&self, seats: Seats) -> Option<usize> {
        self.steps[..self.played].iter().rposition(|&step| decided_by(step, seats))
    }

    /// Where redo goes: past one decision by `seats`, and everything up to their next.
    pub(super) fn next(&self, seats: Seats) -> Option<usize> {
        let end = self.steps.len();
        (self.played < end).then(|| {
            (self.played + 1..end).find(|&i| decided_by(self.steps[i], seats)).unwrap_or(end)
        })
    }
}

fn decided_by(step: Step, seats: Seats) -> bool {
    step.decider().is_some_and(|seat| seats.contains(seat))
}
