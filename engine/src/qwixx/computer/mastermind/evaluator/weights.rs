//! The trained networks, which are part of the program.
//!
//! A file is [`HEADER`], then every weight as a little-endian `i16` that counts [`QUANTUM`]s.

use std::sync::OnceLock;

use super::network::Network;
use super::vector::{Vector, WIDTH};
use crate::qwixx::Sheet;

/// Ends in the version, which changes with the features or the shape of the network.
pub(crate) const HEADER: &[u8] = b"QWIXXNN1";
/// Fixed-point quantisation: the difference between neighbouring weights.
pub(crate) const QUANTUM: f32 = 1.0 / 4096.0;

macro_rules! files {
    ($($sheet:literal),*) => {
        [$([
            include_bytes!(concat!("weights/", $sheet, "-solo.bin")),
            include_bytes!(concat!("weights/", $sheet, "-duel.bin")),
            include_bytes!(concat!("weights/", $sheet, "-group.bin")),
        ]),*]
    };
}

/// For each sheet, the files for one player, for two, and for more.
static FILES: [[&[u8]; 3]; Sheet::ALL.len()] =
    files!("classic", "mixed-colours", "mixed-numbers", "bonus");

impl Network {
    /// The network for a game, which is unpacked when it is first needed.
    pub(crate) fn trained(sheet: Sheet, seat_count: usize) -> &'static Self {
        static UNPACKED: [[OnceLock<Network>; 3]; Sheet::ALL.len()] =
            [const { [const { OnceLock::new() }; 3] }; Sheet::ALL.len()];
        let table = seat_count.clamp(1, 3) - 1;
        UNPACKED[sheet as usize][table].get_or_init(|| {
            Self::unpack(sheet, FILES[sheet as usize][table]).expect("a test unpacks every file")
        })
    }

    /// The network in `file`, if that is of this version and for `sheet`.
    pub(crate) fn unpack(sheet: Sheet, file: &[u8]) -> Option<Self> {
        let weights = file.strip_prefix(HEADER)?;
        let vector = |bytes: &[u8; 2 * WIDTH]| {
            let quanta = |index| i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
            Vector(std::array::from_fn(|index| QUANTUM * f32::from(quanta(index))))
        };
        let (vectors, rest) = weights.as_chunks();
        (vectors.len() == Self::size(sheet) && rest.is_empty())
            .then(|| Self { vectors: vectors.iter().map(vector).collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_unpacks_but_not_if_it_is_cut_or_of_another_version() {
        for sheet in Sheet::ALL {
            for file in FILES[sheet as usize] {
                assert!(Network::unpack(sheet, file).is_some(), "{sheet}");
                assert_eq!(Network::unpack(sheet, &file[..file.len() - 1]), None);
                assert_eq!(Network::unpack(sheet, &[b"QWIXXNN0", &file[8..]].concat()), None);
            }
        }
    }
}
