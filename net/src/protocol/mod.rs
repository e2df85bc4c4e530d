//! Protocol text to and from enums. `docs/protocol.md` describes the same frames for other languages.
//!
//! A frame is `command(:field)*`, and a field is one or more words with a space between them.
//!
//! ```
//! use crisscross_net::protocol::{Command, Reason, Reply};
//!
//! assert_eq!("msg:vote_restart".parse(), Ok(Command::VoteRestart));
//! assert_eq!("dance".parse::<Command>(), Err(Reason::InvalidCommand));
//! assert_eq!(Reply::Decline(Reason::NotYourTurn).to_string(), "decline:not your turn");
//! ```

#[cfg(feature = "internet")]
mod admission;
mod command;
mod field;
mod game;
mod lobby;
mod mirror;
mod reason;
mod reply;
mod round;

pub use command::{Command, Hello, Start};
pub use game::{Header, State, Status, TurnId};
pub use mirror::{Contradiction, Mirror};
pub use reason::{Closure, Reason};
pub use reply::{Outcome, Reply, ReplyError};

pub(crate) use round::Round;

#[cfg(feature = "internet")]
pub(crate) use admission::{Knock, KnockReply};
#[cfg(feature = "sockets")]
pub(crate) use field::{decode, encode};

/// The version of the extensions that this crate speaks.
pub const VERSION: u32 = 1;
