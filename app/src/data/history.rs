//! The writer's side of the history.

use std::io;

use crisscross_progress::{Date, History, NewEntry, Statistics};
use crisscross_ui::{HistoryReply, HistoryRequest, ShellText, explain};

use super::Folder;

#[derive(Debug)]
pub(super) struct HistoryWriter {
    folder: Folder,
    history: History,
    unwritten: Vec<(Date, NewEntry)>,
    /// Whether the app has been told of entries that the file lacked. Once the file has them, the
    /// app reads it afresh rather than hear of them twice.
    is_app_ahead: bool,
}

impl HistoryWriter {
    pub(super) fn new(folder: Folder) -> Self {
        let history = History::new(folder.path());
        Self { folder, history, unwritten: Vec::new(), is_app_ahead: false }
    }

    pub(super) fn add(&mut self, new_entry: NewEntry) {
        self.unwritten.push((today(), new_entry));
    }

    pub(super) fn has_unwritten_result(&self) -> bool {
        self.unwritten.iter().any(|(_, new_entry)| is_result(new_entry))
    }

    /// Writes whatever the disk has not taken yet.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        if !self.unwritten.is_empty() {
            self.folder.disk().append(&self.history, &self.unwritten)?;
            self.unwritten.clear();
        }
        Ok(())
    }

    /// The answer to `request`, once anything that it adds has been [added](Self::add) and flushed.
    pub(super) fn answer(&mut self, request: &HistoryRequest) -> io::Result<HistoryReply> {
        let is_written = self.unwritten.is_empty();
        Ok(match request {
            HistoryRequest::Fetch(location) => {
                let bytes = self.history.moves(*location).map_err(|error| explain(&error));
                let in_words = |error| ShellText::Format(error).to_string();
                let table = bytes.and_then(|bytes| location.open(&bytes).map_err(in_words));
                HistoryReply::Fetched(table.map(Box::new))
            }
            HistoryRequest::Read => self.read()?,
            HistoryRequest::Add(new_entry) if !is_written => {
                self.is_app_ahead = true;
                HistoryReply::Grown(vec![new_entry.entry(today(), 0)])
            }
            _ if is_written && self.is_app_ahead => self.read()?,
            HistoryRequest::Add(_) | HistoryRequest::CatchUp => {
                let mut entries = Vec::new();
                // What cannot be read now is read the next time.
                let _ = self.history.catch_up(|entry| entries.push(entry));
                HistoryReply::Grown(entries)
            }
        })
    }

    fn read(&mut self) -> io::Result<HistoryReply> {
        let mut statistics = Box::<Statistics>::default();
        self.history = History::new(self.folder.path());
        let skipped = self.history.catch_up(|entry| statistics.add(entry))?;
        self.unwritten.iter().for_each(|(date, new)| statistics.add(new.entry(*date, 0)));
        self.is_app_ahead = !self.unwritten.is_empty();
        Ok(HistoryReply::Read(statistics, skipped))
    }
}

/// Whether `new_entry` is about a game, and not a profile.
pub(super) fn is_result(new_entry: &NewEntry) -> bool {
    new_entry.entry(Date::default(), 0).round().is_some()
}

pub(super) fn today() -> Date {
    local_date(&jiff::Zoned::now())
}

pub(super) fn local_date(time: &jiff::Zoned) -> Date {
    let [month, day, hour, minute] =
        [time.month(), time.day(), time.hour(), time.minute()].map(i8::unsigned_abs);
    Date { year: time.year().unsigned_abs(), month, day, hour, minute }
}
