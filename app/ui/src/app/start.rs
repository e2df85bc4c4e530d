//! How the interface begins.

use std::net::SocketAddr;

use crisscross_engine::{Name, Table};
use crisscross_net::{Address, AnyInvite, Settings};

use crate::effect::Offer;
use crate::preferences::Preferences;

/// How the interface begins.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// What was remembered.
    pub preferences: Preferences,
    /// A game to go straight to.
    pub table: Option<Table>,
    /// An online game to go straight to.
    pub outing: Option<OnlineLaunch>,
    /// Unfinished games to ask about, the likeliest first.
    pub offers: Vec<Offer>,
    /// What went wrong while starting.
    pub troubles: Vec<String>,
    /// Whether to begin with the intro, unless the options or a game say otherwise.
    pub intro: bool,
    /// Whether to ask "Who is playing?", unless that has been asked before or a game comes first.
    pub asks_who: bool,
    /// Makes everything random follow from this, for tests and pictures.
    pub seed: Option<u64>,
}

/// An online game to go straight to.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct OnlineLaunch {
    /// Which game.
    pub destination: Destination,
    /// A name in place of the remembered one.
    pub name: Option<Name>,
    /// Whether the ready box is kept ticked. A host then starts as soon as all are ready.
    pub ready: bool,
    /// Whether a host only shows the table, and takes no seat at it.
    pub takes_no_seat: bool,
}

/// Where an [`OnlineLaunch`] leads.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Destination {
    /// A new room: on the server in the options if there is one, and else in this app. A family
    /// table is always in this app.
    Create(Settings),
    /// A new room in this app, which listens there.
    CreateHere(Settings, SocketAddr),
    /// A new room in this app, which friends in other homes can reach too. It may be told where to
    /// listen for those on this network.
    CreateAnywhere(Settings, Option<SocketAddr>),
    /// A new room on that server.
    CreateOn(Settings, Address),
    /// Somebody's room. A bare short token is looked for nearby, and on the server in the options.
    Join(AnyInvite),
}

impl OnlineLaunch {
    /// Goes there as the remembered player, not yet ready.
    pub const fn new(destination: Destination) -> Self {
        Self { destination, name: None, ready: false, takes_no_seat: false }
    }
}
