//! The network clients that the app has asked for.

use crisscross_net::client::{Options, Plan, Request};

use super::outbox::Outbox;
use crate::effect::{Client, Effect};

#[derive(Debug, Default)]
pub(super) struct Clients {
    count: u64,
    /// The one that lists the open games.
    pub(super) browser: Option<Client>,
    /// These wait for the history to be read, since a player's record is the first thing they send.
    pub(super) waiting: Vec<Waiting>,
}

#[derive(Debug)]
pub(super) struct Waiting {
    pub(super) client: Client,
    pub(super) plan: Plan,
    pub(super) options: Options,
    pub(super) requests: Vec<Request>,
}

impl Clients {
    /// Adds one to those that are waiting.
    pub(super) fn add(&mut self, plan: Plan, options: Options) -> Client {
        self.count += 1;
        let client = Client::new(self.count);
        self.waiting.push(Waiting { client, plan, options, requests: Vec::new() });
        client
    }

    pub(super) fn request(&mut self, client: Client, request: Request, out: &mut Outbox) {
        match self.waiting.iter_mut().find(|waiting| waiting.client == client) {
            Some(waiting) => waiting.requests.push(request),
            None => out.push(Effect::Request(client, request)),
        }
    }
}
