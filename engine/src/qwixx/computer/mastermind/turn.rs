//! How a roll is played when everyone does what the model likes best.

use rand::Rng;

use super::model::{Model, Worths};
use super::state::{State, Whites};
use crate::qwixx::{Cross, Crosses, Dice};

/// The end of a turn, and what the model makes of it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outcome {
    pub(super) state: State,
    pub(super) worths: Worths,
}

/// Each of `crosses`, and then the pass.
pub(super) fn or_pass(crosses: Crosses) -> impl Iterator<Item = Option<Cross>> {
    crosses.iter().map(Some).chain([None])
}

impl Model<'_> {
    pub(super) fn outcome(&mut self, state: State) -> Outcome {
        Outcome { state, worths: self.worths(&state) }
    }

    /// Rolls the dice and plays a whole turn.
    pub(super) fn play_turn(&mut self, state: &State, rng: &mut impl Rng) -> Outcome {
        // Even a die that has left is thrown, so that games from one seed keep the same dice.
        self.play_roll(state, Dice::throw(rng, |_| true)).1
    }

    /// Everyone's white cross, and how the turn ends.
    pub(super) fn play_roll(&mut self, state: &State, dice: Dice) -> (Whites, Outcome) {
        let (mut whites, roller) = (self.bystanders_whites(state, dice), state.roller());
        let (white, outcome) = best(roller, state.offer(roller, dice).white_crosses(), |white| {
            whites[roller] = white;
            self.play_whites(state, dice, &whites, roller)
        });
        whites[roller] = white;
        (whites, outcome)
    }

    /// How `chooser` should expect the turn to end after these `whites`.
    pub(super) fn play_whites(
        &mut self,
        state: &State,
        dice: Dice,
        whites: &Whites,
        chooser: usize,
    ) -> Outcome {
        let (revealed, roller) = (state.revealed(dice, whites, chooser), state.roller());
        let crosses = revealed.offer(roller, dice).colour_crosses();
        let finish = |colour| self.outcome(revealed.finished(whites[roller].is_some(), colour));
        best(roller, crosses, finish).1
    }

    /// The white crosses of all but the roller, which depend on the white sum alone.
    pub(super) fn bystanders_whites(&mut self, state: &State, dice: Dice) -> Whites {
        let mut whites = Whites::default();
        for seat in (0..state.cards().len()).filter(|&seat| seat != state.roller()) {
            let crosses = state.offer(seat, dice).white_crosses();
            if !crosses.is_empty() {
                (whites[seat], _) = best(seat, crosses, |white| {
                    whites[seat] = white;
                    self.outcome(state.revealed(dice, &whites, seat).finished(true, None))
                });
            }
        }
        whites
    }
}

/// The one of `crosses`, or the pass, whose outcome is worth most to `seat`.
fn best(
    seat: usize,
    crosses: Crosses,
    mut outcome_of: impl FnMut(Option<Cross>) -> Outcome,
) -> (Option<Cross>, Outcome) {
    let mut best = (None, outcome_of(None));
    for cross in crosses.iter().map(Some) {
        let outcome = outcome_of(cross);
        if outcome.worths[seat] >= best.1.worths[seat] {
            best = (cross, outcome);
        }
    }
    best
}
