//! What a server's connections share: its rooms, and the list of those that are open.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, Semaphore, watch};

use super::barrier::{Barrier, Barriers};
use super::gate::{Gate, Pass};
use super::hall::Hall;
use super::missed::MissedRounds;
use super::{Config, lock};
use crate::protocol::{Reason, Round};
use crate::room::{Missed, Policy, Referee, Visitor};
use crate::{OpenGame, Secret, Settings, Token, limits};

/// A hall may take any of these locks while it holds its own, so none is held while entering a hall.
#[derive(Debug)]
pub(super) struct Hub {
    pub(super) config: Config,
    pub(super) policy: Policy,
    pub(super) gate: Gate,
    pub(super) connections: Semaphore,
    /// Computer players leave one core to the moves of people.
    pub(super) thinkers: Semaphore,
    pub(super) stopping: watch::Sender<bool>,
    /// Tells the app that hosts when there is something to store.
    pub(super) changed: Notify,
    pub(super) barriers: Barriers,
    serial: AtomicU64,
    halls: Mutex<HashMap<Token, Arc<Hall>>>,
    /// By serial number, and so by age.
    listed: Mutex<BTreeMap<u64, OpenGame>>,
    unsaved: Mutex<HashSet<Token>>,
    missed: Mutex<MissedRounds>,
}

impl Hub {
    pub(super) fn new(mut config: Config, embedded: bool) -> Arc<Self> {
        config.trusted_proxies.iter_mut().for_each(|proxy| *proxy = proxy.to_canonical());
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let grace = config.grace.min(limits::LONGEST_WAIT);
        Arc::new(Self {
            policy: Policy { embedded, grace, idle: config.idle_room, seed: config.seed },
            gate: Gate::new(&config),
            connections: Semaphore::new(config.max_connections.min(Semaphore::MAX_PERMITS)),
            thinkers: Semaphore::new(if embedded { cores } else { (cores - 1).max(1) }),
            stopping: watch::Sender::new(false),
            changed: Notify::new(),
            barriers: Barriers::default(),
            serial: AtomicU64::new(1),
            halls: Mutex::default(),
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

    pub(super) fn find(&self, token: &Token) -> Option<Arc<Hall>> {
        lock(&self.halls).get(token).cloned()
    }

    pub(super) fn halls(&self) -> Vec<Arc<Hall>> {
        lock(&self.halls).values().cloned().collect()
    }

    /// Opens a room. Its first frames wait until `host` enters the hall.
    pub(super) fn open(
        self: &Arc<Self>,
        settings: Settings,
        host: &Visitor,
        pass: Option<Pass>,
    ) -> Result<Arc<Hall>, Reason> {
        let mut halls = lock(&self.halls);
        if halls.len() >= self.config.max_rooms {
            return Err(Reason::ServerFull);
        }
        let token = loop {
            let token = Token::random(&mut rand::rng());
            if !halls.contains_key(&token) {
                break token;
            }
        };
        let hall = Hall::new(self, Referee::open(token.clone(), settings, self.policy, host), pass);
        halls.insert(token, Arc::clone(&hall));
        Ok(hall)
    }

    /// Takes in a room that was stored.
    pub(super) fn adopt(self: &Arc<Self>, room: Referee) {
        if room.is_closed() {
            return;
        }
        let token = room.token().clone();
        let hall = Hall::new(self, room, None);
        lock(&self.halls).insert(token, Arc::clone(&hall));
        hall.act(self, |_| ());
    }

    pub(super) fn forget(&self, token: &Token) {
        lock(&self.halls).remove(token);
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

    pub(super) fn note_change(&self, token: &Token) {
        if self.policy.embedded {
            self.changed.notify_one();
        } else if self.config.data_dir.is_some() {
            lock(&self.unsaved).insert(token.clone());
        }
    }

    /// Has a room stored at once, if rooms are stored at all.
    pub(super) fn note_result(&self, token: &Token) -> Option<Barrier> {
        self.note_change(token);
        (self.policy.embedded || self.config.data_dir.is_some()).then(|| self.barriers.raise())
    }

    pub(super) fn note_missed(&self, token: &Token, missed: Missed) {
        lock(&self.missed).add(token, missed);
    }

    pub(super) fn missed(&self, token: &Token, secret: Secret) -> Vec<Round> {
        lock(&self.missed).of(token, secret)
    }

    /// The rooms that have changed or closed since this was last asked.
    pub(super) fn take_unsaved(&self) -> HashSet<Token> {
        std::mem::take(&mut lock(&self.unsaved))
    }
}
