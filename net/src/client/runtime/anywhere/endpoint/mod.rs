//! Endpoints that contact their relays and their peers, and nothing else.

mod resolver;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{Builder, NetReportConfig, QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey, TransportAddr};
use tokio::time::timeout;

use crate::Relay;
use crate::client::Failure;
use crate::client::runtime::tls;
use resolver::SystemResolver;

/// With iroh's own times, losing the direct path would freeze play for 15 s before the relay is used.
const PATH_KEEP_ALIVE: Duration = Duration::from_secs(1);
const PATH_SILENCE: Duration = Duration::from_secs(3);
/// Longer than any wait of ours, so that those decide what the player is told.
const SILENCE: Duration = Duration::from_secs(12);
/// How long closing waits for peers to have heard.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// The relays in use.
#[derive(Debug, Clone)]
pub(super) struct Relays {
    pub(super) chosen: Option<Relay>,
    urls: Vec<RelayUrl>,
    roots: CaTlsConfig,
}

impl Relays {
    pub(super) fn new(chosen: Option<Relay>, extra_roots: Option<&Path>) -> Result<Self, Failure> {
        let urls = match chosen.as_ref().map(|relay| relay.to_string().parse()) {
            Some(Ok(url)) => vec![url],
            Some(Err(_)) => return Err(Failure::NoRelay(chosen)),
            None => iroh::defaults::prod::default_relay_map().urls(),
        };
        Ok(Self { chosen, urls, roots: roots(extra_roots) })
    }

    pub(super) fn out_of_reach(&self) -> Failure {
        Failure::NoRelay(self.chosen.clone())
    }

    /// Spares somebody with no network at all the wait for a relay.
    pub(super) fn check_network(&self) -> Result<(), Failure> {
        let is_unplugged = if_addrs::get_if_addrs()
            .is_ok_and(|interfaces| interfaces.iter().all(if_addrs::Interface::is_loopback));
        if is_unplugged && !self.chosen.as_ref().is_some_and(Relay::is_loopback) {
            return Err(self.out_of_reach());
        }
        Ok(())
    }

    /// A peer is called at every relay at once, which makes looking its address up needless.
    pub(super) fn address_of(&self, peer: EndpointId) -> EndpointAddr {
        EndpointAddr::from_parts(peer, self.urls.iter().cloned().map(TransportAddr::Relay))
    }

    pub(super) fn endpoint(&self, key: SecretKey) -> Builder {
        let transport = QuicTransportConfig::builder()
            .default_path_keep_alive_interval(PATH_KEEP_ALIVE)
            .default_path_max_idle_timeout(PATH_SILENCE)
            .max_idle_timeout(SILENCE.try_into().ok())
            .max_concurrent_bidi_streams(1u8.into())
            .max_concurrent_uni_streams(0u8.into())
            .datagram_receive_buffer_size(None);
        let mut probes = NetReportConfig::default();
        probes.captive_portal_check = false;
        Endpoint::builder(presets::Minimal)
            .secret_key(key)
            .relay_mode(RelayMode::custom(self.urls.clone()))
            .dns_resolver(DnsResolver::custom(SystemResolver))
            .ca_tls_config(self.roots.clone())
            .net_report_config(probes)
            .transport_config(transport.build())
    }
}

/// As for `wss://`. Only Linux may come without authorities, so there Mozilla's are added.
fn roots(file: Option<&Path>) -> CaTlsConfig {
    let mut roots = tls::extra_roots(file);
    if cfg!(target_os = "linux") {
        roots.extend_from_slice(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    }
    CaTlsConfig::custom_server_cert_verifier(Arc::new(move |provider| {
        Ok(Arc::new(tls::verifier(roots.clone(), provider).map_err(io::Error::other)?))
    }))
}

pub(super) async fn bind(endpoint: Builder) -> Result<Endpoint, Failure> {
    Box::pin(endpoint.bind()).await.map_err(|_| Failure::CannotStart)
}

pub(super) async fn close(endpoint: &Endpoint) {
    // A peer that does not hear of it finds out by the silence.
    let _ = timeout(CLOSE_TIMEOUT, endpoint.close()).await;
}
