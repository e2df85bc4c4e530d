//! A pond on a summer night.

use iced::color;

use super::Theme;
use crate::palette::Felt;
use crate::skin::{background, board, card, crosses, dice, marks, menu, win};

pub(crate) const SKIN: Theme = Theme {
    name: "Twilight",
    felt: Felt {
        top: color!(0x27346B),
        bottom: color!(0x161E45),
        bar: color!(0x0E1430),
        button: color!(0x3F4F97),
        lip: color!(0x0B1029),
        text: color!(0xD5DCFA),
        is_high_contrast: false,
    },
    marks: &marks::garden::SKIN,
    win: &win::fireworks::SKIN,
    board: &board::pond::SKIN,
    card: &card::lanterns::SKIN,
    crosses: &crosses::starlight::SKIN,
    dice: &dice::jewels::SKIN,
    background: &background::fireflies::SKIN,
    menu: &menu::pebbles::SKIN,
    companion: "dragon",
};
