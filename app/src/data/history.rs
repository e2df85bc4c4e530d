//! The writer's side of the history.

use std::io;

use crisscross_progress::{Date, Draft, History, Ledger, Reading};
use crisscross_ui::{Chore, Report, Tidings, explain};

use super::Folder;

#[derive(Debug)]
pub(super) struct Scribe {
    folder: Folder,
    history: History,
    /// What the disk has refused so far. The app has been told of it all the same.
    unwritten: Vec<(Date, Draft)>,
    trouble: Option<Report>,
}

impl Scribe {
    pub(super) fn new(folder: Folder) -> Self {
        Self { history: History::new(folder.path()), folder, unwritten: Vec::new(), trouble: None }
    }

    pub(super) fn work(&mut self, chore: Chore) -> Tidings {
        match chore {
            Chore::Read => self.read().unwrap_or_else(|error| {
                self.complain("Your earlier games could not be read.", &error);
                Tidings::Read(Box::default(), Reading::default())
            }),
            Chore::CatchUp => self.catch_up(),
            Chore::Add(draft) => self.add(draft),
            Chore::Fetch(place) => {
                let bytes = self.history.moves(place).map_err(|error| explain(&error));
                let table = bytes.and_then(|it| place.open(&it).map_err(|why| format!("{why}.")));
                Tidings::Fetched(table.map(Box::new))
            }
        }
    }

    /// What the player has yet to be told about the disk.
    pub(super) const fn take_trouble(&mut self) -> Option<Report> {
        self.trouble.take()
    }

    fn complain(&mut self, what: &str, error: &io::Error) {
        self.trouble = Some(Report::Trouble(format!("{what} {}", explain(error))));
    }

    fn add(&mut self, draft: Draft) -> Tidings {
        let (was_behind, date) = (!self.unwritten.is_empty(), today());
        let entry = draft.entry(date, 0);
        self.unwritten.push((date, draft));
        match self.flush() {
            // The app has had some of these already, so it starts afresh.
            Ok(()) if was_behind => self.work(Chore::Read),
            Ok(()) => self.catch_up(),
            Err(error) => {
                if !was_behind {
                    self.complain("Your stats are not being saved.", &error);
                }
                Tidings::Grown(vec![entry])
            }
        }
    }

    /// Writes whatever the disk has not taken yet.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        if !self.unwritten.is_empty() {
            self.history.append(&self.unwritten)?;
            self.unwritten.clear();
        }
        Ok(())
    }

    fn read(&mut self) -> io::Result<Tidings> {
        let mut ledger = Box::<Ledger>::default();
        self.history = History::new(self.folder.path());
        let reading = self.history.catch_up(|entry| ledger.add(entry))?;
        Ok(Tidings::Read(ledger, reading))
    }

    fn catch_up(&mut self) -> Tidings {
        let mut entries = Vec::new();
        // What cannot be read now is read the next time.
        let _ = self.history.catch_up(|entry| entries.push(entry));
        Tidings::Grown(entries)
    }
}

fn today() -> Date {
    let now = jiff::Zoned::now();
    let [month, day, hour, minute] =
        [now.month(), now.day(), now.hour(), now.minute()].map(i8::unsigned_abs);
    Date { year: now.year().unsigned_abs(), month, day, hour, minute }
}
