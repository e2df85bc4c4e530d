//! The last set-up, as the settings file holds it.

use std::time::Duration;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{BestOf, HouseRules, Level, Player, Rules, Seat, Seats, Setup};
use crisscross_net::Settings;
use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use crate::as_text;
use crate::component::seat_choice::SeatChoice;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    /// Those beyond `seat_count` are who comes next when a player is added.
    pub(crate) seats: [SeatChoice; Seat::LIMIT],
    seat_count: usize,
    #[serde(with = "as_text")]
    pub(super) sheet: Sheet,
    pub(super) is_timed: bool,
    pub(super) seconds: u64,
    pub(super) best_of: usize,
    pub(super) open_table: bool,
    pub(super) real_dice: bool,
    pub(super) house_rules: Switches,
    /// The index of the seat that rolls first, unless that is drawn by lot.
    starter: Option<usize>,
}

/// The [`HouseRules`] that are switched on and off on a page of their own.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Switches {
    pub(super) dice_wait: bool,
    pub(super) skip_confirm: bool,
    pub(super) hide_moves: bool,
    pub(super) hide_scores: bool,
}

impl Default for Choices {
    fn default() -> Self {
        let levels = [Level::Easy, Level::Easy, Level::Medium, Level::Hard, Level::Idiot];
        let seats = std::array::from_fn(|index| SeatChoice {
            is_computer: index > 0,
            portrait: index as u8,
            level: levels[index],
            ..SeatChoice::default()
        });
        Self {
            seats,
            seat_count: 2,
            sheet: Sheet::default(),
            is_timed: false,
            seconds: 120,
            best_of: 1,
            open_table: true,
            real_dice: false,
            house_rules: Switches::default(),
            starter: None,
        }
    }
}

impl Choices {
    /// The seats in use, whatever number the settings file gives.
    pub(super) fn in_use(&self) -> Seats {
        Seats::all(self.seat_count.max(1))
    }

    pub(super) fn player(&self, seat: Seat) -> Player {
        self.seats[seat.index()].player(seat)
    }

    pub(super) fn human_count(&self) -> usize {
        self.in_use().iter().filter(|seat| !self.seats[seat.index()].is_computer).count()
    }

    /// Several people are most likely joined by another. The seat still remembers its computer.
    pub(super) fn add_seat(&mut self) {
        let count = self.in_use().len();
        let are_people = self.human_count() > 1;
        if let Some(next) = self.seats.get_mut(count) {
            next.is_computer &= !are_people;
            self.seat_count = count + 1;
        }
    }

    /// The player goes just beyond the table, where [`Self::add_seat`] finds them again.
    pub(super) fn remove_seat(&mut self, seat: Seat) {
        let (gone, count) = (seat.index(), self.in_use().len());
        if gone < count && count > 1 {
            let starter = self.starter().map(Seat::index).filter(|&index| index != gone);
            self.starter = starter.map(|index| index - usize::from(index > gone));
            self.seats[gone..count].rotate_left(1);
            self.seat_count = count - 1;
        }
    }

    /// Who rolls first, unless that is drawn by lot.
    pub(super) fn starter(&self) -> Option<Seat> {
        self.starter.and_then(Seat::new).filter(|&seat| self.in_use().contains(seat))
    }

    pub(super) fn set_starter(&mut self, starter: Option<Seat>) {
        self.starter = starter.map(Seat::index);
    }

    /// How many house rules differ from the usual ones.
    pub(super) fn house_rule_count(&self) -> usize {
        let Switches { dice_wait, skip_confirm, hide_moves, hide_scores } = self.house_rules;
        let rules = [dice_wait, skip_confirm, hide_moves, hide_scores, self.starter().is_some()];
        rules.into_iter().filter(|&is_on| is_on).count()
    }

    /// Whether there is anybody to win a series against.
    pub(super) fn allows_series(&self) -> bool {
        self.in_use().len() > 1
    }

    /// Whether there is anybody to throw real dice.
    pub(super) fn allows_real_dice(&self) -> bool {
        self.human_count() > 0
    }

    /// The game that these choices describe.
    pub(super) fn setup(&self, rng: &mut impl Rng) -> Option<Setup> {
        let players = self.in_use().iter().map(|seat| self.player(seat)).collect();
        let starter = self.starter().or_else(|| self.in_use().iter().choose(rng))?;
        let best_of = BestOf::new(self.best_of).filter(|_| self.allows_series());
        let setup = Setup::new(Rules::Qwixx(self.sheet), players)
            .ok()?
            .with_starter(starter)
            .with_best_of(best_of.unwrap_or_default())
            .with_timer(self.is_timed.then(|| Duration::from_secs(self.seconds)))
            .with_house_rules(self.table_rules());
        Some(setup)
    }

    /// The same sheet, series and timer, for a room.
    pub(super) fn room_settings(&self) -> Settings {
        let mut settings = Settings::new(Rules::Qwixx(self.sheet));
        settings.best_of = BestOf::new(self.best_of).unwrap_or_default();
        let timer = Duration::from_secs(self.seconds);
        settings.timer = Some(timer).filter(|it| self.is_timed && Setup::TIMERS.contains(it));
        settings
    }

    fn table_rules(&self) -> HouseRules {
        let Switches { dice_wait, skip_confirm, hide_moves, hide_scores } = self.house_rules;
        let mut rules = HouseRules::usual();
        rules.open_table = self.open_table;
        rules.real_dice = self.real_dice && self.allows_real_dice();
        rules.dice_wait = dice_wait;
        rules.skip_confirm = skip_confirm;
        rules.hide_moves = hide_moves;
        rules.hide_scores = hide_scores;
        rules
    }
}
