//! The room that an app runs itself. Its own client reaches it like any other, through a pipe.

use std::net::{Ipv4Addr, SocketAddr};

use futures_util::future::OptionFuture;

use super::anywhere::Host;
use super::dial::{Seated, ServerLink};
use crate::client::Failure;
use crate::discovery::{self, Daemon};
use crate::protocol::{Command, Hello};
use crate::server::Server;
use crate::{AnywhereStatus, Room};

const PIPE_BYTES: usize = 64 << 10;
const EVERY_NETWORK: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);

pub(super) struct Hosting {
    pub(super) server: Server,
    /// The endpoints for other homes.
    pub(super) anywhere: Option<Host>,
    announcement: Option<Daemon>,
}

impl Hosting {
    pub(super) fn open(listen: Option<SocketAddr>) -> Result<Box<Self>, Failure> {
        let listen = listen.unwrap_or(EVERY_NETWORK);
        let server = Server::embedded(listen).map_err(|_| Failure::CannotListen(listen))?;
        Ok(Box::new(Self { server, anywhere: None, announcement: None }))
    }

    /// Reopens a stored room where it was, or else as near to that as can be.
    pub(super) fn reopen(listen: SocketAddr, stored: &[u8]) -> Result<Box<Self>, Failure> {
        let any_port = |_| Self::open(Some(SocketAddr::new(listen.ip(), 0)));
        let hosting = match Self::open(Some(listen)).or_else(any_port) {
            Err(_) if !listen.ip().is_loopback() => Self::open(None)?,
            opened => opened?,
        };
        hosting.server.reopen_room(stored).map_err(|_| Failure::Damaged)?;
        Ok(hosting)
    }

    pub(super) fn take_seat(
        &self,
        hello: &Hello,
        command: &Command,
    ) -> impl Future<Output = Result<Seated, Failure>> + use<> {
        let (ours, theirs) = tokio::io::duplex(PIPE_BYTES);
        self.server.attach_host(theirs);
        let address = discovery::reachable_at(self.server.local_addr());
        let (hello, command) = (hello.clone(), command.clone());
        async move { ServerLink::open(ours, &address).await?.take_seat(&hello, &command).await }
    }

    /// Makes a token enough to find the room: the long one if there is one, and the short one
    /// unless only this computer can reach it.
    pub(super) fn announce(&mut self, room: &Room) -> Result<(), Failure> {
        let token = &room.token;
        if let (Some(anywhere), Some(host)) = (&mut self.anywhere, room.member(room.host)) {
            anywhere.listen(&self.server, token, host.player.name.clone());
        }
        let listening = self.server.local_addr();
        if !listening.ip().to_canonical().is_loopback() {
            let announced = discovery::announce(token, listening);
            self.announcement = Some(announced.map_err(|_| Failure::NoDiscovery)?);
        }
        Ok(())
    }

    /// Waits until the room has changed, or gives the status of its endpoints once that has.
    /// Cancelling it loses nothing.
    pub(super) async fn changed(&mut self) -> Option<AnywhereStatus> {
        let status = OptionFuture::from(self.anywhere.as_mut().map(Host::changed));
        tokio::select! {
            () = self.server.changed() => None,
            Some(status) = status => Some(status),
        }
    }

    pub(super) async fn close(self) {
        drop(self.announcement);
        // Only storing can fail, and an embedded server stores nothing itself.
        let _ = self.server.shut_down().await;
        if let Some(anywhere) = self.anywhere {
            anywhere.close().await;
        }
    }
}
