//! What went wrong, for someone who has never seen an error code.

use std::io;

use crisscross_engine::NameError;

use super::tr;

pub(crate) fn name(error: NameError) -> String {
    format!("{error}.")
}

/// What the disk's refusal means, as a sentence for someone who has never seen an error code.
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
