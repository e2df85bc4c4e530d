//! A shelf that is kept in memory, for a [`Rig`](crate::Rig).

use std::time::SystemTime;

use crisscross_engine::{Save, Table};

use super::history::TODAY;
use crate::effect::{Offer, OfferAnswer, ShelfKey, ShelfReply, ShelfRequest, Shelved, Unfinished};

/// The games, the oldest first. A game's place is its key and the number of its offer, so one that
/// leaves makes a gap.
#[derive(Debug, Default)]
pub(super) struct PretendShelf(Vec<Option<Save>>);

impl PretendShelf {
    /// With the games that the start asks about, which stay until they are continued or deleted.
    pub(super) fn new(offers: &[Offer]) -> Self {
        let save = |offer: &Offer| match &offer.game {
            Unfinished::Table(table, _) => Some(table.save()),
            Unfinished::Seat(_) => None,
        };
        Self(offers.iter().map(save).collect())
    }

    pub(super) fn answer(&mut self, request: ShelfRequest) -> Option<ShelfReply> {
        match request {
            ShelfRequest::Put(save) => {
                self.0.push(Some(save));
                None
            }
            ShelfRequest::List => {
                let shelved = |place| {
                    Some(Shelved::new(ShelfKey(place as u64), self.table(place)?, Some(TODAY)))
                };
                Some(ShelfReply::Listed((0..self.0.len()).rev().filter_map(shelved).collect()))
            }
            ShelfRequest::Take(ShelfKey(key), answer) => {
                let offer = Offer::new(key as usize, self.table(key as usize)?, String::new());
                Some(ShelfReply::Taken(offer, answer))
            }
        }
    }

    pub(super) fn settle(&mut self, number: usize, answer: OfferAnswer) {
        if let Some(place) = self.0.get_mut(number) {
            place.take_if(|_| answer != OfferAnswer::Later);
        }
    }

    fn table(&self, place: usize) -> Option<Table> {
        let bytes = self.0.get(place)?.as_ref()?.to_bytes(SystemTime::UNIX_EPOCH);
        Some(Save::load(&bytes).ok()?.table)
    }
}
