//! A history that is kept in memory, for a [`Rig`](crate::Rig).

use crisscross_progress::{Date, Entry, NewEntry, Skipped};

use crate::effect::{HistoryReply, HistoryRequest};
use crate::words::errors;

pub(super) const TODAY: Date = Date { year: 2026, month: 12, day: 29, hour: 15, minute: 30 };

#[derive(Debug, Default)]
pub(super) struct PretendHistory {
    entries: Vec<Entry>,
    moves: Vec<u8>,
}

impl PretendHistory {
    pub(super) fn add(&mut self, date: Date, new_entry: &NewEntry) -> Entry {
        let entry = new_entry.entry(date, self.moves.len() as u64);
        self.moves.extend(new_entry.moves());
        self.entries.push(entry.clone());
        entry
    }

    pub(super) fn answer(&mut self, request: HistoryRequest) -> HistoryReply {
        match request {
            HistoryRequest::Read => {
                let statistics = self.entries.iter().cloned().collect();
                HistoryReply::Read(Box::new(statistics), Skipped::default())
            }
            HistoryRequest::CatchUp => HistoryReply::Grown(Vec::new()),
            HistoryRequest::Add(entry) => HistoryReply::Grown(vec![self.add(TODAY, &entry)]),
            HistoryRequest::Fetch(place) => {
                let bytes = &self.moves[place.offset as usize..][..place.length as usize];
                HistoryReply::Fetched(place.open(bytes).map(Box::new).map_err(errors::format))
            }
        }
    }
}
