//! What the views of games and screens are written with: the kit, and who sits at a table.

pub(crate) use crisscross_engine::{Level, Player, Position, Seat, Seats, Setup, Snapshot};
// A `column!` that came by a glob would clash with that of the standard library.
pub(crate) use iced::widget::{center, container, right, row, space, stack};
pub(crate) use iced::{Color, Length, Padding, Radians, Rectangle, Renderer, Vector};

pub(crate) use super::Context;
pub(crate) use super::seat::portrait;
pub(crate) use crate::skin::Skins;
pub(crate) use crate::widget::prelude::*;
pub(crate) use crate::widget::{Role, draw_art, draw_icon, fact, outline};
