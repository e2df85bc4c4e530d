//! What a seat may choose and what would come of it, so that a screen needs no rules of its own.

use super::Game;
use crate::Seat;
use crate::qwixx::offer::Offer;
use crate::qwixx::{Card, Choice, Cross, Crosses, Move, Phase, Refusal};

impl Game {
    /// Whether `seat` may pick or confirm `choice` now.
    ///
    /// # Errors
    /// With the rule that it breaks.
    pub fn check(&self, seat: Seat, choice: Choice) -> Result<(), Refusal> {
        let offer = self.offer(seat)?;
        if let Some(white) = choice.white {
            if self.phase != Phase::White {
                return Err(Refusal::WhiteIsOver);
            }
            offer.check_white(white)?;
        }
        if let Some(colour) = choice.colour {
            if seat != self.roller {
                return Err(Refusal::NotRoller);
            }
            offer.after(choice.white).check_colour(colour)?;
        }
        Ok(())
    }

    /// The boxes that `seat` may cross with the white sum now.
    pub fn white_crosses(&self, seat: Seat) -> Crosses {
        let offer = self.offer(seat).ok().filter(|_| self.phase == Phase::White);
        offer.map(|offer| offer.white_crosses()).unwrap_or_default()
    }

    /// The boxes that `seat` may cross with a coloured die now, having picked `white`.
    pub fn colour_crosses(&self, seat: Seat, white: Option<Cross>) -> Crosses {
        let may_cross =
            seat == self.roller && self.check(seat, Choice { white, colour: None }).is_ok();
        let offer = self.offer(seat).ok().filter(|_| may_cross);
        offer.map(|offer| offer.after(white).colour_crosses()).unwrap_or_default()
    }

    /// Every choice that `seat` may make now, the pass first. There is none if it need not choose.
    pub fn choices(&self, seat: Seat) -> Vec<Choice> {
        if self.offer(seat).is_err() {
            return Vec::new();
        }
        let or_none = |crosses: Crosses| [None].into_iter().chain(crosses.iter().map(Some));
        let with_colours = |white| {
            or_none(self.colour_crosses(seat, white)).map(move |colour| Choice { white, colour })
        };
        or_none(self.white_crosses(seat)).flat_map(with_colours).collect()
    }

    /// Whether `seat` has to choose, but can cross nothing.
    pub fn must_pass(&self, seat: Seat) -> bool {
        self.choices(seat) == [Choice::default()]
    }

    /// What the pick of `seat` becomes when its player points at `cross`.
    ///
    /// A picked box is taken back. Any other fills a free part of the pick if it can, the white
    /// part first, and otherwise replaces as little as it must.
    ///
    /// # Errors
    /// With the reason why the box cannot be crossed.
    pub fn toggled(&self, seat: Seat, cross: Cross) -> Result<Choice, Refusal> {
        let Choice { white, colour } = self.pick(seat);
        let new = Some(cross);
        let candidates: &[_] = if colour == new {
            &[(white, None)]
        } else if white == new {
            &[(None, colour), (None, None)]
        } else if white.is_none() {
            &[(new, colour), (new, None), (None, new)]
        } else {
            &[(white, new), (new, colour), (new, None), (None, new)]
        };
        let mut choices = candidates.iter().map(|&(white, colour)| Choice { white, colour });
        if let Some(choice) = choices.find(|&choice| self.check(seat, choice).is_ok()) {
            return Ok(choice);
        }
        let meant = if seat == self.roller {
            Choice { white: None, colour: new }
        } else {
            Choice { white: new, colour: None }
        };
        self.check(seat, meant).map(|()| meant)
    }

    /// Whether `seat` would take a penalty if `choice` were the rest of its turn.
    pub fn costs_penalty(&self, seat: Seat, choice: Choice) -> bool {
        matches!(self.phase, Phase::White | Phase::Colour)
            && seat == self.roller
            && choice == Choice::default()
            && !self.open_turn.roller_crossed
    }

    /// The card of `seat` as it would be after `choice`, with any penalty. Nothing is checked.
    pub fn card_after(&self, seat: Seat, choice: Choice) -> Card {
        let penalty = self.costs_penalty(seat, choice);
        self.card(seat).with(choice.white).with(choice.colour).penalised(penalty.into())
    }

    /// The game once every waiting seat has confirmed its pick. The roller is asked again only if
    /// somebody's lock spoils the colour cross.
    #[must_use]
    pub fn settled(&self) -> Self {
        let mut game = self.clone();
        game.confirm_picks();
        game
    }

    /// Makes the game [`settled`](Self::settled), and returns the choices that were confirmed.
    pub(super) fn confirm_picks(&mut self) -> Vec<(Seat, Choice)> {
        let mut choices: Vec<_> =
            self.waiting().iter().map(|seat| (seat, self.pick(seat))).collect();
        if self.phase == Phase::White && self.waiting().contains(self.roller) {
            choices.push((self.roller, Choice { white: None, ..self.pick(self.roller) }));
        }
        // The rules refuse that last one if the turn is over without it, or if it is spoilt.
        choices.retain(|&(seat, choice)| self.play(seat, Move::Confirm(choice)).is_ok());
        choices
    }

    /// The white and the colour cross of `choice` as a record gives them. A bonus box is named for
    /// the crossed box that earns it.
    pub fn notation(&self, seat: Seat, choice: Choice) -> [Option<String>; 2] {
        let (sheet, offer) = (self.sheet(), self.offer(seat).ok());
        let named = |cross, rolled: Option<Cross>| match rolled {
            Some(rolled) => sheet.notation_by(cross, rolled),
            None => sheet.notation(cross),
        };
        let rolled = |cross| offer?.after(choice.white).check_colour(cross).ok();
        [
            choice.white.map(|cross| named(cross, self.card(seat).crossed_beside(cross).next())),
            choice.colour.map(|cross| named(cross, rolled(cross))),
        ]
    }

    /// What the roll offers `seat`, if it has a choice to make.
    pub(in crate::qwixx) fn offer(&self, seat: Seat) -> Result<Offer, Refusal> {
        match (self.phase, self.dice) {
            _ if seat.index() >= self.seat_count => Err(Refusal::NoSuchSeat),
            (Phase::Over, _) => Err(Refusal::GameOver),
            (Phase::Rolling, _) | (_, None) => Err(Refusal::NotRolled),
            (Phase::Colour, _) if seat != self.roller => Err(Refusal::NotRoller),
            _ if self.open_turn.decided.contains(seat) => Err(Refusal::AlreadyChosen),
            (_, Some(dice)) => Ok(Offer { card: *self.card(seat), locks: self.locks, dice }),
        }
    }
}
