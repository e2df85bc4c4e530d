//! Static evaluation by a value network: what a state is worth to each player.

pub(super) mod features;
pub(super) mod network;
pub(super) mod vector;
pub(super) mod weights;

use self::features::Features;
use self::network::{Embedding, Network};
use super::state::State;
use crate::Seat;

/// What a state is worth to each seat. Among rivals it is the chance to win, with a tie shared;
/// alone it is the final score, in units of [`SOLO_UNIT`].
pub(super) type Values = [f32; Seat::LIMIT];

/// The points that a lone player counts as 1, so that a value has much the same size in any game.
pub(super) const SOLO_UNIT: f32 = 100.0;
/// What a logit of 1 adds to a lone player's value.
const SOLO_LOGIT: f32 = 0.25;
/// Reward shaping: the part of a game's value that goes by the scores and not to the winner. It
/// keeps play sensible in a game that is as good as won or lost.
const SCORE_SHARE: f32 = 0.005;
/// The points that count as 1 when that part is shared out.
const SCORE_SHARE_UNIT: f32 = 20.0;

/// Incremental evaluation: it embeds a card again only if that has changed since the last state.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    features: [Option<Features>; Seat::LIMIT],
    /// Those of the last state that was not over.
    pub(super) embeddings: [Embedding; Seat::LIMIT],
    /// How many cards have been evaluated: a measure of time that is the same on every machine.
    pub(super) work: usize,
}

impl<'a> Evaluator<'a> {
    pub(super) const fn new(network: &'a Network) -> Self {
        let (features, embeddings) = ([None; Seat::LIMIT], [Embedding::BLANK; Seat::LIMIT]);
        Self { network, features, embeddings, work: 0 }
    }

    /// What `state`, in which a roll is due or the game is over, is worth.
    pub(super) fn values(&mut self, state: &State) -> Values {
        if state.is_over() {
            return terminal_values(state);
        }
        let seat_count = state.cards().len();
        for seat in 0..seat_count {
            let features = Features::of(state, seat);
            if self.features[seat] != Some(features) {
                self.features[seat] = Some(features);
                network::embed(self.network, &features, &mut self.embeddings[seat]);
            }
        }
        self.work += seat_count;
        let mut values = Values::default();
        network::logits(self.network, &self.embeddings[..seat_count], &mut values[..seat_count]);
        match state.cards() {
            [card] => values[0] = card.score() as f32 / SOLO_UNIT + SOLO_LOGIT * values[0],
            _ => softmax(&mut values[..seat_count]),
        }
        values
    }
}

/// Adds `factor` times `other` to `values`.
pub(super) fn add(values: &mut Values, factor: f32, other: &Values) {
    values.iter_mut().zip(other).for_each(|(value, other)| *value += factor * other);
}

/// What a finished game is worth.
fn terminal_values(state: &State) -> Values {
    let mut all = Values::default();
    let values = &mut all[..state.cards().len()];
    values.iter_mut().zip(state.cards()).for_each(|(value, card)| *value = card.score() as f32);
    if let [alone] = values {
        *alone /= SOLO_UNIT;
        return all;
    }
    let best = values.iter().copied().fold(f32::MIN, f32::max);
    let winners = values.iter().filter(|&&score| score == best).count() as f32;
    values.iter_mut().for_each(|score| *score /= SCORE_SHARE_UNIT);
    softmax(values);
    for (value, card) in values.iter_mut().zip(state.cards()) {
        let prize = if card.score() as f32 == best { 1.0 / winners } else { 0.0 };
        *value = prize + SCORE_SHARE * (*value - prize);
    }
    all
}

/// Turns logits into shares of 1.
fn softmax(logits: &mut [f32]) {
    let best = logits.iter().copied().fold(f32::MIN, f32::max);
    for logit in logits.iter_mut() {
        *logit = (*logit - best).exp();
    }
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|logit| *logit /= total);
}
