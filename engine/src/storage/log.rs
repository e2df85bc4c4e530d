//! Append-only logs, in which damage costs only the entries that it touches.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Format;

/// Sealed entries, each after its own length in `LENGTH_BYTES` bytes, little-endian.
///
/// The seal's magic word is where reading picks up again after damage, and its checksum is what
/// stops a wrong length being believed.
#[derive(Debug, Clone, Copy)]
pub struct Log<const LENGTH_BYTES: usize>(pub Format);

/// Why a stretch of a log is no entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unreadable {
    /// It is torn or altered.
    Damaged,
    /// It claims this later version, which no checksum covers.
    Newer(u16),
}

impl<const LENGTH_BYTES: usize> Log<LENGTH_BYTES> {
    /// Adds `entry`, whose length must fit in `LENGTH_BYTES`, to the end of `log`.
    pub fn append(self, log: &mut Vec<u8>, entry: &impl Serialize) {
        let sealed = self.0.seal(entry);
        log.extend(&sealed.len().to_le_bytes()[..LENGTH_BYTES]);
        log.extend(sealed);
    }

    /// Each entry in `log`, or why a stretch of it is none.
    pub fn entries<T: DeserializeOwned>(
        self,
        mut log: &[u8],
    ) -> impl Iterator<Item = Result<T, Unreadable>> {
        std::iter::from_fn(move || {
            let first = (!log.is_empty()).then(|| self.first(log))?;
            log = first.as_ref().map_or_else(|_| self.resynchronise(log), |&(_, rest)| rest);
            Some(first.map(|(entry, _)| entry))
        })
    }

    fn first<T: DeserializeOwned>(self, log: &[u8]) -> Result<(T, &[u8]), Unreadable> {
        let (length, rest) = log.split_at_checked(LENGTH_BYTES).ok_or(Unreadable::Damaged)?;
        let length = length.iter().rfold(0, |high, &byte| high << 8 | usize::from(byte));
        let (sealed, rest) = rest.split_at_checked(length).ok_or(Unreadable::Damaged)?;
        let version = sealed.strip_prefix(self.0.magic).and_then(<[u8]>::first_chunk);
        match version.copied().map(u16::from_le_bytes) {
            Some(version) if version > self.0.version => Err(Unreadable::Newer(version)),
            _ => match self.0.open(sealed).and_then(|body| body.decode()) {
                Ok(entry) => Ok((entry, rest)),
                Err(_) => Err(Unreadable::Damaged),
            },
        }
    }

    /// `log` from the next place after its start that looks like an entry.
    fn resynchronise(self, log: &[u8]) -> &[u8] {
        let is_entry = |rest: &&[u8]| rest.get(LENGTH_BYTES..).is_some_and(|it| self.0.matches(it));
        (1..log.len()).map(|start| &log[start..]).find(is_entry).unwrap_or_default()
    }
}
