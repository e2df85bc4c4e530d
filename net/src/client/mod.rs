//! The client that the app plays online with.
//!
//! `start` takes a [`Plan`], and gives a [`Handle`] for [`Request`]s and a stream of [`Update`]s.
//! The client has a thread of its own. It finds the room, or runs it; keeps the connection alive;
//! comes back after a break and repeats what may have been lost; and checks all that it is told.
//! Dropping the stream cancels whatever it is doing.
//!
//! ```
//! # #[cfg(feature = "sockets")]
//! # tokio::runtime::Builder::new_current_thread().build()?.block_on(async {
//! use crisscross_net::client::{self, Options, Plan, Request, Update};
//! use crisscross_net::{Identity, Settings};
//!
//! let listen = "127.0.0.1:0".parse().ok();
//! let plan = Plan::Host { settings: Settings::default(), listen };
//! let (handle, mut updates) = client::start(plan, Options::new(Identity::new("Ann")));
//! while let Some(update) = updates.next().await {
//!     match update {
//!         Update::Seated { invite, .. } => println!("Join me at {invite}"),
//!         Update::Room(_) => handle.send(Request::Leave),
//!         Update::Ended(failure) => assert_eq!(failure, None),
//!         _ => {}
//!     }
//! }
//! # });
//! # Ok::<(), std::io::Error>(())
//! ```

mod failure;
mod request;
mod ticket;
mod update;

#[cfg(feature = "sockets")]
mod runtime;

pub use failure::Failure;
pub use request::{Handle, Options, Plan, Request};
#[cfg(feature = "sockets")]
pub use runtime::{Updates, start};
pub use ticket::Ticket;
pub use update::{Connection, Update};
