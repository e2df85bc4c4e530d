//! The chibis that a player can choose for company. Each is one file, named in the list below.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::personality::Personality;
use super::{Art, Mood, Rgb};
use crate::sound::Sound;
use crate::words::Phrase;

macro_rules! companions {
    ($($file:ident,)*) => {
        $(mod $file;)*

        impl Companion {
            /// Every companion, the usual one first.
            pub const ALL: &[Self] = &[$(Self(&$file::DEFINITION)),*];
        }
    };
}

companions! {
    fairy,
    cat,
    fox,
    dragon,
    penguin,
}

/// The chibi that keeps the player company.
#[derive(Clone, Copy)]
pub struct Companion(&'static Definition);

struct Definition {
    /// What the settings file calls it, for ever.
    name: &'static str,
    called: &'static str,
    /// In English, for logs.
    title: &'static str,
    phrase: fn() -> Phrase,
    tint: Rgb,
    /// Its parts, as `art/chibi.svg` describes them.
    sheet: &'static str,
    /// What its voice babbles when it is chosen. Nobody reads it.
    hello: &'static str,
    personality: Personality,
}

impl Companion {
    /// The companion with that [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|companion| companion.name() == name)
    }

    /// A name for storing, which never changes.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// Its full name in English, such as "Fae the fairy".
    pub const fn title(self) -> &'static str {
        self.0.title
    }

    /// Its [`title`](Self::title) in the player's language.
    pub(crate) fn phrase(self) -> Phrase {
        (self.0.phrase)()
    }

    /// Its first name, such as "Fae".
    pub const fn called(self) -> &'static str {
        self.0.called
    }

    /// A pale colour that suits as its backdrop.
    pub const fn tint(self) -> Rgb {
        self.0.tint
    }

    /// Its figure.
    pub const fn art(self, mood: Mood) -> Art {
        Art::Companion(self, mood)
    }

    /// Its voice, saying hello.
    pub const fn hello(self) -> Sound {
        self.personality().voice.say(self.0.hello)
    }

    pub(crate) const fn sheet(self) -> &'static str {
        self.0.sheet
    }

    pub(crate) const fn personality(self) -> &'static Personality {
        &self.0.personality
    }
}

impl Default for Companion {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl PartialEq for Companion {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Companion {}

impl Hash for Companion {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for Companion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.title())
    }
}
