//! A history that is kept in memory, for a [`Rig`](crate::Rig).

use crisscross_progress::{Date, Draft, Entry, Reading};

use super::{Chore, Tidings};

const TODAY: Date = Date { year: 2026, month: 12, day: 29, hour: 15, minute: 30 };

#[derive(Debug, Default)]
pub(crate) struct PretendHistory {
    entries: Vec<Entry>,
    moves: Vec<u8>,
}

impl PretendHistory {
    pub(crate) fn add(&mut self, date: Date, draft: &Draft) -> Entry {
        let entry = draft.entry(date, self.moves.len() as u64);
        self.moves.extend(draft.moves());
        self.entries.push(entry.clone());
        entry
    }

    pub(crate) fn answer(&mut self, chore: Chore) -> Tidings {
        match chore {
            Chore::Read => {
                Tidings::Read(Box::new(self.entries.iter().cloned().collect()), Reading::default())
            }
            Chore::CatchUp => Tidings::Grown(Vec::new()),
            Chore::Add(draft) => Tidings::Grown(vec![self.add(TODAY, &draft)]),
            Chore::Fetch(place) => {
                let bytes = &self.moves[place.offset as usize..][..place.length as usize];
                Tidings::Fetched(place.open(bytes).map(Box::new).map_err(|why| format!("{why}.")))
            }
        }
    }
}
