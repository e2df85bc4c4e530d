//! Faces to send to other players.

use super::Emote;
use super::drawing::{Drawing, Frame, sheet};

pub(super) const FRAME: Frame = Frame::centred(96.0);

pub(super) fn drawing(emote: Emote) -> Drawing {
    let id = match emote {
        Emote::Hello => "hello",
        Emote::Laugh => "laughing",
        Emote::Wow => "wow",
        Emote::Think => "think",
        Emote::Oops => "oops",
        Emote::WellPlayed => "well-played",
        Emote::Love => "love",
        Emote::Cool => "cool",
        Emote::Party => "party",
        Emote::Sleepy => "sleepy",
    };
    Drawing::of(id, &[sheet!("emotes"), sheet!("face")])
}
