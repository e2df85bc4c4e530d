//! `wss://`, with the system's certificate authorities.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName};
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::Address;
use crate::client::Failure;
use crate::link::Transport;

/// The authorities to trust. `SSL_CERT_FILE` and `SSL_CERT_DIR` replace the system's, as usual.
pub(super) fn roots(extra: Option<&Path>) -> Vec<CertificateDer<'static>> {
    let mut roots = rustls_native_certs::load_native_certs().certs;
    roots.extend(rustls_native_certs::load_certs_from_paths(extra, None).certs);
    roots
}

/// Encrypts `stream`.
pub(super) async fn secure<S: Transport>(
    stream: S,
    address: &Address,
    extra_roots: Option<&Path>,
) -> Result<impl Transport + use<S>, Failure> {
    let insecure = || Failure::Insecure(address.clone());
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(self::roots(extra_roots));
    #[allow(
        deprecated,
        reason = "ring has no post-quantum keys, but builds with only a C compiler"
    )]
    let config = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()))
        .with_safe_default_protocol_versions()
        .map_err(|_| insecure())?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let name = ServerName::try_from(address.host().to_owned()).map_err(|_| insecure())?;
    TlsConnector::from(Arc::new(config)).connect(name, stream).await.map_err(|error| {
        match error.kind() {
            ErrorKind::InvalidData => insecure(),
            _ => Failure::Unreachable(address.clone()),
        }
    })
}
