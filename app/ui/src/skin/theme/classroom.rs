//! Chalk and doodles on plum.

use iced::color;

use super::Theme;
use crate::palette::Felt;
use crate::skin::{background, board, card, crosses, dice, marks, menu, win};

pub(crate) const SKIN: Theme = Theme {
    name: "Classroom",
    felt: Felt {
        top: color!(0x5A2F4F),
        bottom: color!(0x3C1E36),
        bar: color!(0x281324),
        button: color!(0x7A446F),
        lip: color!(0x221020),
        text: color!(0xF3D9EC),
        is_high_contrast: false,
    },
    marks: &marks::scribbles::SKIN,
    win: &win::stars::SKIN,
    board: &board::chalkboard::SKIN,
    card: &card::blackboard::SKIN,
    crosses: &crosses::chalk::SKIN,
    dice: &dice::blocks::SKIN,
    background: &background::doodles::SKIN,
    menu: &menu::slates::SKIN,
    companion: "cat",
};
