//! Mistakes, and where they are.

use std::fmt;
use std::sync::Arc;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why the manual cannot be made.
#[derive(Debug, thiserror::Error)]
#[error("{location}: {what}")]
pub struct Error {
    location: String,
    what: String,
}

impl Error {
    pub(crate) fn new(location: impl fmt::Display, what: impl fmt::Display) -> Self {
        Self { location: location.to_string(), what: what.to_string() }
    }
}

/// A line of a chapter's file.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Location {
    pub(crate) file: Arc<str>,
    pub(crate) line: usize,
}

impl Location {
    pub(crate) fn error(&self, what: impl fmt::Display) -> Error {
        Error::new(self, what)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)
    }
}
