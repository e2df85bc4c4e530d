//! Which boxes one roll lets one card cross, and why not the others.

use super::grid::Locks;
use super::{BoxState, Card, Colour, Cross, Crosses, Dice, Refusal, Row};

/// A card facing a roll.
#[derive(Debug, Clone, Copy)]
pub(super) struct Offer {
    pub(super) card: Card,
    pub(super) locks: Locks,
    pub(super) dice: Dice,
}

impl Offer {
    /// What is on offer once `cross` is made.
    pub(super) const fn after(self, cross: Option<Cross>) -> Self {
        Self { card: self.card.with(cross), locks: self.locks.after(cross), dice: self.dice }
    }

    pub(super) fn white_crosses(&self) -> Crosses {
        let sum = self.dice.white_sum();
        Colour::ALL.into_iter().filter_map(|colour| self.cross_for(colour, sum)).collect()
    }

    pub(super) fn colour_crosses(&self) -> Crosses {
        let mut crosses = Crosses::default();
        if !self.locks.end_game() {
            for colour in Colour::ALL {
                let Some(sums) = self.sums(colour) else { continue };
                for cross in sums.into_iter().filter_map(|sum| self.cross_for(colour, sum)) {
                    crosses.insert(cross);
                }
            }
        }
        crosses
    }

    pub(super) fn check_white(&self, cross: Cross) -> Result<(), Refusal> {
        self.check_box(cross)?;
        let (sheet, sum) = (self.card.sheet(), self.dice.white_sum());
        if sheet.number(cross) == sum {
            Ok(())
        } else {
            Err(Refusal::NotWhiteSum { label: sheet.label(cross), sum })
        }
    }

    /// Checks a colour cross, and returns the coloured box that the dice make for it: the cross
    /// itself, or the box beside a bonus cross.
    pub(super) fn check_colour(&self, cross: Cross) -> Result<Cross, Refusal> {
        if self.locks.end_game() {
            return Err(Refusal::EndsFirst);
        }
        self.check_box(cross)?;
        let (sheet, number) = (self.card.sheet(), self.card.sheet().number(cross));
        let mut refusal = Refusal::NothingBeside(sheet.label(cross));
        for rolled in self.card.crossed_beside(cross).chain([cross]) {
            let Some(colour) = sheet.colour(rolled) else { continue };
            refusal = match self.sums(colour) {
                Some(sums) if sums.contains(&number) => return Ok(rolled),
                Some(_) => Refusal::NotColourSum { colour, number },
                None => Refusal::DieGone(colour),
            };
        }
        Err(refusal)
    }

    /// Checks all that does not depend on the dice.
    fn check_box(&self, cross: Cross) -> Result<(), Refusal> {
        let (sheet, row) = (self.card.sheet(), Row::of(cross));
        let label = sheet.label(cross);
        if row.is_bonus() && !sheet.has_bonus_rows() {
            return Err(Refusal::NoBonusRows);
        }
        match self.card.state(cross) {
            BoxState::Crossed => Err(Refusal::Crossed(label)),
            _ if self.locks.contains(row) => Err(Refusal::Locked(label)),
            BoxState::Skipped => Err(Refusal::Skipped(label)),
            _ if self.is_too_early(cross) => Err(Refusal::too_few_crosses(sheet, row)),
            _ if row.is_bonus() && self.card.crossed_beside(cross).next().is_none() => {
                Err(Refusal::NothingBeside(label))
            }
            BoxState::Open => Ok(()),
        }
    }

    /// What may be crossed for having rolled the box of this colour and number.
    pub(super) fn cross_for(&self, colour: Colour, number: u8) -> Option<Cross> {
        let sheet = self.card.sheet();
        let mut cross = sheet.find(colour, number)?;
        if sheet.has_bonus_rows() && self.card.crosses().contains(cross) {
            cross = Row::of(cross).bonus().at(cross.column());
        }
        let is_open = self.card.state(cross) == BoxState::Open;
        (is_open && !self.locks.contains(Row::of(cross)) && !self.is_too_early(cross))
            .then_some(cross)
    }

    fn is_too_early(&self, cross: Cross) -> bool {
        cross.locks() && self.card.crosses_in(Row::of(cross)) < Card::CROSSES_TO_LOCK
    }

    /// A die that was rolled leaves as soon as its row is locked, even within the turn.
    fn sums(&self, colour: Colour) -> Option<[u8; 2]> {
        let is_gone = self.locks.contains(self.card.sheet().row_of_die(colour));
        self.dice.colour_sums(colour).filter(|_| !is_gone)
    }
}
