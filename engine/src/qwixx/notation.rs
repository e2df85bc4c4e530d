//! Crosses and cards as text: `R5`, `R5+` and `R2 3 4 G12 P1`.

use std::fmt;

use super::{Card, Colour, Cross, Refusal, Row, Sheet};
use crate::input::{self, excerpt};

/// Why a text is not a cross or a card.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// A word names no box.
    #[error("\"{0}\" is not a box: write R, Y, G or B and a number from 2 to 12, such as R5")]
    NotABox(String),
    /// A word is listed twice.
    #[error("\"{0}\" is on the card twice")]
    Repeated(String),
    /// The penalties are not given once, as `P0` to `P4`.
    #[error("Penalties are written once, as P0 to P4")]
    Penalties,
    /// The text is well formed, but the rules do not allow it.
    #[error(transparent)]
    Impossible(#[from] Refusal),
}

impl Sheet {
    /// Reads a box in either letter case: `R5` by its printed colour and number, or `R5+` for the
    /// bonus box beside it.
    ///
    /// # Errors
    /// If the sheet has no such box.
    pub fn cross(self, text: &str) -> Result<Cross, NotationError> {
        self.read_cross(text, &mut None)
    }

    /// A box as [`Sheet::cross`] reads it. A bonus box is named for the row above it.
    pub fn notation(self, cross: Cross) -> String {
        let above = Row::of(cross).neighbours().map(|[above, _]| above.at(cross.column()));
        self.notation_by(cross, above.unwrap_or(cross))
    }

    /// The notation of `cross`, named for the coloured box that was `rolled` for it.
    pub(super) fn notation_by(self, cross: Cross, rolled: Cross) -> String {
        let mut text: String = self.colour(rolled).map(Colour::letter).into_iter().collect();
        text += &self.number(cross).to_string();
        text + if Row::of(cross).is_bonus() { "+" } else { "" }
    }

    /// Reads a box whose letter may be left out if `colour` remembers the one before.
    fn read_cross(self, word: &str, colour: &mut Option<Colour>) -> Result<Cross, NotationError> {
        let lettered = word.chars().next().and_then(Colour::from_letter);
        *colour = lettered.or(*colour);
        let rest = if lettered.is_some() { &word[1..] } else { word };
        let number = rest.strip_suffix('+').unwrap_or(rest);
        let cross = colour
            .zip(input::number(number))
            .and_then(|(colour, number)| self.find(colour, number))
            .ok_or_else(|| NotationError::NotABox(excerpt(word)))?;
        match (rest.ends_with('+'), self.has_bonus_rows()) {
            (false, _) => Ok(cross),
            (true, true) => Ok(Row::of(cross).bonus().at(cross.column())),
            (true, false) => Err(Refusal::NoBonusRows.into()),
        }
    }
}

impl Card {
    /// Reads a card such as `R2 3 4 G12 P1`: crosses in any order, each letter standing until the
    /// next, and the penalties. `-` is an empty card. A row's last number implies its lock.
    ///
    /// # Errors
    /// If a word is not understood, or no game could lead to the card.
    pub fn parse(sheet: Sheet, text: &str) -> Result<Self, NotationError> {
        let mut card = Self::new(sheet);
        if text.trim() == "-" {
            return Ok(card);
        }
        let (mut colour, mut penalties) = (None, None);
        for word in text.split_whitespace() {
            if let Some(count) = word.strip_prefix(['P', 'p']) {
                let count = input::number(count).filter(|&count| count <= Self::PENALTY_LIMIT);
                if count.is_none() || penalties.is_some() {
                    return Err(NotationError::Penalties);
                }
                (colour, penalties) = (None, count);
            } else {
                let cross = sheet.read_cross(word, &mut colour)?;
                if card.crosses().contains(cross) {
                    return Err(NotationError::Repeated(sheet.notation(cross)));
                }
                card = card.with(Some(cross));
            }
        }
        card.check_possible()?;
        Ok(card.penalised(penalties.unwrap_or(0)))
    }

    fn check_possible(&self) -> Result<(), Refusal> {
        for cross in self.crosses().iter() {
            let row = Row::of(cross);
            if cross.locks() && self.crosses_in(row) <= Self::CROSSES_TO_LOCK {
                return Err(Refusal::too_few_crosses(self.sheet(), row));
            }
            if row.is_bonus() && self.crossed_beside(cross).next().is_none() {
                return Err(Refusal::NothingBeside(self.sheet().label(cross)));
            }
        }
        Ok(())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::new();
        let mut colour = None;
        for cross in self.crosses().iter() {
            let named_for = self.crossed_beside(cross).next().unwrap_or(cross);
            let mut word = self.sheet().notation_by(cross, named_for);
            let before = std::mem::replace(&mut colour, self.sheet().colour(cross));
            if colour.is_some() && colour == before {
                word.remove(0);
            }
            words.push(word);
        }
        if self.penalties() > 0 {
            words.push(format!("P{}", self.penalties()));
        }
        if words.is_empty() { f.write_str("-") } else { f.write_str(&words.join(" ")) }
    }
}
