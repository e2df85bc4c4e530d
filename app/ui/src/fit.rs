//! How the screens fit the window.
//!
//! Each screen is laid out for two sizes, roomy and compact. The whole interface is then zoomed, so
//! that a screen always has at least its size to work with.

use iced::Size;

pub(crate) const SMALLEST_WINDOW: Size = Size::new(800.0, 500.0);
pub(crate) const ROOMY: Size = Size::new(1280.0, 800.0);
const COMPACT: Size = Size::new(960.0, 600.0);
/// Below this zoom the roomy layout's captions would be hard to read.
const LEAST_ROOMY_ZOOM: f32 = 0.85;
/// The compact layout in the smallest window. Nobody is offered smaller text than that.
const LEAST_CHOSEN_ZOOM: f32 = 5.0 / 6.0;
/// Some window managers ignore a window's minimum size.
const LEAST_ZOOM: f32 = 0.25;

/// The layout and zoom for one window size.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Fit {
    /// The room that the screens have, in units of layout.
    pub(crate) size: Size,
    pub(crate) zoom: f32,
    pub(crate) compact: bool,
    /// Whether the window has room for the zoom that the player asked for.
    pub(crate) is_as_wished: bool,
}

impl Fit {
    /// `wish` scales the usual zoom, as far as the compact layout still fits and text stays legible.
    pub(crate) fn new(window: Size, wish: f32) -> Self {
        let zoom_for =
            |layout: Size| (window.width / layout.width).min(window.height / layout.height);
        let usual = zoom_for(if zoom_for(ROOMY) < LEAST_ROOMY_ZOOM { COMPACT } else { ROOMY });
        let zoom = (usual * wish).max(LEAST_CHOSEN_ZOOM).min(zoom_for(COMPACT)).max(LEAST_ZOOM);
        let compact = zoom > zoom_for(ROOMY);
        let is_as_wished = (zoom / usual - wish).abs() < 0.02;
        Self { size: window * (1.0 / zoom), zoom, compact, is_as_wished }
    }

    /// The value for the layout in use.
    pub(crate) fn pick<T>(self, roomy: T, compact: T) -> T {
        if self.compact { compact } else { roomy }
    }

    /// The space between a page and the window's edge.
    pub(crate) fn margin(self) -> f32 {
        self.pick(32.0, 16.0)
    }

    /// The space between cards.
    pub(crate) fn gap(self) -> f32 {
        self.pick(16.0, 12.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_from_the_smallest_to_4k_has_room_for_its_layout_at_any_zoom() {
        for width in (800..=3840).step_by(40) {
            let wishes = |height| [0.0, 0.8, 1.0, 1.15, 1.3, 2.55].map(|wish| (height, wish));
            for (height, wish) in (500..=2160).step_by(20).flat_map(wishes) {
                let fit = Fit::new(Size::new(width as f32, height as f32), wish);
                let layout = fit.pick(ROOMY, COMPACT);
                assert!(
                    fit.size.width > layout.width - 0.01 && fit.size.height > layout.height - 0.01
                );
                assert!(fit.zoom > 0.83, "{width}x{height} is too small to read");
            }
        }
    }
}
