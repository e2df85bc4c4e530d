//! Thinking that is done away from the table's thread.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::coach::Hint;
use crate::{Budget, Certainty, Level, Move, Position, Seat, Seats};

/// A decision for a computer player, or a hint for a person, to be worked out on any thread.
#[derive(Debug)]
pub struct Question {
    /// Matches the answer to the question, and seeds the search.
    pub(super) id: u64,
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
    pub(super) id: u64,
    pub(super) seat: Seat,
    pub(super) reply: Option<Reply>,
    is_fallback: bool,
}

impl Answer {
    /// Whether the search panicked, so that this is no more than a legal answer.
    pub const fn is_fallback(&self) -> bool {
        self.is_fallback
    }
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
        self.answer_by(|| self.think(self.asked, &self.budget))
    }

    /// A panic in `search` must not leave the table waiting for ever.
    fn answer_by(&self, search: impl FnOnce() -> Option<Reply>) -> Answer {
        let searched = panic::catch_unwind(AssertUnwindSafe(search));
        let is_fallback = searched.is_err();
        let reply = searched.unwrap_or_else(|_| match self.asked {
            Asked::Move(_) => self.think(Asked::Move(Level::Idiot), &Budget::new(Duration::ZERO)),
            Asked::Hint => None,
        });
        Answer { id: self.id, seat: self.seat, reply, is_fallback }
    }

    fn think(&self, asked: Asked, budget: &Budget) -> Option<Reply> {
        let (game, rng) = (self.position.game(), &mut StdRng::seed_from_u64(self.id));
        let Asked::Move(level) = asked else {
            return game.hint(self.seat, budget, rng).map(Reply::Hint);
        };
        let (chosen, certainty) = game.computer_move(self.seat, level, budget, rng)?;
        Some(match game.stand_in_move(self.seat, chosen) {
            Some(safer) if self.stands_in => Reply::Move(safer, Certainty::BestFound),
            _ => Reply::Move(chosen, certainty),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Player, Rules, Setup, Table, Viewer, qwixx};

    fn answer_after_a_panic(table: &mut Table) {
        let answer = table.questions()[0].answer_by(|| panic!("a fault in the search"));
        assert!(answer.is_fallback());
        table.accept(answer);
    }

    #[test]
    fn a_search_that_panics_still_gives_a_legal_move() {
        for rules in [Rules::TicTacToe(Default::default()), Rules::Qwixx(qwixx::Sheet::Classic)] {
            let players = vec![Player::computer(Level::Mastermind); 2];
            let mut table = Table::seeded(Setup::new(rules, players).unwrap(), 1);
            let _ = table.play(Seat::FIRST, Move::Roll);
            answer_after_a_panic(&mut table);
            table.advance(Duration::from_secs(5));
            assert_eq!(table.waiting(), Seat::SECOND.into());
        }
    }

    #[test]
    fn a_hint_whose_search_panics_is_no_longer_waited_for() {
        let players = vec![Player::human("Ann", Seat::FIRST), Player::computer(Level::Easy)];
        let setup = Setup::new(Rules::TicTacToe(Default::default()), players).unwrap();
        let mut table = Table::seeded(setup, 1);
        table.ask_for_hint(Seat::FIRST).unwrap();
        answer_after_a_panic(&mut table);
        assert_eq!(table.snapshot(Viewer::Humans).hints[0], None);
    }
}
