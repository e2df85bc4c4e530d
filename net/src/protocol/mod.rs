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
pub(crate) mod field;
mod frames;
mod lobby;
mod mirror;
mod reason;
mod round;
mod table;

pub use crate::games::Start;
pub use frames::{Command, Hello, Outcome, Reply, ReplyError};
pub use mirror::{Contradiction, Mirror};
pub use reason::{Closure, Reason};
pub use table::{Header, State, Status, TurnId};

pub(crate) use round::Round;

#[cfg(feature = "internet")]
pub(crate) use admission::{Knock, KnockReply};

/// The newest version of the extensions that this crate speaks.
pub const VERSION: u32 = 2;
