//! What each address may do: bans, and the limits on connections, rooms and wrong tokens.

use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use tokio::time::Instant;

use super::{Config, lock};
use crate::limits;
use crate::throttle::Throttle;

#[derive(Debug)]
pub(super) struct AddressLimits {
    max_per_address: usize,
    limits_guesses: bool,
    opened: Instant,
    bans: Mutex<HashSet<IpAddr>>,
    usages: Mutex<HashMap<IpAddr, Usage>>,
}

/// What one address has. Each [`Permit`] shares one of these counts.
#[derive(Debug, Default)]
struct Usage {
    connections: Arc<()>,
    rooms: Arc<()>,
    guesses: Throttle,
}

/// Counts against an address until it is dropped.
#[derive(Debug)]
pub(super) struct Permit {
    _counted: Arc<()>,
}

impl AddressLimits {
    pub(super) fn new(config: &Config) -> Self {
        Self {
            max_per_address: config.max_per_address,
            limits_guesses: config.max_rate != 0,
            opened: Instant::now(),
            bans: Mutex::default(),
            usages: Mutex::default(),
        }
    }

    pub(super) fn set_bans(&self, bans: HashSet<IpAddr>) {
        *lock(&self.bans) = bans;
    }

    pub(super) fn is_banned(&self, address: IpAddr) -> bool {
        lock(&self.bans).contains(&address)
    }

    pub(super) fn admit_connection(&self, address: IpAddr) -> Option<Permit> {
        self.with_usage(address, |usage| self.try_permit(&usage.connections))
    }

    pub(super) fn admit_room(&self, address: IpAddr) -> Option<Permit> {
        self.with_usage(address, |usage| self.try_permit(&usage.rooms))
    }

    fn try_permit(&self, count: &Arc<()>) -> Option<Permit> {
        let has_capacity = self.max_per_address == 0 || permits(count) < self.max_per_address;
        has_capacity.then(|| Permit { _counted: Arc::clone(count) })
    }

    pub(super) fn may_guess(&self, address: IpAddr) -> bool {
        let now = self.opened.elapsed();
        !self.limits_guesses
            || self.with_usage(address, |a| a.guesses.has_capacity(limits::GUESSES, now))
    }

    pub(super) fn count_wrong_guess(&self, address: IpAddr) {
        let now = self.opened.elapsed();
        self.with_usage(address, |usage| usage.guesses.take(limits::GUESSES, now));
    }

    /// Forgets the addresses that have nothing counted against them.
    pub(super) fn sweep(&self) {
        let now = self.opened.elapsed();
        lock(&self.usages).retain(|_, usage| {
            permits(&usage.connections) + permits(&usage.rooms) > 0
                || !usage.guesses.is_refilled(now)
        });
    }

    fn with_usage<T>(&self, address: IpAddr, act: impl FnOnce(&mut Usage) -> T) -> T {
        // Whoever has one IPv6 address has the whole /64 around it.
        let holder = match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        };
        act(lock(&self.usages).entry(holder).or_default())
    }
}

fn permits(count: &Arc<()>) -> usize {
    Arc::strong_count(count) - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_counts_as_one_address_and_is_forgotten_once_it_has_left() {
        let addresses = AddressLimits::new(&Config { max_per_address: 1, ..Config::default() });
        let admit = |address: &str| addresses.admit_connection(address.parse().unwrap());
        let first = admit("2001:db8::1").unwrap();
        addresses.sweep();
        assert!(admit("2001:db8::2").is_none());
        assert!(admit("2001:db8:0:1::2").is_some());
        drop(first);
        addresses.sweep();
        assert!(lock(&addresses.usages).is_empty());
    }
}
