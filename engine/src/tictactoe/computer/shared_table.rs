//! A lockless transposition table, which threads share.

use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::cpu;

/// Something that fits in the low bits of a word.
pub(super) trait PackedEntry: Copy {
    /// How many bits it takes. The rest of the word holds the end of the key.
    const BITS: u32;

    /// Never 0, which marks an unused slot.
    fn pack(self) -> u64;

    fn unpack(bits: u64) -> Self;

    /// The replacement scheme: of a full bucket, the lowest makes way for `new_entry`.
    fn keep_priority(self, new_entry: Self) -> i32;
}

/// The bytes of one entry.
pub(super) const ENTRY_BYTES: usize = size_of::<AtomicU64>();
/// How many entries share a bucket.
const BUCKET: usize = 4;

/// A hash table of fixed size that replaces what is cheapest to work out again.
///
/// An entry is one word, so no thread ever sees half of one. A key's highest bits pick its bucket
/// and its lowest are stored, so with 2 to the power of [`PackedEntry::BITS`] buckets or more, no
/// key is ever mistaken for another.
#[derive(Debug)]
pub(super) struct SharedTable<T> {
    words: Box<[AtomicU64]>,
    /// The word at which the buckets start, such that none straddles two cache lines.
    first: usize,
    shift: u32,
    entries: PhantomData<fn(T) -> T>,
}

impl<T: PackedEntry> SharedTable<T> {
    /// With this many entries, keys are told apart for certain.
    pub(super) const EXACT: usize = BUCKET << T::BITS;

    /// A table for about so many `entries`. The system supplies its memory as it is first used.
    pub(super) fn new(entries: usize) -> Self {
        let bits = Self::index_bits(entries);
        let words: Box<[AtomicU64]> = bytemuck::zeroed_slice_box((BUCKET << bits) + BUCKET);
        cpu::use_huge_pages(&words);
        let first = BUCKET - words.as_ptr().addr() / ENTRY_BYTES % BUCKET;
        Self { words, first, shift: 64 - bits, entries: PhantomData }
    }

    /// Whether a new table for `entries` would be no larger.
    pub(super) fn has_room_for(&self, entries: usize) -> bool {
        self.words.len() > BUCKET << Self::index_bits(entries)
    }

    fn index_bits(entries: usize) -> u32 {
        entries.div_ceil(BUCKET).max(2).next_power_of_two().ilog2()
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        cpu::prefetch(&self.bucket(key)[0]);
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64) -> Option<T> {
        let mut words = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        words.find(|&word| Self::holds(word, key)).map(T::unpack)
    }

    #[inline(always)]
    pub(super) fn store(&self, key: u64, entry: T) {
        let cost = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if Self::holds(word, key) => i32::MIN,
            0 => i32::MIN + 1,
            word => T::unpack(word).keep_priority(entry),
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(cost) {
            slot.store(key << T::BITS | entry.pack(), Relaxed);
        }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64] {
        let start = self.first + (key >> self.shift) as usize * BUCKET;
        &self.words[start..start + BUCKET]
    }

    #[inline(always)]
    const fn holds(word: u64, key: u64) -> bool {
        word != 0 && (word ^ key << T::BITS) >> T::BITS == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl PackedEntry for u8 {
        const BITS: u32 = 8;

        fn pack(self) -> u64 {
            self.into()
        }

        fn unpack(bits: u64) -> Self {
            bits as Self
        }

        fn keep_priority(self, _: Self) -> i32 {
            self.into()
        }
    }

    #[test]
    fn a_full_bucket_forgets_its_cheapest_entry() {
        let table = SharedTable::<u8>::new(8);
        for (key, entry) in [(0, 9), (1, 5), (2, 3), (3, 7), (1, 6), (4, 1)] {
            table.store(key, entry);
        }
        assert_eq!(
            [0, 1, 2, 3, 4].map(|key| table.probe(key)),
            [Some(9), Some(6), None, Some(7), Some(1)]
        );
    }

    #[test]
    fn at_its_exact_size_every_bit_of_a_key_counts() {
        let table = SharedTable::<u8>::new(SharedTable::<u8>::EXACT);
        table.store(0, 1);
        assert!((0..64).all(|bit| table.probe(1 << bit).is_none()));
    }
}
