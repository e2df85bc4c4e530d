//! What each address may do: bans, and the limits on connections, rooms and wrong tokens.

use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use tokio::time::Instant;

use super::{Config, lock};
use crate::limits;
use crate::throttle::Throttle;

#[derive(Debug)]
pub(super) struct Gate {
    max_per_address: usize,
    limits_guesses: bool,
    opened: Instant,
    bans: Mutex<HashSet<IpAddr>>,
    accounts: Mutex<HashMap<IpAddr, Account>>,
}

/// What one address has. Each [`Pass`] shares one of these counts.
#[derive(Debug, Default)]
struct Account {
    connections: Arc<()>,
    rooms: Arc<()>,
    guesses: Throttle,
}

/// Counts against an address until it is dropped.
#[derive(Debug)]
pub(super) struct Pass {
    _counted: Arc<()>,
}

impl Gate {
    pub(super) fn new(config: &Config) -> Self {
        Self {
            max_per_address: config.max_per_address,
            limits_guesses: config.max_rate != 0,
            opened: Instant::now(),
            bans: Mutex::default(),
            accounts: Mutex::default(),
        }
    }

    pub(super) fn set_bans(&self, bans: HashSet<IpAddr>) {
        *lock(&self.bans) = bans;
    }

    pub(super) fn is_banned(&self, address: IpAddr) -> bool {
        lock(&self.bans).contains(&address)
    }

    pub(super) fn admit_connection(&self, address: IpAddr) -> Option<Pass> {
        self.with_account(address, |account| self.pass(&account.connections))
    }

    pub(super) fn admit_room(&self, address: IpAddr) -> Option<Pass> {
        self.with_account(address, |account| self.pass(&account.rooms))
    }

    fn pass(&self, count: &Arc<()>) -> Option<Pass> {
        let has_room = self.max_per_address == 0 || passes(count) < self.max_per_address;
        has_room.then(|| Pass { _counted: Arc::clone(count) })
    }

    pub(super) fn may_guess(&self, address: IpAddr) -> bool {
        let now = self.opened.elapsed();
        !self.limits_guesses
            || self.with_account(address, |a| a.guesses.has_room(limits::GUESSES, now))
    }

    pub(super) fn note_wrong_guess(&self, address: IpAddr) {
        let now = self.opened.elapsed();
        self.with_account(address, |account| account.guesses.take(limits::GUESSES, now));
    }

    /// Forgets the addresses that have nothing counted against them.
    pub(super) fn sweep(&self) {
        let now = self.opened.elapsed();
        lock(&self.accounts).retain(|_, account| {
            passes(&account.connections) + passes(&account.rooms) > 0
                || !account.guesses.is_rested(now)
        });
    }

    fn with_account<T>(&self, address: IpAddr, act: impl FnOnce(&mut Account) -> T) -> T {
        // Whoever has one IPv6 address has the whole /64 around it.
        let holder = match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        };
        act(lock(&self.accounts).entry(holder).or_default())
    }
}

fn passes(count: &Arc<()>) -> usize {
    Arc::strong_count(count) - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_counts_as_one_address_and_is_forgotten_once_it_has_left() {
        let gate = Gate::new(&Config { max_per_address: 1, ..Config::default() });
        let admit = |address: &str| gate.admit_connection(address.parse().unwrap());
        let first = admit("2001:db8::1").unwrap();
        gate.sweep();
        assert!(admit("2001:db8::2").is_none());
        assert!(admit("2001:db8:0:1::2").is_some());
        drop(first);
        gate.sweep();
        assert!(lock(&gate.accounts).is_empty());
    }
}
