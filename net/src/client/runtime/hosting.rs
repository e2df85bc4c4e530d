//! The room that an app runs itself. Its own client reaches it like any other, through a pipe.

use std::net::{Ipv4Addr, SocketAddr};

use crisscross_engine::Name;
use futures_util::future::OptionFuture;

use super::anywhere::Host;
use super::dial::{Seated, ServerLink};
use crate::client::Failure;
use crate::discovery::{self, Daemon};
use crate::protocol::{Command, Hello};
use crate::server::Server;
use crate::{Address, AnywhereStatus, Room};

const PIPE_BYTES: usize = 64 << 10;
const EVERY_NETWORK: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);
/// A browser keeps what it knows for one port, so a family table takes the first of these that is free.
const FAMILY_PORTS: std::ops::Range<u16> = Address::DEFAULT_PORT..Address::DEFAULT_PORT + 8;

pub(super) struct Hosting {
    pub(super) server: Server,
    /// The endpoints for other homes.
    pub(super) anywhere: Option<Host>,
    /// With the address by name that it makes known.
    announcement: Option<(Daemon, Address)>,
}

impl Hosting {
    pub(super) fn open(listen: Option<SocketAddr>) -> Result<Box<Self>, Failure> {
        let listen = listen.unwrap_or(EVERY_NETWORK);
        let server = Server::embedded(listen).map_err(|_| Failure::CannotListen(listen))?;
        Ok(Box::new(Self { server, anywhere: None, announcement: None }))
    }

    pub(super) fn open_for_family() -> Result<Box<Self>, Failure> {
        let open = |port| Self::open(Some(SocketAddr::new(EVERY_NETWORK.ip(), port))).ok();
        FAMILY_PORTS.into_iter().find_map(open).map_or_else(|| Self::open(None), Ok)
    }

    /// Where else the room may be reached from other computers, besides its likeliest address.
    pub(super) fn other_addresses(&self) -> Vec<Address> {
        let others = discovery::addresses_of(self.server.local_addr()).into_iter().skip(1);
        let named = self.announcement.as_ref().map(|(_, address)| address.clone());
        others.filter(|address| !address.is_loopback()).chain(named).collect()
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
        if let Some(anywhere) = &mut self.anywhere {
            let host = room.host_member().map(|host| host.player.name.clone());
            anywhere.listen(&self.server, token, host.unwrap_or_else(|| Name::of_seat(room.host)));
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
