//! What a state is worth to each player, at a glance.

pub(super) mod inputs;
pub(super) mod line;
pub(super) mod network;
pub(super) mod weights;

use self::inputs::Inputs;
use self::network::{Network, Reading};
use super::state::State;
use crate::Seat;

/// What a state is worth to each seat. Among rivals it is the chance to win, with a tie shared;
/// alone it is the final score, in units of [`SOLO_UNIT`].
pub(super) type Worths = [f32; Seat::LIMIT];

/// The points that a lone player counts as 1, so that a worth has much the same size in any game.
pub(super) const SOLO_UNIT: f32 = 100.0;
/// What a rating of 1 adds to a lone player's worth.
const SOLO_RATING: f32 = 0.25;
/// The part of a game's worth that goes by the scores and not to the winner. It keeps play
/// sensible in a game that is as good as won or lost.
const CONSOLATION: f32 = 0.005;
/// The points that count as 1 when that part is shared out.
const CONSOLATION_UNIT: f32 = 20.0;

/// A network at work. It reads a card again only if that has changed since the last state.
pub(super) struct Model<'a> {
    network: &'a Network,
    inputs: [Option<Inputs>; Seat::LIMIT],
    readings: [Reading; Seat::LIMIT],
    work: usize,
}

impl<'a> Model<'a> {
    pub(super) const fn new(network: &'a Network) -> Self {
        let (inputs, readings) = ([None; Seat::LIMIT], [Reading::BLANK; Seat::LIMIT]);
        Self { network, inputs, readings, work: 0 }
    }

    /// How many cards have been rated: a measure of time that is the same on every machine.
    pub(super) const fn work(&self) -> usize {
        self.work
    }

    /// What `state`, in which a roll is due or the game is over, is worth.
    pub(super) fn worths(&mut self, state: &State) -> Worths {
        if state.is_over() {
            return result(state);
        }
        let seat_count = state.cards().len();
        for seat in 0..seat_count {
            let inputs = inputs(state, seat);
            if self.inputs[seat] != Some(inputs) {
                self.inputs[seat] = Some(inputs);
                network::read(self.network, &inputs, &mut self.readings[seat]);
            }
        }
        self.work += seat_count;
        let mut worths = Worths::default();
        network::rate(self.network, &self.readings[..seat_count], &mut worths[..seat_count]);
        match state.cards() {
            [card] => worths[0] = card.score() as f32 / SOLO_UNIT + SOLO_RATING * worths[0],
            _ => share_out(&mut worths[..seat_count]),
        }
        worths
    }

    /// The cards of the last state that was not over.
    #[cfg(any(test, feature = "training"))]
    pub(super) const fn readings(&self) -> &[Reading] {
        &self.readings
    }
}

/// What the network is told about the card of `seat`.
pub(super) fn inputs(state: &State, seat: usize) -> Inputs {
    Inputs::new(state.cards()[seat], state.locks(), state.cards().len(), state.wait(seat))
}

/// Adds `factor` times `other` to `worths`.
pub(super) fn add(worths: &mut Worths, factor: f32, other: &Worths) {
    worths.iter_mut().zip(other).for_each(|(worth, other)| *worth += factor * other);
}

/// What a finished game is worth.
fn result(state: &State) -> Worths {
    let mut all = Worths::default();
    let worths = &mut all[..state.cards().len()];
    worths.iter_mut().zip(state.cards()).for_each(|(worth, card)| *worth = card.score() as f32);
    if let [alone] = worths {
        *alone /= SOLO_UNIT;
        return all;
    }
    let best = worths.iter().copied().fold(f32::MIN, f32::max);
    let winners = worths.iter().filter(|&&score| score == best).count() as f32;
    worths.iter_mut().for_each(|score| *score /= CONSOLATION_UNIT);
    share_out(worths);
    for (worth, card) in worths.iter_mut().zip(state.cards()) {
        let prize = if card.score() as f32 == best { 1.0 / winners } else { 0.0 };
        *worth = prize + CONSOLATION * (*worth - prize);
    }
    all
}

/// Turns ratings into shares of 1, by the softmax function.
fn share_out(ratings: &mut [f32]) {
    let best = ratings.iter().copied().fold(f32::MIN, f32::max);
    for rating in ratings.iter_mut() {
        *rating = (*rating - best).exp();
    }
    let total: f32 = ratings.iter().sum();
    ratings.iter_mut().for_each(|rating| *rating /= total);
}
