//! An app without a window whose clients are real, and a server for it. All stays on loopback.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crisscross_engine::Snapshot;
use crisscross_net::client::{self, Handle, Plan, Request, Ticket, Update, Updates};
use crisscross_net::server::{Config, Server};
use crisscross_ui::{App, Client, Effect, Offer, Preferences, Report, Rig, Start};
use iced::futures::FutureExt;

/// Far longer than anything takes, so that a busy machine fails nothing.
const PATIENCE: Duration = Duration::from_secs(60);

/// Starts a server that lasts as long as the tests, and gives its URL.
pub(super) fn server(grace: Duration) -> String {
    let (sender, address) = mpsc::channel();
    let serve = async move {
        let mut config = Config::default();
        (config.grace, config.seed, config.max_rate) = (grace, Some(1), 0);
        let server = Server::bind(([127, 0, 0, 1], 0).into(), config).await.unwrap();
        sender.send(server.local_addr()).unwrap();
        std::future::pending::<()>().await;
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    thread::spawn(move || runtime.block_on(serve));
    format!("ws://{}", address.recv().unwrap())
}

pub(super) struct Person {
    pub(super) rig: Rig,
    clients: Vec<(Client, Handle, Updates)>,
    /// What would be on disk.
    pub(super) ticket: Option<Vec<u8>>,
    pub(super) clipboard: String,
    /// The effects that are not the network's.
    pub(super) effects: Vec<Effect>,
}

impl Person {
    /// On the home screen, with a name and perhaps a server in the options.
    pub(super) fn new(name: &str, server: &str) -> Self {
        let settings = format!(
            r#"{{"version": 1, "options": {{"intro": false, "online":
                {{"you": {{"human_name": "{name}"}}, "server": "{server}"}}}}}}"#
        );
        let mut start = Start::default();
        start.preferences = Preferences::from_bytes(settings.as_bytes()).unwrap();
        start.seed = Some(name.bytes().map(u64::from).sum());
        Self::starting(start)
    }

    fn starting(start: Start) -> Self {
        let rig = Rig::new(start, App::WINDOW);
        Self {
            rig,
            clients: Vec::new(),
            ticket: None,
            clipboard: String::new(),
            effects: Vec::new(),
        }
    }

    /// Presses the X button, and gives what is left on disk.
    pub(super) fn close(mut self) -> Vec<u8> {
        self.rig.close();
        self.settle().ticket.take().unwrap()
    }

    /// The app at its next start, which asks about `ticket`.
    pub(super) fn returning(ticket: &[u8]) -> Self {
        let mut start = Start::default();
        start.offers.push(Offer::of_seat(0, Ticket::from_bytes(ticket).unwrap(), "Today".into()));
        Self::starting(start)
    }

    pub(super) fn click(&mut self, label: &str) -> &mut Self {
        self.rig.click(label);
        self.pump()
    }

    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        self.rig.press(keys);
        self.pump()
    }

    /// Creates a game, and gives its invite.
    pub(super) fn create(&mut self) -> String {
        self.click("Create game")
            .press("Enter")
            .sees("Lobby")
            .click("Copy invite")
            .clipboard
            .clone()
    }

    pub(super) fn join(&mut self, invite: &str) -> &mut Self {
        self.click("Join game").rig.type_text(invite);
        self.press("Enter")
    }

    /// Waits until some label contains `words`.
    #[track_caller]
    pub(super) fn sees(&mut self, words: &str) -> &mut Self {
        self.until(words, |person| person.rig.shows(words))
    }

    #[track_caller]
    pub(super) fn until_game(&mut self, holds: impl Fn(&Snapshot) -> bool) -> &mut Self {
        self.until("the game", |person| person.rig.game().is_some_and(&holds))
    }

    /// Waits until every client has ended.
    #[track_caller]
    pub(super) fn settle(&mut self) -> &mut Self {
        self.until("the clients to end", |person| person.clients.is_empty())
    }

    #[track_caller]
    pub(super) fn until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self.pump()) {
            let labels =
                || self.rig.labels().into_iter().map(|(words, _)| words).collect::<Vec<_>>();
            assert!(started.elapsed() < PATIENCE, "no {what:?} among {:?}", { labels }());
            thread::sleep(Duration::from_millis(5));
        }
        self
    }

    /// Does what the program around the interface would.
    pub(super) fn pump(&mut self) -> &mut Self {
        loop {
            for effect in self.rig.take_effects() {
                self.carry_out(effect);
            }
            let next = self
                .clients
                .iter_mut()
                .find_map(|(client, _, updates)| Some((*client, updates.next().now_or_never()??)));
            let Some((client, update)) = next else { return self };
            match &update {
                Update::Keep(ticket) => {
                    self.ticket = Some(ticket.clone());
                    self.carry_out(Effect::Request(client, Request::Stored(ticket.clone())));
                }
                Update::Forget => self.ticket = None,
                Update::Ended(_) => self.clients.retain(|(own, ..)| *own != client),
                _ => {}
            }
            self.rig.report(Report::Online(client, Box::new(update)));
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Connect(client, plan, mut options) => {
                options.confirms_tickets = true;
                let (handle, updates) = client::start(on_loopback(*plan), options);
                self.clients.push((client, handle, updates));
            }
            Effect::Request(client, request) => {
                if let Some((_, handle, _)) = self.clients.iter().find(|(own, ..)| *own == client) {
                    handle.send(request);
                }
            }
            Effect::Copy(text) => self.clipboard = text,
            other => self.effects.push(other),
        }
    }
}

/// The same plan without mDNS.
fn on_loopback(mut plan: Plan) -> Plan {
    match &mut plan {
        Plan::Host { listen, .. } => *listen = Some(([127, 0, 0, 1], 0).into()),
        Plan::HostAnywhere { .. } | Plan::JoinAnywhere(_) => panic!("it would leave loopback"),
        Plan::Browse { nearby, .. } => *nearby = false,
        Plan::Join { invite, server } => {
            invite.address = Some(invite.address.take().or(server.take()).unwrap());
        }
        _ => {}
    }
    plan
}
