//! The thread that does all writing to the data folder.
//!
//! A job only says what the folder is to hold. [`Writer::flush`] then makes it so, in an order that
//! loses nothing wherever it is cut short, and is tried again for as long as the disk refuses.

use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, mem, thread};

use crisscross_ui::{
    Client, HistoryReply, HistoryRequest, Offer, OfferAnswer, Preferences, Report, explain,
};

use super::games::Games;
use super::history::{HistoryWriter, is_result};
use super::settings::Settings;
use super::{Folder, Job, Reply};

const RETRY: Duration = Duration::from_secs(2);

/// Something that the disk can refuse. The player hears of each once, not after every move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Concern {
    History,
    Game,
    Seat(Client),
    LeftGame,
    Deletion,
    Settings,
}

#[derive(Debug)]
pub(crate) struct Writer {
    games: Games,
    history: HistoryWriter,
    settings: Settings,
    /// What the disk refused at the last flush, and why.
    refused: HashMap<Concern, String>,
    /// Whether the player has answered No, and is yet to hear that the game is gone.
    owes_deletion: bool,
    /// Whether the player has chosen to close although the disk refuses.
    is_abandoned: bool,
    replies: Vec<Reply>,
}

impl Writer {
    pub(crate) fn new(folder: Folder, troubles: &mut Vec<String>) -> Self {
        Self {
            games: Games::new(folder.clone()),
            history: HistoryWriter::new(folder.clone()),
            settings: Settings::read(folder, troubles),
            refused: HashMap::new(),
            owes_deletion: false,
            is_abandoned: false,
            replies: Vec::new(),
        }
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.settings.stored().clone()
    }

    /// Stores `preferences` at once, before there is a thread to do it.
    pub(crate) fn remember(&mut self, preferences: &Preferences) -> io::Result<()> {
        self.settings.set(Box::new(preferences.clone()));
        self.settings.flush()
    }

    /// The unfinished games of earlier starts. Finished ones are counted with the first flush.
    pub(crate) fn offers(&mut self, troubles: &mut Vec<String>) -> Vec<Offer> {
        let (offers, results) = self.games.find(troubles);
        results.into_iter().for_each(|result| self.history.add(result));
        offers
    }

    /// Starts the thread. The jobs of one list belong together, and are flushed together.
    pub(crate) fn spawn(
        mut self,
        reply: impl Fn(Reply) + Send + 'static,
    ) -> mpsc::Sender<Vec<Job>> {
        let (sender, queue) = mpsc::channel::<Vec<Job>>();
        thread::spawn(move || {
            loop {
                let wait = if self.refused.is_empty() { Duration::MAX } else { RETRY };
                let first = match queue.recv_timeout(wait) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    first => first.unwrap_or_default(),
                };
                // On a slow disk, only the latest state is worth writing.
                let replies = self.work(first.into_iter().chain(queue.try_iter().flatten()));
                let is_finished = matches!(replies.last(), Some(Reply::Finished));
                replies.into_iter().for_each(&reply);
                if is_finished {
                    return;
                }
            }
        });
        sender
    }

    /// Does `jobs`, but none that comes after the end: it would bring back a game that has been
    /// put away.
    pub(super) fn work(&mut self, jobs: impl IntoIterator<Item = Job>) -> Vec<Reply> {
        let (mut chores, mut is_finished) = (Vec::new(), false);
        for job in jobs {
            match job {
                Job::Keep(save) => self.games.keep(save),
                Job::Forget => self.games.forget(),
                Job::Abandon => {
                    self.is_abandoned = true;
                    self.games.leave_for_later();
                }
                Job::Settle(number, verdict) => {
                    self.owes_deletion |= verdict == OfferAnswer::Delete;
                    self.games.settle(number, verdict);
                }
                Job::Resume(number, client) => self.games.resume_seat(number, client),
                Job::KeepSeat(client, ticket) => self.games.keep_seat(client, ticket),
                Job::ForgetSeat(client) => self.games.forget_seat(client),
                Job::PutSeatAway(client) => self.games.put_seat_away(client),
                Job::Remember(preferences) => self.settings.set(preferences),
                Job::History(request) => {
                    if let HistoryRequest::Add(new_entry) = &request {
                        if is_result(new_entry) {
                            self.games.await_result();
                        }
                        self.history.add(new_entry.clone());
                    }
                    chores.push(request);
                }
                Job::Close if self.may_end(true) => {
                    self.games.leave_for_later();
                    is_finished = true;
                }
                Job::Exit if self.is_abandoned || self.may_end(false) => {
                    self.games.forget();
                    is_finished = true;
                }
                Job::Close | Job::Exit => {}
            }
            if is_finished {
                break;
            }
        }
        self.flush();
        if is_finished {
            self.replies.push(Reply::Finished);
        } else {
            chores.iter().for_each(|request| self.answer(request));
        }
        mem::take(&mut self.replies)
    }

    /// Whether every result is on disk, and the running game too if it `is_kept`. If not, the
    /// player is asked.
    fn may_end(&mut self, is_kept: bool) -> bool {
        self.flush();
        let game = self.refused.get(&Concern::Game).filter(|_| is_kept);
        let result =
            self.refused.get(&Concern::History).filter(|_| self.history.has_unwritten_result());
        let Some(why) = game.or(result) else { return true };
        self.report(Report::CannotKeep(why.clone()));
        false
    }

    fn flush(&mut self) {
        self.games.write_finished();
        let history = self.history.flush();
        let mut failures = self.games.flush(&history, &mut self.replies);
        failures.extend(history.err().map(|error| (Concern::History, error)));
        failures.extend(self.settings.flush().err().map(|error| (Concern::Settings, error)));
        self.tell(&failures);
        if self.games.has_deleted_all() && mem::take(&mut self.owes_deletion) {
            self.report(Report::News("The saved game was deleted.".to_owned()));
        }
    }

    /// Tells the app what has begun to fail, and what no longer does.
    fn tell(&mut self, failures: &[(Concern, io::Error)]) {
        let mut before = mem::take(&mut self.refused);
        let was_failing = !before.is_empty();
        for (concern, error) in failures {
            let why = explain(error);
            let is_repeated = self.refused.insert(*concern, why.clone()).is_some();
            if before.remove(concern).is_none() && !is_repeated {
                self.report(concern.report(why));
            }
        }
        for concern in before.into_keys() {
            if let Concern::Seat(client) = concern {
                self.report(Report::SeatKept(client, Ok(())));
            }
        }
        if was_failing && failures.is_empty() {
            self.report(Report::Saved);
        }
    }

    fn answer(&mut self, request: &HistoryRequest) {
        let reply = self.history.answer(request).unwrap_or_else(|error| {
            let words = format!("Your earlier games could not be read. {}", explain(&error));
            self.report(Report::Trouble(words));
            HistoryReply::Read(Box::default(), Default::default())
        });
        self.report(Report::History(reply));
    }

    fn report(&mut self, report: Report) {
        self.replies.push(Reply::Report(report));
    }
}

impl Concern {
    fn report(self, why: String) -> Report {
        let what = match self {
            Self::Seat(client) => return Report::SeatKept(client, Err(why)),
            Self::History => "Your stats are not being saved.",
            Self::Game => "You can play on, but this game is not being saved.",
            Self::LeftGame => "The game that you left could not be kept.",
            Self::Deletion => "The saved game could not be deleted.",
            Self::Settings => "Your choices could not be saved.",
        };
        Report::Trouble(format!("{what} {why}"))
    }
}
