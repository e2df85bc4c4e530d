//! Entries as bytes, one after the other.
//!
//! A frame is two bytes of length and a sealed entry. The seal's magic word is where reading picks
//! up again after damage, and its checksum is what stops a wrong length being believed.

use crisscross_engine::storage::{Format, FormatError};

use super::v1;
use crate::Entry;

const MAGIC: &[u8; 8] = b"CRISSLOG";
const FORMAT: Format = Format::new(MAGIC, 1);
const LENGTH_BYTES: usize = size_of::<u16>();

pub(super) fn write(entry: Entry) -> Vec<u8> {
    // Five names or one back story, which is far below what two bytes can count.
    let sealed = FORMAT.seal(&v1::Entry::store(entry));
    [&(sealed.len() as u16).to_le_bytes(), &sealed[..]].concat()
}

/// Each entry in `bytes`, or why a stretch of them is none.
pub(super) fn read(mut bytes: &[u8]) -> impl Iterator<Item = Result<Entry, FormatError>> {
    std::iter::from_fn(move || {
        let first = (!bytes.is_empty()).then(|| read_first(bytes))?;
        bytes = first.as_ref().map_or_else(|_| next_frame(bytes), |&(_, rest)| rest);
        Some(first.map(|(entry, _)| entry))
    })
}

fn read_first(bytes: &[u8]) -> Result<(Entry, &[u8]), FormatError> {
    let (length, rest) = bytes.split_first_chunk().ok_or(FormatError::Damaged)?;
    let length = u16::from_le_bytes(*length).into();
    let (sealed, rest) = rest.split_at_checked(length).ok_or(FormatError::Damaged)?;
    let entry = FORMAT.open(sealed)?.decode::<v1::Entry>()?.restore();
    Ok((entry.ok_or(FormatError::Damaged)?, rest))
}

/// `bytes` from the next place after their start that looks like a frame.
fn next_frame(bytes: &[u8]) -> &[u8] {
    let mut starts = bytes.windows(LENGTH_BYTES + MAGIC.len()).skip(1);
    starts.position(|start| start.ends_with(MAGIC)).map_or(&[], |skipped| &bytes[skipped + 1..])
}
