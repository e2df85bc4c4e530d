//! The endpoints of an app whose room can be reached from anywhere.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crisscross_engine::Name;
use futures_util::future::join;
use futures_util::stream::{BoxStream, StreamExt};
use iroh::{Endpoint, SecretKey, Watcher};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::door::Doorkeeper;
use super::endpoint::{self, Relays};
use super::porch::{self, Porch};
use super::{DOOR_PROTOCOL, ROOM_PROTOCOL, keys};
use crate::client::Failure;
use crate::client::ticket::Papers;
use crate::server::Server;
use crate::{CallerId, Doorway, Token, limits};

/// How long a new room waits for a relay.
const RELAY_PATIENCE: Duration = Duration::from_secs(10);
/// The most connections to each endpoint.
const CONNECTIONS: usize = 32;

pub(crate) struct Host {
    papers: Papers,
    relays: Relays,
    door: Endpoint,
    room: Endpoint,
    porch: Porch,
    queue: watch::Receiver<porch::State>,
    /// Whether the door has a relay, each time that this may have changed.
    reach: BoxStream<'static, bool>,
    /// As it was last told.
    doorway: Doorway,
    listeners: JoinSet<()>,
}

impl Host {
    /// Opens the endpoints, which go on looking for a relay by themselves.
    pub(crate) async fn open(papers: Papers, extra_roots: Option<&Path>) -> Result<Self, Failure> {
        let relays = Relays::new(papers.relay.clone(), extra_roots)?;
        // With only the relay to speak through, the door gives nobody the host's address.
        let door = relays.endpoint(keys::door(papers.token)).clear_ip_transports();
        let door = endpoint::bind(door.alpns(vec![DOOR_PROTOCOL.into()])).await?;
        let room = relays.endpoint(SecretKey::from_bytes(&papers.key.0));
        let room = endpoint::bind(room.alpns(vec![ROOM_PROTOCOL.into()])).await?;
        let reach = door.home_relay_status().stream();
        let reach = reach.map(|relays| relays.iter().any(|relay| relay.is_connected())).boxed();
        let porch = Porch::new();
        Ok(Self {
            doorway: Doorway::new(papers.token, papers.relay.clone()),
            queue: porch.watch(),
            listeners: JoinSet::new(),
            papers,
            relays,
            door,
            room,
            porch,
            reach,
        })
    }

    /// Waits until friends could find the room, so that no token is given out that cannot work.
    pub(crate) async fn come_online(&self) -> Result<(), Failure> {
        self.relays.check_network()?;
        let online = join(self.door.online(), self.room.online());
        timeout(RELAY_PATIENCE, online).await.map(drop).map_err(|_| self.relays.out_of_reach())
    }

    /// Starts to take newcomers and guests to `room` on `server`.
    pub(crate) fn listen(&mut self, server: &Server, room: &Token, host: Name) {
        let entrance = server.entrance(room.clone());
        let (token, key) = (self.papers.token, self.room.secret_key().clone());
        let keeper = Arc::new(Doorkeeper { token, key, host, porch: self.porch.clone(), entrance });
        for endpoint in [&self.door, &self.room] {
            self.listeners.spawn(listen(endpoint.clone(), Arc::clone(&keeper)));
        }
    }

    pub(crate) const fn papers(&self) -> &Papers {
        &self.papers
    }

    /// Waits until the doorway is not as it was last told. Cancelling it loses nothing.
    pub(crate) async fn changed(&mut self) -> Doorway {
        loop {
            let mut doorway = self.doorway.clone();
            tokio::select! {
                Some(is_open) = self.reach.next() => doorway.is_open = is_open,
                // It cannot fail, since the porch is ours.
                _ = self.queue.changed() => doorway.callers = self.queue.borrow().callers(),
            }
            if doorway != self.doorway {
                self.doorway = doorway.clone();
                return doorway;
            }
        }
    }

    pub(crate) fn answer(&self, caller: CallerId, is_admitted: bool) {
        self.porch.answer(caller, is_admitted);
    }

    pub(crate) async fn close(self) {
        join(endpoint::close(&self.door), endpoint::close(&self.room)).await;
    }
}

async fn listen(endpoint: Endpoint, keeper: Arc<Doorkeeper>) {
    let mut visits = JoinSet::new();
    while let Some(incoming) = endpoint.accept().await {
        while visits.try_join_next().is_some() {}
        if visits.len() >= CONNECTIONS {
            incoming.refuse();
            continue;
        }
        let keeper = Arc::clone(&keeper);
        visits.spawn(async move {
            let connection = timeout(limits::HANDSHAKE, incoming).await.ok()?.ok()?;
            // Each endpoint offers only its own protocol.
            match connection.alpn() {
                DOOR_PROTOCOL => keeper.answer_door(&connection).await,
                _ => keeper.show_in(&connection).await,
            }
        });
    }
}
