//! Thinking that a screen wants done away from the window's thread.

use std::fmt;

/// Some work, and the message that it ends in.
pub(crate) struct Job<Message> {
    work: Box<dyn FnOnce() -> Message + Send + Sync>,
    /// Whether it only improves on what the screen has, so that nobody waits for it. `Rig` leaves
    /// such work to its test, since it would otherwise do it before every click returns.
    pub(crate) is_optional: bool,
}

impl<Message: 'static> Job<Message> {
    pub(crate) fn new(work: impl FnOnce() -> Message + Send + Sync + 'static) -> Self {
        Self { work: Box::new(work), is_optional: false }
    }

    pub(crate) fn optional_if(self, is_optional: bool) -> Self {
        Self { is_optional, ..self }
    }

    pub(crate) fn map<Outer: 'static>(self, map: fn(Message) -> Outer) -> Job<Outer> {
        let Self { work, is_optional } = self;
        Job { work: Box::new(move || map(work())), is_optional }
    }

    pub(crate) fn carry_out(self) -> Message {
        (self.work)()
    }
}

impl<Message> fmt::Debug for Job<Message> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("is_optional", &self.is_optional).finish_non_exhaustive()
    }
}
