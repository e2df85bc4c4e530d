//! A small value network that gives each card at a table a logit.
//!
//! The first layer embeds one card alone. The second joins a card's embedding with those of its
//! rivals and with its lead, and is a gated linear unit: its two halves are multiplied, so that
//! what a lead is worth can depend on how near the end is. Nearly all the work is done card by
//! card, so judging a choice costs one card however many play.

use multiversion::multiversion;

use super::features::Features;
use super::vector::{Vector, WIDTH, sum};
use crate::qwixx::Sheet;

/// Leads up to this size, either way, each have a vector: a single point can decide the game.
const CLOSE_LEAD: i32 = 15;
/// The lead that counts as 1.
const LEAD_UNIT: f32 = 20.0;
/// Keeps logits near 1 while the weights are.
pub(crate) const OUTPUT_SCALE: f32 = 0.25;

// Where each group of vectors starts.
pub(crate) const OWN: usize = 0;
pub(crate) const RIVAL: usize = OWN + WIDTH;
const LEAD_LINEAR: usize = RIVAL + WIDTH;
const LEAD: usize = LEAD_LINEAR + 1;
pub(crate) const FEATURES: usize = LEAD + 2 * CLOSE_LEAD as usize + 1;

/// The weights for one sheet and size of table.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Network {
    pub(crate) vectors: Vec<Vector>,
}

/// What a network makes of one card.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Embedding {
    /// What the card adds to its own second layer.
    own: Vector,
    /// What it adds to that of each rival.
    rival: Vector,
    score: i32,
}

impl Embedding {
    pub(crate) const BLANK: Self = Self { own: Vector::ZERO, rival: Vector::ZERO, score: 0 };
}

impl Network {
    /// How many vectors a network for `sheet` has.
    pub(crate) const fn size(sheet: Sheet) -> usize {
        FEATURES + Features::count(sheet)
    }

    /// The first layer, before its ReLU.
    #[inline(always)]
    pub(crate) fn first_layer(&self, features: &Features) -> Vector {
        let mut layer = Vector::ZERO;
        features.for_each(
            #[inline(always)]
            |feature| layer.add(1.0, &self.vectors[FEATURES + feature]),
        );
        layer
    }

    /// The second layer for `seat`.
    #[inline(always)]
    pub(crate) fn second_layer(&self, embeddings: &[Embedding], seat: usize) -> Vector {
        let mut layer = embeddings[seat].own;
        for (other, embedding) in embeddings.iter().enumerate() {
            if other != seat {
                layer.add(1.0, &embedding.rival);
            }
        }
        for (vector, factor) in lead_vectors(embeddings, seat) {
            layer.add(factor, &self.vectors[vector]);
        }
        layer
    }
}

/// Embeds one card. After the ReLU few units are active, so only those are multiplied out.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+popcnt", "x86_64+avx2+popcnt"))]
pub(crate) fn embed(network: &Network, features: &Features, embedding: &mut Embedding) {
    let layer = network.first_layer(features);
    let (mut own, mut rival) = (Vector::ZERO, Vector::ZERO);
    let vectors = &network.vectors[..LEAD_LINEAR];
    for (unit, value) in layer.positive() {
        own.add(value, &vectors[OWN + unit]);
        rival.add(value, &vectors[RIVAL + unit]);
    }
    *embedding = Embedding { own, rival, score: features.score() };
}

/// The output for every card at the table. The higher its logit, the better a card stands.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+popcnt", "x86_64+avx2+popcnt"))]
pub(crate) fn logits(network: &Network, embeddings: &[Embedding], logits: &mut [f32]) {
    for (seat, logit) in logits.iter_mut().enumerate() {
        let Vector(layer) = network.second_layer(embeddings, seat);
        let mut products = [0.0; WIDTH / 2];
        for (unit, product) in products.iter_mut().enumerate() {
            *product = layer[unit] * layer[WIDTH / 2 + unit].max(0.0);
        }
        *logit = OUTPUT_SCALE * sum(products);
    }
}

/// The indices of the vectors for the lead of `seat` over its best rival, each with its factor.
#[inline(always)]
pub(crate) fn lead_vectors(embeddings: &[Embedding], seat: usize) -> [(usize, f32); 2] {
    let rivals = embeddings.iter().enumerate().filter(|&(other, _)| other != seat);
    let best = rivals.map(|(_, rival)| rival.score).max();
    let lead = best.map_or(0, |best| embeddings[seat].score - best);
    let close = (lead.clamp(-CLOSE_LEAD, CLOSE_LEAD) + CLOSE_LEAD) as usize;
    [(LEAD + close, 1.0), (LEAD_LINEAR, lead as f32 / LEAD_UNIT)]
}
