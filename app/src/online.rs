//! Runs the network clients that the interface asks for.

use std::collections::HashMap;
use std::io::{self, Write};

use crisscross_net::client::{self, Handle, Options, Plan, Request, Update, Updates};
use crisscross_ui::Client;

use crate::data::Job;

/// The clients that have not ended yet.
#[derive(Default)]
pub(crate) struct Clients(HashMap<Client, RunningClient>);

struct RunningClient {
    handle: Handle,
    is_host: bool,
    is_family_table: bool,
}

impl Clients {
    pub(crate) fn start(&mut self, client: Client, plan: Plan, mut options: Options) -> Updates {
        options.confirms_tickets = true;
        let hosted = match &plan {
            Plan::Rejoin(ticket) => {
                Some(&ticket.room().settings).filter(|_| ticket.room().is_host())
            }
            Plan::Host { settings, .. }
            | Plan::HostAnywhere { settings, .. }
            | Plan::HostOnServer { settings, .. } => Some(settings),
            _ => None,
        };
        let (is_host, is_family_table) =
            (hosted.is_some(), hosted.is_some_and(|it| it.is_family_table));
        let (handle, updates) = client::start(plan, options);
        self.0.insert(client, RunningClient { handle, is_host, is_family_table });
        updates
    }

    pub(crate) fn send(&self, client: Client, request: Request) {
        if let Some(running) = self.0.get(&client) {
            running.handle.send(request);
        }
    }

    /// Has every client stop. One that is leaving for good already goes on with that.
    pub(crate) fn suspend_all(&self) {
        self.0.values().for_each(|running| running.handle.send(Request::Suspend));
    }

    pub(crate) fn have_ended(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes note of an update on its way to the interface, and gives what it means for the disk.
    pub(crate) fn on_update(&mut self, client: Client, update: &Update) -> Option<Job> {
        match update {
            Update::Keep(ticket) => return Some(Job::KeepSeat(client, ticket.clone())),
            Update::Forget => return Some(Job::ForgetSeat(client)),
            Update::Ended(failure) => {
                self.0.remove(&client);
                if let Some(failure) = failure {
                    print(io::stderr(), &format!("crisscross: {failure}\n"));
                }
                return Some(Job::LeaveSeatForLater(client));
            }
            Update::Seated { invite, anywhere, listening } if self.0.get(&client)?.is_host => {
                let listening =
                    listening.map(|at| format!("listening on {at}\n")).unwrap_or_default();
                let tokens = match anywhere {
                    Some(token) => format!("token: {token}\non this network: {}\n", invite.token),
                    None => format!("token: {}\n", invite.token),
                };
                let link = invite.link().filter(|_| self.0[&client].is_family_table);
                let page = link.map(|link| format!("page: {link}\n")).unwrap_or_default();
                print(io::stdout(), &format!("{listening}{tokens}{page}"));
            }
            _ => {}
        }
        None
    }
}

/// Prints for a script. One that has stopped reading is no reason to stop a game.
fn print(mut stream: impl Write, lines: &str) {
    let _ = stream.write_all(lines.as_bytes());
}
