//! A small neural network that rates each card at a table.
//!
//! The first layer reads one card alone. The second joins a card's reading with those of its
//! rivals and with its lead, and its two halves are multiplied, so that what a lead is worth can
//! depend on how near the end is. Nearly all the work is done card by card, so judging a choice
//! costs one card however many play.

use multiversion::multiversion;

use super::inputs::Inputs;
use super::line::{Line, WIDTH, sum};
use crate::qwixx::Sheet;

/// Leads up to this size, either way, each have a line: a single point can decide the game.
const CLOSE_LEAD: i32 = 15;
/// The lead that counts as 1.
const LEAD_UNIT: f32 = 20.0;
/// Keeps ratings near 1 while the weights are.
pub(crate) const OUTPUT_SCALE: f32 = 0.25;

// Where each group of lines starts.
pub(crate) const OWN: usize = 0;
pub(crate) const RIVAL: usize = OWN + WIDTH;
const LEAD_SLOPE: usize = RIVAL + WIDTH;
const LEAD: usize = LEAD_SLOPE + 1;
pub(crate) const FACTS: usize = LEAD + 2 * CLOSE_LEAD as usize + 1;

/// The weights for one sheet and size of table.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Network {
    pub(crate) lines: Vec<Line>,
}

/// What a network makes of one card.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Reading {
    /// What the card adds to its own second layer.
    own: Line,
    /// What it adds to that of each rival.
    rival: Line,
    score: i32,
}

impl Reading {
    pub(crate) const BLANK: Self = Self { own: Line::ZERO, rival: Line::ZERO, score: 0 };
}

impl Network {
    /// How many lines a network for `sheet` has.
    pub(crate) const fn size(sheet: Sheet) -> usize {
        FACTS + Inputs::count(sheet)
    }

    /// The first layer, of which only the positive numbers count.
    #[inline(always)]
    pub(crate) fn first_layer(&self, inputs: &Inputs) -> Line {
        let mut layer = Line::ZERO;
        inputs.for_each(
            #[inline(always)]
            |fact| layer.add(1.0, &self.lines[FACTS + fact]),
        );
        layer
    }

    /// The second layer for `seat`.
    #[inline(always)]
    pub(crate) fn second_layer(&self, readings: &[Reading], seat: usize) -> Line {
        let mut layer = readings[seat].own;
        for (other, reading) in readings.iter().enumerate() {
            if other != seat {
                layer.add(1.0, &reading.rival);
            }
        }
        for (line, factor) in lead_lines(readings, seat) {
            layer.add(factor, &self.lines[line]);
        }
        layer
    }
}

/// Reads one card.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+popcnt", "x86_64+avx2+popcnt"))]
pub(crate) fn read(network: &Network, inputs: &Inputs, reading: &mut Reading) {
    let layer = network.first_layer(inputs);
    let (mut own, mut rival) = (Line::ZERO, Line::ZERO);
    let lines = &network.lines[..LEAD_SLOPE];
    for (unit, value) in layer.positive() {
        own.add(value, &lines[OWN + unit]);
        rival.add(value, &lines[RIVAL + unit]);
    }
    *reading = Reading { own, rival, score: inputs.score() };
}

/// Rates every card at the table. The higher its rating, the better a card stands.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+popcnt", "x86_64+avx2+popcnt"))]
pub(crate) fn rate(network: &Network, readings: &[Reading], ratings: &mut [f32]) {
    for (seat, rating) in ratings.iter_mut().enumerate() {
        let Line(layer) = network.second_layer(readings, seat);
        let mut products = [0.0; WIDTH / 2];
        for (unit, product) in products.iter_mut().enumerate() {
            *product = layer[unit] * layer[WIDTH / 2 + unit].max(0.0);
        }
        *rating = OUTPUT_SCALE * sum(products);
    }
}

/// The lines that tell of the lead of `seat` over its best rival, each with its factor.
#[inline(always)]
pub(crate) fn lead_lines(readings: &[Reading], seat: usize) -> [(usize, f32); 2] {
    let rivals = readings.iter().enumerate().filter(|&(other, _)| other != seat);
    let best = rivals.map(|(_, rival)| rival.score).max();
    let lead = best.map_or(0, |best| readings[seat].score - best);
    let close = (lead.clamp(-CLOSE_LEAD, CLOSE_LEAD) + CLOSE_LEAD) as usize;
    [(LEAD + close, 1.0), (LEAD_SLOPE, lead as f32 / LEAD_UNIT)]
}
