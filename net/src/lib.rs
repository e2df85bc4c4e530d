//! The online rooms of Crisscross.
//!
//! A room is the referee of one table. The same room serves inside the app and in
//! `crisscross-server`, and is reached over any byte stream. Items that are hidden from these pages
//! are internal to Crisscross.
//!
//! | Part | Holds | Needs feature |
//! |---|---|---|
//! | The types here | Tokens, invites, and what a lobby shows | |
//! | [`protocol`] | Frames to and from enums | |
//! | [`client`] | What an app asks and is told | |
//! | `client::start` | The client itself, which can also host | `sockets`; `tls` for `wss://`; `internet` for other homes |
//! | `server` | Rooms behind a listening socket | `sockets` |
#![cfg_attr(not(feature = "sockets"), expect(dead_code, reason = "no room or client uses it"))]

mod anywhere;
pub mod client;
mod compat;
mod games;
mod invite;
pub mod limits;
mod lobby;
pub mod protocol;
mod token;

#[cfg(feature = "sockets")]
mod discovery;
#[cfg(feature = "sockets")]
mod link;
#[cfg(feature = "sockets")]
mod room;
#[cfg(feature = "sockets")]
pub mod server;
#[cfg(feature = "sockets")]
mod throttle;

pub use anywhere::{AnywhereStatus, JoinRequest, JoinRequestId, LongToken, Relay, RelayError};
#[expect(deprecated, reason = "the released names")]
pub use compat::{Caller, CallerId, Doorway};
pub use invite::{Address, AddressError, AnyInvite, Invite, InviteError};
pub use lobby::{
    Emote, Identity, Member, Offer, OfferKind, OpenGame, Participation, Presence, Record, Room,
    Settings, Stage,
};
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use room::fuzz_stored_room;
pub use token::{Secret, Token, TokenError};
