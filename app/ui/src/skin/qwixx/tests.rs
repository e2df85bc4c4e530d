use std::collections::HashSet;

use iced::Color;
use iced::theme::{Base, Mode};

use super::card::Card;
use super::crosses::Crosses;
use super::dice::Dice;
use crate::art::{Art, DieColour, Rgb};
use crate::palette::{INK, MUTED, WHITE};
use crate::skin::Chosen;
use crate::skin::tests::{SHAPES, TEXT, assert_contrast};
use crate::widget::Look;

fn pixel(art: Art, side: usize) -> impl Fn(usize, usize) -> Color {
    let pixels = art.render(side as u32, side as u32);
    move |x, y| {
        let [red, green, blue, alpha] = pixels.as_chunks().0[y * side + x];
        Color::from_rgba8(red, green, blue, f32::from(alpha) / 255.0)
    }
}

/// Which of the dice's colours `colour` would be called, by its hue.
fn called(Color { r, g, b, .. }: Color) -> DieColour {
    let hue = (3f32.sqrt() * (g - b)).atan2(2.0 * r - g - b).to_degrees().round() as i32;
    match hue {
        _ if r.max(g).max(b) - r.min(g).min(b) < 0.25 => DieColour::White,
        -20..=15 => DieColour::Red,
        38..=60 => DieColour::Yellow,
        100..=165 => DieColour::Green,
        -160..=-125 => DieColour::Blue,
        _ => DieColour::White,
    }
}

#[test]
fn numbers_lit_boxes_and_crosses_stand_out_on_every_card() {
    let look = Look::default(Mode::Dark);
    let [ink, muted, white] = [INK, MUTED, WHITE].map(|paint| look.colour(paint));
    for card in Chosen::<Card>::all() {
        assert_contrast(TEXT, ink, card.print.paper, card);
        assert_contrast(TEXT, muted, card.print.paper, card);
        for row in card.print.rows {
            assert_contrast(TEXT, row.on_band, row.band, card);
            assert_contrast(TEXT, row.on_band, row.pattern, card);
            assert_contrast(TEXT, row.on_open, row.open, card);
            assert_contrast(TEXT, row.on_crossed, row.crossed, card);
            // A lit box is white with an edge of ink, and either may be what sets it off.
            let edge = if row.band.relative_contrast(ink) >= SHAPES { ink } else { white };
            assert_contrast(SHAPES, edge, row.band, card);
            assert_contrast(2.5, row.crossed, row.open, card);
        }
    }
}

#[test]
fn every_row_of_every_card_has_its_colour_with_or_without_open_boxes() {
    for card in Chosen::<Card>::all() {
        for colour in &DieColour::ALL[1..] {
            let row = card.print.row(*colour);
            for shown in [[row.band, row.open], [row.band, row.on_band]] {
                assert!(shown.map(called).contains(colour), "{card:?} {colour:?}");
            }
        }
    }
}

#[test]
fn every_cross_is_a_cross_in_a_box_of_20_pixels_and_unlike_the_others() {
    let mut seen = HashSet::new();
    for crosses in Chosen::<Crosses>::all() {
        let art = crosses.art(Rgb([255; 3]));
        let at = pixel(art, 15);
        let arms = [(7, 7), (4, 4), (10, 4), (4, 10), (10, 10)];
        assert!(arms.iter().all(|&(x, y)| at(x, y).a > 0.7), "{crosses:?} is faint");
        let gaps = [(7, 2), (7, 12)];
        assert!(gaps.iter().all(|&(x, y)| at(x, y).a < 0.2), "{crosses:?} is a blot");
        assert!(seen.insert(art.render(40, 40)), "{crosses:?} has a twin");
    }
}

#[test]
fn every_die_has_its_colour_and_as_many_clear_pips_as_its_number() {
    for (dice, colour) in Chosen::<Dice>::all().flat_map(|it| DieColour::ALL.map(|own| (it, own))) {
        let blank = pixel(dice.art(colour, 0), 84);
        assert_eq!(called(blank(42, 37)), colour, "{dice:?}");
        for face in 1..=6 {
            let at = pixel(dice.art(colour, face), 84);
            let places = [26, 42, 58].into_iter().flat_map(|x| [24, 40, 55].map(|y| (x, y)));
            let pips = places.filter(|&(x, y)| at(x, y).relative_contrast(blank(x, y)) >= SHAPES);
            assert_eq!(pips.count(), usize::from(face), "{dice:?} {colour:?}");
        }
    }
}

#[test]
fn every_die_has_room_to_turn_and_is_unlike_the_others() {
    let mut seen = HashSet::new();
    for dice in Chosen::<Dice>::all() {
        let art = dice.art(DieColour::Red, 6);
        let at = pixel(art, 100);
        for (x, y) in (0..100).flat_map(|x| (0..100).map(move |y| (x, y))) {
            let is_inside = (x as f32 - 49.5).hypot(y as f32 - 49.5) <= 50.0;
            assert!(is_inside || at(x, y).a < 0.1, "{dice:?} at {x},{y}");
        }
        assert!(seen.insert(art.render(40, 40)), "{dice:?} has a twin");
    }
}
