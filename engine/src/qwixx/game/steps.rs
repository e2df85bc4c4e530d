//! A game told as the steps that rebuild it.

use super::Game;
use crate::qwixx::{Choice, Cross, Move, Phase};
use crate::{Seat, Step};

impl Game {
    /// See [`crate::Position::steps`].
    pub(in crate::qwixx) fn steps(&self) -> Vec<Step> {
        let whites = |crosses: [Option<Cross>; Seat::LIMIT]| {
            self.seats()
                .iter()
                .map(move |seat| Step::Qwixx(seat, Move::White(crosses[seat.index()])))
        };
        let mut steps = Vec::new();
        for (turn, number) in self.turns.iter().zip(1..) {
            steps.push(Step::Roll(turn.dice));
            steps.extend(whites(turn.whites));
            let ended_on_white =
                number == self.turns.len() && self.locks.end_game() && turn.colour.is_none();
            if !ended_on_white {
                let rest = Choice { white: None, colour: turn.colour };
                steps.push(Step::Qwixx(turn.roller, Move::Confirm(rest)));
            }
        }
        if matches!(self.phase, Phase::White | Phase::Colour) {
            steps.extend(self.dice.map(Step::Roll));
            if self.phase == Phase::Colour {
                steps.extend(whites(self.open_turn.revealed));
            }
            let open = |seat| Some(Step::Qwixx(seat, self.open_move(seat)?));
            steps.extend(self.seats().iter().filter_map(open));
        }
        steps
    }

    /// What `seat` has done that is not on its card yet.
    fn open_move(&self, seat: Seat) -> Option<Move> {
        let pick = self.pick(seat);
        if !self.open_turn.decided.contains(seat) {
            (pick != Choice::default()).then_some(Move::Pick(pick))
        } else if seat == self.roller && self.open_turn.planned {
            Some(Move::Confirm(pick))
        } else {
            Some(Move::White(pick.white))
        }
    }
}
