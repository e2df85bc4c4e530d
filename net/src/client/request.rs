//! What the app asks of the client.

use std::net::SocketAddr;
use std::path::PathBuf;

use crisscross_engine::{Level, Move, Player, Seat};
use tokio::sync::mpsc;

use super::Ticket;
use crate::{
    Address, Emote, Identity, Invite, JoinRequestId, LongToken, OfferKind, Relay, Settings,
};

/// What a client is started for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// Runs a room in this process, for as long as the client lives.
    Host {
        /// What is played.
        settings: Settings,
        /// Where to listen: by default, a free port on every network, which for a family table is
        /// the same each time. The room announces itself by mDNS unless this is a loopback address.
        listen: Option<SocketAddr>,
    },
    /// Runs a room as [`Plan::Host`] does, which friends in other homes can reach as well.
    HostAnywhere {
        /// What is played.
        settings: Settings,
        /// Where to listen for friends on this network.
        listen: Option<SocketAddr>,
        /// A new token, for the friends elsewhere.
        token: LongToken,
    },
    /// Opens a room on a server.
    HostOnServer {
        /// What is played.
        settings: Settings,
        /// The server.
        server: Address,
    },
    /// Takes a seat. An invite with an address leads only there.
    Join {
        /// The room. A bare token is looked for on this network, by mDNS.
        invite: Invite,
        /// A server to ask for a bare token as well.
        server: Option<Address>,
    },
    /// Asks the host of a room that can be reached from anywhere for a seat.
    JoinAnywhere(LongToken),
    /// Goes back to a seat, or reopens the room that this app hosted.
    Rejoin(Ticket),
    /// Keeps a list of open games up to date, as [`Update::Games`](super::Update::Games).
    Browse {
        /// Whether to look on this network, by mDNS.
        nearby: bool,
        /// A server to ask.
        server: Option<Address>,
    },
}

/// Who is playing, and how.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Options {
    /// How the player appears. [`Plan::Rejoin`] uses the one in its ticket instead.
    pub identity: Identity,
    /// Keeps the ready box ticked. As host, lets everybody in, and starts as soon as the seats are
    /// full and ready. It ends when the player clears the box or goes back to the lobby.
    pub ready: bool,
    /// A PEM file of certificate authorities to trust for servers and relays, beside the system's.
    pub extra_roots: Option<PathBuf>,
    /// The only relay to use between homes. Without one, a new game uses the public relays, and
    /// [`Plan::Rejoin`] those that its game used.
    pub relay: Option<Relay>,
    /// Whether the app sends [`Request::Stored`]. A room in this process then tells nobody a result
    /// until its ticket is on disk, or three seconds have passed.
    pub confirms_tickets: bool,
    /// As host: opens the room without taking a seat in it.
    pub takes_no_seat: bool,
}

impl Options {
    /// The usual options for this player. Set the other fields as needed.
    pub fn new(identity: Identity) -> Self {
        Self { identity, ..Self::default() }
    }
}

/// Something that the player does. Its effect comes back as an update, and a refusal as a notice.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Ticks or clears the ready box.
    Ready(bool),
    /// As host, in the lobby: changes the game, which clears everyone's tick.
    Settings(Settings),
    /// As host, in the lobby: puts a computer in the first empty seat.
    AddComputer(Level),
    /// As host: removes a computer from the lobby, or a person from the room for good.
    Remove(Seat),
    /// As host: grants a [`JoinRequest`](crate::JoinRequest).
    Admit(JoinRequestId),
    /// As host: refuses a [`JoinRequest`](crate::JoinRequest). Its sender may ask again.
    TurnAway(JoinRequestId),
    /// As host: starts, once [`Room::can_start`](crate::Room::can_start).
    Start,
    /// Makes a move. One that the rules refuse comes back as a game event, as at a local table.
    Play(Move),
    /// Makes a move for one of several seats at this computer.
    PlayAs(Seat, Move),
    /// Makes final what each seat at this computer has pencilled in. An empty choice is a pass.
    Settle,
    /// In the lobby: gives a free seat to one more person at this computer.
    Sit(Player),
    /// In the lobby: frees a seat of this computer's.
    Stand(Seat),
    /// Gives the round up for this seat, and stays in the room.
    Resign(Seat),
    /// Asks the others to agree to something.
    Offer(OfferKind),
    /// Says yes or no to the [offer](crate::Room::offer). A no withdraws the player's own.
    Answer(bool),
    /// As host of a family table: names the profiles that phones can pick from. Only the first
    /// [few](crate::limits::FAMILY_PROFILES) are passed on.
    Family(Vec<Player>),
    /// Shows everyone an emote.
    Emote(Emote),
    /// After a round: votes for the next one of the series, or for a rematch.
    Rematch,
    /// As host, after a round: takes everyone back to the lobby.
    BackToLobby,
    /// Takes the win, once [`Room::can_claim_win`](crate::Room::can_claim_win).
    ClaimWin,
    /// As host: has a computer play for this seat, once
    /// [`Room::can_stand_in`](crate::Room::can_stand_in).
    StandIn(Seat),
    /// Leaves for good, as File > Exit does. If that gives a round up, its result comes first. The
    /// client ends within about two seconds, or five if the room's disk holds a result back.
    Leave,
    /// Stops but keeps the seat, as the X button does. After a finished series there is nothing to
    /// come back to, and it is the same as `Leave`.
    Suspend,
    /// Says that these bytes of an [`Update::Keep`](super::Update::Keep) are on disk, which stands
    /// for all earlier ones too. See [`Options::confirms_tickets`].
    Stored(Vec<u8>),
}

/// Sends requests to a client, from any thread.
#[derive(Debug, Clone)]
pub struct Handle(mpsc::UnboundedSender<Request>);

impl Handle {
    /// A handle, and what is sent through it: a stand-in for a client in the tests of a screen.
    pub fn channel() -> (Self, mpsc::UnboundedReceiver<Request>) {
        let (sender, requests) = mpsc::unbounded_channel();
        (Self(sender), requests)
    }

    /// Passes `request` on without waiting.
    pub fn send(&self, request: Request) {
        // A client that has ended has said so in its updates.
        let _ = self.0.send(request);
    }
}
