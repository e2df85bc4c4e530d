//! Open, Save as and Export: from asking for a file to using it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crisscross_engine::{Table, record};

use super::outbox::Outbox;
use crate::effect::{Effect, FilePurpose};
use crate::games;
use crate::overlay::dialog::Dialog;
use crate::overlay::{Overlay, Overlays};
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

pub(super) fn on_unread(path: &Path, why: String, overlays: &mut Overlays, out: &mut Outbox) {
    on_failed(tr!("file-unread", file = name(path), why), false, overlays, out);
}

pub(super) fn on_written(
    path: &Path,
    outcome: io::Result<()>,
    overlays: &mut Overlays,
    out: &mut Outbox,
) {
    let file = name(path);
    match outcome {
        Ok(()) => {
            overlays.close(|it| matches!(it, Overlay::Dialog(Dialog::NameFile { .. })));
            out.notices.news(tr!("file-saved", file));
        }
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            on_failed(tr!("file-exists", file), true, overlays, out);
        }
        Err(error) => {
            on_failed(tr!("file-unwritten", file, why = explain(&error)), false, overlays, out)
        }
    }
}

/// Says why under the typed name if there is one, and else in a notice.
pub(super) fn on_failed(why: String, exists: bool, overlays: &mut Overlays, out: &mut Outbox) {
    match overlays.top_mut() {
        Some(Overlay::Dialog(Dialog::NameFile { failure, may_replace, .. })) => {
            (*failure, *may_replace) = (Some(why), exists);
        }
        _ => out.notices.error(why),
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
