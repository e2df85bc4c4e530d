//! What is remembered of a seat.

use crisscross_engine::{Level, Name, Player, Portrait, Role, Seat};
use serde::{Deserialize, Serialize};

use crate::art::Outfit;
use crate::as_text;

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
