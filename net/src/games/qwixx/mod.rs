//! The moves and dice of Qwixx on the wire.

pub(super) mod view;

use crisscross_engine::qwixx::{Choice, Cross, Dice, Move};

use crate::protocol::field::{Field, pair, words};

/// Column and row, like a cell. A box's place means the same on every sheet.
impl Field for Cross {
    fn write(&self) -> String {
        format!("{},{}", self.column(), self.row())
    }

    fn read(text: &str) -> Option<Self> {
        pair(text, ',').and_then(|(column, row)| Self::new(row, column))
    }
}

impl Field for Move {
    fn write(&self) -> String {
        let crosses = |Choice { white, colour }| vec![white, colour].write();
        match *self {
            Self::Pick(choice) => format!("pick {}", crosses(choice)),
            Self::Confirm(choice) => format!("confirm {}", crosses(choice)),
            Self::White(white) => format!("white {}", white.write()),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = words(text);
        let verb = words.next()?;
        match (verb, &words.map(Field::read).collect::<Option<Vec<_>>>()?[..]) {
            ("pick", &[white, colour]) => Some(Self::Pick(Choice { white, colour })),
            ("confirm", &[white, colour]) => Some(Self::Confirm(Choice { white, colour })),
            ("white", &[white]) => Some(Self::White(white)),
            _ => None,
        }
    }
}

pub(super) fn read_dice(faces: &str) -> Option<Dice> {
    Dice::new(Vec::read(faces)?.try_into().ok()?).ok()
}
