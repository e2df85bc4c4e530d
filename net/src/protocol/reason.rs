//! Why a command is refused, and why a seat is taken away.

use super::field::keywords;

keywords! {
    /// Why a command was refused. It has changed nothing.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Reason {
        /// The address is in the ban file, or the room's host removed this player.
        Banned => "banned",
        /// `host` came from a client that has a room.
        RoomExists => "room already exists",
        /// No room has that token.
        InvalidRoom => "room id is invalid",
        /// Every seat is taken, or a plain client cannot play the room's game.
        RoomFull => "room is full",
        /// Someone else is to move.
        NotYourTurn => "not your turn",
        /// The cell is off the board, taken, or not numbers.
        InvalidCoords => "invalid coords",
        /// No game is running.
        UnexpectedTurn => "unexpected turn",
        /// The frame is no command, is malformed, or is an extension without `hello`.
        InvalidCommand => "invalid command",
        /// The client speaks only a version that the server does not.
        UnsupportedVersion => "unsupported version",
        /// The client has a seat already.
        AlreadyInRoom => "already in a room",
        /// The command needs a seat.
        NotInRoom => "not in a room",
        /// Only the host may do that.
        NotHost => "not the host",
        /// The command does not fit what the room is doing.
        NotNow => "not now",
        /// Somebody is not ready, or there is nobody to play with.
        NotReady => "not ready",
        /// The settings do not suit a plain client in the room.
        ClassicOnly => "classic only",
        /// The settings have fewer seats than there are players.
        TooFewSeats => "too few seats",
        /// The seat is empty, or the sender's own.
        InvalidSeat => "invalid seat",
        /// The move answers a decision that has been settled.
        StaleMove => "stale move",
        /// The move breaks a rule of Qwixx, or belongs to the other game.
        IllegalMove => "illegal move",
        /// The room keeps no seat for that secret.
        SeatGone => "seat is gone",
        /// Commands come too quickly.
        TooFast => "too fast",
        /// Emotes come too quickly.
        TooManyEmotes => "too many emotes",
        /// Too many wrong tokens have come from this address.
        TooManyGuesses => "too many guesses",
        /// The server takes no further room, in all or from this address.
        ServerFull => "server is full",
        /// A reason that this release does not know.
        Other => "refused",
        // Later reasons come last, so that the released ones keep their numbers.
        /// Somebody in the room has a program that does not know what was asked for.
        OlderClient => "older client",
        /// Somebody at this family table has that name.
        NameTaken => "name is taken",
        /// Somebody has said no to the receiver's offer. It answers no command.
        OfferRefused => "offer refused",
    }
}

keywords! {
    /// Why a client no longer has its seat.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Closure {
        /// It sent `exit`.
        Exited => "exited",
        /// The host left, and the room ended.
        HostLeft => "host left",
        /// The host removed it.
        Removed => "removed",
        /// Another connection took the seat with the same secret.
        Replaced => "replaced",
        /// Nobody did anything for too long.
        Idle => "idle",
        /// The game outgrew [`crate::limits::TABLE_CHANGES`].
        TooLong => "too long",
        /// A reason that this release does not know.
        Other => "closed",
    }
}
