//! Themes: a felt, and one skin of each kind that goes with it.

use super::background::Background;
use super::board::Board;
use super::card::Card;
use super::crosses::Crosses;
use super::dice::Dice;
use super::marks::Marks;
use super::menu::Menu;
use super::win::Win;
use crate::palette::Felt;

super::skins! { Theme:
    casino => "skin-theme-casino",
    classroom => "skin-theme-classroom",
    seaside => "skin-theme-seaside",
    twilight => "skin-theme-twilight",
    cabin => "skin-theme-cabin",
    contrast => "skin-theme-contrast",
}

pub(crate) struct Theme {
    name: &'static str,
    pub(crate) felt: Felt,
    pub(crate) marks: &'static Marks,
    pub(super) win: &'static Win,
    pub(crate) board: &'static Board,
    pub(super) card: &'static Card,
    pub(super) crosses: &'static Crosses,
    pub(super) dice: &'static Dice,
    pub(super) background: &'static Background,
    pub(super) menu: &'static Menu,
    /// The name that a companion is stored under.
    pub(super) companion: &'static str,
}
