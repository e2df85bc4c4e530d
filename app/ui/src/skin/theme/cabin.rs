//! Wooden toys in autumn.

use iced::color;

use super::Theme;
use crate::palette::Felt;
use crate::skin::{background, board, card, crosses, dice, marks, menu, win};

pub(crate) const SKIN: Theme = Theme {
    name: "Log cabin",
    felt: Felt {
        top: color!(0x5C3822),
        bottom: color!(0x3B2215),
        bar: color!(0x27160D),
        button: color!(0x80502F),
        lip: color!(0x21120A),
        text: color!(0xF5DFC6),
        is_high_contrast: false,
    },
    marks: &marks::counters::SKIN,
    win: &win::bunting::SKIN,
    board: &board::rack::SKIN,
    card: &card::planks::SKIN,
    crosses: &crosses::carved::SKIN,
    dice: &dice::wooden::SKIN,
    background: &background::leaves::SKIN,
    menu: &menu::signposts::SKIN,
    companion: "fox",
};
