//! Version 1 of the save format, with which version 2 begins.
//!
//! These types are the format. Bincode stores no names and has no defaults, so a field never moves
//! or changes, and an enum or a list of codes grows only at its end. Everything read goes through
//! the live types' own checks.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::compact::compact;
use super::{Loaded, Save};
use crate::game::Step;
use crate::qwixx::Move::{Confirm, Pick, White};
use crate::qwixx::{Choice, Cross, Dice, Sheet};
use crate::storage::Coded;
use crate::table::Entry as Live;
use crate::tictactoe::{self, Cell, Mode, Size};
use crate::{BestOf, GameId, Level, Name, Portrait, Role, Seat, Setup, Table};

// The history stores the same codes.
impl Coded for Level {
    const CODES: &[Self] =
        &[Self::Idiot, Self::Easy, Self::Medium, Self::Hard, Self::Impossible, Self::Mastermind];
}

impl Coded for Mode {
    const CODES: &[Self] =
        &[Self::Classic, Self::Exact, Self::Misere, Self::Gravity, Self::Vanishing, Self::Rocks];
}

impl Coded for Sheet {
    const CODES: &[Self] = &[Self::Classic, Self::MixedColours, Self::MixedNumbers, Self::Bonus];
}

#[derive(Serialize, Deserialize)]
pub(super) struct File {
    id: u64,
    unix_seconds: u64,
    rules: Rules,
    players: Vec<Player>,
    starter: u8,
    best_of: u8,
    timer_ms: Option<u64>,
    time_left_ms: Vec<Option<u64>>,
    log: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
enum Rules {
    TicTacToe { width: u8, height: u8, line: u8, mode: u8, rocks: Vec<(u8, u8)> },
    Qwixx { sheet: u8 },
    Ultimate,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Player {
    Human { name: String, portrait: u8 },
    Computer { name: String, level: u8 },
}

/// A row and a column, or a pass.
type Spot = Option<(u8, u8)>;

#[derive(Serialize, Deserialize)]
pub(super) enum Entry {
    Mark { seat: u8, x: u8, y: u8 },
    Roll { faces: [Option<u8>; 6] },
    Pick { seat: u8, white: Spot, colour: Spot },
    Confirm { seat: u8, white: Spot, colour: Spot },
    White { seat: u8, white: Spot },
    Seek { steps: u64 },
    TimeOut { seat: u8 },
    Swap { seat: u8, player: Player },
    Forfeit { seat: u8 },
    NextRound,
    Assist,
    Guide { is_on: bool },
    NextRoundAs { id: u64 },
    Draw,
    Practice,
}

impl File {
    pub(super) fn store(save: &Save, now: SystemTime) -> Self {
        let millis = |time: Option<Duration>| time.map(|time| time.as_millis() as u64);
        Self {
            id: save.id.0,
            unix_seconds: now.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |age| age.as_secs()),
            rules: Rules::store(save.setup.rules()),
            players: save.setup.players().iter().map(Player::store).collect(),
            starter: store_seat(save.setup.starter()),
            best_of: save.setup.best_of().rounds() as u8,
            timer_ms: millis(save.setup.timer()),
            time_left_ms: save.time_left.iter().copied().map(millis).collect(),
            log: save.log.iter().map(Entry::store).collect(),
        }
    }

    /// `migrate` gives the log the meaning that it has today.
    pub(super) fn restore(self, migrate: fn(Vec<Live>) -> Option<Vec<Live>>) -> Option<Loaded> {
        let time = |millis: Option<u64>| millis.map(Duration::from_millis);
        let player = |(index, player): (usize, Player)| player.restore(Seat::new(index)?);
        let players = self.players.into_iter().enumerate().map(player).collect::<Option<_>>()?;
        let setup = Setup::new(self.rules.restore()?, players)
            .ok()?
            .with_starter(restore_seat(self.starter)?)
            .with_best_of(BestOf::new(self.best_of.into())?)
            .with_timer(time(self.timer_ms));
        let log = self.log.into_iter().map(Entry::restore).collect::<Option<_>>()?;
        let log = compact(migrate(log)?)?;
        let time_left: Vec<_> = self.time_left_ms.into_iter().map(time).collect();
        Some(Loaded {
            table: Table::restore(GameId(self.id), setup, log, &time_left).ok()?,
            saved_at: SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(self.unix_seconds))?,
        })
    }
}

impl Rules {
    fn store(rules: &crate::Rules) -> Self {
        match rules {
            crate::Rules::TicTacToe(rules) if rules.is_ultimate() => Self::Ultimate,
            crate::Rules::TicTacToe(rules) => Self::TicTacToe {
                width: rules.size().width(),
                height: rules.size().height(),
                line: rules.size().line(),
                mode: rules.mode().code(),
                rocks: rules.rocks().iter().map(|cell| (cell.x, cell.y)).collect(),
            },
            crate::Rules::Qwixx(sheet) => Self::Qwixx { sheet: sheet.code() },
        }
    }

    fn restore(self) -> Option<crate::Rules> {
        match self {
            Self::TicTacToe { width, height, line, mode, rocks } => {
                let size = Size::new(width, height, line).ok()?;
                let rocks: Vec<_> = rocks.into_iter().map(|(x, y)| Cell { x, y }).collect();
                let rules = tictactoe::Rules::new(size, Mode::from_code(mode)?, &rocks);
                rules.ok().map(crate::Rules::TicTacToe)
            }
            Self::Qwixx { sheet } => Sheet::from_code(sheet).map(crate::Rules::Qwixx),
            Self::Ultimate => {
                Some(crate::Rules::TicTacToe(tictactoe::Rules::classic(Size::ULTIMATE)))
            }
        }
    }
}

impl Player {
    fn store(player: &crate::Player) -> Self {
        let name = player.name.to_string();
        match player.role {
            Role::Human(Portrait(portrait)) => Self::Human { name, portrait },
            Role::Computer(level) => Self::Computer { name, level: level.code() },
        }
    }

    fn restore(self, seat: Seat) -> Option<crate::Player> {
        let (name, unnamed) = match self {
            Self::Human { name, portrait } => {
                let role = Role::Human(Portrait(portrait));
                (name, crate::Player { name: Name::of_seat(seat), role })
            }
            Self::Computer { name, level } => {
                (name, crate::Player::computer(Level::from_code(level)?))
            }
        };
        // A stored name may now count as too long or as empty, which must not cost the game.
        Some(crate::Player { name: Name::shortened(&name).unwrap_or(unnamed.name), ..unnamed })
    }
}

impl Entry {
    pub(super) fn store(entry: &Live) -> Self {
        let spot = |cross: Option<Cross>| cross.map(|cross| (cross.row(), cross.column()));
        match *entry {
            Live::Step(Step::Mark(seat, Cell { x, y })) => {
                Self::Mark { seat: store_seat(seat), x, y }
            }
            Live::Step(Step::Roll(dice)) => Self::Roll { faces: dice.faces() },
            Live::Step(Step::Qwixx(seat, chosen)) => {
                let Choice { white, colour } = chosen.choice();
                let (seat, white, colour) = (store_seat(seat), spot(white), spot(colour));
                match chosen {
                    Pick(_) => Self::Pick { seat, white, colour },
                    Confirm(_) => Self::Confirm { seat, white, colour },
                    White(_) => Self::White { seat, white },
                }
            }
            Live::Seek(steps) => Self::Seek { steps: steps as u64 },
            Live::TimeOut(seat) => Self::TimeOut { seat: store_seat(seat) },
            Live::Swap(seat, ref player) => {
                Self::Swap { seat: store_seat(seat), player: Player::store(player) }
            }
            Live::Forfeit(seat) => Self::Forfeit { seat: store_seat(seat) },
            Live::NextRound(None) => Self::NextRound,
            Live::NextRound(Some(GameId(id))) => Self::NextRoundAs { id },
            Live::Draw => Self::Draw,
            Live::Practice => Self::Practice,
            Live::Assist => Self::Assist,
            Live::Guide(is_on) => Self::Guide { is_on },
        }
    }

    pub(super) fn restore(self) -> Option<Live> {
        let cross = |stored: Spot| {
            stored.map_or(Some(None), |(row, column)| Cross::new(row, column).map(Some))
        };
        let choice = |white, colour| Some(Choice { white: cross(white)?, colour: cross(colour)? });
        let qwixx = |seat, chosen| Some(Live::Step(Step::Qwixx(restore_seat(seat)?, chosen)));
        Some(match self {
            Self::Mark { seat, x, y } => Live::Step(Step::Mark(restore_seat(seat)?, Cell { x, y })),
            Self::Roll { faces } => Live::Step(Step::Roll(Dice::new(faces).ok()?)),
            Self::Pick { seat, white, colour } => qwixx(seat, Pick(choice(white, colour)?))?,
            Self::Confirm { seat, white, colour } => qwixx(seat, Confirm(choice(white, colour)?))?,
            Self::White { seat, white } => qwixx(seat, White(cross(white)?))?,
            Self::Seek { steps } => Live::Seek(steps.try_into().ok()?),
            Self::TimeOut { seat } => Live::TimeOut(restore_seat(seat)?),
            Self::Swap { seat, player } => {
                let seat = restore_seat(seat)?;
                Live::Swap(seat, player.restore(seat)?)
            }
            Self::Forfeit { seat } => Live::Forfeit(restore_seat(seat)?),
            Self::NextRound => Live::NextRound(None),
            Self::NextRoundAs { id } => Live::NextRound(Some(GameId(id))),
            Self::Draw => Live::Draw,
            Self::Practice => Live::Practice,
            Self::Assist => Live::Assist,
            Self::Guide { is_on } => Live::Guide(is_on),
        })
    }
}

fn store_seat(seat: Seat) -> u8 {
    seat.index() as u8
}

fn restore_seat(index: u8) -> Option<Seat> {
    Seat::new(index.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_mode_and_sheet_has_a_code() {
        assert!(Level::ALL.iter().all(|level| Level::CODES.contains(level)));
        assert!(Mode::ALL.iter().all(|mode| Mode::CODES.contains(mode)));
        assert!(Sheet::ALL.iter().all(|sheet| Sheet::CODES.contains(sheet)));
    }
}
