//! The two ways in which a command fails.

use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command gave up.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The command line makes no sense.
    #[error("{0}")]
    Usage(String),
    /// What the command read makes no sense, or reading or writing failed.
    #[error("{0}")]
    Input(String),
}

impl Failure {
    /// Says why on standard error, and gives the exit code.
    pub(crate) fn report(&self) -> ExitCode {
        // If standard error is closed too, the exit code is all that is left to tell.
        let _ = writeln!(io::stderr(), "error: {self}");
        ExitCode::from(match self {
            Self::Usage(_) => 2,
            Self::Input(_) => 1,
        })
    }
}
