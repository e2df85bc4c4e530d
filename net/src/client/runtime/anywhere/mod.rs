//! Reaching an app's room from another home, over iroh.
//!
//! A host has two endpoints. The key of its *rendezvous* follows from the token, so whoever has the
//! token can find it, or pose as it. It only takes requests to join (`knock`), and tells a newcomer
//! whom the host admits the public key of the *room*, which is random. Each guest has a random key
//! too, and the game runs between those two, as a WebSocket inside one QUIC stream.

mod acceptor;
mod admission_queue;
mod endpoint;
mod guest;
mod host;
mod keys;

use std::fmt::Display;
use std::time::Duration;

use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWrite, AsyncWriteExt};

pub(super) use guest::Guest;
pub(super) use host::Host;

use crate::limits;

const RENDEZVOUS_PROTOCOL: &[u8] = b"crisscross/door/1";
const ROOM_PROTOCOL: &[u8] = b"crisscross/room/1";
/// The code with which the room closes the connection of somebody who has no business there.
const NOT_ADMITTED: u32 = 1;
/// How long a connection is kept for its last words to arrive.
const LINGER: Duration = Duration::from_secs(2);

async fn write_line(stream: &mut (impl AsyncWrite + Unpin), line: &impl Display) -> Option<()> {
    stream.write_all(format!("{line}\n").as_bytes()).await.ok()
}

/// The next line, unless it is too long or the stream ends first.
async fn read_line(stream: &mut (impl AsyncBufRead + Unpin)) -> Option<String> {
    let mut line = String::new();
    stream.take(limits::COMMAND_BYTES as u64).read_line(&mut line).await.ok()?;
    line.pop().filter(|&end| end == '\n').map(|_| line)
}
