//! What the client tells the app.

use std::net::SocketAddr;

use crisscross_engine::{Event, Name, Seat};

use super::Failure;
use crate::{AnywhereStatus, Emote, Invite, LongToken, OpenGame, Room};

/// News from the client. The last is always [`Update::Ended`].
#[derive(Debug, Clone)]
pub enum Update {
    /// How the connection stands.
    Connection(Connection),
    /// The player has a seat. It comes once, before the first [`Update::Room`].
    Seated {
        /// What Copy invite gives. Its token is the one to read out on this network.
        invite: Invite,
        /// The token for friends in other homes, if they can join.
        anywhere: Option<LongToken>,
        /// Where this process listens, if it runs the room.
        listening: Option<SocketAddr>,
    },
    /// How the room is reached from other homes, if it is: before the first [`Update::Room`], and
    /// whenever it changes.
    Doorway(AnywhereStatus),
    /// The room, whenever it changes: settings, players, ticks, who is away, rematch votes.
    /// Its stage says whether to show the lobby or the table.
    Room(Room),
    /// The table, just as a local one tells it, without undo. A new series or a rejoin begins with
    /// `Change::Current`; a new series has a new id, and carries the tally on. A round that ended
    /// during a break in the connection still brings its `Change::GameOver`. So does one that is
    /// given up, or whose seat is gone, and that may be without any [`Update::Room`].
    Game(Event),
    /// An emote to show, the player's own included.
    Emote(Seat, Emote),
    /// Someone has left for good. In Qwixx a computer plays on for them. In Tic Tac Toe they have
    /// just forfeited any unfinished round, unless they were removed, and the lobby follows.
    Left(Seat, Name),
    /// All the open games, whenever that changes. The first list may be empty.
    Games(Vec<OpenGame>),
    /// Bytes to store in place of any before, for [`Ticket::from_bytes`](super::Ticket::from_bytes).
    /// They hold the seat's secret.
    Keep(Vec<u8>),
    /// There is nothing to come back to: delete the stored bytes. Any result has come before this.
    Forget,
    /// Something went wrong, and the client carries on.
    Notice(Failure),
    /// The client has stopped: as asked, or for this reason.
    Ended(Option<Failure>),
}

/// How the connection stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Connection {
    /// A relay is being called, for a game between homes. This ends by itself within ten seconds.
    ReachingRelay,
    /// The token is being looked for. This ends by itself within about ten seconds.
    Searching,
    /// This host has been asked to let the player in, and has [`crate::limits::ADMISSION`] to.
    Knocking(Name),
    /// A known address is being tried. This ends by itself within about ten seconds.
    Connecting,
    /// All is well.
    Connected,
    /// The server is out of reach, and is tried until it answers or the player gives up.
    Reconnecting,
    /// The same for a room in the app of this host, whose clocks stand still meanwhile.
    WaitingFor(Name),
}
