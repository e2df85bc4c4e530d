//! Faces to send to other players.

use super::drawing::{Drawing, Frame, sheet};

/// Something to say without words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Emote {
    /// A grin and a wave.
    Hello,
    /// Tears of laughter.
    Laugh,
    /// Wide eyes and an open mouth.
    Wow,
    /// A hand on the chin.
    Think,
    /// A wince and a bead of sweat.
    Oops,
    /// A wink and a thumb up.
    WellPlayed,
}

impl Emote {
    /// Every emote.
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::Laugh, Self::Wow, Self::Think, Self::Oops, Self::WellPlayed];

    pub(super) const FRAME: Frame = Frame::centred(96.0);

    pub(super) fn drawing(self) -> Drawing {
        let id = match self {
            Self::Hello => "hello",
            Self::Laugh => "laughing",
            Self::Wow => "wow",
            Self::Think => "think",
            Self::Oops => "oops",
            Self::WellPlayed => "well-played",
        };
        Drawing::of(id, &[sheet!("emotes"), sheet!("face")])
    }
}
