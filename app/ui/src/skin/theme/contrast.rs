//! Black, white and yellow, with an edge round every button, for eyes that need them.

use iced::color;

use super::Theme;
use crate::palette::Felt;
use crate::skin::{background, board, card, crosses, dice, marks, menu, win};

pub(crate) const SKIN: Theme = Theme {
    name: "High contrast",
    felt: Felt {
        top: color!(0x000000),
        bottom: color!(0x000000),
        bar: color!(0x1A1A1A),
        button: color!(0x2B2B2B),
        lip: color!(0x000000),
        text: color!(0xFFFFFF),
        is_high_contrast: true,
    },
    marks: &marks::bold::SKIN,
    win: &win::stars::SKIN,
    board: &board::ink::SKIN,
    card: &card::poster::SKIN,
    crosses: &crosses::marker::SKIN,
    dice: &dice::classic::SKIN,
    background: &background::plain::SKIN,
    menu: &menu::cards::SKIN,
    companion: "fairy",
};
