//! A bot that joins a room and plays either game at random. It uses nothing but the frames in
//! `docs/protocol.md`, so it reads the same in any language.
//!
//! ```text
//! cargo run -p crisscross-net --example bot -- ws://127.0.0.1:7447 K7MQ3X
//! ```

use std::error::Error;

use rand::seq::IndexedRandom;
use tokio_tungstenite::tungstenite::{Message, connect};

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [url, token] => play(url, token),
        _ => Err("usage: bot URL TOKEN".into()),
    }
}

/// Plays until the room closes.
pub(crate) fn play(url: &str, token: &str) -> Result<(), Box<dyn Error + Send + Sync>> {
    let (mut socket, _) = connect(url)?;
    socket.send(Message::text("hello:1:Robo"))?;
    socket.send(Message::text(format!("join:{token}")))?;
    let mut seat = String::new();
    loop {
        // Reading also answers the server's pings.
        let Message::Text(frame) = socket.read()? else { continue };
        let command = match frame.split(':').collect::<Vec<_>>()[..] {
            ["room", _token, you, _host, stage, ..] => {
                seat = you.to_owned();
                (stage == "lobby").then(|| "ready:1".to_owned())
            }
            ["state", _turn, "-", ..] => Some("msg:vote_restart".to_owned()),
            ["state", _turn, waiting, ..] if waiting.contains(&seat) => Some("moves".to_owned()),
            ["moves", turn, ref moves @ ..] => {
                moves.choose(&mut rand::rng()).map(|chosen| format!("play:{turn}:{chosen}"))
            }
            ["decline", reason] if seat.is_empty() => return Err(reason.into()),
            ["closed", ..] => return Ok(()),
            _ => None,
        };
        if let Some(command) = command {
            socket.send(Message::text(command))?;
        }
    }
}
