//! The volumes in force.

/// How much is heard of the music and of the sounds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mix {
    music: f32,
    effects: f32,
}

impl Mix {
    /// Nothing at all.
    pub const SILENT: Self = Self::new(0.0, 0.0);

    /// Volumes from 0 to 1, as a slider shows them.
    pub const fn new(music: f32, effects: f32) -> Self {
        Self { music: music.clamp(0.0, 1.0), effects: effects.clamp(0.0, 1.0) }
    }

    /// The music's volume. At 0 it stops, to go on later from the same place.
    pub const fn music(self) -> f32 {
        self.music
    }

    /// The volume of every [`Sound`](crate::Sound).
    pub const fn effects(self) -> f32 {
        self.effects
    }
}
