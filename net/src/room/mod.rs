//! The room, as a state machine without I/O.
//!
//! Its owner tells it who arrives, what they send and how much time has passed, and takes from it
//! what to send to whom. Every rule of play is the [table's](crisscross_engine::Table).

mod absence;
mod feed;
mod lobby;
mod play;
mod results;
mod seating;
mod stored;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use crisscross_engine::{Move, Seat, Seats};

use crate::protocol::{Closure, Command, Reason, Reply};
use crate::{OpenGame, Secret, Settings, Stage, Token, limits};
use play::Series;
pub(crate) use results::Missed;
use seating::{Attendance, Ban, Occupant, Person};
pub(crate) use seating::{Client, PeerId};
#[cfg(feature = "fuzzing")]
pub use stored::fuzz_stored_room;
pub(crate) use stored::stored_round;

/// How a room is run.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Policy {
    /// Whether the room lives in its host's app, and so waits for its host for ever.
    pub(crate) embedded: bool,
    pub(crate) grace: Duration,
    /// How long a room on a server lasts while nobody does anything.
    pub(crate) idle: Duration,
    /// Fixes the dice, for tests.
    pub(crate) seed: Option<u64>,
}

/// What the room's owner is to do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Output {
    Send(PeerId, Reply),
    /// The connection no longer has a seat here.
    Release(PeerId),
}

/// One room.
#[derive(Debug)]
pub(crate) struct Referee {
    token: Token,
    policy: Policy,
    settings: Settings,
    /// As many as the settings say, and none empty during a series.
    seats: Vec<Option<Occupant>>,
    host: Seat,
    bans: VecDeque<Ban>,
    series: Option<Series>,
    /// Counts every round begun, so that no two decisions share an id.
    round: u32,
    age: Duration,
    idle: Duration,
    closed: bool,

    /// Whether the players have yet to hear of a change to the seats or settings.
    unannounced: bool,
    /// Whether anything has changed that is worth storing.
    unsaved: bool,
    /// Whether a round has ended since the owner last asked.
    has_new_result: bool,
    missed: Vec<Missed>,
    output: Vec<Output>,
}

impl Referee {
    fn empty(token: Token, settings: Settings, policy: Policy) -> Self {
        Self {
            token,
            policy,
            seats: std::iter::repeat_with(|| None).take(settings.seats).collect(),
            settings,
            host: Seat::FIRST,
            bans: VecDeque::new(),
            series: None,
            round: 0,
            age: Duration::ZERO,
            idle: Duration::ZERO,
            closed: false,
            unannounced: true,
            unsaved: true,
            has_new_result: false,
            missed: Vec::new(),
            output: Vec::new(),
        }
    }

    /// A lobby with `host` in its first seat. The settings must be valid.
    pub(crate) fn open(token: Token, settings: Settings, policy: Policy, host: &Client) -> Self {
        let mut room = Self::empty(token.clone(), settings, policy);
        room.seats[0] = Some(Occupant::Person(Person::new(host, Seat::FIRST)));
        room.send_to(Seat::FIRST, Reply::Hosted(token));
        room.reconcile();
        room
    }

    pub(crate) const fn token(&self) -> &Token {
        &self.token
    }

    pub(crate) const fn is_closed(&self) -> bool {
        self.closed
    }

    /// Carries out a command from a seated connection.
    pub(crate) fn handle(&mut self, peer: PeerId, command: Command) -> Result<(), Reason> {
        let seat = self.seat_of(peer).ok_or(Reason::NotInRoom)?;
        match command {
            Command::Ready(ready) => self.set_ready(seat, ready),
            Command::Settings(settings) => self.configure(seat, settings),
            Command::Computer(level) => self.add_computer(seat, level),
            Command::Remove(other) => self.remove(seat, other),
            Command::Start => self.start(seat),
            Command::StartClassic(start) => self.start_classic(seat, start),
            Command::Turn(cell) => self.play_plain(seat, cell.map(Move::Mark)),
            Command::Play(turn, chosen) => self.play(seat, turn, chosen),
            Command::Moves => self.list_moves(seat),
            Command::VoteRestart => self.vote(seat),
            Command::Lobby => self.back_to_lobby(seat),
            Command::Claim => self.claim(seat),
            Command::StandIn(other) => self.stand_in(seat, other),
            Command::Emote(emote) => {
                let now = self.age;
                let allowed =
                    self.person_mut(seat).is_some_and(|p| p.emotes.take(limits::EMOTES, now));
                require(allowed, Reason::TooManyEmotes)?;
                self.broadcast(None, Some(&Reply::Emote(seat, emote)));
                Ok(())
            }
            Command::Exit => {
                self.depart(seat, Closure::Exited);
                Ok(())
            }
            // These are a connection's business, and mean nothing to a room.
            Command::Host(_)
            | Command::Join(_)
            | Command::Rejoin(_)
            | Command::Hello(_)
            | Command::List
            | Command::Missed(_)
            | Command::End => Err(Reason::InvalidCommand),
        }?;
        self.idle = Duration::ZERO;
        self.reconcile();
        Ok(())
    }

    /// Lets `elapsed` pass, and does what has fallen due.
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed;
        self.idle += elapsed;
        self.use_up_grace(elapsed);
        if let Some(series) = &mut self.series {
            // Only an app stores the clocks as they run. A server has too many rooms for that.
            self.unsaved |=
                self.policy.embedded && self.settings.timer.is_some() && series.is_running();
            series.table.advance(elapsed);
        }
        if self.idle_left() == Some(Duration::ZERO) {
            self.close(Closure::Idle);
        }
        self.reconcile();
    }

    /// How long until [`Referee::advance`] has something to do, if ever.
    pub(crate) fn due_in(&self) -> Option<Duration> {
        let table = self.series.as_ref().and_then(|series| series.table.due_in());
        [table, self.next_grace_end(), self.idle_left()].into_iter().flatten().min()
    }

    fn idle_left(&self) -> Option<Duration> {
        (!self.policy.embedded).then(|| self.policy.idle.saturating_sub(self.idle))
    }

    pub(crate) fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }

    /// Whether the room has changed since this was last asked.
    pub(crate) fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.unsaved)
    }

    /// The room's row in a list of open games, if it belongs in one.
    pub(crate) fn listing(&self) -> Option<OpenGame> {
        let host = self.person(self.host).filter(|host| self.settings.listed && host.is_here())?;
        self.free_seat()?;
        let settings = Settings { rules: self.settings.rules.undrawn(), ..self.settings };
        let invite = crate::Invite::new(self.token.clone(), None);
        Some(OpenGame::new(invite, host.player.name.clone(), self.taken().len(), settings))
    }

    /// Draws the consequences of whatever has happened, and tells the players.
    fn reconcile(&mut self) {
        self.publish_table();
        self.handle_absences();
        self.count_votes();
        self.sync_table();
        if std::mem::take(&mut self.unannounced) {
            self.unsaved = true;
            for seat in self.seats_where(|person| person.is_here() && !person.is_plain()).iter() {
                self.send_to(seat, Reply::Room(self.view(seat)));
            }
        }
        self.open_feeds();
        self.publish_table();
    }

    fn view(&self, you: Seat) -> crate::Room {
        crate::Room {
            token: self.token.clone(),
            you,
            host: self.host,
            stage: self.stage(),
            embedded: self.policy.embedded,
            settings: self.settings.clone(),
            seats: self.seats.iter().map(|seat| seat.as_ref().map(Occupant::member)).collect(),
        }
    }

    fn stage(&self) -> Stage {
        match &self.series {
            None => Stage::Lobby,
            Some(series) if series.host_is_choosing => Stage::HostChoosing,
            Some(_) => Stage::Playing,
        }
    }

    fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats.get(seat.index())?.as_ref()
    }

    fn person(&self, seat: Seat) -> Option<&Person> {
        match self.occupant(seat)? {
            Occupant::Person(person) => Some(person),
            Occupant::Computer(_) => None,
        }
    }

    fn person_mut(&mut self, seat: Seat) -> Option<&mut Person> {
        self.seats.get_mut(seat.index())?.as_mut()?.person_mut()
    }

    fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seats.iter_mut().flatten().filter_map(Occupant::person_mut)
    }

    fn taken(&self) -> Seats {
        Seats::all(self.seats.len()).iter().filter(|&seat| self.occupant(seat).is_some()).collect()
    }

    fn free_seat(&self) -> Option<Seat> {
        Seat::new(self.seats.iter().position(Option::is_none)?)
    }

    fn seats_where(&self, test: impl Fn(&Person) -> bool) -> Seats {
        self.taken().iter().filter(|&seat| self.person(seat).is_some_and(&test)).collect()
    }

    fn seat_of(&self, peer: PeerId) -> Option<Seat> {
        self.seats_where(|person| person.peer() == Some(peer)).iter().next()
    }

    pub(crate) fn seat_held_by(&self, secret: Option<Secret>) -> Option<Seat> {
        self.seats_where(|person| secret.is_some() && person.secret == secret).iter().next()
    }

    fn send_to(&mut self, seat: Seat, reply: Reply) {
        if let Some(peer) = self.person(seat).and_then(Person::peer) {
            self.output.push(Output::Send(peer, reply));
        }
    }

    /// Tells plain clients one thing, and the others another.
    fn broadcast(&mut self, plain: Option<&Reply>, others: Option<&Reply>) {
        for seat in self.taken().iter() {
            let reply =
                if self.person(seat).is_some_and(Person::is_plain) { plain } else { others };
            if let Some(reply) = reply {
                self.send_to(seat, reply.clone());
            }
        }
    }
}

const fn require(condition: bool, otherwise: Reason) -> Result<(), Reason> {
    if condition { Ok(()) } else { Err(otherwise) }
}
