//! What is remembered about playing online.

use std::str::FromStr;
use std::time::Duration;

use crisscross_engine::{BestOf, Name, Portrait};
use crisscross_net::{Address, AddressError, Identity, Relay, RelayError, Settings};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::component::seat_choice::SeatChoice;
use crate::games;

/// Who the player is online, and where they play.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Online {
    pub(crate) you: SeatChoice,
    /// As it was typed, so that a typo is still there to be put right.
    pub(crate) server: String,
    /// As it was typed, too.
    pub(crate) relay: String,
    /// From the command line. It overrules `relay` until the app ends.
    #[serde(skip)]
    pub(crate) given_relay: Option<Relay>,
    pub(crate) mutes_emotes: bool,
    /// See [`Identity::key`].
    pub(crate) key: Option<u64>,
}

impl Online {
    /// The server to use, if one is named.
    pub(crate) fn server(&self) -> Result<Option<Address>, AddressError> {
        unless_empty(&self.server)
    }

    /// The relay to use in place of the public ones, if one is named.
    pub(crate) fn relay(&self) -> Result<Option<Relay>, RelayError> {
        self.given_relay.clone().map_or_else(|| unless_empty(&self.relay), |given| Ok(Some(given)))
    }

    pub(crate) fn identity(&self) -> Identity {
        let mut identity = Identity::default();
        identity.name = Name::shortened(&self.you.human_name);
        // Two people who have chosen nothing get their seats' portraits, and so look different.
        identity.portrait =
            (self.you != SeatChoice::default()).then_some(Portrait(self.you.portrait));
        identity.key = self.key;
        identity
    }
}

pub(crate) fn unless_empty<T: FromStr>(typed: &str) -> Result<Option<T>, T::Err> {
    Some(typed.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
}

/// What the player chose as a host.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hosting {
    #[serde(flatten)]
    pub(crate) games: games::Hosted,
    best_of: usize,
    seconds: Option<u64>,
    is_listed: bool,
}

impl Hosting {
    /// Valid settings, whatever the file said.
    pub(crate) fn settings(&self, rng: &mut impl Rng) -> Settings {
        let mut settings = Settings::default();
        (settings.rules, settings.seats) = self.games.rules_and_seats(self.games.game, rng);
        settings.best_of = BestOf::new(self.best_of).unwrap_or_default();
        settings.listed = self.is_listed;
        settings.timer = self.seconds.map(Duration::from_secs);
        if !settings.is_valid() {
            settings.timer = None;
        }
        settings
    }

    pub(crate) fn remember(&mut self, settings: &Settings) {
        self.games.remember(&settings.rules, settings.seats);
        self.best_of = settings.best_of.rounds();
        self.seconds = settings.timer.map(|timer| timer.as_secs());
        self.is_listed = settings.listed;
    }
}
