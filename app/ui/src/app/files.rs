//! Open, Save as and Export: from asking for a file to using it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crisscross_engine::{Table, record};

use crate::effect::{Effect, FilePurpose};
use crate::games;
use crate::words::errors::explain;
use crate::words::tr;

#[derive(Debug, Default)]
pub(super) struct Files {
    /// What the system's file dialog was last asked for, in case it never came.
    pub(super) asked: Option<(FilePurpose, PathBuf)>,
    /// What that dialog is to write. The window stays usable behind it, and may turn to another game.
    contents: Option<(FilePurpose, Vec<u8>)>,
}

impl Files {
    /// Has the player choose a file. `table` is the game that there is to save.
    pub(super) fn choose(&mut self, purpose: FilePurpose, table: Option<&Table>) -> Effect {
        let game = table.map(|table| games::title(table.setup().rules())).unwrap_or_default();
        let name = match purpose {
            FilePurpose::Open => String::new(),
            FilePurpose::Manual => format!("{}.pdf", tr!("file-manual-name")),
            FilePurpose::Save => format!("{game}.save"),
            FilePurpose::Export => format!("{game}.txt"),
        };
        self.contents = contents(purpose, table).map(|contents| (purpose, contents));
        Effect::ChooseFile(purpose, name)
    }

    /// Like [`use_file`], for the file that the system's dialog has given.
    pub(super) fn on_chosen(
        &mut self,
        purpose: FilePurpose,
        path: PathBuf,
        table: Option<&Table>,
    ) -> Option<Effect> {
        self.asked = None;
        match self.contents.take_if(|(wanted, _)| *wanted == purpose) {
            Some((_, contents)) => Some(Effect::Write { path, contents, may_replace: true }),
            None => use_file(purpose, path, true, table),
        }
    }
}

/// Reads or writes `path`. Nothing if that takes a game, and there is none.
pub(super) fn use_file(
    purpose: FilePurpose,
    path: PathBuf,
    may_replace: bool,
    table: Option<&Table>,
) -> Option<Effect> {
    Some(match purpose {
        FilePurpose::Open => Effect::Read(path),
        FilePurpose::Manual => Effect::WriteManual { path, may_replace },
        FilePurpose::Save | FilePurpose::Export => {
            Effect::Write { path, contents: contents(purpose, table)?, may_replace }
        }
    })
}

fn contents(purpose: FilePurpose, table: Option<&Table>) -> Option<Vec<u8>> {
    match purpose {
        FilePurpose::Save => Some(table?.save().to_bytes(SystemTime::now())),
        FilePurpose::Export => Some(record::write(table?).into_bytes()),
        FilePurpose::Open | FilePurpose::Manual => None,
    }
}

pub(super) fn saved(path: &Path) -> String {
    tr!("file-saved", file = name(path))
}

pub(super) fn unread(path: &Path, why: String) -> String {
    tr!("file-unread", file = name(path), why)
}

pub(super) fn unwritten(path: &Path, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::AlreadyExists => tr!("file-exists", file = name(path)),
        _ => tr!("file-unwritten", file = name(path), why = explain(error)),
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
