//! What went wrong, for someone who has never seen an error code.
//!
//! The engine and the network word their errors in English, for logs and the command line. Here
//! they are worded again from their data, each as whole sentences.

#![deny(clippy::wildcard_enum_match_arm)]

mod files;
mod online;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use crisscross_engine::{Name, NameError};

use super::tr;
pub use files::explain;
pub(crate) use files::{format, header, load};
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
