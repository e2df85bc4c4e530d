//! What can go wrong with an online game, and what to try.

use crisscross_net::client::Failure;
use crisscross_net::protocol::Reason;
use crisscross_net::{AddressError, InviteError, RelayError, TokenError};

use super::untranslated;
use crate::words::{full_name, tr};

pub(crate) fn failure(failure: &Failure) -> String {
    match failure {
        Failure::Declined(reason) => declined(*reason),
        Failure::NotFound => tr!("net-not-found"),
        Failure::NobodyHome => tr!("net-nobody-home"),
        Failure::NoRelay(relay) => match relay {
            Some(relay) => tr!("net-no-relay", host = relay.host()),
            None => tr!("net-no-internet"),
        },
        Failure::HostOutOfReach => tr!("net-host-out-of-reach"),
        Failure::TurnedAway => tr!("net-turned-away"),
        Failure::Unanswered => tr!("net-unanswered"),
        Failure::AnywhereNotBuilt => tr!("net-anywhere-not-built"),
        Failure::TlsNotBuilt => tr!("net-tls-not-built"),
        Failure::Unreachable(address) => tr!("net-unreachable", host = address.host()),
        Failure::Busy(address) => tr!("net-busy", host = address.host()),
        Failure::Insecure(address) => tr!("net-insecure", host = address.host()),
        Failure::Garbled => tr!("net-garbled"),
        Failure::CannotListen(at) => tr!("net-cannot-listen", address = at.to_string()),
        Failure::InvalidSettings => tr!("net-invalid-settings"),
        Failure::NoDiscovery => tr!("net-no-discovery"),
        Failure::Offline => tr!("net-offline"),
        Failure::HostLeft(host) => tr!("net-host-left", name = full_name(host)),
        Failure::Removed => tr!("net-removed"),
        Failure::Replaced => tr!("net-replaced"),
        Failure::Idle => tr!("net-idle"),
        Failure::Closed => tr!("net-closed"),
        Failure::Damaged => tr!("net-damaged"),
        Failure::CannotStart => tr!("net-cannot-start"),
        _ => failure.to_string(),
    }
}

fn declined(reason: Reason) -> String {
    match reason {
        Reason::Banned => tr!("net-banned"),
        Reason::RoomExists | Reason::AlreadyInRoom => tr!("net-already-in-room"),
        Reason::InvalidRoom => tr!("net-invalid-room"),
        Reason::RoomFull => tr!("net-room-full"),
        Reason::NotYourTurn => tr!("net-not-your-turn"),
        Reason::InvalidCoords | Reason::IllegalMove => tr!("net-illegal-move"),
        Reason::UnexpectedTurn => tr!("net-unexpected-turn"),
        Reason::InvalidCommand | Reason::UnsupportedVersion => tr!("net-unsupported-version"),
        Reason::NotInRoom | Reason::SeatGone => tr!("net-seat-gone"),
        Reason::OlderClient => tr!("net-older-client"),
        Reason::NameTaken => tr!("net-name-taken"),
        Reason::OfferRefused => tr!("net-offer-refused"),
        Reason::NotHost => tr!("net-not-host"),
        Reason::NotReady => tr!("net-not-ready"),
        Reason::ClassicOnly => tr!("net-classic-only"),
        Reason::TooFewSeats => tr!("net-too-few-seats"),
        Reason::InvalidSeat => tr!("net-invalid-seat"),
        Reason::StaleMove => tr!("net-stale-move"),
        Reason::TooFast => tr!("net-too-fast"),
        Reason::TooManyEmotes => tr!("net-too-many-emotes"),
        Reason::TooManyGuesses => tr!("net-too-many-guesses"),
        Reason::ServerFull => tr!("net-server-full"),
        Reason::NotNow | Reason::Other => tr!("net-not-now"),
        _ => Failure::Declined(reason).to_string(),
    }
}

pub(crate) fn invite(error: InviteError) -> String {
    match error {
        InviteError::Token(error) => match error {
            TokenError::Malformed => tr!("net-token-malformed"),
            TokenError::Mistyped => tr!("net-token-mistyped"),
            _ => untranslated(error),
        },
        InviteError::Address(error) => address(error),
        _ => untranslated(error),
    }
}

pub(crate) fn address(_: AddressError) -> String {
    tr!("net-address-malformed")
}

pub(crate) fn relay(_: RelayError) -> String {
    tr!("net-relay-malformed")
}
