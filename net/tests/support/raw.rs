//! A bare WebSocket client, which knows nothing of the crate's own reading and writing of frames.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::soon;

pub(crate) struct Raw<S = TcpStream>(pub(crate) WebSocketStream<S>);

impl Raw {
    pub(crate) async fn connect(server: SocketAddr) -> Self {
        Self::try_connect(server, None).await.unwrap()
    }

    /// Connects, perhaps as a proxy does for the client at the address `forwarded_for`.
    pub(crate) async fn try_connect(
        server: SocketAddr,
        forwarded_for: Option<&str>,
    ) -> Result<Self, Error> {
        let mut request = format!("ws://{server}/any/path").into_client_request()?;
        if let Some(client) = forwarded_for {
            request.headers_mut().insert("X-Forwarded-For", client.parse().unwrap());
        }
        let stream = TcpStream::connect(server).await?;
        stream.set_nodelay(true)?;
        Ok(Self(tokio_tungstenite::client_async(request, stream).await?.0))
    }

    /// A client that has said `hello:1:` and then `fields`.
    pub(crate) async fn greet(server: SocketAddr, fields: &str) -> Self {
        let mut client = Self::connect(server).await;
        assert!(client.ask(&format!("hello:1:{fields}")).await.starts_with("welcome:1:"));
        client
    }
}

impl<S: crisscross_net::server::Transport> Raw<S> {
    pub(crate) async fn say(&mut self, frame: &str) {
        self.0.send(Message::text(frame)).await.unwrap();
    }

    /// The next text frame, or `None` if the connection ends first.
    pub(crate) async fn next(&mut self) -> Option<String> {
        let text = async {
            loop {
                if let Message::Text(text) = self.0.next().await?.ok()? {
                    return Some(text.to_string());
                }
            }
        };
        soon("a frame", text).await
    }

    pub(crate) async fn receive(&mut self) -> String {
        self.next().await.expect("the connection is open")
    }

    pub(crate) async fn ask(&mut self, frame: &str) -> String {
        self.say(frame).await;
        self.receive().await
    }

    /// Passes over frames up to one that starts with `start`.
    pub(crate) async fn until(&mut self, start: &str) -> String {
        loop {
            let frame = self.receive().await;
            if frame.starts_with(start) {
                return frame;
            }
        }
    }

    /// The reason for which `frame` is declined, whatever is heard before that.
    pub(crate) async fn refusal(&mut self, frame: &str) -> String {
        self.say(frame).await;
        self.until("decline:").await.split_off("decline:".len())
    }

    /// All that the server has for this client so far. Frames keep their order, so whatever comes
    /// before the answer to a probe is everything.
    pub(crate) async fn backlog(&mut self) -> Vec<String> {
        let mut frames = vec![self.ask("probe").await];
        while frames.last().unwrap() != "decline:invalid command" {
            frames.push(self.receive().await);
        }
        frames.pop();
        frames
    }

    /// Sends `command`, and gives the new room's token.
    pub(crate) async fn host(&mut self, command: &str) -> String {
        self.ask(command).await.strip_prefix("hosted:").expect("a room").to_owned()
    }

    pub(crate) async fn join(&mut self, token: &str) {
        assert_eq!(self.ask(&format!("join:{token}")).await, "joined");
    }
}
