//! Released names of items that are now called something else.

use crate::client::Ticket;
use crate::limits::{self, Rate};
use crate::{AnywhereStatus, JoinRequest};

/// The released name of [`JoinRequestId`](crate::JoinRequestId).
pub use crate::JoinRequestId as CallerId;

/// The released name of [`AnywhereStatus`].
#[deprecated(note = "use `AnywhereStatus`")]
pub type Doorway = AnywhereStatus;

/// The released name of [`JoinRequest`].
#[deprecated(note = "use `JoinRequest`")]
pub type Caller = JoinRequest;

/// The released name of [`limits::WAITING_JOIN_REQUESTS`].
#[deprecated(note = "use `WAITING_JOIN_REQUESTS`")]
pub const CALLERS: usize = limits::WAITING_JOIN_REQUESTS;

/// The released name of [`limits::JOIN_REQUESTS`].
#[deprecated(note = "use `JOIN_REQUESTS`")]
pub const KNOCKS: Rate = limits::JOIN_REQUESTS;

impl Ticket {
    /// The released name of [`Ticket::anywhere`].
    #[deprecated(note = "use `anywhere`")]
    pub fn doorway(&self) -> Option<AnywhereStatus> {
        self.anywhere()
    }
}
