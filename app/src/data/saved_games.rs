//! Which games the data folder is to hold. Each is in exactly one whole file, until it is given up
//! or its result is in the history.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::SystemTime;
use std::{io, mem};

use crisscross_engine::{Save, Viewer};
use crisscross_progress::{NewEntry, RoundId, Venue};
use crisscross_ui::{Client, Offer, OfferAnswer, ShelfKey};

use super::Reply;
use super::autosave::{Autosave, RUNNING, SHELF, is_in};
use super::folder::Folder;
use super::shelf::Shelf;
use super::stored_game::StoredGame;
use super::writer::WriteTarget;

#[derive(Debug, Default)]
pub(super) struct SavedGames {
    /// By the number of the offer: the files that are being asked about, and the games in them.
    offered: HashMap<usize, (Autosave, Option<Save>)>,
    offers_made: usize,
    /// That of the game on this computer.
    copy: Autosave,
    /// What that copy holds, or is about to.
    latest: Option<Save>,
    /// Those of online games. One client may still be shutting down when the next has a seat.
    seats: HashMap<Client, Autosave>,
    pub(super) shelf: Shelf,
    to_leave: Vec<Autosave>,
    to_delete: Vec<Autosave>,
}

impl SavedGames {
    /// The unfinished games of earlier starts, which stay locked until they are settled, and the
    /// results of those that ended before they could be counted.
    pub(super) fn find(
        &mut self,
        folder: &Folder,
        troubles: &mut Vec<String>,
    ) -> (Vec<Offer>, Vec<NewEntry>) {
        let (mut offers, mut results) = (Vec::new(), Vec::new());
        // The shelf's games are not asked about. One may have ended there, if the disk would not move it.
        let mut found: Vec<_> = StoredGame::each(folder, troubles)
            .filter(|(stored, lock)| stored.is_finished() || !is_in(lock, folder, SHELF))
            .collect();
        found.sort_by_key(|(stored, _)| Reverse(stored.recency()));
        for (stored, lock) in found {
            let mut copy = Autosave::existing(lock);
            if let Some(table) = stored.table().filter(|table| table.is_finished()) {
                let (game, round) = (table.snapshot(Viewer::Humans), RoundId::at(table));
                results.extend(NewEntry::played(&game, Venue::Here).map(|it| it.counted_as(round)));
                copy.awaited_results = 1;
                self.to_delete.push(copy);
            } else {
                let number = self.next_offer_number();
                self.offered.insert(number, (copy, stored.save()));
                offers.push(stored.into_offer(number));
            }
        }
        (offers, results)
    }

    /// Offers a game of the shelf, unless it is gone.
    pub(super) fn offer_from_shelf(&mut self, folder: &Folder, key: ShelfKey) -> Option<Offer> {
        let number = self.next_offer_number();
        self.shelf.offer(folder, key, number)
    }

    const fn next_offer_number(&mut self) -> usize {
        self.offers_made += 1;
        self.offers_made - 1
    }

    pub(super) fn settle(&mut self, folder: &Folder, number: usize, answer: OfferAnswer) {
        match answer {
            OfferAnswer::Later => {
                self.release_from(number);
                self.shelf.put_back(number);
            }
            OfferAnswer::Delete => {
                self.take_offered(number).into_iter().for_each(|(copy, _)| self.discard(copy));
            }
            OfferAnswer::Continue => (self.copy, self.latest) = self.resume(folder, number),
        }
    }

    fn take_offered(&mut self, number: usize) -> Option<(Autosave, Option<Save>)> {
        self.offered.remove(&number).or_else(|| self.shelf.remove(number))
    }

    /// Makes an offered file the one that follows the seat of `client`.
    pub(super) fn resume_seat(&mut self, folder: &Folder, number: usize, client: Client) {
        let (copy, _) = self.resume(folder, number);
        self.seats.insert(client, copy);
    }

    fn resume(&mut self, folder: &Folder, number: usize) -> (Autosave, Option<Save>) {
        let (mut copy, save) = self.take_offered(number).unwrap_or_default();
        self.release_from(number);
        // After a refusal the game is written at once, which tells the player what is wrong.
        let is_moved = copy.move_to(folder, RUNNING).is_ok();
        (copy, save.filter(|_| is_moved))
    }

    /// Lets go of the offers that will not be asked about. An earlier one may still be waiting for
    /// its seat to be given up.
    fn release_from(&mut self, number: usize) {
        self.offered.retain(|&earlier, _| earlier < number);
    }

    pub(super) fn keep(&mut self, save: Save) {
        if !save.is_finished() {
            if self.latest.as_ref() != Some(&save) {
                self.copy.set(save.to_bytes(SystemTime::now()));
                self.latest = Some(save);
            }
        } else if self.copy.awaited_results == 1 {
            // Should the result not reach the history, the next start takes it from this. It could
            // not take an earlier round's too, so with more results the file stays as it is.
            self.copy.set(save.to_bytes(SystemTime::now()));
            self.to_delete.push(mem::take(&mut self.copy));
            self.latest = None;
        } else {
            self.forget();
        }
    }

    pub(super) fn forget(&mut self) {
        let copy = mem::take(&mut self.copy);
        self.discard(copy);
        self.latest = None;
    }

    /// Puts the game on this computer, whose last state is `save`, on the shelf.
    pub(super) fn shelve(&mut self, save: Save) {
        self.keep(save);
        self.shelf.put(mem::take(&mut self.copy));
        self.latest = None;
    }

    pub(super) fn leave_for_later(&mut self) {
        self.to_leave.push(mem::take(&mut self.copy));
        self.latest = None;
    }

    /// Stores the way back to a seat.
    pub(super) fn keep_seat(&mut self, client: Client, ticket: Vec<u8>) {
        self.seats.entry(client).or_default().set(ticket);
    }

    pub(super) fn forget_seat(&mut self, client: Client) {
        if let Some(copy) = self.seats.remove(&client) {
            self.discard(copy);
        }
    }

    /// Leaves whatever seat `client` had for the next start, and tells whether there was one.
    pub(super) fn leave_seat_for_later(&mut self, client: Client) -> bool {
        self.seats.remove(&client).map(|copy| self.to_leave.push(copy)).is_some()
    }

    fn discard(&mut self, mut copy: Autosave) {
        copy.drop_unwritten();
        self.to_delete.push(copy);
    }

    /// A result is on its way to the history, and any game that is open now may be the one.
    pub(super) fn await_result(&mut self) {
        self.copies().filter(|copy| !copy.is_empty()).for_each(|copy| copy.awaited_results += 1);
    }

    fn copies(&mut self) -> impl Iterator<Item = &mut Autosave> {
        let offered = self.offered.values_mut().map(|(copy, _)| copy);
        [&mut self.copy].into_iter().chain(self.seats.values_mut()).chain(offered)
    }

    /// Writes the games that have just ended. It comes before their results go to the history.
    pub(super) fn write_finished(&mut self, folder: &Folder) {
        for copy in &mut self.to_delete {
            // The state before the end stays, and so does the result, to be tried again.
            let _ = copy.write(folder);
        }
    }

    /// Brings the files up to date, as far as `history` allows: the outcome of storing the results.
    pub(super) fn flush(
        &mut self,
        folder: &Folder,
        history: &io::Result<()>,
        replies: &mut Vec<Reply>,
    ) -> Vec<(WriteTarget, io::Error)> {
        if history.is_ok() {
            self.copies().for_each(|copy| copy.awaited_results = 0);
            let others = self.to_leave.iter_mut().chain(&mut self.to_delete);
            others.chain(self.shelf.copies()).for_each(|copy| copy.awaited_results = 0);
        }
        let catch_up = |copy: &mut Autosave| match history {
            Err(error) if copy.awaited_results > 0 && copy.is_behind() => Err(error.kind().into()),
            _ => copy.write(folder),
        };
        let shelved = self.shelf.flush(folder, |copy| catch_up(copy).map(drop));
        let mut failures = Vec::from_iter(shelved.err().map(|error| (WriteTarget::Shelf, error)));
        let mut write = |target, copy: &mut Autosave| {
            catch_up(copy).map_err(|error| failures.push((target, error))).ok()
        };
        write(WriteTarget::Game, &mut self.copy);
        for (&client, copy) in &mut self.seats {
            let ticket = write(WriteTarget::Seat(client), copy).flatten();
            replies.extend(ticket.map(|ticket| Reply::SeatStored(client, ticket)));
        }
        let written =
            self.to_leave.extract_if(.., |copy| write(WriteTarget::LeftGame, copy).is_some());
        written.for_each(|mut copy| copy.leave_for_later(folder));

        self.to_delete.retain_mut(|copy| {
            let fail = |error| failures.push((WriteTarget::Deletion, error));
            copy.awaited_results > 0 || copy.delete(folder).map_err(fail).is_err()
        });
        failures
    }

    pub(super) const fn has_deleted_all(&self) -> bool {
        self.to_delete.is_empty()
    }
}
