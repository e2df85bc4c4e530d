//! The routes to a room: finding one for the first time, taking one again, and writing one down.

use futures_util::FutureExt;
use futures_util::future::{self, LocalBoxFuture};

use crate::client::runtime::AppChannel;
use crate::client::runtime::anywhere::{Guest, Host};
use crate::client::runtime::dial::Seated;
use crate::client::runtime::finder::RoomFinder;
use crate::client::runtime::hosting::Hosting;
use crate::client::ticket::{Credentials, Location, Text};
use crate::client::{Connection, Failure, Options, Plan};
use crate::protocol::{Command, Round};
use crate::{Address, Invite, Participation, Room, Settings, Token};

pub(super) enum Route {
    /// The room runs in this process.
    Embedded(Box<Hosting>),
    /// The player gave its address.
    Remote(Address),
    /// It is looked for by its token alone, and was last seen there.
    Discovered(Option<Address>),
    /// It is in another home.
    Anywhere(Box<Guest>),
}

impl Route {
    /// The route that `plan` takes. An app's own room is opened, or reopened. This waits for nobody.
    pub(super) async fn open(plan: &Plan, options: &Options) -> Result<Self, Failure> {
        let (relay, roots) = (options.relay.clone().map(Text), options.extra_roots.as_deref());
        let fresh =
            |token| Credentials { token: Text(token), relay: relay.clone(), key: rand::random() };
        // A relay that is given now is the only one that may be contacted.
        let updated = |old: Credentials| Credentials { relay: relay.clone().or(old.relay), ..old };
        let host_anywhere = async |mut hosting: Box<Hosting>, credentials| {
            hosting.anywhere = Some(Host::open(credentials, roots).await?);
            Ok(Self::Embedded(hosting))
        };
        let join_anywhere = async |credentials, host| {
            Ok(Self::Anywhere(Box::new(Guest::open(credentials, host, roots).await?)))
        };
        match plan {
            Plan::Host { settings, listen: None } if settings.is_family_table => {
                Hosting::open_for_family().map(Self::Embedded)
            }
            Plan::Host { listen, .. } => Hosting::open(*listen).map(Self::Embedded),
            Plan::HostAnywhere { listen, token, .. } => {
                host_anywhere(Hosting::open(*listen)?, fresh(*token)).await
            }
            Plan::HostOnServer { server: address, .. }
            | Plan::Join { invite: Invite { address: Some(address), .. }, .. } => {
                Ok(Self::Remote(address.clone()))
            }
            Plan::Join { .. } | Plan::Browse { .. } => Ok(Self::Discovered(None)),
            Plan::JoinAnywhere(token) => join_anywhere(fresh(*token), None).await,
            Plan::Rejoin(ticket) => match *ticket.location.clone() {
                Location::Remote(Text(address)) => Ok(Self::Remote(address)),
                Location::Discovered(Text(address)) => Ok(Self::Discovered(Some(address))),
                Location::Embedded(Text(listen), stored) => {
                    Hosting::reopen(listen, &stored).map(Self::Embedded)
                }
                Location::EmbeddedAnywhere(Text(listen), stored, old) => {
                    host_anywhere(Hosting::reopen(listen, &stored)?, updated(old)).await
                }
                Location::Anywhere(old, host) => join_anywhere(updated(old), Some(host)).await,
            },
        }
    }

    /// Gets the new seat that `plan` asks for.
    pub(super) async fn connect(
        &mut self,
        plan: Plan,
        finder: &RoomFinder,
        app: &AppChannel,
    ) -> Result<Seated, Failure> {
        let command = match &plan {
            Plan::Host { settings, .. }
            | Plan::HostAnywhere { settings, .. }
            | Plan::HostOnServer { settings, .. } => {
                let valid = Some(settings.clone()).filter(Settings::is_valid);
                Command::Host(Some(valid.ok_or(Failure::InvalidSettings)?))
            }
            Plan::Join { invite, .. } => Command::Join(Some(invite.token.clone())),
            // The room is named by whoever lets the player in.
            _ => Command::Join(None),
        };
        match (self, plan) {
            (Self::Embedded(hosting), _) => {
                if let Some(anywhere) = &hosting.anywhere {
                    app.show_connection(Connection::ReachingRelay).await;
                    anywhere.come_online().await?;
                }
                app.show_connection(Connection::Connecting).await;
                hosting.take_seat(&finder.hello, &command).await
            }
            (Self::Remote(address), _) => {
                app.show_connection(Connection::Connecting).await;
                finder.ask_at(address, &command).await
            }
            (Self::Discovered(_), Plan::Join { invite, server }) => {
                app.show_connection(Connection::Searching).await;
                finder.search(&invite.token, server.as_ref()).await
            }
            (Self::Discovered(_), _) => Err(Failure::NotFound),
            (Self::Anywhere(guest), _) => guest.connect(&finder.hello, app).await,
        }
    }

    /// What a ticket needs, unless nobody could come back to the room.
    pub(super) fn location(&self, room: &Token) -> Option<Location> {
        Some(match self {
            Self::Embedded(hosting) => {
                let listen = Text(hosting.server.local_addr());
                let stored = hosting.server.store_room(room)?;
                match self.credentials() {
                    Some(credentials) => {
                        Location::EmbeddedAnywhere(listen, stored, credentials.clone())
                    }
                    None => Location::Embedded(listen, stored),
                }
            }
            Self::Remote(address) => Location::Remote(Text(address.clone())),
            Self::Discovered(last) => Location::Discovered(Text(last.clone()?)),
            Self::Anywhere(guest) => Location::Anywhere(guest.credentials().clone(), guest.host()?),
        })
    }

    pub(super) fn hosting(&mut self) -> Option<&mut Hosting> {
        if let Self::Embedded(hosting) = self { Some(hosting) } else { None }
    }

    /// There are some if the route leads between homes.
    pub(super) fn credentials(&self) -> Option<&Credentials> {
        match self {
            Self::Embedded(hosting) => hosting.anywhere.as_ref().map(Host::credentials),
            Self::Anywhere(guest) => Some(guest.credentials()),
            Self::Remote(_) | Self::Discovered(_) => None,
        }
    }

    /// Takes note of where the room has just answered.
    pub(super) fn set_address(&mut self, answered: &Address) {
        match self {
            Self::Remote(last) => last.clone_from(answered),
            Self::Discovered(last) => *last = Some(answered.clone()),
            Self::Embedded(_) | Self::Anywhere(_) => {}
        }
    }

    /// Tries to get the seat in `room` back until it is given, or is gone for good.
    pub(super) fn reconnect(
        &self,
        finder: &RoomFinder,
        room: &Room,
    ) -> LocalBoxFuture<'static, Result<Seated, Failure>> {
        let (finder, token) = (finder.clone(), room.token.clone());
        let rejoin = match room.participation {
            // No place is kept for a watcher.
            Participation::Watching => Command::Join(Some(token.clone())),
            _ => Command::Rejoin(token.clone()),
        };
        let (last, may_move) = match self {
            Self::Embedded(hosting) => {
                return hosting.take_seat(&finder.hello, &rejoin).boxed_local();
            }
            Self::Anywhere(guest) => {
                let guest = guest.clone();
                return async move { guest.take_seat(&finder.hello, &rejoin).await }.boxed_local();
            }
            // Whoever was given a loopback address has no business on the network.
            Self::Remote(last) => (last.clone(), room.embedded && !last.is_loopback()),
            Self::Discovered(Some(last)) => (last.clone(), room.embedded),
            Self::Discovered(None) => return future::err(Failure::NotFound).boxed_local(),
        };
        async move { finder.reconnect(&token, &rejoin, &last, may_move).await }.boxed_local()
    }

    /// Asks where the room was for the rounds that ended without the player. A host misses none,
    /// and a room in another home lets in only those who have a seat.
    pub(super) async fn missed(&self, finder: &RoomFinder, room: &Token) -> Option<Vec<Round>> {
        let (Self::Remote(last) | Self::Discovered(Some(last))) = self else { return None };
        finder.dial(last).await.ok()?.missed(&finder.hello, room).await
    }

    pub(super) async fn close(self) {
        match self {
            Self::Embedded(hosting) => hosting.close().await,
            Self::Anywhere(guest) => guest.close().await,
            Self::Remote(_) | Self::Discovered(_) => {}
        }
    }
}
