//! How long a computer player may think.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The time that a computer player has for one decision, running from when it was made.
#[derive(Debug, Clone)]
pub struct Budget {
    started: Instant,
    time: Duration,
    is_glance: bool,
    cancelled: Arc<AtomicBool>,
}

impl Budget {
    /// The thinking time for which a table gives its computer players a [`Budget::glance`].
    pub const GLANCE: Duration = Duration::from_millis(5);

    /// A budget that runs out `time` from now.
    pub fn new(time: Duration) -> Self {
        Self { started: Instant::now(), time, is_glance: false, cancelled: Arc::default() }
    }

    /// So little thought that Mastermind can be beaten on a large board. It is counted in nodes.
    pub fn glance() -> Self {
        Self { is_glance: true, ..Self::new(Duration::from_secs(1)) }
    }

    /// A guard that ends the thinking early when it is dropped, from any thread.
    pub fn cancel_on_drop(&self) -> Cancel {
        Cancel(Arc::clone(&self.cancelled))
    }

    pub(crate) const fn is_glance(&self) -> bool {
        self.is_glance
    }

    /// The time still left: none once it is used up or cancelled.
    pub fn left(&self) -> Duration {
        if self.cancelled.load(Ordering::Relaxed) {
            Duration::ZERO
        } else {
            self.time.saturating_sub(self.started.elapsed())
        }
    }
}

/// Ends a [`Budget`] when dropped, so that nobody thinks on about a game that is gone.
#[derive(Debug)]
#[must_use = "dropping the guard cancels the thinking"]
pub struct Cancel(Arc<AtomicBool>);

impl Drop for Cancel {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
