//! Saved games, tickets and stored rooms.

#![no_main]

use std::time::SystemTime;

use crisscross_engine::Save;
use crisscross_net::client::Ticket;

/// A magic word and a version come before the checksum.
const CHECKSUM: std::ops::Range<usize> = 10..14;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A ticket ends with a room, and a room with a save. Each is read on its own, from the inside
    // out and with its checksum mended, or the fuzzer would never get past those.
    let mut bytes = bytes.to_vec();
    for start in (0..bytes.len()).rev() {
        let file = &mut bytes[start..];
        if file.starts_with(b"CRIS") && file.len() >= CHECKSUM.end {
            let checksum = crc32fast::hash(&file[CHECKSUM.end..]);
            file[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
            read(file);
        }
    }
});

fn read(file: &[u8]) {
    if let Ok(loaded) = Save::load(file) {
        let again = Save::load(&loaded.table.save().to_bytes(SystemTime::UNIX_EPOCH));
        assert_eq!(again.expect("our own save loads").table.position(), loaded.table.position());
    }
    if let Ok(ticket) = Ticket::from_bytes(file) {
        assert_eq!(Ticket::from_bytes(&ticket.to_bytes()), Ok(ticket));
    }
    crisscross_net::fuzz_stored_room(file);
}
