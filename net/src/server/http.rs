//! The HTTP request that opens a connection: a health check, or the start of a WebSocket.

use std::io;
use std::net::IpAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

use super::Transport;
use crate::limits;

const MAX_HEADERS: usize = 100;

/// What a request asks for.
pub(super) enum RequestKind {
    Health { with_body: bool },
    WebSocket { key: Vec<u8> },
    Other,
}

pub(super) struct Request {
    pub(super) kind: RequestKind,
    /// The entries of `X-Forwarded-For`, the nearest last.
    forwarded: Vec<Option<IpAddr>>,
    /// What came after the request, and belongs to the WebSocket.
    pub(super) rest: Vec<u8>,
}

impl Request {
    pub(super) async fn read(stream: &mut impl Transport) -> io::Result<Self> {
        let mut bytes = Vec::with_capacity(1024);
        let mut stream = stream.take(limits::REQUEST_BYTES as u64);
        while stream.read_buf(&mut bytes).await? > 0 {
            match Self::parse(&bytes) {
                Ok(None) => {}
                Ok(Some(request)) => return Ok(request),
                Err(_) => break,
            }
        }
        Ok(Self { kind: RequestKind::Other, forwarded: Vec::new(), rest: Vec::new() })
    }

    fn parse(bytes: &[u8]) -> Result<Option<Self>, httparse::Error> {
        let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        let httparse::Status::Complete(length) = request.parse(bytes)? else { return Ok(None) };
        let values = |name: &'static str| {
            let named =
                request.headers.iter().filter(move |header| header.name.eq_ignore_ascii_case(name));
            named
                .flat_map(|header| header.value.split(|&byte| byte == b','))
                .map(<[u8]>::trim_ascii)
        };
        let has = |name, word: &[u8]| values(name).any(|value| value.eq_ignore_ascii_case(word));
        let upgrades = has("connection", b"upgrade")
            && has("upgrade", b"websocket")
            && has("sec-websocket-version", b"13");
        let path = request.path.and_then(|path| path.split('?').next());
        let kind = match (request.method, path, values("sec-websocket-key").next()) {
            (Some(verb @ ("GET" | "HEAD")), Some("/health"), _) => {
                RequestKind::Health { with_body: verb == "GET" }
            }
            (Some("GET"), _, Some(key)) if upgrades => RequestKind::WebSocket { key: key.to_vec() },
            _ => RequestKind::Other,
        };
        let address =
            |entry| str::from_utf8(entry).ok()?.parse().ok().as_ref().map(IpAddr::to_canonical);
        let forwarded = values("x-forwarded-for").map(address).collect();
        Ok(Some(Self { kind, forwarded, rest: bytes[length..].to_vec() }))
    }

    /// The client's address: the nearest on the way that is not one of our own proxies. Whatever
    /// stands before that in the header, the client may have written itself.
    pub(super) fn client_address(&self, peer: IpAddr, trusted: &[IpAddr]) -> IpAddr {
        let mut hops = self.forwarded.iter().rev();
        let mut client_address = peer;
        while trusted.contains(&client_address)
            && let Some(&Some(hop)) = hops.next()
        {
            client_address = hop;
        }
        client_address
    }
}

pub(super) async fn upgrade(stream: &mut impl Transport, key: &[u8]) -> io::Result<()> {
    let head = "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket";
    let response = format!("{head}\r\nSec-WebSocket-Accept: {}\r\n\r\n", derive_accept_key(key));
    stream.write_all(response.as_bytes()).await?;
    stream.flush().await
}

/// Answers with a line of text, and ends the connection.
pub(super) async fn respond(
    stream: &mut impl Transport,
    status: &str,
    text: &str,
) -> io::Result<()> {
    let head = "Content-Type: text/plain\r\nCache-Control: no-store\r\nConnection: close";
    let length =
        if text.is_empty() { String::new() } else { format!("Content-Length: {}\r\n", text.len()) };
    stream
        .write_all(format!("HTTP/1.1 {status}\r\n{head}\r\n{length}\r\n{text}").as_bytes())
        .await?;
    stream.shutdown().await
}
