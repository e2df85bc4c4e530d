//! What the interface asks of the world outside it, and what it hears back.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;

use crisscross_engine::coach::{Finding, Study};
use crisscross_engine::{Answer, Question, Save, Snapshot, Table, Viewer};
use crisscross_net::client::{Options, Plan, Request, Ticket, Update};
use crisscross_progress::{Date, Entry, MovesLocation, NewEntry, Skipped, Statistics};

use crate::component::job::Job;
use crate::games::{ReviewMessage, puzzles};
use crate::preferences::Preferences;
use crate::sound::Sound;
use crate::words::{Phrase, phrase, tr};

/// Something for the program around the interface to do. Effects are carried out in order.
///
/// Match it under `#[deny(clippy::wildcard_enum_match_arm)]`, so that a new one is not passed over.
#[derive(Debug)]
#[non_exhaustive]
pub enum Effect {
    /// Answer this off the window's thread, with [`Report::Answered`].
    Think(Box<Question>),
    /// Carry this out off the window's thread, and answer with [`Report::Studied`].
    Study(Study),
    /// Another game is now the running one. Throw away the crash copy of the last.
    Forget,
    /// This is the latest state of the running game, for its crash copy.
    Keep(Save),
    /// The player has answered the [`Offer`] with this number.
    Settle(usize, OfferAnswer),
    /// The [`Offer`] with this number is taken up by this client. Its file becomes that client's.
    Resume(usize, Client),
    /// Start a network client, and pass on what it says as [`Report::Online`]. Store and delete its
    /// tickets as it asks.
    Connect(Client, Box<Plan>, Options),
    /// Pass this on to a client.
    Request(Client, Request),
    /// Do this with the history, and answer with [`Report::History`].
    History(HistoryRequest),
    /// Do this with the shelf of unfinished games.
    #[doc(hidden)]
    Shelf(ShelfRequest),
    /// Put this on the clipboard.
    Copy(String),
    /// Store these preferences.
    Remember(Box<Preferences>),
    /// Let the player choose a file, suggesting this name.
    ChooseFile(FilePurpose, String),
    /// Read a save or record, and answer with [`Report::Read`].
    Read(PathBuf),
    /// Write a file, and answer with [`Report::Written`].
    Write {
        /// Where to.
        path: PathBuf,
        /// The whole file.
        contents: Vec<u8>,
        /// Whether a file of that name may be replaced.
        may_replace: bool,
    },
    /// Play this sound, over any others.
    Play(Sound),
    /// Open the manual.
    ShowManual,
    /// Write a copy of the manual, and answer with [`Report::Written`].
    WriteManual {
        /// Where to.
        path: PathBuf,
        /// Whether a file of that name may be replaced.
        may_replace: bool,
    },
    /// Draw the player's eye to the window, which is in the background.
    RequestAttention,
    /// The running game is no longer followed. Its crash copy stays as it is, whatever comes next.
    Abandon,
    /// End the program, leaving the running game to be offered at the next start.
    Close,
    /// End the program, leaving no game behind.
    Exit,
    /// Carry this out off the window's thread, and answer with the report that it gives.
    #[doc(hidden)]
    Work(Work),
    /// Have the screen reader say this, if one is running.
    #[doc(hidden)]
    Announce(String),
}

/// What came of an [`Effect`].
#[derive(Debug)]
#[non_exhaustive]
pub enum Report {
    /// A computer player has decided.
    Answered(Answer),
    /// A position of a review has been analysed.
    Studied(Finding),
    /// The player chose this file, and agreed to replace it if it exists.
    FileChosen(FilePurpose, PathBuf),
    /// The system's file dialog has been asked for, and may or may not appear. This path would be
    /// a good start for typing one instead.
    FileDialogAsked(FilePurpose, PathBuf),
    /// The system has no file dialog. This path would be a good start.
    NoFileDialog(FilePurpose, PathBuf),
    /// The game in a file, or why there is none.
    Read(PathBuf, Result<Box<Table>, String>),
    /// A file was written, or not.
    Written(PathBuf, std::io::Result<()>),
    /// [`Effect::Close`] was called off, since the game could not be kept, for this reason.
    CannotKeep(String),
    /// The disk has taken all that it had refused.
    Saved,
    /// A network client has news.
    Online(Client, Box<Update>),
    /// A client's ticket could not be stored, for this reason, or can be again.
    SeatKept(Client, Result<(), String>),
    /// What came of a request to the history.
    History(HistoryReply),
    /// The date by which the history would file a game now. It comes with each
    /// [`HistoryRequest::CatchUp`].
    #[doc(hidden)]
    Today(Date),
    /// What came of a request to the shelf, or news that it has changed.
    #[doc(hidden)]
    Shelf(ShelfReply),
    /// Something worth telling the player.
    News(String),
    /// Something went wrong that the player should know of.
    Trouble(String),
    /// What came of an [`Effect::Work`].
    #[doc(hidden)]
    Worked(Worked),
}

/// Thinking for the analysis board, or for puzzles.
#[doc(hidden)]
#[derive(Debug)]
pub struct Work(pub(crate) Job<Worked>);

// A released effect had both. They still hold, since a job owns all that it touches.
impl UnwindSafe for Work {}
impl RefUnwindSafe for Work {}

impl Work {
    pub fn carry_out(self) -> Report {
        Report::Worked(self.0.carry_out())
    }
}

/// A message for the screen that asked for some [`Work`].
#[doc(hidden)]
#[derive(Debug)]
pub struct Worked(pub(crate) WorkMessage);

#[derive(Debug)]
pub(crate) enum WorkMessage {
    Review(ReviewMessage),
    Puzzles(puzzles::Message),
}

impl Effect {
    pub(crate) fn work(job: Job<WorkMessage>) -> Self {
        Self::Work(Work(job.map(Worked)))
    }
}

/// Tells one network client from every other that the app has asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(u64);

impl Client {
    /// The client with this number.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }
}

/// What a file is wanted for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FilePurpose {
    /// To open a save or a record.
    Open,
    /// To save the game.
    Save,
    /// To write the game's text record.
    Export,
    /// To save a copy of the manual.
    Manual,
    /// To write a game of five in a row in SGF.
    ExportSgf,
    /// To write one as Piskvork does.
    ExportPsq,
}

impl FilePurpose {
    /// The title of the dialog that asks for the file, in English.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a game",
            Self::Save => "Save this game",
            Self::Export => "Export this game as text",
            Self::Manual => "Save a copy of the manual",
            Self::ExportSgf => "Export this game as SGF",
            Self::ExportPsq => "Export this game for Piskvork",
        }
    }

    /// [`Self::title`] in the player's language.
    #[doc(hidden)]
    pub fn heading(self) -> String {
        match self {
            Self::Open => tr!("file-open-heading"),
            Self::Save => tr!("file-save-heading"),
            Self::Export => tr!("file-export-heading"),
            Self::Manual => tr!("file-manual-heading"),
            Self::ExportSgf => tr!("file-sgf-heading"),
            Self::ExportPsq => tr!("file-psq-heading"),
        }
    }

    pub(crate) fn verb(self) -> Phrase {
        match self {
            Self::Open => phrase!("file-open-verb"),
            Self::Save | Self::Manual => phrase!("file-save-verb"),
            Self::Export | Self::ExportSgf | Self::ExportPsq => phrase!("file-export-verb"),
        }
    }
}

/// A game that was left unfinished, to be offered at the start or taken from the shelf.
#[derive(Debug)]
pub struct Offer {
    pub(crate) number: usize,
    pub(crate) game: Unfinished,
    pub(crate) date: String,
}

#[derive(Debug)]
pub(crate) enum Unfinished {
    Table(Box<Table>, Box<Snapshot>),
    Seat(Box<Ticket>),
}

impl Unfinished {
    fn of_table(table: Table) -> Self {
        let snapshot = Box::new(table.snapshot(Viewer::Humans));
        Self::Table(Box::new(table), snapshot)
    }

    /// Whether deleting it counts as a loss.
    pub(crate) fn would_forfeit(&self) -> bool {
        matches!(self, Self::Seat(ticket) if ticket.forfeit().is_some())
    }
}

impl Offer {
    /// `number` comes back in [`Effect::Settle`]. `date` is when the game was left, in words.
    pub fn new(number: usize, table: Table, date: String) -> Self {
        Self { number, game: Unfinished::of_table(table), date }
    }

    /// The same for a seat in an online game. Yes comes back as [`Effect::Resume`].
    pub fn of_seat(number: usize, ticket: Ticket, date: String) -> Self {
        Self { number, game: Unfinished::Seat(Box::new(ticket)), date }
    }

    /// What it is settled by.
    #[doc(hidden)]
    pub const fn number(&self) -> usize {
        self.number
    }
}

/// The answer to "Continue your last game?".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OfferAnswer {
    /// Its file becomes the running game's crash copy.
    Continue,
    /// Its file is deleted.
    Delete,
    /// Its file stays for the next start.
    Later,
}

/// Something to do with the shelf.
#[doc(hidden)]
#[derive(Debug)]
pub enum ShelfRequest {
    /// Another game is now the running one. Shelve the last, whose latest state this is.
    Put(Save),
    /// Answer with [`ShelfReply::Listed`].
    List,
    /// Answer with [`ShelfReply::Taken`], unless that game is gone.
    Take(ShelfKey, OfferAnswer),
}

/// What came of a [`ShelfRequest`].
#[doc(hidden)]
#[derive(Debug)]
pub enum ShelfReply {
    /// Every game on the shelf, the last played first.
    Listed(Vec<Shelved>),
    /// A game, and what it was wanted for. No other window can have it until the offer is settled.
    Taken(Offer, OfferAnswer),
}

/// Tells a game on the shelf from every other, and from itself once it has been played on.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShelfKey(pub u64);

/// A game on the shelf, to look at.
#[doc(hidden)]
#[derive(Debug)]
pub struct Shelved {
    pub key: ShelfKey,
    pub(crate) game: Unfinished,
    /// When it was last played, unless its file gives a time that no calendar has.
    pub(crate) date: Option<Date>,
}

impl Shelved {
    pub fn new(key: ShelfKey, table: Table, date: Option<Date>) -> Self {
        Self { key, game: Unfinished::of_table(table), date }
    }

    pub fn of_seat(key: ShelfKey, ticket: Ticket, date: Option<Date>) -> Self {
        Self { key, game: Unfinished::Seat(Box::new(ticket)), date }
    }
}

/// Something to do with the history. Each is answered by one [`HistoryReply`], in order.
#[derive(Debug)]
pub enum HistoryRequest {
    /// Read all of it.
    Read,
    /// Read what other copies of the app have added.
    CatchUp,
    /// Date this and add it, then catch up.
    Add(NewEntry),
    /// Open the game whose moves are there.
    Fetch(MovesLocation),
}

/// What came of a [`HistoryRequest`].
#[derive(Debug)]
pub enum HistoryReply {
    /// All of the history, and what had to be left out.
    Read(Box<Statistics>, Skipped),
    /// The entries since the last reply.
    Grown(Vec<Entry>),
    /// A past game, or why it cannot be had.
    Fetched(Result<Box<Table>, String>),
}
