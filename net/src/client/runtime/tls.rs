//! `wss://`, with certificates judged by the system.

use std::env;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls_platform_verifier::Verifier;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName};
use tokio_rustls::rustls::{self, ClientConfig, RootCertStore};

use crate::Address;
use crate::client::Failure;
use crate::link::Transport;

/// The authorities in `file` and in `SSL_CERT_FILE`, which Windows and macOS do not read themselves.
pub(super) fn extra_roots(file: Option<&Path>) -> Vec<CertificateDer<'static>> {
    let named = env::var_os("SSL_CERT_FILE").map(PathBuf::from);
    [file, named.as_deref()]
        .into_iter()
        .flat_map(|file| rustls_native_certs::load_certs_from_paths(file, None).certs)
        // The verifier would refuse them all for one that is malformed.
        .filter(|root| RootCertStore::empty().add(root.clone()).is_ok())
        .collect()
}

/// A list of the system's authorities would not do: Windows fetches most only when asked to verify.
pub(super) fn verifier(
    extra_roots: Vec<CertificateDer<'static>>,
    provider: Arc<CryptoProvider>,
) -> Result<Verifier, rustls::Error> {
    // Even an empty list of them takes a call that Wine 8 lacks.
    if extra_roots.is_empty() {
        return Verifier::new(provider);
    }
    Verifier::new_with_extra_roots(extra_roots, provider)
}

fn config(extra_roots: Vec<CertificateDer<'static>>) -> Result<ClientConfig, rustls::Error> {
    #[allow(
        deprecated,
        reason = "ring has no post-quantum keys, but builds with only a C compiler"
    )]
    let provider = Arc::new(ring::default_provider());
    let verifier = verifier(extra_roots, Arc::clone(&provider))?;
    Ok(ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth())
}

/// Encrypts `stream`.
pub(super) async fn secure<S: Transport>(
    stream: S,
    address: &Address,
    roots_file: Option<&Path>,
) -> Result<impl Transport + use<S>, Failure> {
    let insecure = || Failure::Insecure(address.clone());
    let config = config(extra_roots(roots_file)).map_err(|_| insecure())?;
    let name = ServerName::try_from(address.host().to_owned()).map_err(|_| insecure())?;
    TlsConnector::from(Arc::new(config)).connect(name, stream).await.map_err(|error| {
        match error.kind() {
            ErrorKind::InvalidData => insecure(),
            _ => Failure::Unreachable(address.clone()),
        }
    })
}
