//! The greedy policy: how a roll is played when everyone does what the evaluator likes best.

use rand::Rng;

use super::evaluator::{Evaluator, Values};
use super::state::{State, Whites};
use crate::qwixx::{Cross, Crosses, Dice};

/// The end of a turn, and what the evaluator makes of it.
#[derive(Debug, Clone, Copy)]
pub(super) struct TurnEnd {
    pub(super) state: State,
    pub(super) values: Values,
}

/// Each of `crosses`, and then the pass.
pub(super) fn or_pass(crosses: Crosses) -> impl Iterator<Item = Option<Cross>> {
    crosses.iter().map(Some).chain([None])
}

impl Evaluator<'_> {
    pub(super) fn turn_end(&mut self, state: State) -> TurnEnd {
        TurnEnd { state, values: self.values(&state) }
    }

    /// Rolls the dice and plays a whole turn.
    pub(super) fn play_turn(&mut self, state: &State, rng: &mut impl Rng) -> TurnEnd {
        // Even a die that has left is thrown, so that games from one seed keep the same dice.
        self.play_roll(state, Dice::throw(rng, |_| true)).1
    }

    /// Everyone's white cross, and how the turn ends.
    pub(super) fn play_roll(&mut self, state: &State, dice: Dice) -> (Whites, TurnEnd) {
        let (mut whites, roller) = (self.passive_whites(state, dice), state.roller());
        let (white, turn_end) = best(roller, state.offer(roller, dice).white_crosses(), |white| {
            whites[roller] = white;
            self.play_whites(state, dice, &whites, roller)
        });
        whites[roller] = white;
        (whites, turn_end)
    }

    /// How `chooser` should expect the turn to end after these `whites`.
    pub(super) fn play_whites(
        &mut self,
        state: &State,
        dice: Dice,
        whites: &Whites,
        chooser: usize,
    ) -> TurnEnd {
        let (revealed, roller) = (state.after_white(dice, whites, chooser), state.roller());
        let crosses = revealed.offer(roller, dice).colour_crosses();
        let finish =
            |colour| self.turn_end(revealed.after_colour(whites[roller].is_some(), colour));
        best(roller, crosses, finish).1
    }

    /// The white crosses of all but the roller, which depend on the white sum alone.
    pub(super) fn passive_whites(&mut self, state: &State, dice: Dice) -> Whites {
        let mut whites = Whites::default();
        for seat in (0..state.cards().len()).filter(|&seat| seat != state.roller()) {
            let crosses = state.offer(seat, dice).white_crosses();
            if !crosses.is_empty() {
                (whites[seat], _) = best(seat, crosses, |white| {
                    whites[seat] = white;
                    self.turn_end(state.after_white(dice, &whites, seat).after_colour(true, None))
                });
            }
        }
        whites
    }
}

/// The one of `crosses`, or the pass, whose end of turn is worth most to `seat`.
fn best(
    seat: usize,
    crosses: Crosses,
    mut turn_end_of: impl FnMut(Option<Cross>) -> TurnEnd,
) -> (Option<Cross>, TurnEnd) {
    let mut best = (None, turn_end_of(None));
    for cross in crosses.iter().map(Some) {
        let turn_end = turn_end_of(cross);
        if turn_end.values[seat] >= best.1.values[seat] {
            best = (cross, turn_end);
        }
    }
    best
}
