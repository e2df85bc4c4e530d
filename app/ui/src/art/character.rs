//! The cast, and their moods.
//!
//! `chibi.svg` says how a figure is layered. A character is one sheet in `characters/`, and a mood
//! is one in `moods/` that serves them all.

use crisscross_engine::{Level, Role};

use super::drawing::{Drawing, Frame, sheet};
use super::{Hat, Outfit, Rgb};

/// Someone who has a portrait and a figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Character {
    /// The blue fairy, who is the guide.
    Fae,
    /// The Idiot level, with a saucepan on his head.
    Bo,
    /// The Easy level, with a seedling in her hair.
    Pip,
    /// The Medium level, a baker.
    Marlo,
    /// The Hard level, a pirate captain.
    Vera,
    /// The Impossible level, a robot.
    Bolt,
    /// The Mastermind level, who knits.
    NanaMax,
    /// A girl with an auburn bob.
    Auburn,
    /// A boy in a baseball cap.
    Cap,
    /// A girl with fair plaits.
    Plaits,
    /// A boy with curls and headphones.
    Headphones,
    /// A grown-up with a ponytail and a scarf.
    Ponytail,
    /// A grandfather with a white beard and a bow tie.
    BowTie,
    /// A mother with long wavy hair.
    Waves,
    /// A teenager with a swept fringe and a hooded top.
    Hoodie,
    /// A teenager with a pink streak in her hair.
    Streak,
    /// A father with a black beard and a checked shirt.
    Beard,
    /// A grandmother with silver curls and red spectacles.
    SilverCurls,
    /// A father with ginger hair and square glasses.
    Glasses,
    /// One of the [`PLAYABLE`](Self::PLAYABLE) people, in a hat.
    Hatted(&'static Self, Hat),
}

impl Character {
    /// The whole cast, bareheaded.
    pub const CAST: &[Self] = {
        use Character::*;
        &[
            Fae,
            Bo,
            Pip,
            Marlo,
            Vera,
            Bolt,
            NanaMax,
            Auburn,
            Cap,
            Plaits,
            Headphones,
            Ponytail,
            BowTie,
            Waves,
            Hoodie,
            Streak,
            Beard,
            SilverCurls,
            Glasses,
        ]
    };

    /// Those that a person can choose, in the order of their portrait numbers. It grows only at its
    /// end.
    pub const PLAYABLE: &[Self] = Self::CAST.split_at(1 + Level::ALL.len()).1;

    pub(super) const FIGURE_FRAME: Frame =
        Frame { left: -82.0, top: -71.0, width: 164.0, height: 164.0 };
    pub(super) const PORTRAIT_FRAME: Frame = Frame::centred(120.0);

    /// Who stands for a player.
    pub fn of(role: Role) -> Self {
        match role {
            Role::Human(portrait) => Outfit::of(portrait).character(),
            Role::Computer(Level::Idiot) => Self::Bo,
            Role::Computer(Level::Easy) => Self::Pip,
            Role::Computer(Level::Medium) => Self::Marlo,
            Role::Computer(Level::Hard) => Self::Vera,
            Role::Computer(Level::Impossible) => Self::Bolt,
            Role::Computer(Level::Mastermind) => Self::NanaMax,
        }
    }

    /// The pale colour of their portrait's disc, which also suits as a backdrop for their figure.
    pub const fn tint(self) -> Rgb {
        Rgb(match self {
            Self::Fae => [0xDC, 0xEE, 0xFD],
            Self::Bo => [0xE3, 0xF0, 0xC4],
            Self::Pip => [0xFF, 0xDC, 0xE8],
            Self::Marlo => [0xC9, 0xE0, 0xFA],
            Self::Vera => [0xFF, 0xD9, 0xB0],
            Self::Bolt => [0xC8, 0xF0, 0xE6],
            Self::NanaMax => [0xC9, 0xB6, 0xEE],
            Self::Auburn => [0xFF, 0xD9, 0xD2],
            Self::Cap => [0xCF, 0xE6, 0xFA],
            Self::Plaits => [0xE6, 0xDB, 0xFA],
            Self::Headphones => [0xFF, 0xE7, 0xA8],
            Self::Ponytail => [0xD5, 0xEF, 0xD2],
            Self::BowTie => [0xB9, 0xDD, 0xE6],
            Self::Waves => [0xD2, 0xF1, 0xEC],
            Self::Hoodie => [0xDD, 0xF2, 0xB8],
            Self::Streak => [0xFF, 0xF0, 0xBF],
            Self::Beard => [0xC6, 0xE3, 0xF5],
            Self::SilverCurls => [0xFA, 0xCF, 0xDA],
            Self::Glasses => [0xD6, 0xDC, 0xFA],
            Self::Hatted(person, _) => return person.tint(),
        })
    }

    pub(super) fn figure(self, mood: Mood) -> Drawing {
        self.with_hat(mood.figure(self.sheet()))
    }

    pub(super) fn portrait(self) -> Drawing {
        let bare = Drawing::of("portrait", &Mood::Idle.sheets(self.sheet()));
        self.with_hat(bare.coloured(self.tint()))
    }

    fn with_hat(self, bare: Drawing) -> Drawing {
        match self {
            Self::Hatted(_, hat) => bare.replacing(hat.sheet()),
            _ => bare,
        }
    }

    fn sheet(self) -> &'static str {
        match self {
            Self::Fae => sheet!("characters/fae"),
            Self::Bo => sheet!("characters/bo"),
            Self::Pip => sheet!("characters/pip"),
            Self::Marlo => sheet!("characters/marlo"),
            Self::Vera => sheet!("characters/vera"),
            Self::Bolt => sheet!("characters/bolt"),
            Self::NanaMax => sheet!("characters/nana-max"),
            Self::Auburn => sheet!("characters/auburn"),
            Self::Cap => sheet!("characters/cap"),
            Self::Plaits => sheet!("characters/plaits"),
            Self::Headphones => sheet!("characters/headphones"),
            Self::Ponytail => sheet!("characters/ponytail"),
            Self::BowTie => sheet!("characters/bow-tie"),
            Self::Waves => sheet!("characters/waves"),
            Self::Hoodie => sheet!("characters/hoodie"),
            Self::Streak => sheet!("characters/streak"),
            Self::Beard => sheet!("characters/beard"),
            Self::SilverCurls => sheet!("characters/silver-curls"),
            Self::Glasses => sheet!("characters/glasses"),
            Self::Hatted(person, _) => person.sheet(),
        }
    }
}

/// A figure's expression and pose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mood {
    /// At ease.
    Idle,
    /// A hand on the chin.
    Think,
    /// Jumping for joy.
    Cheer,
    /// Drooping under a rain cloud.
    Sulk,
    /// Saying hello.
    Wave,
    /// Wide-eyed.
    Surprised,
}

impl Mood {
    /// Every mood.
    pub const ALL: [Self; 6] =
        [Self::Idle, Self::Think, Self::Cheer, Self::Sulk, Self::Wave, Self::Surprised];

    /// The figure whose own parts are in `own`, in this mood.
    pub(super) fn figure(self, own: &'static str) -> Drawing {
        Drawing::of("figure", &self.sheets(own))
    }

    fn sheets(self, own: &'static str) -> [&'static str; 4] {
        [own, self.sheet(), sheet!("chibi"), sheet!("face")]
    }

    fn sheet(self) -> &'static str {
        match self {
            Self::Idle => sheet!("moods/idle"),
            Self::Think => sheet!("moods/think"),
            Self::Cheer => sheet!("moods/cheer"),
            Self::Sulk => sheet!("moods/sulk"),
            Self::Wave => sheet!("moods/wave"),
            Self::Surprised => sheet!("moods/surprised"),
        }
    }
}
