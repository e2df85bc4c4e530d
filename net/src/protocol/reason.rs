//! Why a command is refused, and why a seat is taken away.

use super::field::keywords;

/// Why a command was refused. It has changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The address is in the ban file, or the room's host removed this player.
    Banned,
    /// `host` came from a client that has a room.
    RoomExists,
    /// No room has that token.
    InvalidRoom,
    /// Every seat is taken, or a plain client cannot play the room's game.
    RoomFull,
    /// Someone else is to move.
    NotYourTurn,
    /// The cell is off the board, taken, or not numbers.
    InvalidCoords,
    /// No game is running.
    UnexpectedTurn,
    /// The frame is no command, is malformed, or is an extension without `hello`.
    InvalidCommand,
    /// The client speaks only a version that the server does not.
    UnsupportedVersion,
    /// The client has a seat already.
    AlreadyInRoom,
    /// The command needs a seat.
    NotInRoom,
    /// Only the host may do that.
    NotHost,
    /// The command does not fit what the room is doing.
    NotNow,
    /// Somebody is not ready, or there is nobody to play with.
    NotReady,
    /// The settings do not suit a plain client in the room.
    ClassicOnly,
    /// The settings have fewer seats than there are players.
    TooFewSeats,
    /// The seat is empty, or the sender's own.
    InvalidSeat,
    /// The move answers a decision that has been settled.
    StaleMove,
    /// The move breaks a rule of Qwixx, or belongs to the other game.
    IllegalMove,
    /// The room keeps no seat for that secret.
    SeatGone,
    /// Commands come too quickly.
    TooFast,
    /// Emotes come too quickly.
    TooManyEmotes,
    /// Too many wrong tokens have come from this address.
    TooManyGuesses,
    /// The server takes no further room, in all or from this address.
    ServerFull,
    /// A reason that this release does not know.
    Other,
}

keywords!(Reason {
    Banned => "banned",
    RoomExists => "room already exists",
    InvalidRoom => "room id is invalid",
    RoomFull => "room is full",
    NotYourTurn => "not your turn",
    InvalidCoords => "invalid coords",
    UnexpectedTurn => "unexpected turn",
    InvalidCommand => "invalid command",
    UnsupportedVersion => "unsupported version",
    AlreadyInRoom => "already in a room",
    NotInRoom => "not in a room",
    NotHost => "not the host",
    NotNow => "not now",
    NotReady => "not ready",
    ClassicOnly => "classic only",
    TooFewSeats => "too few seats",
    InvalidSeat => "invalid seat",
    StaleMove => "stale move",
    IllegalMove => "illegal move",
    SeatGone => "seat is gone",
    TooFast => "too fast",
    TooManyEmotes => "too many emotes",
    TooManyGuesses => "too many guesses",
    ServerFull => "server is full",
    Other => "refused",
});

/// Why a client no longer has its seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Closure {
    /// It sent `exit`.
    Exited,
    /// The host left, and the room ended.
    HostLeft,
    /// The host removed it.
    Removed,
    /// Another connection took the seat with the same secret.
    Replaced,
    /// Nobody did anything for too long.
    Idle,
    /// The game outgrew [`crate::limits::TABLE_CHANGES`].
    TooLong,
    /// A reason that this release does not know.
    Other,
}

keywords!(Closure {
    Exited => "exited",
    HostLeft => "host left",
    Removed => "removed",
    Replaced => "replaced",
    Idle => "idle",
    TooLong => "too long",
    Other => "closed",
});
