//! NSAccessibility, which VoiceOver speaks.

use accesskit::TreeUpdate;
use accesskit_macos::{QueuedEvents, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use super::Link;

pub(super) struct Adapter(SubclassingAdapter);

impl Adapter {
    #[allow(unsafe_code, reason = "AppKit knows a view only by its address")]
    pub(super) fn new(window: &dyn Window, link: Link) -> Option<Self> {
        let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: the view lives for as long as `window`, and the adapter retains it.
        Some(Self(unsafe { SubclassingAdapter::new(handle.ns_view.as_ptr(), link.clone(), link) }))
    }

    pub(super) fn update(&mut self, update: TreeUpdate) {
        self.0.update_if_active(|| update).into_iter().for_each(QueuedEvents::raise);
    }

    pub(super) fn set_focused(&mut self, is_focused: bool) {
        self.0.update_view_focus_state(is_focused).into_iter().for_each(QueuedEvents::raise);
    }
}
