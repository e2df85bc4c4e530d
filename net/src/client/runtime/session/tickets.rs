//! Handing tickets to the app, and hearing that they are on disk.

use std::time::SystemTime;

use super::Session;
use crate::Participation;
use crate::client::{Request, Ticket, Update};

/// The most tickets whose confirmation is waited for. Older ones are no longer matched.
const UNCONFIRMED: usize = 32;

impl Session<'_> {
    /// Hands the app what it needs in order to come back.
    pub(super) async fn send_ticket(&mut self) {
        if self.room.participation == Participation::Watching {
            return;
        }
        let (hello, room) = (self.finder.hello.clone(), self.room.clone());
        let (commit, round) = match self.route.hosting().map(|hosting| &hosting.server) {
            Some(server) => (
                server.commits().latest(),
                hello.secret.and_then(|host| server.last_result(&room.token, host)),
            ),
            None => (0, self.table.round.clone()),
        };
        let Some(location) = self.route.location(&room.token).map(Box::new) else { return };
        let (round, saved_at) = (round.map(Box::new), SystemTime::now());
        let bytes = Ticket { hello, room, location, round, saved_at }.to_bytes();
        if !self.confirms_tickets {
            self.confirm(commit);
        } else if self.route.hosting().is_some_and(|it| !it.server.commits().is_confirmed(commit)) {
            self.unconfirmed.push_front((bytes.clone(), commit));
            self.unconfirmed.truncate(UNCONFIRMED);
        }
        self.app.send(Update::Keep(bytes)).await;
    }

    pub(super) fn on_stored(&mut self, ticket: &[u8]) {
        if let Some(&(_, commit)) = self.unconfirmed.iter().find(|(bytes, _)| bytes == ticket) {
            self.confirm(commit);
        }
    }

    /// Lets the room in this process tell the results up to the one with that `commit`.
    pub(super) fn confirm(&mut self, commit: u64) {
        self.route.hosting().into_iter().for_each(|it| it.server.commits().confirm(commit));
        self.unconfirmed.retain(|&(_, awaited)| awaited > commit);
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
