//! Where a room is, in the forms that people type and paste.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use crate::{LongToken, Token, TokenError};

/// Where a server or a hosting app listens: `ws://HOST:PORT`, `wss://HOST/PATH` or `HOST:PORT`.
/// `Display` gives the URL.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Address {
    secure: bool,
    host: String,
    port: u16,
    path: String,
}

/// The text is not an address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("An address looks like wss://games.example.org or 192.168.1.20:7447")]
#[non_exhaustive]
pub struct AddressError;

impl Address {
    /// Where a server listens unless told otherwise, and so the port of a bare host name.
    pub const DEFAULT_PORT: u16 = 7447;
    const MAX_BYTES: usize = 512;

    /// Whether the connection is encrypted.
    pub const fn is_secure(&self) -> bool {
        self.secure
    }

    /// The host's name or IP address, without brackets.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// The port.
    pub const fn port(&self) -> u16 {
        self.port
    }

    /// Whether the address means this very computer.
    pub fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    /// The name that a WebSocket is opened under when its stream leads to a key, not to a place.
    #[cfg(feature = "internet")]
    pub(crate) fn of_peer() -> Self {
        Self { secure: false, host: "crisscross".to_owned(), port: 80, path: String::new() }
    }

    /// The same port under a name.
    #[cfg(feature = "sockets")]
    pub(crate) fn named(host: String, port: u16) -> Self {
        Self { secure: false, host, port, path: String::new() }
    }

    fn bracketed_host(&self) -> String {
        if self.host.contains(':') { format!("[{}]", self.host) } else { self.host.clone() }
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        let (host, port) = (socket.ip().to_string(), socket.port());
        Self { secure: false, host, port, path: String::new() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scheme, usual_port) = if self.secure { ("wss", 443) } else { ("ws", 80) };
        write!(f, "{scheme}://{}", self.bracketed_host())?;
        if self.port != usual_port {
            write!(f, ":{}", self.port)?;
        }
        f.write_str(&self.path)
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (secure, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "" => (false, Self::DEFAULT_PORT),
            "ws" | "http" => (false, 80),
            "wss" | "https" => (true, 443),
            _ => return Err(AddressError),
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => (host, port.parse().map_err(|_| AddressError)?),
            None => (authority, usual_port),
        };
        let made_of = |text: &str, marks: &str| {
            text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
        };
        let host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
            Some(ip) => ip.parse::<Ipv6Addr>().map_err(|_| AddressError)?.to_string(),
            None if !host.is_empty() && made_of(host, ".-_") => host.to_ascii_lowercase(),
            None => return Err(AddressError),
        };
        if port == 0 || host.len() + path.len() > Self::MAX_BYTES || !made_of(path, "/.-_~%?=&") {
            return Err(AddressError);
        }
        Ok(Self { secure, host, port, path: if path == "/" { "" } else { path }.to_owned() })
    }
}

/// All that a guest needs: a token and, unless it is to be found on this network, where it is.
///
/// ```
/// use crisscross_net::Invite;
///
/// let invite: Invite = " k7m q3x @ 192.168.1.20:7447 ".parse()?;
/// assert_eq!(invite.to_string(), "K7MQ3X@192.168.1.20:7447");
/// # Ok::<(), crisscross_net::InviteError>(())
/// ```
#[derive(Debug, Clone, Eq)]
#[non_exhaustive]
pub struct Invite {
    /// The room.
    pub token: Token,
    /// Its server, or the app that hosts it.
    pub address: Option<Address>,
    /// Where else the app that hosts may be reached, the likeliest first. Only that app knows.
    #[doc(hidden)]
    pub other_addresses: Vec<Address>,
}

/// Why a text is not an invite. The message is fit to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InviteError {
    /// The part before any `@` is wrong.
    #[error(transparent)]
    Token(#[from] TokenError),
    /// The part after the `@` is wrong.
    #[error(transparent)]
    Address(#[from] AddressError),
}

impl Invite {
    /// The invite to `token` at `address`.
    pub const fn new(token: Token, address: Option<Address>) -> Self {
        Self { token, address, other_addresses: Vec::new() }
    }

    /// The address of the room's page, for a browser. It can be read back as an invite.
    ///
    /// ```
    /// let invite: crisscross_net::Invite = "K7MQ3X@wss://example.org/play".parse()?;
    /// assert_eq!(invite.link().as_deref(), Some("https://example.org/play/#K7MQ3X"));
    /// # Ok::<(), crisscross_net::InviteError>(())
    /// ```
    pub fn link(&self) -> Option<String> {
        let socket = self.address.as_ref()?.to_string();
        let folder = socket.split('?').next()?.strip_prefix("ws")?.trim_end_matches('/');
        Some(format!("http{folder}/#{}", self.token))
    }
}

/// The other addresses do not count, so that an invite equals what is read back from its text.
impl PartialEq for Invite {
    fn eq(&self, other: &Self) -> bool {
        (&self.token, &self.address) == (&other.token, &other.address)
    }
}

impl Hash for Invite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.token, &self.address).hash(state);
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.address {
            None => write!(f, "{}", self.token),
            Some(at) if at.secure || !at.path.is_empty() => write!(f, "{}@{at}", self.token),
            Some(at) => write!(f, "{}@{}:{}", self.token, at.bracketed_host(), at.port),
        }
    }
}

impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.replace(char::is_whitespace, "");
        let link = text.split_once('#').filter(|(address, _)| address.contains("://"));
        Ok(match link.map(|(address, token)| (token, address)).or_else(|| text.split_once('@')) {
            Some((token, address)) => Self::new(token.parse()?, Some(address.parse()?)),
            None => Self::new(text.parse()?, None),
        })
    }
}

/// Whatever a host may have passed on to a friend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum AnyInvite {
    /// To a room on this network, or on a server.
    Room(Invite),
    /// To a room that can be reached from anywhere.
    Anywhere(LongToken),
}

impl FromStr for AnyInvite {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(token) => Ok(Self::Anywhere(token)),
            Err(TokenError::Mistyped) if !text.contains('@') => Err(TokenError::Mistyped.into()),
            Err(_) => text.parse().map(Self::Room),
        }
    }
}
