//! What it takes to play a friend in another home, as plain values.

mod relay;
mod token;

use crisscross_engine::Player;

pub use relay::{Relay, RelayError};
pub use token::LongToken;

/// How a room is reached from other homes, as one of its players sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnywhereStatus {
    /// What a friend types.
    pub token: LongToken,
    /// The relay that helps, if not the public ones.
    pub relay: Option<Relay>,
    /// Whether a relay is in reach, without which no newcomer can find the room. Only the host
    /// knows, and a guest takes it to be so.
    pub is_open: bool,
    /// For the host: who waits to be let in, the earliest first.
    pub callers: Vec<JoinRequest>,
}

impl AnywhereStatus {
    /// A room that is in reach, and for which nobody waits.
    pub const fn new(token: LongToken, relay: Option<Relay>) -> Self {
        Self { token, relay, is_open: true, callers: Vec::new() }
    }
}

/// The request of somebody who has the token, and asks the host for a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct JoinRequest {
    /// What the host's answer names.
    pub id: JoinRequestId,
    /// Who they say they are.
    pub player: Player,
}

/// Tells one [`JoinRequest`] from all others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct JoinRequestId(pub u64);
