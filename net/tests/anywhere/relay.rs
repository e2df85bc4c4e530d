//! A stand-in for an iroh relay, since the real one takes minutes to build.
//!
//! It passes packets on over plain HTTP, believes whatever key a client claims, and cannot tell a
//! client its public address. As on the real one, the newest client with a key gets its packets.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use super::tungstenite::handshake::server::{Request, Response};
use super::tungstenite::protocol::Role;
use super::tungstenite::{self, Message, WebSocket};

const CHALLENGE: u8 = 0;
const CONFIRMATION: u8 = 2;
/// One packet, or a batch. What the receiver gets is numbered two higher.
const PACKETS: [u8; 2] = [4, 5];
const PING: u8 = 9;
const PONG: u8 = 10;

type Key = [u8; 32];
type Writer = Arc<Mutex<WebSocket<TcpStream>>>;

/// Serves for ever.
pub(crate) fn serve(listener: &TcpListener) {
    let clients = Mutex::default();
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            scope.spawn(|| attend(stream, &clients));
        }
    });
}

fn attend(mut stream: TcpStream, clients: &Mutex<Vec<(Key, Writer)>>) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut request = [0; 1024];
    stream.peek(&mut request).ok()?;
    if request.starts_with(b"GET /ping") {
        stream.read(&mut request).ok().filter(|&length| length > 0)?;
        return stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n").ok();
    }
    let writer = WebSocket::from_raw_socket(stream.try_clone().ok()?, Role::Server, None);
    let writer = Arc::new(Mutex::new(writer));
    #[allow(clippy::result_large_err, reason = "the library chooses the type")]
    let agree = |_: &Request, mut response: Response| {
        response.headers_mut().insert("Sec-WebSocket-Protocol", "iroh-relay-v2".parse().unwrap());
        Ok(response)
    };
    let mut reader = tungstenite::accept_hdr(stream, agree).ok()?;
    send(&writer, &[&[CHALLENGE], &[0; 16]]);
    let key: Key = *reader.read().ok()?.into_data().get(1..)?.first_chunk()?;
    send(&writer, &[&[CONFIRMATION]]);

    clients.lock().unwrap().push((key, Arc::clone(&writer)));
    while let Ok(frame) = reader.read().map(Message::into_data) {
        match frame.split_first() {
            Some((&PING, data)) => send(&writer, &[&[PONG], data]),
            Some((kind, rest)) if PACKETS.contains(kind) => {
                let (to, packets) = rest.split_first_chunk()?;
                let receiver = clients.lock().unwrap().iter().rfind(|(id, _)| id == to).cloned();
                receiver.iter().for_each(|(_, to)| send(to, &[&[kind + 2], &key, packets]));
            }
            _ => {}
        }
    }
    clients.lock().unwrap().retain(|(_, other)| !Arc::ptr_eq(other, &writer));
    Some(())
}

fn send(to: &Writer, parts: &[&[u8]]) {
    // A client that has gone is forgotten by its own thread.
    let _ = to.lock().unwrap().send(Message::binary(parts.concat()));
}
