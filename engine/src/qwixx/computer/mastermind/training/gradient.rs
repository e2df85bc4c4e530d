//! How each weight should change to bring a network's worths nearer to a target.

use multiversion::multiversion;

use super::lessons::Lesson;
use crate::Seat;
use crate::qwixx::computer::mastermind::model::line::{Line, WIDTH, sum};
use crate::qwixx::computer::mastermind::model::network::{
    FACTS, Network, OUTPUT_SCALE, OWN, RIVAL, Reading, lead_lines,
};
use crate::qwixx::computer::mastermind::model::{Model, Worths, add, inputs};
use crate::qwixx::computer::mastermind::state::State;

/// Adds to `gradient` that of the loss in `lesson`: the cross-entropy among rivals, and a multiple
/// of the squared error alone. For both, the slope at a rating is the error of its worth.
pub(super) fn accumulate(network: &Network, lesson: &Lesson, gradient: &mut [Line]) {
    let Lesson { state, target } = lesson;
    let mut model = Model::new(network);
    let mut errors = model.worths(state);
    add(&mut errors, -1.0, target);
    propagate(network, state, &model.readings()[..state.cards().len()], &errors, gradient);
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+popcnt", "x86_64+avx2+popcnt"))]
fn propagate(
    network: &Network,
    state: &State,
    readings: &[Reading],
    errors: &Worths,
    gradient: &mut [Line],
) {
    let (mut slopes, mut all_slopes) = ([Line::ZERO; Seat::LIMIT], Line::ZERO);
    for (seat, slope) in slopes[..readings.len()].iter_mut().enumerate() {
        let (Line(layer), error) = (network.second_layer(readings, seat), errors[seat]);
        for (unit, gate) in (0..WIDTH / 2).zip(WIDTH / 2..) {
            let factor = if layer[gate] > 0.0 { OUTPUT_SCALE * error } else { 0.0 };
            (slope.0[unit], slope.0[gate]) = (factor * layer[gate], factor * layer[unit]);
        }
        for (line, factor) in lead_lines(readings, seat) {
            gradient[line].add(factor, slope);
        }
        all_slopes.add(1.0, slope);
    }
    for (seat, own) in slopes[..readings.len()].iter().enumerate() {
        let mut rival = all_slopes;
        rival.add(-1.0, own);
        let (inputs, mut first_slope) = (inputs(state, seat), Line::ZERO);
        for (unit, value) in network.first_layer(&inputs).positive() {
            let mut products = [0.0; WIDTH];
            for (line, slope) in [(OWN + unit, own), (RIVAL + unit, &rival)] {
                gradient[line].add(value, slope);
                for (place, product) in products.iter_mut().enumerate() {
                    *product += network.lines[line].0[place] * slope.0[place];
                }
            }
            first_slope.0[unit] = sum(products);
        }
        inputs.for_each(
            #[inline(always)]
            |fact| gradient[FACTS + fact].add(1.0, &first_slope),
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
        let mut gradient = vec![Line::ZERO; network.lines.len()];
        accumulate(network, &Lesson { state, target }, &mut gradient);

        for lines in [OWN..RIVAL, RIVAL..RIVAL + WIDTH, RIVAL + WIDTH..FACTS, FACTS..gradient.len()]
        {
            let squares = gradient[lines.clone()].iter().flat_map(|line| line.0).map(|x| x * x);
            let slope = squares.sum::<f32>().sqrt();
            let loss_after = |step: f32| {
                let mut moved = network.clone();
                lines.clone().for_each(|line| moved.lines[line].add(step / slope, &gradient[line]));
                let worths = Model::new(&moved).worths(&state);
                -(target[0] * worths[0].ln() + target[1] * worths[1].ln())
            };
            let measured = (loss_after(0.001) - loss_after(-0.001)) / 0.002;
            assert!((measured / slope - 1.0).abs() < 0.05, "{lines:?}: {measured} for {slope}");
        }
    }
}
