//! The thread that does all writing to the data folder.
//!
//! A job only says what the folder is to hold. [`Writer::flush`] then makes it so, in an order that
//! loses nothing wherever it is cut short, and is tried again for as long as the disk refuses.

use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, mem, thread};

use crisscross_ui::{
    Client, HistoryReply, HistoryRequest, Offer, OfferAnswer, Preferences, Report, ShelfKey,
    ShelfReply, ShelfRequest, ShellText, explain,
};

use super::history::{HistoryWriter, is_result, today};
use super::saved_games::SavedGames;
use super::settings::Settings;
use super::{Folder, Job, Reply};

const RETRY: Duration = Duration::from_secs(2);

/// What a write to the disk is for. The player hears of each refusal once, not after every move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum WriteTarget {
    History,
    Game,
    Seat(Client),
    LeftGame,
    Shelf,
    Deletion,
    Settings,
}

#[derive(Debug)]
pub(crate) struct Writer {
    folder: Folder,
    games: SavedGames,
    history: HistoryWriter,
    settings: Settings,
    /// What the disk refused at the last flush, and why.
    refused: HashMap<WriteTarget, String>,
    /// Whether the player has answered No, and is yet to hear that the game is gone.
    is_deletion_pending: bool,
    /// Whether the player has chosen to close although the disk refuses.
    is_abandoned: bool,
    replies: Vec<Reply>,
}

impl Writer {
    pub(crate) fn new(folder: Folder, troubles: &mut Vec<String>) -> Self {
        Self {
            games: SavedGames::default(),
            history: HistoryWriter::new(folder.clone()),
            settings: Settings::read(&folder, troubles),
            folder,
            refused: HashMap::new(),
            is_deletion_pending: false,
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
        self.settings.flush(&self.folder)
    }

    /// The unfinished games of earlier starts. Finished ones are counted with the first flush.
    pub(crate) fn offers(&mut self, troubles: &mut Vec<String>) -> Vec<Offer> {
        let (offers, results) = self.games.find(&self.folder, troubles);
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
        let (mut requests, mut is_listing_due, mut is_finished) = (Vec::new(), false, false);
        for job in jobs {
            match job {
                Job::Keep(save) => self.games.keep(save),
                Job::Forget => self.games.forget(),
                Job::Abandon => {
                    self.is_abandoned = true;
                    self.games.leave_for_later();
                }
                Job::Settle(number, answer) => {
                    self.is_deletion_pending |= answer == OfferAnswer::Delete;
                    self.games.settle(&self.folder, number, answer);
                }
                Job::Resume(number, client) => self.games.resume_seat(&self.folder, number, client),
                Job::KeepSeat(client, ticket) => self.games.keep_seat(client, ticket),
                Job::ForgetSeat(client) => self.games.forget_seat(client),
                Job::LeaveSeatForLater(client) => {
                    is_listing_due |= self.games.leave_seat_for_later(client);
                }
                Job::Remember(preferences) => self.settings.set(preferences),
                Job::History(request) => {
                    if let HistoryRequest::Add(new_entry) = &request {
                        if is_result(new_entry) {
                            self.games.await_result();
                        }
                        self.history.add(new_entry.clone());
                    }
                    requests.push(request);
                }
                Job::Shelf(ShelfRequest::Put(save)) => self.games.shelve(save),
                Job::Shelf(ShelfRequest::List) => is_listing_due = true,
                Job::Shelf(ShelfRequest::Take(key, answer)) => {
                    self.take_from_shelf(key, answer);
                    is_listing_due = true;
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
            self.report_on_shelf(is_listing_due);
            requests.iter().for_each(|request| self.answer(request));
        }
        mem::take(&mut self.replies)
    }

    fn take_from_shelf(&mut self, key: ShelfKey, answer: OfferAnswer) {
        let report = match self.games.offer_from_shelf(&self.folder, key) {
            Some(offer) => Report::Shelf(ShelfReply::Taken(offer, answer)),
            None => Report::News(ShellText::NotOnShelf.to_string()),
        };
        self.report(report);
    }

    fn report_on_shelf(&mut self, is_listing_due: bool) {
        if is_listing_due {
            let games = self.games.shelf.list(&self.folder);
            self.report(Report::Shelf(ShelfReply::Listed(games)));
        }
        for trouble in self.games.shelf.take_troubles() {
            self.report(Report::Trouble(trouble));
        }
    }

    /// Whether every result and every shelved game is on disk, and the running game too if it
    /// `is_kept`. If not, the player is asked.
    fn may_end(&mut self, is_kept: bool) -> bool {
        self.flush();
        let game = self.refused.get(&WriteTarget::Game).filter(|_| is_kept);
        let result =
            self.refused.get(&WriteTarget::History).filter(|_| self.history.has_unwritten_result());
        let shelf = self.refused.get(&WriteTarget::Shelf).filter(|_| self.games.shelf.is_behind());
        let shelf = shelf.map(|why| format!("{} {why}", ShellText::ShelfUnwritten));
        let Some(why) = shelf.or(game.or(result).cloned()) else { return true };
        self.report(Report::CannotKeep(why));
        false
    }

    fn flush(&mut self) {
        self.games.write_finished(&self.folder);
        let history = self.history.flush();
        let mut failures = self.games.flush(&self.folder, &history, &mut self.replies);
        failures.extend(history.err().map(|error| (WriteTarget::History, error)));
        let settings = self.settings.flush(&self.folder);
        failures.extend(settings.err().map(|error| (WriteTarget::Settings, error)));
        self.report_changes(&failures);
        if self.games.has_deleted_all() && mem::take(&mut self.is_deletion_pending) {
            self.report(Report::News(ShellText::GameDeleted.to_string()));
        }
    }

    /// Tells the app what has begun to fail, and what no longer does.
    fn report_changes(&mut self, failures: &[(WriteTarget, io::Error)]) {
        let mut before = mem::take(&mut self.refused);
        let was_failing = !before.is_empty();
        for (target, error) in failures {
            let why = explain(error);
            let is_repeated = self.refused.insert(*target, why.clone()).is_some();
            if before.remove(target).is_none() && !is_repeated {
                self.report(target.report(why));
            }
        }
        for target in before.into_keys() {
            if let WriteTarget::Seat(client) = target {
                self.report(Report::SeatKept(client, Ok(())));
            }
        }
        if was_failing && failures.is_empty() {
            self.report(Report::Saved);
        }
    }

    fn answer(&mut self, request: &HistoryRequest) {
        if matches!(request, HistoryRequest::CatchUp) {
            self.report(Report::Today(today()));
        }
        let reply = self.history.answer(request).unwrap_or_else(|error| {
            let words = format!("{} {}", ShellText::HistoryUnread, explain(&error));
            self.report(Report::Trouble(words));
            HistoryReply::Read(Box::default(), Default::default())
        });
        self.report(Report::History(reply));
    }

    fn report(&mut self, report: Report) {
        self.replies.push(Reply::Report(report));
    }
}

impl WriteTarget {
    fn report(self, why: String) -> Report {
        let what = match self {
            Self::Seat(client) => return Report::SeatKept(client, Err(why)),
            Self::History => ShellText::HistoryUnwritten,
            Self::Game => ShellText::GameUnwritten,
            Self::LeftGame => ShellText::LeftGameUnwritten,
            Self::Shelf => ShellText::ShelfUnwritten,
            Self::Deletion => ShellText::GameUndeleted,
            Self::Settings => ShellText::SettingsUnwritten,
        };
        Report::Trouble(format!("{what} {why}"))
    }
}
