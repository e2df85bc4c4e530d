//! The network clients that the app has asked for.

use crisscross_net::client::{Options, Plan, Request};

use super::outbox::Outbox;
use crate::effect::{Client, Effect};

#[derive(Debug, Default)]
pub(super) struct Clients {
    count: u64,
    /// The one that lists the open games.
    pub(super) browser: Option<Client>,
    /// Clients to start, and the requests that came after. They wait for the history to be read,
    /// since a player's record is the first thing that a client sends.
    pub(super) waiting: Vec<Effect>,
}

impl Clients {
    pub(super) fn add(&mut self, plan: Plan, options: Options) -> Client {
        self.count += 1;
        let client = Client::new(self.count);
        self.waiting.push(Effect::Connect(client, Box::new(plan), options));
        client
    }

    pub(super) fn request(&mut self, client: Client, request: Request, out: &mut Outbox) {
        let queue = if self.waiting.is_empty() { &mut out.effects } else { &mut self.waiting };
        queue.push(Effect::Request(client, request));
    }
}
