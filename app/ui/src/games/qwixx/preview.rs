//! The card and the dice on which Options shows the skins off.

use crisscross_engine::qwixx::{Card, Choice, Colour, Crosses, Sheet};

use super::card::square::{Square, State};
use super::card::{CardPicture, PAPER, draw_strips};
use super::die;
use crate::art::DieColour;
use crate::component::prelude::*;
use crate::skin::Chosen;
use crate::skin::theme::Theme;

/// A card in the middle of a game.
const SAMPLE: &str = "R2 3 5 6 Y3 4 G12 11 9 8 7 B11 10";

/// A card with crosses on it, filling the room that it is given.
pub(crate) fn card<'a, Message: 'a>(fit: Fit) -> Element<'a, Message> {
    let card = Card::parse(Sheet::Classic, SAMPLE).expect("the sample is a card");
    let rows = CardPicture::alone(card);
    let rows = rows.large(Choice::default(), Crosses::default(), Choice::default());
    surface(PAPER, container(rows).padding(fit.pick(12, 9)))
}

/// A whole roll.
pub(crate) fn dice<'a, Message: 'a>(side: f32) -> Element<'a, Message> {
    die::still([3, 4, 5, 2, 6, 1].map(Some), side)
}

/// A box of each colour from a theme's card, and one of its dice, for its button.
pub(crate) fn swatch<'a, Message: 'a>(theme: Chosen<Theme>, height: f32) -> Element<'a, Message> {
    let dressed = move |look: &Look| look.clone().wearing(look.skins.wearing(theme));
    let boxes = drawing(2.5 * height, 0.9 * height, move |renderer, look, bounds| {
        draw_boxes(renderer, &dressed(look), bounds);
    });
    let die = drawing(height, height, move |renderer, look, bounds| {
        let art = look.skins.wearing(theme).dice().art(DieColour::Red, 5);
        draw_art(renderer, look, art, bounds, Radians(0.0), 1.0);
    });
    row![boxes, die].spacing(2).align_y(Center).into()
}

fn draw_boxes(renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
    let paper = PAPER.radius(6.0).lip(CLEAR, 0.0).outline(CLEAR, 0.0);
    paper.draw(renderer, look, bounds, 0.0);
    let (sheet, band) = (Sheet::Classic, bounds.shrink(3.0));
    draw_strips(renderer, look, band, &Colour::ALL.map(Some), 0);
    let width = band.width / Colour::ALL.len() as f32;
    for (index, colour) in (0..).zip(Colour::ALL) {
        let Some(cross) = sheet.find(colour, 5 + index) else { continue };
        let state = if index % 2 == 0 { State::Crossed } else { State::Open };
        let cell = Rectangle { x: band.x + f32::from(index) * width, width, ..band };
        let place = cell.shrink([0.16 * band.height, 2.0]);
        Square { sheet, cross, state }.draw_small(renderer, look, place);
    }
}
