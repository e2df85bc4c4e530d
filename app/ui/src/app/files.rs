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
    draft: Option<(FilePurpose, Draft)>,
}

/// A game as a file.
#[derive(Debug)]
pub(super) struct Draft {
    /// The name to suggest.
    name: String,
    contents: Vec<u8>,
}

impl Draft {
    /// Nothing if that `purpose` writes no game, or not this one.
    pub(super) fn of(purpose: FilePurpose, table: &Table) -> Option<Self> {
        let (extension, contents) = match purpose {
            FilePurpose::Save => ("crisscross", table.save().to_bytes(SystemTime::now())),
            FilePurpose::Export => ("txt", record::write(table).into_bytes()),
            FilePurpose::ExportSgf => ("sgf", games::sgf(table)?.into_bytes()),
            FilePurpose::ExportPsq => ("psq", games::psq(table)?.into_bytes()),
            FilePurpose::Open | FilePurpose::Manual => return None,
        };
        Some(Self {
            name: format!("{}.{extension}", games::title(table.setup().rules())),
            contents,
        })
    }
}

impl Files {
    /// Has the player choose a file, to write `draft` to if there is one.
    pub(super) fn choose(&mut self, purpose: FilePurpose, draft: Option<Draft>) -> Effect {
        let name = match &draft {
            Some(draft) => draft.name.clone(),
            None if purpose == FilePurpose::Manual => format!("{}.pdf", tr!("file-manual-name")),
            None => String::new(),
        };
        self.draft = draft.map(|draft| (purpose, draft));
        Effect::ChooseFile(purpose, name)
    }

    /// What the system's dialog was opened for, now that it has given a file.
    pub(super) fn on_chosen(&mut self, purpose: FilePurpose) -> Option<Draft> {
        self.asked = None;
        self.draft.take_if(|(wanted, _)| *wanted == purpose).map(|(_, draft)| draft)
    }
}

/// Reads or writes `path`. Nothing if that takes a game, and there is none.
pub(super) fn use_file(
    purpose: FilePurpose,
    path: PathBuf,
    may_replace: bool,
    draft: Option<Draft>,
) -> Option<Effect> {
    Some(match purpose {
        FilePurpose::Open => Effect::Read(path),
        FilePurpose::Manual => Effect::WriteManual { path, may_replace },
        _ => Effect::Write { path, contents: draft?.contents, may_replace },
    })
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
