//! What the player has chosen on the Options screen.

use std::time::Duration;

use crisscross_engine::Budget;
use serde::{Deserialize, Serialize};

use super::online::Online;
use crate::skin::Skins;
use crate::words::Language;

/// How Crisscross looks, sounds and moves.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub(crate) music_percent: u8,
    pub(crate) effects_percent: u8,
    pub(crate) mute: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) intro: bool,
    pub(crate) tips: bool,
    pub(crate) zoom_percent: u8,
    pub(crate) full_screen: bool,
    pub(crate) software_rendering: bool,
    pub(crate) thinking_tenths: u8,
    /// The code of a language. Without one, the system's is spoken.
    language: Option<String>,
    pub(crate) online: Online,
    pub(crate) skins: Skins,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music_percent: 50,
            effects_percent: 80,
            mute: false,
            reduced_motion: false,
            intro: true,
            tips: true,
            zoom_percent: 100,
            full_screen: false,
            software_rendering: false,
            thinking_tenths: 10,
            language: None,
            online: Online::default(),
            skins: Skins::default(),
        }
    }
}

impl Options {
    /// The language that was chosen, unless this release lacks it.
    #[doc(hidden)]
    pub fn language(&self) -> Option<Language> {
        Language::of_tag(self.language.as_deref()?)
    }

    /// Speaks `language`, at once and at later starts.
    pub(crate) fn choose_language(&mut self, language: Language) {
        self.language = Some(language.code().to_owned());
        language.speak();
    }

    /// How long Mastermind may think about a move. No tenths of a second stand for a glance.
    pub(crate) fn thinking_time(&self) -> Duration {
        (Duration::from_millis(100) * self.thinking_tenths.into()).max(Budget::GLANCE)
    }

    /// From 0 to 1, whether or not the sound is muted.
    pub fn music_volume(&self) -> f32 {
        fraction(self.music_percent).min(1.0)
    }

    /// From 0 to 1, whether or not the sound is muted.
    pub fn effects_volume(&self) -> f32 {
        fraction(self.effects_percent).min(1.0)
    }

    /// Whether all sound is off.
    pub const fn is_muted(&self) -> bool {
        self.mute
    }

    /// Whether loops, flashes and pulses are stilled.
    pub const fn has_reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    /// Whether the intro plays at the start.
    pub const fn plays_intro(&self) -> bool {
        self.intro
    }

    /// How large the player wants the interface, where 1 is usual. [`App::zoom`](crate::App::zoom)
    /// grants as much of this as the window has room for.
    pub fn interface_zoom(&self) -> f32 {
        fraction(self.zoom_percent)
    }

    /// Whether the window fills the display.
    pub const fn is_full_screen(&self) -> bool {
        self.full_screen
    }

    /// Whether to draw without the graphics card.
    pub const fn uses_software_rendering(&self) -> bool {
        self.software_rendering
    }
}

fn fraction(percent: u8) -> f32 {
    f32::from(percent) / 100.0
}
