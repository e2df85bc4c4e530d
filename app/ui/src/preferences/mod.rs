//! What Crisscross remembers from one start to the next.

mod file;
pub(crate) mod online;
mod options;

use crisscross_net::Relay;
use serde::{Deserialize, Serialize};

pub use file::Salvaged;
pub use options::Options;

use crate::fit::{self, Fit};
use crate::games;
use online::Hosting;

/// An 8K display. A window far beyond any display could not be drawn.
const LARGEST_WINDOW: iced::Size = iced::Size::new(7680.0, 4320.0);

/// The options, and the last set-up of each game.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub(crate) options: Options,
    #[serde(flatten)]
    pub(crate) games: games::Choices,
    pub(crate) hosting: Hosting,
    /// Whether "Who is playing?" has been asked at a start.
    pub(crate) has_asked_who: bool,
    /// The window's width and height when it was last closed.
    window: Option<[u16; 2]>,
}

impl Preferences {
    /// What was chosen on the Options screen.
    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// Turns software rendering on, as the player could in Options.
    pub const fn switch_to_software_rendering(&mut self) {
        self.options.software_rendering = true;
    }

    /// Uses `relay` in place of the one in the options, without remembering it.
    pub fn use_relay(&mut self, relay: Relay) {
        self.options.online.given_relay = Some(relay);
    }

    /// The size that the window last had, or the usual one.
    #[doc(hidden)]
    pub fn window_size(&self) -> iced::Size {
        let size = self.window.map(|[width, height]| iced::Size::new(width.into(), height.into()));
        size.map_or(fit::ROOMY, |size| size.max(fit::SMALLEST_WINDOW).min(LARGEST_WINDOW))
    }

    /// What [`App::zoom`](crate::App::zoom) will be in a window of that size.
    #[doc(hidden)]
    pub fn first_zoom(&self) -> f32 {
        Fit::new(self.window_size(), self.options.interface_zoom()).zoom
    }

    pub(crate) const fn set_window_size(&mut self, size: iced::Size) {
        self.window = Some([size.width as u16, size.height as u16]);
    }
}
