//! Following the client. This is the only way that what is shown of a room changes.

use std::sync::Arc;
use std::time::Instant;

use crisscross_engine::{Change, Event, HouseRules, Name, Seat, Snapshot};
use crisscross_net::client::{Connection, Failure, Update};
use crisscross_net::{Room, Stage};

use super::{Action, AfterLeaving, Interruption, Question, Screen};
use crate::screen::online::phones::Code;
use crate::screen::online::{lobby, namesakes};
use crate::screen::table;
use crate::words::{self, errors, tr};

impl Screen {
    /// `update` with everybody under the name and portrait that they have on this screen.
    pub(crate) fn tell_apart(&self, update: Update) -> Update {
        let room = self.room.as_ref();
        let called = |seat: Option<Seat>, name| {
            let member = room.zip(seat).and_then(|(room, seat)| room.member(seat));
            member.map_or(name, |member| member.player.name.clone())
        };
        let host = room.filter(|room| room.is_host_seated).map(|room| room.host);
        match update {
            Update::Room(room) => Update::Room(namesakes::in_room(room)),
            Update::Game(Event { change, snapshot, .. }) => {
                Update::Game(Event::new(change, Arc::new(self.as_shown(&snapshot))))
            }
            Update::Left(seat, name) => Update::Left(seat, called(Some(seat), name)),
            Update::Connection(Connection::WaitingFor(name)) => {
                Update::Connection(Connection::WaitingFor(called(host, name)))
            }
            Update::Ended(Some(Failure::HostLeft(name))) => {
                Update::Ended(Some(Failure::HostLeft(called(host, name))))
            }
            update => update,
        }
    }

    /// A screen that is not one player's own shows the open table.
    fn as_shown(&self, game: &Snapshot) -> Snapshot {
        let own = self.room.as_ref().map_or(game.yours, Room::family);
        let mut house_rules = HouseRules::default();
        house_rules.open_table = self.hosts_family_table() || game.yours.len() != 1;
        let mut shown = game.clone();
        shown.setup = namesakes::in_setup(&game.setup, own).with_house_rules(house_rules);
        shown
    }

    pub(crate) fn on_update(&mut self, update: Update, now: Instant) -> Vec<Action> {
        match update {
            Update::Connection(connection) if connection != self.connection => {
                (self.connection, self.connection_since, self.asked) = (connection, now, None);
            }
            Update::Seated { invite, .. } => {
                (self.code, self.invite) = (Code::new(&invite), Some(invite))
            }
            Update::Doorway(anywhere) => self.anywhere = Some(anywhere),
            Update::Room(room) => return self.on_room(room, now).into_iter().collect(),
            Update::Game(event) => return self.on_table_event(event, now).into_iter().collect(),
            Update::Emote(seat, emote) => self.emotes.show(seat, emote, now),
            Update::Left(seat, name) => return self.on_left(seat, name).into_iter().collect(),
            Update::Notice(failure) => {
                self.asked = None;
                return vec![Action::Warn(errors::failure(&failure))];
            }
            Update::Ended(failure) => return self.end(failure),
            _ => {}
        }
        Vec::new()
    }

    fn on_room(&mut self, room: Room, now: Instant) -> Option<Action> {
        let in_lobby = room.stage == Stage::Lobby;
        let was_in_lobby = self.has_lost_its_table();
        self.asked.take_if(|asked| *asked == room.settings || !in_lobby);
        self.declined_claim &= room.can_claim_win();
        self.question.take_if(|question| match question {
            Question::Remove(seat, name) => {
                !in_lobby || room.member(*seat).is_none_or(|member| member.player.name != *name)
            }
            Question::Computer => !in_lobby || room.is_full(),
            Question::Emote => in_lobby,
            Question::Board => !room.can_start() || !lobby::is_risky(&room),
            // A round that begins will not wait.
            Question::Code | Question::Trouble => !in_lobby && was_in_lobby,
            Question::Leave(_) | Question::Close => false,
        });
        self.keeps_table &= in_lobby;
        if in_lobby && self.interruption.is_none() && !self.keeps_table {
            self.table = None;
        }
        let remark = self.room.as_ref().and_then(|before| remark(before, &room));
        // A host who starts by itself never presses Start, and so is not asked.
        let was_risky = self.room.as_ref().is_some_and(lobby::is_risky);
        let must_warn = self.starts_itself && lobby::is_risky(&room) && !was_risky;
        (self.room, self.room_since) = (Some(room), now);
        let warning = must_warn.then(|| Action::Warn(tr!("lobby-risk-in-brief")));
        warning.or(remark.map(Action::Tell))
    }

    fn on_table_event(&mut self, event: Event, now: Instant) -> Option<Action> {
        if self.snapshot().is_none_or(|shown| shown.id != event.snapshot.id) {
            self.table = Some(table::Screen::new(event.snapshot.clone()));
            self.interruption = None;
            self.earlier_rounds.clear();
        }
        let is_followed =
            |shown: &&Snapshot| shown.winners.is_some() && event.snapshot.winners.is_none();
        let followed = self.snapshot().filter(is_followed).cloned();
        self.earlier_rounds.extend(followed);
        // A round that ended while the player was away is shown before the lobby that followed it.
        self.keeps_table |= !self.is_live() && matches!(event.change, Change::GameOver(_));
        let game = &event.snapshot;
        let seed = game.id.0 ^ game.tally.rounds().len() as u64;
        self.finished_round = game.winners.and_then(|_| game.replayed(seed).ok()).map(Box::new);
        let warning = match event.change {
            Change::MovesLost => Some(tr!("room-moves-lost")),
            Change::ResultUnsaved => Some(tr!("room-result-unsaved")),
            _ => None,
        };
        let action = self.table.as_mut()?.on_event(event, now).and_then(|action| self.act(action));
        warning.map(Action::Warn).or(action)
    }

    fn on_left(&mut self, seat: Seat, name: Name) -> Option<Action> {
        let room = self.room.as_mut()?;
        // Their vote for a rematch goes with them, even before the room says so.
        *room.seats.get_mut(seat.index())? = None;
        let who = words::full_name(&name);
        if room.stage == Stage::Lobby || self.table.is_none() {
            return Some(Action::Tell(tr!("room-left", name = who)));
        }
        let is_onlooker = room.yours().is_empty();
        if room.settings.rules.has_stand_ins() && (is_onlooker || self.others().next().is_some()) {
            return Some(Action::Tell(tr!("room-left-stand-in", name = who)));
        }
        (self.question, self.interruption) = (None, Some(Interruption::Left(name)));
        None
    }

    fn end(&mut self, failure: Option<Failure>) -> Vec<Action> {
        (self.is_closed, self.question) = (true, None);
        match failure {
            Some(failure) if self.table.is_some() => {
                self.interruption = Some(Interruption::Closed(failure));
                Vec::new()
            }
            failure => {
                let warning = failure.map(|failure| Action::Warn(errors::failure(&failure)));
                warning.into_iter().chain([Action::Leave(AfterLeaving::Back)]).collect()
            }
        }
    }
}

/// A change that the player did not make, and might not understand without a word.
fn remark(before: &Room, after: &Room) -> Option<String> {
    let was_ready = before.own_member().is_some_and(|you| you.ready);
    match (before.stage, after.stage) {
        _ if after.is_host() => (!before.is_host()).then(|| tr!("room-now-host")),
        (Stage::Lobby, Stage::Lobby) if was_ready && before.settings != after.settings => {
            Some(tr!("room-game-changed"))
        }
        (Stage::Playing, Stage::Lobby) => Some(tr!("room-back-in-lobby")),
        _ => None,
    }
}
