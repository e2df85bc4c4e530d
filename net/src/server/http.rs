//! The HTTP request that opens a connection: a health check, a file of the page, or the start of a
//! WebSocket.

use std::convert::Infallible;
use std::future::ready;
use std::net::IpAddr;
use std::sync::Mutex;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

use super::{Transport, lock};
use crate::limits;

type Request = hyper::Request<Incoming>;
type Response = hyper::Response<Full<Bytes>>;

/// Only the page's own files, with pictures that it puts together from them.
const SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; font-src 'self'; connect-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

struct File {
    path: &'static str,
    media_type: &'static str,
    entity_tag: &'static str,
    bytes: &'static [u8],
}

/// Listed by the build script.
const PAGE: &[File] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// A stream that has become a WebSocket.
pub(super) struct Upgraded<S, T> {
    pub(super) stream: S,
    /// What came after the request, and belongs to the WebSocket.
    pub(super) rest: Vec<u8>,
    pub(super) is_foreign: bool,
    pub(super) admission: T,
}

/// Answers one request. `admit` is given the entries of `X-Forwarded-For`, the nearest last, and
/// gives nothing for a client with too many connections.
pub(super) async fn answer<S: Transport, T>(
    stream: S,
    admit: impl FnOnce(Vec<Option<IpAddr>>) -> Option<T>,
) -> Option<Upgraded<S, T>> {
    let (admit, admitted) = (Mutex::new(Some(admit)), Mutex::new(None));
    let service = service_fn(|request: Request| {
        let response = respond(&request, || {
            let admission =
                lock(&admit).take().and_then(|admit| admit(forwarded(request.headers())));
            let is_admitted = admission.is_some();
            let is_upgrade = websocket_key(&request).is_some();
            *lock(&admitted) = admission.map(|it| (it, is_upgrade, is_foreign(request.headers())));
            is_admitted
        });
        ready(Ok::<_, Infallible>(response))
    });
    let connection = http1::Builder::new()
        .half_close(true)
        .title_case_headers(true)
        .max_buf_size(limits::REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let http1::Parts { io, read_buf, .. } = connection.without_shutdown().await.ok()?;
    let (mut stream, admitted) = (io.into_inner(), lock(&admitted).take());
    match admitted {
        Some((admission, true, is_foreign)) => {
            Some(Upgraded { stream, rest: read_buf.to_vec(), is_foreign, admission })
        }
        _ => stream.shutdown().await.ok().and(None),
    }
}

fn respond(request: &Request, admit: impl FnOnce() -> bool) -> Response {
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    let path = request.uri().path();
    let (key, file) =
        (websocket_key(request), PAGE.iter().find(|file| is_read && file.path == path));
    if is_read && path == "/health" {
        text(StatusCode::OK, "ok\n")
    } else if (key.is_some() || file.is_some()) && !admit() {
        text(StatusCode::TOO_MANY_REQUESTS, "There are too many connections from your address.\n")
    } else if let Some(key) = key {
        upgrade(key)
    } else if let Some(file) = file {
        file.response(request)
    } else {
        text(StatusCode::BAD_REQUEST, "This is a Crisscross server. Connect by WebSocket.\n")
    }
}

/// The entries of a header that is a list.
fn entries(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    // Split as bytes, so that nonsense in one entry cannot hide the others.
    let entries =
        headers.get_all(name).into_iter().flat_map(|it| it.as_bytes().split(|&it| it == b','));
    entries.map(|entry| str::from_utf8(entry).unwrap_or_default().trim())
}

fn forwarded(headers: &HeaderMap) -> Vec<Option<IpAddr>> {
    let entries = entries(headers, HeaderName::from_static("x-forwarded-for"));
    entries.map(|entry| entry.parse().ok().as_ref().map(IpAddr::to_canonical)).collect()
}

/// Whether a page from somewhere else has made the request.
fn is_foreign(headers: &HeaderMap) -> bool {
    let host = entries(headers, header::HOST).next();
    entries(headers, header::ORIGIN).any(|origin| origin.split("://").nth(1) != host)
}

fn websocket_key(request: &Request) -> Option<&str> {
    let has =
        |name, word| entries(request.headers(), name).any(|entry| entry.eq_ignore_ascii_case(word));
    let upgrades = request.method() == Method::GET
        && has(header::CONNECTION, "upgrade")
        && has(header::UPGRADE, "websocket")
        && has(header::SEC_WEBSOCKET_VERSION, "13");
    entries(request.headers(), header::SEC_WEBSOCKET_KEY).next().filter(|_| upgrades)
}

/// The client's address: the nearest on the way that is not one of our own proxies. Whatever
/// stands before that in the header, the client may have written itself.
pub(super) fn client_address(
    peer: IpAddr,
    forwarded: &[Option<IpAddr>],
    trusted: &[IpAddr],
) -> IpAddr {
    let (mut hops, mut client_address) = (forwarded.iter().rev(), peer);
    while trusted.contains(&client_address)
        && let Some(&Some(hop)) = hops.next()
    {
        client_address = hop;
    }
    client_address
}

fn response<const COUNT: usize>(
    status: StatusCode,
    headers: [(HeaderName, &'static str); COUNT],
    body: &'static [u8],
) -> Response {
    let mut response = Response::new(Full::from(body));
    *response.status_mut() = status;
    response.headers_mut().extend(headers.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
}

fn upgrade(key: &str) -> Response {
    let headers = [(header::CONNECTION, "Upgrade"), (header::UPGRADE, "websocket")];
    let mut response = response(StatusCode::SWITCHING_PROTOCOLS, headers, b"");
    let accept = HeaderValue::try_from(derive_accept_key(key.as_bytes()));
    response.headers_mut().extend(accept.map(|accept| (header::SEC_WEBSOCKET_ACCEPT, accept)));
    response
}

fn text(status: StatusCode, text: &'static str) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/plain"),
        (header::CACHE_CONTROL, "no-store"),
        (header::CONNECTION, "close"),
    ];
    response(status, headers, text.as_bytes())
}

impl File {
    fn response(&self, request: &Request) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.media_type),
            // A browser asks each time, so that it never runs an old page against a new room.
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, self.entity_tag),
            (header::CONTENT_SECURITY_POLICY, SECURITY_POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
            // An idle connection would count against its address.
            (header::CONNECTION, "close"),
        ];
        if entries(request.headers(), header::IF_NONE_MATCH).any(|tag| tag == self.entity_tag) {
            return response(StatusCode::NOT_MODIFIED, headers, b"");
        }
        response(StatusCode::OK, headers, self.bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_are_no_text_do_not_hide_the_address_that_a_proxy_has_added() {
        let value = HeaderValue::from_bytes(b"\xff, 192.0.2.1").unwrap();
        let headers = HeaderMap::from_iter([(HeaderName::from_static("x-forwarded-for"), value)]);
        assert_eq!(forwarded(&headers), [None, Some([192, 0, 2, 1].into())]);
    }

    #[test]
    fn the_page_with_its_font_and_art_is_at_most_400_kb() {
        let (words, others): (Vec<_>, Vec<_>) = PAGE
            .iter()
            .partition(|file| file.path.starts_with("/words") && file.path.ends_with(".json"));
        // A phone loads the words of one language.
        let longest = words.into_iter().max_by_key(|file| file.bytes.len());
        let bytes: usize = others.into_iter().chain(longest).map(|file| file.bytes.len()).sum();
        assert!(bytes <= 400_000, "{bytes} bytes");
    }
}
