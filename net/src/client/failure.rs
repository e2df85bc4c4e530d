//! What can go wrong, in words for the player.

use std::net::SocketAddr;

use crisscross_engine::Name;

use crate::protocol::Reason;
use crate::{Address, Relay, games};

/// Something that went wrong. `Display` says what, and what to try, in plain sentences.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The room or server refused.
    #[error("{}", explain(*.0))]
    Declined(Reason),
    /// No room on this network answered to the token.
    #[error(
        "No game with that token was found. Check the token, and that you are both on the same \
         network. Or ask your friend to press Copy invite, and paste that here. A friend in \
         another home has to create the game for Anywhere."
    )]
    NotFound,
    /// Nobody answered to a long token.
    #[error(
        "No game with that token is open. Ask your friend if they are still in the lobby. If one \
         of you has set a relay in Options, both need the same."
    )]
    NobodyHome,
    /// The public relays, or the one that was given, cannot be reached.
    #[error("{}", no_relay(.0.as_ref()))]
    NoRelay(Option<Relay>),
    /// The host in another home answered the knock, and was then lost.
    #[error("The connection to your friend broke off. Check that the game is open, and try again.")]
    HostOutOfReach,
    /// The host chose not to let the player in.
    #[error("The host did not let you in. Tell them that it is you, and try again.")]
    TurnedAway,
    /// The host did not say in time whether the player may come in.
    #[error("The host has not answered. Ask them to look at their screen, and try again.")]
    Unanswered,
    /// This build lacks the `internet` feature.
    #[error(
        "This copy of Crisscross was built without Anywhere. You can still play on this network."
    )]
    AnywhereNotBuilt,
    /// This build lacks the `tls` feature.
    #[error(
        "This copy of Crisscross was built without wss://. Use a ws:// address, or a full copy."
    )]
    TlsNotBuilt,
    /// Nothing answered at the address.
    #[error(
        "Nobody answered at {}. Check the address and your connection, and that the game is \
         still open.", .0.host()
    )]
    Unreachable(Address),
    /// The server turned the connection away.
    #[error("{} is too busy just now. Try again in a minute.", .0.host())]
    Busy(Address),
    /// The server's certificate cannot be trusted, or TLS failed in another way.
    #[error(
        "A safe connection to {} could not be made. Check the address and this computer's date, \
         or tell whoever runs the server.", .0.host()
    )]
    Insecure(Address),
    /// The other end does not speak the protocol, or described an impossible game.
    #[error(
        "The other side said something that Crisscross does not understand. Check the address, \
         and that you both have the newest version."
    )]
    Garbled,
    /// The room cannot listen where it was asked to.
    #[error("The game cannot be opened at {0}. Another program may be using it, so try another.")]
    CannotListen(SocketAddr),
    /// The settings are not [valid](crate::Settings::is_valid).
    #[error("That game cannot be played with those seats or that timer. Choose others.")]
    InvalidSettings,
    /// mDNS could not be started.
    #[error("Games cannot be found by themselves on this network. Use Copy invite instead.")]
    NoDiscovery,
    /// A request cannot wait for the connection to come back.
    #[error("You are not connected just now. Try again once the connection is back.")]
    Offline,
    /// The host left, and the room ended.
    #[error("{0} has left, so the game is closed. You can create a new one.")]
    HostLeft(Name),
    /// The host removed the player.
    #[error("The host has removed you from this game. You can join another, or create your own.")]
    Removed,
    /// The seat was taken back from somewhere else.
    #[error("You have joined this game in another window. Carry on there.")]
    Replaced,
    /// The room was closed because nothing happened.
    #[error("The game was closed because nobody played for a long time. You can create a new one.")]
    Idle,
    /// The room was closed for another reason.
    #[error("The game has been closed. You can create a new one.")]
    Closed,
    /// The stored room cannot be read.
    #[error("The saved online game is damaged, so it cannot be reopened. Please create a new one.")]
    Damaged,
    /// The system gave the client no thread.
    #[error("Online play could not be started. Close some other programs, and try again.")]
    CannotStart,
}

fn no_relay(relay: Option<&Relay>) -> String {
    let trouble = match relay {
        // The public relays may stop serving an old version, which looks just the same from here.
        None => "The internet cannot be reached. Check your connection. If that works, try later \
                 or update Crisscross."
            .to_owned(),
        Some(relay) => format!(
            "The relay {} cannot be reached. Check your connection, and the relay’s address.",
            relay.host()
        ),
    };
    format!("{trouble} You can still play on this network.")
}

const fn explain(reason: Reason) -> &'static str {
    match reason {
        Reason::Banned => "You are not allowed into this game. Join another, or create your own.",
        Reason::RoomExists | Reason::AlreadyInRoom => "You are in a game already. Leave it first.",
        Reason::InvalidRoom => {
            "No game has that token. Check it, or ask if the game is still open."
        }
        Reason::RoomFull => "That game is full. Ask its host for a seat, or join another.",
        Reason::NotYourTurn => "It is not your turn. Wait for the others.",
        Reason::InvalidCoords | Reason::IllegalMove => "That move is not allowed. Try another.",
        Reason::UnexpectedTurn => "No game is being played just now. Wait for the next to start.",
        Reason::InvalidCommand | Reason::UnsupportedVersion => {
            "The other side has another version of Crisscross. Update both, and try again."
        }
        Reason::NotInRoom | Reason::SeatGone => {
            "Your seat in that game is no longer kept. Join again, or create a new game."
        }
        Reason::NotHost => "Only the host can do that. Ask them.",
        Reason::NotReady => "The game starts once two or more players are here and all are ready.",
        Reason::ClassicOnly => games::CLASSIC_ONLY_ADVICE,
        Reason::TooFewSeats => "There would not be a seat for everyone. Remove a player first.",
        Reason::InvalidSeat => "That player is no longer there. Look at the seats again.",
        Reason::StaleMove => "The game had already moved on. Look again, and make your move.",
        Reason::TooFast => "That was a little too quick. Wait a moment, and try again.",
        Reason::TooManyEmotes => "That is a lot of emotes! Wait a moment before the next.",
        Reason::TooManyGuesses => "Too many wrong tokens were tried. Wait a minute, and try again.",
        Reason::ServerFull => "The server has no room for another game. Try again later.",
        Reason::OlderClient => {
            "Somebody here has a program that cannot do that. Ask them to update."
        }
        Reason::NameTaken => "Somebody at this table has that name. Choose another.",
        Reason::OfferRefused => "The answer is no. Play on.",
        Reason::NotNow | Reason::Other => "That cannot be done just now. Try again in a moment.",
    }
}
