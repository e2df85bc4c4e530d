//! Expectimax, one turn deep: what a state is worth after the next turn, on average over every
//! roll.

use std::array::from_fn;

use super::{Evaluator, State, Values, add};
use crate::Seat;
use crate::qwixx::odds::{FACES, PerFace, SUMS, chances_to_be_best, colour_sums, white_pairs};
use crate::qwixx::{Colour, Cross, Crosses, Dice};

/// Worse than anything that can happen.
const IMPOSSIBLE: Values = [f32::MIN; Seat::LIMIT];

/// Which pairs of a white and a colour cross the roller considers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum CrossPairs {
    All,
    /// Forward pruning: one cross is enough to avoid a penalty, so a pair is left out if the two
    /// are independent and either is a loss alone. That saves more than half of the work, and
    /// changes next to nothing.
    Promising,
}

/// The roller's best turns for one white sum.
struct BestTurns {
    roller: usize,
    without_colour: Values,
    /// By the colour and number of the colour cross.
    with_colour: [[Values; 2 * FACES + 1]; 4],
}

impl Evaluator<'_> {
    /// The mean of what [`Evaluator::play_turn`] would find, over every roll.
    pub(super) fn expectimax(&mut self, state: &State, pairs: CrossPairs) -> Values {
        if state.is_over() {
            return self.values(state);
        }
        let mut mean = Values::default();
        for sum in SUMS {
            let best_turns = self.best_turns(state, sum, pairs);
            for (white, chance) in white_pairs(sum) {
                add(&mut mean, chance, &best_turns.mean(white));
            }
        }
        mean
    }

    fn best_turns(&mut self, state: &State, sum: usize, pairs: CrossPairs) -> BestTurns {
        let (roller, dice) = (state.roller(), white_dice(sum));
        let mut whites = self.passive_whites(state, dice);
        let mut best_turns =
            BestTurns { roller, without_colour: IMPOSSIBLE, with_colour: [[IMPOSSIBLE; _]; _] };
        let free_pass =
            self.values(&state.after_white(dice, &whites, roller).after_colour(true, None));
        // The colour crosses that are possible alone, and those of them that are a loss.
        let (mut possible, mut losses) = (Crosses::default(), Crosses::default());
        for white in
            [None].into_iter().chain(state.offer(roller, dice).white_crosses().iter().map(Some))
        {
            whites[roller] = white;
            let revealed = state.after_white(dice, &whites, roller);
            let alone = self.values(&revealed.after_colour(white.is_some(), None));
            best_turns.without_colour = *better(roller, &best_turns.without_colour, &alone);
            let needless = if alone[roller] < free_pass[roller] { possible } else { losses };
            for (colour, number, cross) in colour_crosses(&revealed, dice) {
                if white.is_some_and(|it| needless.contains(cross) && are_independent(it, cross)) {
                    continue;
                }
                let values = self.values(&revealed.after_colour(true, Some(cross)));
                let best = &mut best_turns.with_colour[colour as usize][number];
                *best = *better(roller, best, &values);
                if white.is_none() && pairs == CrossPairs::Promising {
                    possible.insert(cross);
                    if values[roller] < free_pass[roller] {
                        losses.insert(cross);
                    }
                }
            }
        }
        best_turns
    }
}

/// Every colour cross that the roller might get with these white `dice`, after its colour and
/// number.
fn colour_crosses(state: &State, dice: Dice) -> impl Iterator<Item = (Colour, usize, Cross)> {
    let (offer, is_over) = (state.offer(state.roller(), dice), state.is_over());
    let colours = Colour::ALL.into_iter().filter(move |&colour| !is_over && state.has_die(colour));
    colours.flat_map(move |colour| {
        colour_sums(dice.white_sum().into()).filter_map(move |number| {
            Some((colour, number, offer.cross_for(colour, number as u8)?))
        })
    })
}

/// Whether two crosses have next to no bearing on what each other is worth.
fn are_independent(one: Cross, other: Cross) -> bool {
    one.row() != other.row() && !one.locks() && !other.locks()
}

impl BestTurns {
    /// The mean over the coloured dice, given the two `white` faces.
    fn mean(&self, white: [usize; 2]) -> Values {
        let best: PerFace<&Values> = self.with_colour.each_ref().map(|by_number| {
            from_fn(|face| {
                let [low, high] = white.map(|white| &by_number[white + face + 1]);
                better(self.roller, &self.without_colour, better(self.roller, low, high))
            })
        });
        let chances = chances_to_be_best(&best.map(|die| die.map(|turn| [turn[self.roller]])), 1.0);
        let mut mean = Values::default();
        for (&[chance], turn) in chances.as_flattened().iter().zip(best.as_flattened()) {
            add(&mut mean, chance, turn);
        }
        mean
    }
}

fn better<'a>(seat: usize, one: &'a Values, other: &'a Values) -> &'a Values {
    if other[seat] > one[seat] { other } else { one }
}

/// A roll of the white dice alone that makes `sum`.
fn white_dice(sum: usize) -> Dice {
    let [low, high] = [sum / 2, sum.div_ceil(2)].map(|face| Some(face as u8));
    Dice::new([low, high, None, None, None, None]).expect("half of a sum is a face")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::qwixx::computer::mastermind::Network;
    use crate::qwixx::{Card, Sheet};

    /// Games in which one row is locked and the next lock, which ends them, is near.
    const GAMES: [(Sheet, &[&str]); 4] = [
        (Sheet::Classic, &["R2 3 4 5 6 12 Y2 3 4 5 G9 B7 P3"]),
        (Sheet::MixedColours, &["Y2 3 4 B5 6 R12 G9 Y9", "R2 3 G4 5 6 B4 P1"]),
        (Sheet::MixedNumbers, &["R10 6 2 8 3 11 Y5 G4", "Y9 12 4 6 7 G7", "B2 G8 2 10 12 6 P3"]),
        (Sheet::Bonus, &["R2 3 4 5 6 12 R3+ Y9 G8 B6", "G12 11 10 9 8 G10+ Y7 B4"]),
    ];

    #[test]
    fn expectimax_gives_the_mean_of_playing_every_roll() {
        for (sheet, cards) in GAMES {
            let parsed = cards.iter().map(|text| Card::parse(sheet, text).unwrap());
            let state = State::new(sheet, parsed, cards.len() - 1);
            let mut evaluator = Evaluator::new(Network::trained(sheet, cards.len()));
            let (rolls, mut total) = (FACES.pow(5), 0.0);
            for roll in 0..rolls {
                let [a, b, c, d, e] =
                    from_fn(|die| Some((roll / FACES.pow(die as u32) % FACES) as u8 + 1));
                let dice = Dice::new([a, b, None, c, d, e]).unwrap();
                total += f64::from(evaluator.play_roll(&state, dice).1.values[0]);
            }
            let mean = (total / rolls as f64) as f32;
            for (pairs, tolerance) in [(CrossPairs::All, 1e-5), (CrossPairs::Promising, 1e-3)] {
                let value = evaluator.expectimax(&state, pairs)[0];
                assert!((value - mean).abs() < tolerance, "{sheet}, {pairs:?}: {value} for {mean}");
            }
        }
    }
}
