//! Backpropagation: how each weight should change to bring a network's values nearer to a target.

use multiversion::multiversion;

use super::self_play::Sample;
use crate::Seat;
use crate::qwixx::computer::mastermind::evaluator::features::Features;
use crate::qwixx::computer::mastermind::evaluator::network::{
    Embedding, FEATURES, Network, OUTPUT_SCALE, OWN, RIVAL, lead_vectors,
};
use crate::qwixx::computer::mastermind::evaluator::vector::{Vector, WIDTH, sum};
use crate::qwixx::computer::mastermind::{Evaluator, State, Values, add};

/// Adds to `gradient` that of the loss in `sample`: the cross-entropy among rivals, and a multiple
/// of the squared error alone. For both, the derivative at a logit is the error of its value.
pub(super) fn accumulate(network: &Network, sample: &Sample, gradient: &mut [Vector]) {
    let Sample { state, target } = sample;
    let mut evaluator = Evaluator::new(network);
    let mut errors = evaluator.values(state);
    add(&mut errors, -1.0, target);
    let embeddings = &evaluator.embeddings[..state.cards().len()];
    backpropagate(network, state, embeddings, &errors, gradient);
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+popcnt", "x86_64+avx2+popcnt"))]
fn backpropagate(
    network: &Network,
    state: &State,
    embeddings: &[Embedding],
    errors: &Values,
    gradient: &mut [Vector],
) {
    let (mut deltas, mut delta_sum) = ([Vector::ZERO; Seat::LIMIT], Vector::ZERO);
    for (seat, delta) in deltas[..embeddings.len()].iter_mut().enumerate() {
        let (Vector(layer), error) = (network.second_layer(embeddings, seat), errors[seat]);
        for (unit, gate) in (0..WIDTH / 2).zip(WIDTH / 2..) {
            let factor = if layer[gate] > 0.0 { OUTPUT_SCALE * error } else { 0.0 };
            (delta.0[unit], delta.0[gate]) = (factor * layer[gate], factor * layer[unit]);
        }
        for (vector, factor) in lead_vectors(embeddings, seat) {
            gradient[vector].add(factor, delta);
        }
        delta_sum.add(1.0, delta);
    }
    for (seat, own) in deltas[..embeddings.len()].iter().enumerate() {
        let mut rival = delta_sum;
        rival.add(-1.0, own);
        let (features, mut first_delta) = (Features::of(state, seat), Vector::ZERO);
        for (unit, value) in network.first_layer(&features).positive() {
            let mut products = [0.0; WIDTH];
            for (vector, delta) in [(OWN + unit, own), (RIVAL + unit, &rival)] {
                gradient[vector].add(value, delta);
                for (index, product) in products.iter_mut().enumerate() {
                    *product += network.vectors[vector].0[index] * delta.0[index];
                }
            }
            first_delta.0[unit] = sum(products);
        }
        features.for_each(
            #[inline(always)]
            |feature| gradient[FEATURES + feature].add(1.0, &first_delta),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::qwixx::{Card, Sheet};

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let sheet = Sheet::Bonus;
        let cards =
            ["R2 3 R2+ G9", "Y4 P1", "B12 11"].map(|text| Card::parse(sheet, text).unwrap());
        let (state, target) = (State::new(sheet, cards.into_iter(), 1), [0.1, 0.9, 0.0, 0.0, 0.0]);
        let network = Network::trained(sheet, 3);
        let mut gradient = vec![Vector::ZERO; network.vectors.len()];
        accumulate(network, &Sample { state, target }, &mut gradient);

        for vectors in
            [OWN..RIVAL, RIVAL..RIVAL + WIDTH, RIVAL + WIDTH..FEATURES, FEATURES..gradient.len()]
        {
            let squares =
                gradient[vectors.clone()].iter().flat_map(|vector| vector.0).map(|x| x * x);
            let slope = squares.sum::<f32>().sqrt();
            let loss_after = |step: f32| {
                let mut moved = network.clone();
                vectors
                    .clone()
                    .for_each(|vector| moved.vectors[vector].add(step / slope, &gradient[vector]));
                let values = Evaluator::new(&moved).values(&state);
                -(target[0] * values[0].ln() + target[1] * values[1].ln())
            };
            let measured = (loss_after(0.001) - loss_after(-0.001)) / 0.002;
            assert!((measured / slope - 1.0).abs() < 0.05, "{vectors:?}: {measured} for {slope}");
        }
    }
}
