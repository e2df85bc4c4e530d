//! The address of a relay.

use std::str::FromStr;

use crate::Address;

/// An iroh relay to use in place of the public ones. Without a scheme it is `https`.
///
/// ```
/// use crisscross_net::Relay;
///
/// assert_eq!("Relay.Example.org".parse::<Relay>()?.to_string(), "https://relay.example.org");
/// # Ok::<(), crisscross_net::RelayError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, derive_more::Display)]
#[display("{}", self.0.to_string().replacen("ws", "http", 1))]
pub struct Relay(Address);

/// The text is not the address of a relay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("A relay’s address looks like https://relay.example.org")]
#[non_exhaustive]
pub struct RelayError;

impl Relay {
    /// Its name or IP address.
    pub fn host(&self) -> &str {
        self.0.host()
    }

    /// Whether it runs on this very computer.
    pub fn is_loopback(&self) -> bool {
        self.0.is_loopback()
    }
}

impl FromStr for Relay {
    type Err = RelayError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
        // A `wss://` address is most likely a game server's, in the wrong field.
        if !["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known)) {
            return Err(RelayError);
        }
        format!("{scheme}://{rest}").parse().map(Self).map_err(|_| RelayError)
    }
}
