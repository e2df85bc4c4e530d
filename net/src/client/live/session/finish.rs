//! Ending a session. The app is told how the round ended before it is told to forget the ticket.

use std::time::Duration;

use tokio::time::timeout;

use super::{End, Seated, Session, Way};
use crate::client::{Failure, Update};
use crate::protocol::{Command, Reason, Reply, Round};
use crate::{Stage, limits};

/// How long leaving waits for the room to have heard.
const GOODBYE: Duration = Duration::from_secs(1);
/// The same between homes, where it may first have to call a relay.
const DISTANT_GOODBYE: Duration = Duration::from_secs(2);
/// How long the rounds that were missed are waited for.
const MISSED: Duration = Duration::from_millis(1500);

impl Session<'_> {
    pub(super) async fn finish(mut self, end: End) -> Option<Failure> {
        let failure = match end {
            End::Suspend if !self.follower.is_finished() => {
                self.way.hosting().into_iter().for_each(|hosting| hosting.server.freeze());
                self.keep().await;
                // Otherwise the guests hear the result when the room reopens.
                let _ = timeout(GOODBYE, self.until_confirmed()).await;
                None
            }
            End::Leave | End::Suspend => {
                self.leave().await;
                self.app.tell(Update::Forget).await;
                None
            }
            // The seat may still be there, for another window or a newer release.
            End::Failed(
                failure @ (Failure::Replaced
                | Failure::Garbled
                | Failure::Declined(Reason::UnsupportedVersion)),
            ) => Some(failure),
            End::Failed(failure) => {
                if self.line.is_none() {
                    self.on_seat_lost(&failure, false).await;
                }
                self.app.tell(Update::Forget).await;
                Some(failure)
            }
        };
        self.line = None;
        self.way.close().await;
        failure
    }

    async fn leave(&mut self) {
        // A room that ends with us will never be reopened, so its results need not wait.
        self.confirm(u64::MAX);
        let is_cut_off = self.is_seated && self.line.is_none();
        let patience = if matches!(self.way, Way::Anywhere(_)) { DISTANT_GOODBYE } else { GOODBYE };
        // The player's last move may have won, and be waiting for the room's disk.
        let is_owed = self.line.is_some() && self.follower.unanswered().is_some();
        let patience = if is_owed { patience + limits::STORING } else { patience };
        match timeout(patience, self.say_goodbye()).await {
            Ok(Ok(())) => {}
            Ok(Err(failure)) if is_seat_lost(&failure) => {
                self.on_seat_lost(&failure, !self.is_seated).await;
            }
            // Whoever gives up waiting for a room that has vanished has not given up the round.
            _ if is_cut_off => {}
            // The room will find out when the grace period ends.
            _ => self.forfeit(self.follower.round().cloned()).await,
        }
    }

    /// The room's last frames tell how the round ended.
    async fn say_goodbye(&mut self) -> Result<(), Failure> {
        let mut line = match self.line.take() {
            Some(mut line) => line.say(&[Command::Exit]).await.map(|()| line)?,
            None => {
                let Seated { mut line, room } =
                    self.way.come_back(&self.seeker, &self.room).await?;
                line.say(&[Command::Exit]).await?;
                self.on_return(room.stage).await;
                self.room = room;
                line
            }
        };
        loop {
            match line.hear().await? {
                Some(Reply::Closed(_)) => return Ok(()),
                Some(Reply::Room(room)) => self.room = room,
                Some(reply) => {
                    let events = self.follow(reply)?;
                    self.show_events(events).await;
                }
                None => {}
            }
        }
    }

    /// Catches up with a room that has gone back to its lobby since the player last saw it.
    pub(super) async fn on_return(&mut self, stage: Stage) {
        if stage == Stage::Lobby {
            let known = self.follower.take_round();
            self.show_missed(known).await;
            self.follower.clear();
        }
    }

    /// Tells the result of a round that the player could not get back to. If the room does not
    /// know it, the round is lost if the win was claimed, or if the player `gives_up` a kept seat.
    async fn on_seat_lost(&mut self, failure: &Failure, gives_up: bool) {
        if !is_seat_lost(failure) {
            return;
        }
        let known = self.follower.take_round();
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
        let missed = timeout(MISSED, self.way.missed(&self.seeker, &self.room.token)).await;
        let place = |round: &Round| (round.state.turn.round, round.is_over());
        for round in missed.ok().flatten().unwrap_or_default() {
            if known.as_ref().is_none_or(|known| place(known) < place(&round)) {
                let events = self.follower.conclude(&round);
                self.show_events(events).await;
                known = Some(round);
            }
        }
        known
    }

    async fn forfeit(&mut self, round: Option<Round>) {
        if let Some(lost) = round.and_then(Round::forfeited) {
            let events = self.follower.conclude(&lost);
            self.show_events(events).await;
        }
    }
}

const fn is_seat_lost(failure: &Failure) -> bool {
    matches!(failure, Failure::Declined(Reason::SeatGone) | Failure::Closed)
}
