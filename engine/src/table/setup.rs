//! What is agreed before the first move.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{BestOf, HouseRules, Player, Rules, Seat, Seats};

/// The game, its players, the length of a series, the timer and the house rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    players: Vec<Player>,
    starter: Seat,
    best_of: BestOf,
    timer: Option<Duration>,
    house_rules: HouseRules,
}

/// The game cannot be played by that many.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{} is for {} players, not {found}", .rules.title(), counts(.rules.seat_counts()))]
pub struct SetupError {
    /// The game, whose [`Rules::seat_counts`] are allowed.
    #[doc(hidden)]
    pub rules: Rules,
    /// How many players there were.
    #[doc(hidden)]
    pub found: usize,
}

fn counts(allowed: RangeInclusive<usize>) -> String {
    match (allowed.start(), allowed.end()) {
        (fewest, most) if fewest == most => fewest.to_string(),
        (fewest, most) => format!("{fewest} to {most}"),
    }
}

impl Setup {
    /// The shortest and the longest time that a timer can give for a decision.
    pub const TIMERS: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_secs(3600);

    /// A single untimed game in which the first seat starts.
    ///
    /// # Errors
    /// If the game cannot seat that many players.
    pub fn new(rules: Rules, players: Vec<Player>) -> Result<Self, SetupError> {
        if !rules.seat_counts().contains(&players.len()) {
            return Err(SetupError { rules, found: players.len() });
        }
        Ok(Self {
            rules,
            players,
            starter: Seat::FIRST,
            best_of: BestOf::One,
            timer: None,
            house_rules: HouseRules::default(),
        })
    }

    /// Lets `seat` start the first round. A seat beyond the table changes nothing.
    #[must_use]
    pub fn with_starter(mut self, seat: Seat) -> Self {
        if self.seats().contains(seat) {
            self.starter = seat;
        }
        self
    }

    /// Makes it a series.
    #[must_use]
    pub fn with_best_of(self, best_of: BestOf) -> Self {
        Self { best_of, ..self }
    }

    /// Gives each decision this long, brought within [`Setup::TIMERS`].
    #[must_use]
    pub fn with_timer(self, timer: Option<Duration>) -> Self {
        let timer = timer.map(|time| time.clamp(*Self::TIMERS.start(), *Self::TIMERS.end()));
        Self { timer, ..self }
    }

    /// Has the table follow `house_rules`.
    #[must_use]
    pub fn with_house_rules(self, house_rules: HouseRules) -> Self {
        Self { house_rules, ..self }
    }

    /// The game.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The players, in seat order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player in `seat`. A seat beyond the table wraps round it.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index() % self.players.len()]
    }

    /// Every seat.
    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    /// The seats that people hold.
    pub fn humans(&self) -> Seats {
        self.seats().iter().filter(|&seat| self.player(seat).level().is_none()).collect()
    }

    /// Who starts the first round. Later rounds go round the table.
    pub const fn starter(&self) -> Seat {
        self.starter
    }

    /// The length of a series.
    pub const fn best_of(&self) -> BestOf {
        self.best_of
    }

    /// The time for each decision, in a timed game.
    pub const fn timer(&self) -> Option<Duration> {
        self.timer
    }

    /// The customs of the table.
    pub const fn house_rules(&self) -> HouseRules {
        self.house_rules
    }

    /// Whether [`HouseRules::open_table`] is on, and there are people for it to apply to.
    pub fn is_open_table(&self) -> bool {
        self.house_rules.open_table && self.rules.is_simultaneous() && self.humans().len() > 1
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.get_mut(seat.index())
    }
}
