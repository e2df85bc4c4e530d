//! The ways to a room: finding one for the first time, taking one again, and writing one down.

use futures_util::FutureExt;
use futures_util::future::{self, LocalBoxFuture};

use crate::client::live::Progress;
use crate::client::live::anywhere::{Guest, Host};
use crate::client::live::dial::Seated;
use crate::client::live::hosting::Hosting;
use crate::client::live::seek::Seeker;
use crate::client::ticket::{Papers, Place};
use crate::client::{Connection, Failure, Options, Plan};
use crate::protocol::{Command, Round};
use crate::{Address, Invite, Room, Settings, Token};

pub(super) enum Way {
    /// The room runs in this process.
    Here(Box<Hosting>),
    /// The player gave its address.
    Remote(Address),
    /// It is looked for by its token alone, and was last seen there.
    Discovered(Option<Address>),
    /// It is in another home.
    Anywhere(Box<Guest>),
}

impl Way {
    /// The way that `plan` takes. This waits for nobody.
    pub(super) async fn open(plan: &Plan, options: &Options) -> Result<Self, Failure> {
        let papers = |token| Papers::new(token, options.relay.clone());
        let roots = options.extra_roots.as_deref();
        Ok(match plan {
            Plan::Host { listen, .. } => Self::Here(Box::new(Hosting::open(*listen)?)),
            Plan::HostAnywhere { listen, token, .. } => {
                let mut hosting = Hosting::open(*listen)?;
                hosting.anywhere = Some(Host::open(papers(*token), roots).await?);
                Self::Here(Box::new(hosting))
            }
            Plan::HostOnServer { server: address, .. }
            | Plan::Join { invite: Invite { address: Some(address), .. }, .. } => {
                Self::Remote(address.clone())
            }
            Plan::Join { .. } | Plan::Browse { .. } => Self::Discovered(None),
            Plan::JoinAnywhere(token) => {
                Self::Anywhere(Box::new(Guest::open(papers(*token), None, roots).await?))
            }
            Plan::Rejoin(ticket) => Self::restore(*ticket.place.clone(), options).await?,
        })
    }

    /// Gets the new seat that `plan` asks for.
    pub(super) async fn arrive(
        &mut self,
        plan: Plan,
        seeker: &Seeker,
        progress: &Progress,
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
            (Self::Here(hosting), _) => {
                if let Some(anywhere) = &hosting.anywhere {
                    progress.tell(Connection::ReachingRelay).await;
                    anywhere.come_online().await?;
                }
                progress.tell(Connection::Connecting).await;
                hosting.take_seat(&seeker.hello, &command).await
            }
            (Self::Remote(address), _) => {
                progress.tell(Connection::Connecting).await;
                seeker.ask_at(address, &command).await
            }
            (Self::Discovered(_), Plan::Join { invite, server }) => {
                progress.tell(Connection::Searching).await;
                seeker.search(&invite.token, server.as_ref()).await
            }
            (Self::Discovered(_), _) => Err(Failure::NotFound),
            (Self::Anywhere(guest), _) => guest.arrive(&seeker.hello, progress).await,
        }
    }

    /// The way that a ticket describes. An app's own room is reopened.
    async fn restore(place: Place, options: &Options) -> Result<Self, Failure> {
        // A relay that is given now is the only one that may be contacted.
        let updated =
            |papers: Papers| Papers { relay: options.relay.clone().or(papers.relay), ..papers };
        let roots = options.extra_roots.as_deref();
        Ok(match place {
            Place::Remote(address) => Self::Remote(address),
            Place::Discovered(address) => Self::Discovered(Some(address)),
            Place::Embedded { listen, stored, papers } => {
                let mut hosting = Hosting::reopen(listen, &stored)?;
                if let Some(papers) = papers {
                    hosting.anywhere = Some(Host::open(updated(papers), roots).await?);
                }
                Self::Here(Box::new(hosting))
            }
            Place::Anywhere { papers, host } => {
                Self::Anywhere(Box::new(Guest::open(updated(papers), Some(host), roots).await?))
            }
        })
    }

    /// What a ticket needs, unless nobody could come back to the room.
    pub(super) fn place(&self, room: &Token) -> Option<Place> {
        Some(match self {
            Self::Here(hosting) => Place::Embedded {
                listen: hosting.server.local_addr(),
                stored: hosting.server.store_room(room)?,
                papers: self.papers().cloned(),
            },
            Self::Remote(address) => Place::Remote(address.clone()),
            Self::Discovered(last) => Place::Discovered(last.clone()?),
            Self::Anywhere(guest) => {
                Place::Anywhere { papers: guest.papers().clone(), host: guest.host()? }
            }
        })
    }

    pub(super) fn hosting(&mut self) -> Option<&mut Hosting> {
        if let Self::Here(hosting) = self { Some(hosting) } else { None }
    }

    /// There are some if the way leads between homes.
    pub(super) fn papers(&self) -> Option<&Papers> {
        match self {
            Self::Here(hosting) => hosting.anywhere.as_ref().map(Host::papers),
            Self::Anywhere(guest) => Some(guest.papers()),
            Self::Remote(_) | Self::Discovered(_) => None,
        }
    }

    /// Takes note of where the room has just answered.
    pub(super) fn lead_to(&mut self, answered: &Address) {
        match self {
            Self::Remote(last) => last.clone_from(answered),
            Self::Discovered(last) => *last = Some(answered.clone()),
            Self::Here(_) | Self::Anywhere(_) => {}
        }
    }

    /// Tries to get the seat in `room` back until it is given, or is gone for good.
    pub(super) fn come_back(
        &self,
        seeker: &Seeker,
        room: &Room,
    ) -> LocalBoxFuture<'static, Result<Seated, Failure>> {
        let (seeker, token) = (seeker.clone(), room.token.clone());
        let (last, may_move) = match self {
            Self::Here(hosting) => {
                return hosting.take_seat(&seeker.hello, &Command::Rejoin(token)).boxed_local();
            }
            Self::Anywhere(guest) => {
                let guest = guest.clone();
                return async move { guest.come_back(&seeker.hello, &token).await }.boxed_local();
            }
            // Whoever was given a loopback address has no business on the network.
            Self::Remote(last) => (last.clone(), room.embedded && !last.is_loopback()),
            Self::Discovered(Some(last)) => (last.clone(), room.embedded),
            Self::Discovered(None) => return future::err(Failure::NotFound).boxed_local(),
        };
        async move { seeker.come_back(&token, &last, may_move).await }.boxed_local()
    }

    /// Asks where the room was for the rounds that ended without the player. A host misses none,
    /// and a room in another home lets in only those who have a seat.
    pub(super) async fn missed(&self, seeker: &Seeker, room: &Token) -> Option<Vec<Round>> {
        let (Self::Remote(last) | Self::Discovered(Some(last))) = self else { return None };
        seeker.dialler.dial(last).await.ok()?.missed(&seeker.hello, room).await
    }

    pub(super) async fn close(self) {
        match self {
            Self::Here(hosting) => hosting.close().await,
            Self::Anywhere(guest) => guest.close().await,
            Self::Remote(_) | Self::Discovered(_) => {}
        }
    }
}
