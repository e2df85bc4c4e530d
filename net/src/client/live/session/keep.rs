//! Handing tickets to the app, and hearing that they are on disk.

use std::time::SystemTime;

use super::Session;
use crate::client::{Request, Ticket, Update};

/// The most tickets whose confirmation is waited for. Older ones are no longer matched.
const UNCONFIRMED: usize = 32;

impl Session<'_> {
    /// Hands the app what it needs in order to come back.
    pub(super) async fn keep(&mut self) {
        let (hello, room) = (self.seeker.hello.clone(), self.room.clone());
        let (barrier, round) = match self.way.hosting().map(|hosting| &hosting.server) {
            Some(server) => (
                server.barriers().latest(),
                hello.secret.and_then(|host| server.last_result(&room.token, host)),
            ),
            None => (0, self.follower.round().cloned()),
        };
        let Some(place) = self.way.place(&room.token).map(Box::new) else { return };
        let (round, saved_at) = (round.map(Box::new), SystemTime::now());
        let bytes = Ticket { hello, room, place, round, saved_at }.to_bytes();
        if !self.confirms_tickets {
            self.confirm(barrier);
        } else if self.way.hosting().is_some_and(|it| !it.server.barriers().is_confirmed(barrier)) {
            self.unconfirmed.push_front((bytes.clone(), barrier));
            self.unconfirmed.truncate(UNCONFIRMED);
        }
        self.app.tell(Update::Keep(bytes)).await;
    }

    pub(super) fn on_stored(&mut self, ticket: &[u8]) {
        if let Some(&(_, barrier)) = self.unconfirmed.iter().find(|(bytes, _)| bytes == ticket) {
            self.confirm(barrier);
        }
    }

    /// Lets the room in this process tell the results up to the one with that `barrier`.
    pub(super) fn confirm(&mut self, barrier: u64) {
        self.way.hosting().into_iter().for_each(|it| it.server.barriers().confirm(barrier));
        self.unconfirmed.retain(|&(_, awaited)| awaited > barrier);
    }

    /// Waits until no result is held back, and takes no other request.
    pub(super) async fn until_confirmed(&mut self) {
        while !self.unconfirmed.is_empty() {
            if let Request::Stored(ticket) = self.app.request().await {
                self.on_stored(&ticket);
            }
        }
    }
}
