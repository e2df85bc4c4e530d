//! Ending a session. The app is told how the round ended before it is told to forget the ticket.

use std::time::Duration;

use tokio::time::timeout;

use super::{End, Route, Seated, Session};
use crate::client::{Failure, Update};
use crate::protocol::{Command, Reason, Reply, Round};
use crate::{Participation, Stage, limits};

/// How long leaving waits for the room to have heard.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
/// The same between homes, where it may first have to call a relay.
const ANYWHERE_EXIT_TIMEOUT: Duration = Duration::from_secs(2);
/// How long the rounds that were missed are waited for.
const MISSED_TIMEOUT: Duration = Duration::from_millis(1500);

impl Session<'_> {
    pub(super) async fn finish(mut self, end: End) -> Result<(), Failure> {
        let outcome = match end {
            End::Suspend
                if !self.table.is_finished()
                    && self.room.participation != Participation::Watching =>
            {
                self.route.hosting().into_iter().for_each(|hosting| hosting.server.freeze());
                self.send_ticket().await;
                // Otherwise the guests hear the result when the room reopens.
                let _ = timeout(EXIT_TIMEOUT, self.until_confirmed()).await;
                Ok(())
            }
            End::Leave | End::Suspend => {
                self.leave().await;
                self.app.send(Update::Forget).await;
                Ok(())
            }
            // The seat may still be there, for another window or a newer release.
            End::Failed(
                failure @ (Failure::Replaced
                | Failure::Garbled
                | Failure::Declined(Reason::UnsupportedVersion)),
            ) => Err(failure),
            End::Failed(failure) => {
                if self.link.is_none() {
                    self.on_seat_lost(&failure, false).await;
                }
                self.app.send(Update::Forget).await;
                Err(failure)
            }
        };
        self.link = None;
        self.route.close().await;
        outcome
    }

    async fn leave(&mut self) {
        // A room that ends with us will never be reopened, so its results need not wait.
        self.confirm(u64::MAX);
        let is_cut_off = self.is_seated && self.link.is_none();
        let is_anywhere = matches!(self.route, Route::Anywhere(_));
        let time_limit = if is_anywhere { ANYWHERE_EXIT_TIMEOUT } else { EXIT_TIMEOUT };
        // The player's last move may have won, and be waiting for the room's disk.
        let is_owed = self.link.is_some() && !self.table.unanswered().is_empty();
        let time_limit = if is_owed { time_limit + limits::COMMIT_TIMEOUT } else { time_limit };
        match timeout(time_limit, self.send_exit()).await {
            Ok(Ok(())) => {}
            Ok(Err(failure)) if is_seat_lost(&failure) => {
                self.on_seat_lost(&failure, !self.is_seated).await;
            }
            // Whoever gives up waiting for a room that has vanished has not given up the round.
            _ if is_cut_off => {}
            // The room will find out when the grace period ends.
            _ => self.forfeit(self.table.round.clone()).await,
        }
    }

    /// The room's last frames tell how the round ended.
    async fn send_exit(&mut self) -> Result<(), Failure> {
        let mut link = match self.link.take() {
            Some(mut link) => link.send(&[Command::Exit]).await.map(|()| link)?,
            None => {
                let Seated { mut link, room } =
                    self.route.reconnect(&self.finder, &self.room).await?;
                link.send(&[Command::Exit]).await?;
                self.on_reconnected(room.stage).await;
                self.room = room;
                link
            }
        };
        loop {
            match link.receive().await? {
                Some(Reply::Closed(_)) => return Ok(()),
                Some(Reply::Room(room)) => self.room = room,
                Some(reply) => {
                    let events = self.on_table_frame(reply)?;
                    self.show_events(events).await;
                }
                None => {}
            }
        }
    }

    /// Catches up with a room that has gone back to its lobby since the player last saw it.
    pub(super) async fn on_reconnected(&mut self, stage: Stage) {
        if stage == Stage::Lobby {
            let known = self.table.round.take();
            self.show_missed(known).await;
            self.table.clear();
        }
    }

    /// Tells the result of a round that the player could not get back to. If the room does not
    /// know it, the round is lost if the win was claimed, or if the player `gives_up` a kept seat.
    async fn on_seat_lost(&mut self, failure: &Failure, gives_up: bool) {
        if !is_seat_lost(failure) {
            return;
        }
        let known = self.table.round.take();
        let Some(last) = self.show_missed(known).await else { return };
        let was_claimed = *failure == Failure::Declined(Reason::SeatGone);
        if was_claimed && last.is_over() && !self.room.has_plain_client() {
            // A claim between two rounds wins the next.
            self.forfeit(last.next()).await;
        } else if was_claimed || gives_up {
            self.forfeit(Some(last)).await;
        }
    }

    /// Shows the rounds that ended after the player last saw the `known` one, and gives the latest.
    async fn show_missed(&mut self, mut known: Option<Round>) -> Option<Round> {
        if self.room.stage == Stage::Lobby {
            return None;
        }
        let missed =
            timeout(MISSED_TIMEOUT, self.route.missed(&self.finder, &self.room.token)).await;
        let order = |round: &Round| (round.state.turn.round, round.is_over());
        for round in missed.ok().flatten().unwrap_or_default() {
            if known.as_ref().is_none_or(|known| order(known) < order(&round)) {
                let events = self.table.show_result(&round);
                self.show_events(events).await;
                known = Some(round);
            }
        }
        known
    }

    async fn forfeit(&mut self, round: Option<Round>) {
        if let Some(lost) = round.and_then(Round::forfeited) {
            let events = self.table.show_result(&lost);
            self.show_events(events).await;
        }
    }
}

const fn is_seat_lost(failure: &Failure) -> bool {
    matches!(failure, Failure::Declined(Reason::SeatGone) | Failure::Closed)
}
