//! AT-SPI, which Orca speaks.

use accesskit::TreeUpdate;
use iced::window::Window;

use super::Link;

pub(super) struct Adapter(accesskit_unix::Adapter);

impl Adapter {
    pub(super) fn new(_: &dyn Window, link: Link) -> Option<Self> {
        Some(Self(accesskit_unix::Adapter::new(link.clone(), link.clone(), link)))
    }

    pub(super) fn update(&mut self, update: TreeUpdate) {
        self.0.update_if_active(|| update);
    }

    pub(super) fn set_focused(&mut self, is_focused: bool) {
        self.0.update_window_focus_state(is_focused);
    }
}
