//! The token that finds a room from anywhere.

use std::fmt::{self, Write};
use std::str::FromStr;

use rand::RngExt;

use crate::TokenError;
use crate::token::normalise;

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// At five bits each, too many to guess even for a relay's operator, who can try them offline.
const RANDOM: usize = 16;
const GROUP: usize = 4;

/// Sixteen random characters and one that checks them, shown in groups.
///
/// ```
/// use crisscross_net::{LongToken, TokenError};
///
/// let token: LongToken = "k7mq 3xw4 ht9c 2pdan".parse()?;
/// assert_eq!(token.to_string(), "K7MQ-3XW4-HT9C-2PDAN");
/// assert_eq!("K7MQ-3XW4-TH9C-2PDAN".parse::<LongToken>(), Err(TokenError::Mistyped));
/// # Ok::<(), TokenError>(())
/// ```
#[derive(derive_more::Debug, Clone, Copy, PartialEq, Eq)]
#[debug("LongToken({self})")]
pub struct LongToken([u8; Self::LENGTH]);

impl LongToken {
    /// Its letters and digits.
    pub const LENGTH: usize = RANDOM + 1;

    /// A new token.
    pub fn random() -> Self {
        let (mut rng, mut digits) = (rand::rng(), [0; Self::LENGTH]);
        digits[..RANDOM].fill_with(|| rng.random_range(0..32));
        digits[RANDOM] = remainder(digits);
        Self(digits)
    }
}

/// The digits as a polynomial over GF(32), at a generator of that field. Each place thus has a
/// weight of its own, so any one wrong digit changes the result, as does swapping any two.
fn remainder(digits: [u8; LongToken::LENGTH]) -> u8 {
    const MODULUS: u8 = 0b10_0101;
    let doubled = |sum: u8| if sum < 16 { sum << 1 } else { (sum << 1) ^ MODULUS };
    digits.into_iter().fold(0, |sum, digit| doubled(sum) ^ digit)
}

fn digit(typed: char) -> Option<u8> {
    let meant = match typed {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    (0..).zip(ALPHABET).find_map(|(digit, &known)| (char::from(known) == meant).then_some(digit))
}

impl fmt::Display for LongToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, &digit) in self.0.iter().enumerate() {
            if place % GROUP == 0 && (1..RANDOM).contains(&place) {
                f.write_char('-')?;
            }
            f.write_char(ALPHABET[usize::from(digit)].into())?;
        }
        Ok(())
    }
}

impl FromStr for LongToken {
    type Err = TokenError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let typed: Vec<_> = normalise(text).chars().map(digit).collect();
        if typed.len() != Self::LENGTH {
            return Err(TokenError::Malformed);
        }
        let digits = typed.into_iter().flatten().collect::<Vec<_>>().try_into().ok();
        digits.filter(|&digits| remainder(digits) == 0).map(Self).ok_or(TokenError::Mistyped)
    }
}
