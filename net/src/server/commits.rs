//! Holding a result back until it is on disk, so that no restart can undo what a player has counted.
//!
//! Commits are numbered. Whoever stores rooms reads the latest number first, and confirms it once
//! the write is durable. One write so serves every room that was waiting: a group commit.

use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use crate::limits;

/// A request to store a room. In a connection's queue, it holds back the frames behind it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Commit {
    number: u64,
    deadline: Instant,
}

#[derive(Debug, Default)]
pub(crate) struct Commits {
    requested: watch::Sender<u64>,
    confirmed: watch::Sender<u64>,
}

impl Commits {
    /// The room must have been noted as changed already.
    pub(super) fn request(&self) -> Commit {
        let mut number = 0;
        self.requested.send_modify(|latest| {
            *latest += 1;
            number = *latest;
        });
        Commit { number, deadline: Instant::now() + limits::COMMIT_TIMEOUT }
    }

    /// The number to confirm for rooms that are read from now on.
    pub(crate) fn latest(&self) -> u64 {
        *self.requested.borrow()
    }

    pub(crate) fn confirm(&self, number: u64) {
        self.confirmed.send_modify(|confirmed| *confirmed = number.max(*confirmed));
    }

    pub(crate) fn is_confirmed(&self, number: u64) -> bool {
        *self.confirmed.borrow() >= number
    }

    /// Waits until a commit is requested after the one with this `number`.
    pub(super) async fn requested_after(&self, number: u64) {
        // The sender is in `self`, so this cannot fail.
        let _ = self.requested.subscribe().wait_for(|&latest| latest > number).await;
    }

    /// Waits for a commit, and says whether its room was stored in time.
    pub(super) async fn wait_for(&self, Commit { number, deadline }: Commit) -> bool {
        let mut confirmed = self.confirmed.subscribe();
        timeout_at(deadline, confirmed.wait_for(|&done| done >= number)).await.is_ok()
    }
}
