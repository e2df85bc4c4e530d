//! An app's room, as it is offered to guests whose identity their transport vouches for.

use std::net::IpAddr;
use std::sync::Arc;

use super::hub::Hub;
use super::{Server, Transport, connection};
use crate::protocol::Reason;
use crate::room::{Client, Dialect, PeerId};
use crate::{Identity, Secret, Token};

#[derive(Debug, Clone)]
pub(crate) struct RoomHandle {
    hub: Arc<Hub>,
    pub(crate) token: Token,
}

impl Server {
    pub(crate) fn room_handle(&self, token: Token) -> RoomHandle {
        RoomHandle { hub: Arc::clone(&self.hub), token }
    }
}

impl RoomHandle {
    /// Why a newcomer would get no seat just now, if that is so.
    pub(crate) fn check_newcomer(&self, identity: &Identity) -> Result<(), Reason> {
        let peer = PeerId(self.hub.next_serial());
        let (identity, secret) = (identity.clone(), Some(Secret::random()));
        let client = Client { peer, identity, secret, dialect: Dialect::Version2 };
        let runner = self.hub.find(&self.token).ok_or(Reason::InvalidRoom)?;
        runner.inspect(|room| room.seat_for(&client).map(drop))
    }

    pub(crate) fn keeps_seat_for(&self, secret: Secret) -> bool {
        let Some(runner) = self.hub.find(&self.token) else { return false };
        runner.inspect(|room| room.knows(secret))
    }

    /// Serves a client whose seat is held by `secret`, whichever one its `hello` names. Limits take
    /// it to come from `address`.
    pub(crate) async fn serve(&self, stream: impl Transport, address: IpAddr, secret: Secret) {
        connection::serve(Arc::clone(&self.hub), stream, Some(address), Some(secret)).await;
    }
}
