//! Wins by one four after another, each of which leaves the opponent a single move.
//!
//! A chain that is found is a proof. Finding none proves nothing.

use super::Field;
use super::shape::{Crossing, Shape};
use crate::tictactoe::computer::{Arena, Plies, Situation, Spot};

/// A four that makes less than this hardly ever leads on to another.
const LEADS_ON: Crossing = Crossing::of(Shape::Four, Shape::Two);

/// One search for a chain of fours.
struct Hunt {
    /// The least crossing to start with.
    first: Crossing,
    fours_to_try: u32,
}

impl Field {
    /// The length of a chain, if a look that is quick enough for every leaf of the search finds one.
    pub(super) fn glance_at_fours(&mut self) -> Option<Plies> {
        let first = Crossing::of(Shape::Four, Shape::Three);
        Hunt { first, fours_to_try: 24 }.chain(self, None, 12).map(|(_, plies)| plies)
    }

    /// The first move of the shortest chain that a longer look finds, if the mover has a choice.
    pub(crate) fn chain_of_fours(&mut self) -> Option<Spot> {
        const LONGEST: u8 = 40;
        if !matches!(self.situation(), Situation::Pressed | Situation::Quiet) {
            return None;
        }
        let mut within =
            |fours| Hunt { first: Crossing::FOUR, fours_to_try: 300 }.chain(self, None, fours);
        within(LONGEST)?;
        (1..=LONGEST).find_map(within).map(|(spot, _)| spot)
    }
}

impl Hunt {
    /// The first move and the length of a chain of at most so many `fours` before the fork, each in
    /// line with the `last`.
    fn chain(&mut self, field: &mut Field, last: Option<Spot>, fours: u8) -> Option<(Spot, Plies)> {
        field.cpu.run(
            #[inline(always)]
            || {
                let least = if last.is_some() { LEADS_ON } else { self.first };
                for spot in field.cells(field.turn(), least) {
                    if last.is_none_or(|last| field.are_in_line(last, spot))
                        && let Some(plies) = self.go_on_with(field, spot, fours)
                    {
                        return Some((spot, plies));
                    }
                }
                None
            },
        )
    }

    /// The length of a chain that starts with the four on `spot`.
    fn go_on_with(&mut self, field: &mut Field, spot: Spot, fours: u8) -> Option<Plies> {
        let fours = fours.checked_sub(1)?;
        self.fours_to_try = self.fours_to_try.checked_sub(1)?;
        field.after(spot, |field| match field.situation() {
            Situation::Lost(plies) => Some(plies + 1),
            Situation::Forced(block) => field.after(block, |field| {
                let plies = match field.situation() {
                    Situation::Won(plies) => plies,
                    Situation::Forced(reply) => self.go_on_with(field, reply, fours + 1)?,
                    Situation::Pressed | Situation::Quiet => {
                        self.chain(field, Some(spot), fours)?.1
                    }
                    Situation::Lost(_) | Situation::Drawn => return None,
                };
                Some(plies + 2)
            }),
            _ => None,
        })
    }
}
