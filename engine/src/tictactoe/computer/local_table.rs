//! A transposition table for one thread: what a proof remembers about positions that it has seen.

/// A hash table that starts empty, grows with use up to a limit, and then replaces its oldest
/// entries.
///
/// It holds whole keys, so it never mistakes one key for another.
#[derive(Debug)]
pub(super) struct LocalTable<T> {
    /// Each key has a pair of slots, the more recent one first. Key 0 marks an unused slot.
    pairs: Vec<[(u64, T); 2]>,
    max_pairs: usize,
    stored_since_growing: usize,
}

impl<T: Copy + Default> LocalTable<T> {
    const FIRST_PAIRS: usize = 128;

    /// A table of at most `megabytes`, which needs half as much again while it grows to that.
    pub(super) fn new(megabytes: usize) -> Self {
        let fitting = (megabytes << 20) / size_of::<[(u64, T); 2]>();
        Self { pairs: Vec::new(), max_pairs: 1 << fitting.ilog2(), stored_since_growing: 0 }
    }

    pub(super) fn probe(&self, key: u64) -> Option<T> {
        let pair = self.pairs.get(self.index(key))?;
        pair.iter().find(|slot| slot.0 == key && key != 0).map(|slot| slot.1)
    }

    pub(super) fn store(&mut self, key: u64, value: T) {
        if self.stored_since_growing >= self.pairs.len() && self.pairs.len() < self.max_pairs {
            self.grow();
        }
        self.stored_since_growing += 1;
        self.insert(key, value);
    }

    fn index(&self, key: u64) -> usize {
        key as usize & self.pairs.len().wrapping_sub(1)
    }

    fn insert(&mut self, key: u64, value: T) {
        let index = self.index(key);
        let pair = &mut self.pairs[index];
        if pair[0].0 != key {
            pair[1] = pair[0];
        }
        pair[0] = (key, value);
    }

    fn grow(&mut self) {
        let length = (2 * self.pairs.len()).max(Self::FIRST_PAIRS);
        let old = std::mem::replace(&mut self.pairs, vec![Default::default(); length]);
        for (key, value) in old.into_iter().flat_map(|[newer, older]| [older, newer]) {
            if key != 0 {
                self.insert(key, value);
            }
        }
        self.stored_since_growing = self.pairs.len() / 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_no_room_until_it_is_used() {
        let table = LocalTable::<u32>::new(1);
        assert_eq!((table.pairs.capacity(), table.probe(7)), (0, None));
    }

    #[test]
    fn it_keeps_the_latest_value_of_each_key_while_it_grows() {
        let mut table = LocalTable::new(1);
        for key in 1..5000 {
            table.store(key, 0);
            table.store(key, key * 3);
        }
        assert!((1..5000).all(|key| table.probe(key) == Some(key * 3)));
        assert_eq!((table.probe(0), table.probe(5000)), (None, None));
    }

    #[test]
    fn at_its_limit_it_forgets_the_oldest() {
        let mut table = LocalTable::new(1);
        for key in 1..=200_000 {
            table.store(key, key);
        }
        assert_eq!(size_of_val(&table.pairs[..]), 1 << 20);
        assert_eq!((table.probe(1), table.probe(200_000)), (None, Some(200_000)));
    }
}
