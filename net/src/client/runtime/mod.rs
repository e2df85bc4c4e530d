//! The running client.

#[cfg_attr(not(feature = "internet"), path = "anywhere_stub.rs")]
mod anywhere;
mod browse;
mod dial;
mod finder;
mod hosting;
mod remote_table;
mod session;
#[cfg(feature = "tls")]
mod tls;

use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::sync::{Mutex, mpsc};

use super::{Connection, Failure, Handle, Options, Plan, Request, Update};

/// The updates that may wait for the app. Beyond that the client stops reading, so a server
/// cannot fill our memory.
const QUEUED_UPDATES: usize = 1024;

/// The news from a client, as a stream. Dropping it stops the client at once, keeping the seat.
#[derive(Debug)]
pub struct Updates(mpsc::Receiver<Update>);

impl Updates {
    /// The next update, or `None` after [`Update::Ended`]. It works on any executor.
    pub async fn next(&mut self) -> Option<Update> {
        self.0.recv().await
    }
}

impl futures_util::Stream for Updates {
    type Item = Update;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Update>> {
        self.0.poll_recv(context)
    }
}

/// Starts a client on a thread of its own, and returns at once.
pub fn start(plan: Plan, options: Options) -> (Handle, Updates) {
    let (handle, requests) = Handle::channel();
    let (sender, updates) = mpsc::channel(QUEUED_UPDATES);
    let app = AppChannel { requests: Mutex::new(requests), updates: sender.clone() };
    let thread = std::thread::Builder::new().name("crisscross-net".to_owned()).spawn(move || {
        match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => {
                runtime.block_on(run(plan, options, &app));
                // A name lookup cannot be cancelled, and is not worth waiting for.
                runtime.shutdown_background();
            }
            Err(_) => give_up(&app.updates),
        }
    });
    if thread.is_err() {
        give_up(&sender);
    }
    (handle, Updates(updates))
}

fn give_up(updates: &mpsc::Sender<Update>) {
    // The queue is empty, so this fails only if nobody listens.
    let _ = updates.try_send(Update::Ended(Some(Failure::CannotStart)));
}

async fn run(plan: Plan, options: Options, app: &AppChannel) {
    let work = async {
        match plan {
            Plan::Browse { nearby, server } => browse::run(app, options, nearby, server).await,
            plan => return session::run(app, plan, options).await.err(),
        }
        None
    };
    tokio::select! {
        failure = work => app.send(Update::Ended(failure)).await,
        () = app.updates.closed() => {}
    }
}

/// The client's end of its two channels.
struct AppChannel {
    /// Behind a lock, so that updates can be sent while a request is waited for.
    requests: Mutex<mpsc::UnboundedReceiver<Request>>,
    updates: mpsc::Sender<Update>,
}

impl AppChannel {
    async fn show_connection(&self, connection: Connection) {
        self.send(Update::Connection(connection)).await;
    }

    async fn send(&self, update: Update) {
        // If the app has stopped listening, the whole client is about to be dropped.
        let _ = self.updates.send(update).await;
    }

    /// The next request. An app may drop its handles and still want the updates.
    async fn request(&self) -> Request {
        match self.requests.lock().await.recv().await {
            Some(request) => request,
            None => std::future::pending().await,
        }
    }
}
