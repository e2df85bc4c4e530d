//! What passes between the app and the room while they are connected.

use std::convert::Infallible;

use crisscross_engine::{Change, Event, Move, Seat};
use futures_util::future::OptionFuture;

use super::{End, Seated, Session};
use crate::client::runtime::hosting::Hosting;
use crate::client::{Failure, Request, Update};
use crate::limits::{self, Rate};
use crate::protocol::{Closure, Command, Reason, Reply};
use crate::{AnywhereStatus, Emote, JoinRequestId, Room, Stage};

/// What a room should let through, with some slack for emotes that the network bunches up.
const EMOTES_SHOWN: Rate = Rate { burst: 2 * limits::EMOTES.burst, ..limits::EMOTES };

impl Session<'_> {
    /// Serves one connection until it breaks, or the session ends.
    pub(super) async fn serve(&mut self, Seated { link, room }: Seated) -> Result<Infallible, End> {
        let address = link.address.clone();
        self.link = Some(link);
        self.outgoing.clear();
        self.on_reconnected(room.stage).await;
        self.room = room.clone();
        self.on_connected(address).await;
        self.show_room(room).await?;
        self.outgoing.extend(self.pending_ready.as_ref().map(|&(ready, _)| Command::Ready(ready)));
        self.outgoing.extend(self.family.clone().map(Command::Family));
        while let Some(request) = self.deferred.pop_front() {
            self.on_request(request).await?;
        }
        loop {
            let link = self.link.as_mut().ok_or(Failure::Offline)?;
            if !self.outgoing.is_empty() {
                link.send(&std::mem::take(&mut self.outgoing)).await?;
            }
            let changed = OptionFuture::from(self.route.hosting().map(Hosting::changed));
            tokio::select! {
                biased;
                request = self.app.request() => self.on_request(request).await?,
                Some(status) = changed => match status {
                    Some(status) => self.show_anywhere_status(status).await,
                    None => self.send_ticket().await,
                },
                reply = link.receive() => match reply? {
                    Some(reply) => self.on_reply(reply).await?,
                    None => self.outgoing.extend(self.table.unanswered()),
                },
            }
        }
    }

    /// Takes a request. Moves, ticks and votes are remembered until the room has had them.
    pub(super) async fn on_request(&mut self, request: Request) -> Result<(), End> {
        let can_wait = matches!(
            request,
            Request::Play(_)
                | Request::PlayAs(..)
                | Request::Ready(_)
                | Request::Settle
                | Request::Rematch
                | Request::Family(_)
        );
        let command = match request {
            Request::Leave => return Err(End::Leave),
            Request::Suspend => return Err(End::Suspend),
            Request::Stored(ticket) => {
                self.on_stored(&ticket);
                return Ok(());
            }
            _ if self.link.is_none() && !can_wait => return self.notice(Failure::Offline).await,
            Request::Play(chosen) => return self.play(None, chosen).await,
            Request::PlayAs(seat, chosen) => return self.play(Some(seat), chosen).await,
            Request::Settle => {
                for (seat, chosen) in self.table.settling_moves() {
                    self.play(Some(seat), chosen).await?;
                }
                return Ok(());
            }
            Request::Family(mut profiles) => {
                profiles.truncate(limits::FAMILY_PROFILES);
                Command::Family(self.family.insert(profiles).clone())
            }
            Request::Sit(player) => Command::Sit(player),
            Request::Stand(seat) => Command::Stand(seat),
            Request::Resign(seat) => Command::Resign(seat),
            Request::Offer(kind) => Command::Offer(kind),
            Request::Answer(is_yes) => Command::Answer(is_yes),
            Request::Ready(ready) => {
                self.keeps_ready &= ready;
                self.pending_ready = Some((ready, self.room.settings.clone()));
                Command::Ready(ready)
            }
            Request::Rematch => {
                self.vote = self.table.ended_round();
                Command::VoteRestart
            }
            Request::BackToLobby => {
                self.keeps_ready = false;
                Command::Lobby
            }
            Request::Settings(settings) if settings.is_valid() => Command::Settings(settings),
            Request::Settings(_) => return self.notice(Failure::InvalidSettings).await,
            Request::AddComputer(level) => Command::Computer(level),
            Request::Remove(seat) => Command::Remove(seat),
            Request::Admit(id) | Request::TurnAway(id) => {
                self.answer(id, matches!(request, Request::Admit(_)));
                return Ok(());
            }
            Request::Start => Command::Start,
            Request::Emote(emote) => Command::Emote(emote),
            Request::ClaimWin => Command::Claim,
            Request::StandIn(seat) => Command::StandIn(seat),
        };
        self.outgoing.push(command);
        Ok(())
    }

    async fn play(&mut self, seat: Option<Seat>, chosen: Move) -> Result<(), End> {
        let (events, command) = self.table.play(seat, chosen);
        self.show_events(events).await;
        self.outgoing.extend(command);
        Ok(())
    }

    async fn on_reply(&mut self, reply: Reply) -> Result<(), End> {
        match reply {
            Reply::Room(room) => self.show_room(room).await?,
            Reply::Emote(seat, emote) => self.show_emote(seat, emote).await,
            Reply::Left(seat, name) if self.room.member(seat).is_some() => {
                self.app.send(Update::Left(seat, name)).await;
            }
            Reply::Decline(reason) => self.on_declined(reason).await?,
            Reply::Closed(closure) => return Err(self.failure_for(closure).into()),
            reply => {
                let events = self.on_table_frame(reply)?;
                let has = |change| events.iter().any(|event| event.change == change);
                let (is_first, has_moved) = (has(Change::Current), has(Change::BoardChanged));
                // The ticket comes first, so that it holds any result that the app then fails to
                // count. A host's has been sent already, when its room changed.
                if (is_first || has_moved) && self.route.hosting().is_none() {
                    self.send_ticket().await;
                }
                self.show_events(events).await;
                if is_first {
                    self.resend_pending();
                }
            }
        }
        Ok(())
    }

    /// The events for a frame about the table. Any other frame has none.
    pub(super) fn on_table_frame(&mut self, reply: Reply) -> Result<Vec<Event>, Failure> {
        match reply {
            Reply::Table(header) => {
                let fits = self.room.stage != Stage::Lobby
                    && header.yours.and(self.room.yours()) == header.yours
                    && header.setup.players().len() == self.room.seats.len()
                    && *header.setup.rules() == self.room.settings.rules;
                self.table.mirror.set_header(fits.then_some(header).ok_or(Failure::Garbled)?);
            }
            Reply::Timeouts(timeouts) => self.table.mirror.set_timeouts(timeouts),
            Reply::State(state) => return self.table.on_state(state).or(Err(Failure::Garbled)),
            Reply::Unsaved => return Ok(self.table.event(Change::ResultUnsaved)),
            _ => {}
        }
        Ok(Vec::new())
    }

    fn resend_pending(&mut self) {
        self.outgoing.extend(self.table.pending_commands());
        if self.vote.is_some()
            && self.vote == self.table.ended_round()
            && self.room.stage == Stage::Playing
        {
            self.outgoing.push(Command::VoteRestart);
        }
    }

    async fn show_room(&mut self, room: Room) -> Result<(), Failure> {
        if room.token != self.room.token {
            return Err(Failure::Garbled);
        }
        let in_lobby = room.stage == Stage::Lobby;
        let is_ready = room.own_member().is_none_or(|you| you.ready);
        self.pending_ready.take_if(|(ready, settings)| {
            !in_lobby || *ready == is_ready || *settings != room.settings
        });
        if in_lobby {
            self.table.clear();
        }
        if self.keeps_ready && in_lobby && !is_ready {
            self.outgoing.push(Command::Ready(true));
        } else if self.keeps_ready && room.can_start() && room.is_full() {
            self.outgoing.push(Command::Start);
        }
        self.room = room.clone();
        self.send_ticket().await;
        self.app.send(Update::Room(room)).await;
        Ok(())
    }

    async fn show_anywhere_status(&mut self, mut status: AnywhereStatus) {
        if self.keeps_ready {
            status.callers.drain(..).for_each(|request| self.answer(request.id, true));
        }
        self.app.send(Update::Doorway(status)).await;
    }

    fn answer(&mut self, id: JoinRequestId, is_admitted: bool) {
        if let Some(host) = self.route.hosting().and_then(|hosting| hosting.anywhere.as_ref()) {
            host.answer(id, is_admitted);
        }
    }

    pub(super) async fn show_events(&self, events: Vec<Event>) {
        for event in events {
            self.app.send(Update::Game(event)).await;
        }
    }

    async fn show_emote(&mut self, seat: Seat, emote: Emote) {
        let now = self.started.elapsed();
        if self.room.member(seat).is_some() && self.emotes[seat.index()].take(EMOTES_SHOWN, now) {
            self.app.send(Update::Emote(seat, emote)).await;
        }
    }

    async fn on_declined(&mut self, reason: Reason) -> Result<(), End> {
        match reason {
            // The move was allowed when it was made, so it was a repeat or has been overtaken.
            Reason::StaleMove | Reason::NotYourTurn | Reason::UnexpectedTurn => return Ok(()),
            // It was our own tick or start, sent twice or overtaken.
            Reason::NotNow | Reason::NotReady if self.keeps_ready => return Ok(()),
            Reason::IllegalMove | Reason::InvalidCoords => self.table.pending.clear(),
            _ => {}
        }
        self.notice(Failure::Declined(reason)).await
    }

    async fn notice(&mut self, failure: Failure) -> Result<(), End> {
        self.app.send(Update::Notice(failure)).await;
        Ok(())
    }

    fn failure_for(&self, closure: Closure) -> Failure {
        match (closure, self.room.host_member()) {
            (Closure::HostLeft, Some(host)) => Failure::HostLeft(host.player.name.clone()),
            (Closure::Removed, _) => Failure::Removed,
            (Closure::Replaced, _) => Failure::Replaced,
            (Closure::Idle, _) => Failure::Idle,
            _ => Failure::Closed,
        }
    }
}
