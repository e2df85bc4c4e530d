//! Finding embedded rooms on the local network, by mDNS.
//!
//! An announcement holds only an address and a hint of the token. Whether the room is listed, and
//! who is in it, is asked of the room itself.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use if_addrs::{IfAddr, Ifv4Addr};
use mdns_sd::{IfKind, Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::{Address, Token};

const SERVICE: &str = "_crisscross._tcp.local.";
const HINT: &str = "hint";
/// The addresses that are tried for one announcement.
const ADDRESSES: usize = 8;

/// The mDNS thread, which ends when this is dropped.
pub(crate) struct Daemon(ServiceDaemon);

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

/// Tells the network about a room until the daemon is dropped, and gives its address by name.
pub(crate) fn announce(token: &Token, listening: SocketAddr) -> mdns_sd::Result<(Daemon, Address)> {
    let name = format!("crisscross-{:016x}", rand::random::<u64>());
    let (host, hint) = (format!("{name}.local."), [(HINT, token.hint())]);
    let mut service = if listening.ip().is_unspecified() {
        ServiceInfo::new(SERVICE, &name, &host, (), listening.port(), &hint[..])?.enable_addr_auto()
    } else {
        ServiceInfo::new(SERVICE, &name, &host, listening.ip(), listening.port(), &hint[..])?
    };
    // The name is random, so asking whether it is taken would only cost a second.
    service.set_requires_probe(false);
    let daemon = Daemon::start()?;
    daemon.0.register(service)?;
    Ok((daemon, Address::named(format!("{name}.local"), listening.port())))
}

/// News of a room on the network.
pub(crate) struct DiscoveredRoom {
    /// Tells one room from another.
    pub(crate) id: String,
    /// Where it may be. There is nowhere once it has gone.
    pub(crate) addresses: Vec<Address>,
    hint: Option<String>,
}

impl DiscoveredRoom {
    pub(crate) fn may_be(&self, token: &Token) -> bool {
        self.hint.as_deref() == Some(token.hint())
    }
}

/// Looks for rooms until it is dropped.
pub(crate) struct MdnsBrowser {
    events: Receiver<ServiceEvent>,
    _daemon: Daemon,
}

impl MdnsBrowser {
    pub(crate) fn start() -> Option<Self> {
        let daemon = Daemon::start().ok()?;
        Some(Self { events: daemon.0.browse(SERVICE).ok()?, _daemon: daemon })
    }

    /// Waits for news, which without a browser never comes. Cancelling it loses nothing.
    pub(crate) async fn next(browser: Option<&Self>) -> DiscoveredRoom {
        while let Some(browser) = browser
            && let Ok(event) = browser.events.recv_async().await
        {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    let mut ips: Vec<_> = service.get_addresses_v4().into_iter().collect();
                    // An announcement must not be able to send us beyond this network.
                    let networks: Vec<_> = networks().map(|(own, _)| own).collect();
                    ips.retain(|&ip| {
                        networks.iter().any(|own| ip & own.netmask == own.ip & own.netmask)
                    });
                    ips.sort_by_key(|ip| (ip.is_loopback(), *ip));
                    let address = |ip| SocketAddr::from((ip, service.port)).into();
                    return DiscoveredRoom {
                        addresses: ips.into_iter().take(ADDRESSES).map(address).collect(),
                        hint: service.get_property_val_str(HINT).map(str::to_owned),
                        id: service.fullname,
                    };
                }
                ServiceEvent::ServiceRemoved(_, id) => {
                    return DiscoveredRoom { id, addresses: Vec::new(), hint: None };
                }
                _ => {}
            }
        }
        std::future::pending().await
    }
}

/// The IPv4 networks that are up, and whether each is a tunnel.
fn networks() -> impl Iterator<Item = (Ifv4Addr, bool)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = all.filter(|it| it.is_oper_up() || it.is_loopback());
    up.filter_map(|it| match (it.is_p2p(), it.addr) {
        (is_tunnel, IfAddr::V4(network)) => Some((network, is_tunnel)),
        (_, IfAddr::V6(_)) => None,
    })
}

/// Where others are most likely to reach a socket that listens at `listening`.
pub(crate) fn reachable_at(listening: SocketAddr) -> Address {
    let loopback = || SocketAddr::from((Ipv4Addr::LOCALHOST, listening.port())).into();
    addresses_of(listening).into_iter().next().unwrap_or_else(loopback)
}

/// Everywhere that it may be reached, the likeliest first.
pub(crate) fn addresses_of(listening: SocketAddr) -> Vec<Address> {
    if !listening.ip().is_unspecified() {
        return vec![listening.into()];
    }
    let own = networks().map(|(network, is_tunnel)| OwnAddress { ip: network.ip, is_tunnel });
    let own = by_likelihood(own.collect(), default_route_source()).into_iter();
    own.map(|ip| SocketAddr::from((ip, listening.port())).into()).collect()
}

/// The address that this computer would send from to reach the internet.
fn default_route_source() -> Option<IpAddr> {
    // Connecting a UDP socket sends nothing, and this address is reserved for documentation.
    const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(198, 51, 100, 1), 9);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(ELSEWHERE).and_then(|()| socket.local_addr()).ok().map(|own| own.ip())
}

#[derive(Clone, Copy)]
struct OwnAddress {
    ip: Ipv4Addr,
    is_tunnel: bool,
}

fn by_likelihood(mut own: Vec<OwnAddress>, default_route: Option<IpAddr>) -> Vec<Ipv4Addr> {
    let unlikeliness = |&OwnAddress { ip, is_tunnel }: &OwnAddress| match ip.octets() {
        [127, ..] => 6,
        [169, 254, ..] => 5,
        // A VPN takes the default route, but friends in the same home are not on it.
        _ if is_tunnel => 4,
        _ if default_route == Some(ip.into()) => 0,
        // Home routers hand out 192.168 and 10, while containers and virtual machines favour 172.
        [192, 168, ..] => 1,
        [10, ..] => 2,
        _ => 3,
    };
    own.sort_by_key(unlikeliness);
    own.into_iter().map(|own| own.ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vpn_is_named_after_the_other_networks() {
        let vpn = OwnAddress { ip: Ipv4Addr::new(10, 8, 0, 2), is_tunnel: true };
        let [loopback, wifi] = [Ipv4Addr::LOCALHOST, Ipv4Addr::new(172, 20, 10, 2)]
            .map(|ip| OwnAddress { ip, is_tunnel: false });
        let default_route = Some(vpn.ip.into());
        assert_eq!(
            by_likelihood(vec![loopback, vpn, wifi], default_route),
            [wifi, vpn, loopback].map(|it| it.ip)
        );
    }
}
