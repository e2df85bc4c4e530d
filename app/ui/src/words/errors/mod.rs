//! What went wrong, for someone who has never seen an error code.
//!
//! The engine and the network word their errors in English, for logs and the command line. Here
//! they are worded again from their data, each as whole sentences.

#![deny(clippy::wildcard_enum_match_arm)]

mod online;

use std::fmt::Display;
use std::io;

use crisscross_engine::{Name, NameError};

use super::tr;
pub(crate) use online::{address, failure, invite, relay};

/// For the wildcard arm of a `#[non_exhaustive]` error, which the lint above keeps unreached.
pub(crate) fn untranslated(error: impl Display) -> String {
    format!("{error}.")
}

pub(crate) fn name(error: NameError) -> String {
    match error {
        NameError::Empty => tr!("name-empty"),
        NameError::TooLong => tr!("name-too-long", most = Name::MAX_LETTERS),
        _ => untranslated(error),
    }
}

/// What the disk's refusal means, as a sentence for someone who has never seen an error code.
#[allow(clippy::wildcard_enum_match_arm, reason = "the system words the rest")]
pub fn explain(error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound | NotADirectory => tr!("disk-not-found"),
        PermissionDenied => tr!("disk-not-allowed"),
        ReadOnlyFilesystem => tr!("disk-read-only"),
        StorageFull | QuotaExceeded | FileTooLarge => tr!("disk-full"),
        IsADirectory | InvalidInput | InvalidFilename => tr!("disk-not-a-file"),
        _ => tr!("disk-other", error = error.to_string()),
    }
}
