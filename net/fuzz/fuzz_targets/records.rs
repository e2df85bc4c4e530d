//! Text records. What is read must come out the same after being exported and read again.

#![no_main]

use crisscross_engine::record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(table) = record::read(bytes) {
        let exported = record::write(&table);
        let again = record::read(exported.as_bytes()).expect("our own record is read");
        assert_eq!(record::write(&again), exported);
    }
});
