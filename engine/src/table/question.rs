//! Thinking that is done away from the table's thread.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::coach::Hint;
use crate::{Budget, Certainty, Level, Move, Position, Seat, Seats};

/// A decision for a computer player, or a hint for a person, to be worked out on any thread.
#[derive(Debug)]
pub struct Question {
    pub(super) ticket: u64,
    pub(super) seat: Seat,
    pub(super) asked: Asked,
    pub(super) position: Position,
    pub(super) budget: Budget,
    pub(super) stands_in: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Asked {
    Move(Level),
    Hint,
}

/// What came of a [`Question`], to be handed to [`Table::accept`](super::Table::accept).
#[derive(Debug, Clone, Copy)]
pub struct Answer {
    pub(super) ticket: u64,
    pub(super) seat: Seat,
    pub(super) reply: Option<Reply>,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Reply {
    Move(Move, Certainty),
    Hint(Hint),
}

impl Question {
    /// Marks the question as asked for an absent person if its seat is one of `absent`. The answer
    /// is then never a penalty that could have been avoided.
    #[must_use]
    pub fn standing_in_for(self, absent: Seats) -> Self {
        Self { stands_in: absent.contains(self.seat), ..self }
    }

    /// Thinks, for the table's thinking time at most. It stops early once the table has moved on.
    pub fn answer(self) -> Answer {
        let rng = &mut StdRng::seed_from_u64(self.ticket);
        let reply = match self.asked {
            Asked::Move(level) => self.choose(level, rng),
            Asked::Hint => {
                Hint::find(&self.position, self.seat, &self.budget, rng).map(Reply::Hint)
            }
        };
        Answer { ticket: self.ticket, seat: self.seat, reply }
    }

    fn choose(&self, level: Level, rng: &mut StdRng) -> Option<Reply> {
        let chosen = self.position.computer_move(self.seat, level, &self.budget, rng);
        let spared = self.position.instead_of_penalty(self.seat, chosen.map(|(chosen, _)| chosen));
        let spared = spared.filter(|_| self.stands_in).map(|spared| (spared, Certainty::BestFound));
        spared.or(chosen).map(|(chosen, certainty)| Reply::Move(chosen, certainty))
    }
}
