//! Who sits where: arriving, coming back, and leaving for good.

use std::time::Duration;

use crisscross_engine::{Level, Player, Role, Seat};

use super::feed::Feed;
use super::{Output, Referee, require};
use crate::protocol::{Closure, Reason, Reply};
use crate::throttle::Throttle;
use crate::{Identity, Member, Presence, Record, Secret, limits};

/// Strong enough not to spoil a card, without the search that would load a server.
const STAND_IN: Level = Level::Hard;

/// One connection, for as long as its server runs. A later connection has a greater id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PeerId(pub(crate) u64);

/// A connection, and what it has said about itself.
#[derive(Debug, Clone)]
pub(crate) struct Client {
    pub(crate) peer: PeerId,
    pub(crate) identity: Identity,
    /// Only a plain client has none.
    pub(crate) secret: Option<Secret>,
}

#[derive(Debug)]
pub(super) enum Occupant {
    Person(Person),
    Computer(Player),
}

#[derive(Debug)]
pub(super) struct Person {
    pub(super) player: Player,
    pub(super) record: Option<Record>,
    pub(super) key: Option<u64>,
    pub(super) secret: Option<Secret>,
    pub(super) ready: bool,
    pub(super) voted: bool,
    pub(super) attendance: Attendance,
    pub(super) emotes: Throttle,
    pub(super) feed: Option<Box<Feed>>,
}

/// Whether a person is connected. A `quiet` connection has missed a heartbeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Attendance {
    Here { peer: PeerId, quiet: bool },
    Away { grace: Duration, stood_in: bool },
}

/// What a removed player is recognised by.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ban {
    pub(super) peer: Option<PeerId>,
    pub(super) secret: Option<Secret>,
    pub(super) key: Option<u64>,
}

impl Person {
    pub(super) fn new(client: &Client, seat: Seat) -> Self {
        let Identity { record, key, .. } = client.identity;
        let attendance = Attendance::Here { peer: client.peer, quiet: false };
        Self { record, key, ..Self::of(client.identity.player(seat), client.secret, attendance) }
    }

    pub(super) fn of(player: Player, secret: Option<Secret>, attendance: Attendance) -> Self {
        Self {
            player,
            record: None,
            key: None,
            secret,
            ready: false,
            voted: false,
            attendance,
            emotes: Throttle::default(),
            feed: None,
        }
    }

    pub(super) const fn is_plain(&self) -> bool {
        self.secret.is_none()
    }

    pub(super) const fn peer(&self) -> Option<PeerId> {
        match self.attendance {
            Attendance::Here { peer, .. } => Some(peer),
            Attendance::Away { .. } => None,
        }
    }

    pub(super) const fn is_here(&self) -> bool {
        self.peer().is_some()
    }

    pub(super) const fn is_unresponsive(&self) -> bool {
        !matches!(self.attendance, Attendance::Here { quiet: false, .. })
    }

    pub(super) const fn is_stood_in(&self) -> bool {
        matches!(self.attendance, Attendance::Away { stood_in: true, .. })
    }

    fn stand_in(&self) -> Player {
        Player { name: self.player.name.clone(), role: Role::Computer(STAND_IN) }
    }
}

impl Occupant {
    pub(super) const fn person_mut(&mut self) -> Option<&mut Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) => None,
        }
    }

    pub(super) fn player_at_table(&self) -> Player {
        match self {
            Self::Person(person) if person.is_stood_in() => person.stand_in(),
            Self::Person(Person { player, .. }) | Self::Computer(player) => player.clone(),
        }
    }

    pub(super) fn member(&self) -> Member {
        match self {
            Self::Computer(player) => Member { ready: true, ..Member::new(player.clone()) },
            Self::Person(person) => Member {
                player: person.player.clone(),
                record: person.record,
                plain: person.is_plain(),
                ready: person.ready || person.is_plain(),
                voted: person.voted,
                presence: match person.attendance {
                    Attendance::Here { .. } => Presence::Here,
                    Attendance::Away { stood_in: true, .. } => Presence::StoodIn,
                    Attendance::Away { grace, .. } => Presence::Away { grace },
                },
            },
        }
    }
}

impl Referee {
    /// Seats `client`. Someone whose secret holds a seat gets that one, so a `join` whose answer
    /// was lost can be sent again.
    pub(crate) fn join(&mut self, client: &Client) -> Result<(), Reason> {
        match self.rejoin(client) {
            Err(Reason::SeatGone) => {}
            settled => return settled,
        }
        let seat = self.seat_for(client)?;
        self.seats[seat.index()] = Some(Occupant::Person(Person::new(client, seat)));
        self.send_to(seat, Reply::Joined);
        self.send_to(self.host, Reply::Joined);
        self.on_joined();
        Ok(())
    }

    /// The seat that `client` would get as a newcomer.
    pub(crate) fn seat_for(&self, client: &Client) -> Result<Seat, Reason> {
        require(!self.has_banned(client), Reason::Banned)?;
        require(client.secret.is_some() || self.settings.suits_plain_clients(), Reason::RoomFull)?;
        self.free_seat().ok_or(Reason::RoomFull)
    }

    fn has_banned(&self, client: &Client) -> bool {
        self.bans.iter().any(|ban| {
            ban.peer == Some(client.peer)
                || (ban.secret.is_some() && ban.secret == client.secret)
                || (ban.key.is_some() && ban.key == client.identity.key)
        })
    }

    /// Gives `client` back the seat that its secret holds, even from another connection: that one
    /// may be dead without our knowing yet.
    pub(crate) fn rejoin(&mut self, client: &Client) -> Result<(), Reason> {
        require(!self.closed, Reason::InvalidRoom)?;
        let Some(seat) = self.seat_held_by(client.secret) else {
            return Err(if self.has_banned(client) { Reason::Banned } else { Reason::SeatGone });
        };
        // A request that was held up on an abandoned connection must not unseat its successor.
        require(self.person(seat).and_then(Person::peer) < Some(client.peer), Reason::NotNow)?;
        self.release(seat, Closure::Replaced);
        if let Some(person) = self.person_mut(seat) {
            person.attendance = Attendance::Here { peer: client.peer, quiet: false };
        }
        self.send_to(seat, Reply::Joined);
        self.on_joined();
        Ok(())
    }

    fn on_joined(&mut self) {
        (self.idle, self.unannounced) = (Duration::ZERO, true);
        self.reconcile();
    }

    pub(super) fn remove(&mut self, by: Seat, seat: Seat) -> Result<(), Reason> {
        require(by == self.host, Reason::NotHost)?;
        require(seat != by && self.occupant(seat).is_some(), Reason::InvalidSeat)?;
        if let Some(person) = self.person(seat) {
            let ban = Ban { peer: person.peer(), secret: person.secret, key: person.key };
            self.bans.push_front(ban);
            self.bans.truncate(limits::REMOVED_PLAYERS);
            self.depart(seat, Closure::Removed);
        } else {
            require(self.series.is_none(), Reason::NotNow)?;
            self.seats[seat.index()] = None;
            self.unannounced = true;
        }
        Ok(())
    }

    /// Takes the person in `seat` out of the room for good.
    pub(super) fn depart(&mut self, seat: Seat, why: Closure) {
        // A host must not be able to win by removing the opponent.
        if !self.settings.rules.has_stand_ins() && why != Closure::Removed {
            self.forfeit(seat);
        }
        let Some(person) = self.person(seat) else { return };
        let (name, stand_in) = (person.player.name.clone(), person.stand_in());
        self.release(seat, why);
        let plays_on = self.settings.rules.has_stand_ins() && self.series.is_some();
        self.seats[seat.index()] = plays_on.then_some(Occupant::Computer(stand_in));
        if seat == self.host {
            match self.successor(Person::is_here).or_else(|| self.successor(|_| true)) {
                Some(successor) => self.host = successor,
                None => return self.close(Closure::HostLeft),
            }
        }
        self.broadcast(Some(&Reply::Exit), Some(&Reply::Left(seat, name)));
        if !plays_on {
            self.end_series();
        }
        self.unannounced = true;
    }

    /// The next person after the host who passes `test`, if the room can outlive its host.
    pub(super) fn successor(&self, test: impl Fn(&Person) -> bool) -> Option<Seat> {
        let candidates = self.seats_where(test).without(self.host);
        let next =
            candidates.iter().find(|&seat| seat > self.host).or_else(|| candidates.iter().next());
        next.filter(|_| self.settings.rules.has_stand_ins() && !self.policy.embedded)
    }

    pub(super) fn close(&mut self, why: Closure) {
        self.taken().iter().for_each(|seat| self.release(seat, why));
        self.seats.fill_with(|| None);
        (self.series, self.closed, self.unsaved) = (None, true, true);
    }

    /// Lets go of the connection in `seat`, if there is one, and tells it why.
    fn release(&mut self, seat: Seat, why: Closure) {
        let Some(person) = self.person_mut(seat) else { return };
        person.feed = None;
        let (Some(peer), is_plain) = (person.peer(), person.is_plain()) else { return };
        match why {
            Closure::Exited if is_plain => {}
            _ if is_plain => self.send_to(seat, Reply::Exit),
            _ => self.send_to(seat, Reply::Closed(why)),
        }
        self.output.push(Output::Release(peer));
    }
}
