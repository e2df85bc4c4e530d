//! The everyday words for the engine's terms.

use crisscross_engine::Setup;
use crisscross_engine::qwixx::{Colour, Cross, Game, Label, Row, Sheet};

use crate::words::{self, Phrase, phrase, tr};

pub(super) fn sheet(sheet: Sheet) -> Phrase {
    match sheet {
        Sheet::Classic => phrase!("qwixx-sheet-classic"),
        Sheet::MixedColours => phrase!("qwixx-sheet-mixed-colours"),
        Sheet::MixedNumbers => phrase!("qwixx-sheet-mixed-numbers"),
        Sheet::Bonus => phrase!("qwixx-sheet-bonus"),
    }
}

/// What a message selects a colour by. A box without one is a bonus box.
pub(super) fn selector(colour: Option<Colour>) -> String {
    colour.map_or_else(|| "bonus".to_owned(), words::selector)
}

/// A box within a sentence, such as "red 5".
pub(super) fn label(label: Label) -> String {
    tr!("qwixx-box", colour = selector(label.colour()), number = label.number())
}

/// The name of a box's control, such as "Red 5". The two bonus rows hold the same numbers.
pub(super) fn box_name(sheet: Sheet, cross: Cross) -> Phrase {
    let number = sheet.number(cross);
    match Row::BONUS.iter().position(|&row| row == Row::of(cross)) {
        None => title(sheet.label(cross)),
        Some(0) => phrase!("qwixx-box-upper-bonus", number),
        Some(_) => phrase!("qwixx-box-lower-bonus", number),
    }
}

/// A box at the start of a sentence, such as "Red 5".
pub(super) fn title(label: Label) -> Phrase {
    phrase!("qwixx-box-name", colour = selector(label.colour()), number = label.number())
}

/// Boxes within a sentence, such as "red 4 and blue 10".
pub(super) fn boxes(sheet: Sheet, crosses: impl Iterator<Item = Cross>) -> String {
    words::list(crosses.map(|cross| label(sheet.label(cross))))
}

/// Boxes at the start of a sentence, such as "Red 4 and blue 10".
pub(super) fn subject(sheet: Sheet, crosses: impl IntoIterator<Item = Cross>) -> String {
    let mut labels = crosses.into_iter().map(|cross| sheet.label(cross));
    let first = labels.next().map(|first| title(first).text);
    words::list(first.into_iter().chain(labels.map(label)))
}

/// Who locked `row`, and what follows from it.
pub(super) fn lock_news(game: &Game, setup: &Setup, row: Row) -> String {
    let seats = game.seats().iter().filter(|&seat| game.card(seat).has_lock(row));
    let names: Vec<_> = seats.map(|seat| words::name(setup.player(seat))).collect();
    let locked = tr!("qwixx-row-locked", count = names.len(), names = words::list(names));
    let colour = selector(game.sheet().lock_colour(row));
    format!("{locked} {}", tr!("qwixx-die-leaves", colour))
}
