//! Who is in a room and what they have agreed, as plain values for screens to draw.

use std::time::Duration;

use crisscross_engine::{BestOf, Name, Player, Portrait, Role, Rules, Seat, Seats, Setup};

use crate::{Invite, Token};

/// What the host chooses.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The game.
    pub rules: Rules,
    /// How many may sit down: two for Tic Tac Toe, two to five for Qwixx.
    pub seats: usize,
    /// The length of a series.
    pub best_of: BestOf,
    /// The time for each decision, within [`Setup::TIMERS`].
    pub timer: Option<Duration>,
    /// Whether the room shows in lists of open games. If not, only its token leads to it.
    pub listed: bool,
    /// Whether those who come when every seat is taken may watch.
    pub allows_watchers: bool,
    /// Whether the people on phones are the host's family, around the host's screen. Their games
    /// count there, and the room [waits](Room::waits_for_absent) for a phone that sleeps.
    pub is_family_table: bool,
}

impl Settings {
    /// A single untimed game for two, in a private room. Set the other fields as needed.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            seats: 2,
            best_of: BestOf::One,
            timer: None,
            listed: false,
            allows_watchers: false,
            is_family_table: false,
        }
    }

    /// The same, without the switches that version 1 of the protocol has no words for.
    pub(crate) fn in_version_1(self) -> Self {
        Self { allows_watchers: false, is_family_table: false, ..self }
    }

    pub(crate) fn waits_for_absent(&self, stage: Stage) -> bool {
        self.is_family_table && (self.timer.is_none() || stage == Stage::Lobby)
    }

    /// Whether a room can have these settings.
    pub fn is_valid(&self) -> bool {
        self.seats >= 2
            && self.rules.seat_counts().contains(&self.seats)
            && self.timer.is_none_or(|timer| Setup::TIMERS.contains(&timer))
    }
}

/// How a player has fared so far, by their own account.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Record {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games drawn.
    pub draws: u32,
}

/// How a player appears to a room.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Identity {
    /// Without one, the room names the player for their seat.
    pub name: Option<Name>,
    /// Without one, the room gives the player their seat's.
    pub portrait: Option<Portrait>,
    /// What the others see of the player's past games.
    pub record: Option<Record>,
    /// A random number by which a room knows someone whom its host removed. Other players never
    /// see it. An app draws it once and keeps it, or Remove lasts only until the next start.
    pub key: Option<u64>,
}

impl Identity {
    /// Someone called `name`, which is shortened if need be, with a new key.
    pub fn new(name: &str) -> Self {
        Self { name: Name::shortened(name), key: Some(rand::random()), ..Self::default() }
    }

    /// How they appear in `seat`.
    pub(crate) fn player(&self, seat: Seat) -> Player {
        let role = Role::Human(self.portrait.unwrap_or(Portrait(seat.index() as u8)));
        Player { name: self.name.clone().unwrap_or_else(|| Name::of_seat(seat)), role }
    }
}

/// Whether a player is at their seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// They are connected, or a computer player.
    Here,
    /// Their connection has dropped.
    Away {
        /// What was left of the grace period when the room said so. The room speaks again when
        /// it runs out; a screen counts down by itself until then.
        grace: Duration,
    },
    /// They are away, and a computer plays for them until they return.
    StoodIn,
}

/// Whoever holds a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// Their name, and their portrait or level. A person stays a person while stood in for.
    pub player: Player,
    /// Their past games, if they told.
    pub record: Option<Record>,
    /// Whether they play through a plain client, which limits the [`Settings`] and sees no emotes.
    pub plain: bool,
    /// Whether they are ready to start. Computers and plain clients always are.
    pub ready: bool,
    /// Whether they have asked for the next round or a rematch.
    pub voted: bool,
    /// Whether they are there.
    pub presence: Presence,
    /// Whether they play through the room's page.
    pub is_on_phone: bool,
    /// The first seat at their computer, if that is not their own.
    pub shares_with: Option<Seat>,
    /// Whether they have given this round up, so that a computer finishes it for them.
    pub has_resigned: bool,
}

impl Member {
    /// `player`, present and not yet ready.
    pub const fn new(player: Player) -> Self {
        Self {
            player,
            record: None,
            plain: false,
            ready: false,
            voted: false,
            presence: Presence::Here,
            is_on_phone: false,
            shares_with: None,
            has_resigned: false,
        }
    }
}

/// What a room is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// It is gathering players.
    Lobby,
    /// A round is being played, or has just ended.
    Playing,
    /// A rematch is agreed, and the host, a plain client, has yet to choose the board.
    HostChoosing,
}

/// What somebody is doing in a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Participation {
    /// They hold one or more seats.
    Playing,
    /// They hold no seat, and look on.
    Watching,
    /// They hold no seat, and are the host.
    Hosting,
}

/// What a player can ask the others to agree to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum OfferKind {
    /// To end the round in a draw.
    Draw,
    /// To take back the asker's last move.
    TakeBack,
}

/// A question that is waiting for everybody's answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// What is asked.
    pub kind: OfferKind,
    /// Who asks.
    pub by: Seat,
    /// Who has yet to answer.
    pub unanswered: Seats,
}

impl Offer {
    /// An offer that `unanswered` have yet to answer.
    pub const fn new(kind: OfferKind, by: Seat, unanswered: Seats) -> Self {
        Self { kind, by, unanswered }
    }
}

/// A room, as somebody in it sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// Its token.
    pub token: Token,
    /// The first of [`Room::yours`], if there are any. In a game the seats are those of the table.
    pub you: Seat,
    /// The host's first seat, if the host [has one](Room::is_host_seated).
    pub host: Seat,
    /// What it is doing.
    pub stage: Stage,
    /// Whether it lives in its host's app, and not on a server.
    pub embedded: bool,
    /// What the host has chosen.
    pub settings: Settings,
    /// One entry for each seat. Only a lobby has empty ones.
    pub seats: Vec<Option<Member>>,
    /// What the viewer is doing here.
    pub participation: Participation,
    /// Whether the host holds a seat.
    pub is_host_seated: bool,
    /// How many are watching.
    pub watchers: usize,
    /// The offer that is waiting for an answer.
    pub offer: Option<Offer>,
}

impl Room {
    /// An empty lobby as its first seat and host would see it. Set the other fields as needed.
    pub fn new(token: Token, settings: Settings) -> Self {
        let (you, host, seats) = (Seat::FIRST, Seat::FIRST, vec![None; settings.seats]);
        Self {
            token,
            you,
            host,
            stage: Stage::Lobby,
            embedded: false,
            settings,
            seats,
            participation: Participation::Playing,
            is_host_seated: true,
            watchers: 0,
            offer: None,
        }
    }

    /// The seats at the viewer's computer.
    pub fn yours(&self) -> Seats {
        let is_yours = |&(seat, member): &(Seat, &Member)| {
            self.participation == Participation::Playing
                && member.shares_with.unwrap_or(seat) == self.you
        };
        self.members().filter(is_yours).map(|(seat, _)| seat).collect()
    }

    /// Whoever holds the viewer's first seat.
    pub fn own_member(&self) -> Option<&Member> {
        self.member(self.you).filter(|_| self.participation == Participation::Playing)
    }

    /// Whoever holds the host's first seat.
    pub fn host_member(&self) -> Option<&Member> {
        self.member(self.host).filter(|_| self.is_host_seated)
    }

    /// The seats whose games count at the viewer's computer: its own and, if it hosts a family
    /// table, those on phones.
    pub fn family(&self) -> Seats {
        let has_family = self.is_host() && self.settings.is_family_table;
        let phones = self.members().filter(|(_, member)| has_family && member.is_on_phone);
        phones.map(|(seat, _)| seat).chain(self.yours().iter()).collect()
    }

    /// Whether an absent player's seat is kept for as long as it takes, with no grace period.
    pub fn waits_for_absent(&self) -> bool {
        self.settings.waits_for_absent(self.stage)
    }

    /// Whoever holds `seat`.
    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.seats.get(seat.index())?.as_ref()
    }

    /// The taken seats, in order.
    pub fn members(&self) -> impl Iterator<Item = (Seat, &Member)> {
        let seats = (0..self.seats.len()).map_while(Seat::new);
        seats.filter_map(|seat| Some((seat, self.member(seat)?)))
    }

    /// Whether the viewer is the host.
    pub fn is_host(&self) -> bool {
        match self.participation {
            Participation::Playing => self.is_host_seated && self.you == self.host,
            participation => participation == Participation::Hosting,
        }
    }

    /// Whether every seat is taken.
    pub fn is_full(&self) -> bool {
        self.seats.iter().all(Option::is_some)
    }

    /// Whether a plain client is here, so that only [some settings](Settings::suits_plain_clients)
    /// can be offered.
    pub fn has_plain_client(&self) -> bool {
        self.members().any(|(_, member)| member.plain)
    }

    /// Whether the viewer may start the game: as host, with two or more players, all here and
    /// ready. A ready phone at a family table may be asleep. Empty seats are then taken away.
    pub fn can_start(&self) -> bool {
        let is_here =
            |member: &Member| member.presence == Presence::Here || self.waits_for_absent();
        self.is_host()
            && self.stage == Stage::Lobby
            && self.members().count() >= 2
            && self.members().all(|(_, member)| member.ready && is_here(member))
    }

    /// Whether the viewer may claim the win, because the opponent's grace has run out in a game
    /// without stand-ins.
    pub fn can_claim_win(&self) -> bool {
        let overdue = Presence::Away { grace: Duration::ZERO };
        self.stage == Stage::Playing
            && self.participation == Participation::Playing
            && !self.settings.rules.has_stand_ins()
            && self.members().any(|(_, member)| member.presence == overdue)
    }

    /// Whether the viewer, as host, may have a computer stand in for `seat` at once.
    pub fn can_stand_in(&self, seat: Seat) -> bool {
        let is_away = |member: &Member| matches!(member.presence, Presence::Away { .. });
        self.is_host()
            && self.stage == Stage::Playing
            && self.settings.rules.has_stand_ins()
            && self.member(seat).is_some_and(is_away)
    }
}

/// A listed room with a free seat.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenGame {
    /// How to join it.
    pub invite: Invite,
    /// Who hosts it.
    pub host: Name,
    /// How many of its seats are taken.
    pub taken: usize,
    /// What is played. The places of any rocks are left out.
    pub settings: Settings,
}

impl OpenGame {
    /// A row for a list.
    pub const fn new(invite: Invite, host: Name, taken: usize, settings: Settings) -> Self {
        Self { invite, host, taken, settings }
    }
}

/// Something to say without words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Emote {
    /// A wave.
    Hello,
    /// A laugh.
    Laugh,
    /// Amazement.
    Wow,
    /// Deep thought.
    Think,
    /// A slip.
    Oops,
    /// Applause.
    WellPlayed,
    /// Hearts for eyes.
    Love,
    /// Sunglasses.
    Cool,
    /// A party hat and confetti.
    Party,
    /// A nap.
    Sleepy,
}

impl Emote {
    /// Those that everybody has, in the order in which to offer them. The app gives the others as
    /// rewards, but a room passes on any.
    pub const BASIC: [Self; 6] =
        [Self::Hello, Self::Laugh, Self::Wow, Self::Think, Self::Oops, Self::WellPlayed];

    /// Every emote.
    pub const ALL: [Self; 10] = {
        use Emote::*;
        [Hello, Laugh, Wow, Think, Oops, WellPlayed, Love, Cool, Party, Sleepy]
    };
}
