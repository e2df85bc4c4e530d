//! What it takes to follow a round from afar, and to play it for someone who is away.

use super::{Move, Position, Refusal, Step};
use crate::Seat;
use crate::qwixx::{self, Choice, Phase};

impl Position {
    /// Steps that lead from [`Position::start`] to this position. They give away nothing that is
    /// hidden in it: a choice that its viewer cannot see appears as a pass.
    pub fn steps(&self) -> Vec<Step> {
        match self {
            Self::TicTacToe(duel) => {
                let starter = duel.seat(crate::tictactoe::Mark::X);
                let seats = [starter, starter.next(2)].into_iter().cycle();
                seats
                    .zip(duel.board().moves())
                    .map(|(seat, &cell)| Step::Mark(seat, cell))
                    .collect()
            }
            Self::Qwixx(game) => game.steps(),
        }
    }

    /// Numbers the decision at hand. It grows through a round, and stays the same for as long as
    /// the same thing is asked of the seats.
    pub fn decision(&self) -> usize {
        match self.stage() {
            (marks, None) => marks,
            (turns, Some(Phase::Rolling | Phase::Over)) => 3 * turns,
            (turns, Some(Phase::White)) => 3 * turns + 1,
            (turns, Some(Phase::Colour)) => 3 * turns + 2,
        }
    }

    /// Whether the rules allow `seat` this move now.
    ///
    /// # Errors
    /// With the refusal that a table would give.
    pub fn check(&self, seat: Seat, asked: Move) -> Result<(), Refusal> {
        // The dice are thrown away with the copy, so their seed does not matter.
        let mut rng = <rand::rngs::SmallRng as rand::SeedableRng>::seed_from_u64(0);
        self.clone().apply(self.step(seat, asked, &mut rng)?)
    }

    /// Every move with which `seat` can settle the decision at hand.
    pub fn moves(&self, seat: Seat) -> Vec<Move> {
        match self {
            _ if !self.waiting().contains(seat) => Vec::new(),
            _ if self.awaits_roll() => vec![Move::Roll],
            Self::TicTacToe(duel) => {
                duel.board().legal_moves().into_iter().map(Move::Mark).collect()
            }
            Self::Qwixx(game) => {
                game.choices(seat).into_iter().map(qwixx::Move::Confirm).map(Move::Qwixx).collect()
            }
        }
    }

    /// The cross that gives up the fewest boxes, if `chosen` leads to a penalty and there is one.
    pub(crate) fn instead_of_penalty(&self, seat: Seat, chosen: Option<Move>) -> Option<Move> {
        let (Self::Qwixx(game), Some(Move::Qwixx(chosen))) = (self, chosen) else { return None };
        let colour_follows =
            matches!(chosen, qwixx::Move::White(_)) && !game.colour_crosses(seat, None).is_empty();
        if colour_follows || !game.costs_penalty(seat, chosen.choice()) {
            return None;
        }
        let given_up = |choice: Choice| {
            let cross = choice.white.xor(choice.colour)?;
            Some((game.card(seat).given_up_by(cross).iter().count(), choice))
        };
        let cheapest = game.choices(seat).into_iter().filter_map(given_up).min_by_key(|&(n, _)| n);
        cheapest.map(|(_, choice)| Move::Qwixx(qwixx::Move::Confirm(choice)))
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::qwixx::{Dice, Sheet};
    use crate::{Rules, Seats, tictactoe};

    #[test]
    fn the_steps_of_what_a_seat_sees_lead_to_just_that() {
        let qwixx = Sheet::ALL.map(|sheet| (Rules::Qwixx(sheet), 3));
        let duel = (Rules::TicTacToe(tictactoe::Rules::default()), 2);
        let mut rng = StdRng::seed_from_u64(1);
        for (rules, count) in qwixx.iter().chain([&duel]).cycle().take(50) {
            let start = Position::start(rules, *count, Seat::SECOND);
            let mut position = start.clone();
            while let Some(&seat) = position.waiting().iter().collect::<Vec<_>>().choose(&mut rng) {
                let asked =
                    match (*position.moves(seat).choose(&mut rng).unwrap(), rng.random_range(0..3))
                    {
                        (Move::Qwixx(chosen), 0) => Move::Qwixx(qwixx::Move::Pick(chosen.choice())),
                        (Move::Qwixx(chosen), 1) if position.decision() % 3 == 1 => {
                            Move::Qwixx(qwixx::Move::White(chosen.choice().white))
                        }
                        (asked, _) => asked,
                    };
                assert_eq!(position.check(seat, asked), Ok(()));
                position.apply(position.step(seat, asked, &mut rng).unwrap()).unwrap();
                for viewer in Seats::all(*count).iter() {
                    let (seen, mut replayed) = (position.seen_by(viewer.into()), start.clone());
                    seen.steps().into_iter().for_each(|step| replayed.apply(step).unwrap());
                    assert_eq!(replayed, seen);
                }
            }
        }
    }

    #[test]
    fn a_stand_in_crosses_the_cheapest_box_rather_than_take_a_penalty() {
        let mut position = Position::start(&Rules::Qwixx(Sheet::Classic), 2, Seat::FIRST);
        position.apply(Step::Roll(Dice::new([3, 4, 1, 6, 2, 2].map(Some)).unwrap())).unwrap();
        let confirm =
            |colour| Some(Move::Qwixx(qwixx::Move::Confirm(Choice { white: None, colour })));
        let red_four = Sheet::Classic.cross("R4").ok();
        assert_eq!(position.instead_of_penalty(Seat::FIRST, confirm(None)), confirm(red_four));
        assert_eq!(position.instead_of_penalty(Seat::SECOND, confirm(None)), None);
    }
}
