//! Following the client. This is the only way that what is shown of a room changes.

use std::time::Instant;

use crisscross_engine::{Event, Name, Rules, Seat};
use crisscross_net::client::{Failure, Update};
use crisscross_net::{Room, Stage};

use super::{Action, Parting, Question, Screen, Then};
use crate::screen::table;

impl Screen {
    pub(crate) fn follow(&mut self, update: Update, now: Instant) -> Vec<Action> {
        match update {
            Update::Connection(connection) if connection != self.connection => {
                (self.connection, self.connection_since, self.asked) = (connection, now, None);
            }
            Update::Seated { invite, .. } => self.invite = Some(invite),
            Update::Doorway(doorway) => self.doorway = Some(doorway),
            Update::Room(room) => return self.follow_room(room, now).into_iter().collect(),
            Update::Game(event) => return self.follow_table(event, now).into_iter().collect(),
            Update::Emote(seat, emote) => self.emotes.show(seat, emote, now),
            Update::Left(seat, name) => return self.see_off(seat, name).into_iter().collect(),
            Update::Notice(failure) => {
                self.asked = None;
                return vec![Action::Warn(failure.to_string())];
            }
            Update::Ended(failure) => return self.end(failure),
            _ => {}
        }
        Vec::new()
    }

    fn follow_room(&mut self, room: Room, now: Instant) -> Option<Action> {
        let in_lobby = room.stage == Stage::Lobby;
        self.asked.take_if(|asked| *asked == room.settings || !in_lobby);
        self.waits_on &= room.can_claim_win();
        self.question.take_if(|question| match question {
            Question::Remove(seat, name) => {
                !in_lobby || room.member(*seat).is_none_or(|member| member.player.name != *name)
            }
            Question::Computer => !in_lobby || room.is_full(),
            Question::Emote => in_lobby,
            Question::Leave(_) | Question::Close => false,
        });
        if in_lobby && self.parting.is_none() {
            self.table = None;
        }
        let news = self.room.as_ref().and_then(|before| news(before, &room));
        (self.room, self.room_since) = (Some(room), now);
        news.map(|words| Action::Tell(words.to_owned()))
    }

    fn follow_table(&mut self, event: Event, now: Instant) -> Option<Action> {
        if self.snapshot().is_none_or(|shown| shown.id != event.snapshot.id) {
            self.table = Some(table::Screen::new(event.snapshot.clone()));
            self.parting = None;
        }
        let action = self.table.as_mut()?.follow(event, now)?;
        self.act(action)
    }

    fn see_off(&mut self, seat: Seat, name: Name) -> Option<Action> {
        let room = self.room.as_mut()?;
        // Their vote for a rematch goes with them, even before the room says so.
        *room.seats.get_mut(seat.index())? = None;
        if room.stage == Stage::Lobby || self.table.is_none() {
            return Some(Action::Tell(format!("{name} has left.")));
        }
        let plays_on = matches!(room.settings.rules, Rules::Qwixx(_));
        if plays_on && self.others().next().is_some() {
            return Some(Action::Tell(format!("{name} has left. A computer plays on for them.")));
        }
        (self.question, self.parting) = (None, Some(Parting::Left(name)));
        None
    }

    fn end(&mut self, failure: Option<Failure>) -> Vec<Action> {
        (self.is_closed, self.question) = (true, None);
        match failure {
            Some(failure) if self.table.is_some() => {
                self.parting = Some(Parting::Closed(failure));
                Vec::new()
            }
            failure => {
                let warning = failure.map(|failure| Action::Warn(failure.to_string()));
                warning.into_iter().chain([Action::Leave(Then::Back)]).collect()
            }
        }
    }
}

/// A change that the player did not make, and might not understand without a word.
fn news(before: &Room, after: &Room) -> Option<&'static str> {
    let was_ready = before.member(before.you).is_some_and(|you| you.ready);
    match (before.stage, after.stage) {
        _ if after.is_host() => (!before.is_host()).then_some("You are the host now."),
        (Stage::Lobby, Stage::Lobby) if was_ready && before.settings != after.settings => {
            Some("The host has changed the game. Have a look, and say again that you are ready.")
        }
        (Stage::Playing, Stage::Lobby) => Some("The host has taken everybody back to the lobby."),
        _ => None,
    }
}
