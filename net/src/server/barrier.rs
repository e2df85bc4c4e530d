//! Holding a result back until it is on disk, so that no restart can undo what a player has counted.
//!
//! Barriers are numbered. Whoever stores rooms reads the latest number first, and confirms it once
//! the write is durable. One write so serves every room that was waiting: a group commit.

use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use crate::limits;

/// A place in a connection's queue that no frame passes until the room has been stored.
#[derive(Debug, Clone, Copy)]
pub(super) struct Barrier {
    number: u64,
    deadline: Instant,
}

#[derive(Debug, Default)]
pub(crate) struct Barriers {
    raised: watch::Sender<u64>,
    confirmed: watch::Sender<u64>,
}

impl Barriers {
    /// The room must have been noted as changed already.
    pub(super) fn raise(&self) -> Barrier {
        let mut number = 0;
        self.raised.send_modify(|latest| {
            *latest += 1;
            number = *latest;
        });
        Barrier { number, deadline: Instant::now() + limits::STORING }
    }

    /// The number to confirm for rooms that are read from now on.
    pub(crate) fn latest(&self) -> u64 {
        *self.raised.borrow()
    }

    pub(crate) fn confirm(&self, number: u64) {
        self.confirmed.send_modify(|confirmed| *confirmed = number.max(*confirmed));
    }

    pub(crate) fn is_confirmed(&self, number: u64) -> bool {
        *self.confirmed.borrow() >= number
    }

    /// Waits until there is a barrier after the one with this `number`.
    pub(super) async fn raised_after(&self, number: u64) {
        // The sender is in `self`, so this cannot fail.
        let _ = self.raised.subscribe().wait_for(|&latest| latest > number).await;
    }

    /// Waits at `barrier`, and says whether its room was stored in time.
    pub(super) async fn pass(&self, Barrier { number, deadline }: Barrier) -> bool {
        let mut confirmed = self.confirmed.subscribe();
        timeout_at(deadline, confirmed.wait_for(|&done| done >= number)).await.is_ok()
    }
}
