//! How Crisscross keeps things in files: the envelope of its binary formats, the decoding of text,
//! and safe writing. This is the only module that knows bincode or an encoding.

mod log;

use std::borrow::Cow;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[doc(hidden)]
pub use log::{Log, Unreadable};

/// The largest stored file. It holds several hundred thousand moves.
pub const MAX_BYTES: usize = 4 << 20;

/// Why stored bytes cannot be used. The message is fit to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// The magic word is missing.
    #[error("It is not a Crisscross file")]
    Foreign,
    /// The file is cut off or altered, or what it holds breaks the rules.
    #[error("It is damaged or incomplete")]
    Damaged,
    /// The version is above any that this release knows.
    #[error("It was saved by a newer version of Crisscross")]
    Newer,
    /// The file is over [`MAX_BYTES`].
    #[error("It is too large to be a Crisscross file")]
    TooLarge,
}

/// A binary format: a magic word, a version, a CRC-32 of the body, and a bincode body.
#[derive(Debug, Clone, Copy)]
pub struct Format {
    magic: &'static [u8; 8],
    version: u16,
}

/// A body whose checksum is right, and the version that it was written in.
#[derive(Debug, Clone, Copy)]
pub struct Body<'a> {
    version: u16,
    bytes: &'a [u8],
}

/// Without a limit, a few corrupt bytes can ask for all memory. It counts decoded sizes, which
/// exceed the stored ones.
const CONFIG: bincode::config::Configuration<
    bincode::config::LittleEndian,
    bincode::config::Varint,
    bincode::config::Limit<{ MAX_BYTES * 8 }>,
> = bincode::config::standard().with_limit();

impl Format {
    /// The format that starts with `magic`, and is now written in `version`.
    pub const fn new(magic: &'static [u8; 8], version: u16) -> Self {
        Self { magic, version }
    }

    /// Whether `bytes` claim to be in this format.
    pub fn matches(self, bytes: &[u8]) -> bool {
        bytes.starts_with(self.magic)
    }

    /// The file for `value`.
    ///
    /// # Panics
    /// If `value` uses a serde feature that bincode lacks, which no derived type does by default.
    pub fn seal(self, value: &impl Serialize) -> Vec<u8> {
        let body =
            bincode::serde::encode_to_vec(value, CONFIG).expect("stored types are plain data");
        let checksum = crc32fast::hash(&body);
        [&self.magic[..], &self.version.to_le_bytes(), &checksum.to_le_bytes(), &body].concat()
    }

    /// Checks the envelope.
    ///
    /// # Errors
    /// If `bytes` are not a whole file of this format, in this version or an earlier one.
    pub fn open(self, bytes: &[u8]) -> Result<Body<'_>, FormatError> {
        if bytes.len() > MAX_BYTES {
            return Err(FormatError::TooLarge);
        }
        let Some(rest) = bytes.strip_prefix(self.magic) else {
            let is_cut_off = self.magic.starts_with(bytes);
            return Err(if is_cut_off { FormatError::Damaged } else { FormatError::Foreign });
        };
        let (version, rest) = rest.split_first_chunk().ok_or(FormatError::Damaged)?;
        let version = u16::from_le_bytes(*version);
        if version > self.version {
            return Err(FormatError::Newer);
        }
        let (checksum, bytes) = rest.split_first_chunk().ok_or(FormatError::Damaged)?;
        if version == 0 || u32::from_le_bytes(*checksum) != crc32fast::hash(bytes) {
            return Err(FormatError::Damaged);
        }
        Ok(Body { version, bytes })
    }
}

impl Body<'_> {
    /// The version, which says what type to decode.
    pub const fn version(self) -> u16 {
        self.version
    }

    /// The stored value.
    ///
    /// # Errors
    /// Unless the body is exactly one `T`.
    pub fn decode<T: DeserializeOwned>(self) -> Result<T, FormatError> {
        match bincode::serde::decode_from_slice(self.bytes, CONFIG) {
            Ok((value, length)) if length == self.bytes.len() => Ok(value),
            _ => Err(FormatError::Damaged),
        }
    }
}

/// A value that is stored as its index in a list, which may therefore grow only at its end.
#[doc(hidden)]
pub trait Coded: Copy + PartialEq + 'static {
    const CODES: &[Self];

    fn code(self) -> u8 {
        Self::CODES.iter().take_while(|&&known| known != self).count() as u8
    }

    fn from_code(code: u8) -> Option<Self> {
        Self::CODES.get(usize::from(code)).copied()
    }
}

/// What an [`io::Error`] holds when a path leads to a folder, a pipe or a device.
#[doc(hidden)]
#[derive(Debug, thiserror::Error)]
#[error("it is not a file")]
pub struct NotAFile;

/// Opens nothing but a file, since a pipe could be waited on for ever.
#[doc(hidden)]
pub fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, NotAFile));
    }
    options.open(path)
}

/// Reads a file, but no more of it than shows that it is over [`MAX_BYTES`].
///
/// # Errors
/// If it cannot be read, or is something other than a file: opening a pipe could wait for ever.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path, File::options().read(true))?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text of a file that any editor saved, with `\n` for every line end and without NULs.
#[doc(hidden)]
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    decode(bytes, detect(bytes))
}

/// As [`text`], for a file that names its encoding. Only an old one is believed, and not of a
/// file in UTF-8: an editor that converts a file leaves the `label` as it was.
pub(crate) fn labelled_text<'a>(bytes: &'a [u8], label: &[u8]) -> Cow<'a, str> {
    let detected = detect(bytes);
    let is_believed =
        |named: &&'static Encoding| ![detected, named.output_encoding()].contains(&UTF_8);
    decode(bytes, Encoding::for_label(label).filter(is_believed).unwrap_or(detected))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    // One accent is too little to go by: unless it expects Western Europe, Loïc becomes Loļc.
    const REGION: &[u8] = b"fr";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(REGION), Utf8Detection::Allow)
}

/// A byte order mark overrules `encoding`. Without its NULs, unmarked UTF-16 is Latin-1.
fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    let (text, ..) = encoding.decode(bytes);
    if text.contains(['\0', '\r']) {
        text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    }
}

/// Replaces a file so that even a power cut leaves either the old contents or the new, whole.
///
/// # Errors
/// If the disk refuses. The old contents are then untouched.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
