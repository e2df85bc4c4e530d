use std::collections::HashSet;

use iced::Color;
use iced::theme::{Base, Mode};

use super::*;
use crate::palette::{
    BAR, BLUE, GOLD, GOLD_PALE, INK, MINT, MUTED, PAPER, Paint, RED, SAND, WHITE,
};
use crate::widget::{Face, Look};

/// The least contrast for text, and for shapes that mean something, by the WCAG.
pub(super) const TEXT: f32 = 4.5;
pub(super) const SHAPES: f32 = 3.0;
const HIGH_CONTRAST_TEXT: f32 = 7.0;

#[track_caller]
pub(super) fn assert_contrast(least: f32, front: Color, back: Color, place: impl fmt::Debug) {
    let contrast = front.relative_contrast(back);
    assert!(contrast >= least, "{place:?}: {front} on {back} is only {contrast:.2}:1");
}

#[test]
fn the_last_move_and_the_star_points_stand_out_on_every_board() {
    for board in board::Board::all() {
        let board::Colours { cell, last, names, .. } = board.colours;
        assert_contrast(SHAPES, names, cell, board.name());
        [cell, last]
            .into_iter()
            .for_each(|back| assert_contrast(SHAPES, board.last_frame(), back, board.name()));
    }
}

#[test]
fn text_stands_out_on_every_surface_of_every_theme() {
    let faces = [
        Face::GOLD,
        Face::GREEN,
        Face::SAND,
        Face::KEY,
        Face::CARD,
        Face::WELL,
        Face::BAR,
        Face::CHOSEN,
        Face::CHOSEN_ROW,
    ];
    for theme in Chosen::all() {
        let look = Look::default(Mode::Dark).wearing(Skins::default().wearing(theme));
        let felt = look.felt;
        let felts = [felt.top, felt.bottom, felt.pattern()].map(Paint::Fixed);
        let on_felt = felts
            .into_iter()
            .chain([BAR])
            .flat_map(|back| [PAPER, MINT, GOLD].map(|text| (text, back)));
        let on_paper = [PAPER, SAND, GOLD_PALE]
            .into_iter()
            .flat_map(|back| [INK, MUTED].map(|text| (text, back)));
        let menus = menu::Menu::all().flat_map(|menu| menu.faces);
        let on_faces = faces.into_iter().chain(menus).map(|face| (face.text, face.fill));
        let others =
            [(MINT, Face::GREEN.fill), (BLUE, PAPER), (RED, PAPER), (WHITE, RED), (WHITE, BLUE)];
        for (text, back) in on_felt.chain(on_paper).chain(on_faces).chain(others) {
            let least = if felt.is_high_contrast { HIGH_CONTRAST_TEXT } else { TEXT };
            assert_contrast(least, look.colour(text), look.colour(back), theme);
        }
    }
}

#[test]
fn names_and_marks_stand_out_on_every_board() {
    for board in Chosen::<board::Board>::all() {
        let colours = &board.colours;
        assert_contrast(TEXT, colours.names, colours.margin, board);
        for ink in board.inks.0 {
            for cell in [colours.cell, colours.last, colours.line] {
                assert_contrast(SHAPES, ink.main, cell, board);
            }
        }
    }
}

#[test]
fn every_theme_names_a_companion_that_exists() {
    for theme in Chosen::all() {
        assert_eq!(Skins::default().wearing(theme).companion.name(), theme.companion);
    }
}

#[test]
fn no_two_skins_of_a_kind_are_stored_under_one_name() {
    fn check<S: Skin>() {
        let names: HashSet<_> = S::all().map(|skin| skin.name()).collect();
        assert_eq!(names.len(), S::all().count(), "{names:?}");
    }
    check::<theme::Theme>();
    check::<marks::Marks>();
    check::<win::Win>();
    check::<board::Board>();
    check::<card::Card>();
    check::<crosses::Crosses>();
    check::<dice::Dice>();
    check::<background::Background>();
    check::<menu::Menu>();
}
