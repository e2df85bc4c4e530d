//! What a newcomer from another home and a host say before there is a game connection.

use std::fmt;

use crisscross_engine::Name;

use super::field::{Field, Reader, Writer};
use super::{Hello, Reason};
use crate::Token;

/// A newcomer's only line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Knock {
    /// Shows that the sender has the token.
    pub(crate) proof: [u8; 32],
    pub(crate) hello: Hello,
}

/// A line from the host.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum KnockReply {
    /// The host of this name is being asked. Another answer follows.
    Asked(Name),
    /// The public key of the host, and the room to `join` there.
    Admitted([u8; 32], Token),
    TurnedAway,
    /// The host did not decide in time.
    Unanswered,
    Decline(Reason),
}

/// 64 hexadecimal digits.
impl Field for [u8; 32] {
    fn write(&self) -> String {
        blake3::Hash::from_bytes(*self).to_string()
    }

    fn read(text: &str) -> Option<Self> {
        blake3::Hash::from_hex(text).ok().map(Into::into)
    }
}

impl Knock {
    pub(crate) fn read(line: &str) -> Option<Self> {
        let mut frame = Reader::new(line.strip_prefix("knock:")?);
        Some(Self { proof: frame.take()?, hello: frame.take()? })
    }
}

impl fmt::Display for Knock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Writer::new("knock").put(&self.proof).put(&self.hello).0)
    }
}

impl KnockReply {
    pub(crate) fn read(line: &str) -> Option<Self> {
        let mut frame = Reader::new(line);
        Some(match frame.text()? {
            "asked" => Self::Asked(frame.take()?),
            "admitted" => Self::Admitted(frame.take()?, frame.take()?),
            "turned_away" => Self::TurnedAway,
            "unanswered" => Self::Unanswered,
            "decline" => Self::Decline(frame.take().unwrap_or(Reason::Other)),
            _ => return None,
        })
    }
}

impl fmt::Display for KnockReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frame = match self {
            Self::Asked(host) => Writer::new("asked").put(host),
            Self::Admitted(host, room) => Writer::new("admitted").put(host).put(room),
            Self::TurnedAway => Writer::new("turned_away"),
            Self::Unanswered => Writer::new("unanswered"),
            Self::Decline(reason) => Writer::new("decline").put(reason),
        };
        f.write_str(&frame.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_documented_lines_are_read_and_written_back() {
        let key = "0f".repeat(32);
        let knock = format!("knock:{key}:1:Bob%20B:3:-:77:-");
        assert_eq!(Knock::read(&knock).unwrap().to_string(), knock);
        let admitted = format!("admitted:{key}:K7MQ3X");
        for line in ["asked:Ann", &admitted, "turned_away", "unanswered", "decline:room is full"] {
            assert_eq!(KnockReply::read(line).unwrap().to_string(), line);
        }
        for line in ["", "knock", "knock:0f:1", "asked", "admitted:0f:K7MQ3X", "hello:1"] {
            assert_eq!((Knock::read(line), KnockReply::read(line)), (None, None), "{line}");
        }
    }
}
