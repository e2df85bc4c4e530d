//! The room, as a state machine without I/O.
//!
//! Its owner tells it who arrives, what they send and how much time has passed, and takes from it
//! what to send to whom. Every rule of play is the [table's](crisscross_engine::Table).

mod absence;
mod device;
mod feed;
mod lobby;
mod lookup;
mod offers;
mod page;
mod play;
mod results;
mod seating;
mod stored;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use crisscross_engine::{Move, Player, Seat, Seats};

use crate::protocol::{Closure, Command, Reason, Reply};
use crate::{Member, Offer, OpenGame, Participation, Settings, Stage, Token, limits};
use device::{Attendance, Device, DeviceId, Occupant, Person};
pub(crate) use device::{Client, Dialect, PeerId};
use play::Series;
pub(crate) use results::Missed;
use seating::Ban;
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
    /// The connection no longer has a place here.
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
    devices: Vec<Device>,
    /// How many devices have ever come in.
    arrivals: u64,
    host: DeviceId,
    /// The profiles that the host of a family table offers to its phones.
    family: Vec<Player>,
    offer: Option<Offer>,
    bans: VecDeque<Ban>,
    series: Option<Series>,
    /// Counts every round begun and every move taken back, so that no two decisions share an id.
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
            devices: Vec::new(),
            arrivals: 0,
            host: DeviceId::default(),
            family: Vec::new(),
            offer: None,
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
        room.host = room.admit(host, Some(Seat::FIRST));
        room.send_to(room.host, Reply::Hosted(token));
        room.reconcile();
        room
    }

    pub(crate) const fn token(&self) -> &Token {
        &self.token
    }

    pub(crate) const fn is_closed(&self) -> bool {
        self.closed
    }

    pub(crate) const fn is_family_table(&self) -> bool {
        self.settings.is_family_table
    }

    /// Carries out a command from a connection that is in the room.
    pub(crate) fn handle(&mut self, peer: PeerId, command: Command) -> Result<(), Reason> {
        let by = self.device_on(peer).ok_or(Reason::NotInRoom)?;
        match command {
            Command::Ready(ready) => self.set_ready(by, ready),
            Command::Settings(settings) => self.configure(by, settings),
            Command::Computer(level) => self.add_computer(by, level),
            Command::Sit(player) => self.sit(by, player),
            Command::Stand(seat) => self.stand(by, seat),
            Command::Remove(seat) => self.remove(by, seat),
            Command::Family(profiles) => {
                require(by == self.host, Reason::NotHost).map(|()| self.family = profiles)
            }
            Command::Start => self.start(by),
            Command::StartClassic(start) => self.start_classic(by, start),
            Command::Turn(cell) => self.play_plain(by, cell.map(Move::Mark)),
            Command::Play(turn, chosen) => self.play(by, None, turn, chosen),
            Command::PlayAs(seat, turn, chosen) => self.play(by, Some(seat), turn, chosen),
            Command::Moves => self.list_moves(by),
            Command::Resign(seat) => self.resign(by, seat),
            Command::Offer(kind) => self.make_offer(by, kind),
            Command::Answer(is_yes) => self.answer(by, is_yes),
            Command::VoteRestart => self.vote(by),
            Command::Lobby => self.back_to_lobby(by),
            Command::Claim => self.claim(by),
            Command::StandIn(seat) => self.stand_in(by, seat),
            Command::Emote(emote) => {
                let (seat, now) =
                    (self.seats_of(by).iter().next().ok_or(Reason::NotNow)?, self.age);
                let allowed =
                    self.device_mut(by).is_some_and(|it| it.emotes.take(limits::EMOTES, now));
                require(allowed, Reason::TooManyEmotes)?;
                self.broadcast(None, Some(&Reply::Emote(seat, emote)));
                Ok(())
            }
            Command::Exit => {
                self.depart(by, Closure::Exited);
                Ok(())
            }
            // These are a connection's business, and mean nothing to a room.
            Command::Host(_)
            | Command::Join(_)
            | Command::Rejoin(_)
            | Command::Hello(_)
            | Command::List
            | Command::Missed(_)
            | Command::Views
            | Command::Peek(_)
            | Command::Ping
            | Command::End => Err(Reason::InvalidCommand),
        }?;
        // A page waits for this before it sends the next tap.
        self.device_mut(by).into_iter().for_each(|device| device.needs_view = true);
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
        self.device(self.host).filter(|host| self.settings.listed && host.is_here())?;
        let host = self.person(self.seats_of(self.host).iter().next()?)?;
        self.free_seat()?;
        let settings = Settings { rules: self.settings.rules.undrawn(), ..self.settings };
        let (invite, name) =
            (crate::Invite::new(self.token.clone(), None), host.player.name.clone());
        Some(OpenGame::new(invite, name, self.taken().len(), settings.in_version_1()))
    }

    /// Draws the consequences of whatever has happened, and tells everybody.
    fn reconcile(&mut self) {
        self.publish_table();
        self.handle_absences();
        self.count_votes();
        self.sync_table();
        self.settle_offer();
        if std::mem::take(&mut self.unannounced) {
            self.unsaved = true;
            self.devices.iter_mut().for_each(|device| device.needs_view = true);
            for id in self.devices_where(|it| it.is_here() && !it.is_plain() && !it.is_phone()) {
                self.send_to(id, Reply::Room(self.view(id)));
            }
        }
        self.open_feeds();
        self.publish_table();
        self.send_views();
    }

    fn view(&self, id: DeviceId) -> crate::Room {
        let [you, host] = [id, self.host].map(|id| self.seats_of(id).iter().next());
        let room = crate::Room {
            token: self.token.clone(),
            you: you.unwrap_or_default(),
            host: host.unwrap_or_default(),
            stage: self.stage(),
            embedded: self.policy.embedded,
            settings: self.settings.clone(),
            seats: Seats::all(self.seats.len()).iter().map(|seat| self.member(seat)).collect(),
            participation: match you {
                Some(_) => Participation::Playing,
                None if id == self.host => Participation::Hosting,
                None => Participation::Watching,
            },
            is_host_seated: host.is_some(),
            watchers: self.watchers().len(),
            offer: self.offer,
        };
        if self.device(id).is_some_and(Device::is_older) {
            return crate::Room {
                settings: room.settings.in_version_1(),
                watchers: 0,
                offer: None,
                ..room
            };
        }
        room
    }

    fn member(&self, seat: Seat) -> Option<Member> {
        let person = match self.occupant(seat)? {
            Occupant::Person(person) => person,
            Occupant::Computer(player) => {
                return Some(Member { ready: true, ..Member::new(player.clone()) });
            }
        };
        let device = self.device(person.device)?;
        // Whoever has a family table's Start button in front of them need not tick a box as well.
        let has_start = self.settings.is_family_table && self.host == device.id;
        Some(Member {
            player: person.player.clone(),
            record: person.record,
            plain: device.is_plain(),
            ready: device.ready || device.is_plain() || has_start,
            voted: device.voted,
            presence: device.presence(),
            is_on_phone: device.is_phone(),
            shares_with: self.seats_of(device.id).iter().next().filter(|&first| first != seat),
            has_resigned: person.has_resigned,
        })
    }

    fn stage(&self) -> Stage {
        match &self.series {
            None => Stage::Lobby,
            Some(series) if series.host_is_choosing => Stage::HostChoosing,
            Some(_) => Stage::Playing,
        }
    }

    fn send_to(&mut self, id: DeviceId, reply: Reply) {
        if let Some(peer) = self.device(id).and_then(Device::peer) {
            self.output.push(Output::Send(peer, reply));
        }
    }

    /// Tells plain clients one thing, and the others another.
    fn broadcast(&mut self, plain: Option<&Reply>, others: Option<&Reply>) {
        for device in &self.devices {
            let told = device.peer().zip(if device.is_plain() { plain } else { others });
            self.output.extend(told.map(|(peer, reply)| Output::Send(peer, reply.clone())));
        }
    }
}

const fn require(condition: bool, otherwise: Reason) -> Result<(), Reason> {
    if condition { Ok(()) } else { Err(otherwise) }
}
