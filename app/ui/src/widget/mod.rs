//! The kit that every screen is built from.
//!
//! Whatever can be pressed is a [`Control`]. The [`Stage`] at the root finds the controls and moves
//! the focus among them, so a screen works by keyboard without any code of its own. It also
//! keeps double clicks and held keys from doing anything twice, so no screen has code for those.

mod bidi;
mod buttons;
mod choice;
mod control;
mod dialog;
mod double_click;
mod dropdown;
mod face;
mod felt;
mod field;
mod focus;
mod label;
mod page;
mod painted;
mod picture;
mod pointer;
mod press;
mod stage;
mod switch;

pub(crate) use bidi::{is_direction_control, isolated};
pub(crate) use buttons::{button, icon_button};
pub(crate) use choice::{Stepper, segments, setting};
pub(crate) use control::Control;
pub(crate) use dialog::dialog;
pub(crate) use double_click::Repeats;
pub(crate) use dropdown::{dropdown, suggestions};
pub(crate) use face::{Face, fill, outline};
pub(crate) use felt::{backdrop, felt};
pub(crate) use field::Field;
pub(crate) use focus::Focus;
pub(crate) use label::{Type, label, paragraph};
pub(crate) use page::{header, page};
pub(crate) use painted::{badge, drawing, painted, surface};
pub(crate) use picture::{PictureCache, draw_art, draw_icon, icon, picture};
pub(crate) use pointer::{Contact, Held};
pub(crate) use stage::{Layer, Stage};
pub(crate) use switch::{switch, volume};

pub(crate) type Element<'a, Message> = iced::Element<'a, Message, crate::Look>;
