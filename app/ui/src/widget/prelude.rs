//! What nearly every view is written with: the kit, the palette, pictures and words.

pub(crate) use iced::{Center, Fill};

pub(crate) use super::{
    Control, Element, Face, Layer, Look, TextRole, TextStyle, badge, button, covered, drawing,
    dropdown, fill, header, icon, icon_button, label, page, painted, paragraph, picture, segments,
    setting, spoken, surface, switch,
};
pub(crate) use crate::art::{Art, Character, Icon, Mood};
pub(crate) use crate::fit::Fit;
pub(crate) use crate::palette::*;
pub(crate) use crate::words::{self, Phrase, phrase, tr};
