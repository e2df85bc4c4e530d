//! The steps of a round that undo and redo move along.

use crate::{Position, Refusal, Seat, Step};

/// What a step was to whoever took it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Roll,
    /// A choice that its seat could still change.
    Pencil,
    /// The only thing that the seat could do.
    Forced(Seat),
    Decision(Seat),
}

/// The steps since the round began.
#[derive(Debug)]
pub(super) struct Timeline {
    start: Position,
    steps: Vec<(Step, Kind)>,
    /// How many of the steps are in force. The rest can be redone.
    played: usize,
    position: Position,
    /// Every roll that has been seen, undone ones too, after the progress at which it fell.
    pub(super) rolls: Vec<(usize, Step)>,
}

impl Timeline {
    pub(super) fn new(position: Position) -> Self {
        Self { start: position.clone(), steps: Vec::new(), played: 0, position, rolls: Vec::new() }
    }

    pub(super) const fn position(&self) -> &Position {
        &self.position
    }

    pub(super) const fn played(&self) -> usize {
        self.played
    }

    /// The kind of each step, those that can be redone included.
    pub(super) fn kinds(&self) -> impl DoubleEndedIterator<Item = Kind> + ExactSizeIterator {
        self.steps.iter().map(|&(_, kind)| kind)
    }

    /// The rolls that fell at this point before, and were undone.
    pub(super) fn undone_rolls(&self) -> impl Iterator<Item = Step> {
        let progress = self.position.awaits_roll().then(|| self.position.progress());
        self.rolls.iter().filter(move |&&(at, _)| Some(at) == progress).map(|&(_, roll)| roll)
    }

    /// The last choice that each seat had pencilled on the roll that has just been undone.
    pub(super) fn undone_pencils(&self) -> Vec<Step> {
        let undone = self.steps.iter().skip(self.played + 1);
        let mut last = [None; Seat::LIMIT];
        for &(step, kind) in undone.take_while(|&&(_, kind)| kind != Kind::Roll) {
            if let (Kind::Pencil, Some((seat, _))) = (kind, step.played()) {
                last[seat.index()] = Some(step);
            }
        }
        last.into_iter().flatten().collect()
    }

    pub(super) fn push(&mut self, step: Step) -> Result<(), Refusal> {
        let kind = match step.decider() {
            Some(seat) if self.position.has_choice(seat) => Kind::Decision(seat),
            Some(seat) => Kind::Forced(seat),
            None if self.position.awaits_roll() => Kind::Roll,
            None => Kind::Pencil,
        };
        self.position.apply(step)?;
        if kind == Kind::Roll {
            self.rolls.push((self.position.progress(), step));
        }
        self.steps.truncate(self.played);
        self.steps.push((step, kind));
        self.played += 1;
        Ok(())
    }

    /// Puts exactly the first `count` steps in force.
    pub(super) fn seek(&mut self, count: usize) -> Result<(), Refusal> {
        let mut position = self.start.clone();
        for &(step, _) in self.steps.get(..count).ok_or(Refusal::NoSuchMove)? {
            position.apply(step)?;
        }
        self.position = position;
        self.played = count;
        Ok(())
    }
}
