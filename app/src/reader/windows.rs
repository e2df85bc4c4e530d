//! UI Automation, which Narrator, NVDA and JAWS speak.

use accesskit::TreeUpdate;
use accesskit_windows::{HWND, QueuedEvents, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use super::Link;

pub(super) struct Adapter(SubclassingAdapter);

impl Adapter {
    pub(super) fn new(window: &dyn Window, link: Link) -> Option<Self> {
        let RawWindowHandle::Win32(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let window = HWND(std::ptr::with_exposed_provenance_mut(handle.hwnd.get().cast_unsigned()));
        Some(Self(SubclassingAdapter::new(window, link.clone(), link)))
    }

    pub(super) fn update(&mut self, update: TreeUpdate) {
        self.0.update_if_active(|| update).into_iter().for_each(QueuedEvents::raise);
    }

    /// The adapter hears of this from the window itself.
    pub(super) const fn set_focused(&mut self, _: bool) {}
}
