//! The data folder.
//!
//! ```text
//! settings.json      the preferences
//! resume.save        the game that closing the window left behind
//! running/ID.save    the crash copy of a running game, or of one whose app died
//! shelf/ID.save      a game that made way for another
//! history/           every finished game and change to a profile
//! set-aside/         files that could not be read
//! ```
//!
//! The file of an online game holds the way back to its seat, and is treated like any other.

mod autosave;
mod disk;
mod file_lock;
mod folder;
mod history;
mod saved_games;
mod settings;
mod shelf;
mod stored_game;
#[cfg(test)]
mod tests;
mod writer;

use crisscross_engine::Save;
use crisscross_ui::{Client, HistoryRequest, OfferAnswer, Preferences, Report, ShelfRequest};

pub(crate) use file_lock::FileLock;
pub(crate) use folder::Folder;
pub(crate) use settings::chosen_language;
pub(crate) use writer::Writer;

/// A change to what the folder is to hold. Jobs are taken in order.
#[derive(Debug)]
pub(crate) enum Job {
    Keep(Save),
    Forget,
    /// Leave the running game for the next start, in whatever state the disk has it.
    Abandon,
    Settle(usize, OfferAnswer),
    Resume(usize, Client),
    KeepSeat(Client, Vec<u8>),
    ForgetSeat(Client),
    /// The client has ended. Leave any seat that it still had for the next start.
    LeaveSeatForLater(Client),
    Remember(Box<Preferences>),
    History(HistoryRequest),
    Shelf(ShelfRequest),
    /// Leave the running game for the next start, and finish.
    Close,
    /// Leave no game behind, and finish.
    Exit,
}

impl Job {
    pub(crate) const fn is_last(&self) -> bool {
        matches!(self, Self::Close | Self::Exit)
    }
}

/// What the writer has to say.
#[derive(Debug)]
pub(crate) enum Reply {
    Report(Report),
    /// This ticket is on disk, which a room in this app waits for before it tells a result.
    SeatStored(Client, Vec<u8>),
    /// Everything is on disk, and the program may end.
    Finished,
}
