//! The game's pictures, drawn at any size from the SVG sheets in `app/ui/art`.
//!
//! Drawing one is too slow to repeat on every frame, so keep the pixels.
//!
//! ```
//! use crisscross_ui::art::{Art, Character, Mood};
//!
//! let pixels = Art::Chibi(Character::Fae, Mood::Wave).render(120, 120);
//! assert_eq!(pixels.len(), 120 * 120 * 4);
//! ```

mod character;
pub(crate) mod companion;
mod die;
mod drawing;
mod emote;
mod hat;
mod icon;
pub(crate) mod personality;
#[cfg(test)]
mod tests;

pub use character::{Character, Mood};
pub(crate) use companion::Companion;
pub use crisscross_net::Emote;
pub use die::DieColour;
pub use hat::Hat;
pub(crate) use hat::Outfit;
pub use icon::Icon;

use drawing::{Drawing, Frame, sheet};

#[cfg(test)]
const GAME_TILES: [Art; 2] = [Art::TicTacToeTile, Art::QwixxTile];

/// A colour, as its red, green and blue in sRGB.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

/// A skin's own SVG parts.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Parts(pub(crate) &'static str);

/// A picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Art {
    /// The wordmark.
    Logo,
    /// A whole figure with its shadow. All of them stand on the same line.
    Chibi(Character, Mood),
    /// A companion, standing as the other figures do.
    Companion(Companion, Mood),
    /// A head and shoulders on a disc that fills the box.
    Portrait(Character),
    /// A symbol in one colour.
    Icon(Icon, Rgb),
    /// An upright die showing 1 to 6; any other number leaves it blank.
    ///
    /// It is about three quarters as wide as its box, and stays inside however it is turned.
    Die(DieColour, u8),
    /// The board's red X.
    MarkX,
    /// The board's blue O.
    MarkO,
    /// A small board on a dark tile.
    TicTacToeTile,
    /// Two dice and the word Qwixx on a dark tile.
    QwixxTile,
    /// The application's icon: two dice on felt.
    AppIcon,
    /// The application's icon with its name, for 128 pixels and up.
    AppIconNamed,
    /// A hand whose fingertip is at the top left corner.
    Hand,
    /// The white point of a speech bubble, which is downwards.
    BubbleTail,
    /// A face to send to other players.
    Emote(Emote),
    /// A die, some of whose parts a skin replaces.
    #[doc(hidden)]
    SkinnedDie(Parts, DieColour, u8),
    /// A skin's cross on a score card, in one colour.
    #[doc(hidden)]
    Cross(Parts, Rgb),
}

impl Art {
    /// The application's icon for a square of `side` pixels: with its name, if that can be read.
    pub const fn app_icon(side: u32) -> Self {
        if side >= 128 { Self::AppIconNamed } else { Self::AppIcon }
    }

    /// The picture's width divided by its height.
    pub fn aspect(self) -> f32 {
        let frame = self.frame();
        frame.width / frame.height
    }

    /// Draws the picture as large as fits, in the middle of `width` by `height` clear pixels.
    ///
    /// The result is rows of straight (not premultiplied) RGBA, from the top. It is empty if a
    /// side is zero, or if that is more pixels than 8192 by 8192.
    pub fn render(self, width: u32, height: u32) -> Vec<u8> {
        self.drawing().rasterise(self.frame(), width, height)
    }

    fn frame(self) -> Frame {
        match self {
            Self::Logo => Frame { left: -6.0, top: -131.0, width: 707.0, height: 159.0 },
            Self::Chibi(..) | Self::Companion(..) => Character::FIGURE_FRAME,
            Self::Portrait(_) => Character::PORTRAIT_FRAME,
            Self::Icon(..) | Self::Cross(..) => Icon::FRAME,
            Self::Die(..) | Self::SkinnedDie(..) => DieColour::FRAME,
            Self::MarkX | Self::MarkO => Frame::centred(94.0),
            Self::TicTacToeTile | Self::QwixxTile | Self::AppIcon | Self::AppIconNamed => {
                Frame::centred(72.0)
            }
            Self::Hand => Frame { left: 0.0, top: 0.0, width: 60.0, height: 60.0 },
            Self::BubbleTail => Frame::centred(18.0),
            Self::Emote(_) => emote::FRAME,
        }
    }

    fn drawing(self) -> Drawing {
        let tile = |id| Drawing::of(id, &[sheet!("tiles"), sheet!("pieces"), sheet!("logo")]);
        match self {
            Self::Logo => Drawing::of("logo", &[sheet!("logo")]),
            Self::Chibi(character, mood) => character.figure(mood),
            Self::Companion(companion, mood) => mood.figure(companion.sheet()),
            Self::Portrait(character) => character.portrait(),
            Self::Icon(icon, colour) => icon.drawing(colour),
            Self::Die(colour, face) => colour.drawing(face),
            Self::SkinnedDie(Parts(parts), colour, face) => colour.drawing(face).replacing(parts),
            Self::Cross(Parts(parts), colour) => Drawing::of("cross", &[parts]).coloured(colour),
            Self::MarkX => Drawing::of("mark-x", &[sheet!("pieces")]),
            Self::MarkO => Drawing::of("mark-o", &[sheet!("pieces")]),
            Self::TicTacToeTile => tile("tic-tac-toe-tile"),
            Self::QwixxTile => tile("qwixx-tile"),
            Self::AppIcon => tile("app-icon"),
            Self::AppIconNamed => tile("app-icon-named"),
            Self::Hand => Drawing::of("hand", &[sheet!("hand")]),
            Self::BubbleTail => Drawing::of("bubble-tail", &[sheet!("face")]),
            Self::Emote(emote) => emote::drawing(emote),
        }
    }
}
