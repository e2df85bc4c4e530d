//! A history that is kept in memory, for a [`Rig`](crate::Rig).

use crisscross_progress::{Date, Draft, Entry, Reading};

use crate::effect::{HistoryReply, HistoryRequest};

const TODAY: Date = Date { year: 2026, month: 12, day: 29, hour: 15, minute: 30 };

#[derive(Debug, Default)]
pub(super) struct PretendHistory {
    entries: Vec<Entry>,
    moves: Vec<u8>,
}

impl PretendHistory {
    pub(super) fn add(&mut self, date: Date, draft: &Draft) -> Entry {
        let entry = draft.entry(date, self.moves.len() as u64);
        self.moves.extend(draft.moves());
        self.entries.push(entry.clone());
        entry
    }

    pub(super) fn answer(&mut self, request: HistoryRequest) -> HistoryReply {
        match request {
            HistoryRequest::Read => HistoryReply::Read(
                Box::new(self.entries.iter().cloned().collect()),
                Reading::default(),
            ),
            HistoryRequest::CatchUp => HistoryReply::Grown(Vec::new()),
            HistoryRequest::Add(draft) => HistoryReply::Grown(vec![self.add(TODAY, &draft)]),
            HistoryRequest::Fetch(place) => {
                let bytes = &self.moves[place.offset as usize..][..place.length as usize];
                HistoryReply::Fetched(
                    place.open(bytes).map(Box::new).map_err(|why| format!("{why}.")),
                )
            }
        }
    }
}
