//! Cream cards on green felt.

use iced::color;

use super::Theme;
use crate::palette::Felt;
use crate::skin::{background, board, card, crosses, dice, marks, menu, win};

pub(crate) const SKIN: Theme = Theme {
    name: "Casino",
    felt: Felt {
        top: color!(0x125A45),
        bottom: color!(0x0B3D30),
        bar: color!(0x072A21),
        button: color!(0x1C6E56),
        lip: color!(0x06241C),
        text: color!(0xC4E8D6),
        is_high_contrast: false,
    },
    marks: &marks::bold::SKIN,
    win: &win::confetti::SKIN,
    board: &board::paper::SKIN,
    card: &card::printed::SKIN,
    crosses: &crosses::marker::SKIN,
    dice: &dice::classic::SKIN,
    background: &background::dice::SKIN,
    menu: &menu::cards::SKIN,
    companion: "fairy",
};
