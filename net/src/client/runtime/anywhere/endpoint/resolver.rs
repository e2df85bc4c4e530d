//! Looks the relays up as every other program does, with `getaddrinfo`.
//!
//! iroh's own resolver talks to name servers itself, and cannot reach a link-local one, such as a
//! phone's hotspot hands out.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use dns_lookup::{AddrFamily, AddrInfoHints, SockType, getaddrinfo};
use futures_util::future::{self, BoxFuture};
use iroh::dns::{BoxIter, DnsError, Resolver, TxtRecordData};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

/// Some name servers never answer for IPv6. iroh waits for both kinds of address, and gives a
/// relay only 3 s in all. It asks again, so a server that is merely slow is still heard.
const IPV6_TIMEOUT: Duration = Duration::from_secs(1);

type Lookup<T> = BoxFuture<'static, Result<BoxIter<T>, DnsError>>;

#[derive(Debug)]
pub(super) struct SystemResolver;

impl Resolver for SystemResolver {
    fn lookup_ipv4(&self, host: String) -> Lookup<Ipv4Addr> {
        look_up(host, AddrFamily::Inet, |ip| match ip {
            IpAddr::V4(ip) => Some(ip),
            IpAddr::V6(_) => None,
        })
    }

    fn lookup_ipv6(&self, host: String) -> Lookup<Ipv6Addr> {
        let lookup = look_up(host, AddrFamily::Inet6, |ip| match ip {
            IpAddr::V4(_) => None,
            IpAddr::V6(ip) => Some(ip),
        });
        Box::pin(async { timeout(IPV6_TIMEOUT, lookup).await.map_err(|_| no_response())? })
    }

    /// Only iroh's address lookup needs these, and that is off.
    fn lookup_txt(&self, _host: String) -> Lookup<TxtRecordData> {
        Box::pin(future::err(no_response()))
    }

    fn clear_cache(&self) {}

    fn reset(&self) -> Box<dyn Resolver> {
        Box::new(Self)
    }
}

/// The standard library asks for both families at once, so one that is silent holds up the other.
fn look_up<T: 'static>(
    host: String,
    family: AddrFamily,
    narrow: fn(IpAddr) -> Option<T>,
) -> Lookup<T> {
    let hints = AddrInfoHints {
        address: family.into(),
        socktype: SockType::Stream.into(),
        ..AddrInfoHints::default()
    };
    let ask = move || -> Option<Vec<_>> {
        let answers = getaddrinfo(Some(&host), None, Some(hints)).ok()?;
        Some(answers.flatten().map(|answer| answer.sockaddr.ip()).collect())
    };
    Box::pin(async move {
        let ips = spawn_blocking(ask).await.ok().flatten().ok_or_else(no_response)?;
        Ok(Box::new(ips.into_iter().filter_map(narrow)) as BoxIter<T>)
    })
}

fn no_response() -> DnsError {
    DnsError::NoResponse { meta: Default::default() }
}
