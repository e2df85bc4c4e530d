//! A round of Qwixx, as the table plays it.

use rand::Rng;

use crate::coach::{Grade, Hint, Review};
use crate::game::{self, GameInfo, Playable};
use crate::qwixx::Move::{Confirm, Pick, White};
use crate::qwixx::{self, Analysis, Choice, Cross, Dice, Game, Phase, Turn, choose, record, weigh};
use crate::record::Contents;
use crate::{Budget, Certainty, Level, Move, Position, Refusal, Seat, Seats, Step, Table};

pub(crate) static INFO: GameInfo = GameInfo {
    title: "Qwixx",
    keyword: "qwixx",
    seat_counts: 1..=Seat::LIMIT,
    is_scored: true,
    has_stand_ins: true,
    is_simultaneous: true,
    reader: record::READER,
};

impl Playable for Game {
    fn beginning(&self) -> Position {
        Position::Qwixx(Self::new(self.sheet(), self.seats().len(), self.starter()))
    }

    fn starter(&self) -> Seat {
        self.turns().first().map_or(self.roller(), Turn::roller)
    }

    fn active_seat(&self) -> Seat {
        self.roller()
    }

    fn waiting(&self) -> Seats {
        Game::waiting(self)
    }

    fn winners(&self) -> Option<Seats> {
        (self.phase() == Phase::Over).then(|| Game::winners(self))
    }

    fn progress(&self) -> usize {
        self.turns().len()
    }

    fn steps(&self) -> Vec<Step> {
        let whites = |crosses: [Option<Cross>; Seat::LIMIT]| {
            let white = move |seat: Seat| Step::Qwixx(seat, White(crosses[seat.index()]));
            self.seats().iter().map(white)
        };
        let mut steps = Vec::new();
        for (turn, number) in self.turns.iter().zip(1..) {
            steps.push(Step::Roll(turn.dice));
            steps.extend(whites(turn.whites));
            let ended_on_white =
                number == self.turns.len() && self.locks.end_game() && turn.colour.is_none();
            if !ended_on_white {
                let rest = Choice { white: None, colour: turn.colour };
                steps.push(Step::Qwixx(turn.roller, Confirm(rest)));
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

    fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Roll(dice) => Ok(self.roll(dice)?),
            Step::Qwixx(seat, chosen) => Ok(self.play(seat, chosen)?),
            _ => Err(Refusal::OutOfPlace),
        }
    }

    fn score(&self, seat: Seat) -> Option<i32> {
        Some(self.card(seat).score())
    }

    fn decision(&self) -> usize {
        match self.phase() {
            Phase::Rolling | Phase::Over => 3 * self.progress(),
            Phase::White => 3 * self.progress() + 1,
            Phase::Colour => 3 * self.progress() + 2,
        }
    }

    fn awaits_roll(&self) -> bool {
        self.phase() == Phase::Rolling
    }

    fn seen_by(&self, viewers: Seats) -> Position {
        Position::Qwixx(Game::seen_by(self, viewers))
    }

    fn step(&self, seat: Seat, asked: Move, mut rng: &mut dyn Rng) -> Result<Step, Refusal> {
        match asked {
            Move::Qwixx(chosen) => Ok(Step::Qwixx(seat, chosen)),
            Move::Roll if seat == self.roller() => Ok(Step::Roll(self.throw(&mut rng))),
            Move::Rolled(dice) if seat == self.roller() => Ok(Step::Roll(dice)),
            Move::Roll | Move::Rolled(_) => Err(Refusal::NotYourTurn),
            _ => Err(Refusal::OutOfPlace),
        }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.awaits_roll() {
            return vec![Move::Roll];
        }
        self.choices(seat).into_iter().map(confirm).collect()
    }

    fn forced_move(&self, seat: Seat) -> Option<Move> {
        self.must_pass(seat).then(|| confirm(Choice::default()))
    }

    fn has_pencilled(&self, seat: Seat) -> bool {
        self.pick(seat) != Choice::default()
    }

    fn settling_steps(&self) -> Vec<Step> {
        let confirmed = self.clone().confirm_picks().into_iter();
        confirmed.map(|(seat, choice)| Step::Qwixx(seat, Confirm(choice))).collect()
    }

    fn timeout_move(&self, seat: Seat, _rng: &mut dyn Rng) -> Option<Move> {
        Some(confirm(self.pick(seat)))
    }

    fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        budget: &Budget,
        mut rng: &mut dyn Rng,
    ) -> Option<(Move, Certainty)> {
        Some((Move::Qwixx(choose(self, seat, level, budget, &mut rng)), Certainty::BestFound))
    }

    /// The cross that gives up the fewest boxes, if `chosen` leads to a penalty and there is one.
    fn stand_in_move(&self, seat: Seat, chosen: Move) -> Option<Move> {
        let Move::Qwixx(chosen) = chosen else { return None };
        let colour_follows =
            matches!(chosen, White(_)) && !self.colour_crosses(seat, None).is_empty();
        if colour_follows || !self.costs_penalty(seat, chosen.choice()) {
            return None;
        }
        let given_up = |choice: Choice| {
            let cross = choice.white.xor(choice.colour)?;
            Some((self.card(seat).given_up_by(cross).iter().count(), choice))
        };
        let cheapest = self.choices(seat).into_iter().filter_map(given_up).min_by_key(|&(n, _)| n);
        cheapest.map(|(_, choice)| confirm(choice))
    }

    fn hint(&self, seat: Seat, _budget: &Budget, _rng: &mut dyn Rng) -> Option<Hint> {
        weigh(self, seat).first().map(|&(choice, _)| Hint::Crosses(choice))
    }

    fn analyse(&self, played: &[Step], _budget: &Budget) -> game::Analysis {
        let mut after = self.clone();
        let replayed = played.iter().try_for_each(|&step| after.apply(step));
        let turn = replayed.ok().and(after.turns().get(self.progress()));
        game::Analysis::Qwixx(Analysis::new(self, turn.copied()))
    }

    fn grade(&self, review: &Review, moment: usize, seat: Seat) -> Option<Grade> {
        review.choice(moment, seat).map(|choice| choice.grade)
    }

    fn record(&self, seats: &[Seat]) -> Contents {
        record::write(self, seats)
    }
}

impl Game {
    /// What `seat` has done that is not on its card yet.
    fn open_move(&self, seat: Seat) -> Option<qwixx::Move> {
        let pick = self.pick(seat);
        if !self.open_turn.decided.contains(seat) {
            (pick != Choice::default()).then_some(Pick(pick))
        } else if seat == self.roller && self.open_turn.planned {
            Some(Confirm(pick))
        } else {
            Some(White(pick.white))
        }
    }
}

const fn confirm(choice: Choice) -> Move {
    Move::Qwixx(Confirm(choice))
}

impl Table {
    /// Lets the dice fall as given, for a game that is replayed from a record or staged.
    ///
    /// # Errors
    /// If no roll is due, or these are not the dice on the table.
    pub fn roll(&mut self, dice: Dice) -> Result<(), Refusal> {
        self.take_step(Step::Roll(dice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::qwixx::Sheet;

    #[test]
    fn a_stand_in_crosses_the_cheapest_box_rather_than_take_a_penalty() {
        let mut game = Game::new(Sheet::Classic, 2, Seat::FIRST);
        game.roll(Dice::new([3, 4, 1, 6, 2, 2].map(Some)).unwrap()).unwrap();
        let pass = confirm(Choice::default());
        let red_four = confirm(Choice { white: None, colour: Sheet::Classic.cross("R4").ok() });
        assert_eq!(game.stand_in_move(Seat::FIRST, pass), Some(red_four));
        assert_eq!(game.stand_in_move(Seat::SECOND, pass), None);
    }
}
