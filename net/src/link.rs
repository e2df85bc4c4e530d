//! One end of a WebSocket over any byte stream, with its heartbeat and its limits.

use std::time::Duration;

use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use crate::limits;

/// The library's own default, 128 KiB, would be most of a connection's memory.
const BUFFER_BYTES: usize = 2 << 10;
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// A byte stream that a connection can run over: TCP, TLS, a pipe in memory or anything else.
pub trait Transport: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send + 'static> Transport for T {}

/// The WebSocket settings for an end that takes frames of up to `frame_bytes`.
pub(crate) fn config(frame_bytes: usize) -> WebSocketConfig {
    WebSocketConfig::default()
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(limits::REPLY_BYTES + BUFFER_BYTES)
        .max_frame_size(Some(frame_bytes))
        .max_message_size(Some(frame_bytes))
}

/// What a link has for its owner.
pub(crate) enum Received {
    Text(Utf8Bytes),
    Binary,
    /// A ping or a pong, which needs no answer from the owner.
    Control,
    /// Another [`limits::HEARTBEAT`] has passed.
    Heartbeat,
}

/// Why a link is of no more use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CloseReason {
    Closed,
    Silent,
    /// The other end does not read what it is sent.
    Slow,
    Oversize,
    Flooding,
    Idle,
    Stopping,
}

pub(crate) struct Link<S> {
    socket: WebSocketStream<S>,
    heartbeat: Interval,
    /// Counted in beats and not by the clock, so that our own sleep is not blamed on the other end.
    silent_beats: u32,
    silence_limit: Duration,
}

impl<S: Transport> Link<S> {
    /// A link that is given up after `silence_limit` without a sign of life.
    pub(crate) fn new(socket: WebSocketStream<S>, silence_limit: Duration) -> Self {
        let mut heartbeat = interval_at(Instant::now() + limits::HEARTBEAT, limits::HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { socket, heartbeat, silent_beats: 0, silence_limit }
    }

    pub(crate) fn set_silence_limit(&mut self, silence_limit: Duration) {
        self.silence_limit = silence_limit;
    }

    /// The least time for which nothing has been heard.
    pub(crate) fn silence(&self) -> Duration {
        limits::HEARTBEAT * self.silent_beats.saturating_sub(1)
    }

    /// Waits for a frame or a beat. Cancelling it loses nothing.
    pub(crate) async fn receive(&mut self) -> Result<Received, CloseReason> {
        let message = tokio::select! {
            biased;
            _ = self.heartbeat.tick() => return self.on_heartbeat(),
            message = self.socket.next() => message,
        };
        self.silent_beats = 0;
        match message {
            Some(Ok(Message::Text(text))) => Ok(Received::Text(text)),
            Some(Ok(Message::Binary(_))) => Ok(Received::Binary),
            Some(Err(Error::Capacity(_))) => Err(CloseReason::Oversize),
            Some(Ok(Message::Close(_)) | Err(_)) | None => Err(CloseReason::Closed),
            Some(Ok(_)) => Ok(Received::Control),
        }
    }

    fn on_heartbeat(&mut self) -> Result<Received, CloseReason> {
        self.silent_beats += 1;
        if self.silence() >= self.silence_limit {
            return Err(CloseReason::Silent);
        }
        if !self.silence().is_zero() {
            // A ping that cannot be written at once is not worth waiting for: the silence will tell.
            let _ = self.socket.send(Message::Ping(Default::default())).now_or_never();
        }
        Ok(Received::Heartbeat)
    }

    /// Writes `frames`, in one go if they are short.
    pub(crate) async fn send(
        &mut self,
        frames: impl IntoIterator<Item = String>,
    ) -> Result<(), CloseReason> {
        let write = async {
            for frame in frames {
                self.socket.feed(Message::text(frame)).await?;
            }
            self.socket.flush().await
        };
        let written = timeout(self.silence_limit, write).await.map_err(|_| CloseReason::Slow)?;
        written.map_err(|_| CloseReason::Closed)
    }

    /// Says goodbye, if the other end still listens.
    pub(crate) async fn close(&mut self, why: CloseReason) {
        let code = match why {
            CloseReason::Closed => CloseCode::Normal,
            CloseReason::Oversize => CloseCode::Size,
            CloseReason::Stopping => CloseCode::Away,
            CloseReason::Silent | CloseReason::Slow | CloseReason::Flooding | CloseReason::Idle => {
                CloseCode::Policy
            }
        };
        let close = async {
            // This fails if the other end closed first. Reading on then sends our answer, and it
            // leaves nothing unread, for which the system would throw away our last frames.
            let _ = self.socket.close(Some(CloseFrame { code, reason: "".into() })).await;
            while let Some(Ok(_)) = self.socket.next().await {}
        };
        let _ = timeout(CLOSE_TIMEOUT, close).await;
    }
}
