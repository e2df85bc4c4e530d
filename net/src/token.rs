//! The token that finds a room, and the secret that holds a seat in it.

use std::str::FromStr;

use rand::{Rng, RngExt};

/// Leaves out 0 and O, and 1, I and L; and the digits that pass for Z, S, G and B.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ3479";
const LENGTH: usize = 6;

/// The name of a room, short enough to read out.
///
/// ```
/// use crisscross_net::Token;
///
/// assert_eq!(" k7m - q3x".parse::<Token>()?.as_str(), "K7MQ3X");
/// # Ok::<(), crisscross_net::TokenError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
pub struct Token(Box<str>);

/// Why a text is not a token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TokenError {
    /// It has the wrong length, or is no token at all.
    #[error("A token has six letters and digits, or seventeen in four groups")]
    Malformed,
    /// It is as long as a [`LongToken`](crate::LongToken), but fails the check.
    #[error("That token has a slip in it. Check each letter and digit")]
    Mistyped,
}

impl Token {
    /// A new token.
    pub fn random(rng: &mut impl Rng) -> Self {
        let letter = |_| char::from(ALPHABET[rng.random_range(0..ALPHABET.len())]);
        Self((0..LENGTH).map(letter).collect())
    }

    /// The token in capitals.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As much of the token as may be made public: enough to tell rooms apart, not to enter one.
    pub(crate) fn hint(&self) -> &str {
        &self.0[..2]
    }
}

impl FromStr for Token {
    type Err = TokenError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let token = normalise(text);
        let is_token = token.len() == LENGTH && token.bytes().all(|b| b.is_ascii_alphanumeric());
        is_token.then(|| Self(token.into())).ok_or(TokenError::Malformed)
    }
}

/// `text` in capitals, without spaces and the dashes that a chat app may have made of hyphens.
pub(crate) fn normalise(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
    text.replace(is_gap, "").to_ascii_uppercase()
}

/// 128 random bits that only one player and the room know. `Debug` does not show them.
#[derive(derive_more::Debug, Clone, Copy, Eq)]
#[debug("Secret")]
pub struct Secret(pub(crate) u128);

impl Secret {
    /// A new secret.
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        // All bits at once, so that the time taken says nothing about how close a guess came.
        std::hint::black_box(self.0 ^ other.0) == 0
    }
}
