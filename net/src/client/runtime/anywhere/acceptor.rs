//! What a host does with a connection to its rendezvous, and with one to its room.

use std::time::Duration;

use crisscross_engine::{Name, Seat};
use iroh::endpoint::{Connection, SendStream};
use iroh::{EndpointId, SecretKey};
use tokio::io::BufReader;
use tokio::time::{sleep, timeout};

use super::admission_queue::AdmissionQueue;
use super::{LINGER, NOT_ADMITTED, keys, read_line, write_line};
use crate::protocol::{Knock, KnockReply, Reason};
use crate::server::RoomHandle;
use crate::{Identity, LongToken, limits};

/// How often it is checked that there is still a seat for somebody who waits.
const SEAT_CHECK_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub(super) struct Acceptor {
    pub(super) token: LongToken,
    pub(super) key: SecretKey,
    pub(super) host: Name,
    pub(super) queue: AdmissionQueue,
    pub(super) room: RoomHandle,
}

impl Acceptor {
    /// Reads a knock, and answers it. Somebody without the token is told nothing.
    pub(super) async fn on_knock(&self, connection: &Connection) -> Option<()> {
        let guest = connection.remote_id();
        let read = async {
            let (send, receive) = connection.accept_bi().await.ok()?;
            Some((send, Knock::read(&read_line(&mut BufReader::new(receive)).await?)?))
        };
        let (mut send, knock) = timeout(limits::HANDSHAKE, read).await.ok()??;
        if keys::proof(self.token, guest) != knock.proof {
            return None;
        }
        let deciding = self.decide(guest, &knock.hello.identity, &mut send);
        let answer = tokio::select! {
            decided = timeout(limits::ADMISSION, deciding) => match decided {
                Ok(answer) => answer.unwrap_or_else(KnockReply::Decline),
                Err(_) => KnockReply::Unanswered,
            },
            _ = connection.closed() => return None,
        };
        let write = async {
            write_line(&mut send, &answer).await?;
            connection.closed().await;
            Some(())
        };
        timeout(limits::HANDSHAKE, write).await.ok()?
    }

    async fn decide(
        &self,
        guest: EndpointId,
        identity: &Identity,
        send: &mut SendStream,
    ) -> Result<KnockReply, Reason> {
        self.room.check_newcomer(identity)?;
        let slot = self.queue.push(identity.player(Seat::SECOND))?;
        write_line(send, &KnockReply::Asked(self.host.clone())).await.ok_or(Reason::Other)?;
        loop {
            tokio::select! {
                is_admitted = slot.decision() => break if is_admitted {
                    self.queue.admit(guest);
                    let key = *self.key.public().as_bytes();
                    Ok(KnockReply::Admitted(key, self.room.token.clone()))
                } else {
                    Ok(KnockReply::TurnedAway)
                },
                () = sleep(SEAT_CHECK_INTERVAL) => self.room.check_newcomer(identity)?,
            }
        }
    }

    /// Passes somebody who has a seat, or has just been let in, on to the room.
    pub(super) async fn serve_guest(&self, connection: &Connection) -> Option<()> {
        let guest = connection.remote_id();
        let secret = keys::seat(&self.key, guest);
        if !self.room.keeps_seat_for(secret) && !self.queue.expects(guest) {
            connection.close(NOT_ADMITTED.into(), b"");
            return None;
        }
        let (send, receive) =
            timeout(limits::HANDSHAKE, connection.accept_bi()).await.ok()?.ok()?;
        self.room.serve(tokio::io::join(receive, send), keys::address(guest), secret).await;
        timeout(LINGER, connection.closed()).await.ok().map(drop)
    }
}
