//! One die: at rest, tumbling or leaving the game.

use std::f32::consts::{PI, TAU};

use super::card::square::around;
use crate::art::DieColour;
use crate::component::prelude::*;

/// The part of a tumble for which the faces still change.
const SPINNING: f32 = 0.55;

#[derive(Clone, Copy)]
pub(super) struct Die {
    pub(super) colour: DieColour,
    pub(super) face: Option<u8>,
    /// Makes each die of each turn fall in its own way.
    pub(super) seed: usize,
    /// From 0 as it leaves the hand to 1 at rest.
    pub(super) tumble: f32,
    /// From 0 on the table to 1 once its row is locked and it is gone.
    pub(super) departure: f32,
    pub(super) is_used: bool,
}

impl Die {
    pub(super) fn draw(self, renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
        if self.departure > 0.0 {
            let place = around(bounds.center(), 0.7 * bounds.width);
            outline(renderer, place, 0.16 * bounds.width, 2.0, look.colour(BUTTON));
            if self.departure >= 1.0 {
                let lock = place.shrink(0.18 * bounds.width);
                return draw_icon(renderer, look, Icon::Lock, MINT, lock);
            }
        }
        let unsettled = (1.0 - self.tumble).powi(2);
        let direction = if self.seed.is_multiple_of(2) { 1.0 } else { -1.0 };
        let tilt = 0.03 * ((self.seed % 7) as f32 - 3.0);
        let angle = tilt + direction * TAU * unsettled + PI * self.departure;
        let hop = 0.3 * (1.0 - self.tumble) * (3.0 * PI * self.tumble).sin().abs();
        let offset = Vector::new(0.6 * self.departure, -hop - 1.1 * self.departure) * bounds.width;
        let face = if self.tumble < SPINNING {
            1 + (self.seed + 5 * (self.tumble * 10.0) as usize) as u8 % 6
        } else {
            self.face.unwrap_or(0)
        };
        let opacity = if self.is_used && self.departure == 0.0 { 0.55 } else { 1.0 };
        let opacity = opacity * (1.0 - self.departure.powi(2));
        let art = look.skins.dice().art(self.colour, face);
        draw_art(renderer, look, art, bounds + offset, Radians(angle), opacity);
    }
}

/// A row of dice that lie still and upright, in the order of a roll. One without a face is left out.
pub(super) fn still<'a, Message: 'a>(faces: [Option<u8>; 6], side: f32) -> Element<'a, Message> {
    use DieColour::{Blue, Green, Red, White, Yellow};
    let dice = [White, White, Red, Yellow, Green, Blue].into_iter().zip(faces);
    row(dice.filter_map(|(colour, face)| {
        let face = face?;
        Some(drawing(side, side, move |renderer, look, bounds| {
            let art = look.skins.dice().art(colour, face);
            draw_art(renderer, look, art, bounds, Radians(0.0), 1.0);
        }))
    }))
    .into()
}
