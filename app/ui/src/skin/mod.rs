//! Skins: the ways that each game's pieces, the backgrounds and the main menu can be drawn.
//!
//! A skin is a constant called `SKIN` in a file of its own, and is listed in its folder's `mod.rs`.

pub(crate) mod background;
mod face;
pub(crate) mod menu;
mod qwixx;
pub(crate) mod sketch;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
mod tictactoe;

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) use face::Face;
pub(crate) use qwixx::{card, crosses, dice};
pub(crate) use tictactoe::{board, marks, win};

use crate::art::Companion;
use crate::words::Phrase;

/// One kind of skin.
pub(crate) trait Skin: 'static {
    /// Every skin of the kind, the default first.
    fn all() -> impl Iterator<Item = &'static Self>;

    /// What the settings file calls it, for ever.
    fn name(&self) -> &'static str;

    /// What the player sees.
    fn title(&self) -> Phrase;
}

/// Declares the modules of one kind of skin, and lists their `SKIN`s in that order, each with the
/// id of its title.
macro_rules! skins {
    ($kind:ty: $($module:ident => $title:literal,)+) => {
        $(pub(in crate::skin) mod $module;)+

        impl $crate::skin::Skin for $kind {
            fn all() -> impl Iterator<Item = &'static Self> {
                [$(&$module::SKIN),+].into_iter()
            }

            fn name(&self) -> &'static str {
                self.name
            }

            fn title(&self) -> $crate::words::Phrase {
                $(if self.name == $module::SKIN.name {
                    return $crate::words::phrase!($title);
                })+
                unreachable!("every skin is listed")
            }
        }
    };
}
use skins;

impl Skin for Companion {
    fn all() -> impl Iterator<Item = &'static Self> {
        Self::ALL.iter()
    }

    fn name(&self) -> &'static str {
        Self::name(*self)
    }

    fn title(&self) -> Phrase {
        self.phrase()
    }
}

/// A choice among the skins of one kind.
pub(crate) struct Chosen<S: 'static>(&'static S);

impl<S: Skin> Chosen<S> {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        S::all().map(Self)
    }

    /// A name from another release is no reason to lose the other settings: it means the default.
    fn named(name: &str) -> Self {
        Self::all().find(|skin| skin.name() == name).unwrap_or_default()
    }
}

/// All that the player has chosen about how things look.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Skins {
    /// The theme last put on. Its felt stays when other skins are chosen.
    pub(crate) theme: Chosen<theme::Theme>,
    pub(crate) marks: Chosen<marks::Marks>,
    pub(crate) win: Chosen<win::Win>,
    pub(crate) board: Chosen<board::Board>,
    /// These three are the theme's until they are chosen, as in settings that do not name them.
    pub(crate) card: Option<Chosen<card::Card>>,
    pub(crate) crosses: Option<Chosen<crosses::Crosses>>,
    pub(crate) dice: Option<Chosen<dice::Dice>>,
    pub(crate) background: Chosen<background::Background>,
    pub(crate) menu: Chosen<menu::Menu>,
    pub(crate) companion: Chosen<Companion>,
    pub(crate) plays_by_board_rule: bool,
}

impl Skins {
    /// Sets every skin to `theme`'s. The rules stay as they are.
    pub(crate) fn wearing(self, theme: Chosen<theme::Theme>) -> Self {
        Self {
            theme,
            marks: Chosen(theme.marks),
            win: Chosen(theme.win),
            board: Chosen(theme.board),
            card: None,
            crosses: None,
            dice: None,
            background: Chosen(theme.background),
            menu: Chosen(theme.menu),
            companion: Chosen::named(theme.companion),
            ..self
        }
    }
}

impl<S> Clone for Chosen<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Chosen<S> {}

impl<S> Deref for Chosen<S> {
    type Target = S;

    fn deref(&self) -> &S {
        self.0
    }
}

impl<S: Skin> Default for Chosen<S> {
    fn default() -> Self {
        Self::all().next().expect("every kind of skin has a default")
    }
}

impl<S: Skin> PartialEq for Chosen<S> {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl<S: Skin> fmt::Debug for Chosen<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl<S: Skin> Serialize for Chosen<S> {
    fn serialize<To: Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        to.serialize_str(self.name())
    }
}

impl<'de, S: Skin> Deserialize<'de> for Chosen<S> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self::named(&String::deserialize(from)?))
    }
}
