//! The word for a way to play, in commands, records and the protocol.

use std::str::FromStr;

use super::{Mode, Rules, RulesError, Size};

/// A [`Mode`], or Ultimate, which text calls a mode too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::Display)]
pub enum NamedMode {
    /// A mode, on a board of any size.
    Plain(Mode),
    /// The classic mode on [`Size::ULTIMATE`].
    #[display("ultimate")]
    Ultimate,
}

impl NamedMode {
    /// The board and the mode that this stands for, together with the `size` that was given.
    ///
    /// # Errors
    /// If Ultimate was given another size than its own.
    pub fn on(self, size: Option<Size>) -> Result<(Size, Mode), RulesError> {
        match self {
            Self::Plain(mode) => Ok((size.unwrap_or_default(), mode)),
            Self::Ultimate
                if size.is_none_or(|size| size.flattened() == Size::ULTIMATE.flattened()) =>
            {
                Ok((Size::ULTIMATE, Mode::Classic))
            }
            Self::Ultimate => Err(RulesError::UltimateIsFixed),
        }
    }
}

impl Default for NamedMode {
    fn default() -> Self {
        Self::Plain(Mode::default())
    }
}

impl FromStr for NamedMode {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_ultimate = Self::Ultimate.to_string().eq_ignore_ascii_case(text.trim());
        if is_ultimate { Ok(Self::Ultimate) } else { text.parse().map(Self::Plain) }
    }
}

impl Rules {
    /// What text calls their mode.
    #[doc(hidden)]
    pub const fn named_mode(&self) -> NamedMode {
        if self.is_ultimate() { NamedMode::Ultimate } else { NamedMode::Plain(self.mode()) }
    }
}
