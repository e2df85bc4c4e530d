//! Released names of items that are now called something else.

use crate::Voice;

impl Voice {
    /// The released name of [`Voice::vibrato`].
    #[deprecated(note = "use `vibrato`")]
    pub const fn quaver(self, quaver: f32) -> Self {
        self.vibrato(quaver)
    }
}
