//! The QR code that leads a phone to the room's page.

use std::sync::Arc;

use crisscross_net::{Address, Invite};
use iced::{Color, Point, Rectangle, Size};
use qrcode::QrCode;

use crate::widget::prelude::*;

/// The white margin that a camera needs, in modules.
const QUIET_ZONE: usize = 4;

/// The code for one of the addresses at which the room may be reached.
#[derive(Debug, Clone)]
pub(crate) struct Code {
    invite: Invite,
    /// Which address it is, counted from 0.
    pub(super) place: usize,
    pub(super) address: Address,
    pub(crate) link: String,
    width: usize,
    is_dark: Arc<[bool]>,
}

impl Code {
    /// There is none for an invite without an address.
    pub(crate) fn new(invite: &Invite) -> Option<Self> {
        Self::at(invite, 0)
    }

    fn at(invite: &Invite, place: usize) -> Option<Self> {
        let address = invite.address.iter().chain(&invite.other_addresses).nth(place)?.clone();
        let link = Invite::new(invite.token.clone(), Some(address.clone())).link()?;
        let code = QrCode::new(&link).ok()?;
        let is_dark = code.to_colors().into_iter().map(|it| it == qrcode::Color::Dark).collect();
        Some(Self { invite: invite.clone(), place, address, link, width: code.width(), is_dark })
    }

    pub(super) const fn address_count(&self) -> usize {
        1 + self.invite.other_addresses.len()
    }

    /// The code for the next address. After the last comes the first.
    pub(crate) fn next(&self) -> Option<Self> {
        Self::at(&self.invite, (self.place + 1) % self.address_count())
    }

    /// As large a square as fits. It is dark on white in every theme, with whole pixels to a module.
    pub(super) fn view<Message: 'static>(&self) -> Element<'static, Message> {
        let (width, is_dark) = (self.width, Arc::clone(&self.is_dark));
        drawing(Fill, Fill, move |renderer, look, bounds| {
            let snapped = |length: f32| (length * look.density).floor() / look.density;
            let modules = (width + 2 * QUIET_ZONE) as f32;
            let module = snapped(bounds.width.min(bounds.height) / modules);
            let half = module * modules / 2.0;
            let corner =
                Point::new(snapped(bounds.center_x() - half), snapped(bounds.center_y() - half));
            let paper = Rectangle::new(corner, Size::new(2.0 * half, 2.0 * half));
            fill(renderer, paper, module, Color::WHITE);
            for (y, line) in is_dark.chunks(width).enumerate() {
                let mut x = 0;
                for run in line.chunk_by(|one, other| one == other) {
                    if run[0] {
                        let [left, top] = [x, y].map(|it| (it + QUIET_ZONE) as f32 * module);
                        let size = Size::new(run.len() as f32 * module, module);
                        let dark =
                            Rectangle::new(Point::new(corner.x + left, corner.y + top), size);
                        fill(renderer, dark, 0.0, Color::from_rgb8(0x1F, 0x2A, 0x3C));
                    }
                    x += run.len();
                }
            }
        })
    }
}
