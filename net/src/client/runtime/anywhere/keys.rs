//! What follows from a token or a key. `docs/protocol.md` states the same, so none of it may change.

use std::net::{IpAddr, Ipv6Addr};

use blake3::{Hash, derive_key, keyed_hash};
use iroh::{EndpointId, SecretKey};

use crate::{LongToken, Secret};

pub(super) fn rendezvous(token: LongToken) -> SecretKey {
    SecretKey::from_bytes(&derive_key("crisscross 1 door", token.to_string().as_bytes()))
}

/// Shows that `guest` has the token, and not just the rendezvous's public key, which a relay sees.
/// It is of no use to anybody else, and is compared in constant time.
pub(super) fn proof(token: LongToken, guest: EndpointId) -> Hash {
    keyed_hash(&derive_key("crisscross 1 knock", token.to_string().as_bytes()), guest.as_bytes())
}

/// The secret that holds the seat of `guest`. This is the pin: the stored room needs no list of
/// keys, and nobody can name the secret without being that guest.
pub(super) fn seat(host: &SecretKey, guest: EndpointId) -> Secret {
    let key = derive_key("crisscross 1 seat", &host.to_bytes());
    Secret(first_half(keyed_hash(&key, guest.as_bytes()).as_bytes()))
}

/// A private address under which the room's limits count `guest`, whose real one may change.
pub(super) fn address(guest: EndpointId) -> IpAddr {
    Ipv6Addr::from_bits(0xfd << 120 | first_half(guest.as_bytes()) >> 8).into()
}

fn first_half(bytes: &[u8; 32]) -> u128 {
    u128::from_be_bytes(std::array::from_fn(|index| bytes[index]))
}
