//! Open, Save as and Export, and the other reports from outside.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crisscross_engine::{Table, record};

use super::{App, Effect, Errand, Report};
use crate::overlay::dialog::Dialog;

impl App {
    /// The game on screen or, on other pages, the one behind Continue. An online game has no file.
    pub(super) fn table_to_save(&self) -> Option<&Table> {
        let past = self.review.as_ref().and_then(|review| review.past_game.as_deref());
        past.or(self.session.as_ref().filter(|_| self.visit.is_none()).map(|it| &it.table))
    }

    pub(super) fn choose_file(&mut self, errand: Errand) {
        let game = self.table_to_save().map_or("", |table| table.setup().rules().title());
        let name = match errand {
            Errand::Open => String::new(),
            Errand::Manual => "Crisscross manual.pdf".to_owned(),
            Errand::Save => format!("{game}.save"),
            Errand::Export => format!("{game}.txt"),
        };
        // A clock must not run down behind the system's dialog.
        if let Some(session) = &mut self.session
            && session.table.setup().timer().is_some()
            && session.table.winners().is_none()
        {
            session.table.set_paused(true);
        }
        self.contents_wanted = self.contents(errand).map(|contents| (errand, contents));
        self.effects.push(Effect::ChooseFile(errand, name));
    }

    pub(super) fn ask_file_name(&mut self, errand: Errand, suggestion: &Path) {
        let path = suggestion.to_string_lossy().into_owned();
        self.dialog = Some(Dialog::NameFile { errand, path, failure: None, may_replace: false });
    }

    pub(super) fn use_file(&mut self, errand: Errand, path: PathBuf, may_replace: bool) {
        match (errand, self.contents(errand)) {
            (Errand::Open, _) => self.effects.push(Effect::Read(path)),
            (Errand::Manual, _) => self.effects.push(Effect::WriteManual { path, may_replace }),
            (_, Some(contents)) => self.effects.push(Effect::Write { path, contents, may_replace }),
            (_, None) => self.file_failed("There is no game to save.".to_owned(), false),
        }
    }

    fn contents(&self, errand: Errand) -> Option<Vec<u8>> {
        let table = self.table_to_save()?;
        match errand {
            Errand::Save => Some(table.save().to_bytes(SystemTime::now())),
            Errand::Export => Some(record::write(table).into_bytes()),
            Errand::Open | Errand::Manual => None,
        }
    }

    pub(super) fn hear(&mut self, report: Report) {
        match report {
            Report::Answered(answer) => {
                if answer.is_fallback() {
                    let words = "Something went wrong while the computer was thinking. It may not \
                                 have found its best move.";
                    self.notices.error(words, self.now);
                }
                if let Some(session) = &mut self.session {
                    session.table.accept(answer);
                }
            }
            Report::Studied(finding) => self.hear_finding(finding),
            Report::FileChosen(errand, path) => {
                self.file_wanted = None;
                match self.contents_wanted.take_if(|(wanted, _)| *wanted == errand) {
                    Some((_, contents)) => {
                        self.effects.push(Effect::Write { path, contents, may_replace: true });
                    }
                    None => self.use_file(errand, path, true),
                }
            }
            Report::FileDialogAsked(errand, path) => self.file_wanted = Some((errand, path)),
            Report::NoFileDialog(errand, path) => self.ask_file_name(errand, &path),
            Report::Read(_, Ok(table)) => {
                self.dialog = None;
                self.open(*table);
            }
            Report::Read(path, Err(why)) => {
                self.file_failed(format!("{} could not be opened. {why}", name(&path)), false)
            }
            Report::Written(path, Ok(())) => {
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::NameFile { .. }));
                self.notices.news(format!("Saved as {}.", name(&path)), self.now);
            }
            Report::Written(path, Err(error)) if error.kind() == io::ErrorKind::AlreadyExists => {
                self.file_failed(
                    format!(
                        "There is already a file called {}. Change the name, or replace it.",
                        name(&path)
                    ),
                    true,
                );
            }
            Report::Written(path, Err(error)) => {
                self.file_failed(
                    format!("{} could not be saved. {}", name(&path), explain(&error)),
                    false,
                );
            }
            Report::Online(client, update) => self.hear_client(client, *update),
            Report::SeatKept(client, outcome) => self.hear_of_seat(client, outcome.err()),
            Report::History(tidings) => self.hear_of_history(tidings),
            Report::CannotKeep(why) => self.dialog = Some(Dialog::CannotKeep(why)),
            Report::Saved => {
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::CannotKeep(_)));
                self.notices.clear_errors();
                self.notices.news("Everything is saved now.", self.now);
            }
            Report::News(words) => self.notices.news(words, self.now),
            Report::Trouble(words) => self.notices.error(words, self.now),
        }
    }

    /// Says why under the typed name if there is one, and else in a notice.
    fn file_failed(&mut self, why: String, offers_replacing: bool) {
        match &mut self.dialog {
            Some(Dialog::NameFile { failure, may_replace, .. }) => {
                (*failure, *may_replace) = (Some(why), offers_replacing)
            }
            _ => self.notices.error(why, self.now),
        }
    }
}

fn name(path: &Path) -> String {
    format!("“{}”", path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// What the disk's refusal means, as a sentence for someone who has never seen an error code.
pub fn explain(error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound | NotADirectory => "There is no such file or folder.".to_owned(),
        PermissionDenied => "Crisscross is not allowed to use that place.".to_owned(),
        ReadOnlyFilesystem => "The disk is read-only.".to_owned(),
        StorageFull | QuotaExceeded | FileTooLarge => "The disk is full.".to_owned(),
        IsADirectory | InvalidInput | InvalidFilename => {
            "That is not the name of a file.".to_owned()
        }
        _ => format!("The system says: {error}."),
    }
}
