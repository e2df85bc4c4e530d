//! Noticing that a round has ended, here or online.
//!
//! The ledger counts each [`RoundId`] once, so telling it twice is harmless. What matters here is
//! to miss nothing, and to leave out games that were only opened to be looked at.

use std::collections::{HashMap, HashSet};

use crisscross_engine::{Snapshot, Viewer};
use crisscross_net::client::Update;
use crisscross_progress::{Draft, RoundId, Venue};

use crate::app::{App, Client, Effect, Verdict};
use crate::screen::online::namesakes;

#[derive(Debug, Default)]
pub(super) struct Tally {
    local: Option<Watch>,
    /// The latest online round in view.
    online: Option<RoundId>,
    /// The online rounds that have been added since the start.
    added: HashSet<RoundId>,
    /// The seats that were answered with No, and are being given up. See [`App::await_goodbye`].
    declined: HashMap<Client, (usize, Option<Snapshot>)>,
}

/// The round at this computer's table, as it was last seen.
#[derive(Debug, Clone, Copy)]
struct Watch {
    session: u64,
    round: RoundId,
    is_over: bool,
    /// Whether it has been over, though an undo may have taken that back.
    has_ended: bool,
}

impl App {
    pub(in crate::app) fn count_rounds(&mut self) {
        self.count_local_round();
        self.watch_online_round();
    }

    fn count_local_round(&mut self) {
        let Some(session) = &self.session else { return };
        let (number, is_over) = (session.feed.number, session.table.winners().is_some());
        let before = self.players.tally.local.filter(|watch| watch.session == number);
        if before.is_some_and(|watch| watch.is_over == is_over) {
            return;
        }
        let game = session.table.snapshot(Viewer::Humans);
        let round = RoundId::at(&session.table);
        let before = before.filter(|watch| watch.round == round);
        if before.is_none() {
            self.players.forget_news();
        }
        let has_ended = is_over || before.is_some_and(|watch| watch.has_ended);
        self.players.tally.local = Some(Watch { session: number, round, is_over, has_ended });
        if before.is_some_and(|watch| !watch.has_ended) {
            self.add_round(&game, round, Venue::Here);
        }
    }

    /// What one online round brought is no longer news in the next.
    fn watch_online_round(&mut self) {
        let game = self.visit.as_ref().and_then(|visit| visit.screen.snapshot());
        if let Some(round) = game.map(RoundId::of)
            && self.players.tally.online.replace(round) != Some(round)
        {
            self.players.forget_news();
        }
    }

    /// Counts an online round if it is over, whether or not its table is in view.
    pub(in crate::app) fn count_online_round(&mut self, game: &Snapshot) {
        let round = RoundId::of(game);
        if game.winners.is_some() && self.players.tally.added.insert(round) {
            self.add_round(&namesakes::in_game(game), round, Venue::Online);
        }
    }

    /// Has the file of the offer with this `number` deleted once `client` has given its seat up.
    /// If that client cannot, `forfeit` is counted.
    pub(in crate::app) fn await_goodbye(
        &mut self,
        client: Client,
        number: usize,
        forfeit: Option<Snapshot>,
    ) {
        self.players.tally.declined.insert(client, (number, forfeit));
    }

    /// Counts the results that any client tells, also after its room has been left.
    pub(in crate::app) fn count_update(&mut self, client: Client, update: &Update) {
        match update {
            Update::Game(event) => self.count_online_round(&event.snapshot),
            Update::Forget | Update::Ended(_) => {
                let declined = self.players.tally.declined.remove(&client);
                let Some((number, forfeit)) = declined else { return };
                if let (Update::Ended(_), Some(game)) = (update, forfeit) {
                    self.count_online_round(&game);
                }
                self.effects.push(Effect::Settle(number, Verdict::Delete));
            }
            _ => {}
        }
    }

    /// Adds the round in `game`, if it is over.
    fn add_round(&mut self, game: &Snapshot, id: RoundId, venue: Venue) {
        if let Some(draft) = Draft::played(game, venue) {
            self.players.latest = Some(id);
            self.add_to_history(draft.counted_as(id));
        }
    }
}
