//! Counting a round when it ends, here or online.
//!
//! The statistics count each [`RoundId`] once, so telling it twice is harmless. What matters here is
//! to miss nothing, and to leave out games that were only opened to be looked at.

use std::collections::{HashMap, HashSet};

use crisscross_engine::{Change, Event, Snapshot};
use crisscross_net::Room;
use crisscross_net::client::Update;
use crisscross_progress::{NewEntry, RoundId, Venue};

use super::History;
use crate::app::outbox::Outbox;
use crate::effect::{Client, Effect, OfferAnswer};
use crate::screen::online::namesakes;
use crate::words::tr;

#[derive(Debug, Default)]
pub(super) struct Results {
    /// The round at this computer's table, and whether it has been over, though an undo may have
    /// taken that back.
    local: Option<(RoundId, bool)>,
    /// Whether that round is over now.
    is_local_over: bool,
    /// The latest online round.
    online: Option<RoundId>,
    /// The room of each client, as it was last told.
    rooms: HashMap<Client, Room>,
    /// The online rounds that have been added since the start.
    added: HashSet<RoundId>,
    /// The seats that are being given up. See [`History::await_leaving`].
    declined: HashMap<Client, (usize, Option<Snapshot>)>,
}

impl History {
    /// Takes an event of the table on this computer, which is in `round`.
    pub(crate) fn on_table_event(&mut self, event: &Event, round: RoundId, out: &mut Outbox) {
        let is_over = event.snapshot.winners.is_some();
        let was_over = std::mem::replace(&mut self.results.is_local_over, is_over);
        let before =
            self.results.local.filter(|&(id, _)| id == round && event.change != Change::Current);
        let has_ended = before.map(|(_, has_ended)| has_ended);
        self.results.local = Some((round, is_over || has_ended == Some(true)));
        match has_ended {
            None => self.news.forget(),
            Some(false) => self.count(&event.snapshot, round, Venue::Here, out),
            Some(true) if was_over && !is_over => out.notices.news(tr!("history-result-stands")),
            Some(true) => {}
        }
    }

    /// Counts the results that any client tells, also after its room has been left.
    pub(crate) fn on_client_update(&mut self, client: Client, update: &Update, out: &mut Outbox) {
        match update {
            Update::Game(event) => {
                let round = RoundId::of(&event.snapshot);
                if self.results.online.replace(round) != Some(round) {
                    self.news.forget();
                }
                if event.snapshot.winners.is_some() {
                    let room = self.results.rooms.get(&client).cloned();
                    self.count_online(Some(&event.snapshot), room.as_ref(), out);
                }
            }
            Update::Room(room) => drop(self.results.rooms.insert(client, room.clone())),
            Update::Forget | Update::Ended(_) => {
                self.results.rooms.remove(&client);
                let Some((number, forfeit)) = self.results.declined.remove(&client) else { return };
                let has_failed = matches!(update, Update::Ended(_));
                self.count_online(forfeit.as_ref().filter(|_| has_failed), None, out);
                out.push(Effect::Settle(number, OfferAnswer::Delete));
            }
            _ => {}
        }
    }

    /// Counts an online round, if there is one, it is over, and somebody of this computer's played in
    /// it. Only its `room` tells who was on the family's phones.
    pub(crate) fn count_online(
        &mut self,
        game: Option<&Snapshot>,
        room: Option<&Room>,
        out: &mut Outbox,
    ) {
        let Some(mut game) = game.filter(|game| game.winners.is_some()).cloned() else { return };
        let room = room.filter(|room| room.is_host() && room.settings.is_family_table);
        // A ticket's room may have other people in it than its last round had.
        let has_played = |room: &Room, seat| {
            room.member(seat).is_some_and(|it| it.player.name == game.setup.player(seat).name)
        };
        let family =
            room.iter().flat_map(|room| room.family().iter().filter(|&it| has_played(room, it)));
        game.yours = game.yours.iter().chain(family).collect();
        let (round, people) = (RoundId::of(&game), game.setup.humans());
        let is_at_home = room.is_some() && people.and(game.yours) == people;
        if !game.yours.is_empty() && self.results.added.insert(round) {
            let venue = if is_at_home { Venue::Here } else { Venue::Online };
            game.setup = namesakes::in_setup(&game.setup, game.yours);
            self.count(&game, round, venue, out);
        }
    }

    /// Has the file of the `offer` deleted once `client` has given its seat up.
    /// If that client cannot, `forfeit` is counted.
    pub(crate) fn await_leaving(
        &mut self,
        client: Client,
        offer: usize,
        forfeit: Option<Snapshot>,
    ) {
        self.results.declined.insert(client, (offer, forfeit));
    }

    /// Adds the round in `game` to the history, if it is over.
    fn count(&mut self, game: &Snapshot, id: RoundId, venue: Venue, out: &mut Outbox) {
        if let Some(new_entry) = NewEntry::played(game, venue) {
            self.news.expect(id, game);
            self.add(new_entry.counted_as(id), out);
        }
    }
}
