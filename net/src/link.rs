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
const FAREWELL: Duration = Duration::from_millis(500);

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
pub(crate) enum Heard {
    Text(Utf8Bytes),
    Binary,
    /// A ping or a pong, which needs no answer from the owner.
    Control,
    /// Another [`limits::HEARTBEAT`] has passed.
    Beat,
}

/// Why a link is of no more use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gone {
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
    heart: Interval,
    /// Counted in beats and not by the clock, so that our own sleep is not blamed on the other end.
    silent_beats: u32,
    patience: Duration,
}

impl<S: Transport> Link<S> {
    /// A link that is given up after `patience` without a sign of life.
    pub(crate) fn new(socket: WebSocketStream<S>, patience: Duration) -> Self {
        let mut heart = interval_at(Instant::now() + limits::HEARTBEAT, limits::HEARTBEAT);
        heart.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { socket, heart, silent_beats: 0, patience }
    }

    pub(crate) fn set_patience(&mut self, patience: Duration) {
        self.patience = patience;
    }

    /// The least time for which nothing has been heard.
    pub(crate) fn silence(&self) -> Duration {
        limits::HEARTBEAT * self.silent_beats.saturating_sub(1)
    }

    /// Waits for a frame or a beat. Cancelling it loses nothing.
    pub(crate) async fn hear(&mut self) -> Result<Heard, Gone> {
        let message = tokio::select! {
            biased;
            _ = self.heart.tick() => return self.beat(),
            message = self.socket.next() => message,
        };
        self.silent_beats = 0;
        match message {
            Some(Ok(Message::Text(text))) => Ok(Heard::Text(text)),
            Some(Ok(Message::Binary(_))) => Ok(Heard::Binary),
            Some(Err(Error::Capacity(_))) => Err(Gone::Oversize),
            Some(Ok(Message::Close(_)) | Err(_)) | None => Err(Gone::Closed),
            Some(Ok(_)) => Ok(Heard::Control),
        }
    }

    fn beat(&mut self) -> Result<Heard, Gone> {
        self.silent_beats += 1;
        if self.silence() >= self.patience {
            return Err(Gone::Silent);
        }
        if !self.silence().is_zero() {
            // A ping that cannot be written at once is not worth waiting for: the silence will tell.
            let _ = self.socket.send(Message::Ping(Default::default())).now_or_never();
        }
        Ok(Heard::Beat)
    }

    /// Writes `frames`, in one go if they are short.
    pub(crate) async fn say(
        &mut self,
        frames: impl IntoIterator<Item = String>,
    ) -> Result<(), Gone> {
        let write = async {
            for frame in frames {
                self.socket.feed(Message::text(frame)).await?;
            }
            self.socket.flush().await
        };
        timeout(self.patience, write).await.map_err(|_| Gone::Slow)?.map_err(|_| Gone::Closed)
    }

    /// Says goodbye, if the other end still listens.
    pub(crate) async fn close(&mut self, why: Gone) {
        let code = match why {
            Gone::Closed => CloseCode::Normal,
            Gone::Oversize => CloseCode::Size,
            Gone::Stopping => CloseCode::Away,
            Gone::Silent | Gone::Slow | Gone::Flooding | Gone::Idle => CloseCode::Policy,
        };
        let farewell = async {
            // This fails if the other end closed first. Reading on then sends our answer, and it
            // leaves nothing unread, for which the system would throw away our last frames.
            let _ = self.socket.close(Some(CloseFrame { code, reason: "".into() })).await;
            while let Some(Ok(_)) = self.socket.next().await {}
        };
        let _ = timeout(FAREWELL, farewell).await;
    }
}
