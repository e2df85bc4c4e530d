//! The data folder, and the thread that does all writing to it.
//!
//! ```text
//! settings.json      the preferences
//! resume.save        the game that closing the window left behind
//! running/ID.save    the crash copy of a running game, or of one whose app died
//! history/           every finished game and change to a profile
//! set-aside/         files that could not be read
//! ```
//!
//! The file of an online game holds the way back to its seat, and is treated like any other.

mod claim;
mod copy;
mod folder;
mod games;
mod history;
#[cfg(test)]
mod tests;

use std::sync::mpsc;
use std::thread;

use crisscross_engine::Save;
use crisscross_ui::{Chore, Client, Preferences, Report, Verdict, explain};
use iced::futures::channel::mpsc as async_mpsc;

pub(crate) use claim::Claim;
pub(crate) use folder::Folder;
pub(crate) use games::Games;
use history::Scribe;

/// Something to write. Jobs are done in order.
#[derive(Debug)]
pub(crate) enum Job {
    Keep(Save),
    Forget,
    Settle(usize, Verdict),
    Resume(usize, Client),
    KeepSeat(Client, Vec<u8>),
    ForgetSeat(Client),
    /// The client has ended. Leave any seat that it still had for the next start.
    PutSeatAway(Client),
    Remember(Box<Preferences>),
    History(Chore),
    /// Leave the running game for the next start, and finish.
    Close,
    /// Leave no game behind, and finish.
    Exit,
}

/// What the writer has to say.
#[derive(Debug)]
pub(crate) enum Word {
    Report(Report),
    /// Everything is on disk, and the program may end.
    Finished,
}

/// Starts the writer. It ends when the sender is dropped, having done every job it was sent.
pub(crate) fn spawn(
    folder: Folder,
    games: Games,
) -> (mpsc::Sender<Job>, async_mpsc::UnboundedReceiver<Word>) {
    let (jobs, queue) = mpsc::channel();
    let (mouth, words) = async_mpsc::unbounded();
    thread::spawn(move || {
        let mut writer = Writer::new(folder, games);
        while let Ok(first) = queue.recv() {
            let mut batch = [first]
                .into_iter()
                .chain(queue.try_iter())
                .collect::<Vec<_>>()
                .into_iter()
                .peekable();
            while let Some(job) = batch.next() {
                // On a slow disk, only the latest state is worth writing.
                let is_outdated = match (&job, batch.peek()) {
                    (Job::Keep(_), Some(Job::Keep(_))) => true,
                    (Job::KeepSeat(client, _), Some(Job::KeepSeat(next, _))) => client == next,
                    _ => false,
                };
                let word = if is_outdated { None } else { writer.work(job) };
                for word in writer.scribe.take_trouble().map(Word::Report).into_iter().chain(word) {
                    // Nobody is listening only when the program is ending anyway.
                    let _ = mouth.unbounded_send(word);
                }
            }
        }
    });
    (jobs, words)
}

struct Writer {
    folder: Folder,
    games: Games,
    scribe: Scribe,
    /// A full disk is mentioned once, not after every move.
    has_complained: bool,
}

impl Writer {
    fn new(folder: Folder, games: Games) -> Self {
        Self { scribe: Scribe::new(folder.clone()), folder, games, has_complained: false }
    }

    fn work(&mut self, job: Job) -> Option<Word> {
        let trouble = |what: &str, error| Report::Trouble(format!("{what} {}", explain(&error)));
        if matches!(job, Job::Close | Job::Exit) {
            // The player has been told that the disk refuses, and this is its last chance.
            let _ = self.scribe.flush();
        }
        let report = match job {
            Job::Keep(save) => {
                let failure = self.games.keep(save).err();
                let has_complained = std::mem::replace(&mut self.has_complained, failure.is_some());
                trouble(
                    "You can play on, but this game is not being saved.",
                    failure.filter(|_| !has_complained)?,
                )
            }
            Job::Forget => {
                trouble("The last game could not be cleared away.", self.games.forget().err()?)
            }
            Job::Settle(number, verdict) => match (self.games.settle(number, verdict), verdict) {
                (Ok(()), Verdict::Delete) => Report::News("The saved game was deleted.".to_owned()),
                (Ok(()), _) => return None,
                (Err(error), _) => trouble("The saved game could not be deleted.", error),
            },
            Job::Resume(number, client) => trouble(
                "The saved game could not be moved.",
                self.games.resume_seat(number, client).err()?,
            ),
            Job::KeepSeat(client, ticket) => {
                let outcome = self.games.keep_seat(client, ticket)?;
                Report::SeatKept(client, outcome.map_err(|error| explain(&error)))
            }
            Job::ForgetSeat(client) => trouble(
                "The online game could not be cleared away.",
                self.games.forget_seat(client).err()?,
            ),
            Job::PutSeatAway(client) => trouble(
                "The online game could not be kept.",
                self.games.put_seat_away(client).err()?,
            ),
            Job::Remember(preferences) => trouble(
                "Your choices could not be saved.",
                self.folder.remember(&preferences).err()?,
            ),
            Job::History(chore) => Report::History(self.scribe.work(chore)),
            Job::Close => match self.games.leave_for_later() {
                Ok(()) => return Some(Word::Finished),
                Err(error) => Report::CannotKeep(explain(&error)),
            },
            Job::Exit => {
                // A copy that cannot be removed is offered again at the next start, which is harmless.
                let _ = self.games.forget();
                return Some(Word::Finished);
            }
        };
        Some(Word::Report(report))
    }
}
