//! What is remembered about playing online.

use std::str::FromStr;
use std::time::Duration;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{self, Mode, Size};
use crisscross_engine::{BestOf, Name, Portrait, Rules, Seat};
use crisscross_net::{Address, AddressError, Identity, Relay, RelayError, Settings};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::preferences::{SeatChoice, as_text};

/// Who the player is online, and where they play.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Online {
    pub(crate) you: SeatChoice,
    /// As it was typed, so that a slip is still there to be put right.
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

pub(super) fn unless_empty<T: FromStr>(typed: &str) -> Result<Option<T>, T::Err> {
    Some(typed.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
}

/// What the player chose as a host. It holds both games, so that switching back loses nothing.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hosting {
    is_qwixx: bool,
    #[serde(with = "as_text")]
    board: Size,
    #[serde(with = "as_text")]
    mode: Mode,
    #[serde(with = "as_text")]
    sheet: Sheet,
    qwixx_seats: Option<usize>,
    best_of: usize,
    seconds: Option<u64>,
    is_listed: bool,
}

impl Hosting {
    const USUAL_QWIXX_SEATS: usize = 4;

    /// Valid settings, whatever the file said.
    pub(crate) fn settings(&self, rng: &mut impl Rng) -> Settings {
        let mut settings = Settings::default();
        self.set_game(&mut settings, self.is_qwixx, rng);
        settings.best_of = BestOf::new(self.best_of).unwrap_or_default();
        settings.listed = self.is_listed;
        settings.timer = self.seconds.map(Duration::from_secs);
        if !settings.is_valid() {
            settings.timer = None;
        }
        settings
    }

    pub(super) fn set_game(&self, settings: &mut Settings, is_qwixx: bool, rng: &mut impl Rng) {
        (settings.rules, settings.seats) = if is_qwixx {
            let seats = self.qwixx_seats.unwrap_or(Self::USUAL_QWIXX_SEATS);
            (Rules::Qwixx(self.sheet), seats.clamp(2, Seat::LIMIT))
        } else {
            (Rules::TicTacToe(tictactoe::Rules::drawn(self.board, self.mode, rng)), 2)
        };
    }

    pub(super) fn note(&mut self, settings: &Settings) {
        match &settings.rules {
            Rules::TicTacToe(rules) => (self.board, self.mode) = (rules.size(), rules.mode()),
            Rules::Qwixx(sheet) => (self.sheet, self.qwixx_seats) = (*sheet, Some(settings.seats)),
        }
        self.is_qwixx = matches!(settings.rules, Rules::Qwixx(_));
        self.best_of = settings.best_of.rounds();
        self.seconds = settings.timer.map(|timer| timer.as_secs());
        self.is_listed = settings.listed;
    }
}
