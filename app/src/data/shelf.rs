//! The shelf: every unfinished game in the data folder that no copy of the app is using.
//!
//! Its files are locked only while they are read, put there or taken, so all windows share it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;

use crisscross_engine::{Save, Table, Viewer, record};
use crisscross_ui::{Offer, ShelfKey, Shelved};

use super::autosave::{Autosave, SHELF};
use super::folder::Folder;
use super::stored_game::StoredGame;

#[derive(Debug, Default)]
pub(super) struct Shelf {
    held: Vec<Held>,
    /// What could not be read, and the player is yet to hear of.
    troubles: Vec<String>,
    /// A damaged file that cannot be set aside is met again with every listing.
    told: HashSet<String>,
}

/// A game of the shelf that this copy of the app has locked.
#[derive(Debug)]
struct Held {
    copy: Autosave,
    /// Whether the disk has yet to take it, or to move it into the shelf's folder.
    is_unwritten: bool,
    /// The number under which it is being offered to the interface.
    offer: Option<usize>,
}

impl Shelf {
    pub(super) fn put(&mut self, copy: Autosave) {
        self.held.push(Held { copy, is_unwritten: true, offer: None });
    }

    /// The games, the last played first. Those that the disk has refused are among them.
    pub(super) fn list(&mut self, folder: &Folder) -> Vec<Shelved> {
        let held = self.held.iter().filter(|held| held.offer.is_none());
        let stored = StoredGame::each(folder, &mut self.troubles).map(|(game, _)| game);
        let mut games: Vec<_> = held.filter_map(Held::game).chain(stored).collect();
        let mut keys = HashSet::new();
        games.retain(|game| !game.is_finished() && keys.insert(game.key));
        games.sort_by_key(|game| Reverse(game.recency()));
        games.into_iter().map(StoredGame::into_shelved).collect()
    }

    /// Locks a game until the offer with that `number` is answered. Nothing if it is gone.
    pub(super) fn offer(&mut self, folder: &Folder, key: ShelfKey, number: usize) -> Option<Offer> {
        for held in self.held.iter_mut().filter(|held| held.offer.is_none()) {
            if let Some(game) = held.game().filter(|game| game.key == key) {
                held.offer = Some(number);
                return Some(game.into_offer(number));
            }
        }
        let (game, lock) =
            StoredGame::each(folder, &mut self.troubles).find(|(game, _)| game.key == key)?;
        let copy = Autosave::existing(lock);
        self.held.push(Held { copy, is_unwritten: false, offer: Some(number) });
        Some(game.into_offer(number))
    }

    /// Hands over the game of an offer that is accepted, or is to be deleted.
    pub(super) fn remove(&mut self, number: usize) -> Option<(Autosave, Option<Save>)> {
        let held = self.held.extract_if(.., |held| held.offer == Some(number)).next()?;
        let save = held.game().and_then(|game| game.save());
        Some((held.copy, save))
    }

    /// Leaves the game of an offer where it was.
    pub(super) fn put_back(&mut self, number: usize) {
        self.held.iter_mut().for_each(|held| _ = held.offer.take_if(|own| *own == number));
    }

    pub(super) fn copies(&mut self) -> impl Iterator<Item = &mut Autosave> {
        self.held.iter_mut().map(|held| &mut held.copy)
    }

    /// Whether some game would lose moves if the program ended now.
    pub(super) fn is_behind(&self) -> bool {
        self.held.iter().any(|held| held.copy.is_behind())
    }

    pub(super) fn take_troubles(&mut self) -> Vec<String> {
        self.troubles.drain(..).filter(|trouble| self.told.insert(trouble.clone())).collect()
    }

    /// Has `write` bring each arriving game up to date as a crash copy, and then moves it.
    pub(super) fn flush(
        &mut self,
        folder: &Folder,
        write: impl Fn(&mut Autosave) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut outcome = Ok(());
        self.held.retain_mut(|held| {
            if held.is_unwritten {
                let arrival = write(&mut held.copy)
                    .and_then(|()| held.copy.move_to(folder, SHELF))
                    .and_then(|()| held.delete_duplicates(folder, &mut self.troubles));
                match arrival {
                    Ok(()) => held.is_unwritten = false,
                    Err(error) => outcome = Err(error),
                }
            }
            held.is_unwritten || held.offer.is_some()
        });
        outcome
    }
}

impl Held {
    fn game(&self) -> Option<StoredGame> {
        StoredGame::from_bytes(&self.copy.contents()?).ok()
    }

    /// This one is locked meanwhile, so two windows cannot each delete the other's.
    fn delete_duplicates(&self, folder: &Folder, troubles: &mut Vec<String>) -> io::Result<()> {
        let game = self.game();
        let Some(table) = game.as_ref().and_then(StoredGame::table) else { return Ok(()) };
        StoredGame::each(folder, troubles)
            .filter(|(other, _)| other.table().is_some_and(|other| adds_nothing(other, table)))
            .try_for_each(|(_, lock)| Autosave::existing(lock).delete(folder))
    }
}

/// Whether `old` is just another copy of `new`. Each opening of a file has its own dice and clocks,
/// and of a text record its own id, so the finished moves decide. A copy that is further into its
/// turn, or has had less help, stays.
fn adds_nothing(old: &Table, new: &Table) -> bool {
    let [before, after] = [old, new].map(|table| table.snapshot(Viewer::Humans));
    old.save() == new.save()
        || (before.position.progress() > 0
            && !before.can_redo
            && (before.position.decision() <= after.position.decision())
            && (before.is_assisted || !after.is_assisted)
            && (before.setup, before.tally) == (after.setup, after.tally)
            && record::write(old) == record::write(new))
}
