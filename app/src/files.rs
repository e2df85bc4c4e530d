//! The player's own files: choosing, reading and writing them.

use std::io;
use std::path::{Path, PathBuf};

use crisscross_engine::{Table, record, storage};
use crisscross_ui::{FilePurpose, Report, ShellText};

use crate::system::{CurrentSystem, FileDialog, System};

pub(crate) fn usual_folder() -> PathBuf {
    dirs::document_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default()
}

/// Shows the system's file dialog. One that fails to appear answers just as Cancel does.
pub(crate) async fn choose(purpose: FilePurpose, name: String) -> Option<Report> {
    let folder = usual_folder();
    let dialog = rfd::AsyncFileDialog::new().set_title(purpose.heading()).set_directory(&folder);
    let chosen = match purpose {
        FilePurpose::Open => dialog.pick_file().await,
        _ => {
            // With a filter, Windows and macOS put the ending back on a name that is typed without.
            let ending = name.rsplit('.').next().unwrap_or_default();
            let dialog = dialog.add_filter(format!(".{ending}"), &[ending]);
            dialog.set_file_name(&name).save_file().await
        }
    };
    if let Some(file) = chosen {
        return Some(Report::FileChosen(purpose, file.path().to_owned()));
    }
    match CurrentSystem::file_dialog() {
        FileDialog::BuiltIn => None,
        FileDialog::Installed => Some(Report::News(ShellText::NoFileChosen.to_string())),
        FileDialog::Missing => Some(Report::NoFileDialog(purpose, folder.join(name))),
    }
}

/// The game in a save or a record, or why there is none, as a sentence.
pub(crate) fn read(path: &Path) -> Result<Table, String> {
    let loaded = record::load(&expand_home(path));
    let mut table = loaded.map_err(|error| ShellText::Load(&error).to_string())?;
    // In mid-turn there may be secret choices to keep.
    if table.position().awaits_roll() {
        table.set_house_rules(table.setup().house_rules().or_usual());
    }
    Ok(table)
}

pub(crate) fn write(path: &Path, contents: &[u8], may_replace: bool) -> io::Result<()> {
    let path = expand_home(path);
    if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else if !may_replace && path.exists() {
        Err(io::ErrorKind::AlreadyExists.into())
    } else {
        storage::write(&path, contents)
    }
}

/// A typed name may start with `~`, which no shell has expanded.
fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), dirs::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use crisscross_engine::{Move, Seat};

    use super::*;

    #[test]
    fn a_game_without_house_rules_goes_to_the_open_table_only_between_turns() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let is_open = |contents: &[u8]| {
            write(&path, contents, true).unwrap();
            read(&path).unwrap().setup().is_open_table()
        };
        let text = b"game: qwixx\nplayers: Ann, Bob\n1 1 2 4 5 6 | R2 Y2 | R3";
        assert!(is_open(text));

        let mut table = record::read(text).unwrap();
        table.play(Seat::SECOND, Move::Roll).unwrap();
        assert!(!is_open(&table.save().to_bytes(SystemTime::now())));
    }
}
