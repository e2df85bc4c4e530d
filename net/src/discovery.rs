//! Finding embedded rooms on the local network, by mDNS.
//!
//! An announcement holds only an address and a hint of the token. Whether the room is listed, and
//! who is in it, is asked of the room itself.

use std::net::{Ipv4Addr, SocketAddr};

use if_addrs::{IfAddr, Ifv4Addr};
use mdns_sd::{IfKind, Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::{Address, Token};

const SERVICE: &str = "_crisscross._tcp.local.";
const HINT: &str = "hint";
/// The addresses that are tried for one announcement.
const ADDRESSES: usize = 8;

/// The mDNS thread, which ends when this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> mdns_sd::Result<Self> {
        let daemon = Self(ServiceDaemon::new()?);
        // An answer that came only by IPv6 would count as known, and the IPv4 address that we need
        // would never be asked for again.
        daemon.0.disable_interface(IfKind::IPv6)?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // It fails only if the thread has ended already.
        let _ = self.0.shutdown();
    }
}

/// Tells the network about a room until it is dropped.
pub(crate) struct Announcement {
    _daemon: Daemon,
}

impl Announcement {
    pub(crate) fn start(token: &Token, listening: SocketAddr) -> mdns_sd::Result<Self> {
        let name = format!("crisscross-{:016x}", rand::random::<u64>());
        let (host, hint) = (format!("{name}.local."), [(HINT, token.hint())]);
        let mut service = if listening.ip().is_unspecified() {
            ServiceInfo::new(SERVICE, &name, &host, (), listening.port(), &hint[..])?
                .enable_addr_auto()
        } else {
            ServiceInfo::new(SERVICE, &name, &host, listening.ip(), listening.port(), &hint[..])?
        };
        // The name is random, so asking whether it is taken would only cost a second.
        service.set_requires_probe(false);
        let daemon = Daemon::start()?;
        daemon.0.register(service)?;
        Ok(Self { _daemon: daemon })
    }
}

/// News of a room on the network.
pub(crate) struct Sighting {
    /// Tells one room from another.
    pub(crate) id: String,
    /// Where it may be. There is nowhere once it has gone.
    pub(crate) addresses: Vec<Address>,
    hint: Option<String>,
}

impl Sighting {
    pub(crate) fn may_be(&self, token: &Token) -> bool {
        self.hint.as_deref() == Some(token.hint())
    }
}

/// Looks for rooms until it is dropped.
pub(crate) struct Lookout {
    events: Receiver<ServiceEvent>,
    _daemon: Daemon,
}

impl Lookout {
    pub(crate) fn start() -> Option<Self> {
        let daemon = Daemon::start().ok()?;
        Some(Self { events: daemon.0.browse(SERVICE).ok()?, _daemon: daemon })
    }

    /// Waits for news, which without a lookout never comes. Cancelling it loses nothing.
    pub(crate) async fn next(lookout: Option<&Self>) -> Sighting {
        while let Some(lookout) = lookout
            && let Ok(event) = lookout.events.recv_async().await
        {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    let mut ips: Vec<_> = service.get_addresses_v4().into_iter().collect();
                    // An announcement must not be able to send us beyond this network.
                    let networks = networks();
                    ips.retain(|&ip| {
                        networks.iter().any(|own| ip & own.netmask == own.ip & own.netmask)
                    });
                    ips.sort_by_key(|ip| (ip.is_loopback(), *ip));
                    let address = |ip| SocketAddr::from((ip, service.port)).into();
                    return Sighting {
                        addresses: ips.into_iter().take(ADDRESSES).map(address).collect(),
                        hint: service.get_property_val_str(HINT).map(str::to_owned),
                        id: service.fullname,
                    };
                }
                ServiceEvent::ServiceRemoved(_, id) => {
                    return Sighting { id, addresses: Vec::new(), hint: None };
                }
                _ => {}
            }
        }
        std::future::pending().await
    }
}

fn networks() -> Vec<Ifv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|interface| interface.is_oper_up() || interface.is_loopback());
    usable
        .filter_map(|interface| match interface.addr {
            IfAddr::V4(network) => Some(network),
            IfAddr::V6(_) => None,
        })
        .collect()
}

/// Where others are most likely to reach a socket that listens at `listening`.
pub(crate) fn reachable_at(listening: SocketAddr) -> Address {
    if !listening.ip().is_unspecified() {
        return listening.into();
    }
    // Home routers hand out 192.168 and 10, while containers and virtual machines favour 172.
    let unlikeliness = |ip: &Ipv4Addr| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        [169, 254, ..] => 3,
        [127, ..] => 4,
        _ => 2,
    };
    let best = networks().into_iter().map(|network| network.ip).min_by_key(unlikeliness);
    SocketAddr::from((best.unwrap_or(Ipv4Addr::LOCALHOST), listening.port())).into()
}
