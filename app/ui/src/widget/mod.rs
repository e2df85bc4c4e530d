//! The kit that every screen is built from.
//!
//! Whatever can be pressed is a [`Control`]. The [`Stage`] at the root finds the controls and moves
//! the focus among them, so a screen works by keyboard without any code of its own. It also
//! keeps double clicks and held keys from doing anything twice, so no screen has code for those.

mod buttons;
mod choice;
mod control;
mod decorator;
mod description;
pub(crate) mod dialog;
mod double_click;
mod dropdown;
mod face;
mod felt;
mod field;
mod focus;
mod gesture;
mod look;
mod menu_button;
mod page;
mod painted;
mod picture;
mod pointer;
pub(crate) mod prelude;
mod press;
mod repaint;
mod sketched;
mod spoken;
mod stage;
mod switch;
mod text;

pub(crate) use crate::skin::Face;
pub(crate) use buttons::{button, icon_button};
pub(crate) use choice::{Stepper, fact, segments, setting};
pub(crate) use control::Control;
pub use description::{ControlState, Description, Role};
pub(crate) use description::{CutShort, Landmark, LayerRole, TextRole, WantsDetail, is_describing};
pub(crate) use dialog::dialog;
pub(crate) use double_click::Repeats;
pub(crate) use dropdown::{dropdown, suggestions};
pub(crate) use face::{fill, outline};
pub(crate) use felt::{backdrop, felt};
pub(crate) use field::Field;
pub(crate) use focus::Focus;
pub(crate) use gesture::{Gesture, PendingGesture};
pub use look::Look;
pub(crate) use page::{header, page};
pub(crate) use painted::{badge, drawing, painted, surface};
pub(crate) use picture::{draw_art, draw_icon, icon, picture};
pub(crate) use pointer::{Contact, Held};
pub(crate) use repaint::repainter;
pub(crate) use sketched::sketched;
pub(crate) use spoken::{covered, narrate, spoken};
pub(crate) use stage::{Layer, Stage};
pub(crate) use switch::{lever, switch, volume};
pub(crate) use text::{TextStyle, label, paragraph};

pub(crate) type Element<'a, Message> = iced::Element<'a, Message, Look>;
