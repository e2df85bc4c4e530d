//! Small symbols in one colour.

use super::Rgb;
use super::drawing::{Drawing, Frame, sheet};

/// Declares the icons once, so that the list of them cannot miss one.
macro_rules! icons {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A symbol for a button or a label. Its id in `icons.svg` is its name in lower case.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Icon {
            $($(#[$doc])* $name,)*
        }

        impl Icon {
            /// Every icon.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            fn id(self) -> String {
                match self {
                    $(Self::$name => stringify!($name).to_ascii_lowercase(),)*
                }
            }
        }
    };
}

icons! {
    /// A chevron pointing left.
    Back,
    /// A chevron pointing right.
    Forward,
    /// A chevron pointing left, at a bar.
    First,
    /// A chevron pointing right, at a bar.
    Last,
    /// A magnifying glass.
    Lens,
    /// A chevron pointing up.
    Up,
    /// A chevron pointing down.
    Down,
    /// A plus sign.
    Plus,
    /// A minus sign.
    Minus,
    /// A tick.
    Check,
    /// A thin X.
    Close,
    /// A triangle pointing right.
    Play,
    /// Two upright bars.
    Pause,
    /// An arrow turning back.
    Undo,
    /// An arrow turning forward.
    Redo,
    /// An arrow going round.
    Again,
    /// A house.
    Home,
    /// An arrow leaving a door.
    Exit,
    /// One head and shoulders.
    Person,
    /// Two heads and shoulders.
    People,
    /// A robot's head.
    Robot,
    /// Two sliders, for options.
    Sliders,
    /// A plus sign in a box.
    Create,
    /// An open book.
    Book,
    /// A light bulb.
    Bulb,
    /// A clock face.
    Clock,
    /// Two sheets.
    Copy,
    /// A link of a chain.
    Link,
    /// A closed padlock.
    Lock,
    /// An open padlock.
    Unlock,
    /// The red row's shape.
    Heart,
    /// The yellow row's shape.
    Star,
    /// The green row's shape.
    Triangle,
    /// The blue row's shape.
    Diamond,
    /// The fat X.
    Cross,
    /// The fat O.
    Ring,
    /// A short, fat line.
    Dash,
    /// Three dots.
    Dots,
    /// A die showing three.
    Dice,
    /// Two arrows passing each other.
    Swap,
    /// A pencil.
    Pencil,
    /// A folder.
    Folder,
    /// An exclamation mark in a triangle.
    Warning,
    /// An i in a circle.
    Info,
    /// A crown.
    Crown,
    /// A four-pointed twinkle.
    Sparkle,
    /// A smiling face.
    Smile,
    /// Radio waves.
    Wifi,
    /// The Earth, with its equator and two meridians.
    Globe,
    /// A loudspeaker that sounds.
    Speaker,
    /// A loudspeaker that is silent.
    Mute,
    /// A dustbin.
    Trash,
    /// Three bars of a chart.
    Chart,
    /// A trophy.
    Cup,
    /// A flame.
    Flame,
    /// A shield.
    Shield,
    /// An empty board.
    Grid,
    /// A painter's palette.
    Palette,
    /// An upright phone.
    Phone,
    /// A computer's screen on its foot.
    Monitor,
}

impl Icon {
    pub(super) const FRAME: Frame = Frame::centred(25.0);
    const LINE_WIDTH: f32 = 2.7;

    pub(super) fn drawing(self, colour: Rgb) -> Drawing {
        Drawing::of(&self.id(), &[sheet!("icons")]).coloured(colour).stroked(Self::LINE_WIDTH)
    }
}
