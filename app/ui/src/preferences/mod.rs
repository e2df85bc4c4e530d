//! What Crisscross remembers from one start to the next.

mod file;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{Mode, Size};
use crisscross_engine::{Level, Name, Player, Portrait, Role, Seat};
use serde::{Deserialize, Serialize};

use crate::fit::Fit;
use crate::{App, Options};
pub use file::Salvaged;

use crate::art::Outfit;
use crate::screen::online::choices::Hosting;

/// An 8K display. A window far beyond any display could not be drawn.
const LARGEST_WINDOW: iced::Size = iced::Size::new(7680.0, 4320.0);

/// The options, and the last set-up of each game.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub(crate) options: Options,
    pub(crate) tictactoe: TicTacToe,
    pub(crate) qwixx: Qwixx,
    pub(crate) hosting: Hosting,
    /// Whether "Who is playing?" has been asked at a start.
    pub(crate) has_asked_who: bool,
    /// Whether the guided game has been started.
    pub(crate) has_learnt_qwixx: bool,
    /// The window's width and height when it was last closed.
    window: Option<[u16; 2]>,
}

impl Preferences {
    /// What was chosen on the Options screen.
    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// Turns software rendering on, as the player could in Options.
    pub const fn switch_to_software_rendering(&mut self) {
        self.options.software_rendering = true;
    }

    /// The size that the window last had, or the usual one.
    #[doc(hidden)]
    pub fn window_size(&self) -> iced::Size {
        let size = self.window.map(|[width, height]| iced::Size::new(width.into(), height.into()));
        size.map_or(App::WINDOW, |size| size.max(App::SMALLEST_WINDOW).min(LARGEST_WINDOW))
    }

    /// What [`App::zoom`] will be in a window of that size.
    #[doc(hidden)]
    pub fn first_zoom(&self) -> f32 {
        Fit::new(self.window_size(), self.options.interface_zoom()).zoom
    }

    pub(crate) const fn set_window_size(&mut self, size: iced::Size) {
        self.window = Some([size.width as u16, size.height as u16]);
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TicTacToe {
    pub(crate) seats: [SeatChoice; 2],
    #[serde(with = "as_text")]
    pub(crate) board: Size,
    #[serde(with = "as_text")]
    pub(crate) mode: Mode,
    pub(crate) best_of: usize,
    #[serde(with = "as_text")]
    pub(crate) solo_level: Level,
}

impl Default for TicTacToe {
    fn default() -> Self {
        Self {
            seats: [
                SeatChoice::human(Seat::FIRST),
                SeatChoice::computer(Seat::SECOND, Level::Medium),
            ],
            board: Size::default(),
            mode: Mode::default(),
            best_of: 1,
            solo_level: Level::Easy,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Qwixx {
    /// Those beyond `seat_count` are who comes next when a player is added.
    pub(crate) seats: [SeatChoice; Seat::LIMIT],
    pub(crate) seat_count: usize,
    #[serde(with = "as_text")]
    pub(crate) sheet: Sheet,
    pub(crate) is_timed: bool,
    pub(crate) seconds: u64,
}

impl Default for Qwixx {
    fn default() -> Self {
        let levels = [Level::Easy, Level::Easy, Level::Medium, Level::Hard, Level::Idiot];
        let seats = std::array::from_fn(|index| SeatChoice {
            is_computer: index > 0,
            portrait: index as u8,
            level: levels[index],
            ..SeatChoice::default()
        });
        Self { seats, seat_count: 2, sheet: Sheet::default(), is_timed: false, seconds: 120 }
    }
}

/// Who is to sit in a seat. It holds both a person and a computer, so that switching from one to
/// the other and back loses nothing that was typed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SeatChoice {
    pub(crate) is_computer: bool,
    /// Empty for the seat's default name.
    pub(crate) human_name: String,
    pub(crate) portrait: u8,
    #[serde(with = "as_text")]
    pub(crate) level: Level,
    /// Empty for the name of the level's character.
    pub(crate) computer_name: String,
}

impl Default for SeatChoice {
    fn default() -> Self {
        Self::human(Seat::FIRST)
    }
}

impl SeatChoice {
    pub(crate) const fn human(seat: Seat) -> Self {
        Self {
            is_computer: false,
            human_name: String::new(),
            portrait: seat.index() as u8,
            level: Level::Easy,
            computer_name: String::new(),
        }
    }

    pub(crate) fn computer(seat: Seat, level: Level) -> Self {
        Self { is_computer: true, level, ..Self::human(seat) }
    }

    pub(crate) fn of(player: &Player, seat: Seat) -> Self {
        let unless = |default: &str| {
            if player.name.as_str() == default { String::new() } else { player.name.to_string() }
        };
        match player.role {
            Role::Human(Portrait(portrait)) => Self {
                human_name: unless(Name::of_seat(seat).as_str()),
                portrait,
                ..Self::human(seat)
            },
            Role::Computer(level) => {
                Self { computer_name: unless(level.character()), ..Self::computer(seat, level) }
            }
        }
    }

    pub(crate) fn outfit(&self) -> Outfit {
        Outfit::of(Portrait(self.portrait))
    }

    /// The person, whether or not the seat is set to a computer.
    pub(crate) fn person(&self, seat: Seat) -> Player {
        Player {
            role: Role::Human(Portrait(self.portrait)),
            ..Player::human(&self.human_name, seat)
        }
    }

    pub(crate) fn player(&self, seat: Seat) -> Player {
        if !self.is_computer {
            return self.person(seat);
        }
        let character = Player::computer(self.level);
        Player { name: Name::shortened(&self.computer_name).unwrap_or(character.name), ..character }
    }
}

/// Stores a value as the command line writes it, so that the engine's checks apply on reading.
pub(crate) mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(crate) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub(crate) fn deserialize<'de, T, D>(from: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
