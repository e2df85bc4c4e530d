//! Sand and starfish on a blue sea.

use iced::color;

use super::Theme;
use crate::palette::Felt;
use crate::skin::{background, board, card, crosses, dice, marks, menu, win};

pub(crate) const SKIN: Theme = Theme {
    name: "Seaside",
    felt: Felt {
        top: color!(0x0D5370),
        bottom: color!(0x0A3A55),
        bar: color!(0x06263A),
        button: color!(0x146A8C),
        lip: color!(0x052132),
        text: color!(0xCDEEF8),
        is_high_contrast: false,
    },
    marks: &marks::seaside::SKIN,
    win: &win::balloons::SKIN,
    board: &board::beach::SKIN,
    card: &card::deckchair::SKIN,
    crosses: &crosses::rope::SKIN,
    dice: &dice::sea_glass::SKIN,
    background: &background::waves::SKIN,
    menu: &menu::tickets::SKIN,
    companion: "penguin",
};
