//! What a host does with a connection to its door, and with one to its room.

use std::time::Duration;

use crisscross_engine::{Name, Player, Portrait, Role, Seat};
use iroh::endpoint::{Connection, SendStream};
use iroh::{EndpointId, SecretKey};
use tokio::io::BufReader;
use tokio::time::{sleep, timeout};

use super::porch::Porch;
use super::{LINGER, STRANGER, keys, read_line, write_line};
use crate::protocol::{Answer, Knock, Reason};
use crate::server::Entrance;
use crate::{Identity, LongToken, limits};

/// How often it is checked that there is still a seat for somebody who waits.
const GLANCE: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub(super) struct Doorkeeper {
    pub(super) token: LongToken,
    pub(super) key: SecretKey,
    pub(super) host: Name,
    pub(super) porch: Porch,
    pub(super) entrance: Entrance,
}

impl Doorkeeper {
    /// Hears a knock, and answers it. Somebody without the token is told nothing.
    pub(super) async fn answer_door(&self, connection: &Connection) -> Option<()> {
        let guest = connection.remote_id();
        let hear = async {
            let (send, receive) = connection.accept_bi().await.ok()?;
            Some((send, Knock::read(&read_line(&mut BufReader::new(receive)).await?)?))
        };
        let (mut send, knock) = timeout(limits::HANDSHAKE, hear).await.ok()??;
        if keys::proof(self.token, guest) != knock.proof {
            return None;
        }
        let deciding = self.decide(guest, &knock.hello.identity, &mut send);
        let answer = tokio::select! {
            decided = timeout(limits::ADMISSION, deciding) => match decided {
                Ok(answer) => answer.unwrap_or_else(Answer::Decline),
                Err(_) => Answer::Unanswered,
            },
            _ = connection.closed() => return None,
        };
        let tell = async {
            write_line(&mut send, &answer).await?;
            connection.closed().await;
            Some(())
        };
        timeout(limits::HANDSHAKE, tell).await.ok()?
    }

    async fn decide(
        &self,
        guest: EndpointId,
        identity: &Identity,
        send: &mut SendStream,
    ) -> Result<Answer, Reason> {
        self.entrance.check_newcomer(identity)?;
        let place = self.porch.queue(Player {
            name: identity.name.clone().unwrap_or_else(|| Name::of_seat(Seat::SECOND)),
            role: Role::Human(identity.portrait.unwrap_or(Portrait(1))),
        })?;
        write_line(send, &Answer::Asked(self.host.clone())).await.ok_or(Reason::Other)?;
        loop {
            tokio::select! {
                is_admitted = place.verdict() => break if is_admitted {
                    self.porch.welcome(guest);
                    Ok(Answer::Admitted(*self.key.public().as_bytes(), self.entrance.room().clone()))
                } else {
                    Ok(Answer::TurnedAway)
                },
                () = sleep(GLANCE) => self.entrance.check_newcomer(identity)?,
            }
        }
    }

    /// Passes somebody who has a seat, or has just been let in, on to the room.
    pub(super) async fn show_in(&self, connection: &Connection) -> Option<()> {
        let guest = connection.remote_id();
        let secret = keys::seat(&self.key, guest);
        if !self.entrance.keeps_seat_for(secret) && !self.porch.expects(guest) {
            connection.close(STRANGER.into(), b"");
            return None;
        }
        let (send, receive) =
            timeout(limits::HANDSHAKE, connection.accept_bi()).await.ok()?.ok()?;
        self.entrance.serve(tokio::io::join(receive, send), keys::address(guest), secret).await;
        timeout(LINGER, connection.closed()).await.ok().map(drop)
    }
}
