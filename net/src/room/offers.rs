//! Ending a round or going back in it without the rules: resigning, draws and moves taken back.

use crisscross_engine::{Seat, Seats};

use super::{Device, DeviceId, Referee, require};
use crate::protocol::{Outcome, Reason, Reply};
use crate::{Offer, OfferKind, limits};

impl Referee {
    pub(super) fn check_resign(&self, by: DeviceId, seat: Seat) -> Result<(), Reason> {
        self.running()?;
        require(self.playing_seats(by).contains(seat), Reason::InvalidSeat)
    }

    /// Of two, the other wins. Among more, the round goes on with a computer in that seat.
    pub(super) fn resign(&mut self, by: DeviceId, seat: Seat) -> Result<(), Reason> {
        self.check_resign(by, seat)?;
        if self.seats.len() == 2 {
            self.forfeit(seat);
            self.broadcast(Some(&Reply::End(Outcome::Win)), None);
        } else {
            self.person_mut(seat).into_iter().for_each(|person| person.has_resigned = true);
            self.device_mut(by).into_iter().for_each(|device| device.feed = None);
            self.unannounced = true;
        }
        Ok(())
    }

    /// The offer that `by` would make.
    pub(super) fn check_offer(&self, by: DeviceId, kind: OfferKind) -> Result<Offer, Reason> {
        let (table, _) = self.running()?;
        let own = self.playing_seats(by);
        let others = self.seats_where(|device| device.id != by).and(table.setup().humans());
        let is_possible = match kind {
            OfferKind::Draw => !self.settings.rules.is_scored() && !others.is_empty(),
            OfferKind::TakeBack => table.can_take_back(own),
        };
        require(is_possible && self.offer.is_none(), Reason::NotNow)?;
        require(!self.devices.iter().any(Device::is_older), Reason::OlderClient)?;
        Ok(Offer::new(kind, own.iter().next().ok_or(Reason::NotNow)?, others))
    }

    pub(super) fn make_offer(&mut self, by: DeviceId, kind: OfferKind) -> Result<(), Reason> {
        let (offer, now) = (self.check_offer(by, kind)?, self.age);
        let is_allowed = self.device_mut(by).is_some_and(|it| it.emotes.take(limits::EMOTES, now));
        require(is_allowed, Reason::TooFast)?;
        self.set_offer(Some(offer));
        Ok(())
    }

    pub(super) fn answer(&mut self, by: DeviceId, is_yes: bool) -> Result<(), Reason> {
        let (offer, own) = (self.offer.ok_or(Reason::NotNow)?, self.seats_of(by));
        let is_asked = !offer.unanswered.and(own).is_empty();
        require(is_asked || (own.contains(offer.by) && !is_yes), Reason::NotNow)?;
        let unanswered = offer.unanswered.iter().filter(|&seat| !own.contains(seat)).collect();
        self.set_offer(is_yes.then_some(Offer { unanswered, ..offer }));
        if let Some(asker) = self.person(offer.by).filter(|_| is_asked && !is_yes) {
            self.send_to(asker.device, Reply::Decline(Reason::OfferRefused));
        }
        Ok(())
    }

    /// Whoever moves on no longer wants the move before back, and whoever is offered a draw and
    /// moves instead has said no.
    pub(super) fn on_decision(&mut self, by: DeviceId) {
        let Some(offer) = self.offer else { return };
        let is_asker = self.seats_of(by).contains(offer.by);
        if is_asker == (offer.kind == OfferKind::TakeBack) {
            // It fails only for a seat that has answered already.
            let _ = self.answer(by, false);
        }
    }

    fn set_offer(&mut self, offer: Option<Offer>) {
        self.unannounced |= std::mem::replace(&mut self.offer, offer) != offer;
    }

    /// Carries out an offer that nobody is left to refuse, and drops one that has lapsed.
    pub(super) fn settle_offer(&mut self) {
        let Some(offer) = self.offer else { return };
        let asker = self.device_at(offer.by).filter(|device| device.is_here());
        let own = asker.map_or(Seats::NONE, |device| self.playing_seats(device.id));
        let people = self.running().map(|(table, _)| table.setup().humans());
        let Some(people) = people.ok().filter(|_| own.contains(offer.by)) else {
            return self.set_offer(None);
        };
        let unanswered = offer.unanswered.and(people);
        self.set_offer(Some(Offer { unanswered, ..offer }).filter(|_| !unanswered.is_empty()));
        let Some(series) = self.series.as_mut().filter(|_| unanswered.is_empty()) else { return };
        let is_done = match offer.kind {
            OfferKind::Draw => series.table.agree_draw().is_ok(),
            OfferKind::TakeBack => series.table.take_back(own).is_ok(),
        };
        if is_done && offer.kind == OfferKind::TakeBack {
            // A move that is still on its way must not fit a decision that is asked again.
            self.round = self.round.wrapping_add(1);
            self.devices.iter_mut().for_each(|device| device.feed = None);
        }
    }
}
