//! What a server's connections share: its rooms, and the list of those that are open.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, Semaphore, watch};

use super::address_limits::{AddressLimits, Permit};
use super::commits::{Commit, Commits};
use super::missed::MissedRounds;
use super::room_runner::RoomRunner;
use super::{Config, lock};
use crate::protocol::Reason;
use crate::room::{Client, Policy, Referee};
use crate::{OpenGame, Settings, Token, limits};

/// A runner may take any of these locks while it holds its own, so none is held while calling one.
#[derive(Debug)]
pub(super) struct Hub {
    pub(super) config: Config,
    pub(super) policy: Policy,
    pub(super) addresses: AddressLimits,
    pub(super) connections: Semaphore,
    /// Computer players leave one core to the moves of people.
    pub(super) computer_threads: Semaphore,
    pub(super) stopping: watch::Sender<bool>,
    /// Tells the app that hosts when there is something to store.
    pub(super) changed: Notify,
    pub(super) commits: Commits,
    pub(super) missed: Mutex<MissedRounds>,
    serial: AtomicU64,
    runners: Mutex<HashMap<Token, Arc<RoomRunner>>>,
    /// By serial number, and so by age.
    listed: Mutex<BTreeMap<u64, OpenGame>>,
    unsaved: Mutex<HashSet<Token>>,
}

impl Hub {
    pub(super) fn new(mut config: Config, embedded: bool) -> Arc<Self> {
        config.trusted_proxies.iter_mut().for_each(|proxy| *proxy = proxy.to_canonical());
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let grace = config.grace.min(limits::LONGEST_WAIT);
        Arc::new(Self {
            policy: Policy { embedded, grace, idle: config.idle_room, seed: config.seed },
            addresses: AddressLimits::new(&config),
            connections: Semaphore::new(config.max_connections.min(Semaphore::MAX_PERMITS)),
            computer_threads: Semaphore::new(if embedded { cores } else { (cores - 1).max(1) }),
            stopping: watch::Sender::new(false),
            changed: Notify::new(),
            commits: Commits::default(),
            serial: AtomicU64::new(1),
            runners: Mutex::default(),
            listed: Mutex::default(),
            unsaved: Mutex::default(),
            missed: Mutex::default(),
            config,
        })
    }

    /// A number that no other connection or room has. Logs use it, since a token lets people in.
    pub(super) fn next_serial(&self) -> u64 {
        self.serial.fetch_add(1, Ordering::Relaxed)
    }

    pub(super) fn find(&self, token: &Token) -> Option<Arc<RoomRunner>> {
        lock(&self.runners).get(token).cloned()
    }

    pub(super) fn runners(&self) -> Vec<Arc<RoomRunner>> {
        lock(&self.runners).values().cloned().collect()
    }

    /// The room of the app that hosts, if it is a family table. Its address alone leads there.
    pub(super) fn family_table(&self) -> Option<Arc<RoomRunner>> {
        let runner = self.policy.embedded.then(|| self.runners().pop())??;
        runner.inspect(Referee::is_family_table).then_some(runner)
    }

    /// Opens a room. Its first frames wait until `host` connects to its runner.
    pub(super) fn open(
        self: &Arc<Self>,
        settings: Settings,
        host: &Client,
        permit: Option<Permit>,
    ) -> Result<Arc<RoomRunner>, Reason> {
        let mut runners = lock(&self.runners);
        if runners.len() >= self.config.max_rooms {
            return Err(Reason::ServerFull);
        }
        let token = loop {
            let token = Token::random(&mut rand::rng());
            if !runners.contains_key(&token) {
                break token;
            }
        };
        let room = Referee::open(token.clone(), settings, self.policy, host);
        let runner = RoomRunner::new(self, room, permit);
        runners.insert(token, Arc::clone(&runner));
        Ok(runner)
    }

    /// Takes in a room that was stored.
    pub(super) fn insert(self: &Arc<Self>, room: Referee) {
        if room.is_closed() {
            return;
        }
        let token = room.token().clone();
        let runner = RoomRunner::new(self, room, None);
        lock(&self.runners).insert(token, Arc::clone(&runner));
        runner.update(|_| ());
    }

    pub(super) fn forget(&self, token: &Token) {
        lock(&self.runners).remove(token);
    }

    pub(super) fn set_listing(&self, serial: u64, listing: Option<OpenGame>) {
        match listing {
            Some(game) => lock(&self.listed).insert(serial, game),
            None => lock(&self.listed).remove(&serial),
        };
    }

    /// The newest open games.
    pub(super) fn open_games(&self) -> Vec<OpenGame> {
        lock(&self.listed).values().rev().take(limits::LISTED_GAMES).cloned().collect()
    }

    pub(super) fn on_change(&self, token: &Token) {
        if self.policy.embedded {
            self.changed.notify_one();
        } else if self.config.data_dir.is_some() {
            lock(&self.unsaved).insert(token.clone());
        }
    }

    /// Has a room stored at once, if rooms are stored at all.
    pub(super) fn on_result(&self, token: &Token) -> Option<Commit> {
        self.on_change(token);
        (self.policy.embedded || self.config.data_dir.is_some()).then(|| self.commits.request())
    }

    /// The rooms that have changed or closed since this was last asked.
    pub(super) fn take_unsaved(&self) -> HashSet<Token> {
        std::mem::take(&mut lock(&self.unsaved))
    }
}
