//! A connection to a server, and asking for a seat over it.

use tokio::time::timeout;
use tokio_tungstenite::client_async_with_config;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::http::StatusCode;

use crate::client::Failure;
use crate::link::{self, CloseReason, Link, Received, Transport};
use crate::protocol::{Command, Hello, Reply, ReplyError, Round};
use crate::{Address, Room, Token, limits};

/// A connection to a server, in commands and replies.
pub(super) struct ServerLink {
    frames: Link<Box<dyn Transport>>,
    pub(super) address: Address,
}

impl ServerLink {
    /// Opens a WebSocket over any stream that leads to `address`.
    pub(super) async fn open(stream: impl Transport, address: &Address) -> Result<Self, Failure> {
        let (stream, config): (Box<dyn Transport>, _) =
            (Box::new(stream), link::config(limits::REPLY_BYTES));
        let address = address.clone();
        match client_async_with_config(address.to_string(), stream, Some(config)).await {
            Ok((socket, _)) => Ok(Self { frames: Link::new(socket, limits::SILENCE), address }),
            Err(Error::Http(answer)) if answer.status() == StatusCode::TOO_MANY_REQUESTS => {
                Err(Failure::Busy(address))
            }
            // A proxy whose server is down answers in the 500s.
            Err(Error::Http(answer)) if !answer.status().is_server_error() => Err(Failure::Garbled),
            Err(_) => Err(Failure::Unreachable(address)),
        }
    }

    fn lost(&self) -> Failure {
        Failure::Unreachable(self.address.clone())
    }

    pub(super) async fn send(&mut self, commands: &[Command]) -> Result<(), Failure> {
        self.frames.send(commands.iter().map(Command::to_string)).await.map_err(|_| self.lost())
    }

    /// The next reply, or `None` at a heartbeat. Cancelling it loses nothing.
    pub(super) async fn receive(&mut self) -> Result<Option<Reply>, Failure> {
        loop {
            match self.frames.receive().await {
                Ok(Received::Text(text)) => match text.parse() {
                    Ok(reply) => return Ok(Some(reply)),
                    Err(ReplyError::Unknown) => {}
                    Err(ReplyError::Malformed) => return Err(Failure::Garbled),
                },
                Ok(Received::Heartbeat) => return Ok(None),
                Ok(Received::Control) => {}
                Ok(Received::Binary) | Err(CloseReason::Oversize) => return Err(Failure::Garbled),
                Err(_) => return Err(self.lost()),
            }
        }
    }

    /// Sends `commands`, and waits for the reply that `pick` wants or for a refusal.
    pub(super) async fn ask<T>(
        &mut self,
        commands: &[Command],
        pick: impl Fn(Reply) -> Option<T>,
    ) -> Result<T, Failure> {
        let exchange = async {
            self.send(commands).await?;
            loop {
                let Some(reply) = self.receive().await? else { continue };
                if let Reply::Decline(reason) = reply {
                    return Err(Failure::Declined(reason));
                } else if let Some(answer) = pick(reply) {
                    return Ok(answer);
                }
            }
        };
        timeout(limits::HANDSHAKE, exchange).await.map_err(|_| self.lost())?
    }

    /// Asks for the rounds in `room` that ended without the player. An earlier release refuses.
    pub(super) async fn missed(mut self, hello: &Hello, room: &Token) -> Option<Vec<Round>> {
        self.send(&[Command::Hello(hello.clone()), Command::Missed(room.clone())]).await.ok()?;
        let (mut rounds, mut frames) = (Vec::new(), Vec::new());
        loop {
            match self.receive().await.ok()? {
                Some(Reply::Table(header)) => frames = vec![Reply::Table(header)],
                Some(frame @ Reply::Timeouts(_)) if frames.len() == 1 => frames.push(frame),
                Some(frame @ Reply::State(_)) if rounds.len() < limits::MISSED_ROUNDS => {
                    frames.push(frame);
                    rounds.push(Round::from_frames(std::mem::take(&mut frames))?);
                }
                Some(Reply::Missed) => return Some(rounds),
                Some(Reply::Decline(_)) => return None,
                _ => {}
            }
        }
    }

    /// Asks for a seat with `command`: `host`, `join` or `rejoin`.
    pub(super) async fn take_seat(
        mut self,
        hello: &Hello,
        command: &Command,
    ) -> Result<Seated, Failure> {
        let commands = [Command::Hello(hello.clone()), command.clone()];
        let pick = |reply| if let Reply::Room(room) = reply { Some(room) } else { None };
        let room = self.ask(&commands, pick).await?;
        match command {
            Command::Join(Some(token)) | Command::Rejoin(token) if *token != room.token => {
                Err(Failure::Garbled)
            }
            _ => Ok(Seated { link: self, room }),
        }
    }
}

/// A connection that has just been given a seat.
pub(super) struct Seated {
    pub(super) link: ServerLink,
    pub(super) room: Room,
}
