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

use super::acceptor::Acceptor;
use super::admission_queue::{self, AdmissionQueue};
use super::endpoint::{self, Relays};
use super::{RENDEZVOUS_PROTOCOL, ROOM_PROTOCOL, keys};
use crate::client::Failure;
use crate::client::ticket::Credentials;
use crate::server::Server;
use crate::{AnywhereStatus, JoinRequestId, Token, limits};

/// How long a new room waits for a relay.
const RELAY_TIMEOUT: Duration = Duration::from_secs(10);
/// The most connections to each endpoint.
const CONNECTIONS: usize = 32;

pub(crate) struct Host {
    credentials: Credentials,
    relays: Relays,
    rendezvous: Endpoint,
    room: Endpoint,
    queue: AdmissionQueue,
    queue_changes: watch::Receiver<admission_queue::State>,
    /// Whether the rendezvous has a relay, each time that this may have changed.
    relay_status: BoxStream<'static, bool>,
    /// As it was last told.
    status: AnywhereStatus,
    listeners: JoinSet<()>,
}

impl Host {
    /// Opens the endpoints, which go on looking for a relay by themselves.
    pub(crate) async fn open(
        credentials: Credentials,
        roots: Option<&Path>,
    ) -> Result<Self, Failure> {
        let relays = Relays::new(credentials.relay(), roots)?;
        // With only the relay to speak through, it gives nobody the host's address.
        let rendezvous =
            relays.endpoint(keys::rendezvous(credentials.token.0)).clear_ip_transports();
        let rendezvous = endpoint::bind(rendezvous.alpns(vec![RENDEZVOUS_PROTOCOL.into()])).await?;
        let room = relays.endpoint(SecretKey::from_bytes(&credentials.key));
        let room = endpoint::bind(room.alpns(vec![ROOM_PROTOCOL.into()])).await?;
        let updates = rendezvous.home_relay_status().stream();
        let relay_status =
            updates.map(|relays| relays.iter().any(|relay| relay.is_connected())).boxed();
        let queue = AdmissionQueue::new();
        Ok(Self {
            status: credentials.status(),
            queue_changes: queue.watch(),
            listeners: JoinSet::new(),
            credentials,
            relays,
            rendezvous,
            room,
            queue,
            relay_status,
        })
    }

    /// Waits until friends could find the room, so that no token is given out that cannot work.
    pub(crate) async fn come_online(&self) -> Result<(), Failure> {
        self.relays.check_network()?;
        let online = join(self.rendezvous.online(), self.room.online());
        timeout(RELAY_TIMEOUT, online).await.map(drop).map_err(|_| self.relays.out_of_reach())
    }

    /// Starts to take newcomers and guests to `room` on `server`.
    pub(crate) fn listen(&mut self, server: &Server, room: &Token, host: Name) {
        let room = server.room_handle(room.clone());
        let (token, key) = (self.credentials.token.0, self.room.secret_key().clone());
        let acceptor = Arc::new(Acceptor { token, key, host, queue: self.queue.clone(), room });
        for endpoint in [&self.rendezvous, &self.room] {
            self.listeners.spawn(listen(endpoint.clone(), Arc::clone(&acceptor)));
        }
    }

    pub(crate) const fn credentials(&self) -> &Credentials {
        &self.credentials
    }

    /// Waits until the status is not as it was last told. Cancelling it loses nothing.
    pub(crate) async fn changed(&mut self) -> AnywhereStatus {
        loop {
            let mut status = self.status.clone();
            tokio::select! {
                Some(is_open) = self.relay_status.next() => status.is_open = is_open,
                // It cannot fail, since the queue is ours.
                _ = self.queue_changes.changed() => {
                    status.callers = self.queue_changes.borrow().unanswered();
                }
            }
            if status != self.status {
                self.status = status.clone();
                return status;
            }
        }
    }

    pub(crate) fn answer(&self, request: JoinRequestId, is_admitted: bool) {
        self.queue.answer(request, is_admitted);
    }

    pub(crate) async fn close(self) {
        join(endpoint::close(&self.rendezvous), endpoint::close(&self.room)).await;
    }
}

async fn listen(endpoint: Endpoint, acceptor: Arc<Acceptor>) {
    let mut connections = JoinSet::new();
    while let Some(incoming) = endpoint.accept().await {
        while connections.try_join_next().is_some() {}
        if connections.len() >= CONNECTIONS {
            incoming.refuse();
            continue;
        }
        let acceptor = Arc::clone(&acceptor);
        connections.spawn(async move {
            let connection = timeout(limits::HANDSHAKE, incoming).await.ok()?.ok()?;
            // Each endpoint offers only its own protocol.
            match connection.alpn() {
                RENDEZVOUS_PROTOCOL => acceptor.on_knock(&connection).await,
                _ => acceptor.serve_guest(&connection).await,
            }
        });
    }
}
